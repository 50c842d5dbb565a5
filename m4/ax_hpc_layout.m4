# DESCRIPTION
#
#   Step 2, continued: find the headers and the library under one prefix.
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

AC_DEFUN([_AX_HPC_LAYOUT], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_LAYOUT_SH], [
# ax_fn_locate ROOT
# Set ax_tree_incdir and ax_tree_libdirs to those that ROOT has.
ax_fn_locate ()
{
  set -- "${1%/}"
  ax_tree_incdir='' ax_tree_libdirs=''
  ax_fn_each "$1/include:$1/include/$ax_package" ax_fn_has_header &&
    ax_tree_incdir=$ax_entry
  for ax_folder in "$1/lib" "$1/lib64" "$1"/lib/*-linux-*; do
    test -d "$ax_folder" && ax_fn_has_library "$ax_folder" &&
      ax_fn_add ax_tree_libdirs "$ax_folder"
  done
}

# ax_fn_try PREFIX INCDIR LIBDIR [quietly]
# Offer the install in PREFIX, or the one nested in it.  INCDIR and LIBDIR
# are empty unless known.  Explain a half of an install; explain an empty
# PREFIX too, unless asked to look quietly.  Succeed if the walk is over.
ax_fn_try ()
{
  ax_half_incdir='' ax_half_libdirs='' ax_whole=no ax_taken=no
  ax_earlier_report=$ax_report
  if test -n "$2" && ! ax_fn_has_header "$2"; then
    ax_fn_explain_named_folder "$2" incdir "$ax_header"
    ax_fn_pass_over "$1"
  elif test -n "$3" && ! ax_fn_has_library "$3"; then
    ax_fn_explain_named_folder "$3" libdir "$ax_main.so"
    ax_fn_pass_over "$1"
  else
    ax_fn_try_root "$1" "$2" "$3"
    ax_fn_try_nests "$1" "$2" "$3"
    test "$ax_whole" = yes || ax_fn_try_half "$1" "$4"
  fi
  ax_fn_settle
}

# ax_fn_try_nests PREFIX INCDIR LIBDIR
ax_fn_try_nests ()
{
  set -f
  for ax_nest in $ax_nests; do
    set +f
    # shellcheck disable=SC2231 # A nest is a pattern.
    for ax_root in "${1%/}"/$ax_nest; do
      test "$ax_taken" = no && test -d "$ax_root" &&
        ax_fn_try_root "$ax_root" "$2" "$3" nested
    done
  done
  set +f
}

# ax_fn_try_root ROOT INCDIR LIBDIR [nested]
# Offer a whole install and set ax_whole, or keep the first half of one.
ax_fn_try_root ()
{
  ax_fn_locate "$1"
  if test -n "$3" && test -n "$4"; then
    # Debian links a nested library into the system's folder.
    ax_fn_has_library "$3"
    ax_fn_same "$ax_file" "$ax_tree_libdirs/${ax_file##*/}" || return
  fi
  set -- "${2:-$ax_tree_incdir}" "${3:-$ax_tree_libdirs}"
  if test -n "$1" && test -n "$2"; then
    ax_whole=yes
    ax_fn_each "$2" ax_fn_consider "$1"
  elif test -z "$ax_half_incdir$ax_half_libdirs"; then
    ax_half_incdir=$1 ax_half_libdirs=$2
  fi
}

# ax_fn_try_half PREFIX [quietly]
# Look for the other half in the .pc file, then in the lists that the
# known half came from.
ax_fn_try_half ()
{
  if test -n "$ax_half_incdir$ax_half_libdirs"; then
    ax_fn_follow_pc "$1"
    test -z "$ax_half_incdir" &&
      ax_fn_each "$ax_spare_incdirs" ax_fn_has_header &&
      ax_fn_tidy "$ax_entry" && ax_half_incdir=$ax_path
    test -z "$ax_half_libdirs" &&
      ax_fn_each "$ax_spare_libdirs" ax_fn_has_library &&
      ax_fn_tidy "$ax_entry" && ax_half_libdirs=$ax_path
  elif test -n "$2"; then
    return
  fi
  if test -n "$ax_half_incdir" && test -n "$ax_half_libdirs"; then
    ax_fn_each "$ax_half_libdirs" ax_fn_consider "$ax_half_incdir"
  elif ax_fn_add ax_seen "$1"; then
    ax_fn_explain_half "$1"
    ax_fn_pass_over "$1"
  fi
}

# ax_fn_follow_pc PREFIX
# Take the missing half from the tree's .pc file.  A folder outside the
# tree, as Nix has it, counts only while the file is right about the half
# that is here; a copied tree would lead back to its original.
ax_fn_follow_pc ()
{
  ax_path=${ax_pc%/*}:${ax_half_libdirs%%:*}/pkgconfig
  ax_fn_each "$ax_path:$1/lib/pkgconfig:$1/lib64/pkgconfig:$1/share/pkgconfig" \
    ax_fn_has_file "$ax_package.pc" || return
  ax_pc_file=$ax_entry/$ax_package.pc
  ax_fn_read_hint "$ax_pc_file" includedir && ax_fn_place "$ax_hint" || return
  ax_pc_incdir=$ax_path
  ax_fn_read_hint "$ax_pc_file" libdir && ax_fn_place "$ax_hint" || return
  ax_pc_libdir=$ax_path
  if ! ax_fn_same "$ax_pc_incdir" "$ax_half_incdir" &&
     ! ax_fn_each "$ax_half_libdirs" ax_fn_same "$ax_pc_libdir"; then
    ax_fn_read_hint "$ax_pc_file" prefix || return
    ax_pc_incdir=$1${ax_pc_incdir#"$ax_hint"}
    ax_pc_libdir=$1${ax_pc_libdir#"$ax_hint"}
  fi
  ax_fn_has_header "$ax_pc_incdir" && : "${ax_half_incdir:=$ax_pc_incdir}"
  ax_fn_has_library "$ax_pc_libdir" && : "${ax_half_libdirs:=$ax_pc_libdir}"
}

# ax_fn_take_flavour
# Move the candidate to the build beside it that has a wanted feature.
ax_fn_take_flavour ()
{
  ax_flavour=
  test -z "$ax_named_libdir" || return 0
  for ax_word in $ax_flavours; do
    ax_fn_wants "${ax_word%:*}" || continue
    ax_fn_locate "${ax_libdir%/*}/${ax_word#*:}"
    test -n "$ax_tree_incdir" && test -n "$ax_tree_libdirs" || continue
    ax_flavour=$ax_word
    ax_incdir=${ax_named_incdir:-$ax_tree_incdir}
    ax_libdir=${ax_tree_libdirs%%:*}
  done
}

# ax_fn_find_system_libdir
# Set ax_system.  A system folder that links to the library stands for the
# real one, as with Debian's PMIx; but the archive lies in the real one.
ax_fn_find_system_libdir ()
{
  ax_system=no
  ax_fn_has_library "$ax_libdir"
  if test "$ax_all_static" = yes; then
    test -e "${ax_file%.so*}.a" || ! test -e "$ax_file" ||
      { ax_file=$(readlink -f "$ax_file") && ax_libdir=${ax_file%/*}; }
  elif ax_fn_each "$ax_system_libdirs" ax_fn_has_same "$ax_file"; then
    ax_system=yes ax_libdir=$ax_entry
  fi
}
])
