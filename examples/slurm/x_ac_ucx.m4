# SYNOPSIS
#
#   X_AC_UCX
#
# DESCRIPTION
#
#   For Slurm 23.11 and later, in place of auxdir/x_ac_ucx.m4; it needs our
#   x_ac_pmix.m4. Sets UCX_CPPFLAGS, UCX_LDFLAGS, an empty UCX_LIBS, and
#   HAVE_UCX as a define and a conditional.
#
#   A copied UCX cannot be opened from a plugin. It is reached through the
#   shim of ucx-shim.am if the plugin's Makefile.am includes that, and is
#   otherwise refused with the command that repairs it.
#
# LICENSE
#
#   Copyright (c) 2027 The ucx-pmix-m4 authors
#
#   Copying and distribution of this file, with or without modification, are
#   permitted in any medium without royalty provided the copyright notice
#   and this notice are preserved. This file is offered as-is, without any
#   warranty.

#serial 3

AC_DEFUN([X_AC_UCX],
[AC_REQUIRE([_X_AC_SYSROOT])dnl
x_ac_ucx_shim=
_X_AC_AFTER_HWLOC(
  [AS_IF([test "$ac_with_rpath" != no &&
          grep -q ucx-shim "$srcdir/src/plugins/mpi/pmix/Makefile.in"],
    [AX_CHECK_UCX([], [_X_AC_UCX_SHIM], [], [default-no])],
    [AX_CHECK_UCX([], [], [], [default-no dlopen])])])
AM_CONDITIONAL([UCX_SHIM], [test -n "$x_ac_ucx_shim"])
_X_AC_OPENED([ucx], [libucp.so.0], [PMIXP_UCX_LIBPATH], [$x_ac_ucx_shim])
UCX_LIBS=])

# _X_AC_UCX_SHIM
# --------------
# The install can be linked.  If libucp does not find the rest of it, or if all of
# it is to be pinned, set x_ac_ucx_shim to the folder of the shim.
AC_DEFUN([_X_AC_UCX_SHIM],
[AS_CASE([$UCX_FOUND_BINDING:$UCX_FOUND_STANDALONE], [auto:no | rpath:*],
  [AC_MSG_NOTICE([this UCX cannot be opened on its own; a shim will load it])
   x_ac_ucx_shim='$(pkglibdir)/src/ucx-shim'
   UCX_SHIM_RPATH=-Wl,-rpath,$x_ac_ucx_shim UCX_SHIM_NEEDS=
   for x_ac_file in $UCX_FOUND_LIBRARIES; do
     UCX_SHIM_NEEDS="$UCX_SHIM_NEEDS ${x_ac_file#"$x_ac_sysroot"}"
   done])
AC_SUBST([UCX_SHIM_NEEDS])
AC_SUBST([UCX_SHIM_RPATH])])
