# DESCRIPTION
#
#   GNU ld spends up to a third of the probe's link on finding and binding
#   the libraries' dependencies, which the loader's trace has done too. It
#   is spared that where it is known to take the same files. In any doubt
#   ax_shortcut is empty, and ld does the work.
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

AC_DEFUN([_AX_HPC_SHORTCUT], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_SHORTCUT_SH], [
# ax_fn_offer_shortcut
# Set ax_shortcut if the loader is the tool chain's own, and nothing but
# absolute folders steers ld.  Any other library on the link line could stand
# in for a dependency.
ax_fn_offer_shortcut ()
{
  test "$ax_linker" = gnu && test -z "$ax_given$LD_RUN_PATH" &&
    ax_fn_can_trace &&
    ax_fn_each "$ax_system_libdirs" ax_fn_has_same "$ax_loader" || return
  case :$ax_link_rundirs:$LD_LIBRARY_PATH in
    *:[!/:]*) return ;;
  esac
  for ax_word in $ax_link_extras $LIBS; do
    case $ax_word in
      -lgcc | -lgcc_s | */liblto_plugin.so) ;;
      *) ax_fn_is_libc "lib${ax_word#-l}" || return ;;
    esac
  done
  ax_shortcut=-Wl,--allow-shlib-undefined
}

# ax_fn_review_shortcut
# Give it up unless ax_trace is sound and ld would agree with every line.
ax_fn_review_shortcut ()
{
  test -n "$ax_shortcut" && ax_fn_each_traced ax_fn_linker_agrees ||
    ax_shortcut=
}

ax_fn_linker_agrees ()
{
  test "$ax_kind" = load || return
  ax_fn_each "$ax_members:$ax_adopted:$ax_loader" ax_fn_same "$ax_loaded" &&
    return
  ! ax_fn_each "$ax_link_rundirs" ax_fn_has_another &&
    ax_fn_find_as_linker && ! ax_fn_has_another "$ax_entry"
}

ax_fn_has_another ()
{
  test -f "$1/$ax_name" && ! ax_fn_same "$1/$ax_name" "$ax_loaded"
}

# ax_fn_find_as_linker
# Set ax_entry to the folder in which ld finds ax_name for ax_needer.  Unlike
# the loader, it looks in the program's run path and in LD_LIBRARY_PATH
# first, and inherits no DT_RPATH.
ax_fn_find_as_linker ()
{
  if ax_fn_is_libc "$ax_name" || test "${ax_name%%.*}" = libgcc_s; then
    # The driver names these with -l.
    ax_path=$ax_user_libdirs:$ax_libdirs:$LIBRARY_PATH:$ax_system_libdirs
  elif ax_fn_each "$ax_rundirs:$LD_LIBRARY_PATH" ax_fn_has_file "$ax_name"; then
    return
  elif test "$ax_why" = 'the system'; then
    ax_path=$ax_system_libdirs
  else
    test "$ax_elf_file" = "$ax_needer" || ax_fn_read_elf "$ax_needer"
    ax_path=$ax_elf_path
  fi
  ax_fn_each "$ax_path" ax_fn_has_file "$ax_name"
}
])
