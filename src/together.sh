# Examine two installs of different packages in one program.

ax_fn_declare_record ax_second_ "$ax_verdict_fields"

# ax_fn_examine_together FIRST SECOND
# Link one probe with the flags of both verdicts, in this order, and print a
# verdict for the memo.  Each package must get its own headers and libraries, and
# load without a fault.
ax_fn_examine_together ()
(
  ax_fn_read_record ax_second_ "$2"
  ax_fn_open_verdict "$1"
  ax_fn_watch "$ax_incdirs $ax_rundirs $ax_second_incdirs $ax_second_rundirs"
  ax_fn_write_probe "$ax_probe_headers $ax_second_probe_headers" \
    "$ax_probe_symbols $ax_second_probe_symbols" ''
  if ax_fn_link "$ax_cppflags $ax_second_cppflags" \
       "$ax_ldflags $ax_second_ldflags" "$ax_libs $ax_second_libs"; then
    ax_fn_check_part "$1" && ax_fn_check_part "$2"
  else
    ax_fn_refuse_link
  fi
  ax_fn_print_verdict $?
)

# ax_fn_check_part VERDICT
# Check what the probe got of one package.
ax_fn_check_part ()
{
  ax_fn_open_verdict "$1"
  ax_fn_check_headers "$ax_included" || return
  test -n "$ax_own_loaded" || return 0
  ax_fn_trace "$ax_scratch" '' "$ax_load_path"
  ax_fn_select_lines "$ax_trace" "$ax_needs"
  ax_fn_check_loading
}

# ax_fn_examine_with_copies VERDICT FILES
# Would the install load with FILES in place of its dependencies of those names?
# Print a verdict for the memo.  Without the loader the answer is no.
ax_fn_examine_with_copies ()
(
  ax_fn_open_verdict "$1"
  ax_fn_watch "$2"
  preload="$2 $ax_own_loaded"
  for file in $ax_named; do
    case "$2 " in
      */"${file##*/} "*) ;;
      *) preload="$preload $file" ;;
    esac
  done
  ax_fn_trace "$ax_libdir/$ax_soname" "$preload" "$ax_load_path"
  ax_fn_select_lines "$ax_trace" "$ax_needs"
  test "$ax_traced" = yes && ax_fn_check_loading
  ax_fn_print_verdict $?
)
