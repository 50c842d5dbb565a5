# The UCX and PMIx that a file opens by itself, as Slurm's plugin does.

# find_opened FILE TRACE
# A name in the file counts if it is a full one, or if the file uses symbols of
# that package which nothing in its TRACE defines.
# Input: the headers of FILE
# Output: opened_names, as they go to dlopen
find_opened ()
{
  opened_names=
  grep -q -a -E 'lib(pmix|ucp)(-[0-9a-z]+)?[.]so' "$1" || return 0
  opened_strings=$(ax_fn_print_strings "$1" \
    '^(/[^ ]*/|%s/)?lib(pmix|ucp)(-[0-9a-z]+)?[.]so[.0-9]*$|^/[^ :%]*/(lib(64)?|lib/[^/]*-linux-[^/]*|ucx-shim)$' |
    run_path=$header_run_path awk '$0 != ENVIRON["run_path"] || seen++')
  opened_pmix='' opened_ucp=''
  for opened_string in $opened_strings; do
    case $opened_string in
      *.so | *.so.[0-9]*) ;;
      *) : "${opened_pmix:=$opened_string}"; opened_ucp=$opened_string ;;
    esac
  done
  match_folders
  add_opened ucp 'uc[mpst]_' "$opened_ucp" "$2"
  add_opened pmix '(pmix|PMIx)_' "$opened_pmix" "$2"
}

# match_folders
# Slurm has the two folders as strings of their own, or one or none of them.  PMIx's
# comes first, unless the compiler has sorted them by length.
# Input and output: opened_pmix, opened_ucp
match_folders ()
{
  if ! contains "$opened_strings" %s/libucp; then
    opened_ucp=
  elif test "$opened_pmix" = "$opened_ucp"; then
    ax_fn_find_library "$opened_pmix" libpmix || test ! -d "$opened_pmix" || opened_pmix=
  elif test "$(count_fits "$opened_ucp" "$opened_pmix")" -gt \
       "$(count_fits "$opened_pmix" "$opened_ucp")"; then
    set -- "$opened_pmix" "$opened_ucp"
    opened_pmix=$2 opened_ucp=$1
  fi
}

# count_fits PMIX-FOLDER UCX-FOLDER
# Print how many of the two have their library.
count_fits ()
{
  { ax_fn_find_library "$1" libpmix && echo; ax_fn_find_library "$2" libucp && echo; } |
    grep -c ''
}

# add_opened NAME SYMBOL-REGEX FOLDER TRACE
add_opened ()
{
  case $4 in
    *"|lib$1"[-.]*) return 0 ;;
  esac
  opened_bare=
  for opened_string in $opened_strings; do
    case $opened_string in
      /*/lib"$1"[-.]*so*) ax_fn_add opened_names "$opened_string"; return ;;
      lib"$1"[-.]* | %s/lib"$1"[-.]*) opened_bare=${opened_string#*/} ;;
    esac
  done
  if test -n "$opened_bare" && printf '%s\n' "$4" | grep -q -E "^symbol[|]$2"; then
    ax_fn_add opened_names "${3:+$3/}$opened_bare"
  fi
}
