#include "echo.h"

#include <stdio.h>
#include <stdlib.h>
#include <ucp/api/ucp.h>

enum { TAG = 1 };

static void check(ucs_status_t status, const char *step)
{
    if (status != UCS_OK) {
        fprintf(stderr, "cannot %s: %s\n", step, ucs_status_string(status));
        exit(1);
    }
}

static ucs_status_t finish(ucp_worker_h worker, ucs_status_ptr_t request)
{
    ucs_status_t status;

    if (!UCS_PTR_IS_PTR(request))
        return UCS_PTR_STATUS(request);
    while ((status = ucp_request_check_status(request)) == UCS_INPROGRESS)
        ucp_worker_progress(worker);
    ucp_request_free(request);
    return status;
}

static ucp_context_h start(void)
{
    const ucp_params_t params = {.field_mask = UCP_PARAM_FIELD_FEATURES,
                                 .features = UCP_FEATURE_TAG};
    ucp_config_t *config;
    ucp_context_h context;

    check(ucp_config_read(NULL, NULL, &config), "read the configuration");
    check(ucp_config_modify(config, "TLS", "self"), "stay off the network");
    check(ucp_init(&params, config, &context), "start UCX");
    ucp_config_release(config);
    return context;
}

void echo(const void *message, void *reply, size_t size)
{
    const ucp_worker_params_t defaults = {.field_mask = 0};
    const ucp_request_param_t plain = {.op_attr_mask = 0};
    ucp_ep_params_t peer = {.field_mask = UCP_EP_PARAM_FIELD_REMOTE_ADDRESS};
    ucp_context_h context = start();
    ucp_worker_h worker;
    ucp_address_t *address;
    size_t length;
    ucp_ep_h self;
    ucs_status_ptr_t receipt;

    check(ucp_worker_create(context, &defaults, &worker), "create a worker");
    check(ucp_worker_get_address(worker, &address, &length), "get an address");
    peer.address = address;
    check(ucp_ep_create(worker, &peer, &self), "connect");

    receipt = ucp_tag_recv_nbx(worker, reply, size, TAG, ~0ULL, &plain);
    check(finish(worker, ucp_tag_send_nbx(self, message, size, TAG, &plain)),
          "send");
    check(finish(worker, receipt), "receive");

    check(finish(worker, ucp_ep_close_nbx(self, &plain)), "disconnect");
    ucp_worker_release_address(worker, address);
    ucp_worker_destroy(worker);
    ucp_cleanup(context);
}
