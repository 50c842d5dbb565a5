# The .pc and .la files of an install.  They are often stale, so they only
# ever suggest a place to look.

# ax_fn_read_metadata FILE FIELD
# Fail unless FILE has FIELD in its first 64 KiB, with a value that is inert.
# pkg-config cannot do this: it fails on a Requires that does not concern us,
# and on files that were saved on Windows.
# Output: ax_metadata
ax_fn_read_metadata ()
{
  ax_metadata=
  test -f "$1" || return 1
  ax_metadata=$(head -c 65536 "$1" 2>/dev/null |
    awk -v wanted="$2" -v here="${1%/*}" "$ax_metadata_awk")
  test -n "$ax_metadata" && ax_fn_is_inert "$ax_metadata"
}

# shellcheck disable=SC2016
ax_metadata_awk='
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
