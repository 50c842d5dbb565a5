# Plan the .pc and .la files of the packages.  Those of other software stay as they
# are.

# plan_texts LIBDIR
plan_texts ()
(
  ax_fn_parent "$1"
  for file in "$1"/pkgconfig/ucx.pc "$1"/pkgconfig/ucx-*.pc "$1"/pkgconfig/pmix.pc \
    "$1"/pkgconfig/ompi.pc "$1"/pkgconfig/ompi-*.pc "$1"/pkgconfig/orte.pc \
    "$1"/pkgconfig/oshmem*.pc; do
    plan_text "$file" print_pc "$ax_parent"
  done
  for file in "$1"/lib*.la "$1"/*/*.la; do
    ! belongs "$file" || plan_text "$file" print_la "$1"
  done
)

# plan_text FILE PRINTER ARGUMENT
# PRINTER filters the text, and fails if nothing is wrong with it.
# shellcheck disable=SC2094 # PRINTER only reads the file.
plan_text ()
(
  if ! test -f "$1" || test -h "$1" || ! ax_fn_fits_flags "$1" ||
     ! is_in_tree "$(ax_fn_print_physical "${1%/*}")"; then
    exit 0
  elif test "$(wc -c <"$1")" -gt 65536; then
    leave_unmended "$1 is longer than 64 KiB"
  elif text=$(tr -d '\0' <"$1" | awk "$plain_lines_awk" | "$2" "$1" "$3"); then
    printf 'if edit %s %s; then\n  fill %s\nfi\n' ".${1#"$tree"}" "$(print_sum "$1")" \
      "$(quote "$text")"
  fi
)

# print_sum FILE
print_sum ()
{
  cksum <"$1" | tr ' ' -
}

# shellcheck disable=SC2016
plain_lines_awk='
  NR == 1 { sub(/^[^ -~]+/, "") }
  { text = text $0 "\n" }
  END { gsub(/\r\n?/, "\n", text); gsub(/\\\n/, "", text); printf "%s", text }'

# print_pc FILE PREFIX
# Move the prefix wherever it is spelt out, but not inside a longer name.  Without a
# run path, a program that is built with these flags would load the system's copy.
print_pc ()
{
  ! ax_fn_read_metadata "$1" prefix || ! test "$ax_metadata" -ef "$2" || return
  # In a split prefix the file is right about the library, and its prefix is another.
  ! ax_fn_read_metadata "$1" libdir || ! test "$ax_metadata" -ef "${1%/*/*}" || return
  awk -v new="$2" -v name="${1##*/}" "$pc_awk"
}

# shellcheck disable=SC2016
pc_awk='
  old == "" && sub(/^[ \t]*prefix[ \t]*=[ \t]*/, "") {
    sub(/[ \t\/]+$/, ""); old = $0; print "prefix=" new; next
  }
  old != "" {
    for (done = ""; (at = index($0, old)); $0 = rest) {
      done = done substr($0, 1, at - 1); rest = substr($0, at + length(old))
      done = done (done ~ /(^|[ \t=,:"]|-[ILR])$/ && rest ~ /^($|[\/ \t,:"])/ ? new : old)
    }
    $0 = done $0
  }
  name ~ /^(ucx|pmix)[.]pc$/ && /^Libs[ \t]*:/ && !/-rpath/ {
    sub(/:/, ": -Wl,-rpath,${libdir}")
  }
  { print }
  END { exit old == "" }'

# print_la FILE LIBDIR
# Only a word that names a file or a folder can change.  Libtool fails on a .la file
# that is gone, and a shared library has no need of it.
print_la ()
(
  text=$(cat)
  old=$(printf '%s\n' "$text" | sed -n "s/^[ 	]*dependency_libs[ 	]*=[ 	]*'\(.*\)'.*/\1/p")
  new='' changed=no
  if ! ax_fn_read_metadata "$1" libdir || ! test "$ax_metadata" -ef "${1%/*}"; then
    changed=yes
  fi
  set -f
  for word in $old; do
    set +f
    kept=$(print_la_word "$word" "${1%/*} $2")
    test "$kept" = "$word" || changed=yes
    new=$new${kept:+ $kept}
  done
  printf '%s\n' "$text" | libs=$new libdir=${1%/*} awk "$la_awk"
  test "$changed" = yes
)

# print_la_word WORD NEAR-FOLDERS
print_la_word ()
{
  case $1 in
    /*.la)
      if find_in_tree "${1%/*}" && test -f "$tree_place/${1##*/}"; then
        test "${1%/*}" -ef "$tree_place" || set -- "$tree_place/${1##*/}"
      elif ax_fn_find_holder "${1##*/}" "$2"; then
        set -- "$ax_holder/${1##*/}"
      fi
      test -f "$1" || return 0 ;;
    -[LR]/*)
      if find_in_tree "${1#-?}" && ! test "${1#-?}" -ef "$tree_place"; then
        set -- "${1%%/*}$tree_place"
      fi ;;
  esac
  printf '%s\n' "$1"
}

# shellcheck disable=SC2016
la_awk='
  /^[ \t]*dependency_libs[ \t]*=[ \t]*\047/ { $0 = "dependency_libs=\047" ENVIRON["libs"] "\047" }
  /^[ \t]*libdir[ \t]*=/ { $0 = "libdir=\047" ENVIRON["libdir"] "\047" }
  { print }'
