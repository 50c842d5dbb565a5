# Examine one install on its own: its files, flags, a link and a trace.

# ax_fn_examine VERDICT
# Complete a VERDICT from ax_fn_identify, and print it for the memo.  Call it in
# a subshell.
# Input: the request, the tool chain
ax_fn_examine ()
{
  ax_fn_open_verdict "$1"
  ax_fn_log "examining $ax_incdir with $ax_libdir, from $ax_origin"
  ax_fn_start_probe
  ax_fn_start_dependencies
  ax_fn_find_host_libraries
  ax_fn_find_own_files && ax_fn_check_readelf && ax_fn_check_features &&
    ax_fn_start_flags && "ax_fn_verify_$ax_linkage" && ax_fn_check_uprooted &&
    ax_fn_describe_yes
  ax_fn_print_verdict $?
}

# ax_fn_check_readelf
ax_fn_check_readelf ()
{
  ax_fn_is_mach_o || test "$ax_linkage" = static ||
    command -v "${READELF:-readelf}" >/dev/null ||
    ax_fn_refuse "${READELF:-readelf} is not installed" \
      'install binutils, or set READELF'
}

# ax_fn_check_features
# Call the description's ax_fn_PACKAGE_WORD for each of its own words in the
# call's OPTIONS.  That may refuse, or add to the probe.
ax_fn_check_features ()
{
  for ax_examine_word in $ax_options; do
    case $ax_examine_word in
      required | default-no | dlopen | pic) ;;
      *) "ax_fn_${ax_package}_$ax_examine_word" || return ;;
    esac
  done
}

# ax_fn_check_uprooted
# Call the description's ax_when_uprooted if the main library has paths in it,
# and none of them is its present prefix.
# Output, for that function: ax_real_library, and ax_real_libdir, where it lies
#   once all links are followed
ax_fn_check_uprooted ()
{
  test -n "$ax_when_uprooted" && test "$cross_compiling" = no &&
    ! ax_fn_is_system "$ax_libdir" || return 0
  ax_real_library=$ax_libdir/${ax_soname:-${ax_library##*/}}
  ax_fn_parent "$ax_libdir"
  ! ax_fn_has_string "$ax_real_library" "(^|[^[:print:]])/*$ax_parent" || return 0
  ax_real_libdir=$(ax_fn_print_real_folder "$ax_real_library")
  ! ax_fn_same "$ax_real_libdir" "$ax_libdir" || ax_real_libdir=$ax_libdir
  ! ax_fn_is_uprooted "$ax_real_library" "$ax_real_libdir" || "$ax_when_uprooted"
}

# ax_fn_describe_yes
# Output: ax_link_files, ax_summary, ax_notes, ax_watched
ax_fn_describe_yes ()
{
  if test "$ax_linkage" = static; then
    # shellcheck disable=SC2086
    ax_fn_add ax_link_files $ax_modules $ax_own_files $ax_dependencies
  else
    # shellcheck disable=SC2086
    ax_fn_add ax_link_files ${ax_own_loaded:-$ax_own_files} $ax_named
  fi
  ax_fn_summarize
  ax_fn_add_notes
  ax_fn_split_path "$CPATH:$C_INCLUDE_PATH:$LIBRARY_PATH:$LD_LIBRARY_PATH:\
$LD_RUN_PATH"
  ax_fn_watch "$ax_split_path $ax_libdir $ax_libdir/$ax_package $ax_own_loaded\
 $ax_needs $ax_dependencies $ax_incdirs $ax_rundirs $ax_user_incdirs\
 $ax_user_libdirs $ax_user_rundirs $ax_system_incdirs $ax_system_libdirs\
 $ax_system_rundirs /etc/ld.so.cache"
}

# ax_fn_summarize
# Output: ax_summary, with the version, the place, the binding and any gap in
#   the verification
ax_fn_summarize ()
{
  if test "$ax_linkage" = static; then
    ax_examine_binding=static$ax_shortfall
  elif test "$ax_binding" = from_runtime_env; then
    ax_examine_binding='chosen at run time'
  elif test "$ax_binding" = no; then
    ax_examine_binding='no run path'
  elif test -z "$ax_rundirs"; then
    ax_examine_binding='system folder'
  else
    case $ax_binding in
      rpath) ax_examine_binding='pinned by DT_RPATH' ;;
      runpath) ax_examine_binding='recorded in DT_RUNPATH' ;;
      auto) ax_examine_binding='run path recorded' ;;
    esac
  fi
  ax_summary="$ax_version in $ax_libdir, $ax_examine_binding"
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
  for ax_examine_folder in $ax_demoted; do
    ax_fn_note "put the other $ax_title in $ax_examine_folder behind this one"
  done
  ax_fn_note_dependencies
  for ax_examine_folder in $ax_rundirs; do
    ax_fn_note_run_path "$ax_examine_folder"
  done
  ax_fn_note_library_path
}

# ax_fn_note_dependencies
ax_fn_note_dependencies ()
{
  for ax_examine_file in $ax_named; do
    if test "$ax_binding" = no; then
      ax_fn_note "needs $ax_examine_file, which it cannot find by itself"
    elif ax_fn_has_word "$ax_rundirs" "${ax_examine_file%/*}"; then
      ax_fn_note "needs $ax_examine_file; that folder is recorded"
    fi
  done
  for ax_examine_file in $ax_dependencies; do
    test "${ax_examine_file%/*}" = "$ax_libdir" ||
      ax_fn_has_word "$ax_named" "$ax_examine_file" ||
      ax_fn_note "uses $ax_examine_file"
  done
  for ax_examine_file in $ax_absent_drivers; do
    ax_fn_note "needs the GPU driver's $ax_examine_file, which this machine\
 lacks; programs start only on nodes that have it"
  done
}

# ax_fn_note_run_path FOLDER
# Name the well-known libraries that a program would now take from FOLDER.
ax_fn_note_run_path ()
{
  ax_examine_names=
  for ax_examine_file in "$1"/libstdc++.so.6 "$1"/libgcc_s.so.1 "$1"/libmpi.so*; do
    test -e "$ax_examine_file" || continue
    ax_examine_file=${ax_examine_file##*/}
    ax_fn_add ax_examine_names "${ax_examine_file%%.so*}"
  done
  test -z "$ax_examine_names" ||
    ax_fn_note "the run path $1 also brings along: $ax_examine_names"
}

# ax_fn_note_library_path
ax_fn_note_library_path ()
{
  case $ax_linkage:$ax_binding in
    shared:auto | shared:runpath) ;;
    *) return 0 ;;
  esac
  ax_fn_split_path "$LD_LIBRARY_PATH"
  if ax_fn_find_copy "$ax_split_path" && ! ax_fn_is_own "$ax_library_file"; then
    ax_fn_note "LD_LIBRARY_PATH names another copy in $ax_copy, which can win at\
 run time; $ax_with-rpath=rpath prevents that"
  fi
}
