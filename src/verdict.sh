# A verdict is a candidate with more fields.  One verdict at a time is open: its
# fields are variables, such as ax_libdir, and each step fills in its own.  The
# partner is another verdict beside it, with variables such as ax_partner_libdir.
#
#   answer         yes or no
#   cause, remedy, other_remedy  after a no
#   clash_libdir   after a no for another package's sake, that one's libdir
#   title, version, linkage (shared or static), soname
#   own_files      the package's own libraries, as a link names them
#   own_loaded     the same, as the loader names them
#   link_files     all files that a link must name
#   header_roots   its own entries in incdir
#   all_deps       the other libraries that it loads, less the C library
#   private_deps   those among them that are not the system's
#   direct_deps    those that the flags link by their files, so that a program needs
#                  them directly
#   driver_symbols what stays undefined here for want of a GPU driver
#   protected      the host's libraries whose folders begin the run path
#   incdirs, libdirs, rundirs  the folders for -I, -L and the run path, less those
#                  that adapt.sh puts in front
#   load_path      the LD_LIBRARY_PATH that a program is taken to have
#   style          the options that the linker takes; see settings.sh
#   cppflags, ldflags, libs; overridden, the names of those that the user gave
#   probe_headers, probe_symbols  what the probe used
#   dlopen_name    empty unless the call has dlopen
#   standalone, runtime_env, summary  as in the outputs
#   notes          texts, each ended by a backslash
#   slot           the name under which it is published: ucx, or pmix_v4

ax_verdict_fields="$ax_candidate_fields answer cause remedy other_remedy clash_libdir
  title version linkage soname own_files own_loaded link_files header_roots all_deps
  private_deps direct_deps driver_symbols protected incdirs libdirs rundirs load_path
  style cppflags ldflags libs overridden probe_headers probe_symbols dlopen_name
  standalone runtime_env summary notes slot"
ax_fn_declare_record ax_ "$ax_verdict_fields"
ax_fn_declare_record ax_partner_ "$ax_verdict_fields"
ax_reinstall='copy or install the package again; cp -a keeps its links'
ax_watched=

# ax_fn_open_verdict RECORD
# RECORD may be a mere candidate.
# Output: its fields; the description of its package; ax_verdict, the RECORD
ax_fn_open_verdict ()
{
  ax_verdict=$1
  ax_fn_read_record ax_ "$1"
  ax_fn_describe "$ax_package"
}

# ax_fn_update_verdict
# Output: ax_verdict, made of the fields as they are now
ax_fn_update_verdict ()
{
  ax_fn_make_record ax_
  ax_verdict=$ax_record
}

# ax_fn_open_partner RECORD
# Output: ax_partner_FIELD; ax_partner, the RECORD
ax_fn_open_partner ()
{
  ax_partner=$1
  ax_fn_read_record ax_partner_ "$1"
}

# ax_fn_print_verdict STEP
# Run the function STEP on the open verdict, and print the result for the memo.
ax_fn_print_verdict ()
{
  if "$1"; then
    ax_answer=yes ax_cause='' ax_remedy='' ax_other_remedy=''
  else
    ax_answer=no ax_watched=
  fi
  ax_fn_update_verdict
  ax_fn_print_entry "$ax_watched" "$ax_verdict"
}

# ax_fn_refuse CAUSE REMEDY [OTHER-REMEDY]
# Fail.  Every step that fails has called this.
ax_fn_refuse ()
{
  ax_answer=no ax_cause=$1 ax_remedy=$2 ax_other_remedy=${3-}
  return 1
}

# ax_fn_refuse_for_partner CAUSE REMEDY
# The same, for an install that cannot stand beside the open partner.
ax_fn_refuse_for_partner ()
{
  ax_clash_libdir=$ax_partner_libdir
  ax_fn_refuse "$1" "$2"
}

# ax_fn_note TEXT
# Tell the user something that is no reason for a no.
ax_fn_note ()
{
  ax_notes="$ax_notes$1\\"
}

# ax_fn_need_at_run_time ASSIGNMENT
ax_fn_need_at_run_time ()
{
  ax_fn_add ax_runtime_env "$1"
}

# ax_fn_watch FILES
# A cached yes lasts only while this list of files and folders is unchanged.
ax_fn_watch ()
{
  ax_watched="$ax_watched $1"
}

# ax_fn_check_readable FILE
ax_fn_check_readable ()
{
  ax_fn_is_readable "$1" && return
  ax_fn_check_reachable "$1" || return
  if test -f "$1"; then
    ax_fn_refuse "$1 cannot be read" 'ask its owner for permission'
  elif test -h "$1"; then
    ax_fn_refuse "$1 is a dangling link to $(readlink "$1")" "$ax_reinstall"
  else
    ax_fn_refuse "$1 is missing" "$ax_reinstall"
  fi
}

# ax_fn_check_reachable PATH
# Refuse if a folder on the way to PATH is closed to this user.
ax_fn_check_reachable ()
{
  if ax_fn_find_closed "$1"; then
    ax_fn_refuse "$ax_closed cannot be entered" 'ask its owner for permission'
  fi
}
