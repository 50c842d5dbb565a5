# What the compiler does by itself.

ax_fn_declare_record ax_system_ 'libdirs rundirs libraries loader native sysroot
  is_gcc'

# ax_fn_survey
# Output: those of ax_fn_read_site, and
#   ax_system_libdirs  the library folders that need no flag
#   ax_system_rundirs, ax_system_libraries  what every link gets besides
#   ax_system_loader   the loader of its programs; empty if they are static
#   ax_system_native   some ELF file for their machine
#   ax_system_sysroot  empty unless this is a cross build
#   ax_system_is_gcc   yes for GCC
ax_fn_survey ()
{
  ax_fn_read_site
  # These are learnt when needed, and the host may have changed CC since the last call.
  ax_system_incdirs='' ax_native_machine=''
  ax_fn_recall "toolchain $ax_toolchain_key" ax_fn_print_toolchain
  ax_fn_read_record ax_system_ "$ax_recalled"
}

# ax_fn_survey_headers
# This starts the compiler proper, so it is asked only where it matters.
# Output: ax_system_incdirs, the header folders that need no flag
ax_fn_survey_headers ()
{
  ax_fn_recall "headers $ax_toolchain_key" ax_fn_print_include_path
  ax_system_incdirs=$ax_recalled
}

# ax_fn_isolate_compiler
# For subshells only.
# Output: ax_compiler, the command without the user's folders;
#   ax_compiler_files, the programs that a cache must watch
ax_fn_isolate_compiler ()
{
  unset CPATH C_INCLUDE_PATH LIBRARY_PATH
  ax_fn_drop_folders "$CC $CFLAGS $CPPFLAGS $LDFLAGS"
  ax_compiler=$ax_without_folders ax_compiler_files=
  test "$cache_file" != /dev/null || return 0
  ax_fn_split_path "$PATH"
  for ax_toolchain_word in $CC ld; do
    if ax_fn_find_holder "$ax_toolchain_word" "$ax_split_path"; then
      ax_toolchain_word=$ax_holder/$ax_toolchain_word
    fi
    test ! -f "$ax_toolchain_word" || ax_fn_add ax_compiler_files "$ax_toolchain_word"
  done
}

# ax_fn_print_toolchain
# Print an entry for the memo.  Call it in a subshell.
ax_fn_print_toolchain ()
{
  ax_fn_isolate_compiler
  ax_fn_read_record ax_system_ ''
  ax_fn_write_empty_program
  ax_fn_ask_link_line
  if test -z "$ax_system_loader" && test "$ax_all_static" = no; then
    ax_fn_ask_empty_program
  fi
  for ax_toolchain_word in $ax_system_libdirs; do
    case $ax_toolchain_word in
      # The driver leaves this one to the linker.
      */usr/lib) ax_fn_add_physical ax_system_libdirs "${ax_toolchain_word%/*}/local/lib" ;;
    esac
  done
  ax_fn_make_record ax_system_
  ax_fn_log "the compiler links from $ax_system_libdirs, for ${ax_system_loader:-no loader}"
  ax_fn_print_entry "$ax_compiler_files" "$ax_record"
}

# ax_fn_write_empty_program
# Write it to the scratch source.
ax_fn_write_empty_program ()
{
  echo 'int main (void) { return 0; }' >"$ax_scratch.c"
}

# ax_fn_ask_link_line
# Read the command with which ax_compiler would link the empty program.
# Output: ax_system_*
ax_fn_ask_link_line ()
{
  # shellcheck disable=SC2086
  ax_toolchain_line=$($ax_compiler '-###' -o "$ax_scratch" "$ax_scratch.c" 2>&1 </dev/null |
    sed -n 's/"//g; s/^ *\(.*\/.* -l\)/\1/p')
  ax_fn_parse_flags "$ax_toolchain_line"
  ax_system_rundirs=$ax_parsed_rundirs ax_system_libraries=$ax_parsed_libraries
  # shellcheck disable=SC2086
  ax_fn_add_physical ax_system_libdirs $ax_parsed_libdirs
  ax_toolchain_previous=
  for ax_toolchain_word in $ax_toolchain_line; do
    case $ax_toolchain_previous$ax_toolchain_word in
      -*dynamic-linker) ax_toolchain_previous=$ax_toolchain_word; continue ;;
      -*dynamic-linker*/*) ax_system_loader=/${ax_toolchain_word#*/} ;;
      /*/crti.o)
        ax_system_native=$ax_toolchain_word
        ax_fn_add_physical ax_system_libdirs "${ax_toolchain_word%/*}" ;;
      */collect2) ax_system_is_gcc=yes ;;
      --sysroot=?*)
        if test "$cross_compiling" = yes; then
          ax_system_sysroot=$(ax_fn_print_physical "${ax_toolchain_word#*=}")
          ax_system_sysroot=${ax_system_sysroot%/}
        fi ;;
    esac
    ax_toolchain_previous=
  done
}

# ax_fn_ask_empty_program
# For a compiler that shows no link line.  Its programs still name their loader,
# and that knows where the C library lies.
# Output: ax_system_loader, ax_system_native, ax_system_libdirs
ax_fn_ask_empty_program ()
{
  # shellcheck disable=SC2086
  ax_fn_run $ax_compiler -o "$ax_scratch" "$ax_scratch.c" || return 0
  ax_fn_read_elf "$ax_scratch" || return 0
  ax_system_loader=$ax_elf_loader
  if test "$cross_compiling" = no && test -f "$ax_system_loader"; then
    ax_system_native=$ax_system_loader
    ax_fn_add_physical ax_system_libdirs \
      "$(ax_fn_print_real_folder "$ax_system_loader")" /usr/lib
  fi
}

# ax_fn_print_include_path
# Print an entry for the memo.  If the compiler does not list its folders, see
# where it finds the C library's.
# shellcheck disable=SC2046,SC2086
ax_fn_print_include_path ()
(
  ax_fn_isolate_compiler
  folders=
  ax_fn_add_physical folders $($ax_compiler -w -E -v -x c /dev/null 2>&1 |
    sed -n '/<...> search starts here/,/End of search list/s/^ //p')
  if test -z "$folders"; then
    echo '#include <stdio.h>' >"$ax_scratch.c"
    ax_fn_add_physical folders $($ax_compiler -E "$ax_scratch.c" 2>/dev/null |
      sed -n 's|^#.*"\(.*\)/stdio\.h".*|\1|p')
    if ax_fn_has_word "$folders" /usr/include; then
      folders="/usr/local/include $folders"
    fi
  fi
  ax_fn_print_entry "$ax_compiler_files" "$folders"
)

# ax_fn_add_physical VARIABLE FOLDER...
# Add the physical names of those FOLDERs that exist.
ax_fn_add_physical ()
{
  ax_toolchain_variable=$1 ax_toolchain_here=$PWD
  shift
  for ax_toolchain_entry; do
    if cd -P "$ax_toolchain_entry" 2>/dev/null; then
      ax_fn_add "$ax_toolchain_variable" "$PWD"
      cd "$ax_toolchain_here" || exit
    fi
  done
}

# ax_fn_is_system FOLDER
# Succeed if the compiler searches FOLDER by itself.
ax_fn_is_system ()
{
  ax_fn_is_among "$1" "$ax_system_libdirs $ax_system_incdirs"
}

# ax_fn_holds_libc FOLDER
# Succeed if -I or -L for FOLDER would replace the compiler's C library.
ax_fn_holds_libc ()
{
  test -e "$1/libc.so" || test -e "$1/stdio.h"
}

# ax_fn_is_system_libdir FOLDER
# Succeed if programs get the libraries in FOLDER without a flag.  A compiler with a
# sysroot does not name the loader's folder, which has libc.
ax_fn_is_system_libdir ()
{
  ax_fn_is_system "$1" || ax_fn_holds_libc "$1"
}

# ax_fn_read_native FILE
# Succeed if FILE is sound, and built for the compiler's machine.
# Output: ax_native_machine, and those of ax_fn_read_elf
ax_fn_read_native ()
{
  if test -n "$ax_system_native" && test -z "$ax_native_machine"; then
    ax_fn_read_elf "$ax_system_native"
    ax_native_machine=$ax_elf_machine
  fi
  test -f "$1" && ax_fn_read_elf "$1" &&
    test "$ax_elf_machine" = "${ax_native_machine:-$ax_elf_machine}"
}

# ax_fn_print_source FOLDER
# Print what brings FOLDER into a compiler's run, for a remedy.
ax_fn_print_source ()
(
  sources='' suspect=''
  for variable in CPPFLAGS CFLAGS LDFLAGS LIBS CC CPATH C_INCLUDE_PATH \
    LD_RUN_PATH; do
    eval "value=\$$variable"
    case $variable in
      *PATH) ax_fn_split_path "$value"; folders=$ax_split_path ;;
      *) ax_fn_parse_flags "$value"; folders="$ax_parsed_incdirs $ax_parsed_rundirs" ;;
    esac
    if ax_fn_is_among "$1" "$folders"; then
      sources=${sources:+$sources and }$variable
    fi
    # These can bring in a folder without its name.
    case " $value" in
      *' @'* | *,@* | *-specs*) : "${suspect:=$variable}" ;;
      *ORIGIN*) ax_fn_is_among "$1" "$ax_system_rundirs" || : "${suspect:=$variable}" ;;
    esac
  done
  if test -n "$sources"; then
    echo "$sources"
  elif ax_fn_is_among "$1" "$ax_user_libdirs"; then
    echo "LDFLAGS or LIBS, where it stands as -L, which this linker records"
  else
    printf '%s\n' "${suspect:-the flags that the compiler wrapper $CC adds}"
  fi
)
