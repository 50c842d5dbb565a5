#ifndef HARNESS_REPORT_H
#define HARNESS_REPORT_H

/* Print the headers that were seen and the files that are loaded. */
int harness_report(void);

#endif
