# DESCRIPTION
#
#   Step 4: turn a candidate into flags.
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

AC_DEFUN([_AX_HPC_FLAGS], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_FLAGS_SH], [
# ax_fn_plan
# Set the candidate's flags, or refuse it because of another package.
ax_fn_plan ()
{
  ax_fn_plan_folders
  ax_fn_fit_peers && ax_fn_write_flags
}

# ax_fn_plan_folders
# Set ax_incdirs, ax_libdirs and ax_rundirs to the folders for -I, -L and
# the run path, and ax_load_path to the LD_LIBRARY_PATH that a program needs.
ax_fn_plan_folders ()
{
  ax_incdirs='' ax_libdirs='' ax_rundirs=''
  ax_fn_is_system "$ax_incdir" || ax_incdirs=$ax_incdir
  if test "$ax_linkage" = shared; then
    test "$ax_system" = yes || ax_libdirs=$ax_libdir
    ax_rundirs=$ax_libdirs
    test "$ax_binding" = rpath && ax_rundirs=$ax_libdir
  fi
  ax_fn_folders_of "$ax_adopted" "$ax_rundirs"
  ax_rundirs=$ax_folders ax_load_path=$ax_runtime_path
  case $ax_binding in
    no) ax_load_path=$ax_rundirs ax_rundirs= ;;
    runtime) ax_rundirs= ;;
  esac
  ax_fn_split_flags "$ax_given_cppflags $ax_given_ldflags"
  test -z "$ax_given_cppflags" || ax_incdirs=$ax_flag_incdirs
  test -z "$ax_given_ldflags" ||
    ax_libdirs=$ax_flag_libdirs ax_rundirs=$ax_flag_rundirs
}

# ax_fn_write_flags
# Set ax_cppflags, ax_ldflags and ax_libs.
ax_fn_write_flags ()
{
  ax_words=
  ax_fn_all "$ax_incdirs" ax_fn_add_flag -I
  ax_cppflags=${ax_given_cppflags:-$ax_words}
  ax_words=
  ax_fn_wants dlopen || ax_fn_all "$ax_libdirs" ax_fn_add_flag -L
  ax_fn_all "$ax_rundirs" ax_fn_add_flag -Wl,-rpath,
  case $ax_binding:$ax_rundirs in
    rpath:?*) ax_words="$ax_words -Wl,--disable-new-dtags" ;;
    runpath:?*) ax_words="$ax_words -Wl,--enable-new-dtags" ;;
    runtime:)
      # For a make that runs without the modules; nothing is recorded.
      ax_fn_folders_of "$ax_dependencies"
      test "$ax_linker" = plain || ax_fn_wants dlopen ||
        ax_fn_all "$ax_folders" ax_fn_add_flag -Wl,-rpath-link, ;;
  esac
  ax_ldflags=${ax_given_ldflags:-$ax_words}
  ax_words=
  "ax_fn_name_${ax_linkage}_libraries"
  ax_libs=${ax_given_libs:-$ax_words}
}

# ax_fn_add_flag FOLDER FLAG
# Append to ax_words.
ax_fn_add_flag ()
{
  test "$2" = -Wl,-rpath, && set -- "${1#"$ax_sysroot"}" "$2"
  ax_fn_fits_flags "$1" && ax_words=${ax_words:+$ax_words }$2$1
}

# ax_fn_name_shared_libraries
# Set ax_words.  Where -l could mean another copy, the libraries go into
# one word, which does four things.  All become direct dependencies, so the
# run path reaches them.  No -L can capture them.  Libtool neither reorders
# them nor reads their .la files.  And a convenience library, which drops
# the run path, drops them with it, so the result is loud instead of wrong.
ax_fn_name_shared_libraries ()
{
  if ax_fn_is_unambiguous; then
    ax_fn_all "$ax_members" ax_fn_add_plain_library
    return
  fi
  ax_fn_all "$ax_members:$ax_adopted" ax_fn_add_argument
  test "$ax_linker" = plain ||
    ax_words=,--push-state,--no-as-needed$ax_words,--pop-state
  ax_words=-Wl$ax_words
}

ax_fn_add_argument ()
{
  ax_words=$ax_words,$1
}

ax_fn_add_plain_library ()
{
  set -- "${1##*/lib}"
  ax_words="${ax_words:+$ax_words }-l${1%.so}"
}

# ax_fn_is_unambiguous
# Succeed if plain -l words select the candidate wherever they go.
ax_fn_is_unambiguous ()
{
  test "$ax_system" = yes && test -z "$ax_rundirs$ax_adopted" &&
    test "$ax_binding" != runtime &&
    ! ax_fn_each "$ax_members" ax_fn_defeats_l &&
    ax_fn_each "$ax_user_libdirs:$LIBRARY_PATH:$ax_system_libdirs" \
      ax_fn_has_library &&
    ax_fn_same "$ax_file" "$ax_library"
}

# -l needs the development link, and makes Libtool believe the .la file.
ax_fn_defeats_l ()
{
  test "${1##*.}" != so || test -e "${1%.so}.la"
}
])
