# Turn the facts of `check' into its output.  Before the facts on each file comes a
# line file|HOW|NAME, where HOW is "named", or "found" for one in a folder.

# summarize FORMAT
# Fail if a file does.  Only what is shared between files is kept in memory.
summarize ()
{
  awk -F '|' -v format="$1" "$json_awk$summary_awk"
}

# shellcheck disable=SC2016
summary_awk='
  function plural(count, noun) { return count " " noun (count == 1 ? "" : "s") }
  function share(kind, text,  key, short) {
    key = kind "|" text
    if (!(key in users)) order[++shared] = key
    short = name; sub(/.*\//, "", short)
    if (++users[key] <= 3) sample[key] = sample[key] (users[key] > 1 ? ", " : "") short
    return users[key] == 1
  }
  function list(label, kind,  i, items) {
    for (i = 1; i <= lines; i++)
      if (kinds[i] == kind) items = items (items == "" ? "" : ", ") json(texts[i])
    printf ",\n     \"%s\": [%s]", label, items
  }
  function print_json() {
    printf "%s\n    {\"file\": %s, \"status\": %s", (files > 1 ? "," : ""), json(name), json(status)
    list("installs", "install"); list("loads", "load"); list("faults", "fault")
    list("unchecked", "unchecked"); list("notes", "note"); printf "}"
  }
  function end_file(  i, is_new, is_listed) {
    if (name == "") return
    files++; failed += status == "FAILED"; unchecked += status == "not checked"
    is_listed = format == "table" && how != "found"; has_folder += how == "found"
    if (format == "json") print_json()
    if (is_listed) print name ": " (kinds[1] == "unchecked" && lines == 1 ? texts[1] : status)
    for (i = 1; i <= lines; i++) {
      is_new = kinds[i] == "load" || share(kinds[i], texts[i])
      if (!is_listed || lines == 1 && kinds[i] == "unchecked") continue
      if (kinds[i] != "note" || is_new) print "  " label[kinds[i]] texts[i]
    }
    lines = 0
  }
  function print_shared(kind,  i, key, text) {
    for (i = 1; i <= shared; i++) {
      key = order[i]; text = substr(key, length(kind) + 2)
      if (index(key, kind "|") != 1) continue
      if (format == "brief") { printf "%s%s", (told++ ? "; " : ": "), text; continue }
      print (kind == "install" ? "" : label[kind]) text
      if (kind != "note")
        print "  " plural(users[key], "file") ": " sample[key] (users[key] > 3 ? ", ..." : "")
      if (kind == "install" && ++installs[substr(text, 1, 3)] == 2)
        print "note: these files load different installs of " substr(text, 1, index(text, " ") - 1)
    }
  }
  BEGIN {
    label["install"] = "that is "; label["fault"] = "FAULT: "; label["note"] = "note: "
    label["unchecked"] = "NOT CHECKED: "
    if (format == "json") printf "{\"files\": ["
  }
  { text = substr($0, length($1 $2) + 3) }
  $1 == "file" { end_file(); name = text; how = $2; status = "ok" }
  $1 == "end" { is_complete = 1; skipped = text }
  $1 == "fault" { status = "FAILED" }
  $1 == "unchecked" && status == "ok" { status = "not checked" }
  $1 == "stale" { $1 = "note"; text = "to remove the stale plugins, run: rm " text }
  $1 in label || $1 == "load" { kinds[++lines] = $1; texts[lines] = text }
  END {
    end_file()
    verdict = failed ? "FAILED" : unchecked || !files || !is_complete ? "not checked" : "ok"
    if (format == "json") print "\n  ],\n  \"status\": " json(verdict) "}"
    if (format == "brief") {
      printf "%s", verdict
      print_shared("fault"); print_shared("unchecked"); print_shared("install"); print ""
    }
    if (format == "table" && (has_folder || !files)) {
      print_shared("install"); print_shared("note"); print_shared("unchecked")
      print_shared("fault")
      print verdict ": " plural(files + 0, "file") " with UCX, PMIx or Open MPI, " \
        failed + 0 " failed, " unchecked + 0 " not checked; " skipped + 0 " others skipped"
    }
    exit verdict != "ok"
  }'
