# The other libraries of the host, which is the project that calls the macros: those
# in LIBS, and those that a compiler wrapper such as mpicc adds.  Learn what they
# load without our flags, and which of their files our folders would shadow.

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
  if test -n "$ax_system_loader" && ax_fn_host_has_libraries; then
    ax_fn_recall "host $ax_site_key" ax_fn_print_host
    ax_fn_read_record ax_host_ "$ax_recalled"
  fi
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
  ax_fn_join : $ax_ld_run_path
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
    return 0
  elif ax_fn_is_libc "$ax_line_name" || ! ax_fn_fits_flags "$ax_line_file"; then
    return 0
  fi
  test "$ax_line_why" != LD_LIBRARY_PATH || ax_fn_add ax_host_preload "$ax_line_file"
  ! ax_fn_is_stub "$ax_line_file" || return 0
  ax_fn_add ax_host_files "$ax_line_file"
  if test "$ax_line_needer" = "$ax_scratch"; then
    ax_fn_add ax_host_direct "$ax_line_file"
    test "$ax_line_why" = LD_LIBRARY_PATH || ax_fn_add ax_host_preload "$ax_line_name"
  fi
}

# ax_fn_is_left_to_host FILE
# Succeed unless our flags are there to replace the host's FILE.
ax_fn_is_left_to_host ()
{
  ! ax_fn_is_own_library "$1" && ! ax_fn_is_direct_dep "$1"
}

# ax_fn_list_endangered RUN-PATH OUR-RUNDIRS
# Find the host's files that OUR-RUNDIRS must not shadow: all that it loads through its
# RUN-PATH, and others for which OUR-RUNDIRS have a copy that lacks a symbol.
# Output: ax_endangered
ax_fn_list_endangered ()
{
  ax_endangered=
  for ax_host_file in $ax_host_files; do
    ax_fn_is_left_to_host "$ax_host_file" || continue
    if ax_fn_is_among "${ax_host_file%/*}" "$1"; then
      ax_fn_add ax_endangered "$ax_among/${ax_host_file##*/}"
    elif ax_fn_find_shadow "$2" "$ax_host_file" && ax_fn_may_record "$ax_host_file" &&
         ax_fn_find_lacking "$ax_shadow" "$ax_host_file"; then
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
  ax_host_folders="$ax_user_libdirs $ax_library_path $ax_system_libdirs"
  for ax_host_name in $ax_user_libraries $ax_system_libraries; do
    case $ax_host_name in
      */*) continue ;;
      :*) ax_host_name=${ax_host_name#:} ;;
      *) ax_host_name=lib$ax_host_name.so ;;
    esac
    if ax_fn_is_libc "$ax_host_name" || ! ax_fn_is_left_to_host "$ax_host_name"; then
      continue
    elif ax_fn_find_holder "$ax_host_name" "$ax_host_folders"; then
      ax_fn_add_linked "$ax_holder/$ax_host_name" "$1" || return
    elif ax_fn_find_holder "${ax_host_name%.so}.a" "$ax_host_folders"; then
      ! ax_fn_find_shadow "$1" "$ax_holder/${ax_host_name%.so}.a" || return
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
  elif ax_fn_find_shadow "$2" "$1"; then
    ax_fn_find_lacking "$ax_shadow" "$1"
    test "$ax_lacks_half" = 0 && ! ax_fn_is_among "$1" "$ax_protected"
  fi
}
