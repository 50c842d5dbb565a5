# SYNOPSIS
#
#   AX_CHECK_UCX([VERSIONS], [IF-FOUND], [IF-NOT-FOUND], [OPTIONS], [TEST])
#   AX_CHECK_UCX_DECLS(NAMES, [INCLUDES])
#   AX_USING_UCX(CHECKS)
#
# DESCRIPTION
#
#   Find UCX. After a yes, a program or shared object that is built with
#   the outputs compiles against one install and, started with an empty
#   environment, loads all its UCX libraries from that install. After a no,
#   the user has been told the place, the cause and the remedy.
#
#   VERSIONS is a minimum, such as "1.9", or conditions that must all hold,
#   such as ">= 1.9 < 2 != 1.12.0". OPTIONS are any of:
#
#     required     not finding UCX, or --without-ucx, is an error
#     default-no   do not search unless the user asks
#     dlopen       the caller opens UCX_DLOPEN_NAME; UCX_LIBS is empty
#     pic          it must be fit to go into a shared object
#     multithread  UCX must support threads; in HPC-X, mt/ is taken
#
#   TEST is C text that follows the main header. An install with which it
#   does not compile or link is passed over.
#
#   The user gets --with-ucx, --with-ucx-incdir, --with-ucx-libdir and
#   --with-ucx-rpath, and may override the three flags. By default the
#   macro searches, and carries on if nothing is usable. It sets have_ucx
#   to yes or no, defines HAVE_UCX after a yes, and substitutes:
#
#     UCX_CPPFLAGS, UCX_LDFLAGS, UCX_LIBS
#     UCX_LTLIBS, which replaces the last two under Libtool
#     UCX_FOUND_VERSION, UCX_FOUND_PREFIX, UCX_FOUND_INCDIR, UCX_FOUND_LIBDIR
#     UCX_FOUND_SONAME, UCX_FOUND_LIBRARIES, UCX_FOUND_DEPENDENCIES
#     UCX_FOUND_BINDING, UCX_FOUND_STANDALONE, UCX_RUNTIME_ENV, UCX_SUMMARY
#
#   The first yes fixes the install; later calls only judge it. Call
#   AC_PROG_CC first if a call stands in a plain shell "if".
#
#   AX_CHECK_UCX_DECLS gives the answers of AC_CHECK_DECLS for the chosen
#   install, in two compiler runs. INCLUDES defaults to ucp/api/ucp.h.
#
#   AX_USING_UCX runs CHECKS with the flags of the chosen install in front,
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

AC_DEFUN([AX_CHECK_UCX],
[AC_REQUIRE([_AX_UCX])dnl
_AX_HPC_CHECK([$0], [ucx], [$1], [], [$4], [$2], [$3], [$5])])

AC_DEFUN([AX_CHECK_UCX_DECLS],
[_AX_HPC_CHECK_DECLS([$0], [ucx], [$1], [$2])])

AC_DEFUN([AX_USING_UCX],
[_AX_HPC_USING([$0], [ucx], [$1])])

AC_DEFUN([_AX_UCX],
[m4_ifndef([_AX_HPC_PACKAGE], [m4_fatal([ax_hpc_check.m4 is missing])])dnl
_AX_HPC_PACKAGE([ucx], [UCX], [multithread])dnl
_AX_HPC_EMIT([$0], [5])])
