# The settings from which flags.sh writes the flags.  They start as plain as can be,
# and change only when a link or a trace has shown the need.  The style only gets
# plainer, and each other setting changes once in a style, so trying again comes to an end.
#
#   ax_style              the options that the tool chain is taken to accept:
#                           gnu    all those of GNU ld
#                           plain  -Wl, words, but none of GNU ld's own options
#                           bare   little more than -I, -L and -l
#   ax_in_system          yes while libdir needs no flag
#   ax_undefined_allowed  yes if the linker must pass over an absent driver's symbols
#   ax_demoted            other copies' header folders, which go behind ours

ax_demoted=

# ax_fn_set_style STYLE
# Start afresh with the settings for the linker.
ax_fn_set_style ()
{
  ax_style=$1 ax_in_system=no ax_undefined_allowed=no
  if ax_fn_is_system_libdir "$ax_libdir" && ! ax_fn_libtool_shadows_system; then
    ax_in_system=yes
  fi
}

# ax_fn_libtool_shadows_system
# Succeed if Libtool would record a folder with another copy of the package.  It
# records the host's libdir, and the folder of each .la file that it links.
ax_fn_libtool_shadows_system ()
{
  ax_fn_holds_other_copy "$ax_install_libdir" || ax_fn_find_la_beside_copy
}

# ax_fn_find_la_beside_copy
# Succeed if the host may link a .la file that lies beside another copy of the package.
# Output: ax_copy, that folder
ax_fn_find_la_beside_copy ()
{
  ax_fn_folders_of "$ax_host_files"
  for ax_settings_folder in $ax_user_libdirs $ax_folders_of; do
    set -- "$ax_settings_folder"/*.la
    test -e "$1" && ax_fn_holds_other_copy "$ax_settings_folder" && return
  done
  return 1
}

# ax_fn_holds_other_copy FOLDER
# Libtool records no folder of the system's.
ax_fn_holds_other_copy ()
{
  ax_fn_find_copy "$1" && ! ax_fn_is_own "$ax_library_file" && ! ax_fn_is_system "$1"
}

# ax_fn_treat_as_private
# Give libdir flags after all: the loader need not know a folder that the
# compiler searches.  Fail if it has them already.
ax_fn_treat_as_private ()
{
  test "$ax_in_system" = yes && ax_in_system=no
}

# ax_fn_use_plainer_style
# Fail if there is none.
ax_fn_use_plainer_style ()
{
  case $ax_style in
    gnu) ax_fn_set_style plain ;;
    plain) ax_fn_set_style bare ;;
    *) return 1 ;;
  esac
}

# ax_fn_allow_undefined
# Let the linker pass over what an absent GPU driver would define.  Fail if none
# is absent, or if that is so already.
ax_fn_allow_undefined ()
{
  test -n "$ax_absent_drivers" && test "$ax_undefined_allowed" = no &&
    ax_undefined_allowed=yes
}

# ax_fn_demote FOLDER
# Put another copy's header FOLDER behind ours, wherever the user's -I stands:
# GCC and Clang ignore -I for a folder that is also a system one.  Fail if that
# has been tried, or would cost the user a header.
ax_fn_demote ()
{
  if test -z "$1" || test -n "$ax_given_cppflags" || ! ax_fn_fits_flags "$1" ||
     ax_fn_has_word "$ax_demoted" "$1"; then
    return 1
  elif ax_fn_is_system "$ax_incdir"; then
    for ax_settings_file in "$1"/*.h; do
      ax_fn_find_holder "${ax_settings_file##*/}" "$ax_system_incdirs" || continue
      ax_fn_has_word "$ax_header_roots" "$ax_holder/${ax_settings_file##*/}" || return
    done
  fi
  ax_fn_add ax_demoted "$1"
  ax_fn_demote_followers "$1"
}

# ax_fn_demote_followers FOLDER
# The user's later folders must stay behind FOLDER if they have headers of its names, and
# so must those behind them.
# Output: ax_demoted
ax_fn_demote_followers ()
{
  # Patterns for the headers in FOLDER and in the followers found so far.
  ax_settings_headers=
  for ax_settings_folder in $ax_user_incdirs $ax_cpath; do
    test "$ax_settings_folder" -ef "$ax_incdir" && continue
    ax_fn_holds_libc "$ax_settings_folder" && continue
    if ax_fn_find_shadow "$ax_settings_folder" "$ax_settings_headers"; then
      ax_fn_add ax_demoted "$ax_settings_folder"
    else
      test "$ax_settings_folder" -ef "$1" || continue
    fi
    ax_settings_headers="$ax_settings_headers $ax_settings_folder/*"
  done
}
