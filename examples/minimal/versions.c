/* Print the releases of the libraries that are loaded. */
#include "config.h"

#include <stdio.h>

#ifdef HAVE_UCX
#include <ucp/api/ucp.h>
#endif
#ifdef HAVE_PMIX
#include <pmix.h>
#endif

int main(void)
{
#ifdef HAVE_UCX
    printf("UCX %s\n", ucp_get_version_string());
#else
    puts("built without UCX");
#endif
#ifdef HAVE_PMIX
    printf("%s\n", PMIx_Get_version());
#else
    puts("built without PMIx");
#endif
    return 0;
}
