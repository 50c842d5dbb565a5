# Are the flags of two packages right together, in either order?
#
# Each install is examined alone.  Two of them overlap if the folders of one hold
# other copies of the other's files, as when UCX's prefix also has an old PMIx.
# adapt.sh then changes the flags.  Whether or not that helps, a link of both, in both
# orders, decides.

# ax_fn_find_overlap PARTNER
# Open PARTNER.  Succeed if its flags and the open verdict's could disturb each other.
# Output: ax_our_contested, ax_their_contested  the dependencies of each for which the
#   other one brings a copy that will not do
ax_fn_find_overlap ()
{
  ax_fn_open_partner "$1"
  ax_fn_list_contested "$ax_verdict" "$ax_all_deps" \
    "$ax_partner_rundirs" "$ax_partner_all_deps"
  ax_our_contested=$ax_contested
  ax_fn_list_contested "$ax_partner" "$ax_partner_all_deps" "$ax_rundirs" "$ax_all_deps"
  ax_their_contested=$ax_contested
  test -n "$ax_our_contested$ax_their_contested" || ax_fn_folders_overlap ||
    ax_fn_tags_differ || ax_fn_find_lost_choice
}

# ax_fn_folders_overlap
# Succeed if one package's folders shadow a header or a library of the other.
ax_fn_folders_overlap ()
{
  ax_fn_find_shadow "$ax_incdirs" "$ax_partner_header_roots" ||
    ax_fn_find_shadow "$ax_partner_incdirs" "$ax_header_roots" ||
    ax_fn_find_shadow "$ax_rundirs $ax_libdirs" \
      "$ax_partner_own_files $ax_partner_own_loaded" ||
    ax_fn_find_shadow "$ax_partner_rundirs $ax_partner_libdirs" \
      "$ax_own_files $ax_own_loaded"
}

# ax_fn_tags_differ
# Succeed if one package's choice of DT_RPATH or DT_RUNPATH changes what the other's
# run path does to the host's libraries.
ax_fn_tags_differ ()
{
  test -n "$ax_host_files" && test "$ax_binding" != "$ax_partner_binding"
}

# ax_fn_list_contested VERDICT ITS-DEPS OTHER-RUNDIRS OTHER-DEPS
# A program has one library of each soname, so the other package may bring other copies
# of ITS-DEPS.  Most serve just as well; ask the loader before changing anything.
# Output: ax_contested, those of ITS-DEPS that have such a copy, if VERDICT fails with them
ax_fn_list_contested ()
{
  ax_contested='' ax_pair_copies=''
  for ax_pair_file in $2; do
    ax_pair_folders=$3
    if ax_fn_find_namesake "$ax_pair_file" "$4"; then
      ax_pair_folders="${ax_namesake%/*} $3"
    fi
    for ax_pair_folder in $ax_pair_folders; do
      ax_pair_copy=$ax_pair_folder/${ax_pair_file##*/}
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

# ax_fn_find_lost_choice
# Succeed if a run path of one package holds a copy of the other, whose binding leaves
# the choice to the environment.
# Output: ax_lost_choice, a cause
ax_fn_find_lost_choice ()
{
  ax_fn_find_lost_choice_of "$ax_partner_title" "$ax_partner_binding" \
    "$ax_partner_own_loaded" "$ax_rundirs" ||
    ax_fn_find_lost_choice_of "$ax_title" "$ax_binding" "$ax_own_loaded" \
      "$ax_partner_rundirs"
}

# ax_fn_find_lost_choice_of TITLE BINDING FILES OTHER-RUNDIRS
# With from_runtime_env any copy of FILES takes the choice away; with "no", another one.
ax_fn_find_lost_choice_of ()
{
  for ax_pair_file in $3; do
    case $2 in
      from_runtime_env) ax_fn_find_holder "${ax_pair_file##*/}" "$4" || continue ;;
      no) ax_fn_find_shadow "$4" "$ax_pair_file" || continue ;;
      *) return 1 ;;
    esac
    ax_lost_choice="the other package's flags name $ax_holder, which pins the $1 there\
 although it is to be chosen at run time"
    return 0
  done
  return 1
}

# ax_fn_check_pair PARTNER
# Refuse the open verdict unless a program gets both installs, whichever flags come
# first.
ax_fn_check_pair ()
{
  ax_fn_open_partner "$1"
  if ax_fn_find_lost_choice; then
    ax_fn_refuse_for_partner "$ax_lost_choice" \
      'install the two apart, or record a run path for both'
  elif ! ax_fn_try_order "$ax_verdict" "$1" || ! ax_fn_try_order "$1" "$ax_verdict"; then
    ax_fn_refuse_for_partner "no order of flags selects both the $ax_title in\
 $ax_libdir and the $ax_partner_title in $ax_partner_libdir: $ax_recalled" \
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
