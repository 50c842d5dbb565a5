# The harness under Libtool.  It is judged after `make install'.
AM_CPPFLAGS = $(UCX_CPPFLAGS) $(PMIX_CPPFLAGS)
paths = $(UCX_LDFLAGS) $(PMIX_LDFLAGS)
libraries = $(UCX_LIBS) $(PMIX_LIBS) -ldl

bin_PROGRAMS = program library plugin inner
lib_LTLIBRARIES = libreport.la plugin.la
noinst_LTLIBRARIES = libinner.la

program_SOURCES = main.c conftest.c
program_CPPFLAGS = $(AM_CPPFLAGS)
program_LDFLAGS = $(paths)
program_LDADD = $(libraries)

libreport_la_SOURCES = conftest.c
libreport_la_LDFLAGS = $(paths)
libreport_la_LIBADD = $(libraries)
library_SOURCES = main.c
library_LDFLAGS = $(TEST_USER_LDFLAGS)
library_LDADD = libreport.la

plugin_la_SOURCES = conftest.c
plugin_la_LDFLAGS = -module -avoid-version $(paths)
plugin_la_LIBADD = $(libraries)
plugin_SOURCES = host.c
plugin_LDADD = -ldl

# A convenience library, and the documented way to use it.
libinner_la_SOURCES = conftest.c
libinner_la_LDFLAGS = $(paths)
libinner_la_LIBADD = $(libraries)
inner_SOURCES = main.c
inner_LDFLAGS = $(paths)
inner_LDADD = libinner.la $(libraries)

# Targets that count on the convenience library to pass the flags on.
EXTRA_PROGRAMS = careless
careless_SOURCES = main.c
careless_LDADD = libinner.la
EXTRA_LTLIBRARIES = careless.la
careless_la_SOURCES =
careless_la_LDFLAGS = -module -avoid-version -rpath $(libdir)
careless_la_LIBADD = libinner.la
