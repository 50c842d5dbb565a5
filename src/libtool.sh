# The link flags for Libtool.
#
# A convenience library and an installed .la file drop every -Wl, word, but pass on
# inherited_linker_flags.  So SLOT_LTLIBS names an empty convenience library that
# has our flags in that field.  config.status writes it; see _AX_HPC_LIBTOOL.

# ax_fn_publish_ltlibs
# Input: the shown verdict, ax_slot_label
# Output: SLOT_LTLIBS
ax_fn_publish_ltlibs ()
{
  ax_libtool_libs=${ax_ldflags:+$ax_ldflags }$ax_shown_libs ax_libtool_top=$ac_pwd
  ax_fn_fits_flags "$ac_pwd" || ax_libtool_top=\$\(top_builddir\)
  case " $ax_libtool_libs" in
    *' -Wl,'* | *' /'*.so* | *' /'*.dylib*)
      ax_libtool_libs=$ax_libtool_top/ax_libtool/lib$ax_slot.la ;;
  esac
  eval "${ax_slot_label}_LTLIBS=\$ax_libtool_libs"
}

# ax_fn_prepare_libtool
# At the end of configure, when the host's own libraries are known.
# Output: ax_inherited_SLOT and ax_passed_SLOT, the two fields of each .la file
ax_fn_prepare_libtool ()
{
  ax_fn_enter
  ax_libtool_own='' ax_libtool_chosen=''
  for ax_libtool_slot in $ax_final_slots; do
    ax_fn_get_final "$ax_libtool_slot"
    ax_fn_open_verdict "$ax_final"
    ax_libtool_chosen="$ax_libtool_chosen $ax_own_loaded $ax_direct_deps"
  done
  for ax_libtool_slot in $ax_final_slots; do
    ax_fn_get_final "$ax_libtool_slot"
    ax_fn_prepare_la "$ax_final"
  done
  ax_fn_leave
}

# ax_fn_prepare_la VERDICT
# Libtool keeps no order among inherited words, so the -Wl, words become one.  It
# rejects the name of a shared library anywhere else.
ax_fn_prepare_la ()
{
  ax_fn_open_for_output "$1"
  ax_fn_put_host_first
  ax_libtool_word=$ax_libtool_front ax_libtool_files='' ax_libtool_rest=''
  for ax_libtool_flag in $ax_ldflags $ax_shown_libs; do
    case $ax_libtool_flag in
      -Wl,*) ax_libtool_word=$ax_libtool_word${ax_libtool_flag#-Wl} ;;
      /*.so | /*.so.* | /*.dylib) ax_libtool_files="$ax_libtool_files $ax_libtool_flag" ;;
      *) ax_libtool_rest="$ax_libtool_rest $ax_libtool_flag" ;;
    esac
  done
  # Where files are named, -L could only lead the host's -l to an old copy.
  case $ax_libtool_rest in
    *' -l'* | *' /'*) ;;
    *) ax_fn_host_links_package || ax_libtool_rest= ;;
  esac
  eval "ax_inherited_$ax_slot=\${ax_libtool_word:+-Wl\$ax_libtool_word}\$ax_libtool_files"
  eval "ax_passed_$ax_slot=\$ax_libtool_rest"
}

# ax_fn_host_links_package
# Succeed if LIBS has one of the package's own libraries, for which -L is needed.
ax_fn_host_links_package ()
{
  ax_fn_parse_flags "$LIBS"
  for ax_libtool_name in $ax_parsed_libraries; do
    ax_fn_has_word "$ax_libraries" "$ax_libtool_name" && return
  done
  return 1
}

# ax_fn_put_host_first
# Our run path comes before Libtool's own.  If it holds an older build of one of
# the host's libraries, put the host's libdir before it, or say why that fails.
# Input: the shown verdict; ax_libtool_chosen, the files of all packages
# Output: ax_libtool_front, more arguments for the linker; SLOT_LDFLAGS
ax_fn_put_host_first ()
{
  ax_libtool_front=
  ax_fn_find_older_build || return 0
  ax_fn_find_install_libdir
  ax_libtool_trouble="$ax_older_build is in the way of this project's own library"
  ax_libtool_cure="remove it, or take $ax_title from a prefix of its own"
  if test "$ax_install_libdir" -ef "${ax_older_build%/*}"; then
    : # make install replaces it.
  elif ! ax_fn_fits_flags "$ax_install_libdir" ||
       ax_fn_find_shadow "$ax_install_libdir" "$ax_libtool_chosen"; then
    ax_fn_warn "$ax_libtool_trouble: installed programs will load it, as\
 $ax_install_libdir cannot come first; $ax_libtool_cure"
    return
  else
    ax_libtool_front=,-rpath,$ax_install_libdir
    ax_libtool_variable=$(echo "$ax_slot" | tr '[:lower:]' '[:upper:]')_LDFLAGS
    eval "$ax_libtool_variable=\"-Wl\$ax_libtool_front \$$ax_libtool_variable\""
  fi
  # In the build tree, Libtool's wrappers reach the new one through LD_LIBRARY_PATH.
  if test "$ax_binding" = rpath || test "$shlibpath_overrides_runpath" != yes
  then
    ax_fn_warn "$ax_libtool_trouble: with DT_RPATH, programs in the build tree will\
 not load the new one; $ax_libtool_cure"
  fi
}

# ax_fn_find_older_build
# Succeed if the run path holds a library that the host builds too.
# Output: ax_older_build
ax_fn_find_older_build ()
{
  ax_fn_parse_flags "$ax_ldflags"
  test -n "$ax_parsed_rundirs" || return
  : "${ax_libtool_own:=$(ax_fn_print_host_libraries)}"
  for ax_libtool_folder in $ax_parsed_rundirs; do
    for ax_libtool_name in $ax_libtool_own; do
      for ax_older_build in "$ax_libtool_folder/$ax_libtool_name".so*; do
        test -e "$ax_older_build" && return
      done
    done
  done
  return 1
}

# ax_fn_print_host_libraries
# Print the names, such as libmpi, for which the host's makefiles have a rule, other
# than those that remake our own files.
# Input: ac_config_files, srcdir
ax_fn_print_host_libraries ()
(
  cd "$srcdir" || exit
  # shellcheck disable=SC2013,SC2046,SC2086
  for name in $(sed -n -e '/^ax_libtool\//d' \
      -e 's|^\([^:=	 ]*/\)*\(lib[-@0-9A-Z_a-z]*\)\.la:.*|\2|p' \
      $(printf '%s.in\n' $ac_config_files) 2>/dev/null); do
    case $name in
      *@[A-Z_a-z]*@*)
        # Open MPI has lib@OMPI_LIBMPI_NAME@.la.
        variable=${name#*@}
        variable=${variable%%[!0-9A-Z_a-z]*}
        eval "name=\${name%%@*}\$$variable\${name##*@}" ;;
    esac
    printf '%s\n' "$name"
  done
)
