# DESCRIPTION
#
#   Step 6 for a yes: the outputs, and what the user should know about them.
#   A slot is the name that an install is published under: ucx, or pmix_v4.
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

AC_DEFUN([_AX_HPC_PUBLISH], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_PUBLISH_SH], [
# The outputs that _AX_HPC_OUTPUTS declares, each with its field.
ax_outputs='CPPFLAGS:cppflags LDFLAGS:ldflags LIBS:libs FOUND_VERSION:version
  FOUND_INCDIR:incdir FOUND_LIBDIR:libdir FOUND_SONAME:soname
  FOUND_DEPENDENCIES:dependencies SUMMARY:summary'

# ax_fn_accept SLOT
ax_fn_accept ()
{
  ax_fn_commit "$1"
  ax_fn_define "HAVE_$ax_prefix" 1
  ax_fn_publish_dlopen_name "$1"
  ax_fn_add_pin
  ax_fn_add_notes
}

# ax_fn_commit SLOT
# Make the candidate the install of SLOT, for good.
ax_fn_commit ()
{
  ax_fn_copy ax_ "ax_$1_" \
    "$ax_verdict_fields $ax_peer_fields options summary stamp"
  ax_slots="$ax_slots $1"
  ax_fn_set "ax_${ax_package}_slots" "$ax_slots"
  ax_fn_publish "$1" yes ax_
}

# ax_fn_publish_no SLOT
# The record ax_none_ has no other field.
ax_fn_publish_no ()
{
  ax_none_summary="no, ${ax_first_cause:-it was not found}"
  ax_fn_publish "$1" no ax_none_
}

# ax_fn_publish SLOT yes|no RECORD
# Set have_SLOT, and the outputs from RECORD.
ax_fn_publish ()
{
  ax_fn_set "have_$1" "$2"
  ax_fn_name_slot "$1"
  for ax_pair in $ax_outputs; do
    eval "ax_value=\$$3${ax_pair#*:}"
    # Hosts paste these into makefiles and scripts.
    ax_fn_is_inert "$ax_value" ||
      ax_value=$(printf %s "$ax_value" | tr -c '+,./0-9:=@A-Z_a-z -' ' ')
    ax_fn_set "${ax_prefix}_${ax_pair%:*}" "$ax_value"
  done
}

# ax_fn_name_slot SLOT
# Set ax_prefix to the start of its outputs: UCX, or PMIX_V4.
ax_fn_name_slot ()
{
  ax_prefix=$ax_variable${ax_majors:+_V${1##*_v}}
}

# ax_fn_publish_dlopen_name SLOT
ax_fn_publish_dlopen_name ()
{
  ax_fn_wants dlopen || return 0
  ax_fn_name_slot "$1"
  ax_value=$ax_soname
  # A full name would not yield to LD_LIBRARY_PATH.
  case $ax_binding::$ax_rundirs: in
    runpath:*) ;;
    *:"$ax_libdir":*) ax_value=${ax_libdir#"$ax_sysroot"}/$ax_soname ;;
  esac
  ax_fn_define "${ax_prefix}_DLOPEN_NAME" "\"$ax_value\""
}

# ax_fn_summarize
# Set ax_summary to the version, the place, the binding and any gap in the
# verification.
ax_fn_summarize ()
{
  case $ax_linkage:$ax_binding:$ax_rundirs in
    static:*) ax_summary="static$ax_shortfall" ;;
    *:runtime:*) ax_summary='chosen at run time' ;;
    *:rpath:?*) ax_summary='pinned by DT_RPATH' ;;
    *:runpath:?*) ax_summary='recorded in DT_RUNPATH' ;;
    *:auto:?*) ax_summary='run path recorded' ;;
    *:no:*) ax_summary='no run path' ;;
    *) ax_summary='system folder' ;;
  esac
  ax_summary="$ax_version in $ax_libdir, $ax_summary"
  test "$ax_traced" = yes || ax_summary="$ax_summary, loading not verified"
  test "$ax_linker" = gnu ||
    ax_summary="$ax_summary, plain flags for this linker"
}

# ax_fn_note TEXT
ax_fn_note ()
{
  ax_notes="$ax_notes$ax_newline  $1"
}

# ax_fn_add_notes
# Tell what was decided for the user, and what may surprise later.
ax_fn_add_notes ()
{
  test -z "$ax_flavour" ||
    ax_fn_note "took the ${ax_flavour#*:}/ build, for ${ax_flavour%:*}"
  test -z "$ax_former_prefix" ||
    ax_fn_note "ignored $ax_package.pc, which places the tree in\
 $ax_former_prefix"
  test "$ax_uprooted" = no || "$ax_when_uprooted"
  ax_fn_all "$ax_dependencies" ax_fn_note_dependency
  ax_fn_all "$ax_rundirs" ax_fn_note_stowaways
  case $ax_linkage:$ax_binding in
    shared:auto | shared:runpath)
      ax_fn_find_copy "$ax_package" "$LD_LIBRARY_PATH" library \
        "$ax_libdir" &&
        ax_fn_note "LD_LIBRARY_PATH names another copy in $ax_copy, which can\
 win at run time; $ax_with-rpath=rpath prevents that" ;;
  esac
}

ax_fn_note_dependency ()
{
  case $ax_binding::$ax_adopted: in
    no:*:"$1":*) ax_fn_note "needs $1, which it cannot find by itself" ;;
    *:"$1":*) ax_fn_note "needs $1; that folder is recorded" ;;
    *) test "${1%/*}" = "$ax_libdir" || ax_fn_note "uses $1" ;;
  esac
}

ax_fn_note_stowaways ()
{
  ax_words=
  for ax_file in "$1"/libstdc++.so.6 "$1"/libgcc_s.so.1 "$1"/libmpi.so*; do
    ax_name=${ax_file##*/} ax_name=${ax_name%%.so*}
    test -e "$ax_file" && ! ax_fn_has_word "$ax_words" "$ax_name" &&
      ax_words="$ax_words $ax_name"
  done
  test -z "$ax_words" ||
    ax_fn_note "the run path $1 also brings along:$ax_words"
}
])
