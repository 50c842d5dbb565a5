# The plugins that UCX, PMIx and Open MPI would open in this environment.

# is_own_symbol NAME
is_own_symbol ()
{
  case $1 in
    uc[mpst]_* | pmix_* | PMIx_*) return 0 ;;
    *) return 1 ;;
  esac
}

# start_plugins
# Output: plugin_files, the list that the next functions add to
start_plugins ()
{
  plugin_files='' plugin_names='' plugin_elsewhere=''
}

# add_plugins FOLDER
# Of two plugins with one name the first counts, and of one's links the shortest.
# Only a program with OpenSHMEM opens the components of that.
add_plugins ()
{
  for plugin_file in "$1"/libuc[mpst]_*.so* "$1"/*mca_*.so; do
    plugin_name=${plugin_file##*/}
    plugin_name=${plugin_name%%.so*}
    case $plugin_name:$process_shmem in
      mca_atomic_*:no | mca_memheap_*:no | mca_scoll_*:no | mca_spml_*:no | mca_sshmem_*:no)
        continue ;;
    esac
    test -e "$plugin_file" || continue
    test "${plugin_file%.new}" = "$plugin_file" || continue
    case "$plugin_names " in
      *" $plugin_name "*) continue ;;
    esac
    if ax_fn_fits_flags "$plugin_file"; then
      plugin_names="$plugin_names $plugin_name"
      plugin_files="$plugin_files $plugin_file"
    else
      fact note "not audited, for its odd name: $(printf %s "$plugin_file" |
        tr -c '[:print:]' '?')"
    fi
  done
}

# add_ucx_modules LIBUCS RELEASE
# UCX looks beside libucs, and then in UCX_MODULE_DIR or where it was built for.
add_ucx_modules ()
{
  if ax_fn_satisfies "${2:-0}" 1.22; then
    ax_fn_each_piece : "$UCX_PLUGIN_PATH" add_plugins
  fi
  plugin_home=$(ax_fn_print_real_folder "$1")
  plugin_home=${plugin_home%/glibc-hwcaps/*}/ucx
  add_plugins "$plugin_home"
  plugin_own=$plugin_names
  plugin_original=$(ax_fn_print_strings "$1" '/lib[^/]*(/[^/]*-linux-[^/]*)?/ucx$' |
    sed -n '1s|^[^/]*||p')
  plugin_elsewhere=${UCX_MODULE_DIR:-${plugin_original:-/nonexistent}}
  add_plugins "$plugin_elsewhere"
  ! test "$plugin_elsewhere" -ef "$plugin_home" || plugin_elsewhere=
  if test -z "$UCX_MODULE_DIR" && test "$plugin_names" != "$plugin_own"; then
    # shellcheck disable=SC2086
    fact note "would take from its original folder $plugin_original:\
$(printf ' %s.so.0' ${plugin_names#"$plugin_own"}); set UCX_MODULE_DIR=$plugin_home"
  fi
}

# add_pmix_plugins LIBPMIX RELEASE
add_pmix_plugins ()
{
  ax_fn_describe pmix
  plugin_libdir=$(ax_fn_print_real_folder "$1")
  ax_fn_pmix_open "$1" "$plugin_libdir" "${2:-0}"
  if ax_fn_pmix_find_setting; then
    plugin_home=$ax_pmix_folder plugin_why="follows $ax_pmix_setting"
  else
    ax_fn_find_plugin_folder "$1" pmix
    plugin_home=$ax_plugin_folder plugin_why='was built for another prefix'
    ax_fn_is_relocated "$1" "$plugin_libdir" || plugin_home=${plugin_home:-$ax_pmix_plugins}
  fi
  if ax_fn_pmix_find_fault "$plugin_home"; then
    fact fault "the PMIx in $plugin_libdir $plugin_why, and $ax_pmix_fault; set\
 $ax_pmix_cure, or set none of its variables and run ucx-pmix-doctor repair\
 $ax_pmix_prefix | sh"
  elif test -n "$plugin_home"; then
    add_plugins "$plugin_home"
  fi
}

# add_mpi_components LIBOPEN-PAL
# Open MPI 4 may have a PMIx inside a component, with plugins of its own.
add_mpi_components ()
{
  plugin_libdir=$(ax_fn_print_real_folder "$1")
  plugin_home=${OMPI_MCA_mca_base_component_path%%:*}
  : "${plugin_home:=${OPAL_PKGLIBDIR:-${OPAL_LIBDIR:+$OPAL_LIBDIR/openmpi}}}"
  if test -z "$plugin_home" && test -n "$OPAL_PREFIX" &&
     ! ax_fn_has_absolute_libdir "$1"; then
    plugin_home=$OPAL_PREFIX/${plugin_libdir##*/}/openmpi
  elif test -z "$plugin_home"; then
    ax_fn_find_plugin_folder "$1" openmpi
    plugin_home=$ax_plugin_folder
  fi
  if ax_fn_has_plugins "$plugin_home"; then
    add_plugins "$plugin_home"
    ! ax_fn_has_plugins "$plugin_home" pmix_pmix || add_plugins "${plugin_home%/*}/pmix"
  elif ax_fn_has_plugins "$plugin_libdir/openmpi" pml_; then
    fact fault "the Open MPI in $plugin_libdir would not find its components; set\
 OPAL_PREFIX=${plugin_libdir%/*}, or run ucx-pmix-doctor repair ${plugin_libdir%/*} | sh"
  fi
}
