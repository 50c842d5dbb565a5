# Supply what the package needs and cannot find.
#
# DT_RUNPATH serves a program's direct dependencies only.  So the one way to
# steer a dependency is to make it a direct one, by linking its file, and to record
# its folder.

# The files in ax_direct_deps that need no run path.
ax_unrecorded=
# A remedy that tells why a file was left alone.
ax_unusable_remedy=
ax_supply_tried='' ax_places=''

# ax_fn_trace_libraries
# Trace the libraries without a program.  Preloading has the effect of linking.
# Output: those of ax_fn_select_lines
ax_fn_trace_libraries ()
{
  ax_supply_files=$ax_direct_deps
  test "$ax_linkage" = static || ax_supply_files=$(ax_fn_print_loadable)$ax_direct_deps
  ax_fn_trace "${ax_supply_files%% *}" "$ax_supply_files" "$ax_load_path"
  ax_fn_select_lines "$ax_trace"
}

# ax_fn_supply_all
# Add direct dependencies until the libraries lack nothing that can be found.  Succeed
# if any is new.
# Output: ax_package_trace, of the libraries as they are now
ax_fn_supply_all ()
{
  ax_supply_before=$ax_direct_deps
  ax_fn_trace_libraries
  while ax_fn_supply; do
    ax_fn_trace_libraries
  done
  test "$ax_direct_deps" != "$ax_supply_before"
}

# ax_fn_supply
# Link what ax_package_trace shows one library to lack.  Succeed if any is new.
ax_fn_supply ()
{
  # A choice at run time records nothing.
  test "$ax_binding" != from_runtime_env || return
  ax_supply_changed=no
  ax_fn_each_traced "$ax_package_trace" ax_fn_supply_line
  test "$ax_supply_changed" = yes || ax_fn_supply_symbols
}

# ax_fn_supply_line
# After one cure, the lines of other libraries must wait for the next trace, as they may
# be about a file that is now replaced.
# Output: ax_supply_changed; ax_supply_needer, the library that got the cure
ax_fn_supply_line ()
{
  if test "$ax_supply_changed" = yes && test "$ax_line_needer" != "$ax_supply_needer"; then
    return 0
  elif ax_fn_cure_line; then
    ax_supply_changed=yes ax_supply_needer=$ax_line_needer
  fi
}

# ax_fn_cure_line
# Succeed if this line of the trace is a fault, and a new direct dependency may cure it.
ax_fn_cure_line ()
{
  if test "$ax_line_kind" = missing; then
    ax_fn_link_other_copy "/nonexistent/$ax_line_name" ''
  elif test "$ax_line_kind" = version; then
    ax_fn_link_other_copy "$ax_line_file" "$ax_line_name"
  elif test "$ax_line_kind" != load; then
    return 1
  elif ax_fn_misses_shipped_copy; then
    ax_fn_link_other_copy "$ax_line_file" '' "$ax_libdir"
  else
    ax_fn_depends_on_order && ax_fn_add_direct_dep "$ax_line_file" replace
  fi
}

# ax_fn_supply_symbols
# A dependency may be too old.  Link a copy that has any of the undefined symbols, unless
# a missing library explains them.
ax_fn_supply_symbols ()
{
  test -n "$ax_lost_symbols" || return
  test -z "$ax_lost_libraries" || return
  for ax_supply_old in $ax_other_loaded; do
    ax_fn_link_other_copy "$ax_supply_old" "${ax_lost_symbols#?}" && return
  done
  return 1
}

# ax_fn_misses_shipped_copy
# Succeed if the install ships the library of this line, and the loader fell
# back on the system's or on the one where a copied tree came from.
ax_fn_misses_shipped_copy ()
{
  test -f "$ax_libdir/$ax_line_name" || return
  ! test "$ax_line_file" -ef "$ax_libdir/$ax_line_name" || return
  ! ax_fn_is_system "$ax_libdir" || return
  ax_fn_is_system "${ax_line_file%/*}" || ax_fn_find_library "${ax_line_file%/*}"
}

# ax_fn_depends_on_order
# The probe has the user's flags first, and Automake has ours first.  Succeed if this
# line's dependency would then give way to a copy that lacks a symbol.
ax_fn_depends_on_order ()
{
  test -n "$ax_user_rundirs" && ax_fn_is_among "${ax_line_file%/*}" "$ax_user_rundirs" &&
    ! ax_fn_is_own_library "$ax_line_name" &&
    ax_fn_find_shadow "$ax_rundirs" "$ax_line_file" &&
    ax_fn_find_lacking "$ax_shadow" "$ax_line_file"
}

# ax_fn_link_other_copy FILE SYMBOLS [FOLDERS]
# Link another library of FILE's name, from FOLDERS or else from wherever the site
# keeps libraries.  If there are lines of SYMBOLS, it must offer one of them.
ax_fn_link_other_copy ()
{
  ax_supply_name=${1##*/}
  if ax_fn_is_own_library "$1" || ax_fn_is_libc "$ax_supply_name"; then
    return 1
  fi
  ax_fn_list_places
  for ax_supply_folder in ${3:-$ax_places}; do
    ax_supply_file=$ax_supply_folder/$ax_supply_name
    test "$ax_supply_file" -ef "$1" && continue
    ax_fn_try_copy "$ax_supply_file" || continue
    test -z "$2" || ax_fn_print_symbols "$ax_supply_file" | grep -q -x -F -e "$2" ||
      continue
    ax_fn_add_direct_dep "$ax_supply_file" "${2:+replace}" && return
  done
  return 1
}

# ax_fn_try_copy FILE
# Succeed if FILE is a library for this machine.
# Output: ax_unusable_remedy, if the user has given its folder in vain
ax_fn_try_copy ()
{
  ax_fn_read_native "$1" && return
  if ! ax_fn_has_word "$ax_user_libdirs" "${1%/*}" || ax_fn_is_stub "$1"; then
    return 1
  elif test -f "$1"; then
    ax_unusable_remedy="$1 is damaged or is for another machine; replace it"
  elif ax_fn_exists "${1%.so*}.so"; then
    ax_unusable_remedy="${1%/*} has no ${1##*/}, only other names or releases of it;\
 restore that link with ldconfig -n, or install that release"
  fi
  return 1
}

# ax_fn_list_places
# Output: ax_places, the folders in which the site may keep a dependency;
#   ax_supply_trusted, those that somebody chose on purpose
ax_fn_list_places ()
{
  test -z "$ax_places" || return 0
  ax_supply_trusted="$ax_libdir $ax_folders $ax_user_rundirs $ax_user_libdirs
    $ax_user_linkdirs"
  ax_places=$ax_supply_trusted
  if test "$cross_compiling" = no; then
    ax_places="$ax_places $ax_ld_run_path $ax_library_path $ax_ld_library_path"
  fi
  ax_fn_add_places_from "$ax_libdir/pkgconfig/$ax_package.pc" Libs
  ax_fn_add_places_from "$ax_libdir/pkgconfig/$ax_package.pc" Libs.private
  ax_fn_add_places_from "$ax_libdir/$ax_main.la" dependency_libs
  ax_places="$ax_places $ax_system_rundirs $ax_system_libdirs"
  ax_supply_trusted="$ax_supply_trusted $ax_system_rundirs $ax_system_libdirs"
}

# ax_fn_add_places_from FILE FIELD
ax_fn_add_places_from ()
{
  ax_fn_read_metadata "$1" "$2" || return 0
  ax_fn_parse_flags "$ax_metadata"
  for ax_supply_folder in $ax_parsed_libdirs $ax_parsed_linkdirs $ax_parsed_rundirs; do
    ax_places="$ax_places $ax_system_sysroot$ax_supply_folder"
  done
}

# ax_fn_add_direct_dep FILE [unrecorded|replace]
# Add FILE to ax_direct_deps.  Fail if it has been tried, if another copy is there and
# may not be replaced, or if recording the folder would do harm.
ax_fn_add_direct_dep ()
{
  ! ax_fn_is_among "$1" "$ax_supply_tried" || return
  test "${2-}" = replace || ! ax_fn_is_direct_dep "$1" || return
  ax_fn_list_places
  ax_fn_tidy "${1%/*}"
  if ax_fn_is_stub "$1"; then
    ax_fn_is_gpu_driver "${1##*/}" || ax_unusable_remedy="$1 is only a stub; add the folder\
 of the real library to LDFLAGS with -L"
  elif ! ax_fn_fits_flags "$ax_tidy/${1##*/}"; then
    ax_unusable_remedy="flags cannot carry the name of $ax_tidy; link to it under a plain\
 name, and add that to LDFLAGS with -L"
  elif ! ax_fn_is_among "$ax_tidy" "$ax_supply_trusted" &&
       ax_fn_find_public "$ax_tidy"; then
    ax_unusable_remedy="anybody can write to $ax_tidy, which has ${1##*/}; run chmod o-w\
 on it, or add it to LDFLAGS with -L"
  else
    ax_fn_drop_direct_dep "${1##*/}"
    ax_fn_add ax_supply_tried "$1"
    ax_fn_add ax_direct_deps "$ax_tidy/${1##*/}"
    test "${2-}" != unrecorded || ax_fn_add ax_unrecorded "$ax_tidy/${1##*/}"
    return 0
  fi
  return 1
}

# ax_fn_drop_direct_dep NAME
# Take that library out of ax_direct_deps.
ax_fn_drop_direct_dep ()
{
  ax_supply_listed=$ax_direct_deps ax_direct_deps=
  for ax_supply_kept in $ax_supply_listed; do
    test "${ax_supply_kept##*/}" = "$1" || ax_fn_add ax_direct_deps "$ax_supply_kept"
  done
}

# ax_fn_restore_dependencies DIRECT PRIVATE
# Go back to earlier values of ax_direct_deps and ax_private_deps.
ax_fn_restore_dependencies ()
{
  ax_direct_deps=$1 ax_supply_tried=$1 ax_private_deps=$2
}

# ax_fn_supply_linker SYMBOLS
# The linker has its own search for dependencies, and may miss one that the
# loader finds, or take an older copy.  Link the loader's files that have one of
# the undefined SYMBOLS, which are lines.  Succeed if any is new.
ax_fn_supply_linker ()
{
  test -n "$1" || return
  test "$ax_binding" != from_runtime_env || return
  ax_supply_before=$ax_direct_deps ax_supply_undefined=$1
  ax_fn_each_traced "$ax_package_trace" ax_fn_supply_linker_line
  test "$ax_direct_deps" != "$ax_supply_before"
}

# ax_fn_supply_linker_line
# Link the dependency of this line if it has one of ax_supply_undefined.
ax_fn_supply_linker_line ()
{
  if test "$ax_line_kind" = load && ! ax_fn_is_own_library "$ax_line_name" &&
     grep -q -F -e "$ax_supply_undefined" "$ax_line_file"; then
    case $ax_line_why in
      'the system') ax_fn_add_direct_dep "$ax_line_file" unrecorded ;;
      *) ax_fn_add_direct_dep "$ax_line_file" ;;
    esac
  fi
  return 0
}

# ax_fn_list_dependencies
# Input: ax_other_loaded
# Output: ax_all_deps, ax_private_deps
ax_fn_list_dependencies ()
{
  ax_all_deps=
  for ax_supply_file in $ax_other_loaded; do
    if test "${ax_supply_file%/*}" -ef "$ax_libdir"; then
      ax_supply_file=$ax_libdir/${ax_supply_file##*/}
    else
      ax_fn_tidy "${ax_supply_file%/*}"
      ax_supply_file=$ax_tidy/${ax_supply_file##*/}
    fi
    ax_all_deps=${ax_all_deps:+$ax_all_deps }$ax_supply_file
    ax_fn_is_system "${ax_supply_file%/*}" || ax_fn_add_private_dep "$ax_supply_file"
  done
}

# ax_fn_add_private_dep FILE
# Output: ax_private_deps
ax_fn_add_private_dep ()
{
  ax_fn_add ax_private_deps "$1"
}
