# How the doctor speaks.

complain ()
{
  printf 'ucx-pmix-doctor: %s\n' "$1" >&2
}

usage_error ()
{
  complain "$1"
  exit 2
}

# need_tool COMMAND REMEDY
need_tool ()
{
  command -v "${1%% *}" >/dev/null || usage_error "there is no $1; $2"
}

# wrap
# Fold to 80 columns.  A line continues under the text after its first tab.
wrap ()
{
  awk -F '\t' '{
    lead = NF > 1 ? $1 : ""; text = substr($0, length(lead) + 1 + (NF > 1))
    while (length(lead text) > 80) {
      room = 80 - length(lead)
      for (cut = room + 1; cut > 0 && substr(text, cut, 1) != " "; cut--) {}
      if (!cut) cut = match(substr(text, 1, room), /^.+\//) ? RLENGTH : room
      line = substr(text, 1, cut); sub(/ $/, "", line); print lead line
      text = substr(text, cut + 1); gsub(/./, " ", lead)
    }
    print lead text
  }'
}

# quote TEXT
# Print TEXT as one word of the shell.
quote ()
{
  printf '%s\n' "$1" | sed -e "s/'/'\\\\''/g" -e "1s/^/'/" -e "\$s/\$/'/"
}

# json NAME TEXT...
# Print the members of a JSON object.
json ()
{
  LC_ALL=C awk 'BEGIN {
    for (i = 1; i < 32; i++) escape[sprintf("%c", i)] = sprintf("\\u%04x", i)
    escape["\""] = "\\\""; escape["\\"] = "\\\\"
    for (i = 1; i < ARGC; i++) {
      printf "%s\"", i == 1 ? "" : i % 2 ? ", " : ": "
      for (j = 1; j <= length(ARGV[i]); j++) {
        c = substr(ARGV[i], j, 1); printf "%s", c in escape ? escape[c] : c
      }
      printf "\""
    }
  }' "$@"
}

# use_system_loader
# Prepare the engine for tracing where there is no compiler to ask.
use_system_loader ()
{
  loader='' libc_folder=''
  for word in $(env -i ldd /bin/sh 2>/dev/null); do
    case $word in
      /*/ld-* | /*/ld64.*) loader=$word ;;
      /*/libc[-.]*) libc_folder=${word%/*} ;;
    esac
  done
  test -x "$loader" || usage_error 'ldd /bin/sh names no loader'
  ax_fn_read_toolchain "$libc_folder|||$loader|"
}
