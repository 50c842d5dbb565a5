# Plan to write the present prefix over the one that is compiled into PMIx and Open
# MPI, where they look for their plugins and help texts.  Slashes in front pad it to
# the old length, so nothing else in the file moves.

# find_relocations
# Say where that cannot be done.
# Output: relocations, a list of OLD-PREFIX,NEW-NAME,PRESENT-PREFIX
find_relocations ()
{
  relocations=
  for relocate_libdir in $tree_libdirs; do
    for relocate_name in libpmix libopen-pal; do
      find_runtime_library "$relocate_libdir" $relocate_name || continue
      relocate_old=$(ax_fn_print_built_prefix "$runtime_library")
      ax_fn_parent "$relocate_libdir"
      test -n "$relocate_old" || continue
      test "$relocate_old" -ef "$ax_parent" && continue
      relocate_new=$ax_parent
      if is_in_tree "$ax_parent" && test "${#tree_name}" -lt "${#tree}"; then
        relocate_new=$tree_name${ax_parent#"$tree"}
      fi
      if can_relocate "$relocate_old" "$relocate_new"; then
        ax_fn_add relocations "$relocate_old,$relocate_new,$ax_parent"
      elif test "$relocate_name" = libpmix; then
        explain_long_pmix "$runtime_library" "$relocate_libdir"
      else
        explain_long leave_unmended 'Open MPI' "OPAL_PREFIX=$relocate_new"
      fi
    done
  done
}

# can_relocate OLD NEW
# Output: ax_room
can_relocate ()
{
  ax_fn_find_room "$1" "$2"
  ax_fn_fits_flags "$1" && test "${#2}" -le "$ax_room"
}

# explain_long_pmix LIBRARY LIBDIR
explain_long_pmix ()
(
  ax_fn_describe pmix
  release=$(ax_fn_print_release "$1" "$ax_banner")
  ax_fn_pmix_open "$1" "$2" "${release:-0}"
  ax_fn_find_plugin_folder "$1" pmix
  tell=remark
  if ax_fn_pmix_find_fault "$ax_plugin_folder"; then tell=leave_unmended; fi
  explain_long "$tell" PMIx "$ax_pmix_cure"
)

# explain_long leave_unmended|remark TITLE ASSIGNMENT
explain_long ()
{
  "$1" "the $2 in $relocate_libdir looks for its plugins and help texts under\
 $relocate_old, and $relocate_new is too long to replace that. Repair it under a name\
 of at most $ax_room characters, which may be a link, or set $3 at run time"
}

# print_relocation FILE
# Print a step for each constant in FILE that starts with an old prefix.  The run
# path is not one of them.
# Input: the headers of FILE
print_relocation ()
(
  for relocation in $relocations; do
    old=${relocation%%,*} new=${relocation#*,}
    new=${new%,*}
    test "${1#"${relocation##*,}"/}" != "$1" || continue
    can_relocate "$old" "$new"
    # With dots for the signs that have a meaning in a pattern.
    tr '\n\0' '\001\n' <"$1" | grep -a -b -o -E "$(printf %s "$old" | tr '+^' ..)(/|\$)" |
      while IFS=: read -r offset found; do
        test "$offset" -lt "$header_names_start" || test "$offset" -ge "$header_names_end" ||
          continue
        if test "$found" = "$old" && test "$ax_room" -lt "${#old}"; then
          printf '  overwrite %s %s end\n' "$offset" "$new"
        elif test "${found%/}" = "$old"; then
          printf '  overwrite %s %s\n' "$offset" "$(printf "%${#old}s" "$new" | tr ' ' /)"
        fi
      done
  done
)
