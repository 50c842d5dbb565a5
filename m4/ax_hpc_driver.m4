# DESCRIPTION
#
#   The order of the steps:
#
#     request -> candidates -> inspect -> flags -> verify -> publish or explain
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

AC_DEFUN([_AX_HPC_DRIVER], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_DRIVER_SH], [
ax_verdict_fields='version linkage soname members adopted dependencies
  closure incdirs libdirs rundirs load_path cppflags ldflags libs shortfall
  former_prefix uprooted traced linker'

# ax_fn_check PACKAGE VERSIONS OPTIONS MAJORS
# Answer one call of a macro in have_PACKAGE.
ax_fn_check ()
{
  ax_callers_ifs=$IFS IFS=$ax_blanks
  ax_fn_begin "$@"
  ax_fn_checking "for $ax_title${2:+ $2}${4:+ of major version $4}"
  ax_question="[$1,$2,$3,$4,$ax_request,$ax_named_incdir,$ax_named_libdir,\
$CC $CPPFLAGS $LDFLAGS $LIBS,$ax_slots]"
  case $ax_answers in
    *"$ax_question"yes*) ax_answer=yes ax_result='(cached) yes' ;;
    *"$ax_question"no*) ax_answer=no ax_result='(cached) no' ;;
    *) ax_fn_answer ;;
  esac
  ax_answers=$ax_answers$ax_question$ax_answer
  test ! -f "$ax_probe.c" ||
    rm -f "$ax_probe" "$ax_probe.c" "$ax_probe.d" "$ax_probe.err"
  ax_fn_set "have_$1" "$ax_answer"
  ax_fn_result "$ax_result"
  if test "$ax_answer:$ax_required" = no:yes && test -n "$ax_first_cause"; then
    ax_fn_stop "no usable $ax_title:$ax_report"
  fi
  test -z "$ax_report" || ax_fn_notice "$ax_title passed over:$ax_report"
  test -z "$ax_notes" || ax_fn_notice "about this $ax_title:$ax_notes"
  IFS=$ax_callers_ifs
}

# ax_fn_begin PACKAGE VERSIONS OPTIONS MAJORS
# Take up a call.  ax_slots are the package's installs that are final.
ax_fn_begin ()
{
  ax_package=$1 ax_versions=$2 ax_options=$3 ax_majors=$4
  ax_report='' ax_notes='' ax_first_cause='' ax_result='' ax_taker=ax_fn_take
  eval "ax_slots=\$ax_$1_slots"
  ax_fn_describe "$1"
  ax_fn_read_request
  ax_fn_read_pins
}

# ax_fn_describe PACKAGE
# Load its description, and set ax_main to the name of its main library.
ax_fn_describe ()
{
  "ax_fn_describe_$1"
  ax_main=lib${ax_libraries%% *}
}

# ax_fn_answer
# Set ax_answer, and ax_result to the end of the "checking" line.  The first
# yes is final, so a later call for its slot only judges it.
ax_fn_answer ()
{
  ax_fn_log "ucx-pmix-m4, serial $ax_serial"
  ax_open_slots='' ax_final_slots='' ax_no=no
  for ax_word in ${ax_majors:-any}; do
    ax_slot=$ax_package${ax_majors:+_v$ax_word}
    if ax_fn_has_word "$ax_slots" "$ax_slot"; then
      ax_final_slots="$ax_final_slots $ax_slot"
    else
      ax_open_slots="$ax_open_slots $ax_slot"
    fi
  done
  if test -n "$ax_final_slots"; then
    ax_fn_wants required || ax_required=no
    for ax_slot in $ax_final_slots; do ax_fn_judge "$ax_slot"; done
  elif test "$ax_mode" = off; then
    ax_fn_explain_off
    ax_no="no, $ax_first_cause"
  else
    ax_fn_survey
    ax_fn_walk
    ax_fn_write_pins
    test -n "$ax_result$ax_report" || ax_fn_explain_absence
  fi
  ax_answer=yes
  test -n "$ax_result" || ax_answer=no ax_result=$ax_no
  for ax_slot in $ax_open_slots; do
    ax_fn_has_word "$ax_slots" "$ax_slot" || ax_fn_publish_no "$ax_slot"
  done
}

# ax_fn_settle
# Succeed if the walk is over, after one prefix.  Of a list of majors every
# entry counts.
ax_fn_settle ()
{
  if test "$ax_taken" = yes; then
    # A lib for another machine beside a good lib64 is no news.
    ax_report=$ax_earlier_report
    test -n "$ax_report" || ax_first_cause=
    test -z "$ax_majors"
  elif test -n "$ax_majors" && test "$ax_mode" = named &&
       test "$ax_report" != "$ax_earlier_report"; then
    ax_result=
  else
    return 1
  fi
}

# ax_fn_consider LIBDIR INCDIR
# Hand the candidate to ax_taker or pass over it, unless it has been seen.
ax_fn_consider ()
{
  ax_libdir=$1 ax_incdir=$2
  ax_fn_take_flavour
  ax_fn_find_system_libdir
  ax_fn_each "$ax_seen" ax_fn_is_candidate && return 1
  ax_fn_add ax_seen "$ax_libdir,$ax_incdir"
  ax_fn_log "candidate: $ax_incdir with $ax_libdir, from $ax_origin"
  ax_version=
  ax_fn_inspect_place && ax_fn_inspect_headers && ax_fn_find_slot &&
    "$ax_taker" && return
  ax_fn_pass_over "$ax_libdir"
  return 1
}

# ax_fn_take
# Accept the candidate if it stands the examination.
ax_fn_take ()
{
  ax_fn_examine || return
  ax_taken=yes
  ax_fn_summarize
  ax_fn_accept "$ax_slot"
  ax_result=${ax_result:+$ax_result; }$ax_summary
}

ax_fn_is_candidate ()
{
  ax_fn_same "${1%,*}" "$ax_libdir" && ax_fn_same "${1##*,}" "$ax_incdir"
}

# ax_fn_find_slot
# Set ax_slot, or refuse a major version that is unwanted or taken.
ax_fn_find_slot ()
{
  set -- "${ax_version%%.*}"
  ax_slot=$ax_package${ax_majors:+_v$1}
  test -n "$ax_majors" || return 0
  eval "ax_value=\$ax_${ax_slot}_libdir"
  if ! ax_fn_has_word "$ax_majors" "$1"; then
    ax_fn_refuse "it is $ax_title $ax_version, and the major version must be\
 one of $ax_majors" "name other installs with $ax_with=DIR:DIR"
  elif test -n "$ax_value"; then
    ax_fn_refuse "it is $ax_title $1, like the one in $ax_value" \
      "name one install of each major version with $ax_with=DIR:DIR"
  fi
}

# ax_fn_examine
# Set the ax_verdict_fields for the candidate, or refuse it.
ax_fn_examine ()
{
  ax_fn_gather_peers
  ax_runtime_path=
  if test "$ax_binding" = runtime; then
    ax_runtime_path=$LD_LIBRARY_PATH
    test -z "$ax_pins" || ax_runtime_path=$ax_libdir:$ax_pinned_path
  fi
  ax_fn_recall_verdict && return
  ax_members='' ax_adopted='' ax_dependencies='' ax_closure='' ax_shortfall=''
  ax_failure='' ax_undefined='' ax_shortcut='' ax_files=''
  if ax_fn_inspect_members && ax_fn_link_early && ax_fn_inspect_library &&
     ax_fn_inspect_fitness && "ax_fn_verify_$ax_linkage"; then
    ax_fn_wants dlopen && ax_libs=
    ax_fn_remember_verdict
  else
    ax_fn_each "$ax_members" ax_fn_blame_damage
    ax_fn_wait
    # Only a success proves that the linker's options were at fault.
    ax_linker=gnu
    return 1
  fi
}

# ax_fn_judge SLOT
# Hold the install that an earlier call made final against this call.
ax_fn_judge ()
{
  ax_origin='an earlier check'
  ax_fn_copy "ax_$1_" ax_ 'incdir libdir version summary dependencies proven'
  if ax_fn_inspect_version && ax_fn_judge_options "$1"; then
    ax_result=${ax_result:+$ax_result; }$ax_summary
    ax_fn_set "have_$1" yes
  else
    ax_fn_pass_over "$ax_libdir"
    ax_fn_set "have_$1" no
  fi
}

# Examine the install again if this call has an option that is new to it.
ax_fn_judge_options ()
{
  eval "ax_words=\$ax_$1_options"
  if ax_fn_has_word "$ax_words" dlopen && ! ax_fn_wants dlopen; then
    ax_fn_refuse 'its flags were fixed for dlopen, and link nothing' \
      'in configure.ac, put the check that links first'
    return
  fi
  ax_fn_wants_only "required default-no $ax_words $ax_proven" && return
  ax_fn_survey
  ax_fn_find_system_libdir
  ax_fn_folders_of "$ax_dependencies"
  ax_pinned_path=$ax_folders
  ax_fn_examine || return
  ax_fn_publish_dlopen_name "$1"
  ax_fn_set "ax_$1_proven" "$ax_proven $ax_options"
}
])
