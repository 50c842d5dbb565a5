/* List the plugins that work on this machine, and say why the others do not. */
#include "plugin.h"

#include <dlfcn.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>

static void try_plugin(const char *file)
{
    const char *name = strrchr(file, '/') + 1;
    void *plugin = dlopen(file, RTLD_NOW);
    void *address = plugin ? dlsym(plugin, "plugin_start") : NULL;
    plugin_start_fn *start;
    char note[1024];

    memcpy(&start, &address, sizeof start);
    if (start && start(note, sizeof note))
        printf("%s: %s\n", name, note);
    else
        fprintf(stderr, "%s is left out: %s\n", name, start ? note : dlerror());
}

int main(void)
{
    glob_t files;

    if (glob(PLUGINS, 0, NULL, &files) != 0) {
        fprintf(stderr, "there is no %s\n", PLUGINS);
        return 1;
    }
    for (size_t i = 0; i < files.gl_pathc; i++)
        try_plugin(files.gl_pathv[i]);
    globfree(&files);
    return 0;
}
