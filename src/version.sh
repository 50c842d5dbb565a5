# Conditions on versions.

# ax_fn_compare VERSION BOUND
# Look only at the fields that BOUND has, and ignore suffixes such as rc2.
# Output: ax_compared, which is <, = or >
ax_fn_compare ()
{
  ax_version_left=${1%%[!0-9.]*}.0.0.0.
  ax_version_right=${2%%[!0-9.]*}.
  ax_compared='='
  while test "$ax_compared" = '=' && test -n "${ax_version_right%%.*}"; do
    if test "${ax_version_left%%.*}" -lt "${ax_version_right%%.*}"; then
      ax_compared='<'
    elif test "${ax_version_left%%.*}" -gt "${ax_version_right%%.*}"; then
      ax_compared='>'
    fi
    ax_version_left=${ax_version_left#*.}
    ax_version_right=${ax_version_right#*.}
  done
}

# ax_fn_satisfies VERSION CONDITIONS
# Succeed if all CONDITIONS, such as ">= 1.9 <2", hold for VERSION.
ax_fn_satisfies ()
{
  ax_version_operator=
  for ax_version_word in $2; do
    ax_version_operator=$ax_version_operator${ax_version_word%%[0-9]*}
    ax_version_bound=${ax_version_word#"${ax_version_word%%[0-9]*}"}
    test -n "$ax_version_bound" || continue
    ax_fn_compare "$1" "$ax_version_bound"
    case ${ax_version_operator:-'>='} in
      '!=') test "$ax_compared" != '=' || return 1 ;;
      *"$ax_compared"*) ;;
      *) return 1 ;;
    esac
    ax_version_operator=
  done
}
