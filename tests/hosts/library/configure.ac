# A miniature of a Libtool library such as MPICH.
AC_INIT([own], [1])
AC_CONFIG_MACRO_DIR([m4])
AM_INIT_AUTOMAKE([foreign no-dependencies])
AM_MAINTAINER_MODE
AC_PROG_CC
AM_PROG_AR
AX_CHECK_UCX
AX_CHECK_PMIX
LT_INIT
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
