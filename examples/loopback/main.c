/* Send a message to this process through UCX, and name the PMIx release. */
#include "echo.h"

#include <pmix.h>
#include <stdio.h>
#include <ucp/api/ucp.h>

int main(void)
{
    const char message[] = "hello";
    char reply[sizeof message] = "";

    echo(message, reply, sizeof message);
    printf("UCX %s delivered \"%s\"\n", ucp_get_version_string(), reply);
    printf("%s\n", PMIx_Get_version());
    return 0;
}
