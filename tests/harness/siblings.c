/* Uses each sibling of the fixture libucp, and counts its transports. */
#include <stdio.h>
#include <ucm/api/ucm.h>
#include <ucp/api/ucp.h>
#include <uct/api/uct.h>

int main(void)
{
    uct_config_release(NULL);
    printf("%s, %d transports\n", ucs_status_string(UCS_OK),
           ucs_fixture_transports());
    return ucm_test_events(0);
}
