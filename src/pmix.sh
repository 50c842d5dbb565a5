# The description of PMIx.

# ax_fn_describe_pmix
# Output: the variables that docs/internals.md lists under "A third package"
ax_fn_describe_pmix ()
{
  ax_title=PMIx ax_variable=PMIX
  ax_libraries=pmix ax_symbol=PMIx_Get_version
  ax_header=pmix.h ax_own_headers='pmix*.h'
  ax_internal_headers=pmix/src ax_wrapper=pmixcc
  # PMIX_NUMERIC_VERSION is stale in several releases.
  ax_version_header=pmix_version.h
  ax_version_macros='PMIX_VERSION_MAJOR PMIX_VERSION_MINOR PMIX_VERSION_RELEASE'
  ax_banner='OpenPMIx ' ax_when_uprooted=ax_fn_pmix_check_plugins
  ax_runtime_variables='PMIX_PREFIX PMIX_INSTALL_PREFIX PMIX_EXEC_PREFIX
    PMIX_DESTDIR PMIX_LIBDIR PMIX_PKGLIBDIR PMIX_MCA_mca_base_component_path'
  ax_module_variables='EBROOTPMIX PMIX_ROOT PMIX_HOME PMIX_DIR'
  ax_usual_places='/opt/pmix /opt/hpcx /usr/local/pmix'
  # In HPC-X, ompi is a link to the Open MPI that the site has chosen.
  ax_nests='lib/*-linux-*/pmix2 lib/*-linux-*/pmix ompi ompi5' ax_flavours=
  ax_providers='evthread_use:event_pthreads event_:event_core hwloc_:hwloc
    udev_:udev xml:xml2 pci_:pciaccess munge_:munge deflate:z openpty:util'
}

# ax_fn_pmix_server
# The option "server": the host starts processes, as Slurm does.
ax_fn_pmix_server ()
{
  ax_fn_probe_also pmix_server.h PMIx_server_init
  ax_fn_check_readable "$ax_incdir/pmix_server.h"
}

# ax_fn_pmix_check_plugins
# A copied libpmix looks for its plugins and help texts where it was built for.
# No flag can change that.  Refuse it unless it starts as it is, or with the
# variables that are set now.
# Input: ax_real_library, ax_real_libdir
ax_fn_pmix_check_plugins ()
{
  ax_fn_pmix_open "$ax_real_library" "$ax_real_libdir" "$ax_version"
  if ax_fn_pmix_find_setting && test "$ax_pmix_folder" -ef "$ax_pmix_plugins"; then
    ax_fn_need_at_run_time "$ax_pmix_setting"
    return
  fi
  ax_fn_find_plugin_folder "$ax_real_library" pmix
  ax_fn_watch "$ax_plugin_folder ${ax_plugin_folder%/*}"
  if test -z "$ax_plugin_folder" && ax_fn_pmix_has_lost_plugins; then
    ax_fn_refuse "it was copied without $ax_pmix_plugins, and needs the plugins there to\
 start" "$ax_reinstall"
  elif ! ax_fn_pmix_find_fault "$ax_plugin_folder"; then
    ax_fn_note "it was built for another prefix, where it looks for its plugins\
 and help texts; set $ax_pmix_cure at run time"
  elif test "$ax_trust" = pinned; then
    # A recheck runs without the environment in which it was accepted.
    ax_fn_need_at_run_time "$ax_pmix_cure"
  else
    ax_fn_pmix_refuse_copy
  fi
}

# ax_fn_pmix_open LIBRARY LIBDIR VERSION
# Make this the build that the functions below speak of.
# Output: ax_pmix_library, ax_pmix_version; ax_pmix_prefix and ax_pmix_plugins, its
#   present folders; ax_pmix_cure, the assignment that leads it to those plugins
ax_fn_pmix_open ()
{
  ax_fn_parent "$2"
  ax_pmix_library=$1 ax_pmix_version=$3 ax_pmix_prefix=$ax_parent ax_pmix_plugins=$2/pmix
  # Each release reads one name for its prefix.  That moves the plugins only in a
  # build whose libdir was given as relative to the prefix.
  if ax_fn_has_absolute_libdir "$1"; then
    ax_pmix_cure=PMIX_LIBDIR=$2
  elif ax_fn_satisfies "$3" 4.1; then
    ax_pmix_cure=PMIX_PREFIX=$ax_pmix_prefix
  else
    ax_pmix_cure=PMIX_INSTALL_PREFIX=$ax_pmix_prefix
  fi
}

# ax_fn_pmix_has_lost_plugins
# Succeed if the library has the framework of the data store, and the store itself is
# neither built in nor among the copy's plugins.
ax_fn_pmix_has_lost_plugins ()
{
  ! ax_fn_has_plugins "$ax_pmix_plugins" && grep -q gds_base_framework "$ax_pmix_library" &&
    ! grep -q gds_hash "$ax_pmix_library"
}

# ax_fn_pmix_refuse_copy
# repair writes the new prefix over the old one, so it needs a name that fits.
# Input: ax_pmix_fault, ax_pmix_cure, ax_pmix_setting
ax_fn_pmix_refuse_copy ()
{
  ax_pmix_old=$(ax_fn_print_built_prefix "$ax_pmix_library")
  ax_pmix_repair="run: ucx-pmix-doctor repair $ax_pmix_prefix | sh"
  ax_fn_find_room "$ax_pmix_old" "$ax_pmix_prefix"
  if test -n "$ax_pmix_old" && test "${#ax_pmix_prefix}" -gt "$ax_room"; then
    ax_fn_find_room "$ax_pmix_old" ''
    ax_pmix_repair="link to $ax_pmix_prefix under a name of at most $ax_room\
 characters, and run ucx-pmix-doctor repair LINK | sh"
  fi
  ax_pmix_export="export $ax_pmix_cure"
  if test -n "$ax_pmix_setting" && test "${ax_pmix_setting%%=*}" != "${ax_pmix_cure%%=*}"
  then
    ax_pmix_export="unset ${ax_pmix_setting%%=*}, which leads elsewhere, and have\
 $ax_pmix_cure exported"
  fi
  ax_fn_refuse "it was built for ${ax_pmix_old:-another prefix}, and $ax_pmix_fault" \
    "$ax_pmix_repair" "$ax_pmix_export, now and wherever the programs run"
}

# ax_fn_pmix_find_setting
# Succeed if a variable that is set now tells the library where its plugins are.
# The first of these that is set decides, as in PMIx itself.
# Input: ax_pmix_cure
# Output: ax_pmix_setting, the assignment; ax_pmix_folder, where it leads
ax_fn_pmix_find_setting ()
{
  ax_pmix_below=${ax_pmix_plugins#"$ax_pmix_prefix"}
  ax_fn_pmix_read_variable PMIX_MCA_mca_base_component_path '' && return
  ax_fn_pmix_read_variable PMIX_PKGLIBDIR '' && return
  ax_fn_pmix_read_variable PMIX_LIBDIR /pmix && return
  if test "${ax_pmix_cure%%=*}" != PMIX_LIBDIR; then
    ax_fn_pmix_read_variable PMIX_EXEC_PREFIX "$ax_pmix_below" && return
    ax_fn_pmix_read_variable "${ax_pmix_cure%%=*}" "$ax_pmix_below" && return
  fi
  test -n "$PMIX_DESTDIR" && ax_fn_pmix_read_variable PMIX_DESTDIR \
    "$(ax_fn_print_built_prefix "$ax_pmix_library")$ax_pmix_below"
}

# ax_fn_pmix_read_variable VARIABLE SUFFIX
# Succeed if VARIABLE names folders.  The plugins are in the first that has any under
# SUFFIX.
# Output: ax_pmix_setting, with absolute names; ax_pmix_folder
ax_fn_pmix_read_variable ()
{
  eval "ax_pmix_value=\$$1"
  test -n "$ax_pmix_value" || return
  ax_pmix_setting='' ax_pmix_folder=''
  ax_fn_each_piece : "$ax_pmix_value" ax_fn_pmix_add_entry "$2"
  ax_pmix_setting=$1=${ax_pmix_setting#:}
}

# ax_fn_pmix_add_entry FOLDER SUFFIX
ax_fn_pmix_add_entry ()
{
  ax_fn_tidy "$1"
  ax_pmix_setting=$ax_pmix_setting:$ax_tidy
  ax_fn_has_plugins "$ax_pmix_folder" || ax_pmix_folder=$ax_tidy$2
}

# ax_fn_pmix_find_fault FOLDER
# Succeed if the library fails when it looks for its plugins in FOLDER.
# Output: ax_pmix_fault
ax_fn_pmix_find_fault ()
{
  if test "$1" -ef "$ax_pmix_plugins"; then
    return 1
  elif ax_fn_has_plugins "$1"; then
    ax_pmix_release='an unknown release'
    if ax_fn_find_library "${1%/*}"; then
      ax_fn_watch "$ax_library_file"
      ax_pmix_release=$(ax_fn_print_release "$ax_library_file" "$ax_banner")
    fi
    ax_pmix_fault="would take the plugins of $ax_pmix_release from $1"
    test "$ax_pmix_release" != "$ax_pmix_version"
  else
    # It cannot start without these.  A default build since 4.1 has them built in.
    ax_pmix_fault='would not find the plugins that it needs to start'
    for ax_pmix_framework in bfrops gds psec ptl; do
      ax_fn_has_plugins "$ax_pmix_plugins" "${ax_pmix_framework}_" && return
    done
    return 1
  fi
}
