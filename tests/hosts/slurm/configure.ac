# A miniature of a host that uses X_AC_PMIX and X_AC_UCX as Slurm does.
AC_INIT([mini-slurm], [1])
AC_CONFIG_AUX_DIR([auxdir])
AC_CONFIG_MACRO_DIR([auxdir])
AC_ARG_WITH([rpath], [], [ac_with_rpath=$withval], [ac_with_rpath=yes])
AM_INIT_AUTOMAKE([foreign no-dependencies])
AM_MAINTAINER_MODE
AC_PROG_CC
AM_PROG_AR
LT_INIT([disable-static])
AC_SUBST([HWLOC_CPPFLAGS])
AC_SUBST([HWLOC_LDFLAGS])
X_AC_PMIX
X_AC_UCX
AC_CONFIG_FILES([Makefile src/plugins/mpi/pmix/Makefile])
AC_OUTPUT
