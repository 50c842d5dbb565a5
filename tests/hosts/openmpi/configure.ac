# A miniature of a host that uses the two macros as Open MPI 5 does.
AC_INIT([mini-ompi], [1])
AC_CONFIG_AUX_DIR([config])
AC_CONFIG_MACRO_DIR([config])
AM_INIT_AUTOMAKE([foreign no-dependencies])
AM_MAINTAINER_MODE
AC_PROG_CC
AM_PROG_AR
m4_define([OMPI_PMIX_MIN_VERSION], [90.2.0])
m4_define([OPAL_SUMMARY_ADD], [echo "summary: $2: $4"])
AC_ARG_ENABLE([mca-dso], [], [compile_mode=dso], [compile_mode=static])
AM_CONDITIONAL([DSO], [test $compile_mode = dso])

AS_CASE([$with_pmix],
  ['' | yes], [with_pmix= opal_pmix_mode=unspecified],
  [external], [with_pmix= opal_pmix_mode=external],
  [opal_pmix_mode=external])
pmix_copy=bundled
_OPAL_CONFIG_PMIX_EXTERNAL([pmix_copy=external])
echo "summary: PMIx: $pmix_copy"
echo "docs: $OPAL_PMIX_DOCS_URL_BASE"
echo "arguments for PRRTE: $ac_configure_args"
AC_CONFIG_COMMANDS_PRE([CPPFLAGS="$CPPFLAGS $opal_pmix_CPPFLAGS"
LDFLAGS="$LDFLAGS $opal_pmix_LDFLAGS" LIBS="$LIBS $opal_pmix_BUILD_LIBS"])

m4_foreach_w([COMPONENT], [common_ucx btl_uct],
[OMPI_CHECK_UCX(COMPONENT, [COMPONENT[]_LIBS="$COMPONENT[]_LIBS -luct"])
AC_SUBST(COMPONENT[_CPPFLAGS])
AC_SUBST(COMPONENT[_LDFLAGS])
AC_SUBST(COMPONENT[_LIBS])
WRAPPER="$WRAPPER $COMPONENT[]_WRAPPER_EXTRA_LDFLAGS"
WRAPPER="$WRAPPER $COMPONENT[]_WRAPPER_EXTRA_LIBS"
])
AC_SUBST([WRAPPER])

LT_INIT
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
