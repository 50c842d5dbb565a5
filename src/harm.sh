# Would our flags harm the host's other libraries?  host.sh has found those.

# ax_fn_check_host_libraries
# Where the loader cannot be asked, only the last of these checks can refuse.
# Input: the linked probe, ax_traced, and the outputs of ax_fn_survey_host
ax_fn_check_host_libraries ()
{
  ax_fn_trace_host
  ax_fn_each_traced "$ax_harm_trace" ax_fn_check_replaced && ax_fn_check_host_faults &&
    ax_fn_check_opened_beside_host
}

# ax_fn_trace_host
# The probe uses none of the host's libraries, so --as-needed drops them.  Preload
# them, in the order in which a program gets them.
# Output: ax_harm_trace, empty if there are none or the loader cannot be asked
ax_fn_trace_host ()
{
  ax_harm_trace='' ax_harm_preload=''
  if test -z "$ax_host_files" || test "$ax_traced" = no; then
    return 0
  fi
  ax_fn_watch "$ax_host_files"
  test -n "$ax_dlopen_name" || ax_harm_preload="$ax_own_loaded $ax_direct_deps"
  for ax_harm_file in $ax_host_preload; do
    ax_fn_is_left_to_host "$ax_harm_file" || continue
    ax_fn_add ax_harm_preload "$ax_harm_file"
  done
  ax_fn_trace "$ax_scratch" "$ax_harm_preload" "$ax_load_path"
  ax_harm_trace=$ax_trace
}

# ax_fn_check_replaced
# Nobody knows yet which symbols the host will use.  So if this line loads another copy
# of one of its libraries, that must have them all, or be the one that gets linked.
ax_fn_check_replaced ()
{
  test "$ax_line_kind" = load || return 0
  ax_fn_find_namesake "$ax_line_name" "$ax_host_direct" || return 0
  ax_fn_is_left_to_host "$ax_namesake" || return 0
  test "$ax_namesake" -ef "$ax_line_file" && return
  ax_fn_check_readelf "$ax_line_file must be compared with $ax_namesake" || return
  if ax_fn_find_lacking "$ax_line_file" "$ax_namesake" && ! ax_fn_is_linked_too; then
    ax_fn_refuse "programs would load $ax_line_file instead of $ax_namesake, and\
 it lacks $ax_lacking" "take that copy out of ${ax_line_file%/*}" "to build against\
 it, add -L${ax_line_file%/*} -Wl,-rpath,${ax_line_file%/*} to LDFLAGS"
  else
    ax_fn_note "programs will load $ax_line_file instead of $ax_namesake"
  fi
}

# ax_fn_is_linked_too
# Succeed if -l leads to this line's file, in either order of the flags.
ax_fn_is_linked_too ()
{
  ax_fn_find_holder "${ax_line_name%%.so*}.so" "$ax_user_libdirs $ax_libdirs" &&
    test "$ax_holder/${ax_line_name%%.so*}.so" -ef "$ax_line_file"
}

# ax_fn_check_host_faults
# Refuse if one of the host's libraries lacks something that it had without us.
# Input: ax_harm_trace
ax_fn_check_host_faults ()
{
  ax_fn_each_traced "$ax_harm_trace" ax_fn_check_host_line
}

# ax_fn_check_host_line
ax_fn_check_host_line ()
{
  ax_fn_is_new_host_fault || return 0
  ax_harm_cause="programs also get $ax_host_direct, from LIBS or from $CC, and with this\
 $ax_title"
  if test "$ax_line_kind" != missing; then
    ax_fn_refuse_for_needer "$ax_harm_cause, $ax_line_needer lacks $ax_line_name"
  elif test "$ax_binding" = runpath; then
    ax_fn_refuse "$ax_harm_cause, DT_RUNPATH does not reach $ax_line_name" \
      "drop $ax_with-rpath=runpath"
  else
    ax_fn_refuse "$ax_harm_cause, they would not find $ax_line_name" \
      'add its folder to LDFLAGS with -Wl,-rpath'
  fi
}

# ax_fn_is_new_host_fault
# Succeed if this line is a fault of one of the host's libraries, and was none before.
ax_fn_is_new_host_fault ()
{
  if test "$ax_line_kind" = load ||
     ax_fn_has_word "$ax_host_faults" "$ax_line_kind:$ax_line_name"; then
    return 1
  elif test "$ax_line_needer" = LD_PRELOAD; then
    return 0 # The library itself is missing.
  fi
  ax_fn_find_namesake "$ax_line_needer" "$ax_host_files" &&
    ! ax_fn_is_own_library "$ax_line_needer"
}

# ax_fn_check_opened_beside_host
# What is opened at run time has to use the copies that the host has loaded by then.
# It gets those in LIBS through our flags, but not those that another library needs.
ax_fn_check_opened_beside_host ()
{
  test -n "$ax_dlopen_name" || return 0
  for ax_harm_file in $ax_host_files; do
    if ax_fn_is_own_library "$ax_harm_file" && ! ax_fn_is_own "$ax_harm_file" &&
       ! ax_fn_has_word "$ax_host_direct" "$ax_harm_file"; then
      ax_fn_refuse "programs get $ax_host_direct, from LIBS or from $CC, which loads\
 $ax_harm_file before this $ax_title is opened" "give $ax_with=${ax_harm_file%/*}"
      return
    fi
  done
}
