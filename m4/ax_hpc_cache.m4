# DESCRIPTION
#
#   Keep a yes in config.cache for as long as nothing behind it changes. A no
#   is never kept: its remedy may lie in a file that nobody has looked at.
#
# LICENSE
#
#   Copyright (c) 2027 The ucx-pmix-m4 authors
#
#   Copying and distribution of this file, with or without modification, are
#   permitted in any medium without royalty provided the copyright notice
#   and this notice are preserved. This file is offered as-is, without any
#   warranty.

#serial 2

AC_DEFUN([_AX_HPC_CACHE], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_CACHE_SH], [
# ax_fn_stamp KEY
# Set ax_stamp from the serial, KEY, and the state of ax_files and of the
# search paths.  A file that appears in a folder changes the folder.
ax_fn_stamp ()
{
  set -- "$ax_serial $1" "$ax_files:$CPATH:$C_INCLUDE_PATH:$LIBRARY_PATH:\
$LD_LIBRARY_PATH:$LD_RUN_PATH"
  # shellcheck disable=SC2086
  ax_stamp=$(set -f; IFS=:
    { printf '%s\n' "$@"; exec stat -L -c '%i %s %y %z' -- $2; } 2>&1 |
      sha256sum)
}

# ax_fn_recall NAME KEY FIELDS
# Restore FIELDS from the entry NAME, if it is still true for KEY.
ax_fn_recall ()
{
  eval "ax_value=\$ax_cv_hpc_$1_stamp ax_files=\$ax_cv_hpc_$1_files"
  test -n "$ax_value" && ax_fn_stamp "$2" && test "$ax_stamp" = "$ax_value" &&
    ax_fn_copy "ax_cv_hpc_$1_" ax_ "$3"
}

# ax_fn_remember NAME KEY FIELDS
# Store FIELDS, which depend on KEY and ax_files.  The stamp comes last, so
# half an entry is no entry.
ax_fn_remember ()
{
  ax_stamp=
  test "${cache_file:-/dev/null}" != /dev/null || return 0
  ax_fn_set "ax_cv_hpc_$1_stamp" ''
  ax_fn_stamp "$2"
  ax_fn_copy ax_ "ax_cv_hpc_$1_" "$3 files stamp"
}

# ax_fn_recall_verdict, then ax_fn_remember_verdict
# The entry for the candidate.  Verification has put the headers and
# libraries that it met into ax_files.
ax_fn_recall_verdict ()
{
  ax_verdict_name=${ax_package}_${ax_version%%.*}
  for ax_word in $ax_options; do
    ax_verdict_name=${ax_verdict_name}_${ax_word%-*}
  done
  ax_verdict_key="$ax_toolchain_key $ax_cv_hpc_toolchain_stamp $LIBS\
 $ax_incdir $ax_libdir $ax_versions $ax_binding $ax_peers_key\
 $ax_given_cppflags,$ax_given_ldflags,$ax_given_libs"
  ax_fn_recall "$ax_verdict_name" "$ax_verdict_key" "$ax_verdict_fields"
}

ax_fn_remember_verdict ()
{
  ax_files=$ax_files:$ax_incdir:$ax_libdir:$ax_libdir/$ax_package:$ax_members
  ax_files=$ax_files:$ax_dependencies:$ax_incdirs:$ax_rundirs:$ax_link_rundirs
  ax_files=$ax_files:$ax_user_incdirs:$ax_user_libdirs:$ax_user_rundirs
  ax_files=$ax_files:$ax_system_incdirs:$ax_system_libdirs:/etc/ld.so.cache
  ax_fn_remember "$ax_verdict_name" "$ax_verdict_key" "$ax_verdict_fields"
}
])
