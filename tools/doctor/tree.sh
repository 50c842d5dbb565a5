# The tree that is to be repaired: its installs, and the files that belong to them.

# open_tree FOLDER
# Output: tree, its physical name; tree_name, the name that was given, which may be
#   that of a shorter link
open_tree ()
{
  test -d "$1" || usage_error "there is no folder $1"
  ax_fn_tidy "$1"
  tree_name=$ax_tidy tree=$(ax_fn_print_physical "$ax_tidy")
  ax_fn_fits_flags "$tree$tree_name" ||
    usage_error "a run path cannot carry the name $tree; rename the folder"
  case $tree/ in
    // | /usr/ | /usr/local/ | /usr/local/lib*/ | /usr/lib*/* | /usr/*bin/* | \
    /usr/share/* | /usr/include/* | /lib*/* | /bin/* | /sbin/*)
      usage_error "$tree is the system's; mend it with the package manager" ;;
  esac
}

# leave_unmended TEXT, remark TEXT
# Both become a comment in the script, and a message.
leave_unmended ()
{
  printf '# Not mended: %s\n' "$1" | tr '\001-\011\013-\037' '?'
}

remark ()
{
  printf '# Note: %s\n' "$1" | tr '\001-\011\013-\037' '?'
}

# survey_tree
# find follows no link, so nothing here lies outside the tree.
# Output: tree_files, its programs and libraries; tree_libdirs, those of its
#   installs, the shallowest first; tree_folders, all that hold a library;
#   tree_moves, a list of OLD-PREFIX,PRESENT-PREFIX
survey_tree ()
{
  tree_files=$(find "$tree" -name .before-repair -prune -o -type f ! -name '*.new' \
    \( -name '*.so' -o -name '*.so.*' -o -path '*bin/*' \) \
    ! -path '*[!-+./0-9=@A-Z_a-z~]*' -print | sort)
  tree_folders=$(print_folders '[.]so')
  tree_libdirs=$(print_folders '/lib(ucp|pmix|open-pal)[-.][^/]*$' | grep -v /glibc-hwcaps/)
  tree_moves=
  for tree_libdir in $tree_libdirs; do
    ax_fn_parent "$tree_libdir"
    for tree_old in $(print_old_prefixes "$tree_libdir"); do
      test "$tree_old" -ef "$ax_parent" || add_move "$tree_old" "$ax_parent"
    done
  done
}

# print_folders REGEX
# Print the folders of the tree_files that match, the shallowest first.
print_folders ()
{
  printf '%s\n' "$tree_files" | grep -E -e "$1" | sed 's|/[^/]*$||' |
    awk -F / '!seen[$0]++ { print NF, $0 }' | sort -s -n | cut -d ' ' -f 2
}

# print_old_prefixes LIBDIR
# Print where the installs in LIBDIR say that they lie.
print_old_prefixes ()
(
  for name in ucx pmix ompi; do
    ! ax_fn_read_metadata "$1/pkgconfig/$name.pc" prefix || printf '%s\n' "$ax_metadata"
  done
  for name in libpmix libopen-pal; do
    ! find_runtime_library "$1" $name || ax_fn_print_built_prefix "$runtime_library"
  done | sed 's|^//*|/|'
)

# add_move OLD NEW
# Where both names end alike, the folders above were copied too, as in HPC-X.
add_move ()
{
  ax_fn_fits_flags "$1" || return 0
  ax_fn_add tree_moves "$1,$2"
  if test "${1##*/}" = "${2##*/}" && test -n "${1%/*}" && is_in_tree "${2%/*}"; then
    add_move "${1%/*}" "${2%/*}"
  fi
}

# is_in_tree PATH
is_in_tree ()
{
  test "$1" = "$tree" || test "${1#"$tree"/}" != "$1"
}

# find_in_tree FOLDER
# Succeed if FOLDER is in the tree, or was copied to a place in it.
# Output: tree_place
find_in_tree ()
{
  tree_place=$(ax_fn_print_physical "$1")
  is_in_tree "$tree_place" && return
  for tree_move in $tree_moves; do
    tree_place=${tree_move#*,}${1#"${tree_move%,*}"}
    case $1/ in
      "${tree_move%,*}"/*) test -d "$tree_place" && is_in_tree "$tree_place" && return ;;
    esac
  done
  return 1
}

# is_package_name NAME
# Succeed for a library of UCX, PMIx, PRRTE or Open MPI.
is_package_name ()
{
  case ${1##*/} in
    libuc[mpstx][-._]* | libpmix[-.]* | libmca_common_* | libprrte.* | \
    libopen-pal[-.]* | libopen-rte[-.]* | liboshmem[-.]* | libompi*) return 0 ;;
    libmpi.* | libmpi_*) find_runtime_library "${1%/*}" libopen-pal ;;
    *) return 1 ;;
  esac
}

# is_plugin FILE
is_plugin ()
{
  case $1 in
    */ucx/libuc*.* | */pmix/*mca_*.* | */openmpi/*.* | */prte/*mca_*.*) ;;
    *) return 1 ;;
  esac
  ax_fn_is_among "${1%/*/*}" "$tree_libdirs"
}

# belongs FILE
# Other software may share the prefix.
belongs ()
{
  is_plugin "$1" && return
  is_package_name "$1" && ! ax_fn_is_stub "$1"
}
