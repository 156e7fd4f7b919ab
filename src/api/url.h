/* A request target, split and then decoded, so that %2F stays inside its segment. */
#ifndef WS_API_URL_H
#define WS_API_URL_H

#include "api/format.h"
#include "api/host.h"

enum {
    WS_MAX_URL = 8192,
    WS_MAX_SEGMENTS = 12,
    WS_MAX_PAIRS = 64
};

typedef struct ws_url_pair {
    const char *name, *value;
} ws_url_pair;

/* Every string is valid UTF-8, trimmed and in NFC. */
typedef struct ws_url {
    const char *segments[WS_MAX_SEGMENTS];
    int32_t segment_count;
    const char *extension; /* NULL if the path has no well-known one. */
    ws_format format;
    ws_url_pair pairs[WS_MAX_PAIRS]; /* Without those whose names start with an underscore. */
    int32_t pair_count;
} ws_url;

ws_status ws_url_parse(const ws_host *host, ws_arena *arena, const char *target, ws_url *url,
                       ws_problem *problem);

#endif
