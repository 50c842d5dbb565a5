# Is a candidate a whole install, and of which release?  This needs no compiler,
# so an unsuitable release costs little.

# ax_fn_identify
# Input: the open candidate
# Output: ax_version
ax_fn_identify ()
{
  ax_fn_watch "$ax_incdir $ax_libdir $ax_incdir/$ax_version_header"
  ax_fn_check_names && ax_fn_check_whole && ax_fn_check_trust &&
    ax_fn_read_version && ax_fn_find_library "$ax_libdir" &&
    ax_fn_check_release "$ax_library_file"
}

# ax_fn_check_names
# Refuse folders whose names cannot stand in flags.
ax_fn_check_names ()
{
  for ax_identify_folder in "$ax_libdir" "$ax_incdir"; do
    ax_fn_fits_flags "$ax_identify_folder" ||
      ax_fn_refuse "the name \"$ax_identify_folder\" has a blank, a comma, a\
 colon or shell or make syntax, which flags cannot carry" \
        'make a link to the install under a plain name, and give that' || return
  done
}

# ax_fn_check_whole
# Refuse unless both the headers and the library are there.
ax_fn_check_whole ()
{
  if test -n "$ax_incdir" && ax_fn_has_header "$ax_incdir" &&
     test -n "$ax_libdir" && ax_fn_find_library "$ax_libdir"; then
    return 0
  fi
  for ax_identify_folder in "$ax_incdir/$ax_header" "$ax_libdir" \
    "$ax_prefix/include/$ax_header" "$ax_prefix/lib" "$ax_prefix/lib64"; do
    ax_fn_check_reachable "$ax_identify_folder" || return
  done
  if test "$ax_trust" = pinned; then
    ax_fn_refuse "the $ax_title in $ax_libdir is gone" \
      'run configure by hand to choose another'
  elif test -n "$ax_incdir" && ! ax_fn_has_header "$ax_incdir"; then
    ax_fn_refuse_folder "$ax_incdir" "$ax_incdir has no $ax_header" \
      "give $ax_with-incdir the folder that holds $ax_header"
  elif test -n "$ax_libdir" && ! ax_fn_find_library "$ax_libdir"; then
    ax_fn_refuse_folder "$ax_libdir" "$ax_libdir has no $ax_main.so" \
      "give $ax_with-libdir the folder that holds $ax_main.so"
  elif test -n "$ax_incdir"; then
    ax_fn_refuse "it has the headers in $ax_incdir, but no $ax_main in lib or\
 lib64" "install the library, or name its folder with $ax_with-libdir=DIR"
  elif test -n "$ax_libdir"; then
    ax_fn_refuse "it has $ax_main in $ax_libdir, but no header $ax_header" \
      "install the development package, or name the folder of the headers with\
 $ax_with-incdir=DIR"
  else
    ax_fn_refuse_empty_prefix
  fi
}

# ax_fn_refuse_empty_prefix
# Mention a .pc file, since pkg-config would have said yes.
ax_fn_refuse_empty_prefix ()
{
  ax_identify_cause="it has neither $ax_header nor $ax_main"
  ax_identify_pc=${ax_pc:-$ax_prefix/lib/pkgconfig/$ax_package.pc}
  if test -f "$ax_identify_pc"; then
    ax_identify_cause="$ax_identify_cause, only $ax_identify_pc"
  fi
  ax_identify_remedy="give $ax_with the prefix that holds include/$ax_header"
  if ax_fn_has_word "$ax_module_variables" "$ax_origin"; then
    ax_identify_remedy="correct $ax_origin, or $ax_identify_remedy"
  fi
  ax_fn_refuse_folder "$ax_prefix" "$ax_identify_cause" "$ax_identify_remedy"
}

# ax_fn_refuse_folder NAME CAUSE REMEDY
# Give CAUSE only if NAME is a folder at all.
ax_fn_refuse_folder ()
{
  if test -d "$1"; then
    ax_fn_refuse "$2" "$3"
  elif test -e "$1"; then
    ax_fn_refuse "$1 is a file, not a folder" "$3"
  else
    ax_fn_refuse "there is no folder $1" "$3"
  fi
}

# ax_fn_check_trust
# A search must not pick up the files of a stranger or of another machine.
ax_fn_check_trust ()
{
  test "$ax_trust" = searched || return 0
  for ax_identify_folder in "$ax_libdir" "$ax_incdir"; do
    case $ax_identify_folder in
      "$ax_system_sysroot"/*) continue ;;
    esac
    ax_fn_is_system "$ax_identify_folder" ||
      ax_fn_refuse "$ax_identify_folder lies outside the sysroot\
 $ax_system_sysroot" "if it was built for the target, name it with\
 $ax_with=DIR" || return
  done
  ax_fn_watch "${ax_libdir%/*}"
  if ax_fn_find_public "$ax_libdir" "$ax_incdir" "${ax_libdir%/*}"; then
    ax_fn_refuse "anybody can write to $ax_public" \
      "run chmod o-w on it, or name the install with $ax_with=DIR"
  fi
}

# ax_fn_read_version
# Output: ax_version, from the text of the version header
ax_fn_read_version ()
{
  ax_fn_check_readable "$ax_incdir/$ax_header" || return
  ax_fn_check_readable "$ax_incdir/$ax_version_header" || return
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
  ax_fn_refuse "$ax_incdir/$ax_version_header states no version" "$ax_reinstall"
}

# ax_fn_check_release FILE
# Refuse if the library FILE states another release than the headers.
# Output: ax_version, as the headers of early releases have no third field
ax_fn_check_release ()
{
  ax_fn_watch "$1"
  ax_fn_is_readable "$1" || return 0
  if test -n "$ax_banner"; then
    ax_identify_regex="$ax_banner${ax_version}[^.0-9][[:print:]]*"
  else
    ax_identify_regex="(^|[^-_./])$ax_version(-?[a-z][a-z0-9]*)?"
  fi
  ax_fn_has_string "$1" "$ax_identify_regex" && return
  ax_identify_release=$(ax_fn_print_release "$1" "$ax_banner")
  case $ax_identify_release in
    '' | *"$ax_version") ;;
    "$ax_version".*) ax_version=$ax_identify_release ;;
    *) ax_fn_refuse "the headers in $ax_incdir are $ax_title $ax_version, but $1\
 is $ax_identify_release" "install one release into an empty prefix, or name\
 matching folders with $ax_with-incdir and $ax_with-libdir" ;;
  esac
}
