# The installs under one prefix.  Each is printed as a candidate.
#
# A candidate is a record with these fields.  Half an install has an empty
# incdir or libdir, and an empty prefix has neither.
#   package, binding  from the request
#   origin    what led here, for messages
#   trust     pinned, given (by the user) or searched
#   prefix    the place that was given; several candidates may share it
#   incdir, libdir
#   folders   where to look first for its dependencies
#   flavour   FEATURE:FOLDER, if it was taken in place of the main build
#   pc        the .pc file that led here

ax_candidate_fields='package binding origin trust prefix incdir libdir folders
  flavour pc'
ax_fn_declare_record ax_offer_ "$ax_candidate_fields"

# ax_fn_set_origin TRUST ORIGIN [SPARE-INCDIRS SPARE-LIBDIRS]
# Describe the candidates that follow.  The spare folders may complete a half.
ax_fn_set_origin ()
{
  ax_offer_package=$ax_package ax_offer_binding=$ax_asked_binding
  ax_offer_trust=$1 ax_offer_origin=$2 ax_offer_pc=
  ax_spare_incdirs=${3-} ax_spare_libdirs=${4-}
}

# ax_fn_offer PREFIX INCDIR LIBDIR [FOLDERS]
# Print one candidate.
ax_fn_offer ()
{
  ax_offer_prefix=$1 ax_offer_incdir=$2 ax_offer_libdir=$3
  ax_offer_folders=${4-} ax_offer_flavour=
  if test -n "$2" && test -n "$3"; then
    ax_fn_prefer_flavour
    ax_fn_prefer_system_libdir
  fi
  ax_fn_make_record ax_offer_
  printf '%s\n' "$ax_record"
}

# ax_fn_prefer_flavour
# Move to the build beside the candidate that has a wanted feature.
# Output: ax_offer_incdir, ax_offer_libdir, ax_offer_flavour
ax_fn_prefer_flavour ()
{
  if test -n "$ax_asked_libdir" || test "$ax_mode" = runtime ||
     test "$ax_offer_trust" = pinned; then
    return 0
  fi
  for ax_layout_flavour in $ax_flavours; do
    ax_layout_build=${ax_offer_libdir%/*}/${ax_layout_flavour#*:}
    if ax_fn_wants "${ax_layout_flavour%:*}" &&
       ax_fn_has_header "$ax_layout_build/include" &&
       ax_fn_find_library "$ax_layout_build/${ax_offer_libdir##*/}"; then
      ax_offer_flavour=$ax_layout_flavour
      ax_offer_libdir=${ax_library_file%/*}
      test -n "$ax_asked_incdir" || ax_offer_incdir=$ax_layout_build/include
    fi
  done
}

# ax_fn_prefer_system_libdir
# A system folder that links to the library stands for the real one, as with
# Debian's PMIx.  The archive, though, lies in the real one.
# Output: ax_offer_libdir
ax_fn_prefer_system_libdir ()
{
  ax_fn_find_library "$ax_offer_libdir" || return 0
  if test "$ax_all_static" = yes; then
    if ! test -e "${ax_library_file%.so*}.a"; then
      ax_offer_libdir=$(ax_fn_print_real_folder "$ax_library_file")
    fi
    return 0
  fi
  for ax_layout_system in $ax_system_libdirs; do
    if test "$ax_layout_system/${ax_library_file##*/}" -ef "$ax_library_file"; then
      ax_offer_libdir=$ax_layout_system
      break
    fi
  done
}

# ax_fn_place FOLDER
# Output: ax_place, what the user means by FOLDER, which in a cross build may be
#   a name on the target
ax_fn_place ()
{
  ax_place=
  test -n "$1" || return 0
  ax_fn_tidy "$1"
  ax_place=$ax_tidy
  test -n "$ax_system_sysroot" || return 0
  test ! -d "$ax_system_sysroot$ax_place" || ax_place=$ax_system_sysroot$ax_place
  ax_place=$(ax_fn_print_physical "$ax_place")
}

# ax_fn_offer_folder FOLDER [quietly]
# FOLDER is a prefix, or something inside one that people give for it.
ax_fn_offer_folder ()
{
  test -d "$1" || test -z "${2-}" || return 0
  ax_fn_place "$ax_asked_incdir"
  ax_layout_incdir=$ax_place
  ax_fn_place "$ax_asked_libdir"
  ax_layout_libdir=$ax_place
  ax_fn_tidy "$1"
  ax_layout_given=${ax_tidy%/pkgconfig}
  ax_layout_given=${ax_layout_given%/cmake/"$ax_package"}
  ax_fn_parent "$ax_layout_given"
  if ax_fn_find_library "$ax_layout_given"; then
    : "${ax_layout_libdir:=$ax_layout_given}"
    ax_layout_given=$ax_parent
  elif ax_fn_has_header "$ax_layout_given"; then
    : "${ax_layout_incdir:=$ax_layout_given}"
    ax_layout_given=$ax_parent
  elif test -d "$ax_layout_given" && ! test -d "$ax_layout_given/include"; then
    case $ax_layout_given in
      ?*/lib | ?*/lib64) ax_layout_given=${ax_layout_given%/*} ;;
    esac
  fi
  ax_fn_offer_prefix "$ax_layout_given" "$ax_layout_incdir" "$ax_layout_libdir" \
    "${2-}"
}

# ax_fn_offer_prefix PREFIX INCDIR LIBDIR [quietly]
# Offer the installs in PREFIX and those nested in it.  INCDIR and LIBDIR are
# empty unless known.  If none is whole, offer what there is, so that it gets
# an explanation; but nothing for an empty PREFIX that is searched quietly.
ax_fn_offer_prefix ()
{
  ax_layout_prefix=$1 ax_layout_whole=no ax_half_incdir='' ax_half_libdir=''
  ax_fn_offer_root "${1%/}" "$2" "$3"
  set -f
  for ax_layout_nest in $ax_nests; do
    set +f
    # shellcheck disable=SC2231 # A nest is a pattern.
    for ax_layout_root in "${1%/}"/$ax_layout_nest; do
      test ! -d "$ax_layout_root" ||
        ax_fn_offer_root "$ax_layout_root" "$2" "$3" nested
    done
  done
  set +f
  test "$ax_layout_whole" = no || return 0
  if test -n "$ax_half_incdir$ax_half_libdir"; then
    ax_fn_follow_pc "$1"
    ax_fn_complete_from_spares
  elif test -n "${4-}"; then
    return 0
  fi
  ax_fn_offer "$1" "$ax_half_incdir" "$ax_half_libdir"
}

# ax_fn_offer_root ROOT INCDIR LIBDIR [nested]
# Offer the whole installs directly under ROOT, or keep the first half of one.
# Output: ax_layout_whole, ax_half_incdir, ax_half_libdir
ax_fn_offer_root ()
{
  ax_root_incdir=$2 ax_root_libdir=
  for ax_root_folder in "$1/include" "$1/include/$ax_package"; do
    if test -z "$ax_root_incdir" && ax_fn_has_header "$ax_root_folder"; then
      ax_root_incdir=$ax_root_folder
    fi
  done
  if test -n "$3" && test -n "${4-}"; then
    # Debian links a nested library into the system's folder.
    ax_fn_find_library "$3" || return 0
    test "$ax_library_file" -ef "$1/lib/${ax_library_file##*/}" || return 0
  fi
  if test -n "$3"; then
    ax_fn_offer_libdir "$3"
  else
    for ax_root_folder in "$1/lib" "$1/lib64" "$1"/lib/*-linux-*; do
      if test -d "$ax_root_folder" && ax_fn_find_library "$ax_root_folder"; then
        ax_fn_offer_libdir "$ax_root_folder"
      fi
    done
  fi
  if test -z "$ax_half_incdir$ax_half_libdir"; then
    ax_half_incdir=$ax_root_incdir ax_half_libdir=$ax_root_libdir
  fi
}

# ax_fn_offer_libdir LIBDIR
# Input: ax_root_incdir
# Output: ax_root_libdir, ax_layout_whole
ax_fn_offer_libdir ()
{
  : "${ax_root_libdir:=$1}"
  test -n "$ax_root_incdir" || return 0
  ax_layout_whole=yes
  ax_fn_offer "$ax_layout_prefix" "$ax_root_incdir" "$1"
}

# ax_fn_follow_pc PREFIX
# Take the missing half from the tree's .pc file.  A folder outside the tree,
# as Nix has it, counts only while the file is right about the half that is
# here; in a copied tree it would lead back to the original.
# Output: ax_half_incdir, ax_half_libdir
ax_fn_follow_pc ()
{
  for ax_pc_folder in "${ax_offer_pc%/*}" "$ax_half_libdir/pkgconfig" \
    "$1/lib/pkgconfig" "$1/lib64/pkgconfig" "$1/share/pkgconfig"; do
    ax_pc_file=$ax_pc_folder/$ax_package.pc
    test ! -f "$ax_pc_file" || break
  done
  ax_fn_read_metadata "$ax_pc_file" includedir || return 0
  ax_fn_place "$ax_metadata"
  ax_pc_incdir=$ax_place
  ax_fn_read_metadata "$ax_pc_file" libdir || return 0
  ax_fn_place "$ax_metadata"
  ax_pc_libdir=$ax_place
  if ! test "$ax_pc_incdir" -ef "$ax_half_incdir" &&
     ! test "$ax_pc_libdir" -ef "$ax_half_libdir"; then
    ax_fn_read_metadata "$ax_pc_file" prefix || return 0
    ax_pc_incdir=$1${ax_pc_incdir#"$ax_metadata"}
    ax_pc_libdir=$1${ax_pc_libdir#"$ax_metadata"}
  fi
  if ax_fn_has_header "$ax_pc_incdir"; then : "${ax_half_incdir:=$ax_pc_incdir}"; fi
  if ax_fn_find_library "$ax_pc_libdir"; then : "${ax_half_libdir:=$ax_pc_libdir}"; fi
}

# ax_fn_complete_from_spares
# Take the missing half from the lists that the other half came from.
# Output: ax_half_incdir, ax_half_libdir
ax_fn_complete_from_spares ()
{
  if test -z "$ax_half_incdir" &&
     ax_fn_find_holder "$ax_header" "$ax_spare_incdirs"; then
    ax_fn_tidy "$ax_holder"
    ax_half_incdir=$ax_tidy
  fi
  for ax_spare_folder in $ax_spare_libdirs; do
    if test -z "$ax_half_libdir" && ax_fn_find_library "$ax_spare_folder"; then
      ax_fn_tidy "$ax_spare_folder"
      ax_half_libdir=$ax_tidy
    fi
  done
}

# ax_fn_offer_pc FOLDER
# A .pc file stands for the tree that it lies in.  Only one that lies in no
# tree is a pointer to another place.
ax_fn_offer_pc ()
{
  test -f "$1/$ax_package.pc" || return 0
  ax_fn_tidy "$1"
  ax_offer_pc=$ax_tidy/$ax_package.pc ax_pc_tree=${ax_tidy%/*/*}
  case $ax_tidy in
    */lib/pkgconfig | */lib64/pkgconfig | */lib/*-linux-*/pkgconfig)
      ax_pc_tree=$ax_tidy ;;
    *)
      if test -z "$(ax_fn_offer_folder "$ax_pc_tree" quietly)" &&
         ax_fn_read_metadata "$ax_offer_pc" prefix; then
        ax_pc_tree=$ax_metadata
      fi ;;
  esac
  ax_fn_offer_folder "$ax_pc_tree"
}
