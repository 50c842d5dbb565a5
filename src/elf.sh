# What a library or a program says of itself.

ax_fn_declare_record ax_elf_ 'error machine loader soname needed tag path'

# ax_fn_read_elf FILE
# Fail if FILE is no sound ELF file or archive.
# Output: ax_elf_error, ax_elf_machine, ax_elf_loader, ax_elf_soname,
#   ax_elf_needed (a list), ax_elf_tag (RPATH, RUNPATH or empty), and
#   ax_elf_path, the run path as it is written
ax_fn_read_elf ()
{
  ax_fn_read_record ax_elf_ \
    "$(${READELF:-readelf} -hldW "$1" 2>&1 | awk "$ax_elf_awk")"
  test -z "$ax_elf_error"
}

# The readelf of GNU, LLVM and FreeBSD agree on the words, not on the tags.
# shellcheck disable=SC2016
ax_elf_awk='
  { gsub(/\037/, "?"); last = $0
    value = $0; sub(/^[^:]*: *\[?/, "", value); sub(/\]$/, "", value) }
  /[Ee]rror: / && error == "" { error = $0; sub(/.*[Ee]rror: /, "", error) }
  $1 == "Class:" { class = $2 }
  $1 == "Machine:" { machine = value " (" class ")" }
  /program interpreter: / { loader = value }
  /Library runpath: / { tag = "RUNPATH"; path = value }
  /Library rpath: / && tag == "" { tag = "RPATH"; path = value }
  { gsub(/[^-+.\/0-9A-Z_a-z]/, "_", value) }
  /Library soname: / { soname = value }
  /Shared library: / { needed = needed " " value }
  END {
    if (machine error == "") error = last == "" ? "it is empty" : last
    OFS = "\037"
    print error, machine, loader, soname, needed, tag, path
  }'

# ax_fn_print_symbols FILE
# Print the symbols that the library FILE offers, and their versions, as lines.
ax_fn_print_symbols ()
{
  ${READELF:-readelf} -sW "$1" 2>/dev/null | awk '
    / (GLOBAL|WEAK|UNIQUE) / && !/ UND / { sub(/@@?/, "\n", $NF); print $NF }'
}

# ax_fn_find_lacking COPY FILE
# Succeed if the library COPY lacks a public symbol of FILE, or if that cannot be told.
# Output: ax_lacking, the first such; ax_lacks_half, which is 1 if it lacks so many
#   that it is more than another build of the same library
ax_fn_find_lacking ()
{
  ax_lacking=$({ ax_fn_print_symbols "$1"; echo; ax_fn_print_symbols "$2"; } | awk '
    !NF { is_second = 1 }
    !is_second { offered[$0]; next }
    /^[A-Za-z]/ { all++; if (!($0 in offered) && !lacking++) first = $0 }
    END {
      if (!all) first = "what readelf cannot show"
      print first ":" (lacking && 2 * lacking >= all)
    }')
  ax_lacks_half=${ax_lacking##*:} ax_lacking=${ax_lacking%:*}
  test -n "$ax_lacking"
}

# ax_fn_is_same_build FILE FILE
# Succeed for two copies of one library, also after strip or patchelf.
ax_fn_is_same_build ()
{
  cmp -s "$1" "$2" ||
    test -n "$(${READELF:-readelf} -n "$1" "$2" 2>/dev/null | grep 'Build ID' | uniq -d)"
}

# ax_fn_print_run_path FILE RUN-PATH [SYSROOT]
# Print the RUN-PATH of FILE with $ORIGIN replaced, and inside SYSROOT too.
ax_fn_print_run_path ()
{
  printf '%s\n' "$2" | awk -F : -v origin="${1%/*}" -v root="${3-}" '{
    for (i = 1; i <= NF; i++)
      if (sub(/^[$][{]?ORIGIN[}]?/, origin, $i) || root == "") printf "%s:", $i
      else printf "%s:%s:", root $i, $i
  }'
}

# ax_fn_print_strings FILE REGEX
# Print the C strings of FILE that match.  This needs no binutils.
ax_fn_print_strings ()
{
  tr '\0' '\n' <"$1" | grep -a -E -e "$2"
}

# ax_fn_has_string FILE REGEX
# Succeed if a C string of FILE ends in a match.
ax_fn_has_string ()
{
  grep -a -q -E -e "$2([^[:print:]]|\$)" "$1" 2>/dev/null
}

# ax_fn_print_release FILE BANNER
# Print the version that follows BANNER in FILE.  Without one, take a string
# that is a version and nothing else; other bytes may be glued to its front.
# Of several, take the one with the highest first field: the others are those
# of zlib and the like, which are older projects with lower numbers.
ax_fn_print_release ()
{
  ax_fn_print_strings "$1" '[0-9]\.[0-9]+\.[0-9]' | awk -v banner="$2" '
    banner != "" && match($0, banner "[0-9][0-9.]*") {
      best = substr($0, RSTART + length(banner), RLENGTH - length(banner))
      exit
    }
    match(":" $0, /[^-_ .\/0-9][0-9]+\.[0-9]+\.[0-9]+(-?[a-z][a-z0-9]*)?$/) {
      version = substr($0, RSTART); sub(/[^.0-9].*/, "", version)
      if (best == "" || int(version) > int(best)) best = version
    }
    END { print best }'
}

# ax_fn_is_linker_script FILE
ax_fn_is_linker_script ()
{
  head -c 4096 "$1" | grep -a -q -E '^[[:space:]]*(INPUT|GROUP)[[:space:]]*[(]'
}
