# The report: configure's choice, with a verdict on every other candidate too.

ax_fn_declare_record audit_ 'flavour modules stale cause notes'

# report
# Like configure, fail if a package that was asked for is unusable.  Fail also if
# none is usable.
report ()
{
  : "${CC:=cc}"
  need_tool "$CC" 'set CC to a compiler, or use the check command'
  need_tool "${READELF:-readelf}" 'install binutils, or use the check command'
  make_scratch
  : >"$scratch/confdefs.h"
  # shellcheck disable=SC2086
  ax_fn_run $CC $CFLAGS $CPPFLAGS -E -x c /dev/null ||
    usage_error "$CC fails with these flags: ${ax_output%%"$ax_newline"*}"
  ax_fn_survey
  for report_call in 1 2; do
    # Wrong usage comes before any output.
    ax_fn_read_request $report_call || usage_error "$ax_request_error"
  done
  report_status=0 report_any=no report_separator='{'
  report_repairs='' report_options='' report_rundirs='' report_stale=''
  test "$format" != table || print_heading
  for report_call in 1 2; do
    ax_fn_read_request $report_call
    survey_package
    "print_$format"
    if test -n "$report_chosen"; then
      report_any=yes
    elif test "$ax_demanded" = yes || test -n "$ax_versions"; then
      report_status=1
      test "$format" = table || complain "no usable $ax_title: $report_cause"
    fi
  done
  test "$format" != table || print_commands
  test "$format" != json || printf '\n}\n'
  test "$report_any" = yes && return "$report_status"
}

# print_heading
# What whoever reads a ticket would ask first.
print_heading ()
{
  printf 'host:    \t%s\ndate:    \t%s\ndoctor:  \t%s\nmodules: \t%s\n\n' \
    "$(uname -n)" "$(date '+%Y-%m-%d %H:%M %Z')" "$doctor_release" \
    "$(printf %s "${LOADEDMODULES:-none}" | tr ':[:cntrl:]' ' ')" | wrap
}

# survey_package
# Output: report_rows; report_chosen, the verdict on the install that configure
#   would choose, if it starts; report_cause, if not; the macros' outputs
survey_package ()
{
  ax_fn_choose all
  ax_fn_get_final "$ax_package"
  report_chosen=$ax_final report_rows='' report_cause=''
  report_builds='' report_stock=''
  if test -z "$ax_asked_incdir$ax_asked_libdir"; then
    ax_fn_each_line "$ax_verdicts" add_builds
    ax_fn_choose_among "$(ax_fn_search_prefixes 'beside another install' "$report_builds")"
  fi
  ax_fn_explain_absence
  if test "$ax_mode" = off; then
    report_cause=$ax_cause
  else
    ax_fn_each_line "${ax_verdicts:-$ax_verdict}" add_row
  fi
  test -z "${report_chosen:-$report_stock}" || add_to_stock_build "${report_chosen:-$report_stock}"
  if test -n "$report_chosen"; then
    ax_fn_open_for_output "$report_chosen"
    ax_fn_publish
  else
    ax_fn_publish_no "$ax_package" "$report_cause"
  fi
}

# add_builds VERDICT
# HPC-X keeps further builds inside its UCX.
add_builds ()
{
  ax_fn_open_verdict "$1"
  for report_build in mt debug prof; do
    report_builds="$report_builds ${ax_libdir%/*}/$report_build"
  done
}

# add_row VERDICT
add_row ()
{
  ax_fn_open_for_output "$1"
  ax_fn_read_record audit_ ''
  row_verdict=unusable row_cause=$ax_cause row_builds='' row_stock=''
  row_remedy=$ax_remedy row_other_remedy=$ax_other_remedy
  if test "$ax_answer" = yes; then
    ax_fn_read_record audit_ "$(audit_install)"
    report_stale=$report_stale${audit_stale:+ $audit_stale}
    judge_row "$1"
  elif test "${ax_remedy#run: ucx-pmix-doctor}" != "$ax_remedy"; then
    : "${report_stock:=$1}"
  fi
  : "${report_cause:=$row_cause}"
  row_notes=$(printf %s "$audit_notes" | tr '\134' '\n')
  case $format in
    table) report_rows=$report_rows$ax_newline$(print_row) ;;
    json) report_rows="${report_rows:+$report_rows,}$ax_newline    {$(json \
      verdict "$row_verdict" version "$ax_version" place "$ax_shown_place" \
      origin "$ax_origin" builds "$row_builds" stock "$row_stock" \
      flavour "$audit_flavour" modules "$audit_modules" cause "$row_cause" \
      remedy "$row_remedy${row_other_remedy:+; or, $row_other_remedy}" \
      notes "$row_notes")}" ;;
  esac
}

# judge_row VERDICT
# Configure would say yes.  It is usable if it also starts.
judge_row ()
{
  if test -n "$audit_cause"; then
    row_cause="it does not start: $audit_cause"
    row_remedy='remove any stale plugins below, or install it again'
    test "$1" != "$report_chosen" || report_chosen=
    return
  fi
  row_verdict=usable row_builds='any build can use it'
  test "$1" != "$report_chosen" || row_verdict=chosen
  if needs_repair; then
    row_builds="only builds with our flags can use it; for others, run:\
 ucx-pmix-doctor repair $row_tree | sh"
  fi
  find_stock_options
  row_stock="$row_options${row_rundir:+ LDFLAGS=-Wl,-rpath,$row_rundir}"
}

# needs_repair
# Succeed if a build without our flags would fail on the install in the shown verdict.
# Output: row_tree, the folder to repair
needs_repair ()
{
  ax_fn_parent "$ax_libdir"
  case $ax_libdir in
    "$ax_prefix"/*) row_tree=$ax_prefix ;;
    *) row_tree=$ax_parent ;;
  esac
  if test "$ax_linkage" = static || ax_fn_is_system_libdir "$ax_libdir"; then
    return 1
  fi
  test "$ax_standalone" != yes || test -n "$ax_runtime_env" ||
    is_stale "$ax_libdir/pkgconfig/$ax_package.pc" ||
    is_stale "$ax_libdir/$ax_main.la"
}

# is_stale FILE
# Succeed if a .pc or .la FILE places the library elsewhere.
is_stale ()
{
  ax_fn_read_metadata "$1" libdir && ! test "$ax_metadata" -ef "$ax_libdir"
}

# find_stock_options
# Stock configure scripts look only in include, lib and lib64 under a prefix.
# Output: row_options; row_rundir, empty for the system's folders
find_stock_options ()
{
  ax_fn_parent "$ax_incdir"
  row_options=$ax_with=$ax_parent row_rundir=
  ax_fn_is_system "$ax_libdir" && return
  row_rundir=$ax_libdir
  ax_fn_is_among "$ax_libdir" "$ax_parent/lib $ax_parent/lib64" ||
    row_options="$row_options $ax_with-libdir=$ax_libdir"
}

# add_to_stock_build VERDICT
# Output: report_repairs, report_options, report_rundirs
add_to_stock_build ()
{
  ax_fn_open_for_output "$1"
  ! needs_repair || ax_fn_add report_repairs "$row_tree"
  find_stock_options
  report_options="$report_options $row_options"
  test -z "$row_rundir" || ax_fn_add report_rundirs "-rpath,$row_rundir"
}

# print_commands
# End the report with the commands to paste.
print_commands ()
{
  test -z "$report_stale" ||
    printf '\nTo remove all stale plugins:\n  rm%s\n' "$report_stale"
  test -n "$report_options" || return 0
  printf '\nFor a Slurm or an Open MPI as it is released:\n'
  for report_tree in $report_repairs; do
    printf '  ucx-pmix-doctor repair %s | sh\n' "$report_tree"
  done
  # shellcheck disable=SC2086
  ax_fn_join , -Wl $report_rundirs
  printf '  ./configure%s\n' "$report_options${report_rundirs:+ LDFLAGS=$ax_joined}"
}

# audit_install
# Print a record of the flavour, the modules, why it does not start, and the notes.
# Input: the shown verdict
audit_install ()
(
  ax_fn_find_own_files
  test "$ax_package" != ucx || describe_flavour
  if test "$ax_linkage" = shared && test "$cross_compiling" = no &&
     ax_fn_is_glibc_loader "$ax_system_loader"; then
    trace_process "$ax_system_loader" "$ax_libdir/$ax_soname" "$ax_link_files"
    ax_fn_each_line "$(audit_process)" take_fact
    test "$start" = no || start_install
  fi
  audit_notes=$ax_notes
  ax_fn_make_record audit_
  printf '%s\n' "$ax_record"
)

# take_fact FACT
take_fact ()
{
  case $1 in
    modules\|*) audit_modules="${audit_modules:+$audit_modules }${1##*|}" ;;
    stale\|*) audit_stale=${1##*|} ;;
    note\|* | fault\|* | unchecked\|*) ax_fn_note "${1#*|*|}" ;;
  esac
}

# start_install
# Output: audit_cause
start_install ()
{
  if contains "$ax_summary" 'on the compute nodes'; then
    ax_fn_note 'it was not started, for want of its GPU driver'
  elif ! test -x "$scratch/start" && ! { build_starter && test -x "$scratch/start"; }; then
    ax_fn_note "it was not started, as no program can be built and run in ${scratch%/*}"
  elif start_package "$ax_system_loader" "$ax_package" "$ax_link_files"; then
    return 0
  elif test "$start_cpu" = yes; then
    ax_fn_note "it rejects this machine's CPU, and may start on the compute nodes:\
 $start_text"
  else
    audit_cause=$start_text
  fi
}

# describe_flavour
# Output: audit_flavour, for a UCX
describe_flavour ()
{
  audit_flavour='no threads'
  ! ax_fn_ucx_multithread || audit_flavour=threads
  if ! test -r "$ax_ucx_info"; then
    audit_flavour="$audit_flavour, other build options unknown without bin/ucx_info"
    return
  fi
  report_built=" $(ax_fn_print_strings "$ax_ucx_info" '--(prefix=|enable-|disable-)' |
    tr '\n\042' '  ') "
  case $report_built in
    *' --disable-assertions '*) audit_flavour="$audit_flavour, no assertions" ;;
    *) audit_flavour="$audit_flavour, assertions" ;;
  esac
  case $report_built in
    *' --enable-debug '* | *' --enable-debug-data '*) audit_flavour="$audit_flavour, debug" ;;
  esac
}

# print_row
# Print the shown verdict's part of the table.
print_row ()
(
  printf '  %-9s %-9s \t%s\n' "$row_verdict" "${ax_version:--}" "$ax_shown_place"
  print_detail builds "$row_builds"
  print_detail stock "$row_stock"
  print_detail from "$ax_origin"
  print_detail flavour "$audit_flavour"
  print_detail modules "$audit_modules"
  print_detail cause "$row_cause"
  print_detail remedy "$row_remedy"
  print_detail or "$row_other_remedy"
  printf '%s\n' "$row_notes" | while read -r note; do
    print_detail note "$note"
  done
)

# print_detail LABEL TEXT
print_detail ()
{
  test -z "$2" || printf '            %-9s \t%s\n' "$1:" "$2"
}

# print_table
# Print the rows of one package, or why it has none.
print_table ()
{
  printf '%s%s\n' "$ax_title" "${report_rows:-: $report_cause}" | wrap
}

# print_if_chosen THEN ELSE
print_if_chosen ()
{
  if test -n "$report_chosen"; then echo "$1"; else echo "$2"; fi
}

# print_sh
# Print one package's outputs as assignments.
print_sh ()
(
  echo "have_$ax_package=$(print_if_chosen yes no)"
  for name in $ax_outputs; do
    eval "value=\$${ax_variable}_${name%:*}"
    printf '%s=%s\n' "${ax_variable}_${name%:*}" "$(quote "$value")"
  done
)

# print_json
# Print one package's member of the JSON object.
print_json ()
{
  set --
  for report_name in $ax_outputs; do
    eval "set -- \"\$@\" ${report_name%:*} \"\$${ax_variable}_${report_name%:*}\""
  done
  printf '%s\n  "%s": {"usable": %s,\n   %s,\n   "installs": [%s]}' "$report_separator" \
    "$ax_package" "$(print_if_chosen true false)" \
    "$(json "$@")" "$report_rows"
  report_separator=,
}
