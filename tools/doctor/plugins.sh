# The plugins that UCX, PMIx and Open MPI would open in this environment, and
# which of their faults matter.

# is_own_symbol NAME
is_own_symbol ()
{
  case $1 in
    uc[mpst]_* | pmix_* | PMIx_*) return 0 ;;
    *) return 1 ;;
  esac
}

# start_plugins
# Output: plugin_files, the list that the next functions add to
start_plugins ()
{
  plugin_files='' plugin_names='' plugin_elsewhere=''
}

# add_plugins FOLDER
# Of two plugins with one name the first counts, and of one's links the shortest.
# Only a program with OpenSHMEM opens the components of that.
add_plugins ()
{
  for plugin_file in "$1"/libuc[mpst]_*.so* "$1"/*mca_*.so; do
    plugin_name=${plugin_file##*/}
    plugin_name=${plugin_name%%.so*}
    case $plugin_name:$process_shmem in
      mca_atomic_*:no | mca_memheap_*:no | mca_scoll_*:no | mca_spml_*:no | mca_sshmem_*:no)
        continue ;;
    esac
    test -e "$plugin_file" && test "${plugin_file%.new}" = "$plugin_file" || continue
    case "$plugin_names " in
      *" $plugin_name "*) continue ;;
    esac
    if ax_fn_fits_flags "$plugin_file"; then
      plugin_names="$plugin_names $plugin_name"
      plugin_files="$plugin_files $plugin_file"
    else
      fact note "not audited, for its odd name: $(printf %s "$plugin_file" |
        tr -c '[:print:]' '?')"
    fi
  done
}

# add_ucx_modules LIBUCS RELEASE
# UCX looks beside libucs, and then in UCX_MODULE_DIR or where it was built for.
add_ucx_modules ()
{
  if ax_fn_satisfies "${2:-0}" 1.22; then
    ax_fn_each_piece : "$UCX_PLUGIN_PATH" add_plugins
  fi
  plugin_home=$(ax_fn_print_real_folder "$1")
  plugin_home=${plugin_home%/glibc-hwcaps/*}/ucx
  add_plugins "$plugin_home"
  plugin_own=$plugin_names
  plugin_original=$(ax_fn_print_strings "$1" '/lib[^/]*(/[^/]*-linux-[^/]*)?/ucx$' |
    sed -n '1s|^[^/]*||p')
  plugin_elsewhere=${UCX_MODULE_DIR:-${plugin_original:-/nonexistent}}
  add_plugins "$plugin_elsewhere"
  ! ax_fn_same "$plugin_elsewhere" "$plugin_home" || plugin_elsewhere=
  if test -z "$UCX_MODULE_DIR" && test "$plugin_names" != "$plugin_own"; then
    # shellcheck disable=SC2086
    fact note "would take from its original folder $plugin_original:\
$(printf ' %s.so.0' ${plugin_names#"$plugin_own"}); set UCX_MODULE_DIR=$plugin_home"
  fi
}

# add_pmix_plugins LIBPMIX RELEASE
add_pmix_plugins ()
{
  ax_fn_describe pmix
  set -- "$1" "$(ax_fn_print_real_folder "$1")" "${2:-0}"
  ax_fn_pmix_find_cure "$@"
  if ax_fn_pmix_find_setting "$2"; then
    plugin_home=$ax_pmix_folder plugin_why="follows $ax_pmix_setting"
  else
    ax_fn_find_plugin_folder "$1" pmix
    plugin_home=$ax_plugin_folder plugin_why='was built for another prefix'
    ax_fn_is_uprooted "$1" "$2" || plugin_home=${plugin_home:-$2/pmix}
  fi
  if ! ax_fn_pmix_can_use "$plugin_home" "$2" "$3"; then
    ax_fn_parent "$2"
    fact fault "the PMIx in $2 $plugin_why, and $ax_pmix_fault; set $ax_pmix_cure,\
 or set none of its variables and run ucx-pmix-doctor repair $ax_parent | sh"
  elif test -n "$plugin_home"; then
    add_plugins "$plugin_home"
  fi
}

# add_mpi_components LIBOPEN-PAL
# Open MPI 4 may have a PMIx inside a component, with plugins of its own.
add_mpi_components ()
{
  plugin_libdir=$(ax_fn_print_real_folder "$1")
  plugin_home=${OMPI_MCA_mca_base_component_path%%:*}
  : "${plugin_home:=${OPAL_PKGLIBDIR:-${OPAL_LIBDIR:+$OPAL_LIBDIR/openmpi}}}"
  if test -z "$plugin_home" && test -n "$OPAL_PREFIX" &&
     ! ax_fn_has_absolute_libdir "$1"; then
    plugin_home=$OPAL_PREFIX/${plugin_libdir##*/}/openmpi
  elif test -z "$plugin_home"; then
    ax_fn_find_plugin_folder "$1" openmpi
    plugin_home=$ax_plugin_folder
  fi
  if ax_fn_has_plugins "$plugin_home"; then
    add_plugins "$plugin_home"
    ! ax_fn_has_plugins "$plugin_home" pmix_pmix || add_plugins "${plugin_home%/*}/pmix"
  elif ax_fn_has_plugins "$plugin_libdir/openmpi" pml_; then
    fact fault "the Open MPI in $plugin_libdir would not find its components; set\
 OPAL_PREFIX=${plugin_libdir%/*}, or run ucx-pmix-doctor repair ${plugin_libdir%/*} | sh"
  fi
}

# judge_plugins TRACE
# Print facts on plugin_files, all of which TRACE has preloaded.  Plugins with one
# cause share a line.
judge_plugins ()
{
  printf '%s\n' "$1" | files=$plugin_files elsewhere=$plugin_elsewhere \
    awk -F '|' "$plugins_awk"
}

# A plugin is opened lazily.  One that lacks a library fails to open, which its host
# survives; one that lacks only a symbol opens, and kills the process later.
# shellcheck disable=SC2016
plugins_awk='
  function base(file) { sub(/.*\//, "", file); return file }
  function stem(file) { file = base(file); sub(/[.]so.*/, "", file); return file }
  function owner(file,  steps) {
    while (file != "" && !(file in is_plugin) && steps++ < NR) file = needer[file]
    return file
  }
  function keep(table, name,  file) {
    file = owner($4)
    if (!((table, file) in found)) found[table, file] = name
    else if (table == "absent" && !index(found[table, file], name))
      found[table, file] = found[table, file] " " name
  }
  function tell(kind, label, cause, file,  key) {
    key = kind "|" label "|" cause "|" substr(file, 1, length(file) - length(base(file)))
    if (!(key in files)) order[++groups] = key
    names[key] = names[key] " " base(file); count[key]++
  }
  function is_in(folder, name,  line, status) {
    status = (getline line < (folder "/" name)); close(folder "/" name); return status > 0
  }
  BEGIN { for (i = total = split(ENVIRON["files"], plugin, " "); i; i--) is_plugin[plugin[i]] }
  $1 == "load" && $3 ~ /\/libopen-pal[.]so/ {
    if (pal == "") pal = $2; else if (pal != $2) keep("stale", $2)
  }
  $1 == "load" && !($3 in needer) { needer[$3] = $4 }
  $1 == "missing" && $2 in is_plugin { found["damaged", $2] = 1 }
  $1 == "missing" { keep($2 ~ /^lib(mpi|open-(pal|rte)|oshmem)[.]/ ? "stale" : "absent", $2) }
  $1 == "version" { keep("old", $2 ", which " $3 " lacks") }
  $1 == "symbol" {
    keep($2 ~ /^(uc[mpst]|pmix|PMIx|ompi|opal|orte|oshmem|mca)_/ ? "own" : "other", $2)
  }
  END {
    for (i = 1; i <= total; i++) {
      file = plugin[i]; absent = found["absent", file]; own = found["own", file]
      libdir = file; sub(/\/[^\/]*\/[^\/]*$/, "", libdir); split(absent, first, " ")
      is_ucx_user = base(file) ~ /^mca_.*_uc[xt][.]/
      cause = absent != "" ? absent : found["old", file]
      if (cause == "") cause = own != "" ? own : found["other", file]
      if (found["damaged", file]) tell("fault", "damaged", "to be replaced", file)
      else if (found["stale", file] != "") {
        tell("fault", "stale", found["stale", file] ", of another release", file)
        stale = stale " " file
      } else if (absent != "" && is_in(libdir, first[1]))
        tell("fault", "cannot load", first[1] ", which is in " libdir " but not on its" \
             " run path; see ucx-pmix-doctor repair", file)
      else if (is_ucx_user && cause != "" && (absent != "" || own !~ /^(ompi|opal|orte)_/))
        tell("fault", "a UCX component cannot work", cause "; load the UCX that this" \
             " Open MPI was built with", file)
      else if (own != "" && absent !~ /(^| )lib(uc[mpst]_|mca_|pmix)/) {
        tell("fault", "stale", own ", which this release lacks", file)
        # The modules of another install are not to be removed.
        if (file != ENVIRON["elsewhere"] "/" base(file))
          stale = stale " " substr(file, 1, length(file) - length(base(file))) stem(file) ".so*"
      } else if (absent != "") tell("note", "no driver here", absent, file)
      else if (found["old", file] != "") tell("note", "driver too old here", cause, file)
      else if (cause != "")
        tell("fault", "would kill the process", cause ", which nothing defines", file)
      else {
        name = stem(file); sub(/^(libuct_|.*mca_|lib)/, "", name)
        folder = file; sub(/\/[^\/]*$/, "", folder)
        if (!(folder in working)) working_folder[++working_folders] = folder
        working[folder] = working[folder] " " name
      }
    }
    for (i = 1; i <= working_folders; i++)
      print "modules|" working_folder[i] "|" substr(working[working_folder[i]], 2)
    for (i = 1; i <= groups; i++) {
      split(key = order[i], part, "|")
      who = part[4] substr(names[key], 2) " needs "
      if (count[key] > 1) who = "in " part[4] "," names[key] " need "
      print part[1] "|" names[key] "|" part[2] ": " who part[3]
    }
    if (stale != "") print "stale||" substr(stale, 2)
  }'
