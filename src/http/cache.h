/* Finished replies by key, bounded in bytes; the least recently used go first. Thread-safe. */
#ifndef WS_HTTP_CACHE_H
#define WS_HTTP_CACHE_H

#include "http/reply.h"

typedef struct ws_key {
    const char *bytes;
    size_t size;
    uint64_t hash;
} ws_key;

static inline bool ws_key_equal(const ws_key *a, const ws_key *b)
{
    return a->hash == b->hash && a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

typedef struct ws_cache ws_cache;

ws_cache *ws_cache_create(ws_ledger *ledger, size_t limit);
void ws_cache_destroy(ws_cache *cache);

/* A new reference, or NULL. */
ws_reply *ws_cache_get(ws_cache *cache, const ws_key *key);

/* Keeps a reference of its own, if the reply is storable and fits. */
void ws_cache_put(ws_cache *cache, const ws_key *key, ws_reply *reply);

/*
 * Whether this key was offered here lately. Cheap replies are stored only the second time, so a
 * client that sweeps through sectors once does not push out everyone's tiles.
 */
bool ws_cache_seen_before(ws_cache *cache, const ws_key *key);

void ws_cache_empty(ws_cache *cache);
size_t ws_cache_bytes(ws_cache *cache);

#endif
