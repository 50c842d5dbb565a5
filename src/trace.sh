# What a file would load with this tool chain's loader.  loader.sh describes
# the lines of a trace.

# ax_fn_trace FILE PRELOAD LIBRARY-PATH
# PRELOAD is a list of files.
# Output: ax_trace; ax_traced, which is no if the loader could not be asked
ax_fn_trace ()
{
  ax_traced=no ax_trace=
  if test "$cross_compiling" = no && ax_fn_is_glibc_loader "$ax_system_loader"
  then
    ax_traced=yes
    ax_trace=$(ax_fn_ask_loader "$ax_system_loader" "$@")
  fi
  case $ax_trace in
    # The second is a probe on a file system that is mounted noexec.
    '' | "error|$ax_scratch: failed to map"*)
      ax_traced=no
      ax_trace=$(ax_fn_print_needed "$@") ;;
  esac
  ax_fn_log "$1 would load:$ax_newline$ax_trace"
}

# ax_fn_print_needed FILE PRELOAD LIBRARY-PATH
# Print the load and missing lines from the files alone, for cross builds and
# for other loaders than glibc's.
ax_fn_print_needed ()
(
  library_path=$3 met='' libc=''
  # shellcheck disable=SC2086
  set -- "$1" $2
  for file; do
    ax_fn_read_native "$file" || echo "error|$file is not for this machine"
    if test -n "$ax_elf_soname" && ! ax_fn_has_word "$met" "$ax_elf_soname"; then
      met="$met $ax_elf_soname"
      printf '%s\n' "load|$ax_elf_soname|$file"
    fi
  done
  while test $# -gt 0; do
    ax_fn_read_elf "$1"
    run_path=$(ax_fn_print_run_path "$1" "$ax_elf_path" "$ax_system_sysroot")
    case $ax_elf_tag in
      RPATH) ax_fn_split_path "$run_path:$library_path" ;;
      *) ax_fn_split_path "$library_path:$run_path" ;;
    esac
    # FreeBSD keeps libraries in /lib, which its compiler does not name.
    folders="$ax_split_path $ax_system_libdirs $ax_system_sysroot/lib"
    for name in $ax_elf_needed; do
      # musl has several names, and glibc has this one.
      case $name:$libc in
        libc.*:) libc=$name ;;
        libc.so.6:libc.so.6) ;;
        libc.so.6:* | libc.*:libc.so.6) printf '%s\n' "libc|$name|$libc|$1" ;;
      esac
      if ax_fn_has_word "$met" "$name" || ax_fn_is_libc "$name"; then
        continue
      fi
      for folder in $folders; do
        ax_fn_read_native "$folder/$name" || continue
        printf '%s\n' "load|$name|$folder/$name|$1|the search path"
        met="$met $name"
        set -- "$@" "$folder/$name"
        continue 2
      done
      printf '%s\n' "missing|$name||$1"
    done
    shift
  done
)
