# The least that a consumer needs.  Copy the macros into m4/ first.
AC_INIT([versions], [1.0])
AC_CONFIG_MACRO_DIR([m4])
m4_pattern_forbid([^AX_CHECK_], [copy the macros of ucx-pmix-m4 into m4/])
AC_PROG_CC

AX_CHECK_UCX([1.9])
AX_CHECK_PMIX([3])

AC_CONFIG_HEADERS([config.h])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
AC_MSG_NOTICE([UCX:  $UCX_SUMMARY])
AC_MSG_NOTICE([PMIx: $PMIX_SUMMARY])
