# The host's other libraries: those in LIBS, and those that a compiler wrapper
# such as mpicc adds.  Our flags must not break them.

# ax_fn_find_host_libraries
# Output: ax_host_libraries, their files
ax_fn_find_host_libraries ()
{
  ax_host_libraries=
  ax_fn_split_path "$LIBRARY_PATH"
  for ax_host_name in $ax_user_libraries $ax_system_libraries; do
    case $ax_host_name in
      gcc | gcc_* | */*.a | */*.la) continue ;;
      */*) ax_host_file=$ax_host_name ;;
      *)
        ax_fn_find_holder "lib$ax_host_name.so" \
          "$ax_user_libdirs $ax_split_path $ax_system_libdirs" || continue
        ax_host_file=$ax_holder/lib$ax_host_name.so ;;
    esac
    ax_fn_is_libc "${ax_host_file##*/}" || ax_fn_is_own_library "$ax_host_file" ||
      ax_fn_is_stub "$ax_host_file" || ax_fn_add ax_host_libraries "$ax_host_file"
  done
}

# ax_fn_list_host_files FOLDERS
# Output: ax_host_files, all names of the host's libraries that lie in FOLDERS,
#   but for those of which the package needs another copy
ax_fn_list_host_files ()
{
  ax_host_files=
  for ax_host_file in $ax_host_libraries; do
    if ax_fn_is_among "${ax_host_file%/*}" "$1" && ! ax_fn_is_named "$ax_host_file"
    then
      ax_fn_add ax_host_files "$ax_host_file"*
    fi
  done
}

# ax_fn_check_host_libraries
# The linker drops them from the probe, which uses none, so preload them.
# Refuse if one then lacks a symbol that it has without us.
ax_fn_check_host_libraries ()
{
  test -n "$ax_host_libraries" && test "$ax_verified" = yes || return 0
  ax_fn_watch "$ax_host_libraries"
  ax_host_alone=
  ax_fn_trace "$ax_scratch" "$ax_host_libraries" "$ax_load_path"
  ax_fn_each_traced "$ax_trace" ax_fn_check_host_line
}

# ax_fn_check_host_line
ax_fn_check_host_line ()
{
  case $ax_line_kind in
    symbol | version) ;;
    *) return 0 ;;
  esac
  if test -z "$ax_host_alone"; then
    ax_fn_trace "${ax_host_libraries%% *}" "$ax_host_libraries" "$LD_LIBRARY_PATH"
    ax_host_alone=$ax_newline$ax_trace
  fi
  case $ax_host_alone in
    *"$ax_newline$ax_line_kind|$ax_line_name|"*) return 0 ;;
    *"|$ax_line_needer|"*) ;;
    *) return 0 ;;
  esac
  ax_fn_refuse "programs also get $ax_host_libraries, from LIBS or from $CC, and\
 with this $ax_title, $ax_line_needer lacks $ax_line_name" "give $ax_with the\
 $ax_title that ${ax_line_needer##*/} was built with"
}
