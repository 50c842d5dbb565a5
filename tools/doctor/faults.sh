# Which faults of a plugin matter.
#
# A plugin is opened lazily.  One that lacks a library fails to open, which its host
# survives; one that lacks only a symbol opens, and kills the process later.

# judge_plugins TRACE
# Print facts on plugin_files, all of which TRACE has preloaded.  Plugins with one
# cause share a line.
judge_plugins ()
{
  printf '%s\n' "$1" | files=$plugin_files elsewhere=$plugin_elsewhere \
    awk -F '|' "$blame_awk$classify_awk$tell_awk"
}

# Charge each fault of the trace to the plugin that led to it, in these tables:
#   damaged       set if the loader cannot open it
#   foreign       a library of another Open MPI that it needs
#   absent        the other libraries that it lacks
#   old           a symbol version that it lacks
#   own_symbol    an undefined symbol of UCX, PMIx or Open MPI
#   other_symbol  any other undefined symbol
# shellcheck disable=SC2016
blame_awk='
  function plugin_behind(file,  steps) {
    while (file != "" && !(file in is_plugin) && steps++ < NR) file = needer[file]
    return file
  }
  function keep_first(table, text) { if (table[culprit] == "") table[culprit] = text }
  BEGIN {
    plugins = split(ENVIRON["files"], plugin, " ")
    for (i = 1; i <= plugins; i++) is_plugin[plugin[i]]
  }
  { kind = $1; name = $2; file = $3; culprit = plugin_behind($4) }
  kind == "load" && !(file in needer) { needer[file] = $4 }
  kind == "load" && file ~ /\/libopen-pal[.]so/ {
    if (first_pal == "") first_pal = name
    if (first_pal != name) keep_first(foreign, name)
  }
  kind == "missing" && name in is_plugin { damaged[name] = 1 }
  kind == "missing" {
    if (name ~ /^lib(mpi|open-(pal|rte)|oshmem)[.]/) keep_first(foreign, name)
    else if (absent[culprit] == "") absent[culprit] = name
    else if (!index(absent[culprit], name)) absent[culprit] = absent[culprit] " " name
  }
  kind == "version" { keep_first(old, name ", which " file " lacks") }
  kind == "symbol" {
    if (name ~ /^(uc[mpst]|pmix|PMIx|ompi|opal|orte|oshmem|mca)_/) keep_first(own_symbol, name)
    else keep_first(other_symbol, name)
  }'

# Tell the first of these that holds for a plugin.  The modules of another install
# are not proposed for removal.
classify_awk='
  function base(file) { sub(/.*\//, "", file); return file }
  function folder(file) { sub(/\/[^\/]*$/, "", file); return file }
  function stem(file) { file = base(file); sub(/[.]so.*/, "", file); return file }
  function is_readable(file,  line, status) {
    status = (getline line < file); close(file); return status > 0
  }
  function first_cause(file) {
    if (absent[file] != "") return absent[file]
    if (old[file] != "") return old[file]
    return own_symbol[file] != "" ? own_symbol[file] : other_symbol[file]
  }
  function classify(file,  cause, libdir, lacked, lacks_open_mpi, lacks_sibling) {
    cause = first_cause(file); libdir = folder(folder(file))
    split(absent[file], lacked, " ")
    lacks_open_mpi = absent[file] == "" && own_symbol[file] ~ /^(ompi|opal|orte)_/
    lacks_sibling = absent[file] ~ /(^| )lib(uc[mpst]_|mca_|pmix)/
    if (damaged[file]) {
      tell("fault", "damaged", "to be replaced", file)
    } else if (foreign[file] != "") {
      tell("fault", "stale", foreign[file] ", of another release", file)
      stale = stale " " file
    } else if (cause == "") {
      tell_working(file)
    } else if (absent[file] != "" && is_readable(libdir "/" lacked[1])) {
      tell("fault", "cannot load", lacked[1] ", which is in " libdir " but not on its" \
           " run path; see ucx-pmix-doctor repair", file)
    } else if (base(file) ~ /^mca_.*_uc[xt][.]/ && !lacks_open_mpi) {
      tell("fault", "a UCX component cannot work", cause "; load the UCX that this" \
           " Open MPI was built with", file)
    } else if (own_symbol[file] != "" && !lacks_sibling) {
      tell("fault", "stale", own_symbol[file] ", which this release lacks", file)
      if (folder(file) != ENVIRON["elsewhere"])
        stale = stale " " folder(file) "/" stem(file) ".so*"
    } else if (absent[file] != "") {
      tell("note", "no driver here", cause, file)
    } else if (old[file] != "") {
      tell("note", "driver too old here", cause, file)
    } else {
      tell("fault", "would kill the process", cause ", which nothing defines", file)
    }
  }'

# Group the plugins by folder and cause, and print the facts.
tell_awk='
  function tell(kind, label, cause, file,  group) {
    group = kind "|" label "|" cause "|" folder(file) "/"
    if (!count[group]++) groups[++group_count] = group
    names[group] = names[group] " " base(file)
  }
  function tell_working(file,  name, place) {
    name = stem(file); sub(/^(libuct_|.*mca_|lib)/, "", name); place = folder(file)
    if (!(place in working)) places[++place_count] = place
    working[place] = working[place] " " name
  }
  END {
    for (i = 1; i <= plugins; i++) classify(plugin[i])
    for (i = 1; i <= place_count; i++)
      print "modules|" places[i] "|" substr(working[places[i]], 2)
    for (i = 1; i <= group_count; i++) {
      group = groups[i]; split(group, part, "|")
      if (count[group] > 1) who = "in " part[4] "," names[group] " need "
      else who = part[4] substr(names[group], 2) " needs "
      print part[1] "|" names[group] "|" part[2] ": " who part[3]
    }
    if (stale != "") print "stale||" substr(stale, 2)
  }'
