# The host's own checks on the chosen install.

# ax_fn_find_newest PACKAGE
# Succeed if an install of PACKAGE is final.
# Output: ax_newest, the verdict of the one with the highest version
ax_fn_find_newest ()
{
  ax_newest='' ax_newest_version=0
  ax_fn_each_line "$ax_final" ax_fn_keep_newer "$1"
  test -n "$ax_newest"
}

# ax_fn_keep_newer VERDICT PACKAGE
ax_fn_keep_newer ()
{
  ax_fn_show "$1"
  if test "$ax_shown_package" = "$2" &&
     ax_fn_satisfies "$ax_shown_version" "$ax_newest_version"; then
    ax_newest=$1 ax_newest_version=$ax_shown_version
  fi
}

# ax_fn_start_using PACKAGE NUMBER
# Put the install's flags in front, its libraries too where the outputs have none
# because of dlopen.  NUMBER tells nested uses apart.
# Output: CPPFLAGS, LDFLAGS, LIBS
ax_fn_start_using ()
{
  ax_fn_enter
  ax_fn_find_newest "$1"
  ax_fn_show "$ax_newest"
  eval "ax_cppflags_$2=\$CPPFLAGS ax_ldflags_$2=\$LDFLAGS ax_libs_$2=\$LIBS"
  CPPFLAGS="$ax_shown_cppflags $CPPFLAGS"
  LDFLAGS="$ax_shown_ldflags $LDFLAGS"
  LIBS="$ax_shown_libs $LIBS"
  ax_fn_leave
}

# ax_fn_stop_using NUMBER
# Output: CPPFLAGS, LDFLAGS, LIBS, as they were
ax_fn_stop_using ()
{
  eval "CPPFLAGS=\$ax_cppflags_$1 LDFLAGS=\$ax_ldflags_$1 LIBS=\$ax_libs_$1"
}
