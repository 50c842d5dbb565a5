#ifndef LOOPBACK_ECHO_H
#define LOOPBACK_ECHO_H

#include <stddef.h>

/* Send SIZE bytes from MESSAGE to REPLY through UCX, or exit. */
void echo(const void *message, void *reply, size_t size);

#endif
