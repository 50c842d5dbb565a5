bin_PROGRAMS = daemon
daemon_SOURCES = host.c
daemon_LDADD = -ldl

if HAVE_PMIX
SUBDIRS = src/plugins/mpi/pmix
endif
