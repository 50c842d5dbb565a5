# DESCRIPTION
#
#   AC_CHECK_DECLS for a long list in two compiler runs: guess every answer
#   from the preprocessed headers, then have the compiler confirm all guesses
#   at once. Only a wrong guess costs more.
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

AC_DEFUN([_AX_HPC_DECLS], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_DECLS_SH], [
# ax_fn_check_decls PACKAGE PAIRS INCLUDES
# PAIRS are name:NAME, the second as it goes into HAVE_DECL_NAME.
ax_fn_check_decls ()
{
  ax_callers_ifs=$IFS IFS=$ax_blanks
  ax_fn_describe "$1"
  ax_fn_checking "what $ax_title declares"
  ax_includes=${3:-"#include <$ax_header>"} ax_names='' ax_declared=''
  for ax_pair in $2; do ax_names="$ax_names ${ax_pair%:*}"; done
  ax_fn_find_newest "$1" && ax_fn_find_declared
  ax_count=0 ax_absent=
  for ax_pair in $2; do
    ax_name=${ax_pair%:*}
    if ax_fn_has_word "$ax_declared" "$ax_name"; then
      set -- yes 1
      ax_count=$((ax_count + 1))
    else
      set -- no 0
      ax_absent="$ax_absent $ax_name"
    fi
    ax_fn_set "ac_cv_have_decl_$ax_name" "$1"
    ax_fn_define "HAVE_DECL_${ax_pair#*:}" "$2"
  done
  ax_fn_result "$ax_count of the names${ax_absent:+, but not$ax_absent}"
  IFS=$ax_callers_ifs
}

# ax_fn_find_newest PACKAGE
# Set ax_cppflags and ax_stamp from the newest install that was accepted.
ax_fn_find_newest ()
{
  eval "ax_slots=\$ax_$1_slots"
  ax_version=0
  for ax_slot in $ax_slots; do
    eval "ax_value=\$ax_${ax_slot}_version"
    ax_fn_satisfies "$ax_value" "$ax_version" &&
      ax_fn_copy "ax_${ax_slot}_" ax_ 'version cppflags stamp'
  done
  test -n "$ax_slots"
}

# ax_fn_find_declared
# Set ax_declared to those of ax_names that are.
ax_fn_find_declared ()
{
  ax_question="$CC $CFLAGS $CPPFLAGS $ax_cppflags $ax_names $ax_includes"
  case $ax_decl_answers in
    *"[$ax_question]"*)
      ax_declared=${ax_decl_answers#*"[$ax_question]"}
      ax_declared=${ax_declared%%;*}
      return ;;
  esac
  ax_decl_count=$((ax_decl_count + 1))
  set -- "decls$ax_decl_count" "$ax_stamp $ax_question" declared
  if ! ax_fn_recall "$@"; then
    printf '#include "confdefs.h"\n%s\n' "$ax_includes" >conftest.c
    # shellcheck disable=SC2086
    if ax_fn_run $CC $CFLAGS $CPPFLAGS $ax_cppflags -E -dD -o conftest.i \
         -MD -MF conftest.d conftest.c; then
      # shellcheck disable=SC2046
      ax_fn_confirm_guesses $(awk -v names="$ax_names" "$ax_guess_awk" \
        conftest.i)
      ax_files=
      ax_fn_read_includes
      for ax_file in $ax_included; do
        case $ax_file in
          /*) ax_files=$ax_files:$ax_file ;;
        esac
      done
      ax_fn_remember "$@"
    fi
    rm -f conftest.c conftest.d conftest.i
  fi
  ax_decl_answers="${ax_decl_answers}[$ax_question]$ax_declared;"
}

# Print yes:NAME, type:NAME or no:NAME for each name that occurs.  Names in
# parentheses are parameters, and those in braces other than an enum's are
# fields or locals.
# shellcheck disable=SC2016
ax_guess_awk='
  BEGIN { for (i = split(names, list); i; i--) guess[list[i]] = "" }
  $1 == "#define" || $1 == "#undef" {
    sub(/[(].*/, "", $2); if ($2 in guess) macro[$2] = $1 == "#define"
  }
  /^#/ || !NF { next }
  {
    gsub(/"[^"]*"/, ""); gsub(/[(){};*]/, " & "); gsub(/[^(){};*0-9A-Z_a-z]/, " ")
    for (i = 1; i <= NF; i++) {
      word = $i
      if (word in guess) {
        outer = !braces && (!parens || parens == 1 && before last == "(*")
        if (last ~ /^(struct|union|enum)$/) kind = "no"
        else if (in_enum && braces == in_enum && !parens) kind = "yes"
        else kind = !outer ? "no" : in_typedef ? "type" : "yes"
        if (guess[word] == "" || guess[word] == "no") guess[word] = kind
      } else if (word == "(") parens++
      else if (word == ")") parens--
      else if (word == "{") { braces++; if (after_enum) in_enum = braces }
      else if (word == "}") { if (in_enum == braces--) in_enum = 0 }
      else if (word == "typedef" && !braces) in_typedef = 1
      else if (word == ";" && !braces) in_typedef = 0
      if (word == "enum") after_enum = 1
      else if (word == "{" || word == ";") after_enum = 0
      before = last; last = word
    }
  }
  END {
    for (word in guess)
      if (macro[word]) print "yes:" word
      else if (guess[word] != "") print guess[word] ":" word
  }'

# ax_fn_confirm_guesses GUESS...
# Add the declared names to ax_declared.  If the guesses are not all right,
# put Autoconf's own question for each name.
ax_fn_confirm_guesses ()
{
  test $# = 0 || ax_fn_compile_guesses "$@" && ax_sure=yes || ax_sure=no
  for ax_guess; do
    case $ax_sure:$ax_guess in
      yes:yes:*) ;;
      yes:*) continue ;;
      *) ax_fn_compile_guesses "yes:${ax_guess#*:}" || continue ;;
    esac
    ax_declared="$ax_declared ${ax_guess#*:}"
  done
}

# ax_fn_compile_guesses GUESS...
# Only a name that is free can become an enumerator.
ax_fn_compile_guesses ()
{
  ax_body=
  { printf '#include "confdefs.h"\n%s\n' "$ax_includes"
    for ax_word; do
      ax_name=${ax_word#*:}
      case $ax_word in
        no:*) echo "enum { $ax_name };" ;;
        type:*) echo "typedef $ax_name ax_type_$ax_name;" ;;
        *) ax_body="$ax_body#ifndef $ax_name
  (void) $ax_name;
#endif
" ;;
      esac
    done
    printf 'int main (void)\n{\n%s  return 0;\n}\n' "$ax_body"
  } >conftest.c
  # shellcheck disable=SC2086
  ax_fn_run $CC $CFLAGS $CPPFLAGS $ax_cppflags -fsyntax-only conftest.c
}
])
