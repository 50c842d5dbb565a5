# Judge a trace: does the package load from this install, with all it needs?

# ax_fn_select_lines TRACE [FILES]
# Keep those lines of TRACE that concern the package's own libraries, the
# list of FILES, and what these need.  The C library and the host's other
# libraries are not ours to judge.
# Output: ax_package_trace; ax_own_loaded; ax_other_loaded, the dependencies;
#   ax_absent_drivers; ax_lost_libraries, the other missing ones; ax_lost_symbols, each
#   after a newline; ax_package_stems, all that are asked for, less the .so
ax_fn_select_lines ()
{
  ax_package_trace='' ax_package_stems='' ax_own_loaded='' ax_other_loaded=''
  ax_absent_drivers='' ax_loading_driver_users='' ax_lost_libraries='' ax_lost_symbols=''
  for ax_loading_file in $ax_own_files $ax_direct_deps ${2-}; do
    ax_loading_file=${ax_loading_file##*/}
    ax_package_stems="$ax_package_stems ${ax_loading_file%%.so*}"
  done
  ax_fn_each_traced "$1" ax_fn_select_line
}

# ax_fn_select_line
# Add this line to ax_package_trace if it concerns the package.
ax_fn_select_line ()
{
  case $ax_line_kind in
    load | missing) ax_fn_select_library || return 0 ;;
    libc | symbol | version) ax_fn_is_selected "$ax_line_needer" || return 0 ;;
  esac
  ax_package_trace=$ax_package_trace$ax_line$ax_newline
  if test "$ax_line_kind" = symbol; then
    ax_lost_symbols=$ax_lost_symbols$ax_newline$ax_line_name
  elif test "$ax_line_kind" = missing && ! ax_fn_is_gpu_driver "$ax_line_name"; then
    ax_fn_add ax_lost_libraries "$ax_line_name"
  fi
}

# ax_fn_select_library
# Add the library of this line to the lists.  Fail if it does not concern us.
ax_fn_select_library ()
{
  if ax_fn_is_libc "$ax_line_name"; then
    return 1
  elif ax_fn_is_own_library "$ax_line_name"; then
    test -z "$ax_line_file" || ax_fn_add ax_own_loaded "$ax_libdir/$ax_line_name"
  elif ! ax_fn_is_selected "$ax_line_needer" && ! ax_fn_is_selected "$ax_line_name"; then
    return 1
  elif test -n "$ax_line_file"; then
    ax_other_loaded="$ax_other_loaded $ax_line_file"
  elif ax_fn_is_gpu_driver "$ax_line_name"; then
    ax_fn_add ax_absent_drivers "$ax_line_name"
    ax_fn_add ax_loading_driver_users "$ax_line_needer"
  fi
  ax_package_stems="$ax_package_stems ${ax_line_name%%.so*}"
}

# ax_fn_is_selected FILE
ax_fn_is_selected ()
{
  ax_loading_file=${1##*/}
  case "$ax_package_stems " in
    *" ${ax_loading_file%%.so*} "*) return 0 ;;
    *) return 1 ;;
  esac
}

# ax_fn_check_loading
# Refuse because of the first fault in ax_package_trace.  Where a library lacks its GPU
# driver, its undefined symbols are taken to be that driver's.
# Output: ax_driver_symbols
ax_fn_check_loading ()
{
  test -z "$ax_absent_drivers" || ax_fn_each_traced "$ax_package_trace" ax_fn_excuse_line
  ax_fn_recheck_loading
}

# ax_fn_excuse_line
ax_fn_excuse_line ()
{
  if test "$ax_line_kind" = symbol &&
     ax_fn_has_word "$ax_loading_driver_users" "$ax_line_needer"; then
    ax_fn_add ax_driver_symbols "$ax_line_name"
  fi
}

# ax_fn_recheck_loading
# The same for an install that has passed alone.  The symbols of its drivers are known
# by then, so any other was lost through the other package.
ax_fn_recheck_loading ()
{
  ax_loading_rival_rundir=
  ax_fn_each_traced "$ax_package_trace" ax_fn_check_line
}

# ax_fn_check_line
# Refuse if this line is a fault, or shows a library from the wrong place.
ax_fn_check_line ()
{
  if test "$ax_line_kind" != load; then
    ax_fn_check_fault
  elif ax_fn_is_own_library "$ax_line_name"; then
    ax_fn_is_own "$ax_line_file" || ax_fn_refuse_own_line
  elif test "${ax_line_why#R*PATH}" != "$ax_line_why"; then
    ax_fn_check_run_path_line
  fi
}

# ax_fn_label_needer
# Output: ax_loading_needer, what to call the file that needs this line's library
ax_fn_label_needer ()
{
  ax_loading_needer=${ax_line_needer:-a program}
  test "$ax_line_needer" != "$ax_scratch" || ax_loading_needer='a program'
}

# ax_fn_check_fault
# Refuse because of this line, unless an absent GPU driver explains it.
ax_fn_check_fault ()
{
  ax_fn_label_needer
  case $ax_line_kind in
    missing)
      if ax_fn_is_own_library "$ax_line_name"; then
        ax_fn_refuse_own_line
      elif ! ax_fn_is_gpu_driver "$ax_line_name"; then
        ax_fn_refuse_dependency "needs $ax_line_name, which cannot be found" \
          "$ax_line_name"
      fi ;;
    version)
      if test "${ax_line_name%%_*}" = GLIBC; then
        ax_fn_refuse "$ax_loading_needer needs $ax_line_name, a newer glibc than\
 $ax_line_file" 'use a build for this operating system, or build it here'
      else
        ax_fn_refuse_dependency "needs $ax_line_name, which $ax_line_file lacks" \
          "a newer ${ax_line_file##*/}"
      fi ;;
    libc)
      ax_fn_refuse "$ax_loading_needer is built for another C library: it needs\
 $ax_line_name, and programs get $ax_line_file" \
        'use a build for this C library, or another compiler' ;;
    symbol)
      ax_fn_is_excused ||
        ax_fn_refuse_dependency "needs the symbol $ax_line_name, which none of the\
 libraries defines" "the library that has $ax_line_name" ;;
    *) ax_fn_refuse "the loader rejects it: $ax_line_name" "$ax_reinstall" ;;
  esac
}

# ax_fn_is_excused
# Succeed if this line's symbol is that of an absent driver.
ax_fn_is_excused ()
{
  ax_fn_has_word "$ax_loading_driver_users" "$ax_line_needer" &&
    ax_fn_has_word "$ax_driver_symbols" "$ax_line_name"
}

# ax_fn_refuse_for_needer CAUSE
# This line's needer is one of the host's libraries, and wants another release.
ax_fn_refuse_for_needer ()
{
  ax_fn_refuse "$1" "give $ax_with the $ax_title that ${ax_line_needer##*/} was built with"
}

# ax_fn_refuse_own_line
# One of the package's own libraries is missing, or comes from another install.
ax_fn_refuse_own_line ()
{
  ax_fn_label_needer
  if ! test -f "$ax_libdir/$ax_line_name"; then
    ax_loading_cause="$ax_loading_needer needs $ax_line_name, which $ax_libdir lacks"
    if ax_fn_has_word "$ax_host_files" "$ax_line_needer"; then
      ax_fn_refuse_for_needer "$ax_loading_cause"
    else
      ax_fn_refuse "$ax_loading_cause" "$ax_reinstall"
    fi
    return
  fi
  if ax_fn_is_programs_run_path; then
    ax_loading_remedy=$(ax_fn_print_removal "${ax_line_file%/*}")
  elif test -n "$ax_given"; then
    ax_loading_remedy="add -Wl,-rpath,$ax_libdir and all its libraries to\
 $ax_given, or use $ax_with=DIR instead"
  else
    ax_loading_remedy="mend its run paths with: ucx-pmix-doctor repair $ax_prefix | sh"
  fi
  if test "$ax_line_kind" = load; then
    ax_fn_refuse "$ax_loading_needer would load $ax_line_file instead of the\
 install's own $ax_line_name${ax_line_why:+, because of\
 ${ax_line_why%" from file $ax_scratch"}}" "$ax_loading_remedy"
  else
    ax_fn_refuse "$ax_loading_needer needs $ax_line_name, which cannot be found" \
      "$ax_loading_remedy"
  fi
}

# ax_fn_is_programs_run_path
# Succeed if this line's file is found by a run path that all programs get, and
# that is not ours.
ax_fn_is_programs_run_path ()
{
  ax_fn_is_among "${ax_line_file%/*}" \
    "$ax_user_rundirs $ax_system_rundirs $ax_ld_run_path" && return
  # Only here can the loader's word be trusted: it names the first file with the folder.
  test "$ax_line_needer" = "$ax_scratch" &&
    test "${ax_line_why#R*PATH }" = "from file $ax_scratch" &&
    ! ax_fn_is_among "${ax_line_file%/*}" "$ax_rundirs"
}

# ax_fn_print_removal FOLDER
# Print the remedy for a harmful run path that all programs get.
ax_fn_print_removal ()
{
  printf 'take the run path %s out of %s\n' "$1" "$(ax_fn_print_source "$1")"
}

# ax_fn_check_run_path_line
# A run path leads to the dependency of this line.
# Output: ax_loading_rival_rundir, one that beats a file in ax_direct_deps
ax_fn_check_run_path_line ()
{
  if ax_fn_is_stub "$ax_line_file"; then
    if ax_fn_is_programs_run_path; then
      ax_loading_remedy=$(ax_fn_print_removal "${ax_line_file%/*}")
    else
      ax_loading_remedy="take ${ax_line_file%/*} out of the run path of $ax_line_needer,\
 with patchelf"
    fi
    ax_fn_refuse "compute nodes would load the stub $ax_line_file instead of the\
 real library" "$ax_loading_remedy"
  elif ax_fn_misses_direct_dep; then
    ax_loading_rival_rundir=${ax_line_file%/*}
  fi
}

# ax_fn_misses_direct_dep
# Succeed if this line loads another copy of a dependency that the flags link.
ax_fn_misses_direct_dep ()
{
  ax_fn_is_direct_dep "$ax_line_name" && ! ax_fn_is_among "$ax_line_file" "$ax_direct_deps"
}

# ax_fn_refuse_dependency WHAT-IS-WRONG WHAT-WOULD-HELP
# -L is the one way to supply a folder that holds in every kind of build.
ax_fn_refuse_dependency ()
{
  if test -n "$ax_loading_rival_rundir"; then
    ax_loading_remedy="$(ax_fn_print_removal "$ax_loading_rival_rundir"); it has an\
 older library"
  elif test "$ax_binding" = from_runtime_env; then
    ax_loading_remedy="add the folder of $2 to LD_LIBRARY_PATH"
  elif test -n "$ax_given_ldflags$ax_given_libs"; then
    ax_loading_remedy="add $2 and its run path to $ax_given, or use\
 $ax_with=DIR instead"
  elif test "$ax_line_kind" = missing && ax_fn_is_direct_dep "$ax_line_name"; then
    ax_loading_remedy="this linker drops it from a program, so let the library find\
 it: ucx-pmix-doctor repair $ax_prefix | sh"
  elif test -n "$ax_unusable_remedy"; then
    ax_loading_remedy=$ax_unusable_remedy
  else
    ax_loading_remedy="install $2, or add its folder to LDFLAGS with -L"
  fi
  ax_fn_refuse "$ax_loading_needer $1" "$ax_loading_remedy"
}
