# A host with nothing but Autoconf.  Each test supplies checks.m4.
AC_INIT([consumer], [1])
AC_PROG_CC
m4_include([checks.m4])
AC_SUBST([ANSWERS], ["$have_ucx $have_pmix"])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
