# What one call of a macro and the user ask for.  Nobody changes these values
# afterwards.

ax_call_count=0 ax_call_numbers=' ' ax_request_tag='' ax_request_tag_option=''
ax_call_fields='package versions options majors test conditional'

# ax_fn_declare_call PACKAGE VERSIONS OPTIONS MAJORS TEST CONDITIONAL
# Number the next call.  All are declared before the first is made, so that
# one call can look ahead to another.  CONDITIONAL is yes if it may be skipped.
ax_fn_declare_call ()
{
  ax_call_count=$((ax_call_count + 1))
  ax_call_numbers="$ax_call_numbers$ax_call_count "
  for ax_request_field in $ax_call_fields; do
    eval "ax_call_${ax_call_count}_$ax_request_field=\${1-}"
    test $# = 0 || shift
  done
}

# ax_fn_read_request CALL
# Fail, with the reason in ax_request_error, if the options make no sense.
# Output: the description, and
#   ax_call, ax_package, ax_versions, ax_options, ax_majors, ax_test,
#     ax_conditional  as declared
#   ax_slots     the names under which it publishes: ucx, or pmix_v4 pmix_v5
#   ax_mode      off, search, named or runtime
#   ax_request   the option that decided the mode, for messages
#   ax_demanded  yes if the user insists on the package
#   ax_asked_binding  auto, rpath, runpath, no or from_runtime_env
#   ax_asked_prefixes, ax_asked_incdir, ax_asked_libdir
#   ax_given_cppflags, ax_given_ldflags, ax_given_libs  the overrides
#   ax_given     the names of those that are set, for messages
#   ax_pins      the installs that an earlier configure chose
ax_fn_read_request ()
{
  ax_call=$1
  for ax_request_field in $ax_call_fields; do
    eval "ax_$ax_request_field=\$ax_call_$1_$ax_request_field"
  done
  ax_fn_describe "$ax_package"
  ax_slots=
  for ax_request_major in ${ax_majors:-any}; do
    ax_fn_add ax_slots "$ax_package${ax_majors:+_v$ax_request_major}"
  done
  ax_fn_read_folder incdir && ax_asked_incdir=$ax_option_value &&
    ax_fn_read_folder libdir && ax_asked_libdir=$ax_option_value &&
    ax_fn_read_mode && ax_fn_read_binding && ax_fn_read_pins
}

# ax_fn_wants WORD
# Succeed if the call has WORD among its OPTIONS.
ax_fn_wants ()
{
  ax_fn_has_word "$ax_options" "$1"
}

# ax_fn_reject_request TEXT
ax_fn_reject_request ()
{
  ax_request_error=$1
  return 1
}

# ax_fn_read_option [SUFFIX]
# Read the variable of --with-PACKAGE-SUFFIX, which config.site and platform
# files set too.
# Output: ax_option_value; ax_option_keyword, its plain spelling or "folder".
#   Both are empty if it was not given.
ax_fn_read_option ()
{
  ax_option_name=$ax_with${1:+-$1}
  ax_option_value='' ax_option_keyword=''
  ax_option_variable=with_$ax_package${1:+_$1}
  eval "test \${$ax_option_variable+set}" || return 0
  eval "ax_option_value=\$$ax_option_variable"
  if test "${#ax_option_value}" -gt 4096; then
    ax_fn_reject_request "$ax_option_name is longer than 4096 characters"
    return
  fi
  ax_option_value=${ax_option_value#"${ax_option_value%%[![:space:]]*}"}
  ax_option_value=${ax_option_value%"${ax_option_value##*[![:space:]]}"}
  case $ax_option_value in
    */*) ax_option_keyword=folder ;;
    *[!:]*) ax_option_keyword=$(printf %s "$ax_option_value" | tr 'A-Z-' 'a-z_') ;;
    *) ax_fn_reject_request "$ax_option_name has an empty value; give one, or\
 drop the option" ;;
  esac
}

# ax_fn_read_folder incdir|libdir
# Output: ax_option_value
ax_fn_read_folder ()
{
  ax_fn_read_option "$1" || return
  case $ax_option_keyword in
    yes | no)
      ax_fn_reject_request "$ax_with-$1 needs a folder, as in $ax_with-$1=DIR" ;;
  esac
}

# ax_fn_read_mode
# Output: ax_mode, ax_request, ax_demanded, ax_asked_prefixes, ax_given*
ax_fn_read_mode ()
{
  ax_fn_read_option || return
  ax_fn_read_overrides
  ax_request=$ax_with=$ax_option_value ax_demanded=yes ax_asked_prefixes=
  case $ax_option_keyword in
    no) ax_mode=off ax_demanded=no ax_request=--without-$ax_package ;;
    from_runtime_env) ax_mode=runtime ;;
    '' | auto | yes) ax_fn_read_implied_mode ;;
    *) ax_mode=named ax_asked_prefixes=$ax_option_value ;;
  esac
  if test -n "$ax_asked_prefixes" || test "$ax_mode" = off; then
    ax_given='' ax_given_cppflags='' ax_given_ldflags='' ax_given_libs=''
  fi
  if test "$ax_mode" = runtime && test -n "$ax_asked_libdir"; then
    ax_fn_reject_request "$ax_request contradicts $ax_with-libdir; drop one of\
 them"
  elif ! ax_fn_is_inert "$ax_given_cppflags $ax_given_ldflags $ax_given_libs"; then
    ax_fn_reject_request "$ax_given holds shell or make syntax; give plain flags"
  fi
}

# ax_fn_read_implied_mode
# The main option names no install, so the other options decide.
# Output: ax_mode, ax_request, ax_demanded
ax_fn_read_implied_mode ()
{
  ax_mode=search ax_request=${ax_given:-$ax_with}
  if test -n "$ax_asked_libdir"; then
    ax_mode=named ax_request=$ax_with-libdir=$ax_asked_libdir
  elif test -n "$ax_asked_incdir"; then
    ax_mode=named ax_request=$ax_with-incdir=$ax_asked_incdir
  elif test -z "$ax_given" && test "$ax_option_keyword" != yes; then
    ax_demanded=no
    if test -z "$ax_option_keyword" && ax_fn_wants default-no; then
      ax_mode=off
    fi
  fi
}

# ax_fn_read_overrides
# The overrides have the names of outputs, so only the first call finds the
# user's values in them.
# Output: ax_given_cppflags, ax_given_ldflags, ax_given_libs, ax_given
ax_fn_read_overrides ()
{
  ax_given=
  for ax_request_pair in cppflags:CPPFLAGS ldflags:LDFLAGS libs:LIBS; do
    ax_request_name=${ax_variable}_${ax_request_pair#*:}
    eval "ax_request_flags=\${ax_override_$ax_request_name-\$$ax_request_name}"
    eval "ax_override_$ax_request_name=\$ax_request_flags"
    eval "ax_given_${ax_request_pair%:*}=\$ax_request_flags"
    if test -n "$ax_request_flags"; then
      ax_given=${ax_given:+$ax_given or }$ax_request_name
    fi
  done
}

# ax_fn_read_binding
# Output: ax_asked_binding
ax_fn_read_binding ()
{
  ax_fn_read_option rpath || return
  ax_asked_binding=${ax_option_keyword:-auto}
  ax_request_option=$ax_with-rpath=$ax_option_value
  case $ax_asked_binding in
    auto | no) test "$ax_mode" != runtime || ax_asked_binding=from_runtime_env ;;
    rpath) ax_fn_claim_tag enable ;;
    runpath) ax_fn_claim_tag disable ;;
    *) ax_fn_reject_request "$ax_request_option is not one of auto, rpath,\
 runpath and no" ;;
  esac
}

# ax_fn_claim_tag enable|disable
# A link has one kind of run path.  Fail if the other package asked for the
# other kind, or if LDFLAGS, which Automake puts last, ends on --$1-new-dtags.
ax_fn_claim_tag ()
{
  test "$ax_mode" != off || return 0
  : "${ax_request_tag:=$ax_asked_binding}" "${ax_request_tag_option:=$ax_request_option}"
  if test "$ax_mode" = runtime; then
    ax_fn_reject_request "$ax_request_option records a folder and $ax_request\
 forbids that; drop one of them"
  elif test "$ax_request_tag" != "$ax_asked_binding"; then
    ax_fn_reject_request "$ax_request_option contradicts $ax_request_tag_option:\
 a program has DT_RPATH or DT_RUNPATH for all its libraries; choose one for both"
  else
    ax_request_flags="-new-dtags $LDFLAGS"
    case ${ax_request_flags%-new-dtags*} in
      *-"$1") ax_fn_reject_request "$ax_request_option is cancelled by\
 --$1-new-dtags in LDFLAGS; drop one of them" ;;
    esac
  fi
}

# ax_fn_read_pins
# A pin is INCDIR,LIBDIR,FOLDERS, the last being those of the dependencies, with
# colons.  Pins hold in `config.status --recheck', which runs without the modules
# that led to them; one that was copied to a new command line does not.  They also
# hold in a sub-configure, unless its options name another install than the parent's.
# Output: ax_pins, a list; ax_pin_variable; ax_pin_origin, for messages;
#   ax_pin_options, the options that led to them
ax_fn_read_pins ()
{
  ax_pin_variable=ax_$ax_package${ax_majors:+_majors}_pin ax_pins=
  eval "ax_pin_options=\$with_$ax_package,\$with_${ax_package}_libdir"
  ax_pin_options=$ax_pin_options,$ax_asked_incdir
  if test "$no_create" = yes; then
    ax_pin_origin='the last run of configure'
    eval "ax_pins=\$$ax_pin_variable"
  else
    ax_pin_origin="the parent's configure"
    eval "ax_request_parent=\$ax_parent_options_$ax_package"
    if test "$ax_mode" = search || test "$ax_pin_options" = "$ax_request_parent"; then
      eval "ax_pins=\$ax_parent_pins_$ax_package"
    fi
  fi
  ax_fn_is_inert "$ax_pins" || ax_pins=
}
