# The packages are named once, on a convenience library.
AM_CPPFLAGS = $(UCX_CPPFLAGS) $(PMIX_CPPFLAGS)
noinst_LTLIBRARIES = libinner.la
libinner_la_SOURCES = conftest.c report.h
libinner_la_LIBADD = $(UCX_LTLIBS) $(PMIX_LTLIBS)

lib_LTLIBRARIES = libown.la
libown_la_SOURCES =
libown_la_LIBADD = libinner.la

bin_PROGRAMS = tool
tool_SOURCES = main.c
tool_LDADD = libown.la

check-local:
	env -i PATH=/usr/bin:/bin ./tool >check.report
CLEANFILES = check.report
