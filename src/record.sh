# A record is several values in one line.  Records carry results out of subshells
# and into the memo.

# A control character, because a remedy may need any other.
ax_separator=$(printf '\037')

# ax_fn_pack VALUE...
# A control character in a VALUE becomes "?".
# Output: ax_record
ax_fn_pack ()
{
  case $* in
    *[[:cntrl:]]*) ax_record=$(printf '%s\0' "$@" | tr '\000-\037' '\037?') ;;
    *) IFS=$ax_separator; ax_record="$*"; IFS=$ax_blanks ;;
  esac
}

# ax_fn_declare_record PREFIX FIELDS
# Let the variables PREFIXfield be packed into a record, and be set from one.  The
# commands for that are spelled out once.  They hold only the names of variables.
ax_fn_declare_record ()
{
  ax_record_reader='' ax_record_writer=ax_fn_pack ax_record_count=0
  for ax_record_field in $2; do
    ax_record_count=$((ax_record_count + 1))
    ax_record_reader="$ax_record_reader $1$ax_record_field=\${$ax_record_count-}"
    ax_record_writer="$ax_record_writer \"\$$1$ax_record_field\""
  done
  eval "ax_reader_$1=\$ax_record_reader ax_writer_$1=\$ax_record_writer"
}

# ax_fn_read_record PREFIX RECORD
# RECORD may lack its last fields.
ax_fn_read_record ()
{
  eval "ax_record_reader=\$ax_reader_$1"
  set -f
  IFS=$ax_separator
  # shellcheck disable=SC2086
  set -- $2
  set +f
  IFS=$ax_blanks
  eval "$ax_record_reader"
}

# ax_fn_make_record PREFIX
# Output: ax_record
ax_fn_make_record ()
{
  eval "ax_record_writer=\$ax_writer_$1"
  eval "$ax_record_writer"
}
