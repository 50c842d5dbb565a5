# SYNOPSIS
#
#   X_AC_PMIX
#
# DESCRIPTION
#
#   For Slurm 23.11 and later, in place of auxdir/x_ac_pmix.m4. Sets
#   PMIX_Vn_CPPFLAGS, PMIX_Vn_LDFLAGS and the conditionals HAVE_PMIX and
#   HAVE_PMIX_Vn for each major version that has a plugin, and defines
#   HAVE_PMIX.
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

AC_DEFUN([X_AC_PMIX],
[_X_AC_AFTER_HWLOC(
  [AX_CHECK_PMIX_MAJORS(_X_AC_PMIX_MAJORS,
    [AC_DEFINE([HAVE_PMIX], [1], [Define to 1 if any PMIx is usable.])],
    [], [default-no dlopen server])])
AM_CONDITIONAL([HAVE_PMIX], [test "$have_pmix" = yes])
m4_foreach_w([_x_major], _X_AC_PMIX_MAJORS,
  [_X_AC_OPENED([pmix_v]_x_major, [libpmix.so.2], [PMIXP_LIBPATH])])])

# _X_AC_PMIX_MAJORS
# -----------------
# The major versions for which this Slurm has a plugin.
m4_define([_X_AC_PMIX_MAJORS],
[m4_default(m4_esyscmd_s([sed -n 's/^if HAVE_PMIX_V//p' \
  src/plugins/mpi/pmix/Makefile.am 2>/dev/null | sort -n -u | xargs]), [2 3 4 5 6])])

# _X_AC_AFTER_HWLOC(CHECK)
# ------------------------
# Run CHECK behind hwloc's -I, which the plugin's makefile puts first.
AC_DEFUN([_X_AC_AFTER_HWLOC],
[x_ac_saved_cppflags=$CPPFLAGS
CPPFLAGS="$HWLOC_CPPFLAGS $CPPFLAGS"
$1
CPPFLAGS=$x_ac_saved_cppflags])

# _X_AC_SYSROOT
# -------------
# Set x_ac_sysroot to what a name on this machine has more than on the target.
AC_DEFUN([_X_AC_SYSROOT],
[x_ac_sysroot=
AS_IF([test "$cross_compiling" = yes], [x_ac_sysroot=`$CC -print-sysroot 2>/dev/null`])
x_ac_sysroot=${x_ac_sysroot%/}])

# _X_AC_OPENED(SLOT, SONAME, DEFINE, [FOLDER])
# --------------------------------------------
# Fit the outputs of SLOT to a plugin that opens SONAME, in the folder that
# DEFINE names.  A run path could not do that, as hwloc's comes first; so there
# is none, and RPM has none to object to.  A FOLDER that is not empty at run
# time replaces the install's own.
AC_DEFUN([_X_AC_OPENED],
[AC_REQUIRE([_X_AC_SYSROOT])dnl
m4_pushdef([_X_SLOT], m4_toupper([$1]))dnl
AM_CONDITIONAL([HAVE_]_X_SLOT, [test "$have_$1" = yes])
AS_IF([test "$have_$1" = yes],
  [AS_IF([test "$_X_SLOT[]_FOUND_SONAME" != $2],
     [AC_MSG_ERROR([Slurm opens $2, and $_X_SLOT[]_FOUND_LIBDIR has no
shared library of that soname; use a build without a suffix])])
   x_ac_folder=$4
   : "${x_ac_folder:=${_X_SLOT[]_FOUND_LIBDIR#"$x_ac_sysroot"}}"
   AS_CASE([$_X_SLOT[]_FOUND_BINDING], [no | from_runtime_env], [],
     [runpath], [AC_MSG_ERROR([Slurm opens $2 by its full name, which cannot
yield to LD_LIBRARY_PATH; use from_runtime_env instead of runpath])],
     [_X_SLOT[]_CPPFLAGS="$_X_SLOT[]_CPPFLAGS -D$3=\\\"$x_ac_folder\\\""])
   _X_SLOT[]_LDFLAGS=])
m4_popdef([_X_SLOT])])
