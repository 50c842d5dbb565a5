# The check command: what built files would load here and now.  It needs the
# loader and the usual utilities, and neither a compiler nor binutils.

check ()
{
  test $# -gt 0 || usage_error 'check needs a program, a library or a plugin'
  use_system_loader
  status=0
  for subject; do
    faults='' subject_status=ok
    if check_format "$subject"; then
      check_loading
    else
      subject_status=$ax_cause status=1
    fi
    printf '%s: %s%s\n' "$(printf %s "$subject" | tr '\000-\037' '[?*]')" \
      "$subject_status" "$faults"
  done
  return "$status"
}

# say TEXT, and fail TEXT
# Add a line to the verdict on the present file.
say ()
{
  faults="$faults$ax_newline  $1"
}

fail ()
{
  say "FAULT: $1"
  subject_status=FAILED status=1
}

# elf_numbers FILE OFFSET LENGTH SIZE
elf_numbers ()
{
  od -An -v -j "$2" -N "$3" -t "u$4" -- "$1"
}

# check_format FILE
# Set file to the name under which the loader gets it, or refuse.
check_format ()
{
  case $1 in
    *[[:cntrl:]\|]*) ax_fn_refuse 'has a name that the loader cannot report'; return ;;
    /*) file=$1 ;;
    *) file=$PWD/$1 ;;
  esac
  ax_fn_split_path "$PATH"
  test -e "$file" || test "${1#*/}" != "$1" ||
    ! ax_fn_find_holder "$1" "$ax_split_path" || file=$ax_holder/$1
  test -e "$file" || ax_fn_refuse 'does not exist' || return
  test -f "$file" || ax_fn_refuse 'is not a regular file' || return
  test -r "$file" || ax_fn_refuse 'cannot be read' || return
  test "$(head -c 4 "$file" | tr '\177\0' .0)" = .ELF ||
    ax_fn_refuse 'is not an ELF file' || return
  size=$(wc -c <"$file")
  test "$size" -ge 64 || ax_fn_refuse 'is truncated' || return
  test "$(elf_numbers "$file" 4 2 1; elf_numbers "$file" 18 2 1)" = \
    "$(elf_numbers "$loader" 4 2 1; elf_numbers "$loader" 18 2 1)" ||
    ax_fn_refuse 'is built for another machine' || return
  check_segments
}

# check_segments
# Read the headers of a 64-bit file.  Set dynamic to the offset and the
# length of its dynamic section.
check_segments ()
{
  # shellcheck disable=SC2046
  set -- $(elf_numbers "$file" 32 16 8; elf_numbers "$file" 56 6 2)
  test "$(($2 + $4 * $5))" -le "$size" && test "$(($1 + 56 * $3))" -le "$size" ||
    ax_fn_refuse 'is truncated' || return
  test "$3" -gt 0 || ax_fn_refuse 'is neither a program nor a library' || return
  dynamic=$(elf_numbers "$file" "$1" "$((56 * $3))" 4 | tr -s ' ' '\n' |
    awk 'NF { word[count++] = $1 } END {
      for (i = 0; i < count; i += 14)
        if (word[i] == 2) print word[i + 2] + word[i + 3], word[i + 8] + word[i + 9]
    }')
  # DT_AUDIT and DT_DEPAUDIT name code that the loader runs even in a trace.
  # shellcheck disable=SC2086
  test -z "$dynamic" ||
    ! elf_numbers "$file" $dynamic 8 | grep -q -w -e 1879047932 -e 1879047931 ||
    ax_fn_refuse 'names an audit library, which a trace would run'
}

check_loading ()
{
  trace=
  if test -n "$dynamic"; then
    "$loader" --verify "$file" >/dev/null 2>&1
    case $? in
      # A program's $ORIGIN is its real folder.
      0) file=$(readlink -f "$file"); trace_subject ;;
      2) trace_subject ;;
      *) fail 'the loader rejects it' ;;
    esac
  fi
  for package in $packages; do
    ax_fn_describe "$package"
    ax_package=$package homes='' main=''
    ax_fn_each_traced "$trace" show_member
    check_package
  done
  named_absent='' named_symbol='' named_version=''
  ax_fn_each_traced "$trace" show_fault
  test -n "$faults" ||
    say 'loads no UCX or PMIx; if it opens one itself, name that in LD_PRELOAD'
}

trace_subject ()
{
  ax_fn_trace "$file" "$LD_PRELOAD" "$LD_LIBRARY_PATH"
  trace="load|${file##*/}|$file||being the file itself$ax_newline$ax_trace"
}

show_member ()
{
  test "$ax_line_kind" = load && test "${ax_line_name#lib}" != "$ax_line_name" &&
    ax_fn_is_own_library "$ax_line_name" || return 0
  case $ax_line_why in
    R*PATH*) why="DT_${ax_line_why%% *} of ${ax_line_why#* from file }" ;;
    *) why=$ax_line_why ;;
  esac
  say "$ax_line_name => $ax_line_file (${why:-LD_PRELOAD})"
  home=$(readlink -f "$ax_line_file")
  case :$homes: in
    *:"${home%/*}":*) ;;
    *) homes=${homes:+$homes:}${home%/*} ;;
  esac
  case $ax_line_name in
    "$ax_main"[-.]*) main=$ax_line_file ;;
  esac
}

# check_package
# Judge the homes of the package's libraries, and the release of its main one.
check_package ()
{
  case $homes in
    *:*) fail "it mixes the $ax_title installs in ${homes%%:*} and ${homes#*:};\
 link all libraries of one, or run ucx-pmix-doctor repair on the copied one" ;;
  esac
  # A module needs only the siblings of the library that has the version.
  test -z "$main" && test -n "$homes" && ax_fn_find_library "${homes%%:*}" &&
    main=$ax_library_file
  release=
  if test -n "$main"; then
    release=$(ax_fn_print_release "$main" "$ax_banner")
    say "that is $ax_title ${release:-of an unknown release}"
  fi
  eval "versions=\$expect_$package"
  test -z "$versions" ||
    { test -n "$release" && ax_fn_satisfies "$release" "$versions"; } ||
    fail "$ax_title $versions is expected, and it loads ${release:-none}"
}

# is_news VARIABLE WORD
is_news ()
{
  eval "! ax_fn_has_word \"\$$1\" \"\$2\"" && ax_fn_add "$1" "$2"
}

show_fault ()
{
  case $ax_line_kind in
    missing)
      is_news named_absent "$ax_line_name" || return 0
      fail "not found: $(print_chain "$ax_line_needer") -> $ax_line_name; install it, or\
 add its folder to LD_LIBRARY_PATH" ;;
    version)
      is_news named_version "$ax_line_needer" || return 0
      ax_fn_check_line
      fail "$ax_cause; $ax_remedy" ;;
    symbol)
      # A missing library explains them, and a plugin may get others from
      # its host.
      test -z "$named_absent" && is_own_symbol "$ax_line_name" &&
        is_news named_symbol "$ax_line_needer" &&
        fail "$ax_line_needer needs the symbol $ax_line_name, which nothing defines;\
 load the release that it was built for, or, if it lies in a copied tree, run\
 ucx-pmix-doctor repair on that" ;;
    error) fail "the loader gave up: $ax_line_name; replace the damaged file" ;;
  esac
  return 0
}

# print_chain FILE
# Print the way from the checked file down to FILE.
print_chain ()
{
  printf '%s\n' "$trace" | end=$1 awk -F '|' '
    $1 == "load" { needer[$3] = $4 }
    END {
      chain = file = ENVIRON["end"]
      for (i = 0; i < NR && (file = needer[file]) != ""; i++)
        chain = file " -> " chain
      print chain
    }'
}
