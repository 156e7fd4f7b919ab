/*
 * One count of all the memory that connections, uploads, arenas, caches and unsent replies hold.
 * Safe to use from any thread.
 */
#ifndef WS_HOST_LEDGER_H
#define WS_HOST_LEDGER_H

#include <stdatomic.h>
#include <stdbool.h>

#include <worldseed/arena.h>

typedef struct ws_ledger {
    size_t limit;
    atomic_size_t used;
    atomic_size_t peak;       /* The most that was used since the last trim. */
    int (*trim)(size_t keep); /* malloc_trim, or NULL where there is none. */
    /* Is told of each block that is made or resized, or is NULL. */
    void (*advise)(void *block, size_t old_size, size_t size);
} ws_ledger;

/* False, counting nothing, if that would pass the limit. */
bool ws_ledger_take(ws_ledger *ledger, size_t bytes);
void ws_ledger_give(ws_ledger *ledger, size_t bytes);

/*
 * Sets bytes aside for this thread, which draws on them before the ledger until it settles. A job
 * that has reserved its need cannot be failed halfway by another.
 */
bool ws_ledger_reserve(ws_ledger *ledger, size_t bytes);
void ws_ledger_settle(ws_ledger *ledger);

/* Gives freed memory back to the system, if much has been. A large reservation does so too. */
void ws_ledger_trim(ws_ledger *ledger);

/* realloc, counted: a ws_allocator's resize, with the ledger as its context. */
void *ws_ledger_resize(void *context, void *block, size_t old_size, size_t new_size);

/* An arena for one request or memoised result, whose blocks are counted. */
ws_arena ws_ledger_arena(ws_ledger *ledger);

#endif
