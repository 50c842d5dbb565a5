# Verify shared libraries: link the probe, trace it, and change the flags for as
# long as a failure shows how.  This ends, as the settings run out and no file is
# tried twice.

# ax_fn_verify_shared
# Output: the flags; ax_soname, ax_standalone, ax_dlopen_name, ax_own_loaded,
#   ax_all_deps, ax_private_deps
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
    if ax_fn_try_link && ax_fn_check_probe; then
      ax_fn_improve_flags || break
    elif ! ax_fn_adjust_flags; then
      ax_fn_check_damage
      return 1
    fi
  done
  ax_fn_find_soname || return
  ax_fn_find_standalone
  ax_fn_list_dependencies
  ax_fn_choose_dlopen_name
  ax_fn_check_host_libraries && ax_fn_check_dlopen
}

# ax_fn_check_probe
# Check what the probe records, and what it would load.
# Output: ax_probe_trace; ax_verified, which is yes if it came from the loader;
#   and those of ax_fn_select_lines
ax_fn_check_probe ()
{
  ax_fn_is_mach_o && return
  ax_fn_trace "$ax_scratch" '' "$ax_load_path"
  ax_probe_trace=$ax_trace ax_verified=$ax_traced
  ax_fn_select_lines "$ax_trace"
  ax_fn_check_loading && ax_fn_check_binding
}

# ax_fn_check_binding
# LDFLAGS, LD_RUN_PATH or a compiler wrapper may undo the user's choice.
ax_fn_check_binding ()
{
  ax_fn_has_word 'auto no' "$ax_binding" && return
  ax_fn_check_readelf 'the run path of a program must be checked' || return
  ax_fn_read_elf "$ax_scratch" || return 0
  case $ax_binding in
    rpath) ax_fn_check_tag RPATH ;;
    runpath) ax_fn_check_tag RUNPATH ;;
    from_runtime_env)
      ax_fn_split_path "$ax_elf_path"
      if ax_fn_find_copy "$ax_split_path"; then
        ax_fn_refuse "every program gets the run path $ax_copy, which pins the\
 $ax_title there" "take it out of $(ax_fn_print_source "$ax_copy")"
      fi ;;
  esac
}

# ax_fn_check_tag RPATH|RUNPATH
# Refuse if our run path is of the other kind in the probe.
ax_fn_check_tag ()
{
  if test -n "$ax_rundirs" && test "${ax_elf_tag:-$1}" != "$1"; then
    ax_fn_refuse "the tool chain writes DT_$ax_elf_tag in spite of\
 $ax_with-rpath=$ax_binding" 'drop that option, or use another linker'
  fi
}

# ax_fn_improve_flags
# The probe loads.  Succeed if the flags had to change all the same.
ax_fn_improve_flags ()
{
  # The install may ship a dependency that the loader took from elsewhere.
  ax_fn_supply && return
  # The linker may have found a driver's stub on a path that make will not have.
  test "$ax_style" = gnu && ax_fn_allow_undefined
}

# ax_fn_adjust_flags
# Change a setting, or link a dependency, that may cure the last failure.  If there is
# none, fail with the deepest known cause.
ax_fn_adjust_flags ()
{
  case $ax_failure in
    header) ax_fn_demote "$ax_rival_incdir" ;;
    compile) return 1 ;;
    link) ax_fn_treat_as_private || ax_fn_use_plainer_style ;;
    undefined) ! ax_fn_is_mach_o && ax_fn_adjust_for_linker ;;
    load) ax_fn_adjust_for_loader ;;
  esac
}

# ax_fn_adjust_for_linker
# The linker misses symbols.  The loader can tell whether they exist at all.
ax_fn_adjust_for_linker ()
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

# ax_fn_adjust_for_loader
# The probe links, and would not load as it should.
ax_fn_adjust_for_loader ()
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

# ax_fn_find_soname
# Refuse if a soname leads to another library than the link took.  On macOS the name
# that gets loaded is by custom the one with a single number.
# Output: ax_soname
ax_fn_find_soname ()
{
  ax_soname=${ax_library##*/}
  for ax_shared_file in $ax_own_loaded "$ax_libdir/$ax_main".[0-9].dylib; do
    test -e "$ax_shared_file" || continue
    ax_fn_check_soname_link "$ax_shared_file" || return
    case ${ax_shared_file##*/} in
      "$ax_main"[-.]*) ax_soname=${ax_shared_file##*/} ;;
    esac
  done
}
