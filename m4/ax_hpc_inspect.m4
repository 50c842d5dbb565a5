# DESCRIPTION
#
#   Step 3: rule a candidate out by its files. The candidate is ax_incdir
#   with ax_libdir. A function that fails has called ax_fn_refuse.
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

AC_DEFUN([_AX_HPC_INSPECT], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_INSPECT_SH], [
# ax_fn_inspect_place
# Flags must be able to name the folders, and a search must not pick up
# those of a stranger or of another machine.
ax_fn_inspect_place ()
{
  for ax_folder in "$ax_libdir" "$ax_incdir"; do
    ax_fn_fits_flags "$ax_folder" ||
      ax_fn_refuse "the name \"$ax_folder\" has a blank, a comma, a colon or\
 shell or make syntax, which flags cannot carry" \
        'make a link to the install under a plain name, and give that' ||
      return
  done
  test "$ax_mode" = search && test -z "$ax_given$ax_pins" || return 0
  for ax_folder in "$ax_libdir" "$ax_incdir"; do
    test "${ax_folder#"$ax_sysroot"/}" != "$ax_folder" ||
      ax_fn_is_system "$ax_folder" ||
      ax_fn_refuse "$ax_folder lies outside the sysroot $ax_sysroot" \
        "if it was built for the target, name it with $ax_with=DIR" || return
  done
  ! ax_fn_is_public "$ax_libdir" "$ax_incdir" "${ax_libdir%/*}" ||
    ax_fn_refuse "anybody can write to $ax_public" \
      "run chmod o-w on it, or name the install with $ax_with=DIR"
}

# ax_fn_inspect_headers
# Set ax_version from the text of the version header.
ax_fn_inspect_headers ()
{
  ax_fn_inspect_file "$ax_incdir/$ax_header" &&
    ax_fn_inspect_file "$ax_incdir/$ax_version_header" || return
  ax_version=$(head -c 65536 "$ax_incdir/$ax_version_header" |
    awk -v macros="$ax_version_macros" '
      sub(/^[^0-9A-Za-z]*#[ \t]*define/, "") && match($2, /[0-9][0-9.]*/) {
        value[$1] = substr($2, RSTART, RLENGTH)
      }
      END {
        count = split(macros, name)
        for (i = 1; i <= count && name[i] in value; i++)
          printf "%s%s", (i > 1 ? "." : ""), value[name[i]]
      }')
  case $ax_version in
    *..* | *??????????????????*) ;;
    [0-9]*.*[0-9]) return 0 ;;
  esac
  ax_version=
  ax_fn_refuse "$ax_incdir/$ax_version_header states no version" \
    "$ax_reinstall"
}

# ax_fn_inspect_file FILE
ax_fn_inspect_file ()
{
  if test -f "$1"; then
    test -r "$1" ||
      ax_fn_refuse "$1 cannot be read" 'ask its owner for permission'
  elif test -h "$1"; then
    ax_fn_refuse "$1 is a dangling link to $(readlink "$1")" "$ax_reinstall"
  else
    ax_fn_refuse "$1 is missing" "$ax_reinstall"
  fi
}

# ax_fn_inspect_members
# Set ax_library to the main library, ax_members to the files of all the
# package's libraries, and ax_linkage to shared or static.
ax_fn_inspect_members ()
{
  ax_fn_has_library "$ax_libdir"
  ax_library=$ax_file ax_linkage=shared
  ax_suffix=${ax_file##*/"$ax_main"} ax_suffix=${ax_suffix%%.*}
  if test "${ax_file##*.}" = a || test "$ax_all_static" = yes; then
    ax_linkage=static ax_library=$ax_libdir/$ax_main.a
    ax_fn_inspect_static || return
  fi
  # Whether an absent sibling is needed is for the loader to say.
  for ax_name in $ax_libraries; do
    if test "$ax_linkage" = static; then
      ax_file=$ax_libdir/lib$ax_name.a
    else
      ax_fn_has_library "$ax_libdir" "lib$ax_name$ax_suffix" &&
        test "${ax_file##*.}" != a || continue
    fi
    ax_fn_inspect_file "$ax_file" || return
    ax_fn_fits_flags "$ax_file" ||
      ax_fn_refuse "flags cannot carry the name \"$ax_file\"" 'rename it' ||
      return
    ax_fn_add ax_members "$ax_file"
  done
}

# ax_fn_inspect_library
# Look inside the main library, and set ax_soname.
ax_fn_inspect_library ()
{
  ax_fn_read_elf "$ax_library" "$ax_banner"
  ax_soname=$ax_elf_soname
  test -z "$ax_elf_error" || ax_fn_refuse "$ax_elf_error" "$ax_reinstall" ||
    return
  test "$ax_linkage" = static || : "${ax_soname:=${ax_library##*/}}"
  ax_fn_inspect_roots "$ax_elf_places"
  ax_fn_find_former_prefix
  ax_fn_inspect_release
}

# ax_fn_inspect_roots PATHS
# Set ax_uprooted to yes if the package minds being moved, and none of the
# PATHS in its library leads to the present prefix.
ax_fn_inspect_roots ()
{
  ax_uprooted=no
  test -n "$ax_when_uprooted" && test -n "$1" &&
    test "$cross_compiling" != yes || return 0
  ax_fn_parent "$ax_libdir"
  ax_fn_each "$1" ax_fn_same "$ax_parent" || ax_fn_is_system "$ax_libdir" ||
    ax_uprooted=yes
}

# ax_fn_find_former_prefix
# Set ax_former_prefix if the tree's .pc file speaks of another place.
ax_fn_find_former_prefix ()
{
  ax_former_prefix=
  test "$ax_system" = no &&
    ax_fn_read_hint "$ax_libdir/pkgconfig/$ax_package.pc" libdir &&
    ! ax_fn_same "$ax_sysroot$ax_hint" "$ax_libdir" &&
    ! ax_fn_same "$ax_hint" "$ax_libdir" && ax_former_prefix=${ax_hint%/*}
}

# ax_fn_inspect_release
# Compare the headers with the version string inside the library, which
# works without running it.  Other bytes may be glued to the front of it.
ax_fn_inspect_release ()
{
  ax_release=
  for ax_word in $ax_elf_releases; do
    ax_word=${ax_word%%[!0-9.]*}
    case $ax_word in
      *"$ax_version") return 0 ;;
      # The headers of early releases have no third field.
      "$ax_version".*) ax_version=$ax_word; return 0 ;;
    esac
    : "${ax_release:=$ax_word}"
  done
  test -z "$ax_release" ||
    ax_fn_refuse "the headers in $ax_incdir are $ax_title $ax_version, but\
 $ax_library is $ax_release" \
      "install one release into an empty prefix, or name matching folders\
 with $ax_with-incdir and $ax_with-libdir"
}

# ax_fn_inspect_version
ax_fn_inspect_version ()
{
  ax_fn_satisfies "$ax_version" "$ax_versions" ||
    ax_fn_refuse "it is $ax_title $ax_version, and $ax_versions is needed" \
      "name a suitable release with $ax_with=DIR"
}

# ax_fn_inspect_fitness
# Check the version, and run the description's ax_fn_PACKAGE_FEATURE for each
# wanted feature.  That may refuse, or add to ax_probe_headers and
# ax_probe_symbols.
ax_fn_inspect_fitness ()
{
  ax_fn_inspect_version || return
  ax_probe_headers="$ax_header $ax_version_header" ax_probe_symbols=$ax_symbol
  for ax_feature in $ax_options; do
    case $ax_feature in
      required | default-no | dlopen) ;;
      *) "ax_fn_${ax_package}_$ax_feature" || return ;;
    esac
  done
}

# ax_fn_blame_damage FILE
# Succeed, with the cause and the remedy set, if FILE cannot be linked at
# all.  This explains a later failure better than that failure does.
ax_fn_blame_damage ()
{
  ax_fn_read_elf "$1"
  if ! command -v "${READELF:-readelf}" >/dev/null; then
    ax_fn_refuse "${READELF:-readelf} is not installed" \
      'install binutils, or set READELF'
  elif test -n "$ax_elf_error"; then
    ax_fn_refuse "$1 is truncated or is no library: $ax_elf_error" \
      "$ax_reinstall"
  elif ax_fn_is_native; then
    return 1
  else
    ax_fn_refuse "$1 is built for $ax_elf_machine, and the compiler builds\
 for $ax_machine" "use a build of $ax_title for that machine"
  fi
  return 0
}
])
