/* Each client's memory and connections, so that a few clients cannot take them all. */
#ifndef WS_HTTP_CLIENT_USAGE_H
#define WS_HTTP_CLIENT_USAGE_H

#include <stdatomic.h>

#include "http/address.h"

typedef struct ws_client_usage {
    atomic_size_t bytes; /* Of uploads and unsent replies. */
    atomic_int connections;
} ws_client_usage;

typedef struct ws_usage_table {
    ws_client_usage by_client[WS_CLIENT_SLOTS];
} ws_usage_table;

static inline ws_client_usage *ws_usage_of(ws_usage_table *clients, ws_address address)
{
    return &clients->by_client[ws_address_client(address)];
}

/* Whether it holds a quarter of the memory, not counting the bytes of the request in hand. */
static inline bool ws_usage_exceeds_memory_share(const ws_client_usage *usage, size_t own,
                                                 size_t limit)
{
    return usage->bytes - own > limit / 4;
}

/* The last sixteenth of the connections is kept for clients that hold at most a sixteenth. */
static inline bool ws_usage_exceeds_connection_share(const ws_client_usage *usage, int32_t open,
                                                     int32_t limit)
{
    return open >= limit - limit / 16 && usage->connections > limit / 16;
}

#endif
