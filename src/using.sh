# The host's own checks on the chosen install.

ax_outermost_use=

# ax_fn_open_newest PACKAGE
# Open the final verdict of PACKAGE with the highest version.  Fail if it has none.
ax_fn_open_newest ()
{
  ax_newest='' ax_newest_version=0
  for ax_newest_slot in $ax_final_slots; do
    ax_fn_get_final "$ax_newest_slot"
    ax_fn_open_verdict "$ax_final"
    if test "$ax_package" = "$1" && ax_fn_satisfies "$ax_version" "$ax_newest_version"
    then
      ax_newest=$ax_final ax_newest_version=$ax_version
    fi
  done
  test -n "$ax_newest" && ax_fn_open_verdict "$ax_newest"
}

# ax_fn_start_using PACKAGE NUMBER
# Put the install's flags in front, its libraries too where the outputs have none
# because of dlopen.  NUMBER tells nested uses apart.
# Output: CPPFLAGS, LDFLAGS, LIBS; ax_outermost_use, a NUMBER
ax_fn_start_using ()
{
  ax_fn_enter
  ax_fn_open_newest "$1"
  : "${ax_outermost_use:=$2}"
  for ax_using_name in CPPFLAGS LDFLAGS LIBS; do
    eval "ax_saved_${ax_using_name}_$2=\$$ax_using_name"
  done
  CPPFLAGS="$ax_cppflags $CPPFLAGS"
  LDFLAGS="$ax_ldflags $LDFLAGS"
  ax_fn_has_word "$LIBS" "$ax_libs" || LIBS="$ax_libs $LIBS"
  ax_fn_leave
}

# ax_fn_stop_using NUMBER
ax_fn_stop_using ()
{
  ax_fn_swap_flags "$1"
  test "$1" != "$ax_outermost_use" || ax_outermost_use=
}

# ax_fn_swap_flags [NUMBER]
# Exchange CPPFLAGS, LDFLAGS and LIBS with those from before that use, if there is one.
ax_fn_swap_flags ()
{
  test -n "$1" || return 0
  for ax_using_name in CPPFLAGS LDFLAGS LIBS; do
    eval "ax_using_value=\$$ax_using_name"
    eval "$ax_using_name=\$ax_saved_${ax_using_name}_$1"
    eval "ax_saved_${ax_using_name}_$1=\$ax_using_value"
  done
}
