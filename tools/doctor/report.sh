# shellcheck shell=sh
# The report.  It is configure's walk with three functions replaced, so that
# the walk goes on after a yes and each verdict becomes a row.

ax_fn_settle ()
{
  return 1
}

ax_fn_accept ()
{
  ax_notes='' verdict=usable
  if test -z "$chosen$bystanders"; then
    chosen=yes verdict=chosen
    ax_fn_commit "$1"
  fi
  ax_fn_add_notes
  describe_flavour
  audit_modules
  ax_cause='' ax_remedy=''
  add_row "$ax_libdir"
}

ax_fn_pass_over ()
{
  : "${ax_first_cause:=$ax_cause}"
  verdict=unusable flavour='' modules='' ax_notes=''
  add_row "$1"
}

# add_row PLACE
add_row ()
{
  places=$places:$1
  case $format in
    table) rows=$rows$ax_newline$(print_row "$1") ;;
    json) rows="${rows:+$rows,}$ax_newline    {$(json verdict "$verdict" \
      version "$ax_version" place "$1" origin "$ax_origin" flavour "$flavour" \
      modules "$modules" cause "$ax_cause" remedy "$ax_remedy" \
      notes "${ax_notes#"$ax_newline  "}")}" ;;
  esac
  ax_version=
}

print_row ()
{
  printf '  %-9s %-9s \t%s\n' "$verdict" "${ax_version:--}" "$1"
  print_detail from "$ax_origin"
  print_detail flavour "$flavour"
  print_detail modules "$modules"
  print_detail cause "$ax_cause"
  print_detail remedy "$ax_remedy"
  printf '%s\n' "$ax_notes" | while read -r note; do
    print_detail note "$note"
  done
}

print_detail ()
{
  test -z "$2" || printf '            %-9s \t%s\n' "$1:" "$2"
}

# survey_package PACKAGE
# Set rows, and the outputs of the install that configure would choose.
survey_package ()
{
  eval "versions=\$expect_$1"
  ax_fn_begin "$1" "$versions" '' ''
  rows='' places='' chosen='' bystanders='' ax_version=''
  if test "$ax_mode" = off; then
    ax_fn_explain_off
  else
    ax_fn_walk
    test -n "$rows" || ax_fn_explain_absence
    bystanders=yes ax_origin='beside another install'
    test -n "$ax_named_incdir$ax_named_libdir" ||
      ax_fn_each "$places" try_flavours
  fi
  test -n "$chosen" || ax_fn_publish_no "$1"
}

# HPC-X keeps further builds inside its UCX.
try_flavours ()
{
  for build in mt debug prof; do
    ax_fn_try_prefix "${1%/*}/$build" quietly
  done
  return 1
}

print_table ()
{
  printf '%s%s\n' "$ax_title" "${rows:-: $ax_first_cause}" | wrap
}

print_sh ()
{
  eval "echo have_$ax_package=\$have_$ax_package"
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
  ax_probe=$work/conftest
  : >"$work/confdefs.h"
  ax_fn_survey
  # shellcheck disable=SC2086
  test -n "$ax_system_incdirs" ||
    ax_fn_run $CC $CFLAGS $CPPFLAGS -E -x c /dev/null ||
    usage_error "$CC fails with these flags: ${ax_output%%"$ax_newline"*}"
  status=0 any=no separator='{'
  for package in $ax_packages; do
    ax_fn_begin "$package" '' '' '' # Wrong usage comes before any output.
  done
  for package in $ax_packages; do
    survey_package "$package"
    "print_$format"
    test -z "$chosen" || any=yes
    test -n "$chosen" || test "$ax_required$versions" = no && continue
    status=1
    test "$format" = table || complain "no usable $ax_title: $ax_first_cause"
  done
  test "$format" != json || printf '\n}\n'
  test "$any" = yes && return "$status"
}
