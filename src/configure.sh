# One call of a macro.  Start reading here.
#
# ax_hpc_check.m4 supplies ax_fn_checking, ax_fn_result, ax_fn_notice, ax_fn_warn,
# ax_fn_stop and ax_fn_define, which are Autoconf's own macros.

# ax_fn_check CALL
# Answer the call with that number.
# Output: have_PACKAGE, have_SLOT, and the documented outputs
ax_fn_check ()
{
  ax_fn_enter
  # A verdict must not count on flags that AX_USING_* will take away again.
  ax_fn_swap_flags "$ax_outermost_use"
  ax_fn_read_request "$1" || ax_fn_stop "$ax_request_error"
  ax_fn_checking "for $ax_title${ax_versions:+ $ax_versions}${ax_majors:+ of\
 major version $ax_majors}"
  ax_fn_log "serial $ax_serial"
  test "$ax_mode" = off || ax_fn_survey
  ax_fn_choose
  test "$ax_repeated" = yes || ax_fn_write_pins
  ax_fn_report_verdicts
  ax_fn_swap_flags "$ax_outermost_use"
  ax_fn_leave
  ax_fn_tell
}

# ax_fn_report_verdicts
# Set every have_ variable afresh.  A slot's outputs change only until it is final.
# Output: ax_check_answer; ax_check_result, the end of the "checking" line;
#   ax_check_report and ax_check_cause, the refusals and the first one's cause;
#   ax_check_notes
ax_fn_report_verdicts ()
{
  ax_check_result='' ax_check_report='' ax_check_cause='' ax_check_notes=''
  test -n "$ax_verdicts" || ax_fn_explain_absence
  ax_fn_each_line "${ax_verdicts:-$ax_verdict}" ax_fn_report_verdict
  for ax_check_slot in $ax_slots; do
    ax_fn_has_word "$ax_taken" "$ax_check_slot" || ax_fn_report_no "$ax_check_slot"
  done
  ax_check_answer=yes
  if test -z "$ax_taken" || ax_fn_lacks_named_major; then
    ax_check_answer=no ax_check_result=no
  fi
  eval "have_$ax_package=\$ax_check_answer"
  if test "$ax_mode" = off && test -z "$ax_verdicts"; then
    ax_check_result="no, $ax_check_cause"
    ax_fn_wants required || ax_check_report=
  fi
}

# ax_fn_report_verdict VERDICT
ax_fn_report_verdict ()
{
  ax_fn_open_for_output "$1"
  if test "$ax_answer" = yes; then
    ax_fn_report_yes
  elif ! ax_fn_has_word "$ax_taken_prefixes" "$ax_prefix"; then
    # A refusal is not reported if its prefix also gave a usable install.
    ax_fn_word_refusal
    ax_check_report=$ax_check_report$ax_refusal
    : "${ax_check_cause:=$ax_cause}"
  fi
}

# ax_fn_report_yes
# Input: the shown verdict
ax_fn_report_yes ()
{
  ax_check_result=${ax_check_result:+$ax_check_result; }$ax_summary
  eval "have_$ax_slot=yes"
  ax_fn_label_slot "$ax_slot"
  ax_fn_define "HAVE_$ax_slot_label" 1
  test -z "$ax_dlopen_name" ||
    ax_fn_define "${ax_slot_label}_DLOPEN_NAME" "\"$ax_dlopen_name\""
  test "$ax_repeated" = no || return 0
  ax_fn_each_piece \\ "$ax_notes" ax_fn_report_note
  if test -n "$ax_runtime_env" && test "$ax_taken" != "$ax_slot"; then
    ax_fn_report_note "set $ax_runtime_env only for programs that use $ax_version; it\
 misleads the other major versions"
  fi
  ax_fn_publish
  ax_fn_publish_ltlibs
  ax_fn_each_piece : "$LD_RUN_PATH" ax_fn_carry_origin
}

# ax_fn_report_note TEXT
ax_fn_report_note ()
{
  ax_check_notes="$ax_check_notes$ax_newline  $1"
}

# ax_fn_carry_origin ENTRY
# Our run path cancels LD_RUN_PATH, so the verdict has that one's folders too.  An
# ENTRY with $ORIGIN means nothing for the probe, and must be quoted for make.
# Output: SLOT_LDFLAGS
# shellcheck disable=SC2016
ax_fn_carry_origin ()
{
  test -n "$ax_rundirs" || return 0
  test -z "$ax_user_rundirs$ax_system_rundirs" || return 0
  case $1 in
    '$ORIGIN'*) ax_check_below=${1#*N} ;;
    '${ORIGIN}'*) ax_check_below=${1#*\}} ;;
    *) return 0 ;;
  esac
  ax_fn_fits_flags "$ax_check_below" || return 0
  ax_check_flag='-Wl,-rpath,\$$ORIGIN'$ax_check_below
  eval "${ax_slot_label}_LDFLAGS=\"\$${ax_slot_label}_LDFLAGS \$ax_check_flag\""
}

# ax_fn_report_no SLOT
ax_fn_report_no ()
{
  eval "have_$1=no"
  ! ax_fn_has_word "$ax_final_slots" "$1" || return 0
  ax_fn_publish_no "$1" "${ax_check_cause:-it was not found}"
  eval "${ax_slot_label}_LTLIBS="
}

# ax_fn_lacks_named_major
# Of a list of majors that the user gave, every entry counts.
ax_fn_lacks_named_major ()
{
  test -n "$ax_majors" && test "$ax_mode" = named && test "$ax_repeated" = no &&
    test -n "$ax_check_report"
}

# ax_fn_is_no_fatal
# The user's request is met once an install is final.  After that only the host's
# "required" stops configure.
ax_fn_is_no_fatal ()
{
  ax_fn_wants required && return
  test "$ax_demanded" = yes && test "$ax_repeated" = no
}

# ax_fn_tell
# Print the answer, the refusals and the notes.
ax_fn_tell ()
{
  ax_fn_result "$ax_check_result"
  if test "$ax_check_answer" = no && ax_fn_is_no_fatal; then
    ax_fn_stop "no usable $ax_title:$ax_check_report"
  fi
  test -z "$ax_check_report" ||
    ax_fn_notice "$ax_title passed over:$ax_check_report"
  test -z "$ax_check_notes" || ax_fn_notice "about this $ax_title:$ax_check_notes"
}
