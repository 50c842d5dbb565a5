# DESCRIPTION
#
#   Steps 4 and 5 for archives.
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

AC_DEFUN([_AX_HPC_STATIC], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_STATIC_SH], [
# ax_fn_inspect_static
# Refuse archives where they cannot serve.
ax_fn_inspect_static ()
{
  if ! ax_fn_find_file "$ax_library"; then
    ax_fn_refuse "the link is -static, and there is no $ax_library" \
      "drop -static, or use a $ax_title that was built with --enable-static"
  elif ax_fn_wants dlopen || test "$ax_binding" = runtime; then
    ax_fn_refuse "$ax_library is an archive, which cannot be loaded at run\
 time" "link without -static, against a $ax_title that has shared libraries"
  fi
}

# ax_fn_name_static_libraries
# Set ax_words, to one word for the reasons that shared libraries have.
# The archives go in whole, since transports register from constructors
# that nothing refers to.
ax_fn_name_static_libraries ()
{
  ax_fn_all "$ax_modules:$ax_members" ax_fn_add_argument
  ax_words=-Wl,--whole-archive$ax_words,--no-whole-archive$ax_static_libs
  ax_words=$ax_words,-lm,-ldl,-lrt,-lpthread
}

# ax_fn_verify_static
# Link the core, then each module that will go with it.  Set ax_shortfall to
# what the summary must admit.
ax_fn_verify_static ()
{
  ax_modules='' ax_static_libs='' ax_left_out=''
  ax_fn_link_archives "$ax_libdir/pkgconfig/$ax_package.pc" \
    "${ax_library%.a}.la" || return
  for ax_module in "$ax_libdir/$ax_package"/lib*.a; do
    test -f "$ax_module" && ax_fn_fits_flags "$ax_module" || continue
    ax_fn_copy ax_ ax_good_ 'modules static_libs adopted'
    ax_fn_add ax_modules "$ax_module"
    ax_module=${ax_module##*/lib} ax_module=${ax_module%.a}
    ax_fn_link_archives "$ax_libdir/pkgconfig/$ax_package-${ax_module#*_}.pc" \
      "$ax_libdir/$ax_package/lib$ax_module.la" && continue
    ax_left_out="$ax_left_out $ax_module"
    ax_fn_copy ax_good_ ax_ 'modules static_libs adopted'
  done
  ax_shortfall=${ax_left_out:+, without$ax_left_out}
  ax_fn_plan || return
  test "$ax_all_static" = yes || ax_fn_link -shared -fPIC ||
    ax_shortfall="$ax_shortfall, for programs only"
}

# ax_fn_link_archives PC-FILE LA-FILE
# Link with what the files name.  They are often silent, so add libraries
# by the symbols that stay undefined, for as long as that helps.
ax_fn_link_archives ()
{
  ax_absent='' ax_hint_libdirs=''
  ax_fn_read_hint "$1" Libs.private && ax_fn_take_hint
  ax_fn_read_hint "$2" dependency_libs && ax_fn_take_hint
  until ax_failure='' && ax_fn_plan && ax_fn_link; do
    test "$ax_failure" = link || return
    ax_known_libs=$ax_static_libs
    ax_symbols=$(printf '%s\n' "$ax_output" |
      sed -n 's/.*undefined.*[ `]\([A-Z_a-z][0-9A-Z_a-z]*\).\{0,1\}$/ \1/p')
    for ax_provider in $ax_providers; do
      case $ax_symbols in
        *" ${ax_provider%:*}"*) ax_fn_take_library "${ax_provider#*:}" ;;
      esac
    done
    test "$ax_known_libs" = "$ax_static_libs" || continue
    test -z "$ax_absent" ||
      ax_fn_refuse "$ax_library needs$ax_absent, which cannot be found" \
        'install it, or add its folder to LDFLAGS with -L'
    return 1
  done
  ax_fn_verify_probe
}

# ax_fn_take_hint
# Add the libraries in ax_hint and the options that keep their members, in
# order.  Other options could record a run path, or load a linker plugin.
ax_fn_take_hint ()
{
  ax_fn_split_flags "$ax_hint"
  ax_hint_libdirs=$ax_hint_libdirs:$ax_flag_libdirs
  for ax_flag in $ax_hint; do
    case $ax_flag in
      -Wl,--*,* | -Wl,-u,*,*) ;;
      -Wl,--undefined=* | -Wl,-u,* | -Wl,--whole-archive | \
      -Wl,--no-whole-archive) ax_static_libs=$ax_static_libs${ax_flag#-Wl} ;;
      -l?*) ax_fn_take_library "${ax_flag#-l}" ;;
      /*/lib*.la | /*/lib*.a)
        ax_hint_libdirs=$ax_hint_libdirs:${ax_flag%/*} ax_flag=${ax_flag##*/lib}
        ax_fn_take_library "${ax_flag%.*}" ;;
    esac
  done
}

# ax_fn_take_library NAME
# Add libNAME to ax_static_libs, or else to ax_absent, unless the link has
# it anyway.
ax_fn_take_library ()
{
  ax_fn_is_member "lib$1" || ax_fn_has_word 'c m dl rt pthread' "$1" ||
    test -f "$ax_libdir/$ax_package/lib$1.a" && return
  if ! ax_fn_each "$ax_libdir:$ax_pinned_path:$ax_hint_libdirs:\
$ax_user_libdirs:$LIBRARY_PATH:$ax_system_libdirs" ax_fn_has_linkable "$1"
  then
    ax_fn_has_word "$ax_absent" "${ax_file##*/}" ||
      ax_absent="$ax_absent ${ax_file##*/}"
    return
  fi
  if ax_fn_is_system "$ax_entry"; then
    ax_file=-l$1
  else
    ax_fn_add ax_dependencies "$ax_file"
    test "${ax_file##*.}" = a || ax_fn_add ax_adopted "$ax_file"
  fi
  case $ax_static_libs, in
    *,"$ax_file",*) ;;
    *) ax_static_libs=$ax_static_libs,$ax_file ;;
  esac
}

ax_fn_has_linkable ()
{
  ax_file=$1/lib$2.so
  test "$ax_all_static" = no && test -f "$ax_file" || ax_file=$1/lib$2.a
  test -f "$ax_file" && ax_fn_fits_flags "$ax_file"
}
])
