/* One URL answered whole, on the calling thread. The server runs the same steps, with a cache
 * between. */
#ifndef WS_HOST_FETCH_H
#define WS_HOST_FETCH_H

#include "api/call.h"

typedef struct ws_fetch {
    const char *url;    /* A path and query, or a whole URL. */
    const char *origin; /* Starts absolute URLs in the answer, unless url has its own. */
    bool posted;
    const uint8_t *picture;
    size_t picture_size;

    /* NULL for ws_call_encode. */
    ws_status (*encode)(ws_call *call, const ws_output *output, ws_buffer *body);
} ws_fetch;

typedef struct ws_fetched {
    ws_buffer body;
    const ws_format_info *format;
    int32_t revision; /* 0 for the API's own documents. */
} ws_fetched;

/* The body is allocated from arena. */
ws_status ws_fetch_run(const ws_host *host, const ws_fetch *fetch, ws_arena *arena, ws_fetched *out,
                       ws_problem *problem);

#endif
