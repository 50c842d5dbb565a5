# DESCRIPTION
#
#   Step 5: link one probe. This is the slow step, so it starts early and
#   runs while the files are inspected. Its result counts only if the
#   inspection ends on the very same command.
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

AC_DEFUN([_AX_HPC_LINK], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_LINK_SH], [
ax_probe=./conftest ax_running=

# ax_fn_start COMMAND...
# Start COMMAND in the background.  One runs at a time.
ax_fn_start ()
{
  "$@" >"$ax_probe.err" 2>&1 &
  ax_job=$! ax_running=$*
}

# ax_fn_wait
# Return the status of the running command, if any, with its output in
# ax_output and in the log.
ax_fn_wait ()
{
  test -n "$ax_running" || return 0
  wait "$ax_job"
  set -- $? "$ax_running"
  ax_running='' ax_output=''
  test ! -s "$ax_probe.err" || ax_output=$(cat "$ax_probe.err")
  ax_fn_log "$2$ax_newline$ax_output${ax_output:+$ax_newline}exit status $1"
  return "$1"
}

# ax_fn_run COMMAND...
ax_fn_run ()
{
  ax_fn_start "$@"
  ax_fn_wait
}

# ax_fn_start_link [FLAG...]
# Start to compile and link the probe, unless that is under way.  The user's
# flags come first, which is the worse of the orders that a makefile may use.
# shellcheck disable=SC2086
ax_fn_start_link ()
{
  set -- $ax_shortcut ${ax_given:+-Wl,-t} "$@"
  ax_fn_has_word "$LIBS" "$ax_libs" || set -- $ax_libs "$@"
  set -- $CC $CFLAGS $ax_haste $CPPFLAGS $ax_cppflags -MD -MF "$ax_probe.d" \
    $LDFLAGS $ax_ldflags -o "$ax_probe" "$ax_probe.c" "$@" $LIBS
  test "$*" = "$ax_running" && return
  ax_fn_wait
  { printf '#include "confdefs.h"\n'
    printf '#include <%s>\n' $ax_probe_headers
    printf 'int main (void)\n{\n  void (*volatile function) (void);\n'
    printf '  function = (void (*) (void)) %s;\n' $ax_probe_symbols
    printf '  return !function;\n}\n'
  } >"$ax_probe.c"
  : >"$ax_probe.d"
  ax_fn_start "$@"
}

# ax_fn_read_includes
# Set ax_included to the files that the compiler has read.
ax_fn_read_includes ()
{
  # shellcheck disable=SC2162 # The backslashes join the lines of one rule.
  read ax_word ax_included <"$ax_probe.d"
}

# ax_fn_link_early
# Start the link that a sound install will need.  Flags for archives, and
# for a choice at run time, cannot be guessed.
ax_fn_link_early ()
{
  test "$ax_linkage" = shared || return 0
  ax_fn_offer_shortcut
  test "$ax_binding" != runtime && ax_fn_inspect_version &&
    ax_fn_inspect_features || return 0
  ax_fn_plan_folders
  ax_fn_write_flags
  ax_fn_start_link
}

# ax_fn_offer_shortcut
# GNU ld spends up to a third of the run on finding and binding the
# dependencies.  Spare it that if the tool chain's own loader will do it.
ax_fn_offer_shortcut ()
{
  test "$ax_linker" = gnu && test -z "$ax_given" && ax_fn_can_trace &&
    ax_fn_each "$ax_system_libdirs" ax_fn_has_same "$ax_loader" &&
    ax_shortcut=-Wl,--allow-shlib-undefined
}

# ax_fn_confirm_shortcut
# Give up the shortcut unless ld would find the files that ax_trace has bound.
# Set ax_disputed to those among the others that a program could name.
ax_fn_confirm_shortcut ()
{
  test -n "$ax_shortcut" || return 0
  # Any folder in the flags may belong to an -rpath or an -rpath-link.
  IFS=,=$ax_blanks
  # shellcheck disable=SC2086
  set -- $CC $CFLAGS $LDFLAGS $ax_ldflags $LIBS
  IFS=:
  ax_flag_folders="$*:$ax_user_rundirs:$LD_RUN_PATH" IFS=$ax_blanks
  ax_fn_each_traced ax_fn_note_dispute
}

ax_fn_note_dispute ()
{
  test "$ax_kind" = load && ax_fn_linker_agrees && return
  ax_shortcut=
  test "$ax_binding" != runtime &&
    ax_fn_each "$ax_needs" ax_fn_same "$ax_loaded" &&
    ax_fn_is_portable "$ax_entry" && ax_fn_add ax_disputed "$ax_entry"
  return 0
}

# Unlike the loader, ld looks in the program's run path and in
# LD_LIBRARY_PATH first, and inherits no DT_RPATH.
ax_fn_linker_agrees ()
{
  ax_fn_each "$ax_members:$ax_deps:$ax_loader" ax_fn_same "$ax_loaded" && return
  ! ax_fn_each "$ax_flag_folders" ax_fn_has_another || return
  if ! ax_fn_each "$ax_rundirs:$LD_LIBRARY_PATH" ax_fn_has_file "$ax_name"; then
    ax_fn_is_system "${ax_loaded%/*}" && return
    test "$ax_elf_file" = "$ax_needer" || ax_fn_read_elf "$ax_needer"
    ax_fn_each "$ax_elf_path" ax_fn_has_file "$ax_name" || return
  fi
  ! ax_fn_has_another "$ax_entry"
}

ax_fn_has_another ()
{
  test -f "$1/$ax_name" && ! ax_fn_same "$1/$ax_name" "$ax_loaded"
}
])
