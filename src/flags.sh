# Write the flags of the open verdict.

# ax_fn_write_flags
# An override replaces its own output, as it is.
# Input: ax_own_files, ax_binding; the variables of settings.sh; ax_direct_deps and
#   ax_unrecorded, from dependencies.sh; the outputs of ax_fn_survey_host
# Output: ax_incdirs, ax_libdirs, ax_rundirs, ax_protected, ax_load_path,
#   ax_cppflags, ax_ldflags, ax_libs, ax_overridden
ax_fn_write_flags ()
{
  ax_fn_write_cppflags
  ax_fn_write_ldflags
  "ax_fn_write_${ax_linkage}_libs"
  ax_overridden=$ax_given
  if test -n "$ax_given_cppflags"; then
    ax_fn_parse_flags "$ax_given_cppflags"
    ax_cppflags=$ax_given_cppflags ax_incdirs=$ax_parsed_incdirs
  fi
  if test -n "$ax_given_ldflags"; then
    ax_fn_parse_flags "$ax_given_ldflags"
    ax_ldflags=$ax_given_ldflags
    ax_libdirs=$ax_parsed_libdirs ax_rundirs=$ax_parsed_rundirs
  fi
  ax_libs=${ax_given_libs:-$ax_libs}
}

# ax_fn_spell OPTION FOLDERS
# Output: ax_spelled, OPTION for each of FOLDERS, with a blank before each
ax_fn_spell ()
{
  ax_spelled=
  for ax_flags_folder in $2; do
    case $1 in
      -L) ! ax_fn_holds_libc "$ax_flags_folder" || continue ;;
      -Wl,-rpath,) ax_flags_folder=${ax_flags_folder#"$ax_system_sysroot"} ;;
    esac
    ax_spelled="$ax_spelled $1$ax_flags_folder"
  done
}

# ax_fn_spell_libraries FILES
# Name FILES in one word, which does four things.  All become direct
# dependencies, so the run path reaches them.  No -L can capture them.  Libtool
# neither reorders them nor reads their .la files.  And a convenience library,
# which drops the run path, drops them with it, so that fails loudly.
# Output: ax_spelled
ax_fn_spell_libraries ()
{
  # shellcheck disable=SC2086
  ax_fn_join , $1
  case $ax_style in
    gnu) ax_spelled=-Wl,--push-state,--no-as-needed,$ax_joined,--pop-state ;;
    plain) ax_spelled=-Wl,$ax_joined ;;
    bare) ax_spelled=${1% } ;;
  esac
}

# ax_fn_write_cppflags
# Output: ax_incdirs, ax_cppflags
ax_fn_write_cppflags ()
{
  ax_incdirs='' ax_cppflags='' ax_flags_demotion='-idirafter '
  if ax_fn_is_system "$ax_incdir"; then
    :
  elif ax_fn_holds_libc "$ax_incdir"; then
    ax_cppflags=" -idirafter $ax_incdir"
  else
    ax_incdirs=$ax_incdir ax_flags_demotion='-isystem '
  fi
  if test -n "$ax_internal_headers" && test -d "$ax_incdir/$ax_internal_headers"; then
    ax_fn_add ax_incdirs "$ax_incdir/${ax_internal_headers%/*}"
  fi
  ax_fn_spell -I "$ax_incdirs"
  ax_cppflags=$ax_cppflags$ax_spelled
  if test -n "$ax_demoted"; then
    # Where the user has made our folder a system one, our -I is ignored too.
    if test -n "$ax_incdirs" &&
       ax_fn_is_among "$ax_incdir" "$ax_user_incdirs $ax_c_include_path"; then
      ax_cppflags="$ax_cppflags -isystem $ax_incdir"
    fi
    ax_fn_spell "$ax_flags_demotion" "$ax_demoted"
    ax_cppflags=$ax_cppflags$ax_spelled
  fi
  ax_cppflags=${ax_cppflags# }
}

# ax_fn_write_ldflags
# Output: ax_libdirs, ax_rundirs, ax_load_path, ax_ldflags
ax_fn_write_ldflags ()
{
  ax_libdirs='' ax_rundirs='' ax_ldflags=''
  if test "$ax_linkage" = shared; then
    test "$ax_in_system" = yes || ax_libdirs=$ax_libdir
    ax_rundirs=$ax_libdirs
    test "$ax_binding" != rpath || ax_rundirs=$ax_libdir
  fi
  for ax_flags_file in $ax_direct_deps; do
    ax_fn_has_word "$ax_unrecorded" "$ax_flags_file" ||
      ax_fn_add ax_rundirs "${ax_flags_file%/*}"
  done
  ax_fn_carry_ld_run_path
  test -z "$ax_direct_deps$ax_host_files" || ax_fn_order_rundirs
  ax_fn_order_libdirs
  ax_fn_apply_binding
  if ! ax_fn_wants dlopen; then
    ax_fn_spell -L "$ax_libdirs"
    ax_ldflags=$ax_spelled
  fi
  ax_fn_spell -Wl,-rpath, "$ax_rundirs"
  ax_ldflags=$ax_ldflags$ax_spelled
  if test -n "$ax_rundirs" && ! ax_fn_is_mach_o; then
    case $ax_binding in
      rpath) ax_ldflags="$ax_ldflags -Wl,--disable-new-dtags" ;;
      runpath) ax_ldflags="$ax_ldflags -Wl,--enable-new-dtags" ;;
    esac
  fi
  if test "$ax_binding" = from_runtime_env && test "$ax_style" = gnu &&
     ! ax_fn_wants dlopen; then
    # For a make that runs without the modules; this records nothing.
    ax_fn_folders_of "$ax_private_deps"
    ax_fn_spell -Wl,-rpath-link, "$ax_folders_of"
    ax_ldflags=$ax_ldflags$ax_spelled
  fi
  if test "$ax_undefined_allowed" = yes; then
    ax_ldflags="$ax_ldflags -Wl,--allow-shlib-undefined"
  fi
  ax_ldflags=${ax_ldflags# }
}

# ax_fn_apply_binding
# Where nothing is recorded, the environment is taken to supply the folders.
# Output: ax_rundirs, ax_load_path
# shellcheck disable=SC2086
ax_fn_apply_binding ()
{
  case $ax_binding in
    no) ax_fn_join : $ax_rundirs ;;
    from_runtime_env)
      ax_fn_join : "$LD_LIBRARY_PATH"
      test "$ax_trust" != pinned || ax_fn_join : "$ax_libdir" $ax_folders ;;
    *) return 0 ;;
  esac
  ax_load_path=$ax_joined ax_rundirs=
}

# ax_fn_carry_ld_run_path
# ld reads LD_RUN_PATH only in a link that has no other run path, so ours must take
# over its folders.
# Output: ax_rundirs; ax_flags_run_path, what programs would have without us
# shellcheck disable=SC2086
ax_fn_carry_ld_run_path ()
{
  ax_flags_run_path=$ax_user_rundirs${ax_system_rundirs:+ $ax_system_rundirs}
  test -n "$ax_rundirs" || return 0
  test -z "$ax_flags_run_path" || return 0
  for ax_flags_folder in $ax_ld_run_path; do
    ax_fn_is_stub "$ax_flags_folder/" || ax_fn_add ax_flags_run_path "$ax_flags_folder"
  done
  ax_fn_add ax_rundirs $ax_flags_run_path
}

# ax_fn_order_rundirs
# Our run path may hold other copies of a direct dependency or of the host's libraries,
# and a makefile may put it before the user's.  So begin it with the folders of the
# right copies.  If no order suits all, ours come first, and the trace tells whether
# that does harm.
# Output: ax_rundirs; ax_protected, the host's files that this order keeps
ax_fn_order_rundirs ()
{
  ax_flags_wanted=$ax_direct_deps
  for ax_flags_file in $ax_own_files; do
    # The pattern adds the sonames.
    ax_fn_add ax_flags_wanted "$ax_flags_file"*
  done
  ax_fn_list_endangered "$ax_flags_run_path" "$ax_rundirs"
  ax_protected=$ax_endangered
  ax_fn_folders_of "$ax_protected"
  if ! ax_fn_find_front "$ax_folders_of" "$ax_rundirs" "$ax_flags_wanted $ax_protected"
  then
    ax_protected=
    ax_fn_find_front '' "$ax_rundirs" "$ax_flags_wanted"
  fi
  ax_rundirs=$ax_ordered
}

# ax_fn_order_libdirs
# Our -L must not lead the host's -l words to other copies.  Where no order helps,
# drop it; we link our own files by their full names.
# Output: ax_libdirs
ax_fn_order_libdirs ()
{
  if ax_fn_list_linked "$ax_libdirs"; then
    ax_fn_folders_of "$ax_linked"
    ax_fn_find_front "$ax_folders_of" "$ax_libdirs" "$ax_own_files $ax_linked"
    ax_libdirs=$ax_ordered
  else
    ax_libdirs=
  fi
}

# ax_fn_write_shared_libs
# Output: ax_libs
ax_fn_write_shared_libs ()
{
  if ax_fn_prefers_l && ax_fn_can_use_l; then
    ax_libs=
    for ax_flags_file in $ax_own_files; do
      ax_flags_file=${ax_flags_file##*/lib}
      ax_fn_add ax_libs "-l${ax_flags_file%.*}"
    done
    # shellcheck disable=SC2086
    ax_fn_add ax_libs $ax_direct_deps
  else
    ax_fn_spell_libraries "$ax_own_files $ax_direct_deps"
    ax_libs=$ax_spelled
  fi
}

# ax_fn_prefers_l
# Succeed for a linker with few options, and for an install that needs no other flag.
ax_fn_prefers_l ()
{
  test "$ax_style" = bare && return
  test "$ax_in_system" = yes && test -z "$ax_rundirs$ax_direct_deps" &&
    test "$ax_binding" != from_runtime_env
}

# ax_fn_can_use_l
# Succeed if -l words select this install wherever they stand.  They need the
# development links, and make Libtool believe a .la file.
ax_fn_can_use_l ()
{
  for ax_flags_file in $ax_own_files; do
    case $ax_flags_file in
      *.so | *.dylib) ! test -e "${ax_flags_file%.*}.la" || return ;;
      *) return 1 ;;
    esac
  done
  ax_fn_find_copy "$ax_user_libdirs $ax_libdirs $ax_library_path $ax_system_libdirs" &&
    test "$ax_library_file" -ef "$ax_library"
}

# ax_fn_write_static_libs
# The archives go in whole, since transports register from constructors that
# nothing refers to.  It is one word for the reasons that shared libraries have.
# Input: ax_modules, ax_static_words, ax_direct_deps
# Output: ax_libs
# shellcheck disable=SC2086
ax_fn_write_static_libs ()
{
  if test "$ax_style" = bare; then
    ax_fn_join ' ' $ax_modules $ax_own_files $ax_static_words -lm -lpthread
  else
    ax_fn_join , -Wl --whole-archive $ax_modules $ax_own_files \
      --no-whole-archive $ax_static_words -lm -ldl -lrt -lpthread
  fi
  ax_libs=$ax_joined ax_flags_indirect=
  for ax_flags_file in $ax_direct_deps; do
    ax_fn_is_among "$ax_flags_file" "$ax_static_words" ||
      ax_fn_add ax_flags_indirect "$ax_flags_file"
  done
  test -n "$ax_flags_indirect" || return 0
  ax_fn_spell_libraries "$ax_flags_indirect"
  ax_libs="$ax_libs $ax_spelled"
}

# ax_fn_list_link_files
# Output: ax_link_files
# shellcheck disable=SC2086
ax_fn_list_link_files ()
{
  if test "$ax_linkage" = static; then
    ax_fn_add ax_link_files $ax_modules $ax_own_files $ax_private_deps
  else
    ax_fn_add ax_link_files ${ax_own_loaded:-$ax_own_files} $ax_direct_deps
  fi
}

# ax_fn_is_overridden CPPFLAGS|LDFLAGS|LIBS
ax_fn_is_overridden ()
{
  ax_fn_has_word "$ax_overridden" "${ax_variable}_$1"
}

# ax_fn_put_in_front OPTION FOLDERS
# Begin the finished flags with OPTION for each of FOLDERS, unless they are the user's.
# Output: ax_cppflags or ax_ldflags
ax_fn_put_in_front ()
{
  ax_fn_spell "$1" "$2"
  test -n "$ax_spelled" || return 0
  case $1 in
    -I) ax_fn_is_overridden CPPFLAGS || ax_cppflags="${ax_spelled# } $ax_cppflags" ;;
    *) ax_fn_is_overridden LDFLAGS || ax_ldflags="${ax_spelled# } $ax_ldflags" ;;
  esac
}

# ax_fn_link_by_file
# Replace the -l words of the finished flags, which another -L would capture.
# Output: ax_libs
ax_fn_link_by_file ()
{
  if test "${ax_libs#-l}" != "$ax_libs" && ! ax_fn_is_overridden LIBS; then
    ax_fn_spell_libraries "$ax_own_files $ax_direct_deps"
    ax_libs=$ax_spelled
  fi
}

# ax_fn_link_also FILE
# End the finished flags with the dependency FILE, unless they have it, are the
# user's, or link nothing because of dlopen.
# Output: ax_ldflags, ax_libs, ax_link_files
ax_fn_link_also ()
{
  if ax_fn_has_word "$ax_direct_deps" "$1" || test -n "$ax_dlopen_name" ||
     ax_fn_is_overridden LDFLAGS || ax_fn_is_overridden LIBS; then
    return 0
  fi
  ax_fn_spell_libraries "$1"
  ax_libs="$ax_libs $ax_spelled"
  ax_fn_spell -Wl,-rpath, "${1%/*}"
  ax_ldflags=$ax_ldflags$ax_spelled
  ax_fn_add ax_link_files "$1"
}
