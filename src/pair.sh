# Keep the flags of two packages right in either order.
#
# Each install is examined alone.  Two of them overlap if the folders of one hold
# other copies of the other's files, as when UCX's prefix also has an old PMIx.
# Then the flags with those folders get the right copies' folders put in front.
# Whether or not such an order exists, a link of both, in both orders, decides.

ax_fn_declare_record ax_this_ "$ax_verdict_fields"
ax_fn_declare_record ax_that_ "$ax_verdict_fields"
ax_fn_declare_record ax_trial_ "$ax_verdict_fields"

# ax_fn_read_pair THIS THAT
# Output: the verdicts in ax_this_* and ax_that_*;
#   ax_this_contested, ax_that_contested  the dependencies of each for which the
#     other one brings a copy that will not do
ax_fn_read_pair ()
{
  ax_fn_read_record ax_this_ "$1"
  ax_fn_read_record ax_that_ "$2"
  ax_fn_find_contested "$1" "$ax_this_needs" "$ax_that_rundirs" "$ax_that_needs"
  ax_this_contested=$ax_contested
  ax_fn_find_contested "$2" "$ax_that_needs" "$ax_this_rundirs" "$ax_this_needs"
  ax_that_contested=$ax_contested
}

# ax_fn_find_contested VERDICT ITS-NEEDS OTHER-RUNDIRS OTHER-NEEDS
# A program has one library of each soname.  Most copies serve as well as any
# other, so ask the loader before anything is changed for their sake.
# Output: ax_contested
ax_fn_find_contested ()
{
  ax_contested='' ax_pair_copies=''
  for ax_pair_file in $2; do
    ax_pair_folders=$3
    case "$4 " in
      */"${ax_pair_file##*/} "*)
        ax_pair_copy=" $4 "
        ax_pair_copy=${ax_pair_copy%/"${ax_pair_file##*/} "*}
        ax_pair_folders="${ax_pair_copy##* } $3" ;;
    esac
    for ax_pair_folder in $ax_pair_folders; do
      ax_fn_hides "$ax_pair_folder" "$ax_pair_file" || continue
      ax_fn_add ax_contested "$ax_pair_file"
      ax_fn_add ax_pair_copies "$ax_pair_folder/${ax_pair_file##*/}"
    done
  done
  test -n "$ax_contested" || return 0
  ax_fn_recall "copies $ax_site_key $1 $ax_pair_copies" \
    ax_fn_examine_with_copies "$1" "$ax_pair_copies"
  ax_fn_read_record ax_trial_ "$ax_recalled"
  test "$ax_trial_answer" != yes || ax_contested=
}

# ax_fn_overlap THIS THAT
# Succeed if the flags of either verdict could disturb the other.
ax_fn_overlap ()
{
  ax_fn_read_pair "$1" "$2"
  test -n "$ax_this_contested$ax_that_contested" ||
    ax_fn_hides "$ax_this_incdirs" "$ax_that_header_roots" ||
    ax_fn_hides "$ax_that_incdirs" "$ax_this_header_roots" ||
    ax_fn_hides "$ax_this_rundirs $ax_this_libdirs" \
      "$ax_that_own_files $ax_that_own_loaded" ||
    ax_fn_hides "$ax_that_rundirs $ax_that_libdirs" \
      "$ax_this_own_files $ax_this_own_loaded" ||
    ax_fn_find_overruled
}

# ax_fn_find_overruled
# Succeed if a run path of one package holds a copy of the other, whose binding
# leaves that to the environment.
# Output: ax_overruled_title, ax_overruling_folder
ax_fn_find_overruled ()
{
  ax_fn_overrules_environment "$ax_this_rundirs" "$ax_that_binding" "$ax_that_own_loaded" &&
    ax_overruled_title=$ax_that_title && return
  ax_fn_overrules_environment "$ax_that_rundirs" "$ax_this_binding" "$ax_this_own_loaded" &&
    ax_overruled_title=$ax_this_title
}

# ax_fn_overrules_environment RUNDIRS BINDING FILES
# Succeed if RUNDIRS would take the choice of FILES from the environment.  With
# from_runtime_env any copy does that; with "no", another one.
ax_fn_overrules_environment ()
{
  for ax_pair_file in $3; do
    case $2 in
      from_runtime_env) ax_fn_find_holder "${ax_pair_file##*/}" "$1" ;;
      no) ax_fn_hides "$1" "$ax_pair_file" ;;
      *) false ;;
    esac && ax_overruling_folder=$ax_holder && return
  done
  return 1
}

# ax_fn_adapt THIS THAT
# Put in front of THIS verdict's flags what THAT one needs there.  Flags that the
# user wrote stay as they are.
# Output: ax_adapted, the new verdict
ax_fn_adapt ()
{
  ax_fn_read_pair "$1" "$2"
  if test "$ax_this_overridden" = no; then
    ax_fn_find_front "$ax_that_incdirs" "$ax_this_incdirs" \
      "$ax_this_header_roots $ax_that_header_roots"
    ax_fn_spell -I "$ax_front"
    ax_this_cppflags=${ax_spelled:+${ax_spelled# } }$ax_this_cppflags
    test -z "$ax_this_rundirs" || ax_fn_adapt_link
  fi
  ax_fn_make_record ax_this_
  ax_adapted=$ax_record
}

# ax_fn_adapt_link
# A contested dependency is also named, so that the program asks for it first.
# Output: ax_this_ldflags, ax_this_libs
ax_fn_adapt_link ()
{
  ax_fn_folders_of "$ax_this_contested $ax_that_contested"
  ax_fn_find_front "$ax_that_rundirs $ax_folders_of" "$ax_this_rundirs" \
    "$ax_this_own_files $ax_this_own_loaded $ax_this_contested
     $ax_that_own_files $ax_that_own_loaded $ax_that_contested"
  ax_fn_spell -Wl,-rpath, "$ax_front"
  ax_this_ldflags=${ax_spelled:+${ax_spelled# } }$ax_this_ldflags
  if test -z "$ax_this_dlopen_name"; then
    ax_fn_spell -L "$ax_front"
    ax_this_ldflags=${ax_spelled:+${ax_spelled# } }$ax_this_ldflags
  fi
  for ax_pair_file in $ax_this_contested; do
    ax_fn_has_word "$ax_this_named" "$ax_pair_file" && continue
    ax_fn_spell_libraries "$ax_this_style" "$ax_pair_file"
    ax_this_libs="$ax_this_libs $ax_spelled"
    ax_fn_add ax_this_link_files "$ax_pair_file"
    ax_fn_spell -Wl,-rpath, "${ax_pair_file%/*}"
    ax_this_ldflags=$ax_this_ldflags$ax_spelled
  done
}

# ax_fn_get_along THIS THAT
# Succeed if a program gets both installs, whichever flags come first.
# Output: ax_clash_cause, ax_clash_remedy
ax_fn_get_along ()
{
  ax_fn_read_pair "$1" "$2"
  if ax_fn_find_overruled; then
    ax_clash_cause="the other package's flags name $ax_overruling_folder, which pins\
 the $ax_overruled_title there although it is to be chosen at run time"
    ax_clash_remedy='install the two apart, or record a run path for both'
    return 1
  fi
  ax_fn_try_order "$1" "$2" && ax_fn_try_order "$2" "$1" && return
  ax_clash_cause="no order of flags selects both the $ax_this_title in\
 $ax_this_libdir and the $ax_that_title in $ax_that_libdir: $ax_trial_cause"
  ax_clash_remedy='take both packages from one prefix, or install them apart'
  return 1
}

# ax_fn_try_order FIRST SECOND
# Output: ax_trial_cause
ax_fn_try_order ()
{
  ax_fn_recall "together $ax_site_key $1 $2" ax_fn_examine_together "$1" "$2"
  ax_fn_read_record ax_trial_ "$ax_recalled"
  test "$ax_trial_answer" = yes
}
