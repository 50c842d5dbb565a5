# Words, lines and records.
#
# A list is words separated by blanks.  A record is one line of fields, each
# ended by "|".  Records carry results out of subshells and into the memo.

ax_newline='
'
ax_tab='	'
ax_blanks=" $ax_tab$ax_newline"

# ax_fn_has_word LIST WORD
ax_fn_has_word ()
{
  case " $1 " in
    *" $2 "*) return 0 ;;
    *) return 1 ;;
  esac
}

# ax_fn_add VARIABLE WORD...
# Append those WORDs that the list in VARIABLE lacks.
ax_fn_add ()
{
  ax_text_variable=$1
  shift
  eval "ax_text_list=\$$ax_text_variable"
  for ax_text_word; do
    if ! ax_fn_has_word "$ax_text_list" "$ax_text_word"; then
      ax_text_list=${ax_text_list:+$ax_text_list }$ax_text_word
    fi
  done
  eval "$ax_text_variable=\$ax_text_list"
}

# ax_fn_join SEPARATOR WORD...
# Output: ax_joined
ax_fn_join ()
{
  IFS=$1
  shift
  ax_joined="$*"
  IFS=$ax_blanks
}

# ax_fn_each_piece SEPARATOR TEXT FUNCTION [ARGUMENT]
# Call FUNCTION PIECE ARGUMENT for each piece of TEXT that is not empty.  Fail
# as soon as it fails.  A here-document would need room in TMPDIR.
ax_fn_each_piece ()
{
  set -f
  IFS=$1
  for ax_text_piece in $2; do
    set +f
    IFS=$ax_blanks
    test -z "$ax_text_piece" || "$3" "$ax_text_piece" "${4-}" || return
  done
  set +f
  IFS=$ax_blanks
}

# ax_fn_each_line TEXT FUNCTION [ARGUMENT]
ax_fn_each_line ()
{
  ax_fn_each_piece "$ax_newline" "$@"
}

# ax_fn_is_inert TEXT
# Succeed if neither the shell nor make would act on anything in TEXT.
ax_fn_is_inert ()
{
  case $1 in
    *[][\"\#\$\&\'\(\)*\;\<\>?\\\`\{\|\}!]* | *[[:cntrl:]]*) return 1 ;;
  esac
}

# ax_fn_declare_record PREFIX FIELDS
# Let the variables PREFIXfield be packed into a record, and unpacked from one.
ax_fn_declare_record ()
{
  eval "ax_text_fields_$1=\$2"
}

# ax_fn_prepare_record PREFIX
# A loop over the fields of every record would take longer than the compiler, so
# spell out the assignments once.  They hold only the names of variables.
# Output: ax_text_reader, ax_text_writer
ax_fn_prepare_record ()
{
  eval "ax_text_reader=\$ax_text_reader_$1 ax_text_writer=\$ax_text_writer_$1"
  test -z "$ax_text_reader" || return 0
  eval "ax_text_fields=\$ax_text_fields_$1"
  ax_text_count=0
  for ax_text_field in $ax_text_fields; do
    ax_text_count=$((ax_text_count + 1))
    ax_text_reader="$ax_text_reader $1$ax_text_field=\${$ax_text_count-}"
    ax_text_writer="$ax_text_writer\$$1$ax_text_field\$ax_text_bar"
  done
  eval "ax_text_reader_$1=\$ax_text_reader ax_text_writer_$1=\$ax_text_writer"
}

# ax_fn_read_record PREFIX RECORD
# RECORD may lack its last fields.
ax_fn_read_record ()
{
  ax_fn_prepare_record "$1"
  set -f
  IFS='|'
  # shellcheck disable=SC2086
  set -- $2
  set +f
  IFS=$ax_blanks
  eval "$ax_text_reader"
}

# ax_fn_make_record PREFIX
# Output: ax_record
ax_fn_make_record ()
{
  ax_fn_prepare_record "$1"
  ax_text_bar=
  eval "ax_record=$ax_text_writer"
  case $ax_record in
    *[\|[:cntrl:]]*) ax_fn_clean_record "$1" ;;
  esac
  ax_text_bar='|'
  eval "ax_record=$ax_text_writer"
}

# ax_fn_clean_record PREFIX
# Replace what would end a field or a line by "?".
ax_fn_clean_record ()
{
  eval "ax_text_fields=\$ax_text_fields_$1"
  for ax_text_field in $ax_text_fields; do
    eval "$1$ax_text_field=\$(printf %s \"\$$1$ax_text_field\" | tr '|\001-\037' '?')"
  done
}
