# SYNOPSIS
#
#   AX_CHECK_PMIX([VERSIONS], [IF-FOUND], [IF-NOT-FOUND], [OPTIONS])
#   AX_CHECK_PMIX_MAJORS(MAJORS, [IF-ANY], [IF-NONE], [OPTIONS])
#   AX_CHECK_PMIX_DECLS(NAMES, [INCLUDES])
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
#     server      the server API is needed too
#
#   The user gets --with-pmix, --with-pmix-incdir, --with-pmix-libdir and
#   --with-pmix-rpath, and may override the three flags. By default the
#   macro searches, and carries on if nothing is usable. It sets have_pmix
#   to yes or no, defines HAVE_PMIX after a yes, and substitutes:
#
#     PMIX_CPPFLAGS, PMIX_LDFLAGS, PMIX_LIBS
#     PMIX_FOUND_VERSION, PMIX_FOUND_INCDIR, PMIX_FOUND_LIBDIR
#     PMIX_FOUND_SONAME, PMIX_FOUND_DEPENDENCIES, PMIX_SUMMARY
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
#   This file needs the ax_hpc_*.m4 files of the same serial.
#
# LICENSE
#
#   Copyright (c) 2027 The ucx-pmix-m4 authors
#
#   Copying and distribution of this file, with or without modification, are
#   permitted in any medium without royalty provided the copyright notice
#   and this notice are preserved. This file is offered as-is, without any
#   warranty.

#serial 2

AC_DEFUN([AX_CHECK_PMIX],
[AC_REQUIRE([_AX_PMIX])dnl
_AX_HPC_CHECK([$0], [pmix], [$1], [], [$4], [$2], [$3])])

AC_DEFUN([AX_CHECK_PMIX_MAJORS],
[AC_REQUIRE([_AX_PMIX])dnl
m4_ifblank([$1], [m4_fatal([$0: MAJORS is empty])])dnl
_AX_HPC_CHECK([$0], [pmix], [], [$1], [$4], [$2], [$3])])

AC_DEFUN([AX_CHECK_PMIX_DECLS],
[_AX_HPC_CHECK_DECLS([$0], [pmix], [$1], [$2])])

AC_DEFUN([_AX_PMIX],
[m4_ifndef([_AX_HPC_PACKAGE], [m4_fatal([ax_hpc_check.m4 is missing])])dnl
_AX_HPC_PACKAGE([pmix], [PMIx], [server])dnl
_AX_HPC_EMIT([$0], [2])])

m4_define([_AX_PMIX_SH], [
ax_fn_describe_pmix ()
{
  ax_title=PMIx ax_variable=PMIX
  ax_libraries=pmix ax_symbol=PMIx_Get_version
  ax_header=pmix.h ax_own_headers='pmix*.h'
  # PMIX_NUMERIC_VERSION is stale in several releases.
  ax_version_header=pmix_version.h
  ax_version_macros='PMIX_VERSION_MAJOR PMIX_VERSION_MINOR PMIX_VERSION_RELEASE'
  ax_banner='OpenPMIx ' ax_when_uprooted=ax_fn_pmix_uprooted
  ax_module_variables='EBROOTPMIX PMIX_ROOT PMIX_HOME PMIX_DIR'
  ax_usual_places='/opt/pmix /opt/hpcx /usr/local/pmix'
  ax_nests='lib/*-linux-*/pmix2 lib/*-linux-*/pmix ompi5 ompi' ax_flavours=
  ax_providers='evthread_use:event_pthreads event_:event_core hwloc_:hwloc
    udev_:udev xml:xml2 pci_:pciaccess munge_:munge deflate:z openpty:util'
}

# No flag can change where a copied libpmix looks for the rest of its tree.
ax_fn_pmix_uprooted ()
{
  ax_fn_parent "$ax_libdir"
  set -- PMIX_PREFIX
  ax_fn_satisfies "$ax_version" 4.1 || set -- PMIX_INSTALL_PREFIX
  ax_fn_note "it was built for another prefix, where it looks for its plugins;\
 set $1=$ax_parent at run time"
}

ax_fn_pmix_server ()
{
  ax_probe_headers="$ax_probe_headers pmix_server.h"
  ax_probe_symbols="$ax_probe_symbols PMIx_server_init"
  ax_fn_inspect_file "$ax_incdir/pmix_server.h"
}
])
