# The check command: what built files would load and open, here and now.  It needs
# the loader and the usual utilities, and runs none of a file's code unless asked
# to start it.

# check FILE-OR-FOLDER...
check ()
{
  test $# -gt 0 || usage_error 'check needs a program, a library, a plugin or a folder'
  find_system_loader
  if test "$start" = yes; then
    need_tool "${CC:-cc}" 'set CC to a compiler, or drop --start'
    make_scratch
    build_starter || usage_error "${CC:-cc} fails: ${ax_output%%"$ax_newline"*}"
  fi
  print_facts "$@" | summarize "$format"
}

# print_facts FILE-OR-FOLDER...
print_facts ()
{
  check_count=0 check_skipped=0 check_hosted_by=''
  print_subjects "$@" | {
    while IFS= read -r check_line; do
      show_progress
      check_subject "${check_line%%|*}" "${check_line#*|}"
    done
    test "$check_count" -lt 50 || ! test -t 2 || printf '\r%40s\r' '' >&2
    fact end "$check_skipped"
  }
}

# print_subjects FILE-OR-FOLDER...
# Print lines of HOW|NAME.  No control character can be part of a name.
print_subjects ()
(
  for subject; do
    case $subject in
      *[[:cntrl:]\|]*)
        printf 'odd|%s\n' "$(printf %s "$subject" | tr '|\001-\037' '?')"; continue ;;
      -*) subject=./$subject ;;
    esac
    if test -d "$subject"; then
      find -H "$subject" -name .before-repair -prune -o -type f \
        \( -perm -100 -o -name '*.so' -o -name '*.so.*' \) ! -path '*[[:cntrl:]|]*' \
        -print | sort | sed 's/^/found|/'
    else
      printf 'named|%s\n' "$subject"
    fi
  done
)

# show_progress
# Count one file, and show the count on a terminal now and then.
show_progress ()
{
  check_count=$((check_count + 1))
  if test "$((check_count % 50))" = 0 && test -t 2; then
    printf '\r%s files looked at' "$check_count" >&2
  fi
}

# check_subject HOW NAME
# A file in a folder that has nothing to do with us is only counted.
check_subject ()
{
  check_facts='' check_concerns_us=yes
  case $2 in
    /*) check_file=$2 ;;
    *) check_file=$PWD/$2 ;;
  esac
  if test "${2#*/}" = "$2" && ! test -e "$check_file"; then
    ax_fn_split_path "$PATH"
    ! ax_fn_find_holder "$2" "$ax_split_path" || check_file=$ax_holder/$2
  fi
  if test "$1" = odd; then
    check_facts='unchecked||has a name that the loader cannot report'
  elif ! test -e "$check_file"; then
    check_facts='unchecked||does not exist'
  elif ! test -f "$check_file" || ! test -r "$check_file"; then
    check_facts='unchecked||cannot be read, or is no regular file'
  elif find_host "$check_file"; then
    check_plugin "$check_file"
  else
    check_own_process "$check_file"
  fi
  if test "$1" = found && test "$check_concerns_us" = no; then
    check_skipped=$((check_skipped + 1))
    return
  fi
  printf 'file|%s|%s\n%s\n' "$1" "$2" "$check_facts"
  test "$start" = no || ax_fn_each_line "$check_facts" check_start
  case $expect_ucx$expect_pmix:$check_facts in
    :* | *:unchecked\|*) ;;
    *) check_expected "$1" ;;
  esac
}

# find_host FILE
# Succeed for a plugin or a lesser library that lies with the library which hosts it.
# Output: check_host; check_plugin_folder
find_host ()
{
  check_plugin_folder=${1%/*} check_libdir=${1%/*/*}
  case $1 in
    */ucx/libuc*.so*) check_hosts=libucp ;;
    */pmix/*mca_*.so) check_hosts='libpmix libmpi' ;;
    */openmpi/mca_*.so | */openmpi[0-9]/mca_*.so)
      check_hosts='liboshmem libmpi libopen-pal' ;;
    *)
      check_libdir=${1%/*} check_plugin_folder=
      case ${1##*/} in
        libuc[mst][-._]*) check_hosts=libucp ;;
        libmca_common_*) check_hosts='libmpi libpmix' ;;
        *) return 1 ;;
      esac ;;
  esac
  for check_name in $check_hosts; do
    find_runtime_library "$check_libdir" "$check_name" || continue
    check_host=$runtime_library
    return 0
  done
  return 1
}

# check_plugin FILE
# Take from the facts on its host those on this plugin, and those on the whole
# install if the plugin is part of UCX or PMIx or uses one.
# Output: check_facts, check_concerns_us
check_plugin ()
{
  if test "$check_hosted_by" != "$check_host $check_plugin_folder"; then
    check_own_process "$check_host" "$check_plugin_folder"
    check_hosted_by="$check_host $check_plugin_folder" check_host_facts=$check_facts
  fi
  check_facts='' check_name=${1##*/} check_concerns_us=no
  case $check_name:${check_plugin_folder##*/} in
    libuc* | *_uc[xt].* | *pmix*) check_concerns_us=yes ;;
  esac
  # Where no plugin loads, the cause lies with the host.
  check_shares_all=$check_concerns_us
  contains "$check_host_facts" 'modules|' || check_shares_all=yes
  if test -z "$check_plugin_folder" && ! read_headers "$1"; then
    check_facts="unchecked||$header_problem"
  elif test "$check_shares_all" = yes ||
       contains "$check_host_facts" " ${check_name%%.so*}.so"; then
    ax_fn_each_line "$check_host_facts" keep_plugin_fact
  fi
}

# keep_plugin_fact FACT
keep_plugin_fact ()
{
  case $1 in
    modules\|*) return 0 ;;
    *\|\|*) test "$check_shares_all" = yes || return 0 ;;
    *" ${check_name%%.so*}.so"*\|*) check_concerns_us=yes ;;
    *) return 0 ;;
  esac
  check_facts=$check_facts$1$ax_newline
}

# check_own_process FILE [PLUGIN-FOLDER]
# Output: check_facts, check_concerns_us
check_own_process ()
{
  check_concerns_us=no
  if ! read_headers "$1"; then
    check_facts="unchecked||${header_problem:-cannot be read}"
    case $header_problem:${1##*/} in
      *truncated:libuc* | *truncated:lib*mpi* | *truncated:*pmix*) check_concerns_us=yes ;;
    esac
  elif test "$header_kind" = static; then
    check_facts='note||is linked statically, and loads nothing'
  elif ! choose_loader; then
    ! grep -q -a -E 'lib(uc[mpst]|pmix|mpi|open-pal)[-.]' "$1" || check_concerns_us=yes
  elif test "$header_kind" = program; then
    # A program's $ORIGIN is its real folder.
    check_traced "$(readlink -f "$1")" "${2-}"
  else
    check_traced "$1" "${2-}"
  fi
}

# choose_loader
# Input: the headers of the file
# Output: check_loader; check_facts, after a failure
choose_loader ()
{
  check_loader=$system_loader
  if test -z "$header_loader" || test "$header_loader" -ef "$system_loader"; then
    return 0
  elif ! test -f "$header_loader"; then
    check_facts="fault||its loader $header_loader is absent; mount or install that"
    return 1
  fi
  check_loader=$(readlink -f "$header_loader")
  if ! ax_fn_is_glibc_loader "$header_loader"; then
    check_facts="unchecked||was not checked: its loader $header_loader is not glibc's"
  elif test "$trust_loader" = yes || is_safe_loader "$check_loader"; then
    return 0
  else
    check_facts="unchecked||was not checked: others than root and you can change its\
 loader $header_loader; to run that all the same, give --trust-loader"
  fi
  return 1
}

# check_traced FILE PLUGIN-FOLDER
# Input: the headers of FILE
# Output: check_facts, check_concerns_us
check_traced ()
{
  trace_process "$check_loader" "$1" ''
  find_opened "$1" "$process_trace"
  test -z "$opened_names" || trace_process "$check_loader" "$1" "$opened_names"
  case $process_own$process_pal$opened_names:$process_trace in
    :*'missing|libuc'[mpst][-.]* | :*'missing|libpmix'* | :*'missing|libmpi'* | [!:]*)
      check_concerns_us=yes ;;
  esac
  # A DT_RPATH also serves all that the process opens.
  check_key=
  test "$header_tag" != RPATH || check_key=$(ax_fn_print_run_path "$1" "$header_run_path")
  check_facts=$(print_sources; print_faults)
  if test -n "$process_own$process_pal"; then
    recall_audit "$check_key" "$2"
    check_facts=$check_facts$ax_newline$process_audit
  elif test -z "$check_facts"; then
    check_facts='note||loads and opens no UCX or PMIx'
  fi
}

# check_start FACT
# Start the files of a fact of the kind "start", or recall how that went.
check_start ()
{
  contains "^$1" '^start||' || return 0
  ax_fn_recall "$check_loader $1" print_start "${1#start||}"
  printf '%s\n' "$ax_recalled"
}

# print_start 'PACKAGE FILE...'
# Print an entry for the memo.
print_start ()
{
  ax_fn_describe "${1%% *}"
  if start_package "$check_loader" "${1%% *}" "${1#* }"; then
    ax_fn_print_entry '' "$(fact note "$ax_title starts")"
  else
    ax_fn_print_entry '' "$(fact fault "$ax_title does not start: $start_text")"
  fi
}

# check_expected HOW
# In a folder, a file that loads only the other package is no fault.
check_expected ()
{
  for check_pair in "UCX:$expect_ucx" "PMIx:$expect_pmix"; do
    test -n "${check_pair#*:}" || continue
    check_release=$(printf '%s\n' "$check_facts" |
      sed -n "s/^install||${check_pair%%:*} \(.*\) in .*/\1/p")
    test -n "$check_release" || test "$1" != found || continue
    case $check_release in
      [0-9]*) ax_fn_satisfies "$check_release" "${check_pair#*:}" && continue ;;
    esac
    fact fault "${check_pair%%:*} ${check_pair#*:} is expected, and it loads ${check_release:-none}"
  done
}
