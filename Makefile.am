aclocaldir = $(datadir)/aclocal
dist_aclocal_DATA = m4/ax_check_pmix.m4 m4/ax_check_ucx.m4 m4/ax_hpc_check.m4 \
  $(srcdir)/m4/ax_hpc_shell.m4
dist_bin_SCRIPTS = $(srcdir)/tools/ucx-pmix-doctor
dist_man_MANS = tools/ucx-pmix-doctor.1

# src/LAYERS has the order of the sources.
generator = $(srcdir)/tools/generate $(srcdir)/src/LAYERS \
  $(srcdir)/m4/ax_hpc_check.m4

$(srcdir)/m4/ax_hpc_shell.m4: $(generator) $(srcdir)/src/*.sh
	$(srcdir)/tools/generate m4 >$@.new && mv $@.new $@

$(srcdir)/tools/ucx-pmix-doctor: $(generator) $(srcdir)/src/*.sh \
  $(srcdir)/tools/doctor/* configure.ac
	$(srcdir)/tools/generate doctor >$@.new && chmod +x $@.new && mv $@.new $@

TESTSUITE = $(srcdir)/tests/testsuite
testsuite_sources = tests/testsuite.at \
  tests/options.at tests/layouts.at tests/search.at tests/copies.at \
  tests/linker.at tests/refusals.at tests/remedies.at tests/sites.at \
  tests/neighbours.at tests/calls.at tests/pairs.at tests/binding.at \
  tests/libtool.at tests/hosts.at \
  tests/features.at tests/static.at tests/real.at tests/vendoring.at \
  tests/examples.at tests/adapters.at tests/doctor.at \
  tests/check.at tests/repair.at tests/input.at

EXTRA_DIST = autogen.sh docs examples src tools/setup tools/generate tools/doctor \
  $(testsuite_sources) $(TESTSUITE) tests/atlocal tests/judge.sh tests/bench \
  tests/consumers tests/fixtures tests/harness tests/hosts
DISTCLEANFILES = tests/atconfig

$(TESTSUITE): $(testsuite_sources) configure.ac
	printf 'm4_define([AT_PACKAGE_%s], [%s])' NAME '$(PACKAGE_NAME)' \
	  TARNAME '$(PACKAGE_TARNAME)' VERSION '$(PACKAGE_VERSION)' \
	  STRING '$(PACKAGE_STRING)' BUGREPORT 'its maintainers' \
	  >$(srcdir)/tests/package.m4
	$(AUTOM4TE) --language=autotest -I $(srcdir)/tests -o $@ \
	  $(srcdir)/tests/testsuite.at

check-local: $(TESTSUITE)
	: >tests/testsuite.skipped
	$(SHELL) $(TESTSUITE) -C tests $(TESTSUITEFLAGS)
	@sort -n tests/testsuite.skipped

clean-local:
	rm -rf tests/testsuite.dir tests/testsuite.log tests/testsuite.skipped

bench: all
	$(srcdir)/tests/bench
.PHONY: bench
