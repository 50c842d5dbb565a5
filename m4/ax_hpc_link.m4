# DESCRIPTION
#
#   Step 5: link one probe. This is the slow step, so it starts early and
#   runs while the files are inspected. That run counts only if the
#   inspection ends on the very same command.
#
# LICENSE
#
#   Copyright (c) 2027 The ucx-pmix-m4 authors
#
#   Copying and distribution of this file, with or without modification, are
#   permitted in any medium without royalty provided the copyright notice
#   and this notice are preserved. This file is offered as-is, without any
#   warranty.

#serial 2

AC_DEFUN([_AX_HPC_LINK], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_LINK_SH], [
ax_probe=./conftest ax_running=

# ax_fn_link [FLAG...]
# Link the probe, from the candidate's files alone.  If the compiler fails,
# set ax_failure to compile, options or link.
ax_fn_link ()
{
  ax_fn_build_probe ax_fn_run "$@"
  ax_status=$?
  ax_fn_verify_headers && { test "$ax_status" = 0 || ax_fn_explain_link; } &&
    { test -z "$ax_given" || ax_fn_verify_inputs; }
}

# ax_fn_link_early
# Start the link that a sound install will need.  Flags for archives, and
# for a choice at run time, cannot be guessed.  A refusal is left for later,
# when the library has had its say.
ax_fn_link_early ()
{
  test "$ax_linkage" = shared && test "$ax_binding" != runtime &&
    ax_fn_inspect_fitness || return 0
  ax_fn_offer_shortcut
  ax_fn_plan_folders
  ax_fn_write_flags
  ax_fn_build_probe ax_fn_start
}

# ax_fn_build_probe ax_fn_run|ax_fn_start [FLAG...]
# The user's flags come first, which is the worse of the orders that a
# makefile may use.
# shellcheck disable=SC2086
ax_fn_build_probe ()
{
  ax_runner=$1
  shift
  set -- $ax_shortcut ${ax_given:+-Wl,-t} "$@"
  ax_fn_has_word "$LIBS" "$ax_libs" || set -- $ax_libs "$@"
  set -- $CC $CFLAGS $ax_fast_cflags $CPPFLAGS $ax_cppflags \
    -MD -MF "$ax_probe.d" $LDFLAGS $ax_ldflags \
    -o "$ax_probe" "$ax_probe.c" "$@" $LIBS
  test "$*" != "$ax_running" || { ax_fn_wait; return; }
  ax_fn_wait
  { printf '#include "confdefs.h"\n'
    printf '#include <%s>\n' $ax_probe_headers
    printf 'int main (void)\n{\n  void (*volatile function) (void);\n'
    printf '  function = (void (*) (void)) %s;\n' $ax_probe_symbols
    printf '  return !function;\n}\n'
  } >"$ax_probe.c"
  : >"$ax_probe.d"
  "$ax_runner" "$@"
}

# ax_fn_read_includes
# Set ax_included to the files that the compiler has read.
ax_fn_read_includes ()
{
  ax_included=
  # shellcheck disable=SC2162 # The backslashes join the lines of a rule.
  while read ax_word ax_line; do
    ax_included="$ax_included $ax_line"
  done <"$ax_probe.d"
}

# ax_fn_run COMMAND...
# Return the status of COMMAND, with its output in ax_output and in the log.
ax_fn_run ()
{
  ax_output=$("$@" 2>&1)
  ax_fn_log_run $? "$*"
}

# ax_fn_start COMMAND..., then ax_fn_wait
# The same in two halves.  ax_fn_wait succeeds if nothing was started.
ax_fn_start ()
{
  (trap - INT; exec "$@") >"$ax_probe.err" 2>&1 &
  ax_job=$! ax_running=$*
}

ax_fn_wait ()
{
  test -n "$ax_running" || return 0
  wait "$ax_job"
  set -- $? "$ax_running"
  ax_running='' ax_output=''
  test ! -s "$ax_probe.err" || ax_output=$(cat "$ax_probe.err")
  ax_fn_log_run "$@"
}

# ax_fn_log_run STATUS COMMAND
ax_fn_log_run ()
{
  ax_fn_log "$2$ax_newline$ax_output${ax_output:+$ax_newline}exit status $1"
  return "$1"
}
])
