/* A program without any run path that opens a plugin of the harness. */
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    int (*report)(void);
    void *plugin = argc == 2 ? dlopen(argv[1], RTLD_NOW) : NULL;
    void *address = plugin ? dlsym(plugin, "harness_report") : NULL;

    if (!address) {
        fprintf(stderr, "%s\n", argc == 2 ? dlerror() : "usage: host PLUGIN");
        return 1;
    }
    memcpy(&report, &address, sizeof report);
    return report();
}
