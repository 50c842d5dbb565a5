# Keep the chosen installs through `config.status --recheck', and hand them to
# sub-configures.  request.sh has the format of a pin, and reads it back.
#
# Making the search paths precious instead would put LD_LIBRARY_PATH into every
# makefile, and stop a cached configure after any `module load'.

ax_pins_kept='' ax_pins_refused=''

# ax_fn_write_pins
# Put the installs that this run has chosen, and no earlier ones, into the
# arguments that config.status records, and into the environment of sub-configures.
# Input: ax_verdicts, ax_pin_variable
# Output: ac_configure_args
ax_fn_write_pins ()
{
  case $ac_configure_args in
    *"'$ax_pin_variable="*)
      ac_configure_args=$(printf '%s\n' "$ac_configure_args" |
        sed "s/ *'$ax_pin_variable=[^']*'//g") ;;
  esac
  eval "ax_pins_new=\$ax_new_$ax_pin_variable"
  ax_fn_each_line "$ax_verdicts" ax_fn_add_pin
  eval "ax_new_$ax_pin_variable=\$ax_pins_new"
  if test -n "$ax_pins_new"; then
    ac_configure_args="$ac_configure_args '$ax_pin_variable=$ax_pins_new'"
    # A child gets the installs of both macros, that of the plain one first.
    eval "ax_child_pins_$ax_package=\"\$ax_new_ax_${ax_package}_pin\
 \$ax_new_ax_${ax_package}_majors_pin\""
    eval "ax_child_options_$ax_package=\$ax_pin_options"
    export "ax_child_pins_$ax_package" "ax_child_options_$ax_package"
    ax_fn_save_ld_run_path
  fi
}

# ax_fn_save_ld_run_path
# The flags have its folders, and a recheck must not lose them.
# Output: ac_configure_args
ax_fn_save_ld_run_path ()
{
  test -n "$LD_RUN_PATH" || return 0
  case $ac_configure_args in
    *"'LD_RUN_PATH="*) ;;
    *) ac_configure_args="$ac_configure_args 'LD_RUN_PATH=$(printf '%s\n' "$LD_RUN_PATH" |
         sed "s/'/'\\\\''/g")'" ;;
  esac
}

# ax_fn_add_pin VERDICT
# Output: ax_pins_new, ax_pins_kept, ax_pins_refused
ax_fn_add_pin ()
{
  ax_fn_open_verdict "$1"
  if test "$ax_answer" = yes; then
    ax_fn_folders_of "$ax_private_deps $ax_direct_deps"
    ax_fn_find_front '' "$ax_folders_of" "$ax_private_deps $ax_direct_deps"
    # shellcheck disable=SC2086
    ax_fn_join : $ax_ordered
    ax_fn_is_inert "$ax_joined" || ax_fn_join :
    ax_fn_add ax_pins_new "$ax_incdir,$ax_libdir,$ax_joined"
    ax_fn_add ax_pins_kept "$ax_package,$ax_libdir" "$ax_slot"
  elif test "$ax_trust" = pinned; then
    ax_pins_refused=$ax_pins_refused$1$ax_newline
  fi
}

# ax_fn_check_pins
# At the end of configure, stop if no call has taken a pinned install.  One call
# alone cannot tell, as it may be stricter than the call that chose it.
ax_fn_check_pins ()
{
  ax_fn_enter
  ax_fn_each_line "$ax_pins_refused" ax_fn_check_pin
  ax_fn_leave
}

# ax_fn_check_pin VERDICT
ax_fn_check_pin ()
{
  ax_fn_open_for_output "$1"
  ax_fn_has_word "$ax_pins_kept" "$ax_package,$ax_libdir" && return
  # A call that takes one install may choose among a parent's majors.
  test "$no_create" != yes && ax_fn_has_word "$ax_pins_kept" "$ax_package" && return
  ax_fn_word_refusal
  ax_fn_stop "the $ax_title that $ax_origin chose is not\
 usable here:$ax_refusal"
}
