# The harness is the component: a plugin, or built into the main library.
AM_CPPFLAGS = $(btl_uct_CPPFLAGS) -UUCX_DLOPEN_NAME
bin_PROGRAMS = plugin
plugin_SOURCES = host.c
plugin_LDADD = -ldl
lib_LTLIBRARIES =

if DSO
lib_LTLIBRARIES += plugin.la
plugin_la_SOURCES = conftest.c
plugin_la_LDFLAGS = -module -avoid-version $(btl_uct_LDFLAGS)
plugin_la_LIBADD = $(btl_uct_LIBS)
else
noinst_LTLIBRARIES = libcomponent.la
libcomponent_la_SOURCES = conftest.c
libcomponent_la_LDFLAGS = $(btl_uct_LDFLAGS)
libcomponent_la_LIBADD = $(btl_uct_LIBS)
lib_LTLIBRARIES += libpal.la
libpal_la_SOURCES =
libpal_la_LIBADD = libcomponent.la
bin_PROGRAMS += library
library_SOURCES = main.c
library_LDADD = libpal.la
endif
