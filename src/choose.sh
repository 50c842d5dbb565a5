# Choose one install for each slot of a call.  This is the only loop over
# candidates.
#
# The first yes for a slot is final, because the host uses its outputs at once.
# So before it is given, we look ahead: we make the other package's next call in
# a subshell, to learn which install our flags will stand beside.

ax_final_slots='' ax_choose_made=''

# ax_fn_get_final SLOT
# Output: ax_final, the verdict that fills SLOT; ax_final_candidate
ax_fn_get_final ()
{
  eval "ax_final=\$ax_verdict_of_$1 ax_final_candidate=\$ax_candidate_of_$1"
}

# ax_fn_choose [all]
# With "all", go on to judge the candidates after the chosen one.
# Input: the request, the tool chain
# Output: ax_verdicts, all of them as lines; ax_taken, the slots that got a yes;
#   ax_taken_prefixes; ax_repeated, which is yes if an earlier call had chosen
ax_fn_choose ()
{
  ax_choose_all=${1-} ax_choose_ahead='' ax_repeated=no
  ax_choose_others='' ax_choose_settled=$ax_package
  ax_fn_add ax_choose_made "$ax_call"
  ax_fn_start_choice
  for ax_choose_slot in $ax_final_slots; do
    ax_fn_get_final "$ax_choose_slot"
    if ax_fn_has_word "$ax_slots" "$ax_choose_slot"; then
      ax_repeated=yes
      ax_fn_reconsider
    elif test "${ax_choose_slot%_v[1-9]*}" != "$ax_package"; then
      ax_choose_others=$ax_choose_others$ax_final$ax_newline
      ax_fn_add ax_choose_settled "${ax_choose_slot%_v[1-9]*}"
    fi
  done
  test "$ax_repeated" = no || return 0
  ax_choose_may_give_way=yes
  # Of a list of majors that the user gave, none can be left out.
  test -z "$ax_majors" || test "$ax_mode" != named || ax_choose_may_give_way=no
  ax_fn_choose_by_search
  if test -z "$ax_taken" && test -n "$ax_choose_clashes"; then
    # Nothing suits the other package.  Its own call will say so, if it is made.
    ax_choose_may_give_way=no
    ax_fn_choose_by_search
  fi
}

# ax_fn_start_choice
# Forget the candidates that have been judged.
# Output: ax_choose_clashes, the libdirs of other packages for whose sake a candidate
#   is refused; ax_choose_first_clash, the first such refusal before any yes
ax_fn_start_choice ()
{
  ax_verdicts='' ax_taken='' ax_taken_prefixes=''
  ax_choose_seen='' ax_choose_clashes='' ax_choose_first_clash=''
}

# ax_fn_reconsider
# Judge a final install against this call.  Its flags stay as they are.
# Input: ax_final, ax_final_candidate
ax_fn_reconsider ()
{
  ax_fn_open_verdict "$ax_final"
  if test -n "$ax_dlopen_name" && ! ax_fn_wants dlopen; then
    ax_fn_refuse 'its flags were fixed for dlopen, and link nothing' \
      'in configure.ac, put the check that links first'
  else
    ax_fn_open_candidate "$ax_final_candidate"
    ax_fn_judge_version && ax_fn_judge_alone && ax_fn_judge_final_flags "$ax_final"
  fi
  ax_fn_add_verdict
}

# ax_fn_choose_by_search
# Go through the places in their order, until the choice is made.
ax_fn_choose_by_search ()
{
  ax_fn_start_choice
  test "$ax_mode" != off || return 0
  if ax_fn_search_needs_headers; then ax_fn_survey_headers; fi
  ax_fn_choose_among "$(ax_fn_search)"
  if test "$ax_mode" != search || test -n "$ax_pins"; then
    return 0
  fi
  ax_fn_choose_beside_other
  if ax_fn_is_choice_open && ! ax_fn_find_given_folders; then
    ax_fn_survey_headers
    ax_fn_choose_among "$(ax_fn_search_system)"
    if ax_fn_is_choice_open; then ax_fn_choose_among "$(ax_fn_search_elsewhere)"; fi
    ax_fn_choose_beside_other
  fi
}

# ax_fn_choose_beside_other
# Try the copy in the other package's prefix, if it was in the way of a candidate.
ax_fn_choose_beside_other ()
{
  test -n "$ax_choose_clashes" || return 0
  ax_fn_choose_among "$(ax_fn_search_prefixes "the other package's prefix" \
    "$ax_choose_clashes")"
}

# ax_fn_choose_among CANDIDATES
ax_fn_choose_among ()
{
  ax_fn_each_line "$1" ax_fn_consider || :
}

# ax_fn_is_choice_open
# Succeed while a further candidate is of interest.
ax_fn_is_choice_open ()
{
  test -z "$ax_taken" || test -n "$ax_majors$ax_choose_all"
}

# ax_fn_consider CANDIDATE
# Add its verdict to ax_verdicts.  Fail if the choice is made.
ax_fn_consider ()
{
  ax_fn_is_choice_open || return
  ax_fn_open_candidate "$1"
  ax_fn_register_candidate || return 0
  if ax_fn_judge_version; then
    ax_fn_judge_slot && ax_fn_judge_alone &&
      ax_fn_fit_beside "$ax_choose_others" "${ax_choose_ahead:+undecided}" &&
      ax_fn_fit_to_later_calls
  elif test "$ax_trust" = pinned && test -n "$ax_version"; then
    # A pin of another major version is for another call.
    ax_fn_has_word "$ax_slots" "$ax_slot" || return 0
  fi
  ax_fn_add_verdict
}

# ax_fn_register_candidate
# Fail if this install has been seen by another way, or if its prefix has given one.
ax_fn_register_candidate ()
{
  ! ax_fn_has_word "$ax_taken_prefixes" "$ax_prefix" || return
  ax_choose_incdir=${ax_incdir:-$ax_prefix} ax_choose_libdir=${ax_libdir:-$ax_prefix}
  ! ax_fn_has_word "$ax_choose_seen" "$ax_choose_incdir,$ax_choose_libdir" || return
  for ax_choose_pair in $ax_choose_seen; do
    if test "${ax_choose_pair%,*}" -ef "$ax_choose_incdir" &&
       test "${ax_choose_pair#*,}" -ef "$ax_choose_libdir"; then
      return 1
    fi
  done
  ax_choose_seen="$ax_choose_seen $ax_choose_incdir,$ax_choose_libdir"
}

# ax_fn_judge_slot
# Refuse a second install of one major version.
ax_fn_judge_slot ()
{
  test -n "$ax_majors" || return 0
  ax_fn_has_word "$ax_taken" "$ax_slot" || return 0
  ax_fn_get_final "$ax_slot"
  ax_fn_open_partner "$ax_final"
  ax_fn_refuse "it is $ax_title ${ax_version%%.*}, like the one in $ax_partner_libdir" \
    "name one install of each major version with $ax_with=DIR:DIR"
}

# ax_fn_add_verdict
# Add the open verdict to the outputs of ax_fn_choose.  A first yes becomes final.
ax_fn_add_verdict ()
{
  ax_fn_update_verdict
  ax_verdicts=$ax_verdicts$ax_verdict$ax_newline
  if test "$ax_answer" = yes; then
    ax_fn_add ax_taken "$ax_slot"
    ax_fn_add ax_taken_prefixes "$ax_prefix"
    ! ax_fn_has_word "$ax_final_slots" "$ax_slot" || return 0
    ax_fn_add ax_final_slots "$ax_slot"
    eval "ax_verdict_of_$ax_slot=\$ax_verdict ax_candidate_of_$ax_slot=\$ax_candidate"
  elif test -n "$ax_clash_libdir"; then
    ax_fn_add ax_choose_clashes "$ax_clash_libdir"
    test -n "$ax_taken" || : "${ax_choose_first_clash:=$ax_verdict}"
  fi
}

# ax_fn_fit_to_later_calls
# Adapt the verdict to the installs that later calls will choose beside it.
# Refuse it if it gives way to one of those calls.
ax_fn_fit_to_later_calls ()
{
  if test -n "$ax_choose_ahead" || ax_fn_has_word "$ax_taken" "$ax_slot" ||
     ! ax_fn_find_later_calls; then
    return 0
  fi
  ax_fn_update_verdict
  ax_choose_alone=$ax_verdict ax_choose_partners='' ax_choose_lost=''
  ax_fn_each_line "$(ax_fn_look_ahead)" ax_fn_read_ahead_line
  if test -n "$ax_choose_lost" && test "$ax_choose_may_give_way" = yes; then
    # The other call's refusal tells of the clash, so give way in its words.
    ax_fn_open_partner "$ax_choose_lost"
    ax_fn_refuse_for_partner "$ax_partner_cause" "$ax_partner_remedy"
  else
    ax_choose_suited='' ax_choose_adapted=$ax_verdict
    ax_fn_each_line "$ax_choose_partners" ax_fn_try_to_suit
    ax_fn_open_verdict "$ax_choose_adapted"
  fi
}

# ax_fn_try_to_suit PARTNER
# Adapt the flags to this install too, if they then still suit the earlier ones.  If
# not, its own call will tell of the clash.
# Output: ax_choose_suited, those partners as lines; ax_choose_adapted, the verdict
ax_fn_try_to_suit ()
{
  ax_fn_open_verdict "$ax_choose_alone"
  if ax_fn_fit_beside "$ax_choose_suited$1"; then
    ax_choose_suited=$ax_choose_suited$1$ax_newline ax_choose_adapted=$ax_verdict
  fi
}

# ax_fn_find_later_calls
# Succeed if calls may still come for other packages that have no install yet.  So may
# one with a lower number, as AC_REQUIRE moves a call ahead of those before it.
# Output: ax_choose_calls, their numbers, the higher ones first
ax_fn_find_later_calls ()
{
  ax_choose_calls=
  for ax_choose_call in ${ax_call_numbers#*" $ax_call "} $ax_call_numbers; do
    ax_fn_has_word "$ax_choose_made" "$ax_choose_call" && continue
    eval "ax_choose_package=\$ax_call_${ax_choose_call}_package"
    ax_fn_has_word "$ax_choose_settled" "$ax_choose_package" ||
      ax_fn_add ax_choose_calls "$ax_choose_call"
  done
  test -n "$ax_choose_calls"
}

# ax_fn_look_ahead
# Make the ax_choose_calls as if the open verdict were chosen, but with flags that
# can still be adapted.  They look no further ahead themselves.  Print lines of:
#   partner:VERDICT  an install that a call would choose
#   lost:VERDICT     the refusal, for our sake, of an install that a call insists on
#   memo:TEXT        the memo, so that the real call examines nothing again
ax_fn_look_ahead ()
(
  our_call=$ax_call our_libdir=$ax_libdir answered=''
  ax_choose_others=$ax_verdict ax_choose_ahead=yes ax_choose_all=''
  for call in $ax_choose_calls; do
    ax_fn_read_request "$call" || continue
    # After a yes, further calls of the same macro only judge that install.
    macro=$ax_package${ax_majors:+_majors}
    ax_fn_has_word "$answered" "$macro" && continue
    ax_fn_log "looking ahead to $ax_title"
    ax_fn_choose_by_search
    for slot in $ax_taken; do
      ax_fn_get_final "$slot"
      printf 'partner:%s\n' "$ax_final"
      answered="$answered $macro"
    done
    # A call with a lower number has most likely been skipped.
    test "$call" -gt "$our_call" || continue
    # An install in a system folder gives way to the other package's first choice.
    # Any other gives way only if that package would get none.
    if test -z "$ax_taken" || ax_fn_is_system "$our_libdir"; then
      ax_fn_insists && printf 'lost:%s\n' "$ax_choose_first_clash"
    fi
  done
  printf 'memo:%s\n' "$ax_memo"
)

# ax_fn_insists
# Succeed if a no to this call is sure to stop configure.
ax_fn_insists ()
{
  test "$ax_demanded" = yes && return
  ax_fn_wants required && test -z "$ax_conditional"
}

# ax_fn_read_ahead_line LINE
# Output: ax_choose_partners, as lines; ax_choose_lost
ax_fn_read_ahead_line ()
{
  case $1 in
    partner:*) ax_choose_partners=$ax_choose_partners${1#*:}$ax_newline ;;
    lost:?*) ax_choose_lost=${1#*:} ;;
    memo:*) ax_fn_replace_memo "${1#*:}" ;;
  esac
}
