/* One request's life in libmicrohttpd's callbacks, each with the ws_server as its context. */
#ifndef WS_HTTP_REQUEST_H
#define WS_HTTP_REQUEST_H

#include "http/headers.h"
#include "http/server.h"

typedef enum ws_method {
    WS_METHOD_GET,
    WS_METHOD_HEAD,
    WS_METHOD_POST,
    WS_METHOD_OPTIONS,
    WS_METHOD_OTHER
} ws_method;

typedef struct ws_request {
    ws_job job; /* First, so that the pool's callbacks can find the request. */
    struct MHD_Connection *handle;
    ws_connection *connection;
    ws_headers headers;
    ws_address client;
    ws_client_usage *usage; /* The client's, once its headers are seen. */
    size_t memory_limit;
    ws_method method;
    bool headers_seen, completed, cached;
    bool answered_directly; /* By ws_last_reply. */
    bool late;              /* It began after the server started to stop. */
    double began;

    uint8_t *upload;
    size_t upload_size, upload_capacity;
    ws_status upload_status;
    char *job_storage; /* What the job points to: its key, then its origin. */

    const ws_route *route;
    ws_reply *reply; /* From the pool, until it is queued. */
    unsigned status; /* 0 until a reply is queued. */
    size_t sent;

    char target[];
} ws_request;

/* Whether its client's other requests hold so much memory that this one should get none. */
static inline bool ws_request_over_memory_share(const ws_request *request)
{
    return ws_usage_exceeds_memory_share(request->usage, request->upload_capacity,
                                         request->memory_limit);
}

void *ws_request_begin(void *context, const char *target, struct MHD_Connection *handle);
enum MHD_Result ws_request_handle(void *context, struct MHD_Connection *handle, const char *path,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_size, void **slot);
void ws_request_end(void *context, struct MHD_Connection *handle, void **slot,
                    enum MHD_RequestTerminationCode reason);
void ws_request_notify_connection(void *context, struct MHD_Connection *handle, void **slot,
                                  enum MHD_ConnectionNotificationCode event);

#endif
