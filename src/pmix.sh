# The description of PMIx.

# ax_fn_describe_pmix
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
  ax_runtime_variables='PMIX_PREFIX PMIX_INSTALL_PREFIX PMIX_LIBDIR
    PMIX_PKGLIBDIR PMIX_MCA_mca_base_component_path'
  ax_module_variables='EBROOTPMIX PMIX_ROOT PMIX_HOME PMIX_DIR'
  ax_usual_places='/opt/pmix /opt/hpcx /usr/local/pmix'
  # In HPC-X, ompi is a link to the Open MPI that the site has chosen.
  ax_nests='lib/*-linux-*/pmix2 lib/*-linux-*/pmix ompi ompi5' ax_flavours=
  ax_providers='evthread_use:event_pthreads event_:event_core hwloc_:hwloc
    udev_:udev xml:xml2 pci_:pciaccess munge_:munge deflate:z openpty:util'
}

# ax_fn_pmix_server
ax_fn_pmix_server ()
{
  ax_fn_probe_also pmix_server.h PMIx_server_init
  ax_fn_inspect_file "$ax_incdir/pmix_server.h"
}

# ax_fn_pmix_check_plugins
# A copied libpmix looks for its plugins and help texts where it was built for.
# No flag can change that.  Refuse it unless it starts as it is, or with the
# variables that are set now.
# Input: ax_real_library, ax_real_libdir
ax_fn_pmix_check_plugins ()
{
  ax_fn_pmix_find_cure
  ax_fn_pmix_find_original
  if ax_fn_pmix_find_setting; then
    ax_fn_need_at_run_time "$ax_pmix_setting"
  elif test -z "$ax_pmix_fault"; then
    ax_fn_note "it was built for another prefix, where it looks for its plugins\
 and help texts; set $ax_pmix_cure at run time"
  elif test "$ax_trust" = pinned; then
    # A recheck runs without the environment in which it was accepted.
    ax_fn_need_at_run_time "$ax_pmix_cure"
  else
    ax_fn_parent "$ax_real_libdir"
    ax_fn_refuse "it was built for another prefix, and $ax_pmix_fault" \
      "run: ucx-pmix-doctor repair $ax_parent | sh" \
      "export $ax_pmix_cure, now and wherever the programs run"
  fi
}

# ax_fn_pmix_find_cure
# Each release reads one name for its prefix.  That moves the plugins only in a
# build whose libdir was given as relative to the prefix.
# Output: ax_pmix_cure, the assignment that leads this build to its plugins
ax_fn_pmix_find_cure ()
{
  ax_fn_parent "$ax_real_libdir"
  if ax_fn_has_string "$ax_real_library" '[$][{]libdir[}]/pmix' &&
     ! ax_fn_has_string "$ax_real_library" \
       '[$][{](exec_)?prefix[}]/lib(64|/[-_0-9a-z]*)?'; then
    ax_pmix_cure=PMIX_LIBDIR=$ax_real_libdir
  elif ax_fn_satisfies "$ax_version" 4.1; then
    ax_pmix_cure=PMIX_PREFIX=$ax_parent
  else
    ax_pmix_cure=PMIX_INSTALL_PREFIX=$ax_parent
  fi
}

# ax_fn_pmix_find_setting
# Succeed if a variable that is set now leads the library to its own plugins.
# The first of these that is set decides, as in PMIx itself.
# Output: ax_pmix_setting
ax_fn_pmix_find_setting ()
{
  for ax_pmix_pair in "PMIX_MCA_mca_base_component_path=$ax_real_libdir/pmix" \
    "PMIX_PKGLIBDIR=$ax_real_libdir/pmix" "PMIX_LIBDIR=$ax_real_libdir" \
    "$ax_pmix_cure"; do
    eval "ax_pmix_value=\$${ax_pmix_pair%%=*}"
    test -n "$ax_pmix_value" || continue
    ax_pmix_setting=$ax_pmix_pair
    ax_fn_same "$ax_pmix_value" "${ax_pmix_pair#*=}"
    return
  done
  return 1
}

# ax_fn_pmix_find_original
# See what lies now where the library looks for plugins by itself.  That is under
# one of the paths in it.
# Output: ax_pmix_fault, why it would not work; empty if it would
ax_fn_pmix_find_original ()
{
  ax_pmix_fault=
  for ax_pmix_path in $(ax_fn_print_strings "$ax_real_library" '^/[-+./0-9:=@A-Z_a-z]+$'); do
    for ax_pmix_libdir in "$ax_pmix_path/lib" "$ax_pmix_path/lib64" "$ax_pmix_path"
    do
      set -- "$ax_pmix_libdir"/pmix/*mca_*.so
      test -e "$1" && ! ax_fn_same "$ax_pmix_libdir" "$ax_real_libdir" || continue
      ax_fn_watch "$ax_pmix_libdir $ax_pmix_libdir/pmix"
      ax_pmix_release='an unknown release'
      if ax_fn_find_library "$ax_pmix_libdir"; then
        ax_fn_watch "$ax_library_file"
        ax_pmix_release=$(ax_fn_print_release "$ax_library_file" "$ax_banner")
      fi
      test "$ax_pmix_release" = "$ax_version" ||
        ax_pmix_fault="would take the plugins of $ax_pmix_release from\
 $ax_pmix_libdir/pmix"
      return 0
    done
  done
  # It cannot start without these.  A default build since 4.1 has them built in.
  for ax_pmix_framework in bfrops gds psec ptl; do
    set -- "$ax_real_libdir"/pmix/*mca_"$ax_pmix_framework"_*.so
    test ! -e "$1" || ax_pmix_fault='would not find the plugins that it needs to start'
  done
}
