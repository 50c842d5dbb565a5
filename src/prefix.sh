# The prefix that is compiled into a library.  PMIx, PRRTE and Open MPI keep theirs
# in one kind of table, with entries such as ${exec_prefix}/lib.

# ax_fn_print_paths LIBRARY
# Print the strings in LIBRARY that are absolute names.
ax_fn_print_paths ()
{
  ax_fn_print_strings "$1" '^[^/]{0,3}/[^ %*?]+$' | sed 's|^[^/]*||'
}

# ax_fn_is_relocated LIBRARY LIBDIR
# Succeed if LIBRARY has paths in it, and none is the prefix above LIBDIR.
ax_fn_is_relocated ()
{
  ax_prefix_paths=$(ax_fn_print_paths "$1")
  ax_fn_parent "$2"
  test -n "$ax_prefix_paths" && ! ax_fn_is_among "$ax_parent" "$ax_prefix_paths"
}

# ax_fn_print_built_prefix LIBRARY
# Print the prefix that LIBRARY was built for, if it has such a table.  That is the
# first absolute name after an entry, or else the last one before.
ax_fn_print_built_prefix ()
{
  ax_fn_print_strings "$1" '^(/[^ %:]+|[$][{][a-z_]+[}].*)$' | awk '
    /^[$]/ { in_table = 1; next }
    !in_table { before = $0; next }
    !/^\/(tmp|proc|dev|etc|var)(\/|$)/ || /^\/tmp\/./ { after = $0; exit }
    END { if (in_table) print (after == "" ? before : after) }'
}

# ax_fn_find_room OLD-PREFIX NEW-PREFIX
# The linker may let a short string share its end with another, such as "pmix" or
# the version.  So a short prefix must keep its last part, or leave it standing.
# Output: ax_room, how long a name may be that is written over OLD-PREFIX
ax_fn_find_room ()
{
  ax_room=${#1} ax_prefix_tail=${1##*/}
  if test "$ax_room" -lt 32 && test "$ax_prefix_tail" != "${2##*/}"; then
    ax_room=$((ax_room - ${#ax_prefix_tail} - 1))
  fi
}

# ax_fn_has_absolute_libdir LIBRARY
# Succeed if the table's libdir does not follow its prefix.
ax_fn_has_absolute_libdir ()
{
  ax_fn_has_string "$1" '[$][{]libdir[}]/[a-z0-9]+' &&
    ! ax_fn_has_string "$1" '[$][{](exec_)?prefix[}]/lib(64|/[-_0-9a-z]*)?'
}

# ax_fn_has_plugins FOLDER [FRAMEWORK_]
ax_fn_has_plugins ()
{
  test -n "$1" || return
  set -- "$1"/*mca_"${2-}"*.so
  test -e "$1"
}

# ax_fn_find_plugin_folder LIBRARY NAME
# Find the plugins that LIBRARY takes by itself, in a folder NAME under one of its
# paths.  Debian adds a number to that name.
# Output: ax_plugin_folder, empty if there is none on this machine
ax_fn_find_plugin_folder ()
{
  for ax_prefix_path in $(ax_fn_print_built_prefix "$1") $(ax_fn_print_paths "$1"); do
    for ax_plugin_folder in "$ax_prefix_path/lib/$2" "$ax_prefix_path/lib64/$2" \
      "$ax_prefix_path/$2" "$ax_prefix_path/$2"[0-9]; do
      ax_fn_has_plugins "$ax_plugin_folder" && return
    done
  done
  ax_plugin_folder=
}
