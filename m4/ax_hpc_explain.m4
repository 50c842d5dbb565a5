# DESCRIPTION
#
#   Step 6 for a no: the place, the cause and the remedy.
#
# LICENSE
#
#   Copyright (c) 2027 The ucx-pmix-m4 authors
#
#   Copying and distribution of this file, with or without modification, are
#   permitted in any medium without royalty provided the copyright notice
#   and this notice are preserved. This file is offered as-is, without any
#   warranty.

#serial 2

AC_DEFUN([_AX_HPC_EXPLAIN], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_EXPLAIN_SH], [
ax_reinstall='copy or install the package again; cp -a keeps its links'

# ax_fn_refuse CAUSE REMEDY
# Fail, leaving the reason for ax_fn_pass_over.
ax_fn_refuse ()
{
  ax_cause=$1 ax_remedy=$2
  return 1
}

# ax_fn_pass_over PLACE
# Add the last refusal to ax_report.
ax_fn_pass_over ()
{
  : "${ax_first_cause:=$ax_cause}"
  ax_report="$ax_report
  $1 (from $ax_origin)
    cause:  $ax_cause
    remedy: $ax_remedy"
}

# ax_fn_explain_off
# The package was not searched for.
ax_fn_explain_off ()
{
  ax_origin='the command line' ax_first_cause="$ax_request was given"
  test "$ax_request" = "$ax_with" && ax_first_cause="$ax_with was not given"
  ax_fn_refuse "$ax_first_cause" "drop it, as $ax_title is required here"
  test "$ax_required" = no || ax_fn_pass_over "$ax_request"
}

# ax_fn_explain_absence
# The walk met no candidate at all.
ax_fn_explain_absence ()
{
  ax_origin='the search'
  if test "$ax_mode" = runtime; then
    ax_fn_refuse "the loader would find no $ax_main" \
      "load the module of the $ax_title to build against"
    ax_fn_pass_over "LD_LIBRARY_PATH and the system's folders"
  else
    ax_fn_refuse "neither $ax_header nor $ax_main was found" \
      "install $ax_title, load its module, or name it with $ax_with=DIR"
    ax_fn_pass_over "the flags, the environment and the system's folders"
  fi
}

# ax_fn_explain_named_folder FOLDER incdir|libdir FILE
ax_fn_explain_named_folder ()
{
  ax_fn_refuse "$1 has no $3" "give $ax_with-$2 the folder that holds $3"
  ax_fn_explain_no_folder "$1"
}

# ax_fn_explain_no_folder NAME
# Replace the cause if NAME is no folder at all.
ax_fn_explain_no_folder ()
{
  test -d "$1" && return
  ax_cause="there is no folder $1"
  test ! -e "$1" || ax_cause="$1 is a file, not a folder"
}

# ax_fn_explain_half PREFIX
# PREFIX has half an install, or none.
ax_fn_explain_half ()
{
  if ax_fn_each "$1:$1/include:$1/lib:$1/lib64" ax_fn_is_closed; then
    ax_fn_refuse "$ax_entry cannot be entered" 'ask its owner for permission'
  elif test -n "$ax_half_incdir"; then
    ax_fn_refuse "it has the headers in $ax_half_incdir, but no $ax_main in lib\
 or lib64" "install the library, or name its folder with $ax_with-libdir=DIR"
  elif test -n "$ax_half_libdirs"; then
    ax_fn_refuse "it has $ax_main in $ax_half_libdirs, but no header\
 $ax_header" "install the development package, or name the folder of the\
 headers with $ax_with-incdir=DIR"
  else
    ax_fn_refuse "it has neither $ax_header nor $ax_main" \
      "give $ax_with the prefix that holds include/$ax_header"
    ax_fn_each "${ax_pc%/*}:$1/lib/pkgconfig" ax_fn_has_file "$ax_package.pc" &&
      ax_cause="$ax_cause, only $ax_entry/$ax_package.pc"
    ax_fn_has_word "$ax_module_variables" "$ax_origin" &&
      ax_remedy="correct $ax_origin, or $ax_remedy"
    ax_fn_explain_no_folder "$1"
  fi
}

ax_fn_is_closed ()
{
  test -d "$1" && ! test -x "$1"
}

# ax_fn_explain_header FILE NAME
# The compiler took FILE for the header NAME.
ax_fn_explain_header ()
{
  if test -f "$ax_incdir/$2"; then
    ax_fn_refuse "the compiler takes $1 instead of $ax_incdir/$2" \
      "take ${1%/"$2"} out of CPPFLAGS, CPATH or C_INCLUDE_PATH, remove that\
 copy, or build against it"
  else
    ax_fn_refuse "$ax_incdir/$2 is missing, so the compiler takes $1" \
      "$ax_reinstall"
  fi
}

# ax_fn_explain_link
# Set ax_failure, and ax_complaint to the first one in ax_output.
ax_fn_explain_link ()
{
  ax_complaint=$(printf '%s\n' "$ax_output" | awk '
    /: warning: |: in function |^collect2|linker command failed/ { next }
    { last = $0 }
    /error|undefined|multiple def|ld[.a-z]*: / { exit }
    END { print last }')
  case $ax_complaint in
    *.[ch]:[0-9]*error*)
      ax_failure=compile
      ax_fn_refuse "its headers do not compile: $ax_complaint" \
        'install the package again, or change the CFLAGS that provoke this'
      return ;;
  esac
  ax_failure='link'
  case $ax_output in
    *push-state* | *as-needed* | *--allow-shlib*) ax_failure=options ;;
  esac
  if test -n "$ax_undefined"; then
    ax_kind=symbol ax_name=${ax_undefined%|*} ax_needer=${ax_undefined#*|}
    ax_fn_explain_traced
  else
    ax_fn_refuse "a program does not link with it: $ax_complaint" \
      "correct ${ax_given:-LDFLAGS or LIBS}, or use a complete build of\
 $ax_title"
  fi
}

# ax_fn_explain_traced
# Refuse because of the present line of the trace.
ax_fn_explain_traced ()
{
  test "$ax_needer" = "$ax_probe" && ax_needer='a program'
  if ax_fn_is_member "$ax_name" && ! test -f "$ax_libdir/$ax_name"; then
    ax_fn_refuse "$ax_needer needs $ax_name, which $ax_libdir lacks" \
      "$ax_reinstall"
    return
  fi
  ax_remedy='take the run path to the other copy out of LDFLAGS'
  test -n "$ax_given" && ax_remedy="add -Wl,-rpath,$ax_libdir and all its\
 libraries to $ax_given, or use $ax_with=DIR instead"
  case $ax_kind:$ax_name in
    load:*)
      ax_fn_refuse "$ax_needer would load $ax_loaded instead of the install's\
 own $ax_name${ax_why:+, because of ${ax_why%" from file $ax_probe"}}" \
        "$ax_remedy" ;;
    missing:*)
      ax_fn_is_member "$ax_name" ||
        ax_remedy='install it, or add its folder to LD_LIBRARY_PATH'
      ax_fn_refuse "$ax_needer needs $ax_name, which cannot be found" \
        "$ax_remedy" ;;
    version:GLIBC_*)
      ax_fn_refuse "$ax_needer needs $ax_name, a newer glibc than $ax_loaded" \
        "use a build for this operating system, or build it here" ;;
    version:*)
      ax_fn_refuse "$ax_needer needs $ax_name, which $ax_loaded lacks" \
        "add the folder of a newer ${ax_loaded##*/} to LD_LIBRARY_PATH" ;;
    symbol:*)
      ax_fn_refuse "$ax_needer needs the symbol $ax_name, which none of the\
 libraries defines" \
        "install one release into an empty prefix, or add the folders of the\
 libraries that it was built against to LD_LIBRARY_PATH" ;;
    *) ax_fn_refuse "the loader rejects it: $ax_name" "$ax_reinstall" ;;
  esac
}

# ax_fn_explain_dlopen
# Give the command that lets the libraries find what a link would find.
ax_fn_explain_dlopen ()
{
  test "$ax_kind" = load || test "$ax_kind" = missing || return
  ax_fn_folders_of "$ax_dependencies:$ax_adopted" "$ax_libdir"
  ax_words=
  ax_fn_all "$ax_members:$ax_adopted" ax_fn_add_own_file
  ax_fn_refuse "it cannot be opened from a plugin: $ax_cause" \
    "run: patchelf --force-rpath --set-rpath\
 '\$ORIGIN${ax_folders#"$ax_libdir"}'$ax_words
            or, to mend its modules, .pc and .la files too:\
 ucx-pmix-doctor repair ${ax_libdir%/*}"
}

ax_fn_add_own_file ()
{
  test "${1%/*}" = "$ax_libdir" && ax_words="$ax_words $1"
}

# ax_fn_explain_clash
# Refuse because of the copy that ax_fn_hides found.
ax_fn_explain_clash ()
{
  test "$ax_of_package" = "$ax_package" && ax_fn_add ax_fallback "$ax_copy"
  if test "$ax_of_binding" = runtime; then
    ax_fn_refuse "the other package's flags name $ax_copy, which pins the\
 $ax_copy_title there although it is to be chosen at run time" \
      "install the two apart, or drop from_runtime_env"
  else
    ax_fn_refuse "$ax_copy holds another $ax_copy_title than the one in\
 $ax_of_libdir, and no order of flags selects both packages" \
      'take both packages from one prefix, or install them apart'
  fi
}
])
