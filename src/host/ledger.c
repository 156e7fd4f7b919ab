#include "host/ledger.h"

#include <stdlib.h>

#include "api/route.h"

/* Freed memory stays with the process until trimmed. This share of the limit is worth the pause. */
enum {
    TRIM_SHARE = 16
};

/* What this thread has reserved, and how much of that it has not spent. */
static _Thread_local size_t reserved, credit;

static bool count(ws_ledger *ledger, size_t bytes)
{
    size_t used = atomic_load_explicit(&ledger->used, memory_order_relaxed);
    do {
        if (bytes > ledger->limit - used)
            return false;
    } while (!atomic_compare_exchange_weak(&ledger->used, &used, used + bytes));
    if (used + bytes > atomic_load_explicit(&ledger->peak, memory_order_relaxed))
        atomic_store_explicit(&ledger->peak, used + bytes, memory_order_relaxed);
    return true;
}

bool ws_ledger_take(ws_ledger *ledger, size_t bytes)
{
    size_t drawn = bytes < credit ? bytes : credit;
    if (bytes > drawn && !count(ledger, bytes - drawn))
        return false;
    credit -= drawn;
    return true;
}

void ws_ledger_give(ws_ledger *ledger, size_t bytes)
{
    size_t kept = bytes < reserved - credit ? bytes : reserved - credit;
    credit += kept;
    if (bytes > kept)
        atomic_fetch_sub(&ledger->used, bytes - kept);
}

bool ws_ledger_reserve(ws_ledger *ledger, size_t bytes)
{
    if (!count(ledger, bytes))
        return false;
    reserved = credit = bytes;
    if (ledger->trim && bytes > ledger->limit / TRIM_SHARE)
        ledger->trim(0);
    return true;
}

void ws_ledger_settle(ws_ledger *ledger)
{
    atomic_fetch_sub(&ledger->used, credit);
    reserved = credit = 0;
}

void ws_ledger_trim(ws_ledger *ledger)
{
    size_t used = ledger->used;
    if (ledger->trim && ledger->peak > used + ledger->limit / TRIM_SHARE) {
        ledger->peak = used;
        ledger->trim(0);
    }
}

void *ws_ledger_resize(void *context, void *block, size_t old_size, size_t new_size)
{
    ws_ledger *ledger = context;
    if (new_size == 0) {
        free(block);
        ws_ledger_give(ledger, old_size);
        return NULL;
    }
    size_t more = new_size > old_size ? new_size - old_size : 0;
    if (!ws_ledger_take(ledger, more))
        return NULL;
    void *moved = realloc(block, new_size);
    ws_ledger_give(ledger, moved ? old_size + more - new_size : more);
    if (moved && ledger->advise)
        ledger->advise(moved, old_size, new_size);
    return moved;
}

ws_arena ws_ledger_arena(ws_ledger *ledger)
{
    ws_arena arena = ws_arena_make(WS_ARENA_CAP);
    arena.allocator = (ws_allocator){ws_ledger_resize, ledger};
    return arena;
}
