# The main library by itself, as dlopen gets it.  A plugin's run path does not lead to
# what an opened library needs.

# ax_fn_find_standalone
# Output: ax_standalone
ax_fn_find_standalone ()
{
  ax_standalone=yes
  ! ax_fn_is_mach_o || return 0
  ax_fn_each_traced "$ax_probe_trace" ax_fn_is_same_without_probe ||
    ax_fn_check_alone '' || ax_standalone=no
}

# ax_fn_is_same_without_probe
# Fail if this line of the probe's trace might differ without the probe.
ax_fn_is_same_without_probe ()
{
  case $ax_line_needer$ax_line_why in
    *"$ax_scratch"* | *LD_LIBRARY_PATH)
      test "$ax_line_name" = "$ax_soname" || ax_fn_is_libc "$ax_line_name" ;;
  esac
}

# ax_fn_check_dlopen
# Refuse unless a plugin that opens the main library gets what the binding promises.
ax_fn_check_dlopen ()
{
  if test -z "$ax_dlopen_name" || ax_fn_is_mach_o; then
    return 0
  elif test "$ax_binding" = rpath; then
    ax_fn_check_alone '' && ax_fn_each_traced "$ax_alone_trace" ax_fn_check_dt_rpath &&
      return
  elif test "$ax_standalone" = yes || ax_fn_check_alone "$ax_load_path" ||
       ax_fn_check_in_host; then
    return 0
  fi
  ax_fn_refuse_dlopen
}

# ax_fn_check_in_host
# The site's flags may help an opened library: it inherits a DT_RPATH, and uses what
# is loaded already.  This overwrites the probe.
# shellcheck disable=SC2086
ax_fn_check_in_host ()
{
  test -n "$ax_user_rundirs$ax_system_rundirs$LD_RUN_PATH$ax_host_files" || return
  ax_fn_write_empty_program
  ax_fn_run $CC $CFLAGS $LDFLAGS -o "$ax_scratch" "$ax_scratch.c" $LIBS &&
    ax_fn_check_alone "$ax_load_path" "$ax_scratch"
}

# ax_fn_check_alone LIBRARY-PATH [PROGRAM]
# Succeed if the main library, by itself or opened in PROGRAM, loads the files that the
# flags would give it.  This also shows which of its dependencies the probe had asked
# for first.
# Output: ax_alone_trace; those of ax_fn_select_lines, for the probe
ax_fn_check_alone ()
{
  ax_fn_trace "${2:-$ax_libdir/$ax_soname}" "${2:+$ax_libdir/$ax_soname}" "$1"
  ax_fn_select_lines "$ax_trace"
  ax_alone_trace=$ax_package_trace
  ax_fn_check_loading && ax_fn_each_traced "$ax_alone_trace" ax_fn_check_same_copy
  ax_alone_status=$?
  ax_fn_select_lines "$ax_probe_trace" "$ax_package_stems"
  return "$ax_alone_status"
}

# ax_fn_check_same_copy
ax_fn_check_same_copy ()
{
  if test "$ax_line_kind" = load && ax_fn_misses_direct_dep; then
    ax_fn_refuse "$ax_line_needer would load $ax_line_file instead of the\
 $ax_line_name that it needs" ''
  fi
}

# ax_fn_check_dt_rpath
# Refuse if this line's own library is not found by DT_RPATH.
ax_fn_check_dt_rpath ()
{
  if test "$ax_traced" = yes && ax_fn_is_own_library "$ax_line_name" &&
     test "${ax_line_why%% *}" != RPATH; then
    ax_fn_refuse "$ax_line_needer has no DT_RPATH to $ax_line_name, so that one is\
 not pinned" ''
  fi
}

# ax_fn_refuse_dlopen
# Give the command that lets the libraries find what they need by themselves.
ax_fn_refuse_dlopen ()
{
  ax_alone_path=\$ORIGIN ax_alone_files=$(ax_fn_print_loadable)
  ax_fn_folders_of "$ax_private_deps $ax_direct_deps"
  for ax_alone_folder in $ax_folders_of; do
    test "$ax_alone_folder" = "$ax_libdir" ||
      ax_alone_path=$ax_alone_path:$ax_alone_folder
  done
  for ax_alone_file in $ax_direct_deps; do
    test "${ax_alone_file%/*}" != "$ax_libdir" ||
      ax_alone_files="$ax_alone_files$ax_alone_file "
  done
  ax_alone_repair="to mend its modules, .pc and .la files too: ucx-pmix-doctor\
 repair ${ax_libdir%/*} | sh"
  test "$ax_standalone" = no || ax_alone_repair=
  ax_fn_refuse "it cannot be opened from a plugin: $ax_cause" \
    "run: patchelf --force-rpath --set-rpath '$ax_alone_path' ${ax_alone_files% }" \
    "$ax_alone_repair"
}

# ax_fn_choose_dlopen_name
# A full name would not yield to LD_LIBRARY_PATH, as runpath promises.
# Output: ax_dlopen_name
ax_fn_choose_dlopen_name ()
{
  ax_fn_wants dlopen || return 0
  ax_dlopen_name=$ax_soname
  if test "$ax_binding" != runpath && ax_fn_has_word "$ax_rundirs" "$ax_libdir"
  then
    ax_dlopen_name=${ax_libdir#"$ax_system_sysroot"}/$ax_soname
  fi
}
