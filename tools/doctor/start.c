/* Starts the UCX or the PMIx that is preloaded, and says why if that fails.
 * A node may have no headers, so the few declarations are here. */
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define OPTIONAL __attribute__((weak))

enum {
    FIELD_FEATURES = 1,
    FEATURE_TAG = 1,
    PMIX_HAS_NO_SERVER = -25,
    FAILED = 3 /* UCX exits with 1 when it rejects the CPU. */
};

OPTIONAL void ucp_get_version(unsigned *major, unsigned *minor,
                              unsigned *patch);
OPTIONAL signed char ucp_init_version(unsigned major, unsigned minor,
                                      const void *params, const void *config,
                                      void **context);
OPTIONAL void ucp_cleanup(void *context);
OPTIONAL const char *ucs_status_string(signed char status);
OPTIONAL int PMIx_Init(void *process, void *info, size_t count);
OPTIONAL const char *PMIx_Error_string(int status);

static int start_ucx(void)
{
    const uint64_t params[32] = {FIELD_FEATURES, FEATURE_TAG};
    unsigned major, minor, patch;
    void *context;
    signed char status;

    if (!ucp_init_version)
        return 0;
    ucp_get_version(&major, &minor, &patch);
    status = ucp_init_version(major, minor, params, NULL, &context);
    if (status != 0) {
        printf("ucp_init: %s\n", ucs_status_string(status));
        return FAILED;
    }
    ucp_cleanup(context);
    return 0;
}

static int start_pmix(void)
{
    uint64_t process[128];
    const int status = PMIx_Init ? PMIx_Init(process, NULL, 0) : 0;

    if (status == 0 || status == PMIX_HAS_NO_SERVER)
        return 0;
    printf("PMIx_Init: %s\n", PMIx_Error_string(status));
    return FAILED;
}

int main(int argc, char **argv)
{
    return argc == 2 && strcmp(argv[1], "ucx") == 0 ? start_ucx()
                                                    : start_pmix();
}
