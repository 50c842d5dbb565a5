# The package's own libraries in the open verdict's libdir.

# ax_fn_find_own_files
# Output: ax_library, the main one; ax_own_files; ax_linkage; ax_header_roots
ax_fn_find_own_files ()
{
  ax_fn_find_library "$ax_libdir"
  ax_library=$ax_library_file ax_linkage=shared ax_own_files=
  ax_libraries_suffix=${ax_library##*/"$ax_main"}
  ax_libraries_suffix=${ax_libraries_suffix%%.*}
  if test "${ax_library##*.}" = a || test "$ax_all_static" = yes; then
    ax_library=$ax_libdir/$ax_main.a ax_linkage=static
    ax_fn_exists "$ax_library" ||
      ax_fn_refuse "the link is -static, and there is no $ax_library" \
        "drop -static, or use a $ax_title that was built with --enable-static" ||
      return
  fi
  for ax_libraries_name in $ax_libraries; do
    ax_libraries_file=$ax_libdir/lib$ax_libraries_name.a
    if test "$ax_linkage" = shared; then
      # Whether an absent one is needed is for the loader to say.
      ax_fn_find_shared_library "$ax_libdir" "lib$ax_libraries_name$ax_libraries_suffix" ||
        continue
      ax_libraries_file=$ax_library_file
    fi
    ax_fn_check_readable "$ax_libraries_file" || return
    ax_fn_fits_flags "$ax_libraries_file" ||
      ax_fn_refuse "flags cannot carry the name \"$ax_libraries_file\"" 'rename it' ||
      return
    ax_fn_add ax_own_files "$ax_libraries_file"
  done
  # shellcheck disable=SC2086 # ax_own_headers is a pattern.
  ax_fn_add ax_header_roots "$ax_incdir"/${ax_own_headers%%/*}
  ax_fn_watch "$ax_own_files"
}

# ax_fn_is_mach_o
# Succeed for the libraries of macOS, which neither readelf nor a trace knows.
ax_fn_is_mach_o ()
{
  test "${ax_library##*.}" = dylib
}

# ax_fn_print_loadable
# Print ax_own_files, with the library in place of a linker script.
ax_fn_print_loadable ()
(
  for file in $ax_own_files; do
    if ax_fn_is_linker_script "$file"; then
      set -- "$file".[0-9]*
      file=$1
    fi
    printf '%s ' "$file"
  done
)

# ax_fn_is_own FILE
# Succeed if FILE is the install's library of that name, or a build of it for
# this CPU.
ax_fn_is_own ()
{
  test "$1" -ef "$ax_libdir/${1##*/}" ||
    test "${1%/glibc-hwcaps/*}" -ef "$ax_libdir"
}

# ax_fn_is_direct_dep FILE
# Succeed if the flags link some copy of the dependency FILE.  libz.so stands for
# libz.so.1 too.
ax_fn_is_direct_dep ()
{
  case "$ax_direct_deps " in
    */"${1##*/}"[.\ ]*) return 0 ;;
    *) return 1 ;;
  esac
}

# ax_fn_check_soname_link FILE
# Refuse if the link took another library than FILE, which is loaded.  ldconfig
# leaves that behind when an older release is installed over a newer.
ax_fn_check_soname_link ()
{
  ax_libraries_file=${1%.so*}.so
  if ! test -e "$ax_libraries_file" || test "$ax_libraries_file" -ef "$1" ||
     ax_fn_is_same_build "$ax_libraries_file" "$1"; then
    return 0
  elif ax_fn_is_linker_script "$ax_libraries_file"; then
    test "$ax_libraries_file" != "$ax_library" || ax_fn_check_release "$1"
  else
    ax_fn_refuse "a program is linked with $ax_libraries_file and loads $1, which is\
 another library" "install one release into an empty prefix"
  fi
}

# ax_fn_check_readelf WHY
# A sound install is verified without it.
ax_fn_check_readelf ()
{
  ax_libraries_readelf=${READELF:-readelf}
  command -v "${ax_libraries_readelf%% *}" >/dev/null ||
    ax_fn_refuse "$ax_libraries_readelf is not installed, and $1" \
      'install binutils, or set READELF'
}

# ax_fn_check_damage
# Refuse if one of the libraries cannot be linked at all.  That explains a
# failure better than the linker or the loader does.
ax_fn_check_damage ()
{
  if ax_fn_is_mach_o || test -z "$ax_system_loader$ax_system_native"; then
    return 0
  fi
  ax_fn_check_readelf "is needed to look into this: $ax_cause" || return
  for ax_libraries_file in $(ax_fn_print_loadable); do
    if ax_fn_read_native "$ax_libraries_file"; then
      continue
    elif test -n "$ax_elf_error"; then
      ax_fn_refuse "$ax_libraries_file is truncated or is no library: $ax_elf_error" \
        "$ax_reinstall"
    else
      ax_fn_refuse "$ax_libraries_file is built for $ax_elf_machine, and the compiler\
 builds for $ax_native_machine" "use a build of $ax_title for that machine"
    fi
    return 1
  done
}
