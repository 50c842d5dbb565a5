# A package of examples/minimal, from a tarball with a generated configure.
#
#   rpmbuild -bb versions.spec --with ucx --with pmix
#   rpmbuild -bb versions.spec --define '_with_ucx --with-ucx=/opt/ucx'

Name:     versions
Version:  1.0
Release:  1
Summary:  Prints the UCX and PMIx releases that it loads
License:  FSFAP
Source0:  %{name}-%{version}.tar.gz

%if 0%{?fedora}%{?rhel}
BuildRequires: gcc make binutils
%if "%{?_with_ucx}" == "--with-ucx"
BuildRequires: ucx-devel
%endif
%if "%{?_with_pmix}" == "--with-pmix"
BuildRequires: pmix-devel
%endif
%endif

# What the package requires depends on what configure finds, which is not
# known when the tags above are read.  The script is written below.
%global stock_requires %{__elf_requires}
%global __elf_requires /bin/sh %{_builddir}/%{name}-%{version}/requires

%description
An example of a package whose configure uses ucx-pmix-m4.

%prep
%setup -q

%build
%configure %{?_with_ucx}%{!?_with_ucx:--without-ucx} \
  %{?_with_pmix}%{!?_with_pmix:--without-pmix}
%make_build

./config.status --file=- >requires <<'EOF'
# Every release has the same soname, so a packaged library is required by
# its version.  No package provides the libraries of a private prefix.
private=
found ()
{
  case $3 in
    '') ;;
    /lib* | /usr/lib*) echo "$1 = $2" ;;
    *) private="$private $3" ;;
  esac
}
found ucx '@UCX_FOUND_VERSION@' '@UCX_FOUND_LIBDIR@'
found pmix '@PMIX_FOUND_VERSION@' '@PMIX_FOUND_LIBDIR@'
for file in $(echo '@UCX_FOUND_DEPENDENCIES@ @PMIX_FOUND_DEPENDENCIES@' | tr : ' ')
do
  private="$private $(dirname "$file")"
done
%{stock_requires} "$@" | while read -r requirement; do
  for folder in $private; do
    test -e "$folder/$(echo "$requirement" | cut -d '(' -f 1)" && continue 2
  done
  echo "$requirement"
done
EOF

%install
%make_install

%files
%{_bindir}/versions
