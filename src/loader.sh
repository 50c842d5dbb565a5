# Ask glibc's loader which files it would take.  It runs none of them, which
# matters: UCX exits in a constructor on a CPU older than the compute nodes'.
#
# A trace is lines of KIND|NAME|FILE|NEEDER|WHY:
#   load     NAME resolves to FILE because of WHY
#   missing  NAME is not found
#   version  FILE lacks the symbol version NAME
#   symbol   NAME is undefined
#   libc     NAME is another C library than FILE, which programs get
#   error    the loader gave up, saying NAME

# ax_fn_is_glibc_loader FILE
# No other loader lists and binds without running the program.
ax_fn_is_glibc_loader ()
{
  case ${1##*/} in
    ld-linux* | ld64.so.* | ld.so.1) return 0 ;;
    *) return 1 ;;
  esac
}

# ax_fn_ask_loader LOADER FILE PRELOAD LIBRARY-PATH
# Print the trace of FILE in an otherwise empty environment.
ax_fn_ask_loader ()
{
  env -i LD_TRACE_LOADED_OBJECTS=1 LD_WARN=1 LD_BIND_NOW=1 LD_DEBUG=files,libs \
    ${3:+"LD_PRELOAD=$3"} ${4:+"LD_LIBRARY_PATH=$4"} "$1" "$2" 2>&1 |
    awk "$ax_loader_awk"
} 2>/dev/null

# The loader searches again for each file that needs a missing library.
# shellcheck disable=SC2016
ax_loader_awk='
  function between(text, left, right) {
    text = substr(text, index(text, left) + length(left))
    return match(text, right) ? substr(text, 1, RSTART - 1) : text
  }
  function fault(kind, name, file, needer) {
    faults = faults kind "|" name "|" file "|" needer "\n"
  }
  sub(/^ *[0-9]+:\t/, "") {
    if (/^file=.*needed by /) {
      name = between($0, "file=", " [[]0[]]")
      needers[name, ++searches[name]] = between($0, "needed by ", " [[]0[]]$")
    }
    if (/^  trying file=/) tried = between($0, "file=", "\n")
    if (/^ search path=/) whys[name] = between($0, "\t(", "[)]$")
    if (/^ search cache=|system search path[)]$/) whys[name] = "the system"
    next
  }
  /^\t.* => not found/ { print "missing|" $1 "||" needers[$1, ++listed[$1]] }
  /^\t.*\/.* [(]0x/ {
    file = between($0, / => / ? " => " : "\t", " [(]0x[0-9a-f]*[)]$")
    name = / => / ? $1 : file; base = name; sub(/.*\//, "", base)
    print "load|" base "|" file "|" needers[name, ++listed[name]] "|" whys[name]
  }
  /: version .* not found [(]required by / {
    fault("version", between($0, "version `", ". not found"),
          between($0, ": ", ": version"), between($0, "required by ", "[)]$"))
  }
  /^undefined symbol: / {
    fault("symbol", between($0, ": ", "[,\t]"), "", between($0, "\t(", "[)]$"))
  }
  /^symbol .* not defined in file / {
    fault("symbol", between($0, " ", "[, ]"), "", between($0, "\t(", "[)]$"))
  }
  /from LD_PRELOAD cannot be preloaded/ {
    print "missing|" between($0, "object \047", "\047 from") "||LD_PRELOAD"
  }
  /error while loading shared libraries: / {
    fault("error", between($0, "libraries: ", "\n")); seen = 1
  }
  /^\t/ { seen = 1 }
  END {
    if (!seen) fault("error", "it crashed" (tried ? " after opening " tried : ""))
    printf "%s", faults
  }'

# ax_fn_each_traced TRACE FUNCTION
# Call FUNCTION for each line of TRACE.  Fail as soon as it fails.
# Output, for FUNCTION: ax_line, and its fields ax_line_kind, ax_line_name,
#   ax_line_file, ax_line_needer and ax_line_why
ax_fn_each_traced ()
{
  set -f
  IFS=$ax_newline
  for ax_line in $1; do
    set -f
    IFS='|'
    # shellcheck disable=SC2086
    set -- '' "$2" $ax_line
    set +f
    IFS=$ax_blanks
    ax_line_kind=$3 ax_line_name=$4 ax_line_file=$5 ax_line_needer=$6 ax_line_why=$7
    "$2" || return
  done
  set +f
  IFS=$ax_blanks
}

# ax_fn_is_libc NAME
# The parts of the C library must stay those of the loader.
ax_fn_is_libc ()
{
  case ${1%%.so*} in
    ld-* | ld64 | libc | libc.* | libm | libdl | libpthread | libresolv | \
    librt | libthr | libutil) return 0 ;;
    *) return 1 ;;
  esac
}

# ax_fn_is_gpu_driver NAME
# Succeed for a library that only nodes with a GPU need to have.
ax_fn_is_gpu_driver ()
{
  case ${1%%.so*} in
    libcuda | libnvidia-* | libamdhip64 | libhsa-runtime64 | libhsakmt | \
    librocm_smi64 | libamd_smi | libze_loader | libOpenCL | libXNVCtrl | \
    libgdrapi) return 0 ;;
    *) return 1 ;;
  esac
}

# ax_fn_is_stub FILE
# Succeed if FILE lies in a folder of stand-ins for the linker, as CUDA has
# one.  A program that loads such a file never reaches the real library.  A name
# that ends in a slash stands for any file in that folder.
ax_fn_is_stub ()
{
  ax_loader_folders=${1%/*}/
  if test -z "${1##*/}" || ax_fn_is_gpu_driver "${1##*/}"; then
    ax_loader_folders=$ax_loader_folders:$(ax_fn_print_real_folder "$1")/
  fi
  case $ax_loader_folders: in
    *[-_/]stub/:* | *[-_/]stubs/:* | */stubs/lib/:* | */stubs/lib64/:*) return 0 ;;
    *) return 1 ;;
  esac
}
