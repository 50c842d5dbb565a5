# The places where the package may be, in order.  layout.sh turns each into
# candidates.

# ax_fn_search
# Print the candidates that the user's options and environment lead to, the best
# first.  Call it in a subshell.
ax_fn_search ()
{
  if test -n "$ax_pins"; then
    ax_fn_search_pins
  elif test "$ax_mode" != search; then
    "ax_fn_search_$ax_mode"
  elif ax_fn_find_given_folders; then
    ax_fn_search_pairs given "$ax_request" "$ax_parsed_incdirs" "$ax_parsed_libdirs"
  else
    ax_fn_search_environment
  fi
}

# ax_fn_search_needs_headers
# Succeed if ax_fn_search would read ax_system_incdirs, which is costly to learn.
ax_fn_search_needs_headers ()
{
  if test "$ax_mode" = search; then
    test -n "$ax_user_incdirs$ax_system_sysroot"
  else
    test -z "$ax_asked_prefixes"
  fi
}

# ax_fn_search_prefixes ORIGIN PREFIXES
# Print the candidates in a list of PREFIXES, which need not hold any.  A libdir stands
# for its prefix.
ax_fn_search_prefixes ()
(
  ax_fn_set_origin searched "$1"
  for prefix in $2; do
    ax_fn_offer_folder "$prefix" quietly
  done
)

# ax_fn_search_pins
# Print one candidate for each pin; request.sh has their format.
ax_fn_search_pins ()
(
  ax_fn_set_origin pinned "$ax_pin_origin"
  for pin in $ax_pins; do
    libdir=${pin#*,}
    libdir=${libdir%%,*}
    ax_fn_split_path "${pin##*,}"
    ax_fn_offer "$libdir" "${pin%%,*}" "$libdir" "$ax_split_path"
  done
)

# ax_fn_search_named
# One named folder alone stands for the prefix above it, and the system may
# supply the other half.
ax_fn_search_named ()
{
  if test -n "$ax_asked_prefixes"; then
    ax_fn_set_origin given "$ax_request"
    ax_fn_each_piece : "$ax_asked_prefixes" ax_fn_offer_named
  else
    ax_fn_set_origin given "$ax_request" "$ax_system_incdirs" "$ax_system_libdirs"
    ax_fn_place "${ax_asked_libdir:-$ax_asked_incdir}"
    ax_fn_parent "$ax_place"
    ax_fn_offer_folder "$ax_parent"
  fi
}

# ax_fn_offer_named FOLDER
ax_fn_offer_named ()
{
  ax_fn_place "$1"
  ax_fn_offer_folder "$ax_place"
}

# ax_fn_search_runtime
# The loader takes the first library for its machine, sound or not.
ax_fn_search_runtime ()
(
  ax_fn_set_origin given "$ax_request" \
    "$ax_user_incdirs $ax_cpath $ax_c_include_path $ax_system_incdirs"
  ax_fn_place "$ax_asked_incdir"
  for folder in $ax_ld_library_path $(ax_fn_print_loader_cache) $ax_system_libdirs; do
    ax_fn_find_shared_library "$folder" || continue
    ax_fn_read_native "$ax_library_file" || test -n "$ax_elf_error" || continue
    ax_fn_tidy "$folder"
    ax_fn_parent "$ax_tidy"
    ax_fn_offer_prefix "$ax_parent" "$ax_place" "$ax_tidy"
    break
  done
)

# ax_fn_print_loader_cache
# Print the folders in which ld.so.cache has the main library.
ax_fn_print_loader_cache ()
{
  test "$cross_compiling" = yes || /sbin/ldconfig -p 2>/dev/null |
    sed -n "s|^.${ax_main}[-.].* => \\(.*\\)/.*|\\1|p"
}

# ax_fn_find_given_folders
# Succeed if the overrides name a folder of an install.  No other is searched then.
# Output: those of ax_fn_parse_flags
ax_fn_find_given_folders ()
{
  ax_fn_parse_flags "$ax_given_cppflags $ax_given_ldflags $ax_given_libs"
  ax_fn_find_holder "$ax_header" "$ax_parsed_incdirs" ||
    ax_fn_find_copy "$ax_parsed_libdirs"
}

# ax_fn_search_environment
# Print the candidates in the user's flags, then those that modules point to.
ax_fn_search_environment ()
{
  # Other packages' flags often name the system's folders, which is no choice.
  ax_fn_drop_system "$ax_user_incdirs"
  ax_search_incdirs=$ax_search_private
  ax_fn_drop_system "$ax_user_libdirs"
  ax_fn_search_pairs given 'CPPFLAGS and LDFLAGS' "$ax_search_incdirs" \
    "$ax_search_private"
  for ax_search_variable in $ax_module_variables; do
    eval "ax_search_path=\$$ax_search_variable"
    ax_fn_search_path "$ax_search_variable" "$ax_search_path" ax_fn_offer_folder
  done
  ax_fn_search_path PKG_CONFIG_PATH "$PKG_CONFIG_PATH" ax_fn_offer_pc
  ax_fn_search_pairs searched 'CPATH and LIBRARY_PATH' "$ax_cpath $ax_c_include_path" \
    "$ax_library_path"
  ax_fn_search_path CMAKE_PREFIX_PATH "$CMAKE_PREFIX_PATH" ax_fn_offer_quietly
  if test -n "$ax_wrapper" && test "$cross_compiling" = no; then
    ax_fn_search_path "$ax_wrapper on PATH" "$PATH" ax_fn_offer_wrapper
  fi
}

# ax_fn_drop_system FOLDERS
# Output: ax_search_private, those that the compiler does not search by itself
ax_fn_drop_system ()
{
  ax_search_private=
  for ax_search_folder in $1; do
    ax_fn_is_system "$ax_search_folder" || ax_fn_add ax_search_private "$ax_search_folder"
  done
}

# ax_fn_offer_wrapper FOLDER
# The package's compiler wrapper stands for the prefix that it lies in.
ax_fn_offer_wrapper ()
{
  test -f "$1/$ax_wrapper" || return 0
  ax_search_folder=$1
  test ! -h "$1/$ax_wrapper" || ax_search_folder=$(ax_fn_print_real_folder "$1/$ax_wrapper")
  ax_fn_tidy "$ax_search_folder"
  ax_fn_offer_quietly "${ax_tidy%/*}"
}

# ax_fn_search_system
# Print the candidates that the compiler finds by itself.  Call it in a subshell.
ax_fn_search_system ()
{
  ax_fn_search_pairs searched 'the system' "$ax_system_incdirs" \
    "$ax_system_libdirs"
}

# ax_fn_search_elsewhere
# Print the candidates in pkg-config's own path and in the usual places.  Call it in
# a subshell.
ax_fn_search_elsewhere ()
{
  ax_search_path=$PKG_CONFIG_LIBDIR
  if test -z "$ax_search_path" && test "$cross_compiling" = no; then
    ax_search_path=$(${PKG_CONFIG:-pkg-config} --variable=pc_path pkg-config \
      2>/dev/null)
  fi
  ax_fn_search_path 'the system' "$ax_search_path" ax_fn_offer_pc
  ax_fn_set_origin searched 'the usual places'
  for ax_search_place in $ax_usual_places; do
    ax_fn_offer_quietly "$ax_system_sysroot$ax_search_place"
  done
}

# ax_fn_search_path ORIGIN PATH FUNCTION
# Call FUNCTION for each absolute entry of PATH.
ax_fn_search_path ()
{
  ax_fn_set_origin searched "$1"
  ax_fn_each_piece : "$2" ax_fn_search_entry "$3"
}

# ax_fn_search_entry ENTRY FUNCTION
ax_fn_search_entry ()
{
  test "${1#/}" = "$1" || "$2" "$1"
}

# ax_fn_offer_quietly FOLDER
ax_fn_offer_quietly ()
{
  ax_fn_offer_folder "$1" quietly
}

# ax_fn_search_pairs TRUST ORIGIN INCDIRS LIBDIRS
# Start from the headers, which a compiler would take first.  Pair them with a
# library of the same prefix, or else with any.
ax_fn_search_pairs ()
{
  ax_fn_set_origin "$@"
  for ax_search_incdir in $3; do
    ax_fn_has_header "$ax_search_incdir" || continue
    ax_fn_tidy "$ax_search_incdir"
    ax_fn_parent "$ax_tidy"
    ax_search_incdir=$ax_tidy ax_search_prefix=$ax_parent ax_search_near=
    for ax_search_libdir in $4; do
      case $ax_search_libdir in
        "$ax_search_prefix"/lib*) ax_search_near="$ax_search_near $ax_search_libdir" ;;
      esac
    done
    for ax_search_libdir in $ax_search_near $4; do
      ax_fn_find_library "$ax_search_libdir" || continue
      ax_fn_tidy "$ax_search_libdir"
      ax_fn_offer "$ax_search_prefix" "$ax_search_incdir" "$ax_tidy"
      break
    done
    ax_fn_offer_prefix "$ax_search_prefix" "$ax_search_incdir" ''
  done
  for ax_search_libdir in $4; do
    ax_fn_find_library "$ax_search_libdir" || continue
    ax_fn_offer_folder "$ax_search_libdir"
  done
}
