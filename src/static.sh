# Verify archives.  Nothing in an archive says what it needs, so that comes from
# the .pc and .la files, and from the symbols that stay undefined.

# ax_fn_verify_static
# Link the core, then each module that will go with it.
# Output: the flags; ax_modules, the archives of modules that link;
#   ax_static_words, what follows the archives on the link line; ax_shortfall,
#   what the summary must admit
ax_fn_verify_static ()
{
  if ax_fn_wants dlopen || test "$ax_binding" = from_runtime_env; then
    ax_fn_refuse "$ax_library is an archive, which cannot be loaded at run time" \
      "link without -static, against a $ax_title that has shared libraries"
    return
  fi
  ax_modules='' ax_static_words='' ax_static_left_out=''
  if ! ax_fn_link_archives "$ax_libdir/pkgconfig/$ax_package.pc" \
       "${ax_library%.a}.la"; then
    ax_fn_check_damage
    return 1
  fi
  for ax_static_module in "$ax_libdir/$ax_package"/lib*.a; do
    if test -f "$ax_static_module" && ax_fn_fits_flags "$ax_static_module"; then
      ax_fn_try_module "$ax_static_module"
    fi
  done
  ax_shortfall=${ax_static_left_out:+, without $ax_static_left_out}
  # The last probe may be that of a module that was left out.
  test -z "$ax_static_left_out" || ax_fn_try_archives || return
  ax_fn_list_dependencies
  ax_fn_check_host_libraries && ax_fn_check_pic
}

# ax_fn_try_module ARCHIVE
# Keep the module if it links, and else all that was there before.
ax_fn_try_module ()
{
  ax_static_old_modules=$ax_modules ax_static_old_words=$ax_static_words
  ax_static_old_direct=$ax_direct_deps ax_static_old_private=$ax_private_deps
  ax_fn_add ax_modules "$1"
  ax_static_name=${1##*/lib}
  ax_static_name=${ax_static_name%.a}
  # libuct_ib_mlx5.a goes with ucx-ib-mlx5.pc.
  ax_static_pc=$ax_package-$(printf '%s\n' "${ax_static_name#*_}" | tr _ -).pc
  ax_fn_link_archives "$ax_libdir/pkgconfig/$ax_static_pc" "${1%.a}.la" && return
  ax_fn_add ax_static_left_out "$ax_static_name"
  ax_modules=$ax_static_old_modules ax_static_words=$ax_static_old_words
  ax_fn_restore_dependencies "$ax_static_old_direct" "$ax_static_old_private"
}

# ax_fn_check_pic
# See whether the archives can go into a shared object.
ax_fn_check_pic ()
{
  if test "$ax_all_static" = yes || ax_fn_try_link -shared -fPIC; then
    return 0
  fi
  ax_shortfall="$ax_shortfall, for programs only"
  if ax_fn_wants pic; then
    ax_fn_refuse "its archives cannot go into a shared object; $ax_cause" \
      "use a $ax_title that has shared libraries, or was built with --with-pic"
  fi
}

# ax_fn_link_archives PC-FILE LA-FILE
# Link with what the files name.  They are often silent, so add libraries by the
# symbols that stay undefined, for as long as that helps.
ax_fn_link_archives ()
{
  ax_static_absent='' ax_static_folders=''
  ax_fn_read_metadata "$1" Libs && ax_fn_add_static_words "$ax_metadata"
  ax_fn_read_metadata "$1" Libs.private && ax_fn_add_static_words "$ax_metadata"
  ax_fn_add_required "$1"
  ax_fn_read_metadata "$2" dependency_libs && ax_fn_add_static_words "$ax_metadata"
  until ax_fn_try_archives; do
    case $ax_failure in
      undefined) ax_fn_add_providers || ax_fn_supply_shared || ax_fn_allow_undefined ;;
      load) ax_fn_supply_shared ;;
      link) test -z "$ax_modules" && ax_fn_use_plainer_style ;;
      header) ax_fn_demote "$ax_rival_incdir" ;;
      *) false ;;
    esac || return
  done
}

# ax_fn_add_required PC-FILE
# Add the libraries of the packages that PC-FILE requires, if pkg-config finds them.
ax_fn_add_required ()
{
  if test "$cross_compiling" = no && test -f "$1" &&
     head -c 65536 "$1" 2>/dev/null | grep -q '^Requires.*: *[^ ]'; then
    ax_static_flags=$(${PKG_CONFIG:-pkg-config} --static --libs "$1" 2>&"$ax_log_fd")
    ax_fn_is_inert "$ax_static_flags" && ax_fn_add_static_words "$ax_static_flags"
  fi
}

# ax_fn_try_archives
# Link the probe with the present settings, and trace it unless it is static.
ax_fn_try_archives ()
{
  ax_fn_write_flags
  ax_fn_try_link || return
  test -z "$ax_system_loader" || ax_fn_check_probe
}

# ax_fn_supply_shared
# Link what the shared dependencies of the archives lack.  Succeed if any is new.
ax_fn_supply_shared ()
{
  test -n "$ax_direct_deps" && test -n "$ax_system_loader" && ax_fn_supply_all
}

# ax_fn_add_providers
# Add the libraries that the description gives for ax_undefined.  Fail if none
# is new.
ax_fn_add_providers ()
{
  ax_static_before=$ax_static_words
  for ax_static_provider in $ax_providers; do
    case $ax_newline$ax_undefined in
      *"$ax_newline${ax_static_provider%:*}"*)
        ax_fn_add_static_library "${ax_static_provider#*:}" ;;
    esac
  done
  test "$ax_static_words" = "$ax_static_before" || return 0
  test -n "$ax_static_absent" &&
    ax_fn_refuse "$ax_library needs $ax_static_absent, which cannot be found" \
      'install it, or add its folder to LDFLAGS with -L'
}

# ax_fn_add_static_words FLAGS
# Add the libraries in FLAGS, and the options that keep their members, in order.
# Other options could record a run path, or load a linker plugin.
ax_fn_add_static_words ()
{
  ax_fn_parse_flags "$1"
  ax_static_folders="$ax_static_folders $ax_parsed_libdirs"
  for ax_static_word in $1; do
    case $ax_static_word in
      -Wl,--*,* | -Wl,-u,*,*) ;;
      -Wl,--undefined=* | -Wl,-u,* | -Wl,--whole-archive | -Wl,--no-whole-archive)
        test "$ax_style" = bare ||
          ax_static_words="$ax_static_words ${ax_static_word#-Wl,}" ;;
      -l?*) ax_fn_add_static_library "${ax_static_word#-l}" ;;
      /*/lib*.so | /*/lib*.so.* | /*/lib*.dylib)
        ax_fn_add_static_library ":${ax_static_word##*/}" ;;
      /*/lib*.la | /*/lib*.a)
        ax_static_word=${ax_static_word##*/lib}
        ax_fn_add_static_library "${ax_static_word%.*}" ;;
    esac
  done
}

# ax_fn_add_static_library NAME
# Add what -lNAME stands for to ax_static_words, or else to ax_static_absent, unless the
# link has it anyway.
ax_fn_add_static_library ()
{
  ax_static_names="lib$1.so lib$1.dylib lib$1.a"
  test "$ax_all_static" = no || ax_static_names=lib$1.a
  test "${1#:}" = "$1" || ax_static_names=${1#:}
  if ax_fn_is_own_library "${ax_static_names##* }" ||
     ax_fn_has_word 'c m dl rt pthread' "$1" ||
     test -f "$ax_libdir/$ax_package/lib$1.a"; then
    return 0
  fi
  for ax_static_folder in $ax_libdir $ax_folders $ax_static_folders \
    $ax_user_libdirs $ax_library_path $ax_system_libdirs; do
    for ax_static_file in $ax_static_names; do
      ax_static_file=$ax_static_folder/$ax_static_file
      test ! -f "$ax_static_file" || break
    done
    if ! test -f "$ax_static_file" || ! ax_fn_fits_flags "$ax_static_file"; then
      continue
    elif ax_fn_is_system "$ax_static_folder"; then
      ax_static_file=-l$1
    else
      ax_fn_add_private_dep "$ax_static_file"
      test "${ax_static_file##*.}" = a || ax_fn_add_direct_dep "$ax_static_file"
    fi
    ax_fn_add ax_static_words "$ax_static_file"
    return
  done
  ax_fn_add ax_static_absent "${ax_static_names##* }"
}
