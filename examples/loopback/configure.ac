# A consumer with Automake and Libtool.  Copy the macros into m4/ first.
AC_INIT([loopback], [1.0])
AC_CONFIG_MACRO_DIR([m4])
m4_pattern_forbid([^AX_CHECK_], [copy the macros of ucx-pmix-m4 into m4/])
AM_INIT_AUTOMAKE([foreign -Wall])
AC_PROG_CC
AM_PROG_AR
LT_INIT([disable-static])

AX_CHECK_UCX([1.9], [], [], [required])
AX_CHECK_PMIX([3], [], [], [required])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
