# SYNOPSIS
#
#   AX_CHECK_PMIX([VERSIONS], [IF-FOUND], [IF-NOT-FOUND], [OPTIONS], [TEST])
#   AX_CHECK_PMIX_MAJORS(MAJORS, [IF-ANY], [IF-NONE], [OPTIONS], [TEST])
#   AX_CHECK_PMIX_DECLS(NAMES, [INCLUDES])
#   AX_USING_PMIX(CHECKS)
#
# DESCRIPTION
#
#   Find PMIx. After a yes, a program or shared object that is built with
#   the outputs compiles against one install and, started with an empty
#   environment, loads libpmix from that install. After a no, the user has
#   been told the place, the cause and the remedy.
#
#   VERSIONS is a minimum, such as "4.2", or conditions that must all hold,
#   such as ">= 3 < 6 != 4.1". OPTIONS are any of:
#
#     required    not finding PMIx, or --without-pmix, is an error
#     default-no  do not search unless the user asks
#     dlopen      the caller opens PMIX_DLOPEN_NAME; PMIX_LIBS is empty
#     pic         it must be fit to go into a shared object
#     server      the server API is needed too
#
#   TEST is C text that follows the main header. An install with which it
#   does not compile or link is passed over.
#
#   The user gets --with-pmix, --with-pmix-incdir, --with-pmix-libdir and
#   --with-pmix-rpath, and may override the three flags. By default the
#   macro searches, and carries on if nothing is usable. It sets have_pmix
#   to yes or no, defines HAVE_PMIX after a yes, and substitutes:
#
#     PMIX_CPPFLAGS, PMIX_LDFLAGS, PMIX_LIBS
#     PMIX_LTLIBS, which replaces the last two under Libtool
#     PMIX_FOUND_VERSION, PMIX_FOUND_PREFIX, PMIX_FOUND_INCDIR, PMIX_FOUND_LIBDIR
#     PMIX_FOUND_SONAME, PMIX_FOUND_LIBRARIES, PMIX_FOUND_DEPENDENCIES
#     PMIX_FOUND_BINDING, PMIX_FOUND_STANDALONE, PMIX_RUNTIME_ENV, PMIX_SUMMARY
#
#   The first yes fixes the install; later calls only judge it. Call
#   AC_PROG_CC first if a call stands in a plain shell "if".
#
#   AX_CHECK_PMIX_MAJORS takes one install for each of MAJORS, such as
#   "4 5 6", and sets have_pmix_v4, HAVE_PMIX_V4, PMIX_V4_CPPFLAGS and so
#   on. In --with-pmix=A:B every entry must be usable.
#
#   AX_CHECK_PMIX_DECLS gives the answers of AC_CHECK_DECLS for the newest
#   chosen install, in two compiler runs. INCLUDES defaults to pmix.h.
#
#   AX_USING_PMIX runs CHECKS with the flags of the chosen install in front,
#   and restores the flags. After a no it runs nothing.
#
#   This file needs ax_hpc_check.m4 and ax_hpc_shell.m4 of the same serial.
#
# LICENSE
#
#   Copyright (c) 2027 The ucx-pmix-m4 authors
#
#   Copying and distribution of this file, with or without modification, are
#   permitted in any medium without royalty provided the copyright notice
#   and this notice are preserved. This file is offered as-is, without any
#   warranty.

#serial 5

AC_DEFUN([AX_CHECK_PMIX],
[AC_REQUIRE([_AX_PMIX])dnl
_AX_HPC_CHECK([$0], [pmix], [$1], [], [$4], [$2], [$3], [$5])])

AC_DEFUN([AX_CHECK_PMIX_MAJORS],
[AC_REQUIRE([_AX_PMIX])dnl
m4_ifblank([$1], [m4_fatal([$0: MAJORS is empty])])dnl
_AX_HPC_CHECK([$0], [pmix], [], [$1], [$4], [$2], [$3], [$5])])

AC_DEFUN([AX_CHECK_PMIX_DECLS],
[_AX_HPC_CHECK_DECLS([$0], [pmix], [$1], [$2])])

AC_DEFUN([AX_USING_PMIX],
[_AX_HPC_USING([$0], [pmix], [$1])])

AC_DEFUN([_AX_PMIX],
[m4_ifndef([_AX_HPC_PACKAGE], [m4_fatal([ax_hpc_check.m4 is missing])])dnl
_AX_HPC_PACKAGE([pmix], [PMIx], [server])dnl
_AX_HPC_EMIT([$0], [5])])
