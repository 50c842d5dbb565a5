# shellcheck shell=sh disable=SC2030,SC2031,SC2086
# Generate a consumer, configure it, and judge what it builds.
# TEST_CC, TEST_CFLAGS, TEST_LDFLAGS, TEST_SHELL and TEST_PATH choose the tool
# chain of the consumers; AUTOCONF chooses their generator.

# once FOLDER COMMAND...
# Fill FOLDER by COMMAND, unless another test of this run has.
once ()
(
  folder=$1
  shift
  mkdir -p "$folder" && cd "$folder" || exit
  exec 9>.lock
  flock 9
  test -f .done || { "$@" && : >.done; }
)

# consumer make|libtool
# Link ./source to that consumer, with ./checks.m4 and a vendored m4/.
consumer ()
{
  sum=$(cat checks.m4 "$top"/m4/*.m4 "$tests/consumers/$1"/* "$tests"/harness/* |
    cksum)
  ln -sfn "$at_suite_dir/consumers/$1-${sum% *}" source
  once "$(readlink source)" generate "$1" "$PWD/checks.m4"
}

consumer_kind ()
{
  if test -f source/Makefile.am; then echo libtool; else echo make; fi
}

generate ()
{
  cp "$tests/consumers/$1"/* "$tests"/harness/* "$2" . && mkdir -p m4 &&
    cp "$top"/m4/*.m4 m4 || return
  case $1 in
    make) cat m4/*.m4 >aclocal.m4 && ${AUTOCONF:-autoconf} -Wall -Werror ;;
    libtool) autoreconf -i -Wall -Werror >/dev/null 2>&1 ;;
  esac
}

# configure [NAME=VALUE...] ARGUMENT...
# Run it with the leading variables in its environment, into ./log.
configure ()
(
  for word; do
    case $word in
      -*) break ;;
      *) export "${word?}"; shift ;;
    esac
  done
  test "$1" = -- && shift
  PATH=${TEST_PATH:-$PATH}
  test -z "$TEST_SHELL" || export CONFIG_SHELL="$TEST_SHELL"
  test -z "$TEST_LOCALE" || export LC_ALL="$TEST_LOCALE" LANGUAGE="$TEST_LOCALE"
  ${TEST_SHELL:-/bin/sh} source/configure --prefix="$PWD/installed" "$@" \
    >log 2>&1
  status=$?
  cat log
  # Autotest would take this for a skip.
  test $status != 77 || status=2
  exit $status
)

# output NAME
# Print what configure substituted for NAME.
output ()
{
  echo "@$1@" | ./config.status --file=-
}

# says TEXT...
# Fail unless ./log has each TEXT.
says ()
{
  for text; do
    grep -F -q -e "$text" log || { echo "not said: $text"; cat log; return 1; }
  done
}

# found_nothing
# Fail unless there was a check, and each have_PACKAGE is no.
found_nothing ()
{
  output ANSWERS | grep -x -q -e 'no ' -e ' no' -e 'no no'
}

# build TARGET...
# Make with the substituted outputs.  MAJOR picks one of several PMIx.
build ()
{
  if test "$(consumer_kind)" = libtool; then
    # Automake's rules fail under zsh; libtool needs the shell that made it.
    make install SHELL=/bin/sh \
      LIBTOOL="${TEST_SHELL:-/bin/bash} $PWD/libtool" >/dev/null
    return
  fi
  for flags in CPPFLAGS LDFLAGS LIBS; do
    echo "UCX_$flags = @UCX_$flags@"
    echo "PMIX_$flags = @PMIX${MAJOR:+_V$MAJOR}_$flags@${MAJOR:+ -DHAVE_PMIX}"
  done | ./config.status --file=- | grep -v '= @' >outputs.mk
  rm -f plugin.so "$@"
  make "$@"
}

# start TARGET [NAME=VALUE...]
# Run the harness with only these variables, into ./report.
start ()
{
  case $(consumer_kind):$1 in
    libtool:plugin) command='installed/bin/plugin installed/lib/plugin.so' ;;
    libtool:*) command=installed/bin/$1 ;;
    *:plugin) command='./plugin ./plugin.so' ;;
    *) command=./$1 ;;
  esac
  shift
  env -i "$@" $RUNNER $command >report && cat report
}

# loaded PACKAGE VERSION FOLDER...
# Fail unless ./report has that release, all from FOLDER.  A FOLDER of
# `static' means that no shared library of the package is loaded.
loaded ()
{
  while test $# -gt 0; do
    grep -x -q "$1 headers $2" report && runs "$1" "$2" "$3" || return
    shift 3
  done
}

# runs PACKAGE VERSION FOLDER
# The same, whichever headers were used.
runs ()
{
  grep -x -q "$1 library $2" report || return
  case $1 in
    ucx) pattern='libuc[mpst][-.]' ;;
    *) pattern=lib$1 ;;
  esac
  found=$(sed -n "s|^loaded \\(.*\\)/${pattern}[^/]*\$|\\1|p" report | sort -u)
  case $3 in
    static) test -z "$found" ;;
    *) test "$found" = "$(cd -P "$3" && pwd)" ;;
  esac
}

# judge PACKAGE VERSION FOLDER...
# Build the TARGETS and check what each loads with an empty environment.
judge ()
{
  case $(consumer_kind):$# in
    libtool:*) targets='program library plugin inner' ;;
    *:3) targets=program ;;
    *) targets='program reversed' ;;
  esac
  build ${TARGETS:-$targets} || return
  for target in ${TARGETS:-$targets}; do
    start "$target" && loaded "$@" || return
  done
}

# put_ldflags_last
# Have the plain makefile put the user's LDFLAGS after ours, as Automake does.
put_ldflags_last ()
{
  # shellcheck disable=SC2016
  sed -i '/^BUILD =/s/$(LDFLAGS)//; s/$(HARNESS) [$\\]/$(LDFLAGS) &/' Makefile
}

# counting_cc
# Write ./counting-cc.  `compiler_runs' prints how often it compiled a probe
# of ours since the last time.
counting_cc ()
{
  cat >counting-cc <<EOF
#!/bin/sh
echo "\$*" >>"$PWD/calls"
exec ${CC:-cc} "\$@"
EOF
  chmod +x counting-cc
}

compiler_runs ()
{
  grep -c -E -e '-MF .*conftest.d' -e '-E -dD ' -e '-o [.]/conftest[.]o ' calls
  : >calls
}

# snapshot FOLDER
# Print all that a write to FOLDER would change.
snapshot ()
{
  find "$1" -exec stat -c '%n %s %a %y %z' {} + | sort
}

# real NAME
# Succeed if the real install NAME is there.
real ()
{
  case $1 in
    debian)
      debian=/usr/lib/$(cc -print-multiarch)
      test -f "$debian/libucp.a" && test -f "$debian/pmix2/include/pmix.h" ;;
    *) test -d "$real/$1" ;;
  esac
}

# project NAME
# Link ./source to a generated copy of an example or of a miniature host.
project ()
{
  sum=$(find "$top/m4" "$top/examples" "$tests/hosts" "$tests/harness" -type f \
    -exec cat {} + | cksum)
  ln -sfn "$at_suite_dir/consumers/$1-${sum% *}" source
  once "$(readlink source)" generate_project "$1"
}

generate_project ()
{
  case $1 in
    slurm*)
      plugin=src/plugins/mpi/pmix
      copy "$tests/hosts/slurm/." "$tests/harness/host.c" . &&
        copy "$tests/harness/conftest.c" "$tests/harness/report.h" $plugin &&
        mkdir auxdir && copy "$top"/m4/*.m4 "$top"/examples/slurm/* auxdir &&
        if test "$1" = slurm-with-shim; then
          sed -n 's/^## *include /include /p' auxdir/ucx-shim.am \
            >>$plugin/Makefile.am
        fi ;;
    library)
      copy "$tests/hosts/library/." "$tests"/harness/* "$top/m4" . ;;
    openmpi)
      copy "$tests/hosts/openmpi/." "$tests"/harness/* . && mkdir config &&
        copy "$top"/m4/*.m4 "$top"/examples/openmpi/* config ;;
    *) copy "$top/examples/$1/." "$top/m4" . ;;
  esac && autoreconf -i -Wall -Werror
}

# copy FILE... FOLDER
# The sources are read-only under `make distcheck'.
copy ()
{
  cp -R "$@" && chmod -R u+w .
}

# doctor STATUS [NAME=VALUE...] ARGUMENT...
# Run the doctor into ./log, and fail unless it exits with STATUS.
doctor ()
(
  expected=$1
  shift
  while case $1 in [A-Z]*=*) ;; *) false ;; esac; do
    export "${1?}"
    shift
  done
  PATH=${TEST_PATH:-$PATH}
  ${TEST_SHELL:-/bin/sh} $TEST_SHELL_FLAGS "$top/tools/ucx-pmix-doctor" "$@" \
    >log 2>&1
  status=$?
  cat log
  test $status = "$expected"
)

# unfold
# Undo the doctor's line breaks in ./log.
unfold ()
{
  awk '{ printf "%s", sub(/^                      /, "") ? " " $0 : "\n" $0 }' log \
    >unfolded && mv unfolded log
}
