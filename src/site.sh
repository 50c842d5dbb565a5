# What the user's flags and environment add to every compiler run.

# ax_fn_read_site
# Input: CC, CFLAGS, CPPFLAGS, LDFLAGS, LIBS, cross_compiling, the search paths
# Output:
#   ax_user_incdirs, ax_user_libdirs, ax_user_linkdirs, ax_user_rundirs,
#     ax_user_libraries  as from ax_fn_parse_flags
#   ax_cpath, ax_c_include_path, ax_library_path, ax_ld_library_path,
#     ax_ld_run_path     the variables of those names, as lists
#   ax_all_static        yes if the flags have -static
#   ax_install_libdir    see ax_fn_find_install_libdir
#   ax_toolchain_key     all of the site that the compiler's own ways depend on
#   ax_site_key          all of it that a verdict depends on
ax_fn_read_site ()
{
  ax_fn_parse_flags "$CC $CFLAGS $CPPFLAGS $LDFLAGS $LIBS"
  ax_user_incdirs=$ax_parsed_incdirs ax_user_libdirs=$ax_parsed_libdirs
  ax_user_linkdirs=$ax_parsed_linkdirs ax_user_rundirs=$ax_parsed_rundirs
  ax_user_libraries=$ax_parsed_libraries
  ax_fn_split_path "$CPATH"; ax_cpath=$ax_split_path
  ax_fn_split_path "$C_INCLUDE_PATH"; ax_c_include_path=$ax_split_path
  ax_fn_split_path "$LIBRARY_PATH"; ax_library_path=$ax_split_path
  ax_fn_split_path "$LD_LIBRARY_PATH"; ax_ld_library_path=$ax_split_path
  ax_fn_split_path "$LD_RUN_PATH"; ax_ld_run_path=$ax_split_path
  case " $CC $CFLAGS $LDFLAGS " in
    *' -static '* | *' --static '* | *' -static-pie '*) ax_all_static=yes ;;
    *) ax_all_static=no ;;
  esac
  ax_fn_find_install_libdir
  # A compiler wrapper may follow the modules that are loaded.
  ax_toolchain_key="$CC,$CFLAGS,$CPPFLAGS,$LDFLAGS,$cross_compiling,$PATH,\
$LOADEDMODULES"
  ax_site_key="$ax_toolchain_key,$LIBS,$CPATH,$C_INCLUDE_PATH,$LIBRARY_PATH,\
$LD_LIBRARY_PATH,$LD_RUN_PATH,$READELF,$PKG_CONFIG_PATH,$ax_install_libdir"
}

# ax_fn_find_install_libdir
# Input: ax_uses_libtool, and configure's libdir, exec_prefix and prefix
# Output: ax_install_libdir, where Libtool installs the host's libraries; empty without
#   Libtool
ax_fn_find_install_libdir ()
{
  ax_install_libdir=${ax_uses_libtool:+$libdir}
  case $ax_install_libdir in
    \$?exec_prefix?*) ax_install_libdir=$exec_prefix${ax_install_libdir#*prefix?} ;;
  esac
  case $ax_install_libdir in
    \$?prefix?*) ax_install_libdir=$prefix${ax_install_libdir#*prefix?} ;;
    NONE*) ax_install_libdir=$prefix${ax_install_libdir#NONE} ;;
  esac
  case $ax_install_libdir in
    NONE*) ax_install_libdir=$ac_default_prefix${ax_install_libdir#NONE} ;;
  esac
}
