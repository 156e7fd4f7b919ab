/* Costly intermediate results, shared between requests and bounded in bytes. */
#ifndef WS_HOST_MEMO_H
#define WS_HOST_MEMO_H

#include <pthread.h>

#include "api/host.h"
#include "host/ledger.h"

typedef struct ws_memo {
    pthread_mutex_t lock;
    pthread_cond_t built;
    ws_ledger *ledger;
    struct ws_memo_entry *entries; /* The most recently used first. */
    size_t bytes, limit;
} ws_memo;

void ws_memo_init(ws_memo *memo, ws_ledger *ledger, size_t limit);
void ws_memo_destroy(ws_memo *memo);

/* As ws_host describes them. A second request for a key waits for the first to build it. */
ws_status ws_memo_get(ws_memo *memo, const ws_buffer *key, ws_memo_builder *build,
                      const void *params, const void **out, void **hold);
void ws_memo_release(ws_memo *memo, void *hold);

void ws_memo_set_limit(ws_memo *memo, size_t limit);

/* Drops every result that no request is using. */
void ws_memo_empty(ws_memo *memo);

#endif
