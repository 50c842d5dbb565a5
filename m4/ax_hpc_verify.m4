# DESCRIPTION
#
#   Step 5: link one probe with the flags, and see what it got.
#
# LICENSE
#
#   Copyright (c) 2027 The ucx-pmix-m4 authors
#
#   Copying and distribution of this file, with or without modification, are
#   permitted in any medium without royalty provided the copyright notice
#   and this notice are preserved. This file is offered as-is, without any
#   warranty.

#serial 1

AC_DEFUN([_AX_HPC_VERIFY], [_AX_HPC_EMIT([$0], [1])])
m4_define([_AX_HPC_VERIFY_SH], [
ax_probe=./conftest

# ax_fn_verify_shared
ax_fn_verify_shared ()
{
  ax_fn_find_dependencies || return
  if ax_fn_wants dlopen; then
    ax_fn_plan && ax_fn_verify_dlopen || return
  fi
  until ax_fn_plan && ax_fn_link && ax_fn_verify_probe; do
    case $ax_linker:$ax_system:$ax_failure in
      gnu:*:options) ax_linker=plain ;;
      # The loader need not know a folder that the compiler searches.
      *:yes:link | *:yes:load) ax_system=no ;;
      *) return 1 ;;
    esac
    ax_failure=
  done
}

# ax_fn_link [FLAG...]
# Compile and link the probe.  The user's flags come first, which is the
# worse of the orders that a makefile may use.  Set ax_failure to compile,
# options or link if it fails.
ax_fn_link ()
{
  # shellcheck disable=SC2086
  { printf '#include "confdefs.h"\n'
    printf '#include <%s>\n' $ax_probe_headers
    printf 'int main (void)\n{\n  void (*volatile function) (void);\n'
    printf '  function = (void (*) (void)) %s;\n' $ax_probe_symbols
    printf '  return !function;\n}\n'
  } >"$ax_probe.c"
  : >"$ax_probe.d"
  ax_fn_linker_would_agree && set -- -Wl,--allow-shlib-undefined "$@"
  test -z "$ax_given" || set -- -Wl,-t "$@"
  # shellcheck disable=SC2086
  ax_fn_has_word "$LIBS" "$ax_libs" || set -- $ax_libs "$@"
  # shellcheck disable=SC2086
  ax_fn_run $CC $CFLAGS $CPPFLAGS $ax_cppflags -MD -MF "$ax_probe.d" \
    $LDFLAGS $ax_ldflags -o "$ax_probe" "$ax_probe.c" "$@" $LIBS
  set -- $?
  ax_fn_verify_headers && { test "$1" = 0 || ax_fn_explain_link; } &&
    { test -z "$ax_given" || ax_fn_verify_inputs; }
}

# ax_fn_verify_inputs
# An override may lead the linker to another copy, and of an archive no trace
# would tell.  The linker has listed its inputs.
ax_fn_verify_inputs ()
{
  for ax_file in $ax_output; do
    ax_file=${ax_file#\(} ax_file=${ax_file%%[()]*}
    case $ax_file in
      */lib*.so* | */lib*.a)
        ! ax_fn_is_member "${ax_file##*/}" || ax_fn_is_own "$ax_file" ||
          ax_fn_refuse "the linker takes $ax_file, which is not of this install" \
            "correct $ax_given, or use $ax_with=DIR instead" || return ;;
    esac
  done
}

# ax_fn_linker_would_agree
# GNU ld spends a third of the run on binding the dependencies once more.
# Succeed if nothing could lead it to other files than the loader has bound.
ax_fn_linker_would_agree ()
{
  case "$LDFLAGS $LIBS" in
    *-rpath* | *-R*) return 1 ;;
  esac
  test "$ax_linkage:$ax_linker:$ax_settled" = shared:gnu:yes &&
    test -z "$ax_given$LD_LIBRARY_PATH$LD_RUN_PATH" &&
    test "$ax_rundirs" = "$ax_libdirs" &&
    test "${ax_libdirs:-$ax_libdir}" = "$ax_libdir"
}

# ax_fn_run COMMAND...
# Run COMMAND, with its output in ax_output and in the log.
ax_fn_run ()
{
  ax_fn_log "$*"
  ax_output=$("$@" 2>&1)
  set -- $?
  ax_fn_log "$ax_output${ax_output:+$ax_newline}exit status $1"
  return "$1"
}

# ax_fn_verify_headers
# Refuse if the compiler took one of the package's headers from elsewhere.
ax_fn_verify_headers ()
{
  while read -r ax_line; do
    # shellcheck disable=SC2254 # ax_own_headers is a pattern.
    case $ax_line in
      */$ax_own_headers*) ;;
      *) continue ;;
    esac
    for ax_file in $ax_line; do
      # shellcheck disable=SC2254
      case $ax_file in
        "$ax_incdir"/*) ax_files=$ax_files:$ax_file; continue ;;
        */"$ax_header") ax_name=$ax_header ;;
        */include/$ax_own_headers) ax_name=${ax_file##*/include/} ;;
        *) continue ;;
      esac
      ax_fn_same "$ax_file" "$ax_incdir/$ax_name" ||
        ax_fn_explain_header "$ax_file" "$ax_name" || return
    done
  done <"$ax_probe.d"
}

# ax_fn_verify_probe
# Check what the probe would load, and what it records.
ax_fn_verify_probe ()
{
  test -n "$ax_loader" || { ax_traced=$ax_all_static; return 0; }
  case $ax_binding in
    auto) ;;
    *) ax_fn_read_elf "$ax_probe"; ax_fn_verify_binding || return ;;
  esac
  ax_fn_trace "$ax_probe" '' "$ax_load_path"
  ax_fn_each_traced ax_fn_confirm || { ax_failure=load; return 1; }
}

# ax_fn_confirm
# Judge one line of the trace.  Faults of the host's other libraries are
# not the package's.
ax_fn_confirm ()
{
  case $ax_kind in
    load)
      ax_files=$ax_files:$ax_loaded
      ! ax_fn_is_member "$ax_name" || ax_fn_is_own "$ax_loaded" ;;
    error) false ;;
    *)
      test "$ax_linkage" = shared && ! ax_fn_is_member "$ax_name" &&
        ! ax_fn_has_word "$ax_closure" "$ax_name" &&
        ! ax_fn_is_member "${ax_needer##*/}" &&
        ! ax_fn_has_word "$ax_closure" "${ax_needer##*/}" ;;
  esac || ax_fn_explain_traced
}

# ax_fn_verify_binding
# LDFLAGS, LD_RUN_PATH or a compiler wrapper may undo the user's choice.
ax_fn_verify_binding ()
{
  case $ax_binding:$ax_elf_tag:$ax_rundirs in
    rpath:RUNPATH:?* | runpath:RPATH:?*)
      ax_fn_refuse "the tool chain writes DT_$ax_elf_tag in spite of\
 $ax_with-rpath=$ax_binding" "drop that option, or use another linker" ;;
    runtime:*)
      ! ax_fn_each "$ax_elf_path" ax_fn_has_some_library ||
        ax_fn_refuse "every program gets the run path $ax_entry, which pins\
 the $ax_title there" \
          'take it out of LDFLAGS, LD_RUN_PATH or the compiler wrapper' ;;
  esac
}

# ax_fn_stands_alone
# Succeed if the main library finds all that it needs by itself.  A plugin
# that opens it depends on that: the plugin's run path leads no further.
ax_fn_stands_alone ()
{
  ax_fn_trace "$ax_libdir/$ax_soname" '' "$ax_load_path"
  ax_fn_each_traced ax_fn_confirm_alone
}

ax_fn_confirm_alone ()
{
  ax_fn_confirm || return
  case $ax_binding:$ax_traced:$ax_kind:$ax_why in
    rpath:yes:load:RPATH*) ;;
    rpath:yes:load:*)
      ! ax_fn_is_member "$ax_name" ||
        ax_fn_refuse "$ax_needer has no DT_RPATH to $ax_name, so that one is\
 not pinned" '' || return ;;
  esac
  case $ax_kind:$ax_deps: in
    load:*/"$ax_name":*)
      ax_fn_each "$ax_deps" ax_fn_same "$ax_loaded" || ax_fn_explain_traced ;;
  esac
}

# ax_fn_verify_dlopen
ax_fn_verify_dlopen ()
{
  ax_fn_inspect_file "$ax_libdir/$ax_soname" || return
  ax_fn_stands_alone || ax_fn_explain_dlopen
}
])
