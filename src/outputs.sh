# Turn verdicts into the documented outputs and into text.

# The outputs that _AX_HPC_OUTPUTS declares, each with its variable less the ax_.
ax_outputs='CPPFLAGS:cppflags LDFLAGS:ldflags LIBS:shown_libs FOUND_VERSION:version
  FOUND_INCDIR:incdir FOUND_LIBDIR:libdir FOUND_SONAME:soname
  FOUND_DEPENDENCIES:shown_dependencies FOUND_PREFIX:shown_prefix
  FOUND_LIBRARIES:link_files FOUND_BINDING:binding FOUND_STANDALONE:shown_standalone
  RUNTIME_ENV:runtime_env SUMMARY:summary'

# ax_fn_open_for_output VERDICT
# Open it.
# Output: ax_shown_place, where to say that it is; ax_shown_libs, which is empty
#   for dlopen
ax_fn_open_for_output ()
{
  ax_fn_open_verdict "$1"
  ax_shown_place=$ax_prefix ax_shown_libs=$ax_libs
  test -z "$ax_dlopen_name" || ax_shown_libs=
  test -z "$ax_incdir" || ax_shown_place=${ax_libdir:-$ax_prefix}
}

# ax_fn_label_slot SLOT
# Output: ax_slot_label, the start of its outputs: UCX, or PMIX_V4
ax_fn_label_slot ()
{
  ax_slot_label=$ax_variable${ax_majors:+_V${1##*_v}}
}

# ax_fn_publish
# Set the outputs of the shown verdict's slot.
ax_fn_publish ()
{
  ax_fn_label_slot "$ax_slot"
  ax_fn_parent "$ax_incdir"
  # shellcheck disable=SC2086
  ax_fn_join : $ax_private_deps
  ax_shown_prefix=$ax_parent ax_shown_dependencies=$ax_joined
  ax_shown_standalone=${ax_standalone:-no}
  for ax_outputs_pair in $ax_outputs; do
    eval "ax_fn_set_output ${ax_outputs_pair%:*} \"\$ax_${ax_outputs_pair#*:}\""
  done
}

# ax_fn_publish_no SLOT CAUSE
ax_fn_publish_no ()
{
  ax_fn_label_slot "$1"
  for ax_outputs_pair in $ax_outputs; do
    eval "${ax_slot_label}_${ax_outputs_pair%:*}="
  done
  ax_fn_set_output SUMMARY "no, $2"
}

# ax_fn_set_output NAME VALUE
# Hosts paste the outputs into makefiles and scripts, so they must be inert.
# Input: ax_slot_label
ax_fn_set_output ()
{
  ax_fn_is_inert "$2" || set -- "$1" "$(printf '%s\n' "$2" |
    sed -e 's/ >= */ at least /g' -e 's/ <= */ at most /g' -e 's/ != */ not /g' \
      -e 's/ > */ above /g' -e 's/ < */ below /g' |
    tr -c '+,./0-9:=@A-Z_a-z\n -' ' ')"
  eval "${ax_slot_label}_$1=\$2"
}

# ax_fn_explain_absence
# Open a refusal that says why a call has no verdict at all.
# Output: ax_verdict
ax_fn_explain_absence ()
{
  case $ax_mode in
    off)
      ax_outputs_cause="$ax_request was given"
      test "$ax_request" != "$ax_with" || ax_outputs_cause="$ax_with was not given"
      ax_fn_refuse_place "$ax_request" 'the command line' "$ax_outputs_cause" \
        "drop it, as $ax_title is required here" ;;
    runtime)
      ax_fn_refuse_place "LD_LIBRARY_PATH and the system's folders" 'the search' \
        "the loader would find no $ax_main" \
        "load the module of the $ax_title to build against" ;;
    *)
      ax_fn_refuse_place "the flags, the environment and the system's folders" \
        'the search' "neither $ax_header nor $ax_main was found" \
        "install $ax_title, load its module, or name it with $ax_with=DIR" ;;
  esac
}

# ax_fn_refuse_place PLACE ORIGIN CAUSE REMEDY
# Output: ax_verdict
ax_fn_refuse_place ()
{
  ax_fn_open_verdict "$(ax_fn_set_origin searched "$2"; ax_fn_offer "$1" '' '')"
  ax_fn_refuse "$3" "$4" || ax_fn_update_verdict
}

# ax_fn_word_refusal
# Output: ax_refusal, the lines that explain the shown verdict, each after a newline
ax_fn_word_refusal ()
{
  ax_refusal="
  $ax_shown_place (from $ax_origin)
    cause:  $ax_cause
    remedy: $ax_remedy${ax_other_remedy:+
            or, $ax_other_remedy}"
}
