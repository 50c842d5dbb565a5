# The way into the engine from configure, and out again.

# ax_fn_enter
# The engine counts on the usual IFS, whatever the host has set.
ax_fn_enter ()
{
  ax_enter_ifs=${IFS-$ax_blanks}
  IFS=$ax_blanks
  ax_fn_load_memo
}

# ax_fn_leave
# Save the memo, remove the scratch files and give the host its IFS back.
ax_fn_leave ()
{
  ax_fn_save_memo
  if test -f "$ax_scratch.c"; then
    rm -f -r "$ax_scratch" "$ax_scratch.c" "$ax_scratch.d" "$ax_scratch.i" \
      "$ax_scratch.o" "$ax_scratch.dSYM"
  fi
  IFS=$ax_enter_ifs
}
