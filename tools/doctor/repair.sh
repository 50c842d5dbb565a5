# The repair command: print a script that makes a copied tree self-contained.

# repair FOLDER
repair ()
{
  test $# = 1 || usage_error 'repair needs one folder'
  open_tree "$1"
  find_system_loader
  if test "$wants_undo" = yes; then
    undo
    return
  fi
  survey_tree
  if test -z "$tree_libdirs"; then
    complain "$tree holds no UCX or PMIx"
    return 1
  fi
  repair_steps=$(plan_repair)
  repair_purpose="Makes the UCX, PMIx and Open MPI in $tree self-contained."
  ! is_unmended "$repair_steps" ||
    repair_purpose="Mends a part of $tree; see \"Not mended\" below."
  repair_tools=
  ! contains "$repair_steps" '  run_path ' || repair_tools=patchelf
  print_script "$repair_purpose" "$repair_tools" "$repair_steps"
}

# plan_repair
# Start from the packages' files and the programs that use them, and go on to the
# libraries in the tree that these need.
plan_repair ()
{
  find_relocations
  repair_done='' repair_next='' repair_checked=''
  for repair_file in $tree_files; do
    if belongs "$repair_file"; then
      plan_file "$repair_file"
    elif grep -q -a -E 'lib(uc[mpst]|pmix|prrte|mpi|open-(pal|rte))[-.]' "$repair_file"; then
      plan_file "$repair_file" if-it-uses-us
    fi
  done
  while test -n "$repair_next"; do
    repair_round=$repair_next repair_next=
    for repair_file in $repair_round; do
      plan_file "$repair_file" if-it-is-broken
    done
  done
  for repair_libdir in $tree_libdirs; do
    plan_texts "$repair_libdir"
    check_links "$repair_libdir"
  done
  printf 'commit%s\n' "$repair_checked"
  # shellcheck disable=SC2016
  printf 'test -z "$backup" || echo %s\n' \
    "$(quote "Mended.  To go back: ucx-pmix-doctor repair --undo $tree | sh")"
}

# plan_file FILE [if-it-uses-us|if-it-is-broken]
# Other software's files change only if they are broken, and only if they are
# programs, or libraries that were copied along with the packages or that these need.
plan_file ()
{
  if ax_fn_has_word "$repair_done" "$1" || ! ax_fn_fits_flags "$1"; then
    return 0
  elif ! read_headers "$1"; then
    test -n "${2-}" || ax_fn_is_linker_script "$1" || leave_unmended "$1 $header_problem"
    return 0
  fi
  test "$header_kind" != static || return 0
  plan_run_path "$1"
  if test "${2-}" = if-it-uses-us; then
    test "$path_uses_us" = yes || return 0
    test "$header_kind" = program || test -n "$path_moved" || return 0
  fi
  repair_done="$repair_done $1" repair_next="$repair_next $path_in_tree"
  repair_checked="$repair_checked .${1#"$tree"}"
  repair_edits=
  if test -z "${2-}" || test "$header_kind" = program; then
    repair_edits=$(print_relocation "$1")
  fi
  # The run path of other software changes only where it needs another folder.
  repair_needed=$path_new
  test -z "${2-}" || repair_needed=${path_new:+$path_added}
  if test -n "$repair_needed"; then
    repair_edits="${repair_edits:+$repair_edits$ax_newline}  run_path\
 $(quote "$path_new")${path_tag:+ $path_tag}"
  fi
  test -z "$repair_edits" ||
    printf 'if edit %s %s; then\n%s\nfi\n' ".${1#"$tree"}" "$(print_sum "$1")" "$repair_edits"
  explain_problems "$1"
}

# explain_problems FILE
# A plugin may lack its driver on this machine, and so may a library.
explain_problems ()
{
  for repair_name in $path_problems; do
    ax_fn_is_gpu_driver "$repair_name" && continue
    is_plugin "$1" && ! is_package_name "/$repair_name" && continue
    leave_unmended "$1 needs $repair_name, which is not in the tree; copy the tree\
 again, or add the folder of that library to LD_LIBRARY_PATH and repair again"
  done
}

# check_links LIBDIR
# No program finds a library that has lost the link with its soname.
check_links ()
(
  for file in "$1"/libucp.so.*.*.* "$1"/libpmix.so.*.*.*; do
    test ! -f "$file" || test -e "${file%.*.*}" ||
      leave_unmended "${file%.*.*} is missing; $ax_reinstall"
  done
)
