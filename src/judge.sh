# Judge one candidate for the present call.  Each function works on the open verdict,
# and fails if it has made that a refusal.

# ax_fn_open_candidate CANDIDATE
# Output: the open verdict; ax_candidate
ax_fn_open_candidate ()
{
  ax_candidate=$1
  ax_fn_open_verdict "$1"
}

# ax_fn_consult STEP KEY
# Open what the function STEP makes of the verdict, from the memo if it is there.
# KEY has all that STEP reads besides the site and the candidate.
# Output: ax_slot
ax_fn_consult ()
{
  ax_fn_recall "$1 $ax_site_key $2 $ax_candidate" ax_fn_print_verdict "$1" ||
    ax_fn_refuse 'its examination broke off' \
      'see config.log, and that the machine has free memory and disk space' || return
  ax_fn_open_verdict "$ax_recalled"
  ax_slot=$ax_package${ax_majors:+_v${ax_version%%.*}}
  test "$ax_answer" = yes
}

# ax_fn_judge_version
# Identify the candidate, and hold its version against the call.
ax_fn_judge_version ()
{
  ax_fn_consult ax_fn_identify '' || return
  if ! ax_fn_satisfies "$ax_version" "$ax_versions"; then
    ax_fn_refuse "it is $ax_title $ax_version, and $ax_versions is needed" \
      "name a suitable release with $ax_with=DIR"
  elif ! ax_fn_has_word "$ax_slots" "$ax_slot"; then
    ax_fn_refuse "it is $ax_title $ax_version, and the major version must be one of\
 $ax_majors" "name other installs with $ax_with=DIR:DIR"
  fi
}

# ax_fn_judge_alone
# Examine the candidate.  Calls that differ only in what the examination does not
# read share the verdict.
ax_fn_judge_alone ()
{
  ax_fn_list_defines "$ax_test"
  ax_judge_key="$ax_given_cppflags,$ax_given_ldflags,$ax_given_libs,$ax_test,$ax_defines"
  for ax_judge_word in $ax_options; do
    ax_fn_has_word 'required default-no' "$ax_judge_word" ||
      ax_judge_key=$ax_judge_key,$ax_judge_word
  done
  for ax_judge_word in $ax_runtime_variables; do
    eval "ax_judge_key=\$ax_judge_key,\$$ax_judge_word"
  done
  if ax_fn_is_system "$ax_libdir" || ax_fn_is_system "${ax_incdir%/*}/lib"; then
    ax_fn_survey_headers
  fi
  ax_fn_survey_host
  ax_fn_consult ax_fn_examine "$ax_judge_key"
}

# ax_fn_judge_final_flags FINAL
# The host may have changed its flags since FINAL was chosen.  If the candidate now
# passes with other flags, refuse unless those of FINAL still hold.
ax_fn_judge_final_flags ()
{
  ax_fn_open_partner "$1"
  test "$ax_cppflags $ax_ldflags $ax_libs" != \
    "$ax_partner_cppflags $ax_partner_ldflags $ax_partner_libs" || return 0
  ax_fn_try_order "$1" '' ||
    ax_fn_refuse "with the flags that an earlier check fixed, $ax_recalled" \
      'in configure.ac, set CPPFLAGS, LDFLAGS and LIBS before the first check'
}

# ax_fn_fit_beside PARTNERS [undecided]
# Adapt the flags to the lines of PARTNERS, the verdicts of other packages, and
# verify them with each.  The flags of an undecided one can still be adapted too.
ax_fn_fit_beside ()
{
  ax_judge_overlapping=
  ax_fn_each_line "$1" ax_fn_adapt_to "${2-}"
  ax_fn_each_line "$ax_judge_overlapping" ax_fn_check_pair
}

# ax_fn_adapt_to PARTNER [undecided]
# Output: ax_judge_overlapping, the partners that must be verified
ax_fn_adapt_to ()
{
  ax_fn_find_overlap "$1" || return 0
  test -z "$2" || set -- "$(ax_fn_print_adapted "$1" "$ax_verdict")"
  ax_judge_overlapping=$ax_judge_overlapping$1$ax_newline
  ax_fn_adapt
}
