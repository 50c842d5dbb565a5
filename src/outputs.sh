# Turn verdicts into the documented outputs and into text.

# The outputs that _AX_HPC_OUTPUTS declares, each with its field.
ax_outputs='CPPFLAGS:cppflags LDFLAGS:ldflags LIBS:output_libs FOUND_VERSION:version
  FOUND_INCDIR:incdir FOUND_LIBDIR:libdir FOUND_SONAME:soname
  FOUND_DEPENDENCIES:dependencies FOUND_PREFIX:prefix FOUND_LIBRARIES:link_files
  FOUND_BINDING:binding FOUND_STANDALONE:standalone RUNTIME_ENV:runtime_env
  SUMMARY:summary'

ax_fn_declare_record ax_shown_ "$ax_verdict_fields"

# ax_fn_show VERDICT
# Output: ax_shown_*, its fields; ax_shown_place, where to say that it is;
#   ax_shown_output_libs, which is empty for dlopen
ax_fn_show ()
{
  ax_fn_read_record ax_shown_ "$1"
  ax_shown_place=$ax_shown_prefix ax_shown_output_libs=$ax_shown_libs
  test -z "$ax_shown_dlopen_name" || ax_shown_output_libs=
  if test -n "$ax_shown_incdir" && test -n "$ax_shown_libdir"; then
    ax_shown_place=$ax_shown_libdir
  fi
}

# ax_fn_name_slot SLOT
# Output: ax_slot_name, the start of its outputs: UCX, or PMIX_V4
ax_fn_name_slot ()
{
  ax_slot_name=$ax_variable${ax_majors:+_V${1##*_v}}
}

# ax_fn_publish VERDICT
# Set the outputs of its slot.
ax_fn_publish ()
{
  ax_fn_show "$1"
  ax_fn_parent "$ax_shown_incdir"
  ax_shown_prefix=$ax_parent
  : "${ax_shown_standalone:=no}"
  # shellcheck disable=SC2086
  ax_fn_join : $ax_shown_dependencies
  ax_shown_dependencies=$ax_joined
  ax_fn_set_outputs "$ax_shown_slot"
}

# ax_fn_publish_no SLOT CAUSE
ax_fn_publish_no ()
{
  ax_fn_show ''
  ax_shown_summary="no, $2"
  ax_fn_set_outputs "$1"
}

# ax_fn_set_outputs SLOT
# Hosts paste the outputs into makefiles and scripts, so they must be inert.
ax_fn_set_outputs ()
{
  ax_fn_name_slot "$1"
  for ax_outputs_pair in $ax_outputs; do
    eval "ax_outputs_value=\$ax_shown_${ax_outputs_pair#*:}"
    if ! ax_fn_is_inert "$ax_outputs_value"; then
      ax_outputs_value=$(printf '%s\n' "$ax_outputs_value" |
        sed -e 's/ >= */ at least /g' -e 's/ <= */ at most /g' -e 's/ != */ not /g' \
          -e 's/ > */ above /g' -e 's/ < */ below /g' |
        tr -c '+,./0-9:=@A-Z_a-z\n -' ' ')
    fi
    eval "${ax_slot_name}_${ax_outputs_pair%:*}=\$ax_outputs_value"
  done
}

# ax_fn_explain_absence
# Say why a call has no verdict at all.
# Output: ax_absence, a refusal
ax_fn_explain_absence ()
{
  ax_fn_show ''
  ax_shown_answer=no ax_shown_origin='the search'
  case $ax_mode in
    off)
      ax_shown_origin='the command line' ax_shown_prefix=$ax_request
      ax_shown_cause="$ax_request was given"
      test "$ax_request" != "$ax_with" || ax_shown_cause="$ax_with was not given"
      ax_shown_remedy="drop it, as $ax_title is required here" ;;
    runtime)
      ax_shown_prefix="LD_LIBRARY_PATH and the system's folders"
      ax_shown_cause="the loader would find no $ax_main"
      ax_shown_remedy="load the module of the $ax_title to build against" ;;
    *)
      ax_shown_prefix="the flags, the environment and the system's folders"
      ax_shown_cause="neither $ax_header nor $ax_main was found"
      ax_shown_remedy="install $ax_title, load its module, or name it with\
 $ax_with=DIR" ;;
  esac
  ax_fn_make_record ax_shown_
  ax_absence=$ax_record
}

# ax_fn_word_refusal
# Output: ax_refusal, the lines that explain ax_shown_*, each after a newline
ax_fn_word_refusal ()
{
  ax_refusal="
  $ax_shown_place (from $ax_shown_origin)
    cause:  $ax_shown_cause
    remedy: $ax_shown_remedy${ax_shown_other_remedy:+
            or, $ax_shown_other_remedy}"
}
