AM_CPPFLAGS = $(UCX_CPPFLAGS) $(PMIX_CPPFLAGS)

# Name a package where it is used.  Libtool passes it on from there.
noinst_LTLIBRARIES = libecho.la
libecho_la_SOURCES = echo.c echo.h
libecho_la_LIBADD = $(UCX_LTLIBS)

bin_PROGRAMS = loopback
loopback_SOURCES = main.c
loopback_LDADD = libecho.la $(PMIX_LTLIBS)
