# The host's own checks on the chosen install.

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
# Output: CPPFLAGS, LDFLAGS, LIBS
ax_fn_start_using ()
{
  ax_fn_enter
  ax_fn_open_newest "$1"
  eval "ax_cppflags_$2=\$CPPFLAGS ax_ldflags_$2=\$LDFLAGS ax_libs_$2=\$LIBS"
  CPPFLAGS="$ax_cppflags $CPPFLAGS"
  LDFLAGS="$ax_ldflags $LDFLAGS"
  LIBS="$ax_libs $LIBS"
  ax_fn_leave
}

# ax_fn_stop_using NUMBER
# Output: CPPFLAGS, LDFLAGS, LIBS, as they were
ax_fn_stop_using ()
{
  eval "CPPFLAGS=\$ax_cppflags_$1 LDFLAGS=\$ax_ldflags_$1 LIBS=\$ax_libs_$1"
}
