# AC_CHECK_DECLS for a long list in two compiler runs: guess every answer from
# the preprocessed headers, then have the compiler confirm all guesses at once.
# Only a wrong guess costs more.

# ax_fn_check_decls PACKAGE PAIRS INCLUDES
# PAIRS are name:NAME, the second as it goes into HAVE_DECL_NAME.
# Output: ac_cv_have_decl_name and that define
ax_fn_check_decls ()
{
  ax_fn_enter
  ax_fn_describe "$1"
  ax_fn_checking "what $ax_title declares"
  ax_decls_includes=${3:-"#include <$ax_header>"} ax_decls_names=
  for ax_decls_pair in $2; do
    ax_fn_add ax_decls_names "${ax_decls_pair%:*}"
  done
  ax_decls_declared=
  if ax_fn_open_newest "$1"; then
    ax_fn_survey
    ax_fn_list_defines "$ax_decls_includes $ax_decls_names"
    ax_fn_recall "decls $ax_site_key $ax_verdict $2 $ax_decls_includes $ax_defines" \
      ax_fn_print_declared
    ax_decls_declared=$ax_recalled
  fi
  ax_fn_define_decls "$2"
  ax_fn_leave
}

# ax_fn_define_decls PAIRS
# Input: ax_decls_declared
ax_fn_define_decls ()
{
  ax_decls_count=0 ax_decls_absent=
  for ax_decls_pair in $1; do
    if ax_fn_has_word "$ax_decls_declared" "${ax_decls_pair%:*}"; then
      ax_decls_count=$((ax_decls_count + 1))
      eval "ac_cv_have_decl_${ax_decls_pair%:*}=yes"
      ax_fn_define "HAVE_DECL_${ax_decls_pair#*:}" 1
    else
      ax_fn_add ax_decls_absent "${ax_decls_pair%:*}"
      eval "ac_cv_have_decl_${ax_decls_pair%:*}=no"
      ax_fn_define "HAVE_DECL_${ax_decls_pair#*:}" 0
    fi
  done
  ax_fn_result "$ax_decls_count of the names${ax_decls_absent:+, but not\
 $ax_decls_absent}"
}

# ax_fn_print_declared
# Print an entry for the memo with those of ax_decls_names that are declared.  A
# header that the install lacks declares nothing, even if another copy has it.
# Input: the open verdict, ax_decls_includes
# shellcheck disable=SC2046,SC2086
ax_fn_print_declared ()
(
  declared='' files=''
  if ax_fn_preprocess -dD; then
    guesses=$(awk -v names="$ax_decls_names" "$ax_guess_awk" "$ax_scratch.i")
  elif ax_fn_preprocess; then
    # Without the macros to go by, each name must be asked for.
    guesses=$(printf 'yes:%s\n' $ax_decls_names)
  else
    ax_fn_print_entry '' ''
    exit
  fi
  included=$(ax_fn_print_includes <"$ax_scratch.i" |
    grep -v -E '^<|^([.]/)?conf(test|defs)[.]')
  if ax_fn_check_headers "$included"; then
    declared=$(ax_fn_print_confirmed $guesses)
    ax_fn_join ' ' "$ax_incdir" $included
    files=$ax_joined
  fi
  ax_fn_print_entry "$files" "$declared"
)

# ax_fn_preprocess [FLAG]
# POSIX does not say what -o does after -E.
# shellcheck disable=SC2086
ax_fn_preprocess ()
{
  printf '#include "confdefs.h"\n%s\n' "$ax_decls_includes" >"$ax_scratch.c"
  set -- $CC $CFLAGS $ax_cppflags $CPPFLAGS -E "$@" "$ax_scratch.c"
  ax_fn_log "$*"
  "$@" >"$ax_scratch.i" 2>&"$ax_log_fd" </dev/null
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

# ax_fn_print_confirmed GUESS...
# Print the declared names.  If the guesses are not all right, put Autoconf's own
# question for each name.
ax_fn_print_confirmed ()
(
  if test $# = 0 || ax_fn_compile_guesses "$@"; then
    for guess; do
      test "${guess%:*}" != yes || printf '%s ' "${guess#*:}"
    done
  else
    for guess; do
      ! ax_fn_compile_guesses "yes:${guess#*:}" || printf '%s ' "${guess#*:}"
    done
  fi
)

# ax_fn_compile_guesses GUESS...
# Only a name that is free can become an enumerator.
ax_fn_compile_guesses ()
(
  body=
  { printf '#include "confdefs.h"\n%s\n' "$ax_decls_includes"
    for guess; do
      name=${guess#*:}
      case $guess in
        no:*) echo "enum { $name };" ;;
        type:*) echo "typedef $name ax_type_$name;" ;;
        *) body="$body#ifndef $name
  (void) $name;
#endif
" ;;
      esac
    done
    printf 'int main (void)\n{\n%s  return 0;\n}\n' "$body"
  } >"$ax_scratch.c"
  # shellcheck disable=SC2086
  ax_fn_run $CC $CFLAGS $ax_cppflags $CPPFLAGS -c -o "$ax_scratch.o" "$ax_scratch.c"
)
