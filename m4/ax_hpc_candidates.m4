# DESCRIPTION
#
#   Step 2: walk through the places where the package may be, in order.
#   Each ax_fn_try_* function succeeds when the walk is over. ax_origin says
#   what led to the present place.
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

AC_DEFUN([_AX_HPC_CANDIDATES], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_CANDIDATES_SH], [
# ax_fn_walk
# Offer to ax_fn_consider every install that the request allows.
ax_fn_walk ()
{
  ax_seen='' ax_spare_incdirs='' ax_spare_libdirs='' ax_pc='' ax_fallback=''
  ax_pinned_path='' ax_origin=$ax_request
  ax_fn_place "$ax_named_incdir"; ax_named_incdir=$ax_path
  ax_fn_place "$ax_named_libdir"; ax_named_libdir=$ax_path
  if test -n "$ax_pins"; then
    ax_fn_try_pins
  else
    "ax_fn_walk_$ax_mode"
  fi
}

# Only what the user named.  One folder alone stands for the prefix above it.
ax_fn_walk_named ()
{
  ax_rest=$ax_named_prefixes:
  if test "$ax_rest" = :; then
    ax_spare_incdirs=$ax_system_incdirs ax_spare_libdirs=$ax_system_libdirs
    ax_fn_parent "${ax_named_libdir:-$ax_named_incdir}"
    ax_rest=$ax_parent:
  fi
  while test -n "$ax_rest"; do
    ax_fn_place "${ax_rest%%:*}"
    ax_rest=${ax_rest#*:}
    test -n "$ax_path" && ax_fn_try_prefix "$ax_path" && return
  done
}

# The loader would take the first library that suits it, sound or not.
ax_fn_walk_runtime ()
{
  ax_fn_each "$LD_LIBRARY_PATH" ax_fn_has_loadable ||
    ax_fn_each "$(ax_fn_print_loader_cache):$ax_system_libdirs" \
      ax_fn_has_loadable || return
  ax_fn_tidy "$ax_entry"
  ax_named_libdir=$ax_path
  ax_spare_incdirs=$ax_user_incdirs:$CPATH:$C_INCLUDE_PATH:$ax_system_incdirs
  ax_fn_parent "$ax_named_libdir"
  ax_fn_try "$ax_parent" "$ax_named_incdir" "$ax_named_libdir"
}

ax_fn_print_loader_cache ()
{
  test "$cross_compiling" = yes || /sbin/ldconfig -p 2>/dev/null |
    sed -n "s|^.${ax_main}[-.].* => \\(.*\\)/.*|\\1|p" | tr '\n' :
}

ax_fn_has_loadable ()
{
  ax_fn_has_library "$1" && test "${ax_file##*.}" != a || return 1
  ax_fn_read_elf "$ax_file"
  test -n "$ax_elf_error" || ax_fn_is_native
}

# What the user set comes before what the system ships.
ax_fn_walk_search ()
{
  if test -n "$ax_given"; then
    ax_fn_split_flags "$ax_given_cppflags $ax_given_ldflags $ax_given_libs"
    ax_fn_try_pairs "$ax_flag_incdirs" "$ax_flag_libdirs" && return
    test -z "$ax_seen" || return
  fi
  ax_origin='CPPFLAGS and LDFLAGS'
  ax_fn_try_pairs "$ax_user_incdirs" "$ax_user_libdirs" && return
  for ax_origin in $ax_module_variables; do
    eval "ax_value=\$$ax_origin"
    ax_fn_each "$ax_value" ax_fn_try_prefix && return
  done
  ax_origin=PKG_CONFIG_PATH
  ax_fn_each "$PKG_CONFIG_PATH" ax_fn_try_pc && return
  ax_origin='CPATH and LIBRARY_PATH'
  ax_fn_try_pairs "$CPATH:$C_INCLUDE_PATH" "$LIBRARY_PATH" && return
  ax_origin=CMAKE_PREFIX_PATH
  ax_fn_each "$CMAKE_PREFIX_PATH" ax_fn_try_prefix quietly && return
  ax_origin='the system'
  ax_fn_try_pairs "$ax_system_incdirs" "$ax_system_libdirs" && return
  ax_value=$PKG_CONFIG_LIBDIR
  test "$cross_compiling" = yes || : "${ax_value:=$(
    ${PKG_CONFIG:-pkg-config} --variable=pc_path pkg-config 2>/dev/null)}"
  ax_fn_each "$ax_value" ax_fn_try_pc && return
  ax_origin='the usual places'
  for ax_place in $ax_usual_places; do
    ax_fn_try_prefix "$ax_sysroot$ax_place" quietly && return
  done
  ax_origin="the other package's flags"
  ax_fn_each "$ax_fallback" ax_fn_try_prefix quietly
}

# ax_fn_place FOLDER
# Set ax_path to what the user means by FOLDER, which in a cross build may
# be a name on the target.
ax_fn_place ()
{
  ax_path=
  test -n "$1" || return 0
  ax_fn_tidy "$1"
  test -n "$ax_sysroot" || return 0
  test -d "$ax_sysroot$ax_path" && ax_path=$ax_sysroot$ax_path
  ax_fn_resolve "$ax_path"
}

# ax_fn_try_prefix FOLDER [quietly]
# FOLDER is a prefix, or something inside one that people give for it.
ax_fn_try_prefix ()
{
  test -d "$1" || test -z "$2" || return 1
  ax_fn_tidy "$1"
  ax_path=${ax_path%/pkgconfig} ax_path=${ax_path%/cmake/"$ax_package"}
  ax_fn_parent "$ax_path"
  if ax_fn_has_library "$ax_path"; then
    ax_fn_try "$ax_parent" "$ax_named_incdir" "${ax_named_libdir:-$ax_path}"
  elif ax_fn_has_header "$ax_path"; then
    ax_fn_try "$ax_parent" "${ax_named_incdir:-$ax_path}" "$ax_named_libdir"
  else
    test -d "$ax_path" && ! test -d "$ax_path/include" &&
      case $ax_path in
        ?*/lib | ?*/lib64) ax_path=${ax_path%/*} ;;
      esac
    ax_fn_try "$ax_path" "$ax_named_incdir" "$ax_named_libdir" "$2"
  fi
}

# ax_fn_try_pairs INCDIRS LIBDIRS
# Headers lead, since flags can overrule a -L and cannot overrule a -I.
ax_fn_try_pairs ()
{
  ax_spare_incdirs=$1 ax_spare_libdirs=$2
  ax_fn_each "$1" ax_fn_try_incdir || ax_fn_each "$2" ax_fn_try_libdir
  set -- $?
  ax_spare_incdirs='' ax_spare_libdirs=''
  return "$1"
}

# Pair the headers with a library of the same prefix, or else with any.
ax_fn_try_incdir ()
{
  ax_fn_has_header "$1" || return 1
  ax_fn_tidy "$1"
  ax_fn_parent "$ax_path"
  ax_pair_incdir=$ax_path ax_pair_prefix=$ax_parent
  if ax_fn_each "$ax_spare_libdirs" ax_fn_has_library_under "$ax_pair_prefix" ||
     ax_fn_each "$ax_spare_libdirs" ax_fn_has_library; then
    ax_fn_tidy "$ax_entry"
    ax_fn_try "$ax_pair_prefix" "$ax_pair_incdir" "$ax_path" && return
  fi
  ax_fn_try "$ax_pair_prefix" "$ax_pair_incdir" ''
}

ax_fn_has_library_under ()
{
  test "${1#"$2"/lib}" != "$1" && ax_fn_has_library "$1"
}

ax_fn_try_libdir ()
{
  ax_fn_has_library "$1" && ax_fn_try_prefix "$1"
}

# ax_fn_try_pc FOLDER
# A .pc file stands for the tree that it lies in.  Only one that lies in no
# tree is a pointer to another place.
ax_fn_try_pc ()
{
  test -f "$1/$ax_package.pc" || return 1
  ax_fn_tidy "$1"
  ax_pc=$ax_path/$ax_package.pc
  case $ax_path in
    */lib/pkgconfig | */lib64/pkgconfig | */lib/*-linux-*/pkgconfig) ;;
    *)
      ax_fn_locate "${ax_path%/*/*}"
      if test -z "$ax_tree_incdir$ax_tree_libdirs" &&
         ax_fn_read_hint "$ax_pc" prefix; then
        ax_path=$ax_hint
      else
        ax_path=${ax_pc%/*/*/*}
      fi ;;
  esac
  ax_fn_try_prefix "$ax_path"
  set -- $?
  ax_pc=
  return "$1"
}
])
