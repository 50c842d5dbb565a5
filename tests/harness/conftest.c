/* The judge of a detection.  Built with the output variables and started with
 * an empty environment, it prints lines such as
 *
 *     ucx headers 1.17.0
 *     ucx library 1.17.0
 *     loaded /opt/ucx/lib/libucp.so.0.0.0
 *
 * With a DLOPEN_NAME it opens the library itself, as Slurm's plugin does. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include "report.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef HAVE_UCX
#include <ucp/api/ucp.h>
#include <uct/api/version.h>
#endif
#ifdef HAVE_PMIX
#include <pmix.h>
#endif

#if defined UCX_DLOPEN_NAME || defined PMIX_DLOPEN_NAME
static const char *ask_opened(const char *file, const char *function)
{
    const char *(*ask)(void);
    void *library = dlopen(file, RTLD_NOW | RTLD_GLOBAL);
    void *address;

#ifdef DLOPEN_FALLBACK
    if (!library && strstr(file, DLOPEN_FALLBACK))
        library = dlopen(DLOPEN_FALLBACK, RTLD_NOW | RTLD_GLOBAL);
#endif
    address = library ? dlsym(library, function) : NULL;
    if (!address) {
        fprintf(stderr, "%s\n", dlerror());
        exit(1);
    }
    memcpy(&ask, &address, sizeof ask);
    return ask();
}
#endif

#ifdef HAVE_UCX
static void report_ucx(void)
{
#ifdef UCX_DLOPEN_NAME
    const char *version = ask_opened(UCX_DLOPEN_NAME, "ucp_get_version_string");
#else
    void (*volatile cleanup)(ucp_context_h) = ucp_cleanup;
    const char *version = cleanup ? ucp_get_version_string() : "";
#endif

    printf("ucx headers %.*s\n", (int)strspn(UCT_VERNO_STRING, "0123456789."),
           UCT_VERNO_STRING);
    printf("ucx library %s\n", version);
}
#endif

#ifdef HAVE_PMIX
static void report_pmix(void)
{
#ifdef PMIX_DLOPEN_NAME
    const char *version = ask_opened(PMIX_DLOPEN_NAME, "PMIx_Get_version");
#else
    const char *version = PMIx_Get_version();
#endif

    version += strcspn(version, "0123456789");
    printf("pmix headers %ld.%ld", PMIX_VERSION_MAJOR, PMIX_VERSION_MINOR);
#ifdef PMIX_VERSION_RELEASE
    printf(".%ld", PMIX_VERSION_RELEASE);
#endif
    printf("\npmix library %.*s\n", (int)strspn(version, "0123456789."),
           version);
}
#endif

static int report_file(struct dl_phdr_info *object, size_t size, void *data)
{
    char path[PATH_MAX];

    (void)size;
    (void)data;
    if (realpath(object->dlpi_name, path))
        printf("loaded %s\n", path);
    return 0;
}

int harness_report(void)
{
#ifdef HAVE_UCX
    report_ucx();
#endif
#ifdef HAVE_PMIX
    report_pmix();
#endif
    return dl_iterate_phdr(report_file, NULL);
}
