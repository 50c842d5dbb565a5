/* A program around the harness, linked with it or with a library of it. */
#include "report.h"

int main(void)
{
    return harness_report();
}
