# The package at hand, and how to tell its files.  docs/internals.md lists the
# variables of a description.

# ax_fn_describe PACKAGE
# Output: the description; ax_with, its option; ax_main, such as libucp
ax_fn_describe ()
{
  ax_runtime_variables='' ax_internal_headers='' ax_wrapper=''
  "ax_fn_describe_$1"
  ax_with=--with-$1
  ax_main=lib${ax_libraries%% *}
}

# ax_fn_has_header FOLDER
ax_fn_has_header ()
{
  ax_fn_exists "$1/$ax_header"
}

# ax_fn_find_library FOLDER [NAME]
# Succeed if FOLDER holds the library NAME, by default ax_main, in any state.
# Output: ax_library_file, the file that a link would take
ax_fn_find_library ()
{
  ax_package_stem=$1/${2:-$ax_main}
  ax_library_file=$ax_package_stem.so
  test -f "$ax_library_file" && return
  # Each pattern reads the whole folder, so let one settle the usual case.
  set -- "$ax_package_stem"[-.]*
  ax_fn_exists "$1" || return
  for ax_library_file in "$ax_package_stem.so" "$ax_package_stem"-*.so \
    "$ax_package_stem".so.* "$ax_package_stem"-*.so.* \
    "$ax_package_stem.dylib" "$ax_package_stem".*.dylib "$ax_package_stem.a"; do
    ax_fn_exists "$ax_library_file" && return
  done
  return 1
}

# ax_fn_find_shared_library FOLDER [NAME]
# The same, but an archive does not count.
ax_fn_find_shared_library ()
{
  ax_fn_find_library "$@" && test "${ax_library_file##*.}" != a
}

# ax_fn_find_copy FOLDERS
# Succeed if one of FOLDERS holds any of the package's libraries.  The remains
# of a copy do as much harm as a whole one.
# Output: ax_copy, the first that does; ax_library_file
ax_fn_find_copy ()
{
  for ax_copy in $1; do
    for ax_package_name in $ax_libraries; do
      ax_fn_find_library "$ax_copy" "lib$ax_package_name" && return
    done
  done
  return 1
}

# ax_fn_is_own_library FILE
# Succeed if the name of FILE is that of one of the package's own libraries.
ax_fn_is_own_library ()
{
  ax_package_base=${1##*/}
  ax_package_base=${ax_package_base#lib}
  ax_fn_has_word "$ax_libraries" "${ax_package_base%%[-.]*}"
}
