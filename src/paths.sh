# Names of files and folders.

# ax_fn_is_among FILE LIST
# Succeed if LIST has FILE under any name.
# Output: ax_among, the name in LIST
ax_fn_is_among ()
{
  for ax_among in $2; do
    test "$1" -ef "$ax_among" && return
  done
  return 1
}

# ax_fn_find_namesake FILE LIST
# Succeed if LIST has a file of that name, in any folder.
# Output: ax_namesake, the first such
ax_fn_find_namesake ()
{
  for ax_namesake in $2; do
    test "${ax_namesake##*/}" = "${1##*/}" && return
  done
  return 1
}

# ax_fn_exists FILE
# Succeed also for a dangling link, which deserves an explanation.
ax_fn_exists ()
{
  test -e "$1" || test -h "$1"
}

# ax_fn_is_readable FILE
ax_fn_is_readable ()
{
  test -f "$1" && test -r "$1"
}

# ax_fn_fits_flags PATH
# Succeed if PATH can stand in a list, in a -Wl, word and in a run path.
ax_fn_fits_flags ()
{
  case $1 in
    *[\ ,:]*) return 1 ;;
  esac
  ax_fn_is_inert "$1"
}

# ax_fn_tidy PATH
# Make PATH absolute and plain.  Links stay where possible, because a site may
# want its run paths to go through them.
# Output: ax_tidy
ax_fn_tidy ()
{
  case $1 in
    \~ | \~/*) ax_tidy=$HOME${1#?} ;;
    /*) ax_tidy=$1 ;;
    *) ax_tidy=$PWD/$1 ;;
  esac
  case $ax_tidy in
    *[!/]*) ax_tidy=${ax_tidy%"${ax_tidy##*[!/]}"} ;;
  esac
  case $ax_tidy/ in
    */./* | */../* | *//*) ax_tidy=$(ax_fn_print_physical "$ax_tidy") ;;
  esac
}

# ax_fn_print_physical FOLDER
# Print FOLDER without links, or as it is if it does not exist.
ax_fn_print_physical ()
(
  if cd -P "$1" 2>/dev/null; then pwd; else printf '%s\n' "$1"; fi
)

# ax_fn_print_target LINK
# Print where LINK points, as seen from the present folder.
ax_fn_print_target ()
{
  ax_paths_target=$(readlink "$1")
  case $ax_paths_target in
    /*) printf '%s\n' "$ax_paths_target" ;;
    *) printf '%s\n' "${1%/*}/$ax_paths_target" ;;
  esac
}

# ax_fn_print_real_folder FILE
# Print the folder in which FILE lies once all links are followed.
ax_fn_print_real_folder ()
(
  file=$1
  while test -h "$file" && test -e "$file"; do
    file=$(ax_fn_print_target "$file")
  done
  ax_fn_print_physical "${file%/*}"
)

# ax_fn_parent FOLDER
# Output: ax_parent, the prefix above a header or library FOLDER
ax_fn_parent ()
{
  ax_parent=${1%/*}
  case ${ax_parent##*/}/${1##*/} in
    include/* | lib/*-linux-*) ax_parent=${ax_parent%/*} ;;
  esac
  : "${ax_parent:=/}"
}

# ax_fn_split_path PATH
# Output: ax_split_path, the list of those entries of a search PATH that are
#   absolute and fit for flags
ax_fn_split_path ()
{
  ax_split_path=
  ax_fn_each_piece : "$1" ax_fn_keep_entry
}

# ax_fn_keep_entry ENTRY
ax_fn_keep_entry ()
{
  if test "${1#/}" != "$1" && ax_fn_fits_flags "$1"; then
    ax_split_path="$ax_split_path $1"
  fi
}

# ax_fn_folders_of FILES
# Output: ax_folders_of, the list of their folders
ax_fn_folders_of ()
{
  ax_folders_of=
  for ax_paths_file in $1; do
    ax_fn_add ax_folders_of "${ax_paths_file%/*}"
  done
}

# ax_fn_find_holder NAME FOLDERS
# Succeed if one of FOLDERS holds NAME.
# Output: ax_holder, the first that does
ax_fn_find_holder ()
{
  for ax_holder in $2; do
    test -e "$ax_holder/$1" && return
  done
  return 1
}

# ax_fn_find_public FOLDER...
# Succeed if anybody can write to a FOLDER.
# Output: ax_public, the first such
ax_fn_find_public ()
{
  { ax_public=$(find -H "$@" -prune -perm -002); } 2>/dev/null
  ax_public=${ax_public%%"$ax_newline"*}
  test -n "$ax_public"
}

# ax_fn_find_closed PATH
# Succeed if PATH, or a folder on the way to it, cannot be entered.  Links may go in
# a circle.
# Output: ax_closed, that folder
ax_fn_find_closed ()
{
  ax_closed=$1 ax_paths_links=0
  while test "${ax_closed%/*}" != "$ax_closed" && ! test -e "$ax_closed"; do
    if test -h "$ax_closed" && test "$ax_paths_links" -lt 8; then
      ax_closed=$(ax_fn_print_target "$ax_closed")
      ax_paths_links=$((ax_paths_links + 1))
    else
      ax_closed=${ax_closed%/*}
    fi
  done
  test -d "$ax_closed" && ! test -x "$ax_closed"
}
