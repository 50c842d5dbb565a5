# Keep the flags of two packages right in either order.
#
# Each install is examined alone.  Two of them overlap if the folders of one hold
# other copies of the other's files, as when UCX's prefix also has an old PMIx.
# Then the flags with those folders get the right copies' folders put in front.
# Whether or not such an order exists, a link of both, in both orders, decides.

# ax_fn_find_overlap PARTNER
# Open PARTNER.  Succeed if its flags and the open verdict's could disturb each other.
# Output: ax_contested, ax_their_contested  the dependencies of each for which the
#   other one brings a copy that will not do
ax_fn_find_overlap ()
{
  ax_fn_open_partner "$1"
  ax_fn_find_contested "$ax_partner" "$ax_partner_needs" "$ax_rundirs" "$ax_needs"
  ax_their_contested=$ax_contested
  ax_fn_find_contested "$ax_verdict" "$ax_needs" "$ax_partner_rundirs" "$ax_partner_needs"
  test -n "$ax_contested$ax_their_contested" ||
    ax_fn_hides "$ax_incdirs" "$ax_partner_header_roots" ||
    ax_fn_hides "$ax_partner_incdirs" "$ax_header_roots" ||
    ax_fn_hides "$ax_rundirs $ax_libdirs" "$ax_partner_own_files $ax_partner_own_loaded" ||
    ax_fn_hides "$ax_partner_rundirs $ax_partner_libdirs" "$ax_own_files $ax_own_loaded" ||
    ax_fn_tags_differ || ! ax_fn_check_choice_at_run_time
}

# ax_fn_tags_differ
# Succeed if one package's choice of DT_RPATH or DT_RUNPATH changes what the other's
# run path does to the host's libraries.
ax_fn_tags_differ ()
{
  test -n "$ax_host_files" && test "$ax_binding" != "$ax_partner_binding"
}

# ax_fn_find_contested VERDICT ITS-NEEDS OTHER-RUNDIRS OTHER-NEEDS
# A program has one library of each soname.  Most copies serve as well as any
# other, so ask the loader before anything is changed for their sake.
# Output: ax_contested
ax_fn_find_contested ()
{
  ax_contested='' ax_pair_copies=''
  for ax_pair_file in $2; do
    ax_pair_name=${ax_pair_file##*/} ax_pair_folders=$3
    for ax_pair_copy in $4; do
      test "${ax_pair_copy##*/}" != "$ax_pair_name" ||
        ax_pair_folders="${ax_pair_copy%/*} $3"
    done
    for ax_pair_folder in $ax_pair_folders; do
      ax_pair_copy=$ax_pair_folder/$ax_pair_name
      if test -e "$ax_pair_copy" && ! test "$ax_pair_copy" -ef "$ax_pair_file"; then
        ax_fn_add ax_contested "$ax_pair_file"
        ax_fn_add ax_pair_copies "$ax_pair_copy"
      fi
    done
  done
  test -n "$ax_contested" || return 0
  ax_fn_recall "copies $ax_site_key $1 $ax_pair_copies" \
    ax_fn_examine_with_copies "$1" "$ax_pair_copies"
  test "$ax_recalled" != yes || ax_contested=
}

# ax_fn_check_choice_at_run_time
# Fail if a run path of one package holds a copy of the other, whose binding leaves
# that to the environment.
# Output: ax_pair_cause
ax_fn_check_choice_at_run_time ()
{
  ax_fn_leaves_choice "$ax_rundirs" "$ax_partner_binding" "$ax_partner_own_loaded" \
    "$ax_partner_title" &&
    ax_fn_leaves_choice "$ax_partner_rundirs" "$ax_binding" "$ax_own_loaded" "$ax_title"
}

# ax_fn_leaves_choice RUNDIRS BINDING FILES TITLE
# Fail if RUNDIRS would take the choice of FILES from the environment.  With
# from_runtime_env any copy does that; with "no", another one.
# Output: ax_pair_cause
ax_fn_leaves_choice ()
{
  for ax_pair_file in $3; do
    case $2 in
      from_runtime_env) ax_fn_find_holder "${ax_pair_file##*/}" "$1" || continue ;;
      no) ax_fn_hides "$1" "$ax_pair_file" || continue ;;
      *) return 0 ;;
    esac
    ax_pair_cause="the other package's flags name $ax_holder, which pins the $4 there\
 although it is to be chosen at run time"
    return 1
  done
}

# ax_fn_adapt
# Put in front of the open verdict's flags what the partner needs there.  The partner's
# flags need not have its folders, if the compiler or a wrapper searches them.
# Input: the outputs of ax_fn_find_overlap
ax_fn_adapt ()
{
  ax_pair_folders=$ax_partner_incdirs
  ax_fn_holds_libc "$ax_partner_incdir" || ax_fn_add ax_pair_folders "$ax_partner_incdir"
  ax_fn_find_front "$ax_pair_folders" "$ax_incdirs" \
    "$ax_header_roots $ax_partner_header_roots"
  ax_fn_put_in_front -I "$ax_front"
  ! ax_fn_hides "$ax_partner_libdirs" "$ax_own_files" || ax_fn_link_by_file
  test -z "$ax_rundirs" || ax_fn_adapt_run_path
  ax_fn_update_verdict
}

# ax_fn_adapt_run_path
# Input: the outputs of ax_fn_find_overlap
ax_fn_adapt_run_path ()
{
  ax_pair_folders=$ax_partner_rundirs
  if ax_fn_has_word 'auto rpath runpath' "$ax_partner_binding" &&
     test -n "$ax_partner_soname"; then
    # Debian's PMIx lies in a folder of its own, which hides nothing else.
    ax_pair_folders="$ax_pair_folders $ax_partner_libdir
      $(ax_fn_print_real_folder "$ax_partner_libdir/$ax_partner_soname")"
  fi
  ax_fn_folders_of "$ax_contested $ax_their_contested"
  ax_fn_find_front "$ax_pair_folders $ax_folders_of" "$ax_rundirs" \
    "$ax_own_files $ax_own_loaded $ax_contested $ax_partner_own_files
     $ax_partner_own_loaded $ax_their_contested $ax_partner_protected" ||
    # GNU ld seeks the partner's dependencies in our run path; the loader may not.
    test "$ax_style" != gnu || ax_fn_put_in_front -Wl,-rpath-link, "$ax_folders_of"
  ax_fn_put_in_front -Wl,-rpath, "$ax_front"
  test -n "$ax_dlopen_name" || ax_fn_put_in_front -L "$ax_front"
  # The program must ask for these before the partner's libraries do.
  for ax_pair_file in $ax_contested; do
    ax_fn_link_also "$ax_pair_file"
  done
}

# ax_fn_print_adapted VERDICT PARTNER
# Print VERDICT, adapted to a PARTNER that it overlaps.
ax_fn_print_adapted ()
(
  ax_fn_open_verdict "$1"
  ax_fn_find_overlap "$2"
  ax_fn_adapt
  printf '%s\n' "$ax_verdict"
)

# ax_fn_check_pair PARTNER
# Refuse the open verdict unless a program gets both installs, whichever flags come
# first.
ax_fn_check_pair ()
{
  ax_fn_open_partner "$1"
  if ! ax_fn_check_choice_at_run_time; then
    ax_fn_refuse "$ax_pair_cause" 'install the two apart, or record a run path for both'
  elif ! ax_fn_try_order "$ax_verdict" "$1" || ! ax_fn_try_order "$1" "$ax_verdict"; then
    ax_fn_refuse "no order of flags selects both the $ax_title in $ax_libdir and the\
 $ax_partner_title in $ax_partner_libdir: $ax_recalled" \
      'take both packages from one prefix, or install them apart'
  fi
}

# ax_fn_try_order FIRST SECOND
# Output: ax_recalled, the cause of a failure
ax_fn_try_order ()
{
  ax_fn_recall "together $ax_site_key $1 $2" ax_fn_examine_together "$1" "$2"
  test "$ax_recalled" = yes
}
