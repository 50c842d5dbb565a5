# A host with Automake and Libtool.  Each test supplies checks.m4.
AC_INIT([consumer], [1])
AC_CONFIG_MACRO_DIR([m4])
AM_INIT_AUTOMAKE([foreign no-dependencies])
AM_MAINTAINER_MODE
AC_PROG_CC
AM_PROG_AR
LT_INIT([disable-static])
m4_include([checks.m4])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
