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
ax_verdict_fields='version linkage soname members deps needs closure incdirs
  libdirs rundirs load_path cppflags ldflags libs shortfall former_prefix
  uprooted traced linker'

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
  if test "$ax_answer:$ax_needed" = no:yes && test -n "$ax_first_cause"; then
    ax_fn_stop "no usable $ax_title:$ax_report"
  fi
  test -z "$ax_report" || ax_fn_notice "$ax_title passed over:$ax_report"
  test -z "$ax_notes" || ax_fn_notice "about this $ax_title:$ax_notes"
  IFS=$ax_callers_ifs
}

# ax_fn_begin PACKAGE VERSIONS OPTIONS MAJORS
ax_fn_begin ()
{
  ax_package=$1 ax_versions=$2 ax_options=$3 ax_majors=$4
  ax_report='' ax_notes='' ax_first_cause='' ax_result='' ax_new_pins=''
  ax_foreseeing=no ax_pins='' ax_pin_variable=ax_$1${4:+_majors}_pin
  eval "ax_slots=\$ax_$1_slots"
  "ax_fn_describe_$1"
  ax_fn_read_request
  # Only `config.status --recheck' may follow a pin.
  test "$no_create" = yes && eval "ax_pins=\$$ax_pin_variable"
  ax_fn_is_inert "$ax_pins" || ax_pins=
}

# ax_fn_answer
# Set ax_answer, and ax_result to the end of the "checking" line.
ax_fn_answer ()
{
  ax_fn_log "ucx-pmix-m4, serial $ax_serial"
  ax_own_slots='' ax_fixed=''
  for ax_word in ${ax_majors:-any}; do
    ax_slot=$ax_package${ax_majors:+_v$ax_word}
    ax_own_slots="$ax_own_slots $ax_slot"
    ax_fn_has_word "$ax_slots" "$ax_slot" && ax_fixed="$ax_fixed $ax_slot"
  done
  ax_no=no
  if test -n "$ax_fixed"; then
    ax_fn_wants required || ax_needed=no
    for ax_slot in $ax_fixed; do ax_fn_judge "$ax_slot"; done
  elif test "$ax_mode" = off; then
    ax_fn_explain_off
    ax_no="no, $ax_first_cause"
  else
    ax_fn_choose
  fi
  ax_answer=yes
  test -n "$ax_result" || ax_answer=no ax_result=$ax_no
  for ax_slot in $ax_own_slots; do
    ax_fn_has_word "$ax_slots" "$ax_slot" || ax_fn_publish_no "$ax_slot"
  done
}

# ax_fn_choose
ax_fn_choose ()
{
  ax_fn_survey
  ax_fn_walk
  ax_fn_pin
  test -n "$ax_result$ax_report" || ax_fn_explain_absence
}

# ax_fn_is_settled
# Succeed if the walk is over, after one prefix.  Of a list of majors every
# entry counts.
ax_fn_is_settled ()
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
# Accept the candidate or pass over it, unless it has been seen.
ax_fn_consider ()
{
  ax_libdir=$1 ax_incdir=$2
  ax_fn_take_flavour
  ax_fn_find_system_libdir
  ax_fn_each "$ax_seen" ax_fn_is_candidate && return 1
  ax_fn_add ax_seen "$ax_libdir,$ax_incdir"
  if test "$ax_foreseeing" = yes; then
    ax_fn_inspect_place && ax_fn_inspect_headers && ax_fn_find_slot &&
      ax_fn_inspect_version || return
    ax_fn_print_plan
    exit
  fi
  ax_fn_log "candidate: $ax_incdir with $ax_libdir, from $ax_origin"
  ax_version=
  if ax_fn_inspect_place && ax_fn_inspect_headers && ax_fn_find_slot &&
     ax_fn_examine; then
    ax_taken=yes
    ax_fn_summarize
    ax_fn_accept "$ax_slot"
    ax_result=${ax_result:+$ax_result; }$ax_summary
  else
    ax_fn_pass_over "$ax_libdir"
    return 1
  fi
}

ax_fn_is_candidate ()
{
  ax_fn_same "${1%,*}" "$ax_libdir" && ax_fn_same "${1##*,}" "$ax_incdir"
}

# ax_fn_find_slot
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
  ax_cache_name=${ax_package}_${ax_version%%.*}
  for ax_word in $ax_options; do
    ax_cache_name=${ax_cache_name}_${ax_word%-*}
  done
  set -- "$ax_cache_name" "$ax_toolchain_key $ax_cv_hpc_toolchain_stamp\
 $LIBS $ax_incdir $ax_libdir $ax_versions $ax_binding $ax_peers_key\
 $ax_given_cppflags,$ax_given_ldflags,$ax_given_libs" "$ax_verdict_fields"
  ax_fn_recall "$@" && return
  ax_members='' ax_deps='' ax_needs='' ax_closure='' ax_shortfall=''
  ax_former_prefix='' ax_failure='' ax_undefined='' ax_shortcut=''
  ax_disputed=
  ax_files=$ax_incdir:$ax_libdir:$ax_libdir/$ax_package:/etc/ld.so.cache
  ax_files=$ax_files:$ax_user_incdirs:$ax_user_libdirs:$ax_user_rundirs
  ax_files=$ax_files:$ax_system_incdirs:$ax_system_libdirs
  if ax_fn_inspect_members && ax_fn_link_early && ax_fn_inspect_library &&
     ax_fn_inspect_version && ax_fn_inspect_features &&
     ax_fn_find_former_prefix && "ax_fn_verify_$ax_linkage"; then
    ax_fn_wants dlopen && ax_libs=
    ax_files=$ax_files:$ax_members:$ax_needs:$ax_incdirs:$ax_rundirs
    ax_fn_remember "$@"
  else
    ax_fn_each "$ax_members" ax_fn_is_damaged
    ax_fn_wait
    return 1
  fi
}

# ax_fn_judge SLOT
# Hold the install that an earlier call fixed against this call.
ax_fn_judge ()
{
  ax_origin='an earlier check'
  ax_fn_copy "ax_$1_" ax_ 'incdir libdir version summary'
  ax_fn_copy "ax_$1_" ax_fixed_ 'options proven needs'
  if ax_fn_inspect_version && ax_fn_judge_options "$1"; then
    ax_result=${ax_result:+$ax_result; }$ax_summary
    ax_fn_set "have_$1" yes
  else
    ax_fn_pass_over "$ax_libdir"
    ax_fn_set "have_$1" no
  fi
}

ax_fn_judge_options ()
{
  if ax_fn_has_word "$ax_fixed_options" dlopen && ! ax_fn_wants dlopen; then
    ax_fn_refuse 'its flags were fixed for dlopen, and link nothing' \
      'in configure.ac, put the check that links first'
    return
  fi
  for ax_word in $ax_options; do
    ax_fn_has_word "required default-no $ax_fixed_options $ax_fixed_proven" \
      "$ax_word" && continue
    ax_fn_survey
    ax_fn_find_system_libdir
    ax_fn_folders_of "$ax_fixed_needs"
    ax_pinned_path=$ax_folders
    ax_fn_examine || return
    ax_prefix=$ax_variable${ax_majors:+_V${1##*_v}}
    ax_fn_publish_dlopen_name
    ax_fn_set "ax_$1_proven" "$ax_fixed_proven $ax_options"
    break
  done
}
])
