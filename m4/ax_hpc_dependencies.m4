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
# Set ax_adopted to the files that a program must name besides ax_members.
# DT_RUNPATH serves direct dependencies only, so that is the one way to
# steer them.  Preloading shows the effect without a link.  Also set
# ax_closure to the names of all that is loaded, and ax_dependencies to the
# files of other packages among them that are not the system's.
ax_fn_find_dependencies ()
{
  ax_retry=yes
  while test "$ax_retry" = yes; do
    ax_retry=no ax_closure=$ax_soname ax_dependencies='' ax_undefined=''
    ax_from_system=
    ax_fn_trace "$ax_library" "$ax_members${ax_adopted:+:$ax_adopted}" \
      "$ax_runtime_path"
    ax_fn_each_traced ax_fn_supply || return
  done
}

# ax_fn_supply
# Deal with one line of the trace, or refuse.  After an adoption, the only
# lines that still hold are those on what the members themselves need.
ax_fn_supply ()
{
  case $ax_retry:$ax_kind in
    no:*) ;;
    *:load | *:missing) ax_fn_is_member "${ax_needer##*/}" || return 0 ;;
    *) return 0 ;;
  esac
  case $ax_kind in
    load)
      ax_closure="$ax_closure $ax_name"
      if ax_fn_is_member "$ax_name"; then
        ax_fn_is_own "$ax_loaded" || ax_fn_explain_traced
      elif ax_fn_is_stand_in; then
        ax_fn_adopt "$ax_libdir" "$ax_name" || :
      else
        ax_fn_record_dependency
      fi ;;
    missing | version)
      ax_fn_find_other "${ax_loaded:-$ax_name}" || ax_fn_explain_traced ;;
    symbol)
      # The system's copy of a dependency may be too old.  If not, the
      # program or its other libraries may yet define the symbol.
      test -z "$ax_undefined" || return 0
      ax_undefined="$ax_name|$ax_needer"
      for ax_loaded in $ax_from_system; do
        ax_fn_find_other "$ax_loaded" && break
      done
      return 0 ;;
    *) ax_fn_explain_traced ;;
  esac
}

# ax_fn_find_other FILE
# Adopt a library of FILE's name from the install or from the search paths.
ax_fn_find_other ()
{
  ax_fn_is_member "${1##*/}" || ax_fn_is_libc "${1##*/}" && return 1
  ax_path=$ax_libdir:$ax_pinned_path:$ax_user_libdirs
  test "$cross_compiling" = yes ||
    ax_path=$ax_path:$LIBRARY_PATH:$LD_LIBRARY_PATH
  ax_fn_each "$ax_path" ax_fn_adopt "${1##*/}"
}

# ax_fn_adopt_for_linker
# ld may miss a dependency that the loader finds, or take an older copy.
# Succeed after adopting those that have the symbol of its complaint.
ax_fn_adopt_for_linker ()
{
  case $ax_undefined:$ax_complaint in
    :*undefined*) ax_name=${ax_complaint##*[ \`]} ;;
    *) return 1 ;;
  esac
  ax_retry=no ax_kind=symbol ax_name=${ax_name%%[!0-9A-Z_a-z]*} ax_loaded=
  ax_fn_all "$ax_dependencies" ax_fn_adopt_file
  test "$ax_retry" = yes
}

ax_fn_adopt_file ()
{
  ax_fn_adopt "${1%/*}" "${1##*/}"
}

# ax_fn_record_dependency
# Account for a loaded file in ax_dependencies or ax_from_system.
ax_fn_record_dependency ()
{
  if ax_fn_same "${ax_loaded%/*}" "$ax_libdir"; then
    test "$ax_system" = yes || ax_fn_add ax_dependencies "$ax_libdir/$ax_name"
  elif ax_fn_is_system "${ax_loaded%/*}"; then
    ax_from_system="$ax_from_system $ax_loaded"
  elif ! ax_fn_is_libc "$ax_name"; then
    ax_fn_tidy "${ax_loaded%/*}"
    ax_fn_add ax_dependencies "$ax_path/$ax_name"
  fi
  return 0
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
# Add FOLDER/NAME to ax_adopted if it is new, usable and safe, and set
# ax_retry.  A choice at run time records nothing, so it adopts nothing.
ax_fn_adopt ()
{
  case $ax_binding:$ax_adopted: in
    runtime:* | */"$2":*) return 1 ;;
  esac
  ax_fn_has_native "$1" "$2" && ! ax_fn_same "$1/$2" "$ax_loaded" || return
  test "$ax_kind" != symbol || grep -q -F -e "$ax_name" "$1/$2" || return
  test "$1" = "$ax_libdir" || ! ax_fn_is_public "$1" || return
  ax_fn_tidy "$1"
  ax_fn_fits_flags "$ax_path/$2" && ax_fn_add ax_adopted "$ax_path/$2" &&
    ax_retry=yes
}
])
