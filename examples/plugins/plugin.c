/* A plugin that opens LIBRARY, and works only if the function ASK names the
 * series of RELEASE.  The soname cannot tell: it is the same in every one. */
#include "plugin.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

plugin_start_fn plugin_start;

bool plugin_start(char *note, size_t size)
{
    const size_t series = (size_t)(strrchr(RELEASE, '.') - RELEASE) + 1;
    void *library = dlopen(LIBRARY, RTLD_NOW | RTLD_GLOBAL);
    void *address = library ? dlsym(library, ASK) : NULL;
    const char *(*ask)(void);
    const char *loaded;

    if (!address) {
        snprintf(note, size, "%s", dlerror());
        return false;
    }
    memcpy(&ask, &address, sizeof ask);
    loaded = ask();
    loaded += strcspn(loaded, "0123456789");
    snprintf(note, size, "built for %s, loaded %.*s", RELEASE,
             (int)strspn(loaded, "0123456789."), loaded);
    return strncmp(loaded, RELEASE, series) == 0;
}
