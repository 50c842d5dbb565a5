# Change the open verdict's flags for the sake of a partner that overlaps it.  A makefile
# may put either package's flags first, so each must begin with folders that are right
# for both.  The input of all this is the output of ax_fn_find_overlap.

# ax_fn_adapt
# Output: the open verdict's flags, ax_verdict
ax_fn_adapt ()
{
  ax_fn_adapt_header_path
  if ax_fn_find_shadow "$ax_partner_libdirs" "$ax_own_files"; then
    ax_fn_link_by_file
  fi
  test -z "$ax_rundirs" || ax_fn_adapt_link_flags
  ax_fn_update_verdict
}

# ax_fn_adapt_header_path
# The partner's flags lack its folder if the compiler or a wrapper searches that.
ax_fn_adapt_header_path ()
{
  ax_adapt_folders=$ax_partner_incdirs
  ax_fn_holds_libc "$ax_partner_incdir" || ax_fn_add ax_adapt_folders "$ax_partner_incdir"
  ax_fn_find_front "$ax_adapt_folders" "$ax_incdirs" \
    "$ax_header_roots $ax_partner_header_roots"
  ax_fn_put_in_front -I "$ax_front"
}

# ax_fn_adapt_link_flags
# Begin the run path and -L with folders that lead to the right copies for both packages.
# What we protect for the host needs no mention, as its folders lead our run path.
ax_fn_adapt_link_flags ()
{
  ax_adapt_ours="$ax_own_files $ax_own_loaded $ax_our_contested"
  ax_adapt_theirs="$ax_partner_own_files $ax_partner_own_loaded $ax_their_contested
    $ax_partner_protected"
  ax_fn_list_partner_folders
  ax_fn_folders_of "$ax_our_contested $ax_their_contested"
  ax_adapt_contested=$ax_folders_of
  if ax_fn_find_front "$ax_adapt_places $ax_adapt_contested" "$ax_rundirs" \
       "$ax_adapt_ours $ax_adapt_theirs"; then
    ax_fn_put_in_front -Wl,-rpath, "$ax_front"
    test -n "$ax_dlopen_name" || ax_fn_put_in_front -L "$ax_front"
  elif test "$ax_style" = gnu; then
    # No order will do for GNU ld, which seeks the partner's dependencies in our run
    # path.  The loader need not, so leading the linker alone may be enough.
    ax_fn_put_in_front -Wl,-rpath-link, "$ax_adapt_contested"
  fi
  # The program must ask for these before the partner's libraries do.
  for ax_adapt_file in $ax_our_contested; do
    ax_fn_link_also "$ax_adapt_file"
  done
}

# ax_fn_list_partner_folders
# Output: ax_adapt_places, the folders of the partner that our run path may record
ax_fn_list_partner_folders ()
{
  ax_adapt_places=$ax_partner_rundirs
  if test -n "$ax_partner_soname" &&
     ax_fn_has_word 'auto rpath runpath' "$ax_partner_binding"; then
    # Debian's PMIx lies in a folder of its own, which shadows nothing else.
    ax_adapt_places="$ax_adapt_places $ax_partner_libdir
      $(ax_fn_print_real_folder "$ax_partner_libdir/$ax_partner_soname")"
  fi
}

# ax_fn_print_adapted VERDICT PARTNER
# Print VERDICT, adapted to a PARTNER that it overlaps.
ax_fn_print_adapted ()
(
  ax_fn_open_verdict "$1"
  ax_fn_find_overlap "$2"
  ax_fn_adapt
  printf '%s\n' "$ax_verdict"
)
