# Verify shared libraries: link the probe, trace it, and change the flags for as
# long as a failure shows how.

# ax_fn_verify_shared
# Output: the flags; ax_soname, ax_standalone, ax_dlopen_name, ax_own_loaded,
#   ax_needs, ax_dependencies
ax_fn_verify_shared ()
{
  if test "$ax_binding" = from_runtime_env && ! ax_fn_is_mach_o; then
    # Its flags have the folders of the dependencies.
    ax_fn_write_flags
    ax_fn_trace_libraries
    ax_fn_list_dependencies
  fi
  while :; do
    ax_fn_write_flags
    if ax_fn_try_shared; then
      # It loads, but the site may have a better copy of a dependency.  And the
      # linker may have found a stub on a path that make will not have.
      ax_fn_supply || ax_fn_allow_undefined || break
    elif ! ax_fn_mend; then
      ax_fn_check_damage
      return 1
    fi
  done
  if ax_fn_is_mach_o; then
    ax_fn_find_install_name
  else
    ax_fn_check_loaded && ax_fn_check_host_libraries || return
  fi
  ax_fn_choose_dlopen_name
}

# ax_fn_try_shared
# Output: ax_shared_failure, which is load or as ax_failure
ax_fn_try_shared ()
{
  if ! ax_fn_try_link; then
    ax_shared_failure=$ax_failure
    return 1
  fi
  ax_shared_failure=load
  ax_fn_is_mach_o || ax_fn_check_probe
}

# ax_fn_check_probe
# Check what the probe records, and what it would load.
# Output: ax_probe_trace; ax_verified, which is yes if it came from the loader;
#   and those of ax_fn_select_lines
ax_fn_check_probe ()
{
  ax_fn_trace "$ax_scratch" '' "$ax_load_path"
  ax_probe_trace=$ax_trace ax_verified=$ax_traced
  ax_fn_select_lines "$ax_trace"
  ax_fn_check_loading && ax_fn_check_binding
}

# ax_fn_check_binding
# LDFLAGS, LD_RUN_PATH or a compiler wrapper may undo the user's choice.
ax_fn_check_binding ()
{
  test "$ax_binding" != auto && test "$ax_binding" != no || return 0
  ax_fn_check_readelf 'the run path of a program must be checked' || return
  case $ax_binding in
    rpath | runpath)
      test -n "$ax_rundirs" && ax_fn_read_elf "$ax_scratch" || return 0
      case $ax_binding:$ax_elf_tag in
        rpath:RUNPATH | runpath:RPATH)
          ax_fn_refuse "the tool chain writes DT_$ax_elf_tag in spite of\
 $ax_with-rpath=$ax_binding" 'drop that option, or use another linker' ;;
      esac ;;
    from_runtime_env)
      ax_fn_read_elf "$ax_scratch"
      ax_fn_split_path "$ax_elf_path"
      ! ax_fn_find_copy "$ax_split_path" ||
        ax_fn_refuse "every program gets the run path $ax_copy, which pins the\
 $ax_title there" "take it out of $(ax_fn_print_source "$ax_copy")" ;;
  esac
}

# ax_fn_mend
# Change something that may cure the last failure.  Each change is made at most
# once in each style, so this ends.  When it fails, the refusal has the deepest known cause.
ax_fn_mend ()
{
  case $ax_shared_failure in
    header) ax_fn_demote "$ax_rival_incdir" ;;
    compile) return 1 ;;
    link) ax_fn_treat_as_private || ax_fn_use_plainer_style ;;
    undefined) ! ax_fn_is_mach_o && ax_fn_mend_undefined ;;
    load) ax_fn_mend_loading ;;
  esac
}

# ax_fn_mend_undefined
# The linker misses symbols.  The loader can tell whether they exist at all.
ax_fn_mend_undefined ()
{
  ax_fn_supply_all && return
  ax_fn_check_loading || return
  if ax_fn_supply_linker "$ax_undefined" || ax_fn_allow_undefined; then
    return 0
  elif test -n "$ax_unusable_remedy"; then
    ax_fn_refuse "$ax_cause" "$ax_unusable_remedy"
  else
    # With a TEST, the likely cause is that this release lacks the symbol.
    test -z "$ax_test" && ax_fn_treat_as_private
  fi
}

# ax_fn_mend_loading
# The probe links, and would not load as it should.
ax_fn_mend_loading ()
{
  if ! ax_fn_read_elf "$ax_scratch"; then
    # Some compilers take -MD to mean that they should only preprocess.
    ax_fn_use_plainer_style
  elif ax_fn_supply_all || ax_fn_treat_as_private; then
    return 0
  else
    # Say it again, now with what the search for dependencies has learnt.
    ax_fn_select_lines "$ax_probe_trace"
    ax_fn_check_loading
    return 1
  fi
}

# ax_fn_check_loaded
# The probe is sound.  See what it loads.
# Output: ax_soname, ax_standalone, ax_needs, ax_dependencies
ax_fn_check_loaded ()
{
  ax_soname=${ax_library##*/} ax_standalone=yes
  for ax_shared_file in $ax_own_loaded; do
    ax_fn_check_soname_link "$ax_shared_file" || return
    case ${ax_shared_file##*/} in
      "$ax_main"[-.]*) ax_soname=${ax_shared_file##*/} ;;
    esac
  done
  ax_fn_each_traced "$ax_probe_trace" ax_fn_is_same_without_probe || ax_fn_loads_alone '' ||
    ax_standalone=no
  ax_fn_list_dependencies
  ! ax_fn_wants dlopen || ax_fn_can_be_opened || ax_fn_refuse_dlopen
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

# ax_fn_can_be_opened
# Succeed if a plugin that opens the main library gets what the binding promises.
ax_fn_can_be_opened ()
{
  if test "$ax_binding" = rpath; then
    ax_fn_loads_alone '' && ax_fn_each_traced "$ax_alone_trace" ax_fn_is_pinned
  else
    test "$ax_standalone" = yes || ax_fn_loads_alone "$ax_load_path"
  fi
}

# ax_fn_loads_alone LIBRARY-PATH
# Succeed if the main library by itself loads the files that the flags would give
# it.  This also shows which of its dependencies the probe had asked for first.
# Output: ax_alone_trace; those of ax_fn_select_lines, for the probe
ax_fn_loads_alone ()
{
  ax_fn_trace "$ax_libdir/$ax_soname" '' "$1"
  ax_fn_select_lines "$ax_trace"
  ax_alone_trace=$ax_package_trace
  ax_fn_check_loading && ax_fn_each_traced "$ax_alone_trace" ax_fn_is_as_named
  ax_shared_status=$?
  ax_fn_select_lines "$ax_probe_trace" "$ax_package_stems"
  return "$ax_shared_status"
}

# ax_fn_is_as_named
# Refuse if this line loads another copy of a dependency that the flags name.
ax_fn_is_as_named ()
{
  test "$ax_line_kind" = load && ax_fn_is_named "$ax_line_name" || return 0
  ax_fn_is_among "$ax_line_file" "$ax_named" ||
    ax_fn_refuse "$ax_line_needer would load $ax_line_file instead of the\
 $ax_line_name that it needs" ''
}

# ax_fn_is_pinned
# Refuse if this line's own library is not found by DT_RPATH.
ax_fn_is_pinned ()
{
  test "$ax_traced" = yes && ax_fn_is_own_library "$ax_line_name" || return 0
  test "${ax_line_why%% *}" = RPATH ||
    ax_fn_refuse "$ax_line_needer has no DT_RPATH to $ax_line_name, so that one is\
 not pinned" ''
}

# ax_fn_refuse_dlopen
# A plugin's run path does not lead to what the opened library needs.  Give the
# command that lets the libraries find it by themselves.
ax_fn_refuse_dlopen ()
{
  ax_shared_path=\$ORIGIN ax_shared_files=$(ax_fn_print_loadable)
  ax_fn_folders_of "$ax_dependencies $ax_named"
  for ax_shared_folder in $ax_folders_of; do
    test "$ax_shared_folder" = "$ax_libdir" ||
      ax_shared_path=$ax_shared_path:$ax_shared_folder
  done
  for ax_shared_file in $ax_named; do
    test "${ax_shared_file%/*}" != "$ax_libdir" ||
      ax_shared_files="$ax_shared_files$ax_shared_file "
  done
  ax_shared_repair="to mend its modules, .pc and .la files too: ucx-pmix-doctor\
 repair ${ax_libdir%/*} | sh"
  test "$ax_standalone" = no || ax_shared_repair=
  ax_fn_refuse "it cannot be opened from a plugin: $ax_cause" \
    "run: patchelf --force-rpath --set-rpath '$ax_shared_path' ${ax_shared_files% }" \
    "$ax_shared_repair"
}

# ax_fn_find_install_name
# The install name is by custom the one with a single number.
# Output: ax_soname, ax_standalone
ax_fn_find_install_name ()
{
  ax_soname=${ax_library##*/} ax_standalone=yes
  for ax_shared_file in "$ax_libdir/$ax_main".[0-9].dylib; do
    test ! -e "$ax_shared_file" || ax_soname=${ax_shared_file##*/}
  done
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
