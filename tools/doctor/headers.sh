# The headers of an ELF file, read with od, since nodes may lack binutils.

ax_fn_declare_record header_ 'problem machine kind loader tag run_path names_start
  names_end'

# read_headers FILE
# Fail if no loader may be given FILE.
# Output: header_problem, why not; header_machine; header_kind, which is program,
#   library or static; header_loader; header_tag and header_run_path, as written;
#   header_names_start and header_names_end, where its .dynstr lies
read_headers ()
{
  ax_fn_read_record header_ "$(file=$1 awk "$headers_awk")"
  test -z "$header_problem" || return
  test -n "$header_kind" || return
  test "$header_machine" = "${system_machine:-$header_machine}" ||
    header_problem='is built for another machine'
  test -z "$header_problem"
}

# DT_AUDIT and DT_DEPAUDIT name code that the loader runs even in a trace.  A
# static PIE has DF_1_PIE in DT_FLAGS_1, and no loader.
# shellcheck disable=SC2016
headers_awk='
  function fetch(offset, count,  command, line, words, n, i) {
    command = sprintf("od -An -v -t u1 -j %.0f -N %d \"$file\" 2>/dev/null", offset, count)
    got = 0
    while ((command | getline line) > 0) {
      n = split(line, words)
      for (i = 1; i <= n; i++) byte[got++] = words[i]
    }
    close(command)
  }
  function number(at, size,  value, i) {
    for (i = 0; i < size; i++)
      value = value * 256 + byte[at + (is_little ? size - 1 - i : i)]
    return value
  }
  function text(offset,  result, i) {
    fetch(offset, 4096)
    for (i = 0; i < got && byte[i] > 0; i++)
      result = result (byte[i] < 32 || byte[i] == 124 ? "?" : sprintf("%c", byte[i] + 0))
    return result
  }
  function give_up(problem) { print problem; exit }
  BEGIN {
    OFS = "\037"; fetch(0, 64)
    if (got < 4 || byte[0] " " byte[1] " " byte[2] " " byte[3] != "127 69 76 70")
      give_up("is not an ELF file")
    if (got < 64) give_up("is truncated")
    word = 4 * byte[4]; is_little = byte[5] == 1; machine = word "," number(18, 2)
    table = number(24 + word, word); sizes = 30 + 3 * word
    step = number(sizes, 2); segments = number(sizes + 2, 2)
    end = number(24 + 2 * word, word) + number(sizes + 4, 2) * number(sizes + 6, 2)
    if (!segments || word != 4 && word != 8) give_up("is neither a program nor a library")
    fetch(table, step * segments)
    if (got < step * segments) give_up("is truncated")
    for (i = 0; i < segments; i++) {
      type = number(i * step, 4); offset[i] = number(i * step + word, word)
      address[i] = number(i * step + 2 * word, word)
      size[i] = number(i * step + 4 * word, word); is_load[i] = type == 1
      if (size[i] && offset[i] + size[i] > end) end = offset[i] + size[i]
      if (type == 2 && size[i]) dynamic = i ""
      if (type == 3) interpreter = i ""
    }
    fetch(end - 1, 1)
    if (!got) give_up("is truncated")
    if (dynamic == "") { print "", machine, "static"; exit }
    fetch(offset[dynamic], size[dynamic] < 65536 ? size[dynamic] : 65536)
    if (size[dynamic] >= 65536) give_up("has too many dynamic entries")
    for (i = 0; i < got && (type = number(i, word)); i += 2 * word)
      entry[type] = number(i + word, word)
    if (1879047931 in entry || 1879047932 in entry)
      give_up("names an audit library, which a trace would run")
    for (i = 0; i < segments; i++)
      if (is_load[i] && entry[5] >= address[i] && entry[5] < address[i] + size[i])
        names = entry[5] - address[i] + offset[i]
    if (29 in entry) { tag = "RUNPATH"; path = text(names + entry[29]) }
    else if (15 in entry) { tag = "RPATH"; path = text(names + entry[15]) }
    if (interpreter != "") loader = text(offset[interpreter])
    is_pie = int(entry[1879048187] / 134217728) % 2
    kind = loader != "" ? "program" : is_pie ? "static" : "library"
    print "", machine, kind, loader, tag, path, sprintf("%.0f", names),
      sprintf("%.0f", names + entry[10])
  }'

# find_system_loader
# Output: system_loader, system_machine
find_system_loader ()
{
  system_machine=
  for headers_program in /bin/sh /usr/bin/env; do
    read_headers "$headers_program" && test -n "$header_loader" && break
  done
  system_loader=$header_loader system_machine=$header_machine
  ax_fn_is_glibc_loader "$system_loader" ||
    usage_error "this needs glibc's loader, and /bin/sh has ${system_loader:-none}"
}

# is_safe_loader FILE
# A loader is code, and the program names it.  Succeed if FILE, which has no links
# in it, is a loader by name that only root or we could have put there.
is_safe_loader ()
(
  ax_fn_is_glibc_loader "$1" || test "${1##*/ld-2.}" != "$1" || exit
  place=$1
  while test -n "${place%/*}"; do
    place=${place%/*}
    set -- "$@" "$place"
  done
  unsafe=$(find "$@" -prune \( ! -user 0 ! -user "$(id -u)" -o \
    \( -perm -020 -o -perm -002 \) ! \( -type d -perm -1000 \) \) -print) &&
    test -z "$unsafe"
)
