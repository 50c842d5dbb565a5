# The repair command: print a script that makes a copied tree self-contained.

repair ()
{
  test $# = 1 || usage_error 'repair needs one folder'
  test -d "$1" || usage_error "there is no folder $1"
  ax_fn_tidy "$1"
  tree=$(ax_fn_print_physical "$ax_tidy")
  ax_fn_fits_flags "$tree" ||
    usage_error "a run path cannot carry the name $tree; rename the folder"
  need_tool "${READELF:-readelf}" 'install binutils'
  use_system_loader
  steps=$(plan_repair)
  test -n "$steps" || { complain "$tree holds no UCX or PMIx"; return 1; }
  print_preamble
  printf '%s\n' "$steps"
  printf '%s\n' "$steps" | sed -n 's/^# Not mended: /ucx-pmix-doctor: not mended: /p
    s/^# Note: /ucx-pmix-doctor: /p' >&2
  test "${steps#*'# Not mended: '}" = "$steps"
}

print_preamble ()
{
  cat <<EOF
#!/bin/sh
# Makes $tree self-contained.  Each file that it changes
# is kept under \$backup.  It is safe to run twice.
set -eu
cd $tree
backup=.before-repair/$(date +%Y-%m-%d-%H%M%S)
EOF
  cat <<'EOF'

for tool in patchelf cat chmod cp mkdir mv rm stat; do
  command -v $tool >/dev/null ||
    { echo "$tool is missing; nothing was changed" >&2; exit 1; }
done

# change FILE COMMAND...
# COMMAND works on a copy, so other hard links to FILE stay as they are.
change ()
{
  file=$1
  shift
  mkdir -p "$backup/${file%/*}"
  test -e "$backup/$file" || cp -p "$file" "$backup/$file"
  rm -f "$file.new"
  cp -p "$file" "$file.new"
  chmod u+w "$file.new"
  "$@" "$file.new"
  chmod "$(stat -c %a "$file")" "$file.new"
  mv -f "$file.new" "$file"
}
run_path () { change "$1" patchelf --force-rpath --set-rpath "$2"; }
fill () { cat >"$1"; }
EOF
}

# plan_repair
# Print the steps for each library folder.  find follows no link, so none of
# them lies outside the tree.
plan_repair ()
{
  for package in $packages; do
    ax_fn_describe "$package"
    find "$tree" -name .before-repair -prune -o -type f \
      -name "${ax_main}[-.]*" -name '*.so*' -print |
      sed 's|/[^/]*$||' | sort -u | while IFS= read -r folder; do
      plan_install "$folder"
    done
  done
}

# plan_install LIBDIR
plan_install ()
{
  if ! ax_fn_fits_flags "$1" || test "${1#"$tree"}" = "$1"; then
    echo '# Not mended: a folder with an odd name'
    return
  fi
  ax_fn_open_verdict "$package|auto|||||$1|"
  printf '\n# %s in %s\n' "$ax_title" "$ax_libdir"
  ax_fn_parent "$ax_libdir"
  prefix=$ax_parent
  ax_fn_start_dependencies
  ax_fn_find_own_files && ax_fn_read_elf "$ax_library" &&
    ax_fn_inspect_file "$ax_libdir/$ax_elf_soname" &&
    { ax_fn_supply_all; ax_fn_list_loaded; ax_fn_check_loading; } ||
    printf '# Not mended: %s; %s\n' "$ax_cause" "$ax_remedy" | head -n 1
  if test "$package" = pmix && ax_fn_is_uprooted "$ax_library" "$ax_libdir"; then
    printf '# Note: %s: set PMIX_PREFIX=%s at run time\n' "$prefix" "$prefix"
  fi
  for file in "$ax_libdir"/lib*.so*; do
    ax_fn_is_own_library "$file" || is_own_symbol "${file##*/lib}" ||
      ax_fn_is_among "$file" "$ax_named $ax_dependencies" || continue
    plan_run_path "$file" "$ax_libdir"
  done
  for file in "$ax_libdir/$ax_package"/*.so*; do
    plan_run_path "$file" "${file%/*} $ax_libdir"
  done
  for file in "$prefix"/bin/*; do
    plan_run_path "$file" "$ax_libdir" if-it-uses-them
  done
  for file in "$ax_libdir/pkgconfig/$ax_package"*.pc; do
    plan_text "$file" print_pc
  done
  for file in "$ax_libdir"/lib*.la "$ax_libdir/$ax_package"/*.la; do
    plan_text "$file" print_la
  done
}

# is_mendable FILE
# Succeed for a file that is really inside the tree, and set relative.
is_mendable ()
{
  test -f "$1" && ! test -h "$1" && ax_fn_fits_flags "$1" || return
  relative=.${1#"$tree"}
  test "$(ax_fn_print_physical "${1%/*}")" = "${1%/*}" && test "$relative" != ".$1"
}

# is_elsewhere FOLDER
# Succeed if FOLDER is part of another copy of the package.
is_elsewhere ()
{
  ! ax_fn_same "${1%/"$ax_package"}" "$ax_libdir" &&
    ax_fn_find_library "${1%/"$ax_package"}"
}

# plan_run_path FILE FOLDERS [if-it-uses-them]
# FOLDERS come first, then those of dependencies.  The old entries stay, even
# absent ones: a driver's folder may exist on the compute nodes only.
plan_run_path ()
{
  is_mendable "$1" && ax_fn_read_elf "$1" && test -z "$ax_elf_error" || return 0
  run_path='' origin=${1%/*} uses_them=no
  ax_fn_folders_of "$ax_named"
  folders="$2 $ax_folders_of"
  ax_fn_split_path "$LIBRARY_PATH:$LD_LIBRARY_PATH"
  for needed in $ax_elf_needed; do
    ax_fn_is_own_library "$needed" && uses_them=yes && continue
    ! ax_fn_is_libc "$needed" &&
      ax_fn_find_holder "$needed" "$2 $prefix/lib64 $prefix/lib $ax_split_path" &&
      ! ax_fn_is_system "$ax_holder" && folders="$folders $ax_holder"
  done
  test "$uses_them" = yes || test -z "$3" || return 0
  ax_fn_split_path "$(ax_fn_print_run_path "$1" "$ax_elf_path")"
  for folder in $folders $ax_split_path; do add_to_run_path "$folder"; done
  # shellcheck disable=SC2086
  ax_fn_join : $run_path
  printf 'run_path %s %s\n' "$relative" "$(quote "$ax_joined")"
}

# add_to_run_path FOLDER
# A folder in the tree, or one that was copied with it, becomes relative.
add_to_run_path ()
{
  physical=$(ax_fn_print_physical "$1")
  tail=${physical#"$tree"}
  if test "${physical#"$tree"/}" = "$physical" && test -n "$tail"; then
    tail=$1
    is_elsewhere "$1" && return
    until test -d "$tree$tail"; do
      tail=/${tail#/*/}
      test "${tail#/*/}" != "$tail" || { ax_fn_add run_path "$1"; return; }
    done
  fi
  up='' base=$origin target=$tree$tail/
  while test "${target#"$base"/}" = "$target"; do
    up=$up/.. base=${base%/*}
  done
  target=${target#"$base"}
  ax_fn_add run_path "\$ORIGIN$up${target%/}"
}

# plan_text FILE PRINTER
plan_text ()
{
  is_mendable "$1" && test "$(wc -c <"$1")" -le 65536 || return 0
  # shellcheck disable=SC2094 # PRINTER gets the name only.
  text=$(tr -d '\0' <"$1" | awk '{ sub(/\r$/, ""); gsub(/\r/, "\n"); print }' |
    "$2" "$1")
  test "$text" = "$(cat "$1")" ||
    printf "printf '%%s\\\\n' %s |\n  change %s fill\n" "$(quote "$text")" "$relative"
}

# print_pc FILE
# Move the prefix wherever it is spelt out.  Without a run path, a program
# that is built with these flags would load the system's copy.
print_pc ()
{
  awk -v new="$prefix" -v main="${1##*/}" -v wanted="$ax_package.pc" '
    NR == 1 { sub(/^[^ -~]+/, "") }
    old == "" && sub(/^[ \t]*prefix[ \t]*=[ \t]*/, "") {
      sub(/[ \t]+$/, ""); old = $0; print "prefix=" new; next
    }
    old != "" {
      for (done = ""; (at = index($0, old)); $0 = substr($0, at + length(old)))
        done = done substr($0, 1, at - 1) new
      $0 = done $0
    }
    main == wanted && /^Libs[ \t]*:/ && !/-rpath/ {
      sub(/:/, ": -Wl,-rpath,${libdir}")
    }
    { print }'
}

# print_la FILE
print_la ()
{
  kept=
  ax_fn_read_metadata "$1" dependency_libs
  for word in $ax_metadata; do
    case $word in
      *.la)
        if ax_fn_find_holder "${word##*/}" "${1%/*} $ax_libdir"; then
          word=$ax_holder/${word##*/}
        fi
        test -f "$word" || continue ;;
      -[LR]*) test -d "${word#-?}" && ! is_elsewhere "${word#-?}" || continue ;;
    esac
    kept="$kept $word"
  done
  awk -v libs="$kept" -v libdir="${1%/*}" '
    /^[ \t]*dependency_libs[ \t]*=/ { $0 = "dependency_libs=\047" libs "\047" }
    /^[ \t]*libdir[ \t]*=/ { $0 = "libdir=\047" libdir "\047" }
    { print }'
}
