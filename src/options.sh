# The folders and libraries that a compiler's or a linker's options name.

# ax_fn_split_flags FLAGS
# Relative folders count from the present one.
# Output, all lists: ax_flag_incdirs, ax_flag_libdirs, ax_flag_rundirs;
#   ax_flag_linkdirs, those of -rpath-link, where only dependencies are sought;
#   ax_flag_libraries, which has names as after -l, and files
ax_fn_split_flags ()
{
  ax_flag_incdirs='' ax_flag_libdirs='' ax_flag_rundirs='' ax_flag_libraries=''
  ax_flag_linkdirs='' ax_flag_option=''
  set -f
  IFS=$ax_blanks,
  # shellcheck disable=SC2086
  set -- $1
  set +f
  IFS=$ax_blanks
  for ax_flag_word; do
    case $ax_flag_word in
      '' | -Wl | -Xlinker) continue ;;
    esac
    ax_flag_word=$ax_flag_option$ax_flag_word
    ax_flag_option=
    case $ax_flag_word in
      -I | -isystem | -idirafter | -L | -l | -R | -plugin | -*dynamic-linker)
        ax_flag_option=$ax_flag_word ;;
      -rpath | --rpath | -rpath-link) ax_flag_option=$ax_flag_word= ;;
      -rpath-link=*)
        ax_fn_each_piece : "${ax_flag_word#*=}" ax_fn_add_flag_folder linkdirs ;;
      -I*) ax_fn_add_flag_folder "${ax_flag_word#-I}" incdirs ;;
      -isystem*) ax_fn_add_flag_folder "${ax_flag_word#-isystem}" incdirs ;;
      -idirafter*) ax_fn_add_flag_folder "${ax_flag_word#-idirafter}" incdirs ;;
      -L*) ax_fn_add_flag_folder "${ax_flag_word#-L}" libdirs ;;
      -R[./]*) ax_fn_add_flag_folder "${ax_flag_word#-R}" rundirs ;;
      -rpath=* | --rpath=*)
        ax_fn_each_piece : "${ax_flag_word#*=}" ax_fn_add_flag_folder rundirs ;;
      -l*) ax_fn_add ax_flag_libraries "${ax_flag_word#-l}" ;;
      -*) ;;
      */lib*.so | */lib*.so.* | */lib*.a | */lib*.la | */lib*.dylib)
        ax_fn_add_flag_folder "${ax_flag_word%/*}" libdirs
        ax_fn_add ax_flag_libraries "$ax_flag_word" ;;
    esac
  done
}

# ax_fn_add_flag_folder FOLDER incdirs|libdirs|linkdirs|rundirs
# A relative FOLDER becomes absolute, if a list can hold that name.
ax_fn_add_flag_folder ()
{
  ax_fn_fits_flags "$1" || return 0
  if test "${1#/}" = "$1" && ax_fn_fits_flags "$PWD"; then
    ax_fn_add "ax_flag_$2" "$PWD/$1"
  else
    ax_fn_add "ax_flag_$2" "$1"
  fi
}

# ax_fn_drop_folders FLAGS
# Output: ax_flag_rest, FLAGS without the options that add a folder to a search
ax_fn_drop_folders ()
{
  ax_flag_rest='' ax_flag_option=''
  for ax_flag_word in $1; do
    ax_flag_word=$ax_flag_option$ax_flag_word
    ax_flag_option=
    case $ax_flag_word in
      -I | -L | -Wl,-L | -isystem | -idirafter) ax_flag_option=$ax_flag_word ;;
      -I* | -L* | -Wl,-L* | -Wl,*,-L* | -isystem* | -idirafter*) ;;
      *) ax_flag_rest="$ax_flag_rest $ax_flag_word" ;;
    esac
  done
}
