# One plugin per major version, with hwloc's flags first and UCX's next.
AUTOMAKE_OPTIONS = foreign
AM_CPPFLAGS = -include $(srcdir)/names.h $(HWLOC_CPPFLAGS) $(UCX_CPPFLAGS)
shared_ldflags = -module -avoid-version $(HWLOC_LDFLAGS) $(UCX_LDFLAGS)
pkglib_LTLIBRARIES =

if HAVE_PMIX_V4
pkglib_LTLIBRARIES += v4.la
v4_la_SOURCES = conftest.c
v4_la_CPPFLAGS = $(AM_CPPFLAGS) $(PMIX_V4_CPPFLAGS)
v4_la_LDFLAGS = $(shared_ldflags) $(PMIX_V4_LDFLAGS)
v4_la_LIBADD = $(UCX_LIBS) -ldl
endif

if HAVE_PMIX_V5
pkglib_LTLIBRARIES += v5.la
v5_la_SOURCES = conftest.c
v5_la_CPPFLAGS = $(AM_CPPFLAGS) $(PMIX_V5_CPPFLAGS)
v5_la_LDFLAGS = $(shared_ldflags) $(PMIX_V5_LDFLAGS)
v5_la_LIBADD = $(UCX_LIBS) -ldl
endif
