# The other libraries of the host, which is the project that calls the macros: those
# in LIBS, and those that a compiler wrapper such as mpicc adds.  Our flags must not
# break them.

ax_fn_declare_record ax_host_ 'files direct preload faults'

# ax_fn_survey_host
# Learn what a program loads without our flags.
# Output:
#   ax_host_files    all of it, less the C library
#   ax_host_direct   those that it asks for itself
#   ax_host_preload  the files or sonames to preload so that the probe gets them too
#   ax_host_faults   words of KIND:NAME, for what it lacks even so
ax_fn_survey_host ()
{
  ax_fn_read_record ax_host_ ''
  test -n "$ax_system_loader" && ax_fn_host_has_libraries || return 0
  ax_fn_recall "host $ax_site_key" ax_fn_print_host
  ax_fn_read_record ax_host_ "$ax_recalled"
}

# ax_fn_host_has_libraries
# Succeed if every link gets more than the compiler's own libraries.
ax_fn_host_has_libraries ()
{
  for ax_host_name in $ax_user_libraries $ax_system_libraries; do
    case $ax_host_name in
      gcc | gcc_* | */*.a) ;;
      *) ax_fn_is_libc "lib$ax_host_name" || return 0 ;;
    esac
  done
  return 1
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
    ax_fn_each_traced "$ax_trace" ax_fn_record_host_line
  fi
  ax_fn_make_record ax_host_
  ax_fn_print_entry "$ax_host_files $ax_user_libdirs $ax_system_libdirs" "$ax_record"
)

# ax_fn_record_host_line
# Output: those of ax_fn_survey_host
ax_fn_record_host_line ()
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

# ax_fn_list_endangered RUN-PATH OUR-RUNDIRS
# Find the host's files that OUR-RUNDIRS must not hide: all that it loads through its
# RUN-PATH, and others for which OUR-RUNDIRS have a copy that lacks a symbol.
# Output: ax_endangered
ax_fn_list_endangered ()
{
  ax_endangered=
  for ax_host_file in $ax_host_files; do
    ax_fn_is_hosts_own "$ax_host_file" || continue
    if ax_fn_is_among "${ax_host_file%/*}" "$1"; then
      ax_fn_add ax_endangered "$ax_among/${ax_host_file##*/}"
    elif ax_fn_hides "$2" "$ax_host_file" && ax_fn_may_record "$ax_host_file" &&
         ax_fn_find_lacking "$ax_holder/${ax_host_file##*/}" "$ax_host_file"; then
      ax_fn_tidy "${ax_host_file%/*}"
      ax_fn_add ax_endangered "$ax_tidy/${ax_host_file##*/}"
    fi
  done
}

# ax_fn_may_record FILE
# Succeed if our run path may have the folder of the host's FILE.  For one that
# another library needs, this is only for GNU ld, which searches our run path before
# that library's own.
ax_fn_may_record ()
{
  if ax_fn_has_word "$ax_host_direct" "$1"; then
    ax_fn_is_among "${1%/*}" "$ax_user_libdirs $ax_system_libdirs"
  else
    ! ax_fn_is_system "${1%/*}" && ! ax_fn_has_word "$ax_host_preload" "$1"
  fi
}

# ax_fn_list_linked OUR-LIBDIRS
# Find the files that the host's -l words take.  Fail if OUR-LIBDIRS would capture
# one whose folder cannot be put before them.
# Output: ax_linked
ax_fn_list_linked ()
{
  ax_linked=
  ax_fn_host_has_libraries || return 0
  ax_fn_split_path "$LIBRARY_PATH"
  ax_host_folders="$ax_user_libdirs $ax_split_path $ax_system_libdirs"
  for ax_host_name in $ax_user_libraries $ax_system_libraries; do
    case $ax_host_name in
      */*) continue ;;
      :*) ax_host_name=${ax_host_name#:} ;;
      *) ax_host_name=lib$ax_host_name.so ;;
    esac
    ax_fn_is_hosts_own "$ax_host_name" && ! ax_fn_is_libc "$ax_host_name" || continue
    if ax_fn_find_holder "$ax_host_name" "$ax_host_folders"; then
      ax_fn_add_linked "$ax_holder/$ax_host_name" "$1" || return
    elif ax_fn_find_holder "${ax_host_name%.so}.a" "$ax_host_folders"; then
      ! ax_fn_hides "$1" "$ax_holder/${ax_host_name%.so}.a" &&
        ! ax_fn_find_holder "$ax_host_name" "$1" || return
    fi
  done
}

# ax_fn_add_linked FILE OUR-LIBDIRS
# The C library's folder gets no -L.  Our copy of a FILE there may be linked instead,
# as our -I leads to its headers too.  Fail if that is not the copy that gets loaded,
# or is hardly the same library.
# Output: ax_linked
ax_fn_add_linked ()
{
  if ! ax_fn_holds_libc "${1%/*}"; then
    ax_fn_is_stub "${1%/*}/" || ax_fn_add ax_linked "$1"
  elif ax_fn_hides "$2" "$1"; then
    ax_fn_find_lacking "$ax_holder/${1##*/}" "$1"
    test "$ax_lacks_half" = 0 && ! ax_fn_is_among "$1" "$ax_protected"
  fi
}

# ax_fn_check_host_libraries
# Refuse if our flags break one of the host's libraries.  The probe uses none, so
# --as-needed drops them; preload them, in the order in which a program gets them.
ax_fn_check_host_libraries ()
{
  test -n "$ax_host_files" && test "$ax_traced" = yes || return 0
  ax_fn_watch "$ax_host_files"
  ax_host_wanted=
  test -n "$ax_dlopen_name" || ax_host_wanted="$ax_own_loaded $ax_named"
  for ax_host_file in $ax_host_preload; do
    ! ax_fn_is_hosts_own "$ax_host_file" || ax_fn_add ax_host_wanted "$ax_host_file"
  done
  ax_fn_trace "$ax_scratch" "$ax_host_wanted" "$ax_load_path"
  ax_fn_each_traced "$ax_trace" ax_fn_check_host_line && ax_fn_check_opened_beside_host
}

# ax_fn_check_opened_beside_host
# What is opened at run time has to use the copies that the host has loaded by then.
ax_fn_check_opened_beside_host ()
{
  test -n "$ax_dlopen_name" || return 0
  for ax_host_file in $ax_host_files; do
    ax_fn_is_own_library "$ax_host_file" && ! ax_fn_is_own "$ax_host_file" &&
      ! ax_fn_has_word "$ax_host_direct" "$ax_host_file" || continue
    ax_fn_refuse "programs get $ax_host_direct, from LIBS or from $CC, which loads\
 $ax_host_file before this $ax_title is opened" "give $ax_with=${ax_host_file%/*}"
    return
  done
}

# ax_fn_check_host_line
# Refuse if this line shows a new fault of one of the host's libraries.
ax_fn_check_host_line ()
{
  if test "$ax_line_kind" = load; then
    ax_fn_is_examined || ax_fn_check_replaced
    return
  fi
  ! ax_fn_has_word "$ax_host_faults" "$ax_line_kind:$ax_line_name" || return 0
  # A trace has LD_PRELOAD as the needer of a preloaded library that is missing.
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
# Nobody knows yet which symbols the host will use.  So a copy that replaces one of its
# libraries must have them all, or be the one that programs are linked with.
ax_fn_check_replaced ()
{
  for ax_host_file in $ax_host_direct; do
    test "${ax_host_file##*/}" = "$ax_line_name" && ax_fn_is_hosts_own "$ax_host_file" &&
      ! test "$ax_host_file" -ef "$ax_line_file" || continue
    ax_fn_check_readelf "$ax_line_file must be compared with $ax_host_file" || return
    if ax_fn_find_lacking "$ax_line_file" "$ax_host_file" && ! ax_fn_is_linked_too; then
      ax_fn_refuse "programs would load $ax_line_file instead of $ax_host_file, and\
 it lacks $ax_lacking" "take that copy out of ${ax_line_file%/*}" "to build against\
 it, add -L${ax_line_file%/*} -Wl,-rpath,${ax_line_file%/*} to LDFLAGS"
      return
    fi
    ax_fn_note "programs will load $ax_line_file instead of $ax_host_file"
  done
}

# ax_fn_is_linked_too
# Succeed if -l leads to this line's file, in either order of the flags.
ax_fn_is_linked_too ()
{
  ax_fn_find_holder "${ax_line_name%%.so*}.so" "$ax_user_libdirs $ax_libdirs" &&
    test "$ax_holder/${ax_line_name%%.so*}.so" -ef "$ax_line_file"
}
