# DESCRIPTION
#
#   Step 5, continued: see what the probe got, and what it would load.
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

AC_DEFUN([_AX_HPC_VERIFY], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_VERIFY_SH], [
# ax_fn_verify_shared
# Try the plainest flags, then others for as long as a failure suggests them.
ax_fn_verify_shared ()
{
  until ax_fn_find_dependencies && ax_fn_plan && ax_fn_review_shortcut &&
        ax_fn_verify_dlopen && ax_fn_link && ax_fn_verify_probe; do
    case $ax_failure:$ax_linker:$ax_system in
      options:gnu:*) ax_linker=plain ;;
      # The loader need not know a folder that the compiler searches.
      link:*:yes | load:*:yes) ax_system=no ;;
      link:*) ax_fn_adopt_for_linker || return ;;
      *) return 1 ;;
    esac
    ax_failure='' ax_shortcut=''
  done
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
          ax_fn_refuse "the linker takes $ax_file, which is not of this\
 install" "correct $ax_given, or use $ax_with=DIR instead" || return ;;
    esac
  done
}

# ax_fn_verify_headers
# Refuse if the compiler took one of the package's headers from elsewhere.
ax_fn_verify_headers ()
{
  ax_fn_read_includes
  for ax_file in $ax_included; do
    # shellcheck disable=SC2254 # ax_own_headers is a pattern.
    case $ax_file in
      "$ax_incdir"/*) ax_files=$ax_files:$ax_file; continue ;;
      */"$ax_header") ax_name=$ax_header ;;
      */include/$ax_own_headers) ax_name=${ax_file##*/include/} ;;
      *) continue ;;
    esac
    ax_fn_same "$ax_file" "$ax_incdir/$ax_name" ||
      ax_fn_explain_header "$ax_file" "$ax_name" || return
  done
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
  case $ax_kind:$ax_adopted: in
    load:*/"$ax_name":*)
      ax_fn_each "$ax_adopted" ax_fn_same "$ax_loaded" || ax_fn_explain_traced ;;
  esac
}

# ax_fn_verify_dlopen
# Check that a plugin can open the library, if the caller means to.
ax_fn_verify_dlopen ()
{
  ax_fn_wants dlopen || return 0
  ax_fn_inspect_file "$ax_libdir/$ax_soname" || return
  ax_fn_stands_alone || ax_fn_explain_dlopen
}
])
