/* What each client holds of the server, so that no few can take all its memory or connections. */
#ifndef WS_HTTP_HOLDINGS_H
#define WS_HTTP_HOLDINGS_H

#include <stdatomic.h>

#include "http/address.h"

typedef struct ws_holding {
    atomic_size_t bytes; /* Of uploads and unsent replies. */
    atomic_int connections;
} ws_holding;

typedef struct ws_holdings {
    ws_holding by_client[WS_CLIENT_SLOTS];
} ws_holdings;

static inline ws_holding *ws_holding_of(ws_holdings *holdings, ws_address address)
{
    return &holdings->by_client[ws_address_client(address)];
}

/* Whether it holds a quarter of the memory, not counting the bytes of the request in hand. */
static inline bool ws_holding_hoards_memory(const ws_holding *holding, size_t own, size_t limit)
{
    return holding->bytes - own > limit / 4;
}

/* The last sixteenth of the connections is for clients that hold less than as many. */
static inline bool ws_holding_hoards_connections(const ws_holding *holding, int32_t open,
                                                 int32_t limit)
{
    return open >= limit - limit / 16 && holding->connections > limit / 16;
}

#endif
