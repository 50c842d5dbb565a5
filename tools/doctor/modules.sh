# The flavour of an install, and the audit of its plugin folder.

# is_own_symbol NAME
is_own_symbol ()
{
  case $1 in
    uc[mpst]_* | pmix_* | PMIx_*) ;;
    *) return 1 ;;
  esac
}

ax_fn_declare_record audit_ 'flavour modules notes'

# audit VERDICT
# Print a record of the flavour, the modules and the notes of a usable install.
audit ()
(
  ax_fn_open_verdict "$1"
  ax_fn_find_own_files
  describe_flavour
  audit_modules
  audit_flavour=$flavour audit_modules=$modules audit_notes=$ax_notes
  ax_fn_make_record audit_
  printf '%s\n' "$ax_record"
)

# describe_flavour
# Set flavour for the candidate.  Only UCX has any.
describe_flavour ()
{
  flavour=
  test "$ax_package" = ucx || return 0
  flavour='no threads'
  ax_fn_ucx_multithread && flavour=threads
  ax_fn_parent "$ax_libdir"
  if ! test -r "$ax_parent/bin/ucx_info"; then
    flavour="$flavour, other build options unknown without bin/ucx_info"
    return
  fi
  built_with=$(ax_fn_print_strings "$ax_parent/bin/ucx_info" '--(prefix=|enable-|disable-)' |
    tr '\n\042' '  ')
  set -- " $built_with "
  case $1 in
    *' --disable-assertions '*) flavour="$flavour, no assertions" ;;
    *) flavour="$flavour, assertions" ;;
  esac
  case $1 in
    *' --enable-debug '* | *' --enable-debug-data '*) flavour="$flavour, debug" ;;
  esac
}

# audit_modules
# Set modules to the names of the candidate's plugins that would load, and
# add a note for each of the others.
audit_modules ()
{
  modules='' audited=''
  test "$ax_linkage" = shared || return 0
  module_dir=$(readlink -f "$ax_library")
  module_dir=${module_dir%/*}/$ax_package
  for module in "$module_dir"/libuc[mpst]_*.so* "$module_dir"/*mca_*.so; do
    test -e "$module" || test -h "$module" || continue
    ax_fn_is_among "$module" "$audited" && continue
    ax_fn_add audited "$module"
    audit_module "$module"
  done
  test "$ax_package" != ucx || find_original_modules
}

# audit_module FILE
audit_module ()
{
  if ! ax_fn_is_inert "$1"; then
    ax_fn_note "not audited, for its odd name: $(printf %s "$1" | tr -c '[:print:]' '?')"
    return
  fi
  absent='' own_symbol='' too_old='' other_fault=''
  ax_fn_trace "$1" "$ax_own_loaded $ax_named" \
    "$module_dir:$ax_libdir${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
  ax_fn_each_traced "$ax_trace" note_module_fault
  if test -n "$own_symbol"; then
    ax_fn_note "stale: $1 needs $own_symbol, which this release lacks; remove\
 ${1%.so*}.so*"
  elif test -n "$absent"; then
    ax_fn_note "no driver here: $1 needs $absent"
  elif test -n "$too_old"; then
    ax_fn_note "driver too old here: $1 needs $too_old"
  elif test -n "$other_fault"; then
    ax_fn_note "does not load here: $1 $other_fault"
  else
    name=${1##*/} name=${name%%.so*} name=${name#libuct_} name=${name#*mca_}
    modules="${modules:+$modules }${name#lib}"
  fi
}

note_module_fault ()
{
  case $ax_line_kind in
    missing) ax_fn_add absent "$ax_line_name" ;;
    error) : "${other_fault:=is damaged ($ax_line_name)}" ;;
    version) : "${too_old:=$ax_line_name, which $ax_line_file lacks}" ;;
    symbol)
      # What a sibling module that cannot be found would define is unknown.
      case " $absent" in
        *' libuc'[mpst]_*) return 0 ;;
      esac
      is_own_symbol "$ax_line_name" && : "${own_symbol:=$ax_line_name}"
      : "${other_fault:=needs $ax_line_name}" ;;
  esac
  return 0
}

# find_original_modules
# UCX takes a module that it lacks from the folder that it was built for.
find_original_modules ()
{
  ax_fn_find_library "$ax_libdir" "libucs$ax_own_suffix" || return 0
  original=$(ax_fn_print_strings "$ax_library_file" '/lib[^/]*(/[^/]*-linux-[^/]*)?/ucx$' |
    sed -n '1s|^[^/]*||p')
  test -d "$original" && ! ax_fn_same "$original" "$module_dir" || return 0
  borrowed=
  for module in "$original"/libuc[mpst]_*.so.[0-9]; do
    test -e "$module" && ! test -e "$module_dir/${module##*/}" &&
      borrowed="$borrowed ${module##*/}"
  done
  test -z "$borrowed" ||
    ax_fn_note "would take from its original folder $original:$borrowed;\
 set UCX_MODULE_DIR=$module_dir"
}
