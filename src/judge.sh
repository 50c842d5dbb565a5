# Judge one candidate for the present call.  The verdict is in ax_judged_*.  A
# function that fails has made it a refusal.

ax_fn_declare_record ax_judged_ "$ax_verdict_fields"
ax_fn_declare_record ax_lost_ "$ax_verdict_fields"

# ax_fn_start_judging RECORD
ax_fn_start_judging ()
{
  ax_fn_read_record ax_judged_ "$1"
}

# ax_fn_pack_judged
# Output: ax_judged, the verdict as a record
ax_fn_pack_judged ()
{
  ax_fn_make_record ax_judged_
  ax_judged=$ax_record
}

# ax_fn_refuse_judged CAUSE REMEDY
ax_fn_refuse_judged ()
{
  ax_judged_answer=no ax_judged_cause=$1 ax_judged_remedy=$2
  return 1
}

# ax_fn_give_way_to VERDICT
# Give way to another package, whose VERDICT tells of a clash with this install.
ax_fn_give_way_to ()
{
  ax_fn_read_record ax_lost_ "$1"
  ax_judged_other_libdir=$ax_lost_libdir
  ax_fn_refuse_judged "$ax_lost_cause" "$ax_lost_remedy"
}

# ax_fn_consult KEY COMMAND RECORD
# Take the verdict of COMMAND on RECORD from the memo.
ax_fn_consult ()
{
  if ax_fn_recall "$2 $ax_site_key $1 $3" "$2" "$3"; then
    ax_fn_start_judging "$ax_recalled"
    test "$ax_judged_answer" = yes
  else
    ax_fn_refuse_judged 'its examination broke off' \
      'see config.log, and that the machine has free memory and disk space'
  fi
}

# ax_fn_judge_version CANDIDATE
# Identify the candidate, and hold its version against the call.
# Output: ax_judged_slot
ax_fn_judge_version ()
{
  ax_fn_consult '' ax_fn_identify "$1" || return
  ax_judged_slot=$ax_package${ax_majors:+_v${ax_judged_version%%.*}}
  if ! ax_fn_satisfies "$ax_judged_version" "$ax_versions"; then
    ax_fn_refuse_judged "it is $ax_title $ax_judged_version, and $ax_versions is needed" \
      "name a suitable release with $ax_with=DIR"
  elif ! ax_fn_has_listed_major; then
    ax_fn_refuse_judged "it is $ax_title $ax_judged_version, and the major version must\
 be one of $ax_majors" "name other installs with $ax_with=DIR:DIR"
  fi
}

# ax_fn_has_listed_major
ax_fn_has_listed_major ()
{
  test -z "$ax_majors" || ax_fn_has_word "$ax_majors" "${ax_judged_version%%.*}"
}

# ax_fn_judge_alone
# Examine the candidate.  The key has all that the examination reads, and nothing
# else, so calls that differ in other ways share the verdict.
ax_fn_judge_alone ()
{
  ax_judge_key="$ax_given_cppflags,$ax_given_ldflags,$ax_given_libs,$ax_test"
  for ax_judge_word in $ax_options; do
    ax_fn_has_word 'required default-no' "$ax_judge_word" ||
      ax_judge_key=$ax_judge_key,$ax_judge_word
  done
  for ax_judge_word in $ax_runtime_variables; do
    eval "ax_judge_key=\$ax_judge_key,\$$ax_judge_word"
  done
  ! ax_fn_is_system "$ax_judged_libdir" || ax_fn_survey_headers
  ax_fn_pack_judged
  ax_fn_consult "$ax_judge_key" ax_fn_examine "$ax_judged"
}

# ax_fn_judge_beside OTHERS [undecided]
# Adapt the flags to the lines of OTHERS, the verdicts of other packages, and
# verify them with each.  The flags of an undecided one can still be adapted too.
ax_fn_judge_beside ()
{
  ax_fn_pack_judged
  ax_judge_fitted=$ax_judged ax_judge_overlapping=
  ax_fn_each_line "$1" ax_fn_adapt_to "${2-}"
  if ax_fn_each_line "$ax_judge_overlapping" ax_fn_verify_with; then
    ax_fn_start_judging "$ax_judge_fitted"
  else
    ax_judged_other_libdir=$ax_that_libdir
    ax_fn_refuse_judged "$ax_clash_cause" "$ax_clash_remedy"
  fi
}

# ax_fn_adapt_to OTHER [undecided]
ax_fn_adapt_to ()
{
  ax_fn_overlap "$ax_judge_fitted" "$1" || return 0
  if test -n "$2"; then
    ax_fn_adapt "$1" "$ax_judge_fitted"
    set -- "$ax_adapted"
  fi
  ax_judge_overlapping=$ax_judge_overlapping$1$ax_newline
  ax_fn_adapt "$ax_judge_fitted" "$1"
  ax_judge_fitted=$ax_adapted
}

# ax_fn_verify_with OTHER
ax_fn_verify_with ()
{
  ax_fn_get_along "$ax_judge_fitted" "$1"
}
