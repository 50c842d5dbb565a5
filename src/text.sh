# Words and lines.  A list is words separated by blanks.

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
    case " $ax_text_list " in
      *" $ax_text_word "*) ;;
      *) ax_text_list=${ax_text_list:+$ax_text_list }$ax_text_word ;;
    esac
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
