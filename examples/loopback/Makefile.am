AM_CPPFLAGS = $(UCX_CPPFLAGS) $(PMIX_CPPFLAGS)

# A convenience library takes no link flags, since it cannot pass them on.
noinst_LTLIBRARIES = libecho.la
libecho_la_SOURCES = echo.c echo.h

# They go on each program or library that is installed.
bin_PROGRAMS = loopback
loopback_SOURCES = main.c
loopback_LDFLAGS = $(UCX_LDFLAGS) $(PMIX_LDFLAGS)
loopback_LDADD = libecho.la $(UCX_LIBS) $(PMIX_LIBS)
