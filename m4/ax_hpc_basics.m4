# DESCRIPTION
#
#   Lists, records, paths and versions, for every step of the engine.
#   A list of folders is separated by colons, like PATH.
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

AC_DEFUN([_AX_HPC_BASICS], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_BASICS_SH], [
ax_newline='
'
ax_blanks=" 	$ax_newline"

# ax_fn_each LIST FUNCTION [ARGUMENT] [all]
# Call FUNCTION ENTRY ARGUMENT for each absolute entry of LIST until one
# call succeeds.  That entry is left in ax_entry, unless FUNCTION has walked
# a list of its own.
ax_fn_each ()
{
  test -n "$1" || return
  set -f; IFS=:
  for ax_entry in $1; do
    set +f; IFS=$ax_blanks
    case $ax_entry in
      /*) "$2" "$ax_entry" "$3" && test -z "$4" && return 0 ;;
    esac
  done
  set +f; IFS=$ax_blanks
  return 1
}

# ax_fn_all LIST FUNCTION [ARGUMENT]
# The same for every entry, whatever FUNCTION returns.
ax_fn_all ()
{
  ! ax_fn_each "$1" "$2" "$3" all
}

# ax_fn_folders_of FILES [FIRST]
# Set ax_folders to the list FIRST and the folders of FILES, each once.
ax_fn_folders_of ()
{
  ax_folders=$2
  ax_fn_all "$1" ax_fn_add_folder
}

ax_fn_add_folder ()
{
  ax_fn_add ax_folders "${1%/*}"
}

# ax_fn_add VARIABLE ENTRY
# Append ENTRY to the list in VARIABLE.  Fail if it is there already.
ax_fn_add ()
{
  eval "case :\$$1: in *:\"\$2\":*) return 1 ;; esac"
  eval "$1=\${$1:+\$$1:}\$2"
}

# ax_fn_set VARIABLE VALUE
ax_fn_set ()
{
  eval "$1=\$2"
}

# ax_fn_copy FROM TO FIELDS
# A record is a set of variables with one prefix.  Copy FIELDS of one.
ax_fn_copy ()
{
  for ax_field in $3; do
    eval "$2$ax_field=\$$1$ax_field"
  done
}

# ax_fn_print_record FIELDS, ax_fn_read_record TO FIELDS TEXT
# Carry FIELDS of the record ax_ out of a subshell, one on each line.
ax_fn_print_record ()
{
  for ax_field in $1; do
    eval "printf '%s\\n' \"\$ax_$ax_field\""
  done
}

ax_fn_read_record ()
{
  for ax_field in $2; do
    read -r "$1$ax_field" || :
  done <<EOF
$3
EOF
}

# ax_fn_has_word WORDS WORD
ax_fn_has_word ()
{
  case " $1 " in
    *" $2 "*) ;;
    *) return 1 ;;
  esac
}

# ax_fn_same FILE FILE
# Succeed if both names lead to one file.
ax_fn_same ()
{
  # shellcheck disable=SC3013 # POSIX has -ef since 2024, shells long before.
  test "$1" -ef "$2"
}

# ax_fn_is_inert TEXT
# Succeed if neither the shell nor make would act on anything in TEXT.
ax_fn_is_inert ()
{
  case $1 in
    *[][\"\#\$\&\'\(\)*\;\<\>?\\\`\{\|\}!]* | *[[:cntrl:]]*) return 1 ;;
  esac
}

# ax_fn_fits_flags PATH
# Succeed if PATH can also stand in a -Wl, word and in a run path.
ax_fn_fits_flags ()
{
  case $1 in
    *[\ ,:]*) return 1 ;;
  esac
  ax_fn_is_inert "$1"
}

# ax_fn_tidy PATH
# Set ax_path to the absolute form of PATH.  Links stay where possible,
# because a site may want its run paths to go through them.
ax_fn_tidy ()
{
  case $1 in
    \~ | \~/*) ax_path=$HOME${1#?} ;;
    /*) ax_path=$1 ;;
    *) ax_path=$PWD/$1 ;;
  esac
  case $ax_path in
    *[!/]*) ax_path=${ax_path%"${ax_path##*[!/]}"} ;;
  esac
  case $ax_path/ in
    */./* | */../* | *//*) ax_fn_resolve "$ax_path" ;;
  esac
}

# ax_fn_parent FOLDER
# Set ax_parent to the prefix above a header or library FOLDER.
ax_fn_parent ()
{
  case ${1%/*}:${1##*/} in
    */include:* | */lib:*-linux-*) ax_parent=${1%/*/*} ;;
    *) ax_parent=${1%/*} ;;
  esac
  : "${ax_parent:=/}"
}

# ax_fn_resolve FOLDER
# Set ax_path to the physical name of FOLDER, if it exists.
ax_fn_resolve ()
{
  ax_path=$(cd -P "$1" 2>/dev/null && pwd) || ax_path=$1
}

# ax_fn_is_public FOLDER...
# Succeed if anybody can write to a FOLDER, and set ax_public to it.
ax_fn_is_public ()
{
  { ax_public=$(find -H "$@" -prune -perm -002); } 2>/dev/null
  ax_public=${ax_public%%"$ax_newline"*}
  test -n "$ax_public"
}

# ax_fn_compare VERSION BOUND
# Set ax_order to <, = or >, looking only at the fields that BOUND has.
ax_fn_compare ()
{
  set -- "${1%%[!0-9.]*}.0.0.0." "${2%%[!0-9.]*}."
  ax_order='='
  while test -n "${2%%.*}" && test "$ax_order" = '='; do
    test "${1%%.*}" -lt "${2%%.*}" && ax_order='<'
    test "${1%%.*}" -gt "${2%%.*}" && ax_order='>'
    set -- "${1#*.}" "${2#*.}"
  done
}

# ax_fn_satisfies VERSION CONDITIONS
# Succeed if all CONDITIONS, such as ">= 1.9 < 2", hold for VERSION.
ax_fn_satisfies ()
{
  ax_operator=
  for ax_word in $2; do
    ax_operator=$ax_operator${ax_word%%[0-9]*}
    ax_bound=${ax_word#"${ax_word%%[0-9]*}"}
    test -n "$ax_bound" || continue
    ax_fn_compare "$1" "$ax_bound"
    case ${ax_operator:-'>='} in
      '!=') test "$ax_order" != '=' || return 1 ;;
      *"$ax_order"*) ;;
      *) return 1 ;;
    esac
    ax_operator=
  done
}
])
