# Plan the run path of one file of the tree.

# plan_run_path FILE
# Ask the loader what FILE gets, and find a run path that gives it the tree's own
# libraries and all else that it had.  Folders in the tree become relative, so that
# it can be moved again.
# Input: the headers of FILE
# Output: path_new, empty if there is nothing to change; path_tag, the option for
#   patchelf; path_in_tree, the files in the tree that FILE needs; path_uses_us,
#   which is yes if a library of the packages is among them
plan_run_path ()
{
  path_file=$1 path_wanted='' path_added='' path_in_tree='' path_uses_us=no
  path_new='' path_tag=--force-rpath path_problems=''
  path_moved='' path_kept=''
  ax_fn_each_piece : "$header_run_path" sort_entry
  ax_fn_each_traced "$(ax_fn_ask_loader "$system_loader" "$1" '' '')" plan_dependency
  # A sound file keeps its kind of tag, and so its answer to LD_LIBRARY_PATH.
  test -n "$path_added" || test "$header_tag" = RPATH || path_tag=
  path_folders=
  # shellcheck disable=SC2086
  ax_fn_add path_folders $path_added $path_moved
  ax_fn_folders_of "$path_wanted"
  ax_fn_find_front "$ax_folders_of" "$path_folders" "$path_wanted"
  path_folders="$ax_front $path_folders"
  ax_fn_each_piece : "$header_run_path" keep_entry
  spell_run_path
  test -n "$path_added" || has_entry_to_change || path_new=
}

# sort_entry ENTRY
# Output: path_moved, the places in the tree that the old run path stands for
sort_entry ()
{
  expand_entry "$1"
  if find_in_tree "$path_entry" && ! ax_fn_is_stub "$tree_place/"; then
    ax_fn_add path_moved "$tree_place"
  fi
}

# expand_entry ENTRY
# Output: path_entry, with $ORIGIN replaced
# shellcheck disable=SC2016
expand_entry ()
{
  case $1 in
    '$ORIGIN'*) path_entry=${path_file%/*}${1#'$ORIGIN'} ;;
    '${ORIGIN}'*) path_entry=${path_file%/*}${1#'${ORIGIN}'} ;;
    *) path_entry=$1 ;;
  esac
}

# keep_entry ENTRY
# An old entry stays, even if it is absent: a driver's folder may exist on the
# compute nodes only.  One that the tree replaces stays if it supplies something.
# Output: path_kept, with colons
keep_entry ()
{
  expand_entry "$1"
  ! ax_fn_is_stub "$path_entry/" || return 0
  if test -d "$path_entry" && is_in_tree "$(ax_fn_print_physical "$path_entry")"; then
    return 0
  fi
  ax_fn_folders_of "$path_wanted"
  if ax_fn_is_among "$path_entry" "$ax_folders_of" || ! find_in_tree "$path_entry"; then
    path_kept=$path_kept:$1
  fi
}

# has_entry_to_change
# Succeed if the old run path has a folder of stubs, or an absolute name of a place
# in the tree.
has_entry_to_change ()
(
  ax_fn_split_path "$header_run_path"
  for folder in $ax_split_path; do
    ax_fn_is_stub "$folder/" && exit
    find_in_tree "$folder" && ! contains "$path_kept:" ":$folder:" && exit
  done
  exit 1
)

# plan_dependency
# Input: a line of the trace
# Output: path_wanted, the files that it is to load; path_added, the folders of
#   those that it does not load now; path_problems
plan_dependency ()
{
  case $ax_line_kind:$ax_line_needer in
    load:"$path_file" | missing:"$path_file") ;;
    *) return 0 ;;
  esac
  ! ax_fn_is_libc "$ax_line_name" || return 0
  path_now=$ax_line_file
  test -z "$path_now" || ! ax_fn_is_stub "$path_now" || path_now=
  if find_better_folder; then
    test "$path_folder" -ef "${path_now%/*}" || ax_fn_add path_added "$path_folder"
    path_now=$path_folder/$ax_line_name
  elif test -z "$path_now" || is_sibling; then
    path_problems="$path_problems $ax_line_name"
  fi
  test -n "$path_now" || return 0
  path_wanted="$path_wanted $path_now"
  path_real=$(readlink -f "$path_now")
  if is_in_tree "$path_real"; then
    ax_fn_add path_in_tree "$path_real"
    ! is_package_name "$path_real" || path_uses_us=yes
  fi
}

# is_sibling
# Succeed if this line's library is of the same package as the file that needs it.
is_sibling ()
{
  case ${path_file##*/}:$ax_line_name in
    libuc[mpst][-._]*:libuc[mpst][-.]*) return 0 ;;
    *) return 1 ;;
  esac
}

# find_better_folder
# Succeed if this line's library is to come from a certain folder.  The tree's own
# copy wins where the old run path meant it, and where it lies beside the file.  Only
# a missing one, or one of the packages', is looked for any further.
# Output: path_folder
find_better_folder ()
{
  path_places="$path_moved ${path_file%/*}"
  ! is_plugin "$path_file" || path_places="$path_places ${path_file%/*/*}"
  if test -n "$path_now" && ! is_package_name "$path_now"; then
    ! is_in_tree "$(readlink -f "$path_now")" || path_places=${path_now%/*}
    # A folder that the run path names on purpose stays.
    test "$ax_line_why" = 'the system' || find_in_tree "${path_now%/*}" || return
  elif ! is_sibling; then
    path_places="$path_places ${path_file%/*/*}/lib64 ${path_file%/*/*}/lib $tree_folders"
  fi
  if test -z "$path_now"; then
    ax_fn_split_path "$LIBRARY_PATH:$LD_LIBRARY_PATH"
    is_sibling || path_places="$path_places $ax_split_path"
  fi
  for path_folder in $path_places; do
    test -f "$path_folder/$ax_line_name" || continue
    ax_fn_is_stub "$path_folder/$ax_line_name" && continue
    (read_headers "$path_folder/$ax_line_name") || continue
    path_folder=$(ax_fn_print_physical "$path_folder")
    is_in_tree "$path_folder" && return
    ax_fn_find_public "$path_folder" || return 0
  done
  return 1
}

# spell_run_path
# Input: path_folders, path_kept
# Output: path_new
spell_run_path ()
{
  path_words=
  for path_folder in $path_folders; do
    path_folder=$(ax_fn_print_physical "$path_folder")
    if is_in_tree "$path_folder"; then
      path_up='' path_base=${path_file%/*}
      until test "$path_folder" = "$path_base" ||
            test "${path_folder#"$path_base"/}" != "$path_folder"; do
        path_up=$path_up/.. path_base=${path_base%/*}
      done
      path_folder=\$ORIGIN$path_up${path_folder#"$path_base"}
    fi
    ax_fn_add path_words "$path_folder"
  done
  # shellcheck disable=SC2086
  ax_fn_join : $path_words
  path_new=$ax_joined$path_kept
  path_new=${path_new#:}
  test -n "$path_new" || test -z "$header_run_path" || path_new=\$ORIGIN
  test "$path_new" != "$header_run_path" || path_new=
}
