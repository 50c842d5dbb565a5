# DESCRIPTION
#
#   The m4 side of the engine behind AX_CHECK_UCX and AX_CHECK_PMIX: it
#   checks arguments, declares options and outputs, and emits the shell text
#   of ax_hpc_shell.m4. All four files carry one serial.
#
# LICENSE
#
#   Copyright (c) 2027 The ucx-pmix-m4 authors
#
#   Copying and distribution of this file, with or without modification, are
#   permitted in any medium without royalty provided the copyright notice
#   and this notice are preserved. This file is offered as-is, without any
#   warranty.

#serial 5

m4_define([_AX_HPC_SERIAL], [5])

# _AX_HPC_EMIT(MACRO, SERIAL)
# ---------------------------
# Put the shell text MACRO_SH ahead of all checks, where a skipped branch
# cannot hide it.  SERIAL is that of its file.
m4_define([_AX_HPC_EMIT],
[m4_if([$2], _AX_HPC_SERIAL, [],
  [m4_fatal([the file that defines $1 has serial $2, and ax_hpc_check.m4 ]dnl
[has ]_AX_HPC_SERIAL[; copy all files of one ucx-pmix-m4 release])])dnl
m4_divert_text([INIT_PREPARE], [m4_defn([$1_SH])])])

# _AX_HPC_ENGINE
# --------------
# Emit the engine, and the functions through which it reaches Autoconf.
AC_DEFUN([_AX_HPC_ENGINE],
[m4_pattern_forbid([^_?AX_(HPC_|(CHECK|USING)_(UCX|PMIX)(_DECLS|_MAJORS)?$)])dnl
AC_REQUIRE([AC_PROG_CC])dnl
m4_ifndef([_AX_HPC_SHELL], [m4_fatal([ax_hpc_shell.m4 is missing; copy all ]dnl
[files of one ucx-pmix-m4 release])])dnl
AC_REQUIRE([_AX_HPC_SHELL])dnl
m4_define([_AX_HPC_CALLS], [0])dnl
AC_CONFIG_COMMANDS_PRE([ax_fn_check_pins
AC_PROVIDE_IFELSE([LT_INIT], [_AX_HPC_LIBTOOL])])dnl
m4_divert_text([INIT_PREPARE],
[ax_serial=_AX_HPC_SERIAL
ax_fn_set_scratch AS_MESSAGE_LOG_FD ./conftest
ax_fn_checking () { AC_MSG_CHECKING([$[1]]); }
ax_fn_result () { AC_MSG_RESULT([$[1]]); }
ax_fn_notice () { AC_MSG_NOTICE([$[1]]); }
ax_fn_warn () { AC_MSG_WARN([$[1]]); }
ax_fn_stop () { AC_MSG_ERROR([$[1]]); }
ax_fn_define ()
{
  AC_DEFINE_UNQUOTED([$[1]], [$[2]])
}])])

# _AX_HPC_PACKAGE(PACKAGE, TITLE, FEATURES)
# -----------------------------------------
# Declare the options of PACKAGE.  FEATURES are its own words for OPTIONS.
# Its description must define the function ax_fn_describe_PACKAGE.
AC_DEFUN([_AX_HPC_PACKAGE],
[AC_REQUIRE([_AX_HPC_ENGINE])dnl
m4_define([_AX_HPC_TITLE($1)], [$2])dnl
dnl What this configure exports for its own children is not for itself.
m4_divert_text([INIT_PREPARE],
  [ax_parent_pins_$1=$ax_child_pins_$1 ax_parent_options_$1=$ax_child_options_$1])dnl
m4_define([_AX_HPC_OPTIONS($1)], [required default-no dlopen pic $3])dnl
AC_ARG_WITH([$1], [AS_HELP_STRING([--with-$1@<:@=DIR@<:@:DIR...@:>@@:>@],
  [use the $2 under the prefix DIR and no other. Without DIR, search the
   flags, the loaded modules and the system, and stop if none is usable])
AS_HELP_STRING([--with-$1=auto], [search, and carry on if none is usable])
AS_HELP_STRING([--with-$1=from_runtime_env],
  [build against the $2 that LD_LIBRARY_PATH selects and record no path,
   so that it can be swapped at run time])
AS_HELP_STRING([--without-$1], [do not use $2])])dnl
AC_ARG_WITH([$1-incdir], [AS_HELP_STRING([--with-$1-incdir=DIR],
  [the folder of the $2 headers, if not PREFIX/include])])dnl
AC_ARG_WITH([$1-libdir], [AS_HELP_STRING([--with-$1-libdir=DIR],
  [the folder of the $2 libraries, if not PREFIX/lib or PREFIX/lib64])])dnl
AC_ARG_WITH([$1-rpath],
  [AS_HELP_STRING([--with-$1-rpath=auto|rpath|runpath|no],
  [how programs find $2: auto (default) records its folder unless it is
   a system one; rpath wins over LD_LIBRARY_PATH; runpath yields to it;
   no records nothing])])dnl
m4_foreach_w([_ax_flags], [CPPFLAGS LDFLAGS LIBS],
  [AC_ARG_VAR(m4_toupper([$1])[_]_ax_flags,
     _ax_flags[ for $2, verified and used instead of the detected ones])])])

# _AX_HPC_OUTPUTS(PREFIX, TITLE, OPTIONS)
# ---------------------------------------
# Declare the outputs that ax_fn_publish sets for one slot.
m4_define([_AX_HPC_OUTPUTS],
[m4_foreach_w([_ax_output], [CPPFLAGS LDFLAGS LIBS LTLIBS FOUND_VERSION
    FOUND_INCDIR FOUND_LIBDIR FOUND_SONAME FOUND_DEPENDENCIES FOUND_PREFIX
    FOUND_LIBRARIES FOUND_BINDING FOUND_STANDALONE RUNTIME_ENV SUMMARY],
  [AC_SUBST([$1_]_ax_output)])dnl
m4_set_add([_AX_HPC_SLOTS], m4_tolower([$1]))dnl
AH_TEMPLATE([HAVE_$1], [Define to 1 if $2 is usable.])dnl
m4_bmatch([$3], [dlopen],
  [AH_TEMPLATE([$1_DLOPEN_NAME], [The name under which to dlopen $2.])])])

# _AX_HPC_LIBTOOL
# ---------------
# Have config.status write the convenience libraries behind the _LTLIBS outputs.
# As configuration files, Automake removes them in "make distclean".  Their
# folder has no makefile, so "make clean" leaves its .libs alone.  Their commands
# overwrite them, so any file will do as a template; Automake ignores one that is
# named by a variable.
m4_define([_AX_HPC_LIBTOOL],
[m4_divert_text([INIT_PREPARE], [ax_uses_libtool=yes])dnl
ax_fn_prepare_libtool
ax_any_file=config.status ax_any_inherited=
m4_set_foreach([_AX_HPC_SLOTS], [_ax_slot], [_AX_HPC_LA(m4_defn([_ax_slot]))])dnl
AS_IF([test -n "$ax_any_inherited"],
  [AC_CONFIG_FILES([ax_libtool/.libs/libempty.a:$ax_any_file],
     [echo '!<arch>' >ax_libtool/.libs/libempty.a])])])

# _AX_HPC_LA(SLOT)
# ----------------
# Libtool knows its files by the "Generated by" in their first lines.
m4_define([_AX_HPC_LA],
[AS_IF([test -n "$ax_inherited_$1"],
  [ax_any_inherited=yes
   AC_CONFIG_FILES([ax_libtool/lib$1.la:$ax_any_file],
     [cat >ax_libtool/lib$1.la <<_AXEOF
@%:@ Generated by config.status for libtool (GNU libtool)
dlname=''
library_names=''
old_library='libempty.a'
inherited_linker_flags=' $ax_inherited_$1'
dependency_libs='$ax_passed_$1'
installed=no
libdir=''
_AXEOF
], [ax_inherited_$1='$ax_inherited_$1' ax_passed_$1='$ax_passed_$1'])])
])

# _AX_HPC_WORDS(TEXT)
# -------------------
# TEXT, expanded, with single blanks for commas and white space.
m4_define([_AX_HPC_WORDS],
[m4_normalize(m4_translit(m4_dquote(m4_expand([$1])), [,], [ ]))])

# _AX_HPC_ASSERT(TEXT, ITEM-REGEX, MESSAGE)
# -----------------------------------------
# Stop with MESSAGE unless TEXT is a list of such items.
m4_define([_AX_HPC_ASSERT],
[m4_bmatch([ $1], [^\( \($2\)\)* ?$], [], [m4_fatal([$3, not "$1"])])])

# _AX_HPC_CHECK(MACRO, PACKAGE, VERSIONS, MAJORS, OPTIONS, IF-YES, IF-NO, [TEST])
# ------------------------------------------------------------------------------
# One call of the public MACRO.
AC_DEFUN([_AX_HPC_CHECK],
[_AX_HPC_CALL([$1], [$2], _AX_HPC_WORDS([$3]), _AX_HPC_WORDS([$4]),
  _AX_HPC_WORDS([$5]), [$8])
AS_IF([test "$have_$2" = yes], [$6], [$7])])

# _AX_HPC_CALL(MACRO, PACKAGE, VERSIONS, MAJORS, OPTIONS, TEST)
# -------------------------------------------------------------
# Declare the call ahead of all checks, and make it here.
m4_define([_AX_HPC_CALL],
[_AX_HPC_ASSERT([$3],
  [\(\([<>]=?\|[!=]?=\) ?\)?[0-9]+\(\.[0-9]+\)?\(\.[0-9]+\)?\([a-z]+[0-9]*\)?],
  [$1: VERSIONS must be like "1.9" or ">= 1.9 < 2"])dnl
_AX_HPC_ASSERT([$4], [[1-9][0-9]*], [$1: MAJORS must be like "4 5 6"])dnl
_AX_HPC_ASSERT([$5],
  m4_bpatsubst(m4_dquote(m4_normalize(m4_defn([_AX_HPC_OPTIONS($2)]))), [ ], [\\|]),
  [$1: OPTIONS must be among "]m4_normalize(m4_defn([_AX_HPC_OPTIONS($2)]))["])dnl
m4_bmatch([$5], [required.*default-no\|default-no.*required],
  [m4_fatal([$1: "required" contradicts "default-no"])])dnl
m4_ifval([$4],
  [m4_foreach_w([_ax_major], [$4],
    [_AX_HPC_OUTPUTS(m4_toupper([$2])[_V]_ax_major,
       m4_defn([_AX_HPC_TITLE($2)])[ ]_ax_major, [$5])])],
  [_AX_HPC_OUTPUTS(m4_toupper([$2]), m4_defn([_AX_HPC_TITLE($2)]), [$5])])dnl
m4_define([_AX_HPC_CALLS], m4_incr(_AX_HPC_CALLS))dnl
m4_divert_text([INIT_PREPARE],
  [ax_fn_declare_call $2 '[]m4_bmatch([$3], [^[0-9]], [[>= ]])[$3]' '[$5]' '[$4]' ]dnl
["AS_ESCAPE(m4_dquote(m4_expand([$6])))"]dnl
m4_bmatch(m4_expansion_stack, [AS_\(IF\|CASE\) ], [[ conditional]]))dnl
ax_fn_check _AX_HPC_CALLS])

# _AX_HPC_USING(MACRO, PACKAGE, CHECKS)
# -------------------------------------
# One call of the public MACRO.
AC_DEFUN([_AX_HPC_USING],
[m4_ifndef([_AX_HPC_TITLE($2)], [m4_fatal([$1: check for the package first])])dnl
m4_define([_AX_HPC_USES], m4_incr(m4_ifdef([_AX_HPC_USES], [_AX_HPC_USES], [0])))dnl
AS_IF([test "$have_$2" = yes],
  [ax_fn_start_using $2 ]_AX_HPC_USES[
$3
ax_fn_stop_using ]_AX_HPC_USES)])

AC_DEFUN([_AX_HPC_SHELL_DECLS], [_AX_HPC_EMIT([$0], _AX_HPC_SERIAL)])

# _AX_HPC_CHECK_DECLS(MACRO, PACKAGE, NAMES, INCLUDES)
# ----------------------------------------------------
# One call of the public MACRO.
AC_DEFUN([_AX_HPC_CHECK_DECLS],
[m4_ifndef([_AX_HPC_TITLE($2)],
  [m4_fatal([$1: check for the package first])])dnl
AC_REQUIRE([_AX_HPC_SHELL_DECLS])dnl
m4_ifblank([$3], [m4_fatal([$1: NAMES is empty])])dnl
_AX_HPC_ASSERT(_AX_HPC_WORDS([$3]), [[A-Z_a-z][0-9A-Z_a-z]*],
  [$1: NAMES must be C identifiers])dnl
m4_foreach_w([_ax_name], _AX_HPC_WORDS([$3]),
  [AH_TEMPLATE([HAVE_DECL_]m4_toupper(_ax_name),
     [Define to 1 if ]_ax_name[ is declared, and to 0 if not.])])dnl
ax_fn_check_decls $2 'm4_foreach_w([_ax_name], _AX_HPC_WORDS([$3]),
  [ _ax_name:m4_toupper(_ax_name)])' "AS_ESCAPE([$4], [""])"
])
