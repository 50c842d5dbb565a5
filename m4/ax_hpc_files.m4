# DESCRIPTION
#
#   Readers for the files of an install. What they return is text from a
#   stranger: check it with ax_fn_is_inert before it goes into a flag.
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

AC_DEFUN([_AX_HPC_FILES], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_FILES_SH], [
# ax_fn_has_file FOLDER NAME
ax_fn_has_file ()
{
  test -f "$1/$2"
}

# ax_fn_has_same FOLDER FILE
# Succeed if FOLDER holds FILE, or a link to it, under the same name.
ax_fn_has_same ()
{
  ax_fn_same "$1/${2##*/}" "$2"
}

# ax_fn_has_header FOLDER
ax_fn_has_header ()
{
  test -e "$1/$ax_header" || test -h "$1/$ax_header"
}

# ax_fn_has_library FOLDER [NAME]
# Succeed if FOLDER holds the library NAME, such as libucs, by default
# ax_main, in any state.  Set ax_file to the file that a link would take.
ax_fn_has_library ()
{
  set -- "$1/${2:-$ax_main}"
  ax_file=$1.so
  test -f "$ax_file" && return
  # Each pattern reads the folder, so absence is settled by one.
  ax_fn_find_file "$1.a" "$1"[-.]* &&
    ax_fn_find_file "$1.so" "$1"-*.so "$1".so.* "$1.a"
}

# ax_fn_find_file FILE...
# Set ax_file to the first FILE that exists, if only as a dangling link.
ax_fn_find_file ()
{
  for ax_file; do
    test -e "$ax_file" || test -h "$ax_file" && return
  done
  return 1
}

# ax_fn_read_elf FILE [BANNER]
# Set ax_elf_error if FILE is no sound ELF file or archive.  Otherwise set
# ax_elf_file, _machine, _soname, _needed, _tag and _path, the run path as
# seen from here.  With BANNER, even an empty one, ax_elf_releases gets the
# version after that text in the file's constants, or else all that end one,
# and ax_elf_places the paths among them.
ax_fn_read_elf ()
{
  ax_elf_file=$1
  IFS='|' read -r ax_elf_error ax_elf_machine ax_elf_soname ax_elf_needed \
    ax_elf_releases ax_elf_places ax_elf_tag ax_elf_path <<EOF
$("${READELF:-readelf}" -hdW ${2+-p.rodata -p.rodata.str1.1} "$1" 2>&1 |
  awk -v banner="$2" -v origin="${1%/*}" -v root="$ax_sysroot" "$ax_elf_awk")
EOF
}

# shellcheck disable=SC2016
ax_elf_awk='
  /^ +\[ *[0-9a-f]+\]/ {
    if (NF <= 3 && match($NF, /\/[^%|]*$/)) places = places ":" substr($NF, RSTART)
    if (!/[0-9]\.[0-9]/) next
    if (banner != "" && match($0, banner "[0-9][0-9.]*"))
      stated = substr($0, RSTART + length(banner), RLENGTH - length(banner))
    else if (match($0, /[^.0-9][0-9]+\.[0-9]+\.[0-9]+(-?[a-z][a-z0-9]*)?$/))
      releases = releases " " substr($0, RSTART + 1)
    next
  }
  { last = $0; value = $0; sub(/^[^:]*: *\[?/, "", value); sub(/\]$/, "", value) }
  /Error: / && error == "" { error = $0; sub(/.*Error: /, "", error) }
  $1 == "Class:" { class = $2 }
  $1 == "Machine:" { machine = value " (" class ")" }
  $2 == "(RPATH)" || $2 == "(RUNPATH)" {
    if (tag != "RUNPATH") { tag = substr($2, 2, length($2) - 2); path = value }
  }
  { gsub(/[^-+.\/0-9A-Z_a-z]/, "_", value) }
  $2 == "(SONAME)" { soname = value }
  $2 == "(NEEDED)" { needed = needed " " value }
  END {
    count = split(path, entries, ":"); path = ""
    for (i = 1; i <= count; i++) {
      if (!sub(/^[$][{]?ORIGIN[}]?/, origin, entries[i]) && root != "")
        path = path ":" root entries[i]
      path = path ":" entries[i]
    }
    if (machine error == "") error = last == "" ? "it is empty" : last
    OFS = "|"
    if (stated) releases = stated
    print error, machine, soname, needed, releases, places, tag, path
  }'

# ax_fn_read_hint FILE FIELD
# Set ax_hint to FIELD of a .pc or .la file, reading 64 KiB at most.
# pkg-config cannot do this: it fails on a Requires that does not concern
# us, and on files that were saved on Windows.
ax_fn_read_hint ()
{
  ax_hint=
  test -f "$1" || return 1
  ax_hint=$(head -c 65536 "$1" 2>/dev/null |
    awk -v wanted="$2" -v here="${1%/*}" "$ax_hint_awk")
  test -n "$ax_hint" && ax_fn_is_inert "$ax_hint"
}

# shellcheck disable=SC2016
ax_hint_awk='
  function expanded(rest,  done) {
    for (done = ""; match(rest, /[$][{][^}]*[}]/); ) {
      done = done substr(rest, 1, RSTART - 1)
      done = substr(done field[substr(rest, RSTART + 2, RLENGTH - 3)], 1, 4096)
      rest = substr(rest, RSTART + RLENGTH)
    }
    return done rest
  }
  { text = text $0 "\n" }
  END {
    field["pcfiledir"] = here
    gsub(/\r\n?/, "\n", text); gsub("#[^\n]*|[\"\047]", "", text)
    gsub(/\\\n/, "", text); gsub(/[\t ]+/, " ", text)
    count = split(text, lines, / ?\n/)
    for (i = 1; i <= count; i++)
      if (match(lines[i], /[=:] ?/)) {
        name = substr(lines[i], 1, RSTART - 1)
        value = substr(lines[i], RSTART + RLENGTH, 4096)
        gsub(/[^.0-9A-Z_a-z]/, "", name); field[name] = expanded(value)
      }
    print field[wanted]
  }'
])
