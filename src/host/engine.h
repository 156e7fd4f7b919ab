/*
 * The one host that the server, the commands, the library and WebAssembly all run on. It joins
 * dispatch to the C libraries, and owns the memory ledger, the memo, and any maps and packs. It
 * uses no files: native.h adds the operator's settings and folders, and library.c the public calls.
 */
#ifndef WS_HOST_ENGINE_H
#define WS_HOST_ENGINE_H

#include <worldseed/engine.h>

#include "host/block_cache.h"
#include "host/memo.h"

struct ws_engine {
    ws_ledger ledger;
    ws_memo memo;
    ws_block_cache blocks; /* For the arenas of the public calls. */

    /* Adding a map or pack publishes a new ws_host, so a call in progress keeps the one it has. */
    _Atomic(const ws_host *) host;
    ws_host first_host;
    pthread_mutex_t adding; /* Guards assets. */
    ws_arena assets;        /* Maps, packs and the later hosts. */
};

/* memory_limit bounds what the ledger counts, and memo_limit the memo's share of that. */
void ws_engine_init(ws_engine *engine, size_t memory_limit, size_t memo_limit);
void ws_engine_destroy(ws_engine *engine);

/* The bytes of a PNG map or a JSON pack. */
typedef struct ws_asset {
    const char *name;   /* What URLs call it. */
    const char *source; /* What a failure calls it, such as its file's path. */
    const void *bytes;
    size_t size;
} ws_asset;

/* Each sets *digest on success. mistakes gains a line for each mistake in a pack. */
ws_status ws_engine_load_map(ws_engine *engine, const ws_asset *asset, uint64_t *digest,
                             ws_problem *problem);
ws_status ws_engine_load_pack(ws_engine *engine, const ws_asset *asset, uint64_t *digest,
                              ws_buffer *mistakes, ws_problem *problem);

#endif
