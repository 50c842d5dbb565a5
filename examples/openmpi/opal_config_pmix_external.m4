# SYNOPSIS
#
#   _OPAL_CONFIG_PMIX_EXTERNAL(IF-USABLE, IF-NOT)
#
# DESCRIPTION
#
#   For Open MPI 5 and 6, in place of the macro of this name in
#   config/opal_config_pmix.m4. Sets opal_pmix_CPPFLAGS, opal_pmix_LDFLAGS,
#   opal_pmix_LIBS and opal_pmix_BUILD_LIBS. Unless the user asked for an
#   external PMIx a miss is no error, so the caller can take the bundled one.
#
# LICENSE
#
#   Copyright (c) 2027 The ucx-pmix-m4 authors
#
#   Copying and distribution of this file, with or without modification, are
#   permitted in any medium without royalty provided the copyright notice
#   and this notice are preserved. This file is offered as-is, without any
#   warranty.

#serial 3

AC_DEFUN([_OPAL_CONFIG_PMIX_EXTERNAL],
[AS_IF([test "$opal_libevent_mode" = internal ||
        test "$opal_hwloc_mode" = internal],
  [AS_IF([test "$opal_pmix_mode" = external],
    [AC_MSG_ERROR([an external PMIx cannot go with the bundled libevent or
hwloc; install those too, or use --with-pmix=internal])])],
  [dnl Open MPI has emptied with_pmix unless it names a folder.
   opal_pmix_request=$with_pmix
   AS_CASE([$with_pmix:$opal_pmix_mode],
     [:external], [with_pmix=yes], [:*], [with_pmix=auto])
   AX_CHECK_PMIX(OMPI_PMIX_MIN_VERSION)
   with_pmix=$opal_pmix_request
   AS_IF([test "$have_pmix" = yes],
     [dnl The LDFLAGS would become global, and the LIBS go to the wrapper compilers.
      opal_pmix_CPPFLAGS=$PMIX_CPPFLAGS opal_pmix_LDFLAGS=
      opal_pmix_LIBS="$PMIX_LDFLAGS $PMIX_LIBS" opal_pmix_BUILD_LIBS=$PMIX_LTLIBS
      OPAL_PMIX_DOCS_URL_BASE=$PMIX_FOUND_PREFIX/share/doc/pmix/html
      AS_IF([test ! -d "$OPAL_PMIX_DOCS_URL_BASE"],
        [OPAL_PMIX_DOCS_URL_BASE=$opal_external_pmix_docs_url])
      AS_IF([test -z "$with_pmix"], [_OPAL_PMIX_TELL_PRRTE])
      $1],
     [$2])])])

# _OPAL_PMIX_TELL_PRRTE
# ---------------------
# The bundled PRRTE gets our arguments and has a search of its own, which
# could end elsewhere.
AC_DEFUN([_OPAL_PMIX_TELL_PRRTE],
[ac_configure_args="$ac_configure_args\
 '--with-pmix=$PMIX_FOUND_PREFIX'\
 '--with-pmix-libdir=$PMIX_FOUND_LIBDIR'"])
