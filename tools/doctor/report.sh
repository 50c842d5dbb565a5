# The report: configure's choice, with a verdict on every other candidate too.

# add_row VERDICT
add_row ()
{
  ax_fn_show "$1"
  verdict=unusable flavour='' modules='' notes=''
  if test "$ax_shown_answer" = yes; then
    verdict=usable
    test "$1$ax_newline" != "$chosen" || verdict=chosen
    ax_fn_read_record audit_ "$(audit "$1")"
    flavour=$audit_flavour modules=$audit_modules notes=$audit_notes
  fi
  : "${first_cause:=$ax_shown_cause}"
  remedy=$ax_shown_remedy${ax_shown_other_remedy:+; or, $ax_shown_other_remedy}
  notes=$(printf %s "$notes" | tr '\134' '\n')
  case $format in
    table) rows=$rows$ax_newline$(print_row) ;;
    json) rows="${rows:+$rows,}$ax_newline    {$(json verdict "$verdict" \
      version "$ax_shown_version" place "$ax_shown_place" \
      origin "$ax_shown_origin" flavour "$flavour" modules "$modules" \
      cause "$ax_shown_cause" remedy "$remedy" notes "$notes")}" ;;
  esac
}

print_row ()
{
  printf '  %-9s %-9s \t%s\n' "$verdict" "${ax_shown_version:--}" "$ax_shown_place"
  print_detail from "$ax_shown_origin"
  print_detail flavour "$flavour"
  print_detail modules "$modules"
  print_detail cause "$ax_shown_cause"
  print_detail remedy "$remedy"
  printf '%s\n' "$notes" | while read -r note; do
    print_detail note "$note"
  done
}

print_detail ()
{
  test -z "$2" || printf '            %-9s \t%s\n' "$1:" "$2"
}

# survey_package
# Set rows, and the outputs of the install that configure would choose.
survey_package ()
{
  ax_fn_choose all
  chosen=$ax_taken rows='' first_cause='' builds=''
  if test -z "$ax_named_incdir$ax_named_libdir"; then
    ax_fn_each_line "$ax_verdicts" add_builds
    ax_fn_choose_among "$(ax_fn_search_prefixes 'beside another install' "$builds")"
  fi
  ax_fn_explain_absence
  if test "$ax_mode" = off; then
    first_cause=$ax_shown_cause
  else
    ax_fn_each_line "${ax_verdicts:-$ax_absence}" add_row
  fi
  if test -n "$chosen"; then
    ax_fn_publish "${chosen%"$ax_newline"}"
  else
    ax_fn_publish_no "$ax_package" "$first_cause"
  fi
}

# add_builds VERDICT
# HPC-X keeps further builds inside its UCX.
add_builds ()
{
  ax_fn_show "$1"
  for build in mt debug prof; do
    builds="$builds ${ax_shown_libdir%/*}/$build"
  done
}

print_table ()
{
  printf '%s%s\n' "$ax_title" "${rows:-: $first_cause}" | wrap
}

print_sh ()
{
  echo "have_$ax_package=$(test -n "$chosen" && echo yes || echo no)"
  for name in $ax_outputs; do
    name=${name%:*}
    eval "value=\$${ax_variable}_$name"
    printf '%s=%s\n' "${ax_variable}_$name" "$(quote "$value")"
  done
}

print_json ()
{
  set --
  for name in $ax_outputs; do
    name=${name%:*}
    eval "set -- \"\$@\" \"\$name\" \"\$${ax_variable}_$name\""
  done
  printf '%s\n  "%s": {"usable": %s,\n   %s,\n   "installs": [%s]}' \
    "$separator" "$ax_package" "$(test -n "$chosen" && echo true || echo false)" \
    "$(json "$@")" "$rows"
  separator=,
}

# report
# Like configure, fail if a package that was asked for is unusable.  Fail
# also if none is usable.
report ()
{
  : "${CC:=cc}"
  need_tool "$CC" 'set CC to a compiler, or use the check command'
  need_tool "${READELF:-readelf}" 'install binutils, or use the check command'
  work=$(mktemp -d) || exit 2
  trap 'rm -rf "$work"' EXIT
  trap 'exit 130' HUP INT PIPE TERM
  ax_fn_set_scratch 5 "$work/conftest"
  : >"$work/confdefs.h"
  # shellcheck disable=SC2086
  ax_fn_run $CC $CFLAGS $CPPFLAGS -E -x c /dev/null ||
    usage_error "$CC fails with these flags: ${ax_output%%"$ax_newline"*}"
  ax_fn_survey
  status=0 any=no separator='{'
  for call in 1 2; do
    # Wrong usage comes before any output.
    ax_fn_read_request $call || usage_error "$ax_request_error"
  done
  for call in 1 2; do
    ax_fn_read_request $call
    survey_package
    "print_$format"
    test -z "$chosen" || any=yes
    test -n "$chosen" || test "$ax_demanded$ax_versions" = no && continue
    status=1
    test "$format" = table || complain "no usable $ax_title: $first_cause"
  done
  test "$format" != json || printf '\n}\n'
  test "$any" = yes && return "$status"
}
