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

# contains TEXT PART
contains ()
{
  case $1 in
    *"$2"*) return 0 ;;
    *) return 1 ;;
  esac
}

# need_tool COMMAND REMEDY
need_tool ()
{
  command -v "${1%% *}" >/dev/null || usage_error "there is no $1; $2"
}

# wrap
# Fold to 80 columns at blanks, so that no path is broken.  A line continues under
# the text after its first tab.  One that holds a command stays whole.
wrap ()
{
  awk "$wrap_awk"
}

# shellcheck disable=SC2016
wrap_awk='
  /(run:|stock:|^  (ucx-pmix-doctor|rm|[.]\/configure)) / { sub(/\t/, ""); print; next }
  {
    tab = index($0, "\t"); line = substr($0, 1, tab - 1); indent = line
    gsub(/./, " ", indent); count = split(substr($0, tab + 1), words, " ")
    for (i = 1; i <= count; i++) {
      if (i > 1 && length(line words[i]) >= 80) { print line; line = indent }
      else if (i > 1) line = line " "
      line = line words[i]
    }
    print line
  }'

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
  awk "$json_awk"' BEGIN {
    for (i = 1; i < ARGC; i++)
      printf "%s%s", i == 1 ? "" : i % 2 ? ", " : ": ", json(ARGV[i])
  }' "$@"
}

json_awk='
  function json(text,  result, i, c) {
    if (!("\"" in escape)) {
      for (i = 1; i < 32; i++) escape[sprintf("%c", i)] = sprintf("\\u%04x", i)
      escape["\""] = "\\\""; escape["\\"] = "\\\\"
    }
    for (i = 1; i <= length(text); i++) {
      c = substr(text, i, 1); result = result (c in escape ? escape[c] : c)
    }
    return "\"" result "\""
  }'

# make_scratch
# Output: scratch, a folder that goes when the doctor ends
make_scratch ()
{
  scratch=$(mktemp -d) || usage_error "no folder can be made in ${TMPDIR:-/tmp}"
  trap 'rm -rf "$scratch"' EXIT
  trap 'exit 130' HUP INT PIPE TERM
  ax_fn_set_scratch 5 "$scratch/conftest"
}

# fact KIND TEXT [FILES]
# What the doctor learns is lines of KIND|FILES|TEXT.  FILES are the names of the
# plugins that a fact is about, if it is not about the whole install.
#   load       where one of the packages' libraries comes from
#   install    TITLE RELEASE in FOLDER
#   modules    the plugins that load; FILES is their folder
#   start      PACKAGE FILE..., what to load in order to start it
#   stale      patterns for the plugins of other releases
#   note       something harmless
#   fault      something that makes a program fail
#   unchecked  why nothing can be said
fact ()
{
  printf '%s|%s|%s\n' "$1" "${3-}" "$2"
}
