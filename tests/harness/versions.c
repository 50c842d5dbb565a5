/* An independent model of version conditions.  Prints COUNT random cases from
 * SEED, each as VERSION|CONDITIONS|yes or no. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static unsigned long state;

static unsigned pick(unsigned count)
{
    state = (state * 1103515245 + 12345) % 2147483648UL;
    return (unsigned)(state >> 8) % count;
}

/* Print a version, and return it as a number with three digits per field. */
static long print_version(unsigned fields)
{
    static const int values[] = {0, 1, 2, 9, 10, 12};
    long number = 0;

    for (unsigned i = 0; i < fields; i++) {
        const int value = values[pick(i == 0 ? 2 : 6)];

        printf("%s%d", i ? "." : "", value);
        number = number * 1000 + value;
    }
    fputs(pick(5) ? "" : "rc2", stdout);
    return number;
}

static bool print_condition(long version)
{
    static const char *const operators[] = {
        "", ">=", ">", "<=", "<", "=", "!="};
    static const long dropped[] = {1000000, 1000, 1};
    const unsigned chosen = pick(7), fields = 1 + pick(3);
    long gap;

    printf(" %s%s", operators[chosen], pick(2) ? " " : "");
    gap = version / dropped[fields - 1] - print_version(fields);
    {
        const bool holds[] = {gap >= 0, gap >= 0, gap > 0, gap <= 0,
                              gap < 0,  gap == 0, gap != 0};
        return holds[chosen];
    }
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: versions SEED COUNT\n", stderr);
        return 2;
    }
    state = strtoul(argv[1], NULL, 10);
    for (long left = strtol(argv[2], NULL, 10); left > 0; left--) {
        const long version = print_version(3);
        bool holds = true;

        putchar('|');
        for (unsigned count = pick(3); count < 3; count++)
            holds = print_condition(version) && holds;
        printf("|%s\n", holds ? "yes" : "no");
    }
    return 0;
}
