# Which file does a search of some folders find, and in which order would it find
# the right one?  This serves -I, -L and run paths alike.

# ax_fn_find_shadow FOLDERS FILES
# Succeed if a search of FOLDERS would find another file in place of one of FILES.
# Output: ax_shadow, that other file
ax_fn_find_shadow ()
{
  for ax_order_file in $2; do
    ax_fn_find_holder "${ax_order_file##*/}" "$1" || continue
    ax_shadow=$ax_holder/${ax_order_file##*/}
    test "$ax_shadow" -ef "$ax_order_file" || return 0
  done
  return 1
}

# ax_fn_find_front OTHER-FOLDERS OWN-FOLDERS FILES
# Find what must stand before OWN-FOLDERS so that they shadow none of FILES.  Each
# round takes a folder that has some of the files, and shadows none that are still
# to be found.  Fail if no order will do.
# Output: ax_front, empty after a failure; ax_ordered, that and the rest of OWN-FOLDERS
# shellcheck disable=SC2086
ax_fn_find_front ()
{
  ax_front='' ax_ordered=$2 ax_order_wanted=$3
  while ax_fn_find_shadow "$ax_front $2" "$3"; do
    for ax_order_folder in $1 $2; do
      if ! ax_fn_find_shadow "$ax_order_folder" "$ax_order_wanted" &&
         ax_fn_drop_found "$ax_order_folder"; then
        ax_fn_add ax_front "$ax_order_folder"
        continue 2
      fi
    done
    ax_front=
    return 1
  done
  ax_ordered=$ax_front
  ax_fn_add ax_ordered $2
}

# ax_fn_drop_found FOLDER
# Take the files that FOLDER has out of ax_order_wanted.  Fail if it has none.
ax_fn_drop_found ()
{
  ax_order_rest='' ax_order_found=no
  for ax_order_file in $ax_order_wanted; do
    if test -e "$1/${ax_order_file##*/}"; then
      ax_order_found=yes
    else
      ax_order_rest="$ax_order_rest $ax_order_file"
    fi
  done
  ax_order_wanted=$ax_order_rest
  test "$ax_order_found" = yes
}
