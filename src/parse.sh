# The folders and libraries that a compiler's or a linker's options name.

# ax_fn_parse_flags FLAGS
# Relative folders count from the present one.
# Output, all lists: ax_parsed_incdirs, ax_parsed_libdirs, ax_parsed_rundirs;
#   ax_parsed_linkdirs, those of -rpath-link, where only dependencies are sought;
#   ax_parsed_libraries, which has names as after -l, and files
ax_fn_parse_flags ()
{
  ax_parsed_incdirs='' ax_parsed_libdirs='' ax_parsed_rundirs='' ax_parsed_libraries=''
  ax_parsed_linkdirs='' ax_parse_option=''
  set -f
  IFS=$ax_blanks,
  # shellcheck disable=SC2086
  set -- $1
  set +f
  IFS=$ax_blanks
  for ax_parse_word; do
    case $ax_parse_word in
      '' | -Wl | -Xlinker) continue ;;
    esac
    ax_parse_word=$ax_parse_option$ax_parse_word
    ax_parse_option=
    case $ax_parse_word in
      -I | -isystem | -idirafter | -L | -l | -R | -plugin | -*dynamic-linker)
        ax_parse_option=$ax_parse_word ;;
      -rpath | --rpath | -rpath-link) ax_parse_option=$ax_parse_word= ;;
      -rpath-link=*)
        ax_fn_each_piece : "${ax_parse_word#*=}" ax_fn_parse_folder linkdirs ;;
      -I*) ax_fn_parse_folder "${ax_parse_word#-I}" incdirs ;;
      -isystem*) ax_fn_parse_folder "${ax_parse_word#-isystem}" incdirs ;;
      -idirafter*) ax_fn_parse_folder "${ax_parse_word#-idirafter}" incdirs ;;
      -L*) ax_fn_parse_folder "${ax_parse_word#-L}" libdirs ;;
      -R[./]*) ax_fn_parse_folder "${ax_parse_word#-R}" rundirs ;;
      -rpath=* | --rpath=*)
        ax_fn_each_piece : "${ax_parse_word#*=}" ax_fn_parse_folder rundirs ;;
      -l*) ax_fn_add ax_parsed_libraries "${ax_parse_word#-l}" ;;
      -*) ;;
      */lib*.so | */lib*.so.* | */lib*.a | */lib*.la | */lib*.dylib)
        ax_fn_parse_folder "${ax_parse_word%/*}" libdirs
        ax_fn_add ax_parsed_libraries "$ax_parse_word" ;;
    esac
  done
}

# ax_fn_parse_folder FOLDER incdirs|libdirs|linkdirs|rundirs
# A relative FOLDER becomes absolute, if a list can hold that name.
ax_fn_parse_folder ()
{
  ax_fn_fits_flags "$1" || return 0
  if test "${1#/}" = "$1" && ax_fn_fits_flags "$PWD"; then
    ax_fn_add "ax_parsed_$2" "$PWD/$1"
  else
    ax_fn_add "ax_parsed_$2" "$1"
  fi
}

# ax_fn_drop_folders FLAGS
# Output: ax_without_folders, FLAGS without the options that add a folder to a search
ax_fn_drop_folders ()
{
  ax_without_folders='' ax_parse_option=''
  for ax_parse_word in $1; do
    ax_parse_word=$ax_parse_option$ax_parse_word
    ax_parse_option=
    case $ax_parse_word in
      -I | -L | -Wl,-L | -isystem | -idirafter) ax_parse_option=$ax_parse_word ;;
      -I* | -L* | -Wl,-L* | -Wl,*,-L* | -isystem* | -idirafter*) ;;
      *) ax_without_folders="$ax_without_folders $ax_parse_word" ;;
    esac
  done
}
