# DESCRIPTION
#
#   Step 3, continued: find what the libraries need and cannot find.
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

AC_DEFUN([_AX_HPC_DEPENDENCIES], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_DEPENDENCIES_SH], [
# ax_fn_find_dependencies
# Set ax_deps to the files that a program must name besides ax_members.
# DT_RUNPATH serves direct dependencies only, so that is the one way to
# steer them.  Preloading shows the effect without a link.  Also set
# ax_closure to the names of all that is loaded, and ax_needs to the files
# of other packages among them that are not the system's.
ax_fn_find_dependencies ()
{
  ax_known_deps=none
  while test "$ax_deps" != "$ax_known_deps"; do
    ax_known_deps=$ax_deps ax_closure=$ax_soname ax_needs='' ax_undefined=''
    ax_fn_trace "$ax_library" "$ax_members${ax_deps:+:$ax_deps}" \
      "$ax_runtime_path"
    ax_from_system=
    ax_fn_each_traced ax_fn_supply && return
  done
  return 1
}

# ax_fn_supply
# Deal with one line of the trace.  Fail after adding a dependency, since
# the rest of the trace is then out of date, or after a refusal.
ax_fn_supply ()
{
  case $ax_kind in
    load)
      ax_closure="$ax_closure $ax_name"
      if ax_fn_is_member "$ax_name"; then
        ax_fn_is_own "$ax_loaded" || ax_fn_explain_traced
      elif ax_fn_is_stand_in; then
        ! ax_fn_each "$ax_libdir" ax_fn_adopt "$ax_name"
      else
        ax_fn_note_need
      fi ;;
    missing | version)
      ax_fn_find_other "${ax_loaded:-$ax_name}" && return 1
      ax_fn_explain_traced ;;
    symbol)
      # The system's copy of a dependency may be too old.  If not, the
      # program or its other libraries may yet define the symbol.
      test -z "$ax_undefined" || return 0
      ax_undefined="$ax_name|$ax_needer"
      for ax_loaded in $ax_from_system; do
        ax_fn_find_other "$ax_loaded" && return 1
      done
      return 0 ;;
    *) ax_fn_explain_traced ;;
  esac
}

# ax_fn_find_other FILE
# Adopt a library of FILE's name from the install or from the search paths.
ax_fn_find_other ()
{
  set -- "${1##*/}" "$ax_libdir:$ax_pinned_path:$ax_user_libdirs"
  test "$cross_compiling" = yes ||
    set -- "$1" "$2:$LIBRARY_PATH:$LD_LIBRARY_PATH"
  test "$ax_binding" != runtime && ! ax_fn_is_member "$1" &&
    ! ax_fn_is_libc "$1" && ax_fn_each "$2" ax_fn_adopt "$1"
}

# ax_fn_note_need
# Account for a loaded file in ax_needs or ax_from_system.
ax_fn_note_need ()
{
  if ax_fn_same "${ax_loaded%/*}" "$ax_libdir"; then
    test "$ax_system" = yes || ax_needs=${ax_needs:+$ax_needs:}$ax_libdir/$ax_name
  elif ax_fn_is_system "${ax_loaded%/*}"; then
    ax_from_system="$ax_from_system $ax_loaded"
  elif ! ax_fn_is_libc "$ax_name"; then
    ax_fn_tidy "${ax_loaded%/*}"
    ax_needs=${ax_needs:+$ax_needs:}$ax_path/$ax_name
  fi
}

# ax_fn_is_stand_in
# Succeed if the install ships the library that was loaded, and the loader
# fell back on the system's or on the one where a copied tree came from.
ax_fn_is_stand_in ()
{
  test "$ax_binding" != runtime && test -f "$ax_libdir/$ax_name" &&
    ! ax_fn_same "$ax_loaded" "$ax_libdir/$ax_name" &&
    ! ax_fn_is_system "$ax_libdir" && ! ax_fn_is_libc "$ax_name" &&
    { ax_fn_is_system "${ax_loaded%/*}" ||
      ax_fn_has_library "${ax_loaded%/*}"; }
}

# ax_fn_adopt FOLDER NAME
# Add FOLDER/NAME to ax_deps if it is new, usable and safe.
ax_fn_adopt ()
{
  case $ax_deps: in
    */"$2":*) return 1 ;;
  esac
  ax_fn_has_native "$1" "$2" && ! ax_fn_same "$1/$2" "$ax_loaded" || return
  test "$ax_kind" != symbol || grep -q -F -e "$ax_name" "$1/$2" || return
  test "$1" = "$ax_libdir" || ! ax_fn_is_public "$1" || return
  ax_fn_tidy "$1"
  ax_fn_is_portable "$ax_path/$2" && ax_fn_add ax_deps "$ax_path/$2"
}
])
