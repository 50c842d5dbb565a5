# The memo: results by key.  It serves repeated calls, the look-ahead to the
# other package and config.cache alike.
#
# ax_memo is a sequence of KEY, FILES and RECORD, all separated by tabs.  FILES
# lists what the RECORD was made from.  A refusal has "-" there and is not
# kept for the next run, as its cure may lie in a file that nobody looked at.

ax_memo='' ax_memo_loaded=no

# ax_fn_recall KEY COMMAND...
# Run COMMAND in a subshell, unless KEY is known.  It must call ax_fn_print_entry.
# Fail if it breaks off.
# Output: ax_recalled, the RECORD
ax_fn_recall ()
{
  set -f
  # shellcheck disable=SC2086
  ax_fn_join ' ' $1
  set +f
  ax_memo_key=$ax_joined
  shift
  ax_fn_look_up && return
  ax_memo_entry=$("$@")
  case $ax_memo_entry in
    ?*"$ax_tab"*.) ax_memo=$ax_memo$ax_memo_key$ax_tab$ax_memo_entry$ax_tab ;;
  esac
  ax_fn_look_up
}

# ax_fn_print_entry FILES RECORD
# The full stop shows that the entry is whole.
ax_fn_print_entry ()
{
  printf '%s\t%s.\n' "${1:--}" "$2"
}

# ax_fn_look_up
# Input: ax_memo_key
# Output: ax_recalled
ax_fn_look_up ()
{
  ax_recalled=
  set -f
  IFS=$ax_tab
  # shellcheck disable=SC2086
  set -- $ax_memo
  set +f
  IFS=$ax_blanks
  while test $# -ge 3 && test "$1" != "$ax_memo_key"; do
    shift 3
  done
  test $# -ge 3 && ax_recalled=${3%.}
}

# ax_fn_replace_memo TEXT
# Go on with the ax_memo that a subshell has printed.
ax_fn_replace_memo ()
{
  ax_memo=$1
}

# ax_fn_load_memo
# Start from the last run's results, unless one of their files has changed.
# ls sees another file and find a newer one; a new entry makes its folder newer.
# Input: cache_file, ax_cv_hpc_*
# shellcheck disable=SC2086
ax_fn_load_memo ()
{
  test "$ax_memo_loaded" = no || return 0
  ax_memo_loaded=yes
  if test -n "$ax_cv_hpc_files" &&
     test "$(ax_fn_print_stamp)" = "$ax_cv_hpc_stamp" &&
     test -z "$(find -H $ax_cv_hpc_files -prune -newer "$cache_file" \
       2>/dev/null)"; then
    ax_memo=$ax_cv_hpc_memo
  else
    ax_cv_hpc_memo=
  fi
}

# ax_fn_save_memo
# Output: ax_cv_hpc_*
ax_fn_save_memo ()
{
  test "$cache_file" != /dev/null || return 0
  ax_memo_kept='' ax_memo_files=''
  set -f
  IFS=$ax_tab
  # shellcheck disable=SC2086
  set -- $ax_memo
  set +f
  IFS=$ax_blanks
  while test $# -ge 3; do
    if test "$2" != -; then
      ax_memo_kept=$ax_memo_kept$1$ax_tab$2$ax_tab$3$ax_tab
      ax_memo_files="$ax_memo_files $2"
    fi
    shift 3
  done
  test "$ax_memo_kept" != "$ax_cv_hpc_memo" || return 0
  ax_cv_hpc_memo=$ax_memo_kept ax_cv_hpc_files=$ax_memo_files
  ax_cv_hpc_stamp=$(ax_fn_print_stamp)
  # Autoconf writes no cache that is unchanged, which would keep its old date.
  ax_cv_hpc_writer=$$
}

# ax_fn_print_stamp
# Input: ax_serial, ax_cv_hpc_memo, ax_cv_hpc_files
ax_fn_print_stamp ()
{
  # shellcheck disable=SC2086
  { printf '%s\n' "$ax_serial $ax_cv_hpc_memo"
    ls -dLlni $ax_cv_hpc_files 2>/dev/null
  } | cksum
}
