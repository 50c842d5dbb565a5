# Put a yes into words: its summary, and notes on what may surprise the user.

# ax_fn_summarize
# Output: ax_summary, with the version, the place, the binding and any gap in
#   the verification
ax_fn_summarize ()
{
  if test "$ax_linkage" = static; then
    ax_note_binding=static$ax_shortfall
  elif test "$ax_binding" = from_runtime_env; then
    ax_note_binding='chosen at run time'
  elif test "$ax_binding" = no; then
    ax_note_binding='no run path'
  elif test -z "$ax_rundirs"; then
    ax_note_binding='system folder'
  elif test "$ax_binding" = auto || ax_fn_is_mach_o; then
    ax_note_binding='run path recorded'
  elif test "$ax_binding" = rpath; then
    ax_note_binding='pinned by DT_RPATH'
  else
    ax_note_binding='recorded in DT_RUNPATH'
  fi
  ax_summary="$ax_version in $ax_libdir, $ax_note_binding"
  ax_summary=$ax_summary${ax_runtime_env:+, needs $ax_runtime_env at run time}
  ax_summary=$ax_summary${ax_absent_drivers:+, needs $ax_absent_drivers on the\
 compute nodes}
  if test "$ax_verified" != yes && test "$ax_all_static" = no; then
    ax_summary="$ax_summary, loading not verified"
  fi
  test "$ax_style" = gnu || ax_summary="$ax_summary, plain flags for this linker"
}

# ax_fn_add_notes
# Tell what was decided for the user, and what may surprise later.
ax_fn_add_notes ()
{
  if test -n "$ax_flavour"; then
    ax_fn_note "took the ${ax_flavour#*:}/ build, for ${ax_flavour%:*}"
  fi
  if test "$ax_standalone" != yes &&
     ax_fn_read_metadata "$ax_libdir/pkgconfig/$ax_package.pc" libdir &&
     ! ax_fn_is_among "$ax_libdir" "$ax_metadata $ax_system_sysroot$ax_metadata"
  then
    ax_fn_note "ignored $ax_package.pc, which places the tree in ${ax_metadata%/*}"
  fi
  for ax_note_folder in $ax_demoted; do
    ax_fn_has_header "$ax_note_folder" || continue
    ax_fn_note "put the other $ax_title in $ax_note_folder behind this one"
  done
  ax_fn_note_dependencies
  for ax_note_folder in $ax_rundirs; do
    ax_fn_note_run_path "$ax_note_folder"
  done
  ax_fn_note_library_path
}

# ax_fn_note_dependencies
# Tell of the dependencies outside the install and the system, and of absent drivers.
ax_fn_note_dependencies ()
{
  for ax_note_file in $ax_direct_deps; do
    if test "$ax_binding" = no; then
      ax_fn_note "needs $ax_note_file, which it cannot find by itself"
    elif ax_fn_has_word "$ax_rundirs" "${ax_note_file%/*}"; then
      ax_fn_note "needs $ax_note_file; that folder is recorded"
    fi
  done
  for ax_note_file in $ax_private_deps; do
    test "${ax_note_file%/*}" = "$ax_libdir" ||
      ax_fn_has_word "$ax_direct_deps" "$ax_note_file" ||
      ax_fn_note "uses $ax_note_file"
  done
  for ax_note_file in $ax_absent_drivers; do
    ax_fn_note "needs the GPU driver's $ax_note_file, which this machine\
 lacks; programs start only on nodes that have it"
  done
}

# ax_fn_note_run_path FOLDER
# Name the well-known libraries that a program would now take from FOLDER.
ax_fn_note_run_path ()
{
  ax_note_names=
  for ax_note_file in "$1"/libstdc++.so.6 "$1"/libgcc_s.so.1 "$1"/libmpi.so*; do
    test -e "$ax_note_file" || continue
    ax_note_file=${ax_note_file##*/}
    ax_fn_add ax_note_names "${ax_note_file%%.so*}"
  done
  test -z "$ax_note_names" ||
    ax_fn_note "the run path $1 also brings along: $ax_note_names"
}

# ax_fn_note_library_path
# Warn of another copy in LD_LIBRARY_PATH, which beats DT_RUNPATH.
ax_fn_note_library_path ()
{
  test "$ax_linkage" = shared || return 0
  ax_fn_has_word 'auto runpath' "$ax_binding" || return 0
  if ax_fn_find_copy "$ax_ld_library_path" && ! ax_fn_is_own "$ax_library_file"; then
    ax_fn_note "LD_LIBRARY_PATH names another copy in $ax_copy, which can win at\
 run time; $ax_with-rpath=rpath prevents that"
  fi
  if test -n "$ax_install_libdir" && ax_fn_find_la_beside_copy; then
    ax_fn_note "for a .la file in $ax_copy, Libtool runs programs in the build tree on the\
 other copy there; $ax_with-rpath=rpath prevents that"
  fi
}
