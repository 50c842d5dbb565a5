# The frame of a printed script.  tools/doctor/transaction has its functions.

# print_script PURPOSE TOOLS STEPS
# Also say on standard error what STEPS leave unmended, and fail if they do.
print_script ()
{
  printf '#!/bin/sh\n# %s\n# Printed by ucx-pmix-doctor %s.  It is safe to run twice.\n' \
    "$1" "$doctor_release"
  printf 'cd %s || exit\nloader=%s\n\n' "$tree" "$(quote "$system_loader")"
  print_transaction
  # In braces, so that a script that is cut short in a pipe does nothing.
  printf '\n{\nstart %s\n%s\n}\n' "$2" "$3"
  printf '%s\n' "$3" | sed -n -e 's/^# Not mended: /ucx-pmix-doctor: not mended: /p' \
    -e 's/^# Note: /ucx-pmix-doctor: /p' >&2
  ! is_unmended "$3"
}

# is_unmended STEPS
is_unmended ()
{
  printf '%s\n' "$1" | grep -q '^# Not mended: '
}
