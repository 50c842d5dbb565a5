# Commands whose output belongs in the log.

# ax_fn_set_scratch LOG-FD STEM
# Output: ax_log_fd; ax_scratch, with which the names of scratch files start
ax_fn_set_scratch ()
{
  ax_log_fd=$1 ax_scratch=$2
}

# ax_fn_log TEXT
ax_fn_log ()
{
  printf 'ucx-pmix-m4: %s\n' "$1" >&"$ax_log_fd"
}

# ax_fn_run COMMAND...
# Return the status of COMMAND.
# Output: ax_output, all that it printed
ax_fn_run ()
{
  ax_output=$(exec "$@" 2>&1 </dev/null)
  ax_run_status=$?
  ax_fn_log "$*$ax_newline${ax_output:+$ax_output$ax_newline}exit status\
 $ax_run_status"
  return "$ax_run_status"
}
