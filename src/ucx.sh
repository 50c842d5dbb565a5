# The description of UCX.

# ax_fn_describe_ucx
# Output: the variables that docs/internals.md lists under "A third package"
ax_fn_describe_ucx ()
{
  ax_title=UCX ax_variable=UCX
  ax_libraries='ucp uct ucs ucm' ax_symbol=ucp_cleanup
  ax_header=ucp/api/ucp.h ax_own_headers='uc[mpst]/*'
  # Only the string has the third field in every release.
  ax_version_header=uct/api/version.h ax_version_macros=UCT_VERNO_STRING
  ax_banner='' ax_when_uprooted=''
  ax_module_variables='HPCX_UCX_DIR EBROOTUCX UCX_ROOT UCX_HOME UCX_DIR'
  ax_usual_places='/opt/ucx /opt/hpcx /usr/local/ucx'
  ax_nests=ucx ax_flavours=multithread:mt
  ax_providers='rdma_:rdmacm mlx5dv_:mlx5 efadv_:efa ibv_:ibverbs numa_:numa
    bfd_:bfd'
}

# ax_fn_ucx_multithread
# No header tells.  Since 1.11 a library without threads has a message that says
# so, unless a low log level has compiled that out.  Otherwise only ucx_info
# recalls how the tree was configured.
ax_fn_ucx_multithread ()
{
  ax_fn_parent "$ax_libdir"
  ax_ucx_info=$ax_parent/bin/ucx_info
  ax_ucx_remedy='use the mt flavour of HPC-X, or build UCX with --enable-mt'
  ax_fn_watch "$ax_ucx_info"
  if ax_fn_satisfies "$ax_version" 1.11 &&
     ! grep -q -e --enable-logging= "$ax_ucx_info" 2>/dev/null; then
    # shellcheck disable=SC2046
    if grep -q 'multi-threaded worker is requested' $(ax_fn_print_loadable); then
      ax_fn_refuse "$ax_library was built without thread support" "$ax_ucx_remedy"
    fi
  else
    grep -q -E -e '--enable-mt($|[^=]|=yes)' "$ax_ucx_info" 2>/dev/null ||
      ax_fn_refuse "$ax_ucx_info shows no thread support" "$ax_ucx_remedy"
  fi
}
