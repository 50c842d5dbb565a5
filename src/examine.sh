# Examine one install on its own: its files, flags, a link and a trace.

# ax_fn_examine
# Complete the open verdict.  The steps count on a subshell of their own.
# Input: the verdict of ax_fn_identify, the request, the tool chain, the host
ax_fn_examine ()
{
  ax_fn_log "examining $ax_incdir with $ax_libdir, from $ax_origin"
  ax_fn_probe_also "$ax_header $ax_version_header" "$ax_symbol"
  ax_fn_find_own_files || return
  ax_fn_check_features || return
  if ax_fn_is_mach_o; then ax_fn_set_style bare; else ax_fn_set_style gnu; fi
  "ax_fn_verify_$ax_linkage" || return
  ax_fn_check_relocated || return
  ax_fn_list_link_files
  ax_fn_summarize
  ax_fn_add_notes
  ax_fn_watch_site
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

# ax_fn_check_relocated
# Call the description's ax_when_uprooted if the main library has paths in it,
# and none of them is its present prefix.
# Output, for that function: ax_real_library, and ax_real_libdir, where it lies
#   once all links are followed
ax_fn_check_relocated ()
{
  if test -z "$ax_when_uprooted" || test "$cross_compiling" != no ||
     ax_fn_holds_libc "$ax_libdir"; then
    return 0
  fi
  ax_real_library=$ax_libdir/${ax_soname:-${ax_library##*/}}
  ax_fn_parent "$ax_libdir"
  ax_fn_has_string "$ax_real_library" "(^|[^[:print:]])/*$ax_parent" && return
  ax_real_libdir=$(ax_fn_print_real_folder "$ax_real_library")
  if test "$ax_real_libdir" -ef "$ax_libdir"; then ax_real_libdir=$ax_libdir; fi
  ax_fn_is_relocated "$ax_real_library" "$ax_real_libdir" || return 0
  "$ax_when_uprooted"
}

# ax_fn_watch_site
# A change to any of these can change what a program gets.
ax_fn_watch_site ()
{
  ax_fn_watch "$ax_libdir $ax_libdir/$ax_package $ax_own_loaded $ax_all_deps\
 $ax_private_deps $ax_incdirs $ax_rundirs"
  ax_fn_watch "$ax_user_incdirs $ax_user_libdirs $ax_user_linkdirs $ax_user_rundirs\
 $ax_cpath $ax_c_include_path $ax_library_path $ax_ld_library_path $ax_ld_run_path"
  ax_fn_watch "$ax_system_incdirs $ax_system_libdirs $ax_system_rundirs /etc/ld.so.cache"
  ax_fn_fits_flags "$ax_install_libdir" || return 0
  ax_fn_watch "$ax_install_libdir"
}
