# A host whose plugins open UCX and PMIx.  Copy the macros into m4/ first.
AC_INIT([plugins], [1.0])
AC_CONFIG_MACRO_DIR([m4])
m4_pattern_forbid([^AX_CHECK_], [copy the macros of ucx-pmix-m4 into m4/])
AM_INIT_AUTOMAKE([foreign -Wall])
AC_PROG_CC
AM_PROG_AR
LT_INIT([disable-static])
AC_SEARCH_LIBS([dlopen], [dl])

AX_CHECK_UCX([], [], [], [dlopen])
AX_CHECK_PMIX([], [], [], [dlopen])
AM_CONDITIONAL([HAVE_UCX], [test "$have_ucx" = yes])
AM_CONDITIONAL([HAVE_PMIX], [test "$have_pmix" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
