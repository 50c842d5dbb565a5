# repair --undo: print a script that puts back what earlier repairs replaced.
#
# A backup is .before-repair/DATE/FILE.  Since release 2, DATE/.mended lists the
# sums of the files that the repair left.

# undo
# Print the script that restores the backups of the tree.
undo ()
{
  undo_backups=$(cd "$tree" && printf '%s\n' .before-repair/[0-9]* | sort -r)
  if ! test -d "$tree/${undo_backups%%"$ax_newline"*}"; then
    complain "$tree has no backups in .before-repair"
    return 1
  fi
  print_script "Puts back the files that were repaired in $tree." '' "$(plan_undo)"
}

# plan_undo
# The backups go only if nothing can be lost with them.  Without the sums, a file
# may have been installed anew since, so its present state is kept too.
plan_undo ()
(
  cd "$tree" || exit
  # shellcheck disable=SC2086
  steps=$(find $undo_backups -type f ! -name .mended ! -path '*[!-+./0-9=@A-Z_a-z~]*' |
    sed 's|^[^/]*/[^/]*|.|' | sort -u | while read -r file; do plan_undo_file "$file"; done)
  printf '%s\ncommit\n' "$steps"
  if is_unmended "$steps"; then
    exit
  fi
  for backup in $undo_backups; do
    printf 'rm -rf %s\n' "$backup"
    test -f "$backup/.mended" || keep=yes
  done
  if test -n "${keep-}"; then
    # shellcheck disable=SC2016
    echo 'test -z "$backup" || mv "$backup" ".before-repair/undone-${backup##*/}"'
  else
    # shellcheck disable=SC2016
    echo 'test -z "$backup" || rm -rf "$backup"'
  fi
)

# plan_undo_file FILE
# Go back through the backups for as long as each is that of the state after it.
plan_undo_file ()
(
  original=
  if ! test -f "$1" || test -h "$1" || ! is_in_tree "$(ax_fn_print_physical "${1%/*}")"; then
    leave_unmended "$tree/${1#./} is gone, or has become a link"
    exit
  fi
  for backup in $undo_backups; do
    test -f "$backup/$1" || continue
    cmp -s "$backup/$1" "${original:-$1}" && continue
    if test -f "$backup/.mended" &&
       ! grep -q -x -F -e "$(print_sum "${original:-$1}") $1" "$backup/.mended"; then
      leave_unmended "$tree/${1#./} has changed since $backup was made"
      break
    elif is_whole "$backup/$1" "$1"; then
      original=$backup/$1
    else
      leave_unmended "$tree/$backup/${1#./} is cut short; copy that file anew"
    fi
  done
  test -z "$original" ||
    printf 'if edit %s %s; then\n  fill_from %s\nfi\n' "$1" "$(print_sum "$1")" "$original"
)

# is_whole BACKUP FILE
# Release 1.1 did not notice when a full disk cut a backup short.
is_whole ()
{
  if read_headers "$2"; then read_headers "$1"; else test -s "$1"; fi
}
