# DESCRIPTION
#
#   Step 4, continued: keep the flags of two packages right in either order,
#   also where the prefix of one holds another copy of the other. The flags of
#   such a prefix are led by the folders of the copy that was chosen.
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

AC_DEFUN([_AX_HPC_PEERS], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_PEERS_SH], [
ax_folder_fields='incdirs libdirs rundirs'
ax_peer_fields="package mode required binding incdir libdir $ax_folder_fields"

# ax_fn_gather_peers
# Set ax_peers to the records of the other packages, and ax_peers_key to
# their contents.  A yes is final, so a package that comes later is
# foreseen if it could clash.
ax_fn_gather_peers ()
{
  ax_peers='' ax_peers_key=''
  for ax_other in $ax_packages; do
    test "$ax_other" = "$ax_package" && continue
    eval "ax_records=\$ax_${ax_other}_slots"
    if test -z "$ax_records" && ax_fn_could_clash "$ax_other"; then
      ax_fn_foresee "$ax_other" && ax_records=${ax_other}_next
    fi
    for ax_word in $ax_records; do
      ax_peers="$ax_peers $ax_word"
      for ax_field in $ax_peer_fields; do
        eval "ax_peers_key=\$ax_peers_key,\$ax_${ax_word}_$ax_field"
      done
    done
  done
}

# ax_fn_could_clash PACKAGE
# Succeed if the candidate may have to give way to PACKAGE, or to lead it.
ax_fn_could_clash ()
{
  eval "ax_value=\$with_$1\$with_$1_libdir ax_words=\$ax_$1_first_options"
  if test -n "$ax_value" || ax_fn_has_word "$ax_words" required; then
    test "$ax_mode" = search && return
  elif test "$ax_system:$ax_binding" = yes:auto; then
    ! ax_fn_is_system "$ax_incdir" || return
  fi
  ax_fn_find_copy "$1" "$ax_incdir" header '' ||
    ax_fn_find_copy "$1" "$ax_libdir" library ''
}

# ax_fn_foresee PACKAGE
# Fill the record PACKAGE_next from the first install whose headers would
# suit the first call for PACKAGE.
ax_fn_foresee ()
{
  ax_value=$(ax_fn_print_next "$1" 2>/dev/null)
  test -n "$ax_value" || return
  ax_fn_read_record "ax_$1_next_" "$ax_peer_fields" "$ax_value"
}

# Walk in a subshell, which the first suitable candidate ends.
ax_fn_print_next ()
{
  ax_fn_copy "ax_$1_first_" ax_ 'versions options majors'
  ax_fn_begin "$1" "$ax_versions" "$ax_options" "$ax_majors"
  ax_taker=ax_fn_print_plan ax_adopted='' ax_linkage=shared
  ax_fn_log "looking ahead to $ax_title"
  test "$ax_mode" = off || ax_fn_walk
}

ax_fn_print_plan ()
{
  ax_fn_inspect_version || return
  ax_fn_plan_folders
  ax_fn_print_record "$ax_peer_fields"
  exit
}

# ax_fn_find_copy PACKAGE FOLDERS header|library CHOSEN
# Succeed, setting ax_copy, if the first of FOLDERS with such a file of
# PACKAGE does not hold the copy in the folder CHOSEN.
ax_fn_find_copy ()
{
  test -n "$2" || return
  ax_fn_describe "$1"
  ax_copy='' ax_copy_title=$ax_title
  ax_fn_each "$2" "ax_fn_has_some_$3" &&
    ! ax_fn_same "$ax_file" "$4${ax_file#"$ax_entry"}" && ax_copy=$ax_entry
  ax_fn_describe "$ax_package"
  test -n "$ax_copy"
}

# ax_fn_has_some_header FOLDER, ax_fn_has_some_library FOLDER
# The remains of a copy do as much harm as a whole one.  Set ax_file.
ax_fn_has_some_header ()
{
  # shellcheck disable=SC2231 # ax_own_headers is a pattern.
  for ax_file in "$1/$ax_header" "$1"/$ax_own_headers; do
    test -e "$ax_file" && return
  done
}

ax_fn_has_some_library ()
{
  for ax_stem in $ax_libraries; do
    ax_fn_has_library "$1" "lib$ax_stem" && return
  done
}

# ax_fn_hides RECORD RECORD
# Succeed if the first one's flags select another copy of the second, which
# is left in the record ax_of_ for ax_fn_explain_clash.
ax_fn_hides ()
{
  ax_fn_copy "$1" ax_by_ "$ax_folder_fields"
  ax_fn_copy "$2" ax_of_ 'package binding incdir libdir'
  ax_fn_find_copy "$ax_of_package" "$ax_by_incdirs" header \
    "$ax_of_incdir" && return
  # Its libraries are named by file, and any recorded copy would pin it.
  test "$ax_of_binding" = runtime && ax_by_libdirs='' ax_of_libdir=''
  ax_fn_find_copy "$ax_of_package" "$ax_by_libdirs" library \
    "$ax_of_libdir" ||
    ax_fn_find_copy "$ax_of_package" "$ax_by_rundirs" library \
      "$ax_of_libdir"
}

# ax_fn_lead RECORD RECORD
# Put the second one's folders ahead of the first one's.
ax_fn_lead ()
{
  for ax_field in $ax_folder_fields; do
    eval "ax_value=\$$1$ax_field ax_folders=\$$2$ax_field"
    test -n "$ax_value" || continue
    ax_fn_all "$ax_value" ax_fn_add_entry ax_folders
    ax_fn_set "$1$ax_field" "$ax_folders"
  done
}

ax_fn_add_entry ()
{
  ax_fn_add "$2" "$1"
}

# ax_fn_fit_peers
# Adjust the candidate's folders to ax_peers, or refuse it.
ax_fn_fit_peers ()
{
  for ax_peer in $ax_peers; do
    ax_fn_copy ax_ ax_saved_ "$ax_folder_fields"
    ax_fn_fit_peer "ax_${ax_peer}_" && continue
    ax_fn_copy ax_saved_ ax_ "$ax_folder_fields"
    case $ax_peer:$ax_peer_mode:$ax_peer_required:$ax_required in
      # The peer will move on to its next candidate.
      *_next:search:no:* | *_next:search:yes:yes) ;;
      *) ax_fn_explain_clash; return ;;
    esac
  done
}

# ax_fn_fit_peer RECORD
# The candidate is the record ax_, and ax_peer_ is RECORD as it will be.
ax_fn_fit_peer ()
{
  ax_fn_copy "$1" ax_peer_ "$ax_peer_fields"
  case $1 in
    *_next_) ax_fn_hides ax_peer_ ax_ && ax_fn_lead ax_peer_ ax_ ;;
  esac
  # A second lead would hide the first, and an override stays as it is.
  test "$ax_peers" = " $ax_peer" &&
    test -z "$ax_given_cppflags$ax_given_ldflags" &&
    ax_fn_hides ax_ "$1" && ax_fn_lead ax_ "$1"
  # The leading folders may hold another copy of the candidate itself.
  ! ax_fn_hides ax_ ax_peer_ && ! ax_fn_hides ax_ ax_ &&
    ! ax_fn_hides ax_peer_ ax_
}
])
