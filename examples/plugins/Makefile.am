bin_PROGRAMS = host
host_SOURCES = host.c plugin.h
host_CPPFLAGS = -DPLUGINS='"$(pkglibdir)/*.so"'

pkglib_LTLIBRARIES =

if HAVE_UCX
pkglib_LTLIBRARIES += ucx.la
ucx_la_SOURCES = plugin.c
ucx_la_CPPFLAGS = -DLIBRARY=UCX_DLOPEN_NAME \
  -DASK='"ucp_get_version_string"' -DRELEASE='"$(UCX_FOUND_VERSION)"'
ucx_la_LDFLAGS = -module -avoid-version $(UCX_LDFLAGS)
endif

if HAVE_PMIX
pkglib_LTLIBRARIES += pmix.la
pmix_la_SOURCES = plugin.c
pmix_la_CPPFLAGS = -DLIBRARY=PMIX_DLOPEN_NAME \
  -DASK='"PMIx_Get_version"' -DRELEASE='"$(PMIX_FOUND_VERSION)"'
pmix_la_LDFLAGS = -module -avoid-version $(PMIX_LDFLAGS)
endif
