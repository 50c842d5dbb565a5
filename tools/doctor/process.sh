# What a process would load and open in this environment, as facts.

process_audit_count=0

# trace_process LOADER FILE PRELOAD
# Output: process_trace, which starts with FILE itself
trace_process ()
{
  process_loader=$1 process_file=$2
  process_trace="load|${2##*/}|$2||being the file itself
$(ax_fn_ask_loader "$1" "$2" "$3${LD_PRELOAD:+ $LD_PRELOAD}" "$LD_LIBRARY_PATH")"
  process_own='' process_loaded='' process_pal='' process_shmem=no
  ax_fn_each_traced "$process_trace" sort_loaded
}

# sort_loaded
# Output: process_loaded, the files; process_own, those of the two packages;
#   process_pal, Open MPI's base library; process_shmem, yes with its OpenSHMEM
sort_loaded ()
{
  test "$ax_line_kind" = load || return 0
  case $ax_line_file in
    */ucx-shim/*) ;;
    */libuc[mpst][-.]* | */libpmix[-.]*) process_own="$process_own $ax_line_file" ;;
    */liboshmem[-.]*) process_shmem=yes ;;
    */libopen-pal[-.]*) : "${process_pal:=$ax_line_file}" ;;
  esac
  if test "$ax_line_file" != "$process_file" && ! ax_fn_is_libc "$ax_line_name" &&
     ax_fn_fits_flags "$ax_line_file"; then
    process_loaded="$process_loaded $ax_line_file"
  fi
}

# print_sources [KNOWN]
# Print where the packages' libraries come from, but for the list of KNOWN files.
print_sources ()
{
  process_known=${1-} process_told=
  ax_fn_each_traced "$process_trace" print_source
}

# print_source
# Print where this line's library of UCX or PMIx comes from, and what decided that.
print_source ()
{
  if test "$ax_line_kind" != load || ! ax_fn_has_word "$process_own" "$ax_line_file" ||
     ax_fn_has_word "$process_known" "$ax_line_file"; then
    return 0
  fi
  case $ax_line_why in
    R*PATH*) process_why="DT_${ax_line_why%% *} of ${ax_line_why#* from file }" ;;
    *) process_why=${ax_line_why:-its full name} ;;
  esac
  fact load "$ax_line_name => $ax_line_file ($process_why)"
  case $ax_line_name:$ax_line_why in
    libucp[-.]*:LD_LIBRARY_PATH | libpmix[-.]*:LD_LIBRARY_PATH | \
    libucp[-.]*:'the system' | libpmix[-.]*:'the system')
      print_stand_in "$ax_line_name" "$ax_line_file" "$ax_line_needer" "$ax_line_why" ;;
  esac
}

# print_stand_in NAME FILE NEEDER WHY
# FILE was not found through a run path.  See what that of NEEDER has to say.  A
# folder of a GPU's or a compiler's libraries may well be absent from a node.
print_stand_in ()
(
  read_headers "$3" || exit 0
  test -n "$header_run_path" || exit 0
  case $1 in
    libucp*) ax_fn_describe ucx ;;
    *) ax_fn_describe pmix ;;
  esac
  ax_fn_split_path "$(ax_fn_print_run_path "$3" "$header_run_path")"
  if ax_fn_find_holder "$1" "$ax_split_path"; then
    recorded=$(ax_fn_print_release "$ax_holder/$1" "$ax_banner")
    release=$(ax_fn_print_release "$2" "$ax_banner")
    ax_fn_satisfies "${release:-0}" "${recorded:-0}" ||
      fact note "LD_LIBRARY_PATH overrides the recorded $ax_title $recorded in\
 $ax_holder with the older $release"
    exit 0
  fi
  test "$4" = 'the system' || exit 0
  ax_fn_split_path "$header_run_path"
  for folder in $ax_split_path; do
    case $folder in
      *[Uu][Cc][Xx]* | *[Pp][Mm][Ii][Xx]*) ;;
      *cuda* | *nvidia* | *rocm* | *intel* | *gcc* | *llvm* | /usr/lib* | /usr/local/lib*)
        continue ;;
    esac
    test -d "$folder" && continue
    fact fault "it was built on $folder, which is gone, and the system's $ax_title\
 stands in; mount or restore that folder, or build again"
    break
  done
)

# print_faults
# Print the faults in process_trace, each cause once.
print_faults ()
{
  process_absent='' process_blamed=''
  ax_fn_each_traced "$process_trace" print_fault
}

# print_fault
# Print what is wrong in this line, once for each cause.
print_fault ()
{
  case $ax_line_kind in
    missing)
      ax_fn_has_word "$process_absent" "$ax_line_name" || print_missing
      ax_fn_add process_absent "$ax_line_name" ;;
    version)
      ax_fn_has_word "$process_blamed" "$ax_line_needer" && return
      ax_fn_add process_blamed "$ax_line_needer"
      ax_fn_check_fault
      fact fault "$ax_cause; use a build for this system, or load a newer library" ;;
    symbol)
      # A missing library explains them, and a plugin may get others from its host.
      if test -n "$process_absent" || ! is_own_symbol "$ax_line_name" ||
         ax_fn_has_word "$process_blamed" "$ax_line_needer"; then
        return 0
      fi
      ax_fn_add process_blamed "$ax_line_needer"
      fact fault "$ax_line_needer needs the symbol $ax_line_name, which nothing\
 defines; load the release that it was built for, or, if it lies in a copied tree,\
 run ucx-pmix-doctor repair on that" ;;
    error) fact fault "the loader gave up: $ax_line_name; replace the damaged file" ;;
  esac
}

# print_missing
# Print who needs this line's missing library, with a remedy.
print_missing ()
(
  remedy='install it, or add its folder to LD_LIBRARY_PATH'
  ax_fn_split_path "$LIBRARY_PATH"
  if ax_fn_find_holder "$ax_line_name" "$ax_split_path" &&
     ! ax_fn_is_stub "$ax_holder/$ax_line_name"; then
    remedy="it is in $ax_holder, which is on LIBRARY_PATH only; add that to LD_LIBRARY_PATH"
  fi
  case $ax_line_needer:$ax_line_name in
    LD_PRELOAD:*)
      fact fault "it opens $ax_line_name, which is not there or is damaged; mount or\
 install that" ;;
    */libuc[mpst]_*.so*:*) fact note "no driver here: $ax_line_needer needs $ax_line_name" ;;
    *) fact fault "not found: $(print_chain "$ax_line_needer") -> $ax_line_name; $remedy" ;;
  esac
)

# print_chain FILE
# Print the way from the checked file down to FILE.
print_chain ()
{
  printf '%s\n' "$process_trace" | end=$1 awk -F '|' "$chain_awk"
}

# shellcheck disable=SC2016
chain_awk='
  $1 == "load" && !($3 in needer) { needer[$3] = $4 }
  END {
    chain = file = ENVIRON["end"]
    for (i = 0; i < NR && (file = needer[file]) != ""; i++) chain = file " -> " chain
    print chain
  }'

# recall_audit KEY [FOLDER]
# Audit the installs of process_trace, unless a process with the same ones and the
# same KEY has been audited.
# Output: process_audit, the facts
recall_audit ()
{
  process_key="$process_loader $process_own $process_pal $process_shmem $*"
  process_index=0
  while test "$process_index" -lt "$process_audit_count"; do
    process_index=$((process_index + 1))
    eval "test \"\$process_key_$process_index\" = \"\$process_key\"" || continue
    eval "process_audit=\$process_audit_$process_index"
    return
  done
  process_audit=$(audit_process "${2-}")
  process_audit_count=$((process_audit_count + 1))
  eval "process_key_$process_audit_count=\$process_key"
  eval "process_audit_$process_audit_count=\$process_audit"
}

# audit_process [FOLDER]
# Print facts on the installs in process_trace, and on all that they would open,
# the plugins in FOLDER too.  Opened files come after those that are loaded.
audit_process ()
(
  loaded=$process_loaded known=$process_own
  start_plugins
  if test -n "$process_pal"; then
    add_mpi_components "$process_pal"
    # A component may use any layer of Open MPI.
    for name in libopen-rte libmpi; do
      ! find_runtime_library "${process_pal%/*}" $name || loaded="$loaded $runtime_library"
    done
    trace_process "$process_loader" "$process_file" "$loaded $plugin_files"
    print_sources "$known"
    loaded="$loaded $process_own"
  fi
  audit_package ucx
  audit_package pmix
  test -z "${1-}" || add_plugins "$1"
  test -n "$plugin_files" || exit 0
  trace_process "$process_loader" "$process_file" "$loaded $plugin_files"
  case $process_trace in
    *"${ax_newline}error|"*) trace_without_damaged "$loaded" ;;
  esac
  judge_plugins "$process_trace"
)

# trace_without_damaged PRELOAD
# A truncated plugin crashes the loader.  Mark such files as it marks bad ones.
trace_without_damaged ()
{
  process_sound='' process_damaged=''
  for process_plugin in $plugin_files; do
    if read_headers "$process_plugin"; then
      process_sound="$process_sound $process_plugin"
    else
      process_damaged="$process_damaged${ax_newline}missing|$process_plugin||"
    fi
  done
  trace_process "$process_loader" "$process_file" "$1 $process_sound"
  case $process_trace in
    *"${ax_newline}error|"*) fact unchecked 'the loader gave up on the plugins' ;;
  esac
  process_trace=$process_trace$process_damaged
}

# find_runtime_library FOLDER NAME
# Output: runtime_library, the file that programs load: the newest soname
find_runtime_library ()
{
  runtime_library=
  for process_name in "$1/$2"-*.so.[0-9]* "$1/$2".so.[0-9] "$1/$2".so.[0-9][0-9]; do
    test ! -f "$process_name" || runtime_library=$process_name
  done
  test -n "$runtime_library"
}

# audit_package PACKAGE
# Print its install, or that there is a mix, and add its plugins.
audit_package ()
{
  ax_fn_describe "$1"
  process_homes='' process_main='' process_base=''
  for process_name in $process_own; do
    ax_fn_is_own_library "$process_name" || continue
    test -e "$process_name" || continue
    process_home=$(ax_fn_print_real_folder "$process_name")
    ax_fn_add process_homes "${process_home%/glibc-hwcaps/*}"
    case ${process_name##*/} in
      "$ax_main"[-.]*) : "${process_main:=$process_name}" ;;
      libucs[-.]*) process_base=$process_name ;;
    esac
  done
  test -n "$process_homes" || return 0
  process_home=${process_homes%% *}
  test "$process_home" = "$process_homes" ||
    fact fault "it mixes the $ax_title installs in $process_home and\
 ${process_homes#* }; link all libraries of one, or run ucx-pmix-doctor repair on\
 the copied one"
  # Only the main library has the version.
  if test -z "$process_main" && find_runtime_library "$process_home" "$ax_main"; then
    process_main=$runtime_library
  fi
  process_release=$(ax_fn_print_release "${process_main:-/dev/null}" "$ax_banner")
  fact install "$ax_title ${process_release:-of an unknown release} in $process_home"
  fact start "$1 $process_main $process_loaded"
  case $1 in
    ucx) test -z "$process_base" || add_ucx_modules "$process_base" "$process_release" ;;
    pmix) add_pmix_plugins "$process_main" "$process_release" ;;
  esac
}
