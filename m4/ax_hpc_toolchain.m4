# DESCRIPTION
#
#   What the tool chain does by itself: its folders, its loader, its machine.
#
# LICENSE
#
#   Copyright (c) 2027 The ucx-pmix-m4 authors
#
#   Copying and distribution of this file, with or without modification, are
#   permitted in any medium without royalty provided the copyright notice
#   and this notice are preserved. This file is offered as-is, without any
#   warranty.

#serial 2

AC_DEFUN([_AX_HPC_TOOLCHAIN], [_AX_HPC_EMIT([$0], [2])])
m4_define([_AX_HPC_TOOLCHAIN_SH], [
ax_toolchain_fields='system_incdirs system_libdirs loader start_file sysroot
  fast_cflags link_rundirs link_extras'

# ax_fn_split_flags FLAGS
# Set ax_flag_incdirs, ax_flag_libdirs and ax_flag_rundirs to the absolute
# folders that FLAGS name, and ax_flag_rest to all but the -I and -L words.
ax_fn_split_flags ()
{
  ax_flag_incdirs='' ax_flag_libdirs='' ax_flag_rundirs='' ax_flag_rest=''
  ax_flag=
  for ax_word in $1; do
    ax_flag=$ax_flag$ax_word
    case $ax_flag in
      -I | -L | -isystem | -idirafter) continue ;;
      -I/* | -isystem/* | -idirafter/*)
        ax_fn_add ax_flag_incdirs "/${ax_flag#*/}" ;;
      -L/*) ax_fn_add ax_flag_libdirs "${ax_flag#-L}" ;;
      -I* | -L* | -isystem* | -idirafter*) ;;
      *) ax_flag_rest="$ax_flag_rest $ax_flag" ;;
    esac
    case $ax_flag in
      /*.so | /*.so.* | /*.a) ax_fn_add ax_flag_libdirs "${ax_flag%/*}" ;;
      -Wl,/* | -Wl,*-rpath[,=]/* | -Wl,-R*/*)
        ax_flag=/${ax_flag#*/}
        ax_fn_add ax_flag_rundirs "${ax_flag%%,*}" ;;
    esac
    ax_flag=
  done
}

# ax_fn_survey
# Set ax_user_incdirs, ax_user_libdirs, ax_user_rundirs, ax_all_static and
# the ax_toolchain_fields for the present flags.
ax_fn_survey ()
{
  set -- "$CC $CFLAGS $CPPFLAGS $LDFLAGS"
  test "$ax_surveyed" = "$1" && return
  ax_surveyed=$1 ax_machine='' ax_linker=gnu
  ax_fn_split_flags "$CFLAGS $CPPFLAGS $LDFLAGS"
  ax_fn_copy ax_flag_ ax_user_ 'incdirs libdirs rundirs'
  ax_all_static=no
  case " $1 " in
    *' -static '* | *' --static '* | *' -static-pie '*) ax_all_static=yes ;;
  esac
  # A compiler wrapper may follow the modules that are loaded.
  ax_toolchain_key="$1 $cross_compiling $PATH $LOADEDMODULES"
  ax_fn_recall toolchain "$ax_toolchain_key" "$ax_toolchain_fields" && return
  ax_fn_ask_compiler
  ax_files=
  for ax_word in $CC ld; do
    ax_fn_each "$PATH" ax_fn_has_file "$ax_word" && ax_word=$ax_entry/$ax_word
    ax_fn_add ax_files "$ax_word"
  done
  ax_fn_remember toolchain "$ax_toolchain_key" "$ax_toolchain_fields"
}

# ax_fn_ask_compiler
# Have the driver show its folders, without those that the user added.
# Nothing is compiled.
ax_fn_ask_compiler ()
{
  ax_fn_read_record ax_ "$ax_toolchain_fields" "$(ax_fn_print_toolchain)"
  test "$cross_compiling" = yes || ax_sysroot=
  ax_fn_log "system folders: $ax_system_incdirs and $ax_system_libdirs"
}

# The two questions run side by side.  Call it in a subshell.
ax_fn_print_toolchain ()
{
  unset CPATH C_INCLUDE_PATH LIBRARY_PATH
  ax_fn_read_record ax_ "$ax_toolchain_fields" ''
  # shellcheck disable=SC2086
  $CC $ax_flag_rest -w -E -v -x c /dev/null 2>&1 |
    sed -n '/<...> search starts here/,/End of search list/s/^ //p' | {
    ax_fn_read_link_line
    while read -r ax_folder; do
      ax_fn_add_physical ax_system_incdirs "$ax_folder"
      case $ax_system_libdirs:$ax_folder in
        # The driver leaves this library folder to the linker.
        ?*:*/usr/local/include)
          ax_fn_add_physical ax_system_libdirs "${ax_folder%/*}/lib" ;;
      esac
    done
    ax_fn_print_record "$ax_toolchain_fields"
  }
}

# Set the other ax_toolchain_fields from the command that would link.
ax_fn_read_link_line ()
{
  ax_previous=
  # shellcheck disable=SC2086
  for ax_word in $($CC $ax_flag_rest '-###' -x c /dev/null 2>&1 </dev/null |
      tr -d '"'); do
    case $ax_previous$ax_word in
      -L | -*dynamic-linker | -rpath | -rpath-link)
        ax_previous=$ax_word; continue ;;
      -L/*) ax_fn_add_physical ax_system_libdirs "${ax_word#-L}" ;;
      -*dynamic-linker*/*) ax_loader=/${ax_word#*/} ;;
      /*/crti.o) ax_start_file=$ax_word ;;
      --sysroot=*) cd -P "${ax_word#*=}" 2>/dev/null && ax_sysroot=${PWD%/} ;;
      # This is GCC, which builds the same probe sooner with these.
      */collect2) ax_fast_cflags='-pipe -g0' ;;
      -rpath/* | -rpath-link/* | -rpath=/*)
        ax_fn_add ax_link_rundirs "/${ax_word#*/}" ;;
      # Libraries, and whatever else may lead to them.
      -[lRT]* | --library* | -rpath* | --rpath* | @* | *.so | *.so.*)
        ax_link_extras="$ax_link_extras $ax_previous$ax_word" ;;
    esac
    ax_previous=
  done
}

# ax_fn_add_physical VARIABLE FOLDER
# For subshells only: this changes the working folder.
ax_fn_add_physical ()
{
  case $2 in
    /*) cd -P "$2" 2>/dev/null && ax_fn_add "$1" "$PWD" ;;
  esac
}

# ax_fn_is_system FOLDER
# Succeed if the compiler searches FOLDER by itself.
ax_fn_is_system ()
{
  ax_fn_each "$ax_system_libdirs:$ax_system_incdirs" ax_fn_same "$1"
}

# ax_fn_is_native
# Succeed if the ELF file that was read last suits the compiler.
ax_fn_is_native ()
{
  test -n "$ax_start_file" || return 0
  : "${ax_machine:=$(ax_fn_read_elf "$ax_start_file"; echo "$ax_elf_machine")}"
  test "$ax_elf_machine" = "$ax_machine"
}
])
