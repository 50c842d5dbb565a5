# The command line.

usage ()
{
  cat <<'EOF'
usage: ucx-pmix-doctor [OPTION]... [VARIABLE=VALUE]...
       ucx-pmix-doctor check [OPTION]... FILE-OR-FOLDER...
       ucx-pmix-doctor repair [--undo] DIR >repair.sh

Without a command, list each UCX and PMIx that configure would see, with its
verdict.  check says what built files would load and open in this environment.
repair prints a script that makes a copied tree self-contained.

PACKAGE is ucx or pmix.
  --expect-PACKAGE=VERSIONS   a minimum, or conditions such as '>= 1.9 < 2'
  --help, --version
Without a command:
  --with-PACKAGE[=DIR[:DIR...]|auto|from_runtime_env], --without-PACKAGE
  --with-PACKAGE-incdir=DIR, --with-PACKAGE-libdir=DIR
  --with-PACKAGE-rpath=auto|rpath|runpath|no
                              as for configure; so are CC=, LDFLAGS= and others
  --format=table|sh|json      sh and json give the verified flags
  --no-start                  do not start the installs
For check:
  --format=table|brief|json   brief is one line, the same on equal nodes
  --start                     also start UCX and PMIx; this needs a compiler
  --trust-loader              run a program's own loader, whoever owns it
For repair:
  --undo                      put back what earlier repairs replaced

Exit status: 0 usable, 1 unusable, 2 wrong usage.
EOF
}

# take_option WORD
take_option ()
{
  name=${1%%=*} value=${1#*=}
  test "$name" != "$1" || value=yes
  case $command:$name in
    *:--help | *:-h) usage; exit ;;
    *:--version) echo "ucx-pmix-doctor $doctor_release, serial $ax_serial"; exit ;;
    report:--format) take_format table sh json ;;
    check:--format) take_format table brief json ;;
    report:--no-start) start=no ;;
    report:--start | check:--start) start=yes ;;
    check:--trust-loader) trust_loader=yes ;;
    repair:--undo) wants_undo=yes ;;
    report:--expect-ucx | report:--expect-pmix | check:--expect-ucx | check:--expect-pmix)
      value=$(printf %s "$value" | tr -s ', \t\n' ' ')
      printf '%s\n' "$value" | grep -E -q -x \
        ' ?(([<>]=?|[!=]?=)? ?[0-9]{1,9}(\.[0-9]{1,9}){0,2}([a-z]+[0-9]*)?( |$))+' ||
        usage_error "$name needs versions such as 1.9 or '>= 1.9 < 2'"
      eval "expect_${name##*-}=\$value" ;;
    *) test "$command" = report || usage_error "$command takes no $1; try --help"
       take_configure_option "$1" ;;
  esac
}

# take_format FORMAT...
take_format ()
{
  ax_fn_has_word "$*" "$value" ||
    usage_error "write --format=$1, --format=$2 or --format=$3"
  format=$value
}

# take_configure_option WORD
take_configure_option ()
{
  package=${name#--with-} package=${package#--without-}
  case $name in
    --with*-ucx* | --with*-pmix*)
      case ${package%%-*}:${package#*-} in
        ucx:ucx | pmix:pmix | *:incdir | *:libdir | *:rpath) ;;
        *) usage_error "unknown option $name; try --help" ;;
      esac
      ax_fn_has_word "$packages" "${package%%-*}" ||
        usage_error "unknown option $name; try --help"
      test "$name" = "--with-$package" || value=no
      eval "with_$(echo "$package" | tr - _)=\$value" ;;
    --host) cross_compiling=yes; : "${CC:=$value-gcc}" ;;
    --with-* | --without-* | --enable-* | --disable-* | --*prefix | --*dir | \
    --build) complain "ignoring $name" ;;
    *[!0-9A-Z_]* | [0-9]* | IFS | '' | "$1")
      usage_error "unknown argument $1; a command comes first, and a value\
 follows its option after =" ;;
    *) export "$name=$value" ;;
  esac
}

export LC_ALL=C
unset CDPATH
IFS=$ax_blanks
exec 5>/dev/null
ax_fn_set_scratch 5 /nonexistent
packages='ucx pmix' cross_compiling=no no_create='' cache_file=/dev/null
command=report format=table expect_ucx='' expect_pmix='' options=yes
trust_loader=no wants_undo=no
case $1 in
  report | check | repair) command=$1; shift ;;
esac
if test "$command" = report; then start=yes; else start=no; fi
for argument; do
  shift
  case $options:$command:$argument in
    yes:*:--) options=no ;;
    yes:report:* | yes:*:-*) take_option "$argument" ;;
    *) set -- "$@" "$argument" ;;
  esac
done
ax_fn_declare_call ucx "$expect_ucx"
ax_fn_declare_call pmix "$expect_pmix"
"$command" "$@"
