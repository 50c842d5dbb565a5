aclocaldir = $(datadir)/aclocal
dist_aclocal_DATA = \
  m4/ax_check_pmix.m4 m4/ax_check_ucx.m4 m4/ax_hpc_basics.m4 \
  m4/ax_hpc_cache.m4 m4/ax_hpc_candidates.m4 m4/ax_hpc_check.m4 \
  m4/ax_hpc_decls.m4 m4/ax_hpc_dependencies.m4 m4/ax_hpc_driver.m4 \
  m4/ax_hpc_explain.m4 m4/ax_hpc_files.m4 m4/ax_hpc_flags.m4 \
  m4/ax_hpc_inspect.m4 m4/ax_hpc_layout.m4 m4/ax_hpc_link.m4 \
  m4/ax_hpc_peers.m4 m4/ax_hpc_publish.m4 m4/ax_hpc_recheck.m4 \
  m4/ax_hpc_request.m4 m4/ax_hpc_shortcut.m4 m4/ax_hpc_static.m4 \
  m4/ax_hpc_toolchain.m4 m4/ax_hpc_trace.m4 m4/ax_hpc_verify.m4

dist_bin_SCRIPTS = $(srcdir)/tools/ucx-pmix-doctor
dist_man_MANS = tools/ucx-pmix-doctor.1
doctor_sources = tools/doctor/output.sh tools/doctor/modules.sh \
  tools/doctor/report.sh tools/doctor/check.sh tools/doctor/repair.sh \
  tools/doctor/main.sh

# m4 emits the engine's shell text unchanged, so sed can cut it out as well.
$(srcdir)/tools/ucx-pmix-doctor: $(dist_aclocal_DATA) $(doctor_sources) configure.ac
	cd $(srcdir) && { \
	  echo '#!/bin/sh' && \
	  echo '# Generated from m4/ and tools/doctor/ of $(PACKAGE_STRING).' && \
	  sed 's/^/# /' COPYING && \
	  echo 'release=$(PACKAGE_VERSION)' && \
	  sed -n 's/^#serial /ax_serial=/p' m4/ax_hpc_check.m4 && \
	  sed -n '/^m4_define(._AX_.*_SH., .$$/,/^.)$$/{//!p;}' $(dist_aclocal_DATA) && \
	  sed '/^# shellcheck shell=/d' $(doctor_sources); \
	} >tools/doctor.new && chmod +x tools/doctor.new && \
	mv tools/doctor.new tools/ucx-pmix-doctor

TESTSUITE = $(srcdir)/tests/testsuite
testsuite_sources = tests/testsuite.at \
  tests/options.at tests/layouts.at tests/search.at tests/copies.at \
  tests/linker.at tests/refusals.at tests/calls.at tests/binding.at \
  tests/features.at tests/static.at tests/real.at tests/vendoring.at \
  tests/examples.at tests/adapters.at tests/doctor.at tests/input.at

EXTRA_DIST = autogen.sh docs examples tools/setup $(doctor_sources) \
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
