# Start a UCX or a PMIx for real.  Files cannot show a lost component, or a
# security module that the launcher asks for.

start_seconds=20

# build_starter
# Fail if the compiler does.
build_starter ()
{
  print_start_source >"$scratch/start.c"
  # shellcheck disable=SC2086
  ax_fn_run ${CC:-cc} -fPIC -o "$scratch/start" "$scratch/start.c"
}

# start_package LOADER PACKAGE FILES
# Run the starter with the list of FILES loaded.  It must reach no server, also in a
# job step, so PMIx gets a name of its own and looks for one in an empty folder.
# Output: start_text, what went wrong; start_cpu, which is yes if UCX only
#   rejected this machine's CPU
start_package ()
{
  start_text=$(run_starter "$@" 2>&1 </dev/null)
  start_status=$?
  start_text=$(printf '%s\n' "$start_text" | sed -e 's/^\[[^ ]*\] *\(\[[^]]*\]\)* *//' \
    -e 's/^---*//' -e '/^ *Host:/d' | tr -s '[:space:][:cntrl:]' ' ' |
    sed -E 's/^(.{200}).*(.{250}.{150})$/\1 ... \2/')
  start_text=${start_text# } start_cpu=no
  case $2:$start_status:$start_text in
    *:0:*) return 0 ;;
    ucx:1: | ucx:1:*CPU*) start_cpu=yes start_text=${start_text:-it exits when loaded} ;;
    *:124:* | *:137:*) start_text="it hangs for $start_seconds seconds $start_text" ;;
    *:3:*) ;;
    *) start_text="${start_text}(exit status $start_status)" ;;
  esac
  start_text=${start_text% }
  return 1
}

# run_starter LOADER PACKAGE FILES
run_starter ()
(
  mkdir -p "$scratch/run"
  cd "$scratch/run" || exit
  # shellcheck disable=SC2046
  unset PMIX_SERVER_URI \
    $(env | sed -n -E 's/^(PMIX_(SERVER_URI|DSTORE_|GDS_MODULE|PTL_MODULE)[0-9A-Z_]*)=.*/\1/p')
  export TMPDIR="$PWD" PMIX_SYSTEM_TMPDIR="$PWD" PMIX_SERVER_TMPDIR="$PWD"
  export PMIX_NAMESPACE=ucx-pmix-doctor PMIX_RANK=0
  export UCX_HANDLE_ERRORS=none UCX_VFS_ENABLE=n UCX_WARN_UNUSED_ENV_VARS=n
  # shellcheck disable=SC3045 # Every shell has -c.
  ulimit -c 0
  timeout -k 2 "$start_seconds" env LD_PRELOAD="$3" "$1" "$scratch/start" "$2"
  exit
)
