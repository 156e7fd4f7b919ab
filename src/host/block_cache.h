/*
 * Keeps the large blocks that one call frees, for the next to use. malloc would hand them back to
 * the system, and faulting their pages in again costs a fifth of a tile's time. The server tunes
 * malloc instead, which a library must not do to its program. Thread-safe.
 */
#ifndef WS_HOST_BLOCK_CACHE_H
#define WS_HOST_BLOCK_CACHE_H

#include <pthread.h>

#include <worldseed/arena.h>

enum {
    WS_CACHED_BLOCKS = 64
};

typedef struct ws_block_cache {
    pthread_mutex_t lock;
    struct ws_cached_block {
        void *memory;
        size_t size;
    } blocks[WS_CACHED_BLOCKS]; /* The oldest first. */
    size_t count, bytes;
} ws_block_cache;

void ws_block_cache_init(ws_block_cache *cache);
void ws_block_cache_destroy(ws_block_cache *cache);

/* Its blocks come from malloc, so one that is detached from its arena may be passed to free. */
ws_allocator ws_block_cache_allocator(ws_block_cache *cache);

#endif
