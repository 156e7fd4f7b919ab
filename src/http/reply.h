/* A finished answer, headers and all, which the cache and many connections can share. */
#ifndef WS_HTTP_REPLY_H
#define WS_HTTP_REPLY_H

#include <microhttpd.h>

#include "api/call.h"
#include "host/native.h"

typedef struct ws_reply {
    struct MHD_Response *response;
    atomic_int references;
    unsigned status;
    bool storable; /* The response cache may keep it. */
    size_t size;   /* Of the body. */
    char etag[24]; /* Empty if it has none. */

    ws_ledger *ledger;
    size_t own_size;
    void *block; /* Holds a large body; a small one follows this struct. */
    size_t block_size;
} ws_reply;

typedef struct ws_reply_spec {
    unsigned status;
    const char *media_type;  /* NULL for no body. */
    bool compressible, gzip; /* gzip is whether the client accepts it. */
    ws_caching caching;
    int64_t expires_at;
    bool pinned;
    int32_t revision;           /* 0 for what no generator made. */
    const char *const *headers; /* Further names and values, ending with NULL. */
    bool same_origin; /* Pages of other origins may not read it, whatever cors_origin says. */
} ws_reply_spec;

/* Each returns one reference, or NULL when out of memory. A large body is taken from its arena. */
ws_reply *ws_reply_make(ws_native *native, const ws_reply_spec *spec, ws_buffer *body);
ws_reply *ws_reply_problem(ws_native *native, ws_status status, const ws_problem *problem,
                           const char *allow);

/* Runs a parsed call; a failure gives its problem. */
ws_reply *ws_reply_from_call(ws_native *native, ws_call *call, bool gzip);

static inline ws_reply *ws_reply_retain(ws_reply *reply)
{
    atomic_fetch_add_explicit(&reply->references, 1, memory_order_relaxed);
    return reply;
}

void ws_reply_release(ws_reply *reply);

#endif
