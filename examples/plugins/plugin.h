#ifndef PLUGINS_PLUGIN_H
#define PLUGINS_PLUGIN_H

#include <stdbool.h>
#include <stddef.h>

/* Return whether the plugin can work here, and say in NOTE with what, or why
 * not. */
typedef bool plugin_start_fn(char *note, size_t size);

#endif
