# Examine two installs of different packages in one program.  Both functions print
# an entry for the memo, whose text is "yes" or a cause.

# ax_fn_examine_together FIRST SECOND
# Link one probe with the flags of both verdicts, in this order.  Each package must
# get its own headers and libraries, and load without a fault.  SECOND may be empty.
ax_fn_examine_together ()
(
  ax_fn_open_verdict "$1"
  ax_fn_open_partner "$2"
  ax_fn_watch "$ax_incdirs $ax_rundirs $ax_partner_incdirs $ax_partner_rundirs"
  ax_fn_write_probe "$ax_probe_headers $ax_partner_probe_headers" \
    "$ax_probe_symbols $ax_partner_probe_symbols" ''
  # Each was examined with the user's LDFLAGS first.  Here they come last, as in Automake.
  ax_fn_link "$ax_cppflags $ax_partner_cppflags $ax_ldflags $ax_partner_ldflags" '' \
    "$ax_libs$ax_newline$ax_partner_libs" || ax_fn_refuse_link
  if test "$ax_answer" = yes && ax_fn_check_part "$1" && ax_fn_check_part "$2"; then
    ax_fn_print_entry "$ax_watched" yes
  else
    ax_fn_pack "$ax_cause"
    ax_fn_print_entry '' "${ax_record%"$ax_separator"}"
  fi
)

# ax_fn_check_part VERDICT
# Check what the probe got of one package, and that the host's libraries still load.
ax_fn_check_part ()
{
  test -n "$1" || return 0
  ax_fn_open_verdict "$1"
  ax_fn_check_headers "$ax_included" || return
  test -n "$ax_own_loaded$ax_all_deps" || return 0
  ax_fn_trace "$ax_scratch" '' "$ax_load_path"
  ax_fn_select_lines "$ax_trace" "$ax_all_deps"
  ax_fn_recheck_loading && ax_fn_trace_host && ax_fn_check_host_faults
}

# ax_fn_examine_with_copies VERDICT FILES
# Would the install load with FILES in place of its dependencies of those names?
# For archives, or without the loader, the answer is no.
ax_fn_examine_with_copies ()
(
  ax_fn_open_verdict "$1"
  for file in $2; do
    ax_fn_drop_direct_dep "${file##*/}"
  done
  ax_fn_trace "$ax_libdir/$ax_soname" "$2 $ax_own_loaded $ax_direct_deps" "$ax_load_path"
  ax_fn_select_lines "$ax_trace" "$ax_all_deps"
  if test "$ax_linkage" = shared && test "$ax_traced" = yes &&
     ax_fn_recheck_loading; then
    ax_fn_print_entry "$2" yes
  else
    ax_fn_print_entry '' no
  fi
)
