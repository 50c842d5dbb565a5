# Compile and link one small program, the probe.

# ax_fn_probe_also HEADER SYMBOL
# Output: ax_probe_headers, ax_probe_symbols
ax_fn_probe_also ()
{
  ax_fn_add ax_probe_headers "$1"
  ax_fn_add ax_probe_symbols "$2"
}

# ax_fn_write_probe HEADERS SYMBOLS TEST
# The pointer is volatile so that no optimizer drops a symbol.
# shellcheck disable=SC2086
ax_fn_write_probe ()
{
  { printf '#include "confdefs.h"\n'
    printf '#include <%s>\n' $1
    printf '%s\n' "$3"
    printf 'int main (void)\n{\n  void (*volatile function) (void);\n'
    printf '  function = (void (*) (void)) %s;\n' $2
    printf '  return !function;\n}\n'
  } >"$ax_scratch.c"
}

# ax_fn_list_defines TEXT
# The host adds to confdefs.h between calls.  Find what bears on a probe with TEXT: the
# C library's feature macros, and those that TEXT names.  A file of the host's that it
# includes may use any.
# Output: ax_defines, for a key of the memo
ax_fn_list_defines ()
{
  ax_defines=
  while read -r ax_probe_directive ax_probe_macro ax_probe_value; do
    case $1 in
      *"${ax_probe_macro%%\(*}"* | *include*\"*) ;;
      *) test "${ax_probe_macro#_}" != "$ax_probe_macro" || continue ;;
    esac
    ax_defines="$ax_defines $ax_probe_directive $ax_probe_macro $ax_probe_value"
  done <"${ax_scratch%/*}/confdefs.h"
}

# ax_fn_link CPPFLAGS LDFLAGS LIBS [FLAG...]
# LIBS has a line for each package.  Return the compiler's status.  The user's flags
# come first, which is the worse of the orders that a makefile may use.
# Output: ax_output; ax_included, the files that the compiler read
# shellcheck disable=SC2086
ax_fn_link ()
{
  ax_probe_compile="$CC $CFLAGS $CPPFLAGS $1" ax_probe_ldflags=$2 ax_probe_libs=
  ax_fn_each_line "$3" ax_fn_add_probe_libs
  shift 3
  : >"$ax_scratch.d"
  if test "$ax_style" = bare; then
    $ax_probe_compile -E "$ax_scratch.c" 2>/dev/null | ax_fn_print_includes \
      >"$ax_scratch.d"
  else
    set -- -MD -MF "$ax_scratch.d" "$@"
  fi
  # GCC builds the same probe sooner with these.
  test "$ax_system_is_gcc" != yes || set -- -pipe -g0 "$@"
  ax_fn_run $ax_probe_compile $LDFLAGS $ax_probe_ldflags "$@" -o "$ax_scratch" \
    "$ax_scratch.c" $ax_probe_libs $LIBS
  ax_probe_status=$?
  ax_included=
  # shellcheck disable=SC2162 # The backslashes join the lines of a rule.
  while read ax_probe_line; do
    ax_included="$ax_included $ax_probe_line"
  done <"$ax_scratch.d"
  return "$ax_probe_status"
}

# ax_fn_add_probe_libs FLAGS
# The host may have put them into LIBS, and archives must not go in twice.
ax_fn_add_probe_libs ()
{
  ax_fn_has_word "$LIBS" "$1" || ax_probe_libs="$ax_probe_libs $1"
}

# ax_fn_print_includes
# Print the files that the preprocessed text on standard input came from.
ax_fn_print_includes ()
{
  awk -F '"' '/^#(line)? *[0-9]+ "/ && $2 !~ /\/$/ && !seen[$2]++ { print $2 }'
}

# ax_fn_check_headers FILES
# Refuse if one of the package's headers among FILES is not this install's.
# Output: ax_rival_incdir, its folder, unless the install lacks that header
ax_fn_check_headers ()
{
  ax_rival_incdir=
  for ax_probe_file in $1; do
    # shellcheck disable=SC2254 # ax_own_headers is a pattern.
    case $ax_probe_file in
      # Another copy may lie in a folder inside ours.
      "$ax_incdir"/*/"$ax_header") ;;
      "$ax_incdir"/*) ax_fn_watch "$ax_probe_file"; continue ;;
      */$ax_own_headers | */"$ax_header") ;;
      *) continue ;;
    esac
    ax_fn_find_header_name "$ax_probe_file" || continue
    if test "$ax_probe_file" -ef "$ax_incdir/$ax_probe_name"; then
      ax_fn_watch "$ax_probe_file"
    elif test -f "$ax_incdir/$ax_probe_name"; then
      ax_fn_tidy "${ax_probe_file%/"$ax_probe_name"}"
      ax_rival_incdir=$ax_tidy
      if ax_fn_holds_libc "$ax_tidy"; then
        ax_probe_remedy='use a compiler that lacks it'
      else
        ax_probe_remedy="take $ax_tidy out of $(ax_fn_print_source "$ax_tidy")"
      fi
      ax_fn_refuse "the compiler takes $ax_probe_file instead of\
 $ax_incdir/$ax_probe_name" "$ax_probe_remedy, or build against that copy"
      return
    else
      ax_fn_refuse "$ax_incdir/$ax_probe_name is missing, so the compiler takes\
 $ax_probe_file" "$ax_reinstall"
      return
    fi
  done
}

# ax_fn_find_header_name FILE
# Succeed if FILE is one of the package's headers: it lies in a folder with the main
# one, or is left over from a copy, with a name that this install has too.
# Output: ax_probe_name, as #include has it
ax_fn_find_header_name ()
{
  ax_probe_folder=${1%/*}
  until ax_fn_has_header "$ax_probe_folder" ||
    test "${ax_probe_folder%/*}" = "$ax_probe_folder"; do
    ax_probe_folder=${ax_probe_folder%/*}
  done
  ax_probe_name=${1#"$ax_probe_folder"/}
  if ! ax_fn_has_header "$ax_probe_folder"; then
    ax_probe_name=${1##*/include/}
    test -f "$ax_incdir/$ax_probe_name" || return
  fi
  # shellcheck disable=SC2254
  case $ax_probe_name in
    $ax_own_headers | "$ax_header") return 0 ;;
    *) return 1 ;;
  esac
}

# ax_fn_try_link [FLAG...]
# Link the probe with the present flags.
# Output: ax_failure, which is header, compile, undefined or link after a refusal, and
#   else load, the stage that may still fail; ax_undefined, the symbols as lines
ax_fn_try_link ()
{
  ax_failure=header ax_undefined=
  # An override may lead the linker to another copy's archives, of which no trace
  # would tell.  So have it list its inputs.
  if test -n "$ax_given" && test "$ax_style" != bare; then
    set -- -Wl,-t "$@"
  fi
  # Nothing calls the functions of a TEST, so they may be dropped unless exported.
  if test -n "$ax_test" && test "$ax_style" != bare; then
    set -- -fvisibility=default -rdynamic "$@"
  fi
  ax_fn_write_probe "$ax_probe_headers" "$ax_probe_symbols" "$ax_test"
  if ax_fn_link "$ax_cppflags" "$ax_ldflags" "$ax_libs" "$@"; then
    ax_fn_check_headers "$ax_included" && ax_fn_check_inputs && ax_failure=load
  else
    ax_fn_check_headers "$ax_included" && ax_fn_refuse_link
  fi
}

# ax_fn_check_inputs
# Input: ax_output, in which the linker may have listed its inputs
ax_fn_check_inputs ()
{
  test -n "$ax_given" || return 0
  for ax_probe_file in $ax_output; do
    ax_probe_file=${ax_probe_file#\(}
    ax_probe_file=${ax_probe_file%%[()]*}
    case $ax_probe_file in
      */lib*.so* | */lib*.a) ax_fn_is_own_library "$ax_probe_file" || continue ;;
      *) continue ;;
    esac
    ax_fn_is_own "$ax_probe_file" ||
      ax_fn_refuse "the linker takes $ax_probe_file, which is not of this install" \
        "correct $ax_given, or use $ax_with=DIR instead" || return
  done
}

# ax_fn_refuse_link
# Give the compiler's first complaint as the cause.
# Input: ax_output
# Output: ax_failure, ax_undefined
ax_fn_refuse_link ()
{
  ax_probe_complaint=$(printf '%s\n' "$ax_output" | awk '
    /: warning: |: in function |^collect2|linker command failed/ || !NF { next }
    { last = $0 }
    /[Ee]rror|[Uu]ndefined|multiple def|ld[.a-z]*: / { exit }
    END { print last }')
  case $ax_probe_complaint in
    '' | *'No space left'* | *'quota exceeded'* | *'temporary file'*)
      ax_failure=compile
      ax_fn_refuse "$CC fails: ${ax_probe_complaint:-it prints no reason}" \
        "see that it works, and that ${TMPDIR:-/tmp} and this folder have room" ;;
    *.[ch]:[0-9]*error* | *.[ch]\",\ line*error*)
      ax_failure=compile
      ax_fn_refuse_compile "$ax_probe_complaint" ;;
    *)
      ax_undefined=$(printf '%s\n' "$ax_output" |
        sed -n -E 's/.*undefined (reference to|reference:|symbol:?) [^0-9A-Z_a-z]?//p' |
        sed 's/[^0-9A-Z_a-z].*//')
      ax_failure='link'
      test -z "$ax_undefined" || ax_failure=undefined
      case $ax_binding:$ax_probe_complaint in
        *@GLIBC_*) ax_probe_remedy="$CC links against an older glibc than this $ax_title\
 needs; use the system's compiler, or a build for that glibc" ;;
        rpath:*-dtags* | runpath:*-dtags*)
          ax_probe_remedy="drop $ax_with-rpath=$ax_binding" ;;
        *-Wl,-rpath,*) ax_probe_remedy="$CC cannot record a run path; give\
 $ax_with-rpath=no, and set LD_RUN_PATH or LD_LIBRARY_PATH" ;;
        *) ax_probe_remedy="use a complete build of $ax_title, or correct\
 ${ax_given:-what LDFLAGS or LIBS has to do with that}" ;;
      esac
      ax_fn_refuse "a program does not link with it: $ax_probe_complaint" \
        "$ax_probe_remedy" ;;
  esac
}

# ax_fn_refuse_compile COMPLAINT
ax_fn_refuse_compile ()
{
  if test -n "$ax_test"; then
    ax_fn_refuse "what this project needs of it does not compile: $1" \
      "name a release or a build that has this with $ax_with=DIR"
  else
    ax_fn_refuse "its headers do not compile: $1" \
      'install the package again, or change the CFLAGS that provoke this'
  fi
}
