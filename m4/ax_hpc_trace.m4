# DESCRIPTION
#
#   Ask which files the loader would take, without running any of them. UCX
#   exits in a constructor on a CPU that is older than the compute nodes.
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

AC_DEFUN([_AX_HPC_TRACE], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_TRACE_SH], [
# ax_fn_trace FILE PRELOAD LIBRARY-PATH
# Set ax_trace to what FILE would load in an otherwise empty environment,
# as lines of KIND|NAME|FILE|NEEDER|WHY:
#   load     NAME resolves to FILE because of WHY
#   missing  NAME is not found
#   version  FILE lacks the symbol version NAME
#   symbol   NAME is undefined
#   error    the loader gave up, saying NAME
ax_fn_trace ()
{
  ax_traced=no ax_trace=
  # A compiler that does not show its folders leaves only the link to go by.
  test -n "$ax_system_libdirs" || return 0
  if ax_fn_can_trace; then
    ax_traced=yes
    ax_trace=$(env -i LD_TRACE_LOADED_OBJECTS=1 LD_WARN=1 LD_BIND_NOW=1 \
      LD_DEBUG=files,libs ${2:+"LD_PRELOAD=$2"} ${3:+"LD_LIBRARY_PATH=$3"} \
      "$ax_loader" "$1" 2>&1 | awk "$ax_trace_awk")
  fi 2>/dev/null
  case $ax_trace in
    # The second is a probe on a file system that is mounted noexec.
    '' | "error|$ax_probe: failed to map"*)
      ax_traced=no ax_trace=$(ax_fn_trace_files "$@") ;;
  esac
  ax_fn_log "$1 would load:$ax_newline$ax_trace"
}

# ax_fn_can_trace
# Succeed if the loader runs here and is glibc's; no other lists and binds.
ax_fn_can_trace ()
{
  case $cross_compiling:${ax_loader##*/} in
    no:ld-linux* | no:ld64.so.* | no:ld.so.1) ;;
    *) return 1 ;;
  esac
}

# shellcheck disable=SC2016
ax_trace_awk='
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
      needers[name] = between($0, "needed by ", " [[]0[]]$")
    }
    if (/^  trying file=/) tried = between($0, "file=", "\n")
    if (/^ search path=/) whys[name] = between($0, "\t(", "[)]$")
    if (/^ search cache=|system search path[)]$/) whys[name] = "the system"
    next
  }
  /^\t.* => not found/ && !told[$1]++ { print "missing|" $1 "||" needers[$1] }
  /^\t.*\/.* [(]0x/ {
    file = between($0, / => / ? " => " : "\t", " [(]0x[0-9a-f]*[)]$")
    name = / => / ? $1 : file; base = name; sub(/.*\//, "", base)
    print "load|" base "|" file "|" needers[name] "|" whys[name]
  }
  /: version .* not found [(]required by / {
    fault("version", between($0, "version `", ". not found"),
          between($0, ": ", ": version"), between($0, "required by ", "[)]$"))
  }
  /^undefined symbol: / {
    fault("symbol", between($0, ": ", "[,\t]"), "", between($0, "\t(", "[)]$"))
  }
  /error while loading shared libraries: / {
    fault("error", between($0, "libraries: ", "\n")); seen = 1
  }
  /^\t/ { seen = 1 }
  END {
    if (!seen) fault("error", "it crashed" (tried ? " after opening " tried : ""))
    printf "%s", faults
  }'

# ax_fn_trace_files FILE PRELOAD LIBRARY-PATH
# Print the load and missing lines from the files alone, where the loader
# cannot be run.  Call it in a subshell.
ax_fn_trace_files ()
{
  ax_library_path=$3 ax_met=
  IFS=:
  # shellcheck disable=SC2086
  set -- "$1" $2
  IFS=$ax_blanks
  for ax_file; do
    ax_fn_read_elf "$ax_file"
    ax_fn_is_native || echo "error|$ax_file is not for this machine"
    test -z "$ax_elf_soname" || ax_fn_has_word "$ax_met" "$ax_elf_soname" &&
      continue
    ax_met="$ax_met $ax_elf_soname"
    printf '%s\n' "load|$ax_elf_soname|$ax_file"
  done
  while test $# -gt 0; do
    ax_fn_read_elf "$1"
    case $ax_elf_tag in
      RPATH) ax_path=$ax_elf_path:$ax_library_path ;;
      *) ax_path=$ax_library_path:$ax_elf_path ;;
    esac
    for ax_name in $ax_elf_needed; do
      ax_fn_has_word "$ax_met" "$ax_name" && continue
      ax_met="$ax_met $ax_name"
      if ax_fn_each "$ax_path:$ax_system_libdirs" ax_fn_has_native "$ax_name"
      then
        printf '%s\n' "load|$ax_name|$ax_entry/$ax_name|$1|the search path"
        set -- "$@" "$ax_entry/$ax_name"
      else
        printf '%s\n' "missing|$ax_name||$1"
      fi
    done
    shift
  done
}

# ax_fn_has_native FOLDER NAME
ax_fn_has_native ()
{
  test -f "$1/$2" && ax_fn_read_elf "$1/$2" && ax_fn_is_native
}

# ax_fn_each_traced FUNCTION
# Call FUNCTION with ax_kind, ax_name, ax_loaded, ax_needer and ax_why set
# from each line of ax_trace.  Fail as soon as it fails.
ax_fn_each_traced ()
{
  while IFS='|' read -r ax_kind ax_name ax_loaded ax_needer ax_why; do
    test -z "$ax_kind" || "$1" || return
  done <<EOF
$ax_trace
EOF
}

# ax_fn_is_member NAME
# Succeed if the file NAME is one of the package's own libraries.
ax_fn_is_member ()
{
  ax_word=${1#lib}
  ax_fn_has_word "$ax_libraries" "${ax_word%%[-.]*}"
}

# ax_fn_is_own FILE
# Succeed if FILE is the candidate's library of that name, or a build of it
# for this CPU.
ax_fn_is_own ()
{
  ax_fn_same "$1" "$ax_libdir/${1##*/}" ||
    ax_fn_same "${1%/glibc-hwcaps/*}" "$ax_libdir"
}

# ax_fn_is_libc NAME
# The parts of the C library must stay those of the loader.
ax_fn_is_libc ()
{
  case ${1%%.so*} in
    ld-* | ld64 | libc | libc.* | libm | libdl | libpthread | libresolv | \
    librt | libutil) ;;
    *) return 1 ;;
  esac
}
])
