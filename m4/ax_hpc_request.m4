# DESCRIPTION
#
#   Step 1: read what the user asked for.
#
# LICENSE
#
#   Copyright (c) 2027 The ucx-pmix-m4 authors
#
#   Copying and distribution of this file, with or without modification, are
#   permitted in any medium without royalty provided the copyright notice
#   and this notice are preserved. This file is offered as-is, without any
#   warranty.

#serial 2

AC_DEFUN([_AX_HPC_REQUEST], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_REQUEST_SH], [
# ax_fn_read_request
# Set, for ax_package:
#   ax_mode     off, search, named or runtime
#   ax_request  the option that decided it, for messages
#   ax_required yes if a no must stop configure
#   ax_binding  auto, rpath, runpath, no or runtime
#   ax_named_prefixes, ax_named_incdir, ax_named_libdir
#   ax_given_cppflags, ax_given_ldflags, ax_given_libs
ax_fn_read_request ()
{
  ax_with=--with-$ax_package
  ax_fn_read_folder incdir
  ax_fn_read_folder libdir
  ax_fn_read_overrides
  ax_mode=search ax_required=yes ax_named_prefixes=
  ax_fn_read_option '' && ax_request=$ax_with=$ax_value
  case $ax_keyword in
    '' | auto)
      ax_required=no ax_request=$ax_with
      if test -n "$ax_given"; then
        ax_required=yes ax_request=$ax_given
      elif test -z "$ax_keyword" && ax_fn_wants default-no; then
        ax_mode=off
      fi ;;
    yes) ax_request=$ax_with ;;
    no) ax_mode=off ax_required=no ax_request=--without-$ax_package ;;
    from_runtime_env) ax_mode=runtime ;;
    *) ax_mode=named ax_named_prefixes=$ax_value ;;
  esac
  if test -n "$ax_named_incdir$ax_named_libdir" && test "$ax_keyword" != no
  then
    test "$ax_mode" != runtime || test -z "$ax_named_libdir" ||
      ax_fn_stop "$ax_request contradicts $ax_with-libdir; drop one of them"
    ax_required=yes
    case $ax_mode in
      search | off)
        ax_mode=named
        ax_request=${ax_named_libdir:+$ax_with-libdir=$ax_named_libdir}
        : "${ax_request:=$ax_with-incdir=$ax_named_incdir}" ;;
    esac
  fi
  if test -n "$ax_named_prefixes" || test "$ax_mode" = off; then
    ax_given='' ax_given_cppflags='' ax_given_ldflags='' ax_given_libs=''
  fi
  ax_fn_is_inert "$ax_given_cppflags $ax_given_ldflags $ax_given_libs" ||
    ax_fn_stop "$ax_given holds shell or make syntax; give plain flags"
  ax_fn_wants required && ax_required=yes
  ax_fn_read_binding
}

# ax_fn_wants WORD
# Succeed if the macro was called with WORD among its OPTIONS.
ax_fn_wants ()
{
  ax_fn_has_word "$ax_options" "$1"
}

# ax_fn_wants_only WORDS
ax_fn_wants_only ()
{
  for ax_word in $ax_options; do
    ax_fn_has_word "$1" "$ax_word" || return
  done
}

# ax_fn_read_option SUFFIX
# Set ax_value to --with-PACKAGE-SUFFIX and ax_keyword to its plain
# spelling.  Fail if it was not given.  The variable is read rather than
# the command line, because config.site and platform files set it too.
ax_fn_read_option ()
{
  set -- "with_$ax_package${1:+_$1}" "$ax_with${1:+-$1}"
  ax_value='' ax_keyword=''
  eval "test \${$1+set} && ax_value=\$$1" || return 1
  test "${#ax_value}" -le 4096 || ax_fn_stop "$2 is longer than 4096 characters"
  ax_value=${ax_value#"${ax_value%%[![:space:]]*}"}
  ax_value=${ax_value%"${ax_value##*[![:space:]]}"}
  case $ax_value in
    *[!:]*) ;;
    *) ax_fn_stop "$2 has an empty value; give one, or drop the option" ;;
  esac
  case $ax_value in
    */*) ax_keyword=folder ;;
    *[!a-z_]*) ax_keyword=$(printf %s "$ax_value" | tr 'A-Z-' 'a-z_') ;;
    *) ax_keyword=$ax_value ;;
  esac
}

# ax_fn_read_folder incdir|libdir
ax_fn_read_folder ()
{
  ax_fn_read_option "$1"
  case $ax_keyword in
    yes | no) ax_fn_stop "$ax_with-$1 needs a folder, as in $ax_with-$1=DIR" ;;
  esac
  ax_fn_set "ax_named_$1" "$ax_value"
}

# ax_fn_read_overrides
# The overrides have the names of outputs, so only the first call finds
# the user's values in them.  Set ax_given to the names that are set.
ax_fn_read_overrides ()
{
  set -- "ax_${ax_package}_given_" "${ax_variable}_"
  eval "test \${${1}read+set}" ||
    eval "${1}read=yes ${1}cppflags=\$${2}CPPFLAGS \
      ${1}ldflags=\$${2}LDFLAGS ${1}libs=\$${2}LIBS"
  ax_fn_copy "$1" ax_given_ 'cppflags ldflags libs'
  ax_given=${ax_given_cppflags:+ or ${2}CPPFLAGS}
  ax_given=$ax_given${ax_given_ldflags:+ or ${2}LDFLAGS}
  ax_given=$ax_given${ax_given_libs:+ or ${2}LIBS}
  ax_given=${ax_given# or }
}

# ax_fn_read_binding
# Set ax_binding, and stop if the choice cannot be had.
ax_fn_read_binding ()
{
  ax_fn_read_option rpath
  ax_binding=${ax_keyword:-auto}
  set -- "$ax_with-rpath=$ax_value"
  case $ax_mode:$ax_binding in
    runtime:auto | runtime:no) ax_binding=runtime ;;
    runtime:rpath | runtime:runpath)
      ax_fn_stop "$1 records a folder and $ax_request forbids that;\
 drop one of them" ;;
    *:auto | *:no | off:rpath | off:runpath) ;;
    *:rpath) ax_fn_claim_tag "$1" enable ;;
    *:runpath) ax_fn_claim_tag "$1" disable ;;
    *) ax_fn_stop "$1 is not one of auto, rpath, runpath and no" ;;
  esac
}

# ax_fn_claim_tag OPTION enable|disable
# A link has one kind of tag.  Stop if the other kind was asked for, or if
# LDFLAGS, which Automake puts last, ends on the linker option for it.
ax_fn_claim_tag ()
{
  : "${ax_tag:=$ax_binding}" "${ax_tag_option:=$1}"
  test "$ax_tag" = "$ax_binding" ||
    ax_fn_stop "$1 contradicts $ax_tag_option: a program has DT_RPATH or\
 DT_RUNPATH for all its libraries; choose one for both"
  case ${LDFLAGS%-new-dtags*} in
    *-"$2") ax_fn_stop "$1 is cancelled by --$2-new-dtags in LDFLAGS;\
 drop one of them" ;;
  esac
}
])
