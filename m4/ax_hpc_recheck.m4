# DESCRIPTION
#
#   Keep the chosen installs through `config.status --recheck', which runs
#   without the modules that led to them. A pin is INCDIR,LIBDIR,FOLDERS,
#   the last being those of the dependencies.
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

AC_DEFUN([_AX_HPC_RECHECK], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_RECHECK_SH], [
# ax_fn_read_pins
# Set ax_pins.  A pin that was copied to a new command line holds nothing.
ax_fn_read_pins ()
{
  ax_pin_variable=ax_$ax_package${ax_majors:+_majors}_pin
  ax_pins='' ax_new_pins=''
  test "$no_create" = yes && eval "ax_pins=\$$ax_pin_variable"
  ax_fn_is_inert "$ax_pins" || ax_pins=
}

# ax_fn_try_pins
# Offer what the last run chose.
ax_fn_try_pins ()
{
  ax_origin='the last run of configure'
  for ax_pin in $ax_pins; do
    ax_pinned_path=${ax_pin##*,} ax_pin=${ax_pin%,*}
    if ! ax_fn_has_header "${ax_pin%,*}" || ! ax_fn_has_library "${ax_pin#*,}"
    then
      ax_fn_stop "the $ax_title in ${ax_pin#*,} is gone; run configure\
 by hand to choose another"
    fi
    ax_fn_consider "${ax_pin#*,}" "${ax_pin%,*}"
  done
}

# ax_fn_add_pin
# Pin the candidate.
ax_fn_add_pin ()
{
  ax_fn_folders_of "$ax_dependencies"
  ax_fn_is_inert "$ax_folders" || ax_folders=
  ax_new_pins="$ax_new_pins $ax_incdir,$ax_libdir,$ax_folders"
}

# ax_fn_write_pins
# Put the installs that this run has chosen, and no earlier ones, into the
# arguments of `config.status --recheck'.
# Making the search paths precious instead would put LD_LIBRARY_PATH into
# every makefile, and stop a cached configure after any `module load'.
ax_fn_write_pins ()
{
  set -- " '$ax_pin_variable="
  case $ac_configure_args in
    *"$1"*) ac_configure_args=$(printf '%s\n' "$ac_configure_args" |
      sed "s/${1}[^']*'//g") ;;
  esac
  eval "ax_new_pins=\$${ax_pin_variable}s_so_far\$ax_new_pins"
  ax_fn_set "${ax_pin_variable}s_so_far" "$ax_new_pins"
  test -z "$ax_new_pins" ||
    ac_configure_args="$ac_configure_args$1${ax_new_pins# }'"
}
])
