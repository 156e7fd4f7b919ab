/* A second arena, for working memory that is made between lasting allocations. */
#ifndef WS_CORE_SCRATCH_H
#define WS_CORE_SCRATCH_H

#include <worldseed/arena.h>

/* It has the arena's allocator, and what is left of its limit. */
static inline ws_arena ws_scratch_beside(const ws_arena *arena)
{
    ws_arena scratch = ws_arena_make(arena->limit - arena->held);
    scratch.allocator = arena->allocator;
    return scratch;
}

/* Frees it, and counts it towards the arena's peak. */
static inline void ws_scratch_free(ws_arena *arena, ws_arena *scratch)
{
    if (arena->held + scratch->peak > arena->peak)
        arena->peak = arena->held + scratch->peak;
    ws_arena_free(scratch);
}

#endif
