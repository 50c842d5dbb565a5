# The host's other libraries: those in LIBS, and those that a compiler wrapper
# such as mpicc adds.  Our flags must not break them.

ax_fn_declare_record ax_host_ 'files direct preload faults'

# ax_fn_survey_host
# Learn what a program loads without our flags.
# Output:
#   ax_host_files    all of it, less the C library
#   ax_host_direct   those that it asks for itself
#   ax_host_preload  what to preload so that another program gets them too
#   ax_host_faults   words of KIND:NAME, for what it lacks even so
ax_fn_survey_host ()
{
  ax_fn_read_record ax_host_ ''
  test -n "$ax_system_loader" || return 0
  for ax_host_name in $ax_user_libraries $ax_system_libraries; do
    case $ax_host_name in
      gcc | gcc_* | */*.a) continue ;;
    esac
    ! ax_fn_is_libc "lib$ax_host_name" || continue
    ax_fn_recall "host $ax_site_key" ax_fn_print_host
    ax_fn_read_record ax_host_ "$ax_recalled"
    break
  done
}

# ax_fn_print_host
# Link an empty program that keeps all those libraries, and print an entry for the
# memo.  One that it cannot find is taken to come from the user's environment.
# shellcheck disable=SC2086
ax_fn_print_host ()
(
  # The folder of this program says nothing about $ORIGIN.
  ax_fn_split_path "$LD_RUN_PATH"
  ax_fn_join : $ax_split_path
  test -z "$LD_RUN_PATH" || export LD_RUN_PATH="$ax_joined"
  ax_fn_write_empty_program
  set -- -o "$ax_scratch" "$ax_scratch.c" $LIBS
  if ax_fn_run $CC $CFLAGS $LDFLAGS -Wl,--no-as-needed,--allow-shlib-undefined "$@" ||
     ax_fn_run $CC $CFLAGS $LDFLAGS "$@"; then
    ax_fn_trace "$ax_scratch" '' ''
    case $ax_trace in
      *missing\|*)
        ax_fn_join : $ax_user_libdirs
        ax_fn_trace "$ax_scratch" '' "$LD_LIBRARY_PATH:$ax_joined:$LIBRARY_PATH" ;;
    esac
    ax_fn_each_traced "$ax_trace" ax_fn_take_host_line
  fi
  ax_fn_make_record ax_host_
  ax_fn_print_entry "$ax_host_files $ax_user_libdirs $ax_system_libdirs" "$ax_record"
)

# ax_fn_take_host_line
# Output: those of ax_fn_survey_host
ax_fn_take_host_line ()
{
  if test "$ax_line_kind" != load; then
    ax_fn_add ax_host_faults "$ax_line_kind:$ax_line_name"
    return
  fi
  ! ax_fn_is_libc "$ax_line_name" && ax_fn_fits_flags "$ax_line_file" || return 0
  test "$ax_line_why" != LD_LIBRARY_PATH || ax_fn_add ax_host_preload "$ax_line_file"
  ! ax_fn_is_stub "$ax_line_file" || return 0
  ax_fn_add ax_host_files "$ax_line_file"
  if test "$ax_line_needer" = "$ax_scratch"; then
    ax_fn_add ax_host_direct "$ax_line_file"
    test "$ax_line_why" = LD_LIBRARY_PATH || ax_fn_add ax_host_preload "$ax_line_name"
  fi
}

# ax_fn_is_hosts_own FILE
# Succeed unless our flags are there to replace the host's FILE.
ax_fn_is_hosts_own ()
{
  ! ax_fn_is_own_library "$1" && ! ax_fn_is_named "$1"
}

# ax_fn_list_kept RUN-PATH OUR-RUNDIRS
# Find the host's files that OUR-RUNDIRS must not hide: all that it loads through
# its RUN-PATH, and any other for which they have an older copy.
# Output: ax_kept; ax_kept_older, which is yes if there is such a copy
ax_fn_list_kept ()
{
  ax_kept='' ax_kept_older=no
  for ax_host_file in $ax_host_files; do
    ax_fn_is_hosts_own "$ax_host_file" || continue
    if ax_fn_is_among "${ax_host_file%/*}" "$1"; then
      ax_fn_add ax_kept "$ax_among/${ax_host_file##*/}"
    elif ax_fn_has_word "$ax_host_direct" "$ax_host_file" &&
         ax_fn_is_among "${ax_host_file%/*}" "$ax_user_libdirs $ax_system_libdirs" &&
         ax_fn_hides "$2" "$ax_host_file" &&
         ax_fn_find_lacking "$ax_holder/${ax_host_file##*/}" "$ax_host_file"; then
      ax_fn_add ax_kept "$ax_among/${ax_host_file##*/}"
      ax_kept_older=yes
    fi
  done
}

# ax_fn_list_linked
# The C library's folder is left out, since our -I gets ahead of its headers too.
# Output: ax_linked, the files that the host's -l words take
ax_fn_list_linked ()
{
  ax_linked=
  ax_fn_split_path "$LIBRARY_PATH"
  for ax_host_name in $ax_user_libraries $ax_system_libraries; do
    case $ax_host_name in
      */*) continue ;;
      :*) ax_host_name=${ax_host_name#:} ;;
      *) ax_host_name=lib$ax_host_name.so ;;
    esac
    if ax_fn_is_hosts_own "$ax_host_name" && ax_fn_find_holder "$ax_host_name" \
         "$ax_user_libdirs $ax_split_path $ax_system_libdirs" &&
       ! ax_fn_holds_libc "$ax_holder" && ! ax_fn_is_stub "$ax_holder/"; then
      ax_fn_add ax_linked "$ax_holder/$ax_host_name"
    fi
  done
}

# ax_fn_check_host_libraries
# The linker drops them from the probe, which uses none, so preload them.  Refuse
# if one lacks what it has without us, or is replaced by an older copy.
ax_fn_check_host_libraries ()
{
  test -n "$ax_host_files" && test "$ax_verified" = yes || return 0
  ax_fn_watch "$ax_host_files"
  ax_host_wanted=
  for ax_host_file in $ax_host_preload; do
    ! ax_fn_is_hosts_own "$ax_host_file" || ax_fn_add ax_host_wanted "$ax_host_file"
  done
  ax_fn_trace "$ax_scratch" "$ax_host_wanted" "$ax_load_path"
  ax_fn_each_traced "$ax_trace" ax_fn_check_host_line
}

# ax_fn_check_host_line
# Refuse if this line shows a new fault of one of the host's libraries.
ax_fn_check_host_line ()
{
  if test "$ax_line_kind" = load; then
    ax_fn_check_replaced
    return
  fi
  ! ax_fn_has_word "$ax_host_faults" "$ax_line_kind:$ax_line_name" || return 0
  case "/LD_PRELOAD $ax_host_files " in
    */"${ax_line_needer##*/} "*) ! ax_fn_is_own_library "$ax_line_needer" || return 0 ;;
    *) return 0 ;;
  esac
  ax_host_cause="programs also get $ax_host_direct, from LIBS or from $CC, and with this\
 $ax_title"
  if test "$ax_line_kind" != missing; then
    ax_fn_refuse "$ax_host_cause, $ax_line_needer lacks $ax_line_name" \
      "give $ax_with the $ax_title that ${ax_line_needer##*/} was built with"
  elif test "$ax_binding" = runpath; then
    ax_fn_refuse "$ax_host_cause, DT_RUNPATH does not reach $ax_line_name" \
      "drop $ax_with-rpath=runpath"
  else
    ax_fn_refuse "$ax_host_cause, they would not find $ax_line_name" \
      'add its folder to LDFLAGS with -Wl,-rpath'
  fi
}

# ax_fn_check_replaced
# Nobody knows yet which symbols the host will use, so a copy must have them all.
ax_fn_check_replaced ()
{
  for ax_host_file in $ax_host_direct; do
    test "${ax_host_file##*/}" = "$ax_line_name" && ax_fn_is_hosts_own "$ax_host_file" &&
      ! test "$ax_host_file" -ef "$ax_line_file" || continue
    ! ax_fn_find_lacking "$ax_line_file" "$ax_host_file" ||
      ax_fn_refuse "programs would load $ax_line_file instead of $ax_host_file, and\
 it lacks $ax_lacking" "take that copy out of ${ax_line_file%/*}" "to build against\
 it, add -L${ax_line_file%/*} -Wl,-rpath,${ax_line_file%/*} to LDFLAGS" || return
    ax_fn_note "programs will load $ax_line_file instead of $ax_host_file"
  done
}
