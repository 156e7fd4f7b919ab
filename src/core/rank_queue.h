/*
 * A priority queue of distinct whole numbers below a limit, least first, as a bit for each. Where
 * all the keys are known beforehand, sorting them and queueing their ranks is quicker than a heap.
 */
#ifndef WS_CORE_RANK_QUEUE_H
#define WS_CORE_RANK_QUEUE_H

#include <stdbool.h>
#include <stdint.h>

#include <worldseed/arena.h>

enum {
    WS_RANK_QUEUE_LEVELS = 3
};

/* Level 0 has a bit for each rank, and each other level a bit for each word below that has any. */
typedef struct ws_rank_queue {
    uint64_t *levels[WS_RANK_QUEUE_LEVELS];
    int32_t count;
} ws_rank_queue;

/* False past the arena's cap. */
static inline bool ws_rank_queue_make(ws_arena *arena, int32_t limit, ws_rank_queue *out)
{
    out->count = 0;
    for (int level = 0; level < WS_RANK_QUEUE_LEVELS; level++) {
        limit = limit / 64 + 1;
        if (!(out->levels[level] = WS_ZEROED(arena, uint64_t, limit)))
            return false;
    }
    return true;
}

/* The rank must not be in the queue. */
static inline void ws_rank_queue_push(ws_rank_queue *queue, int32_t rank)
{
#pragma GCC unroll 3
    for (int level = 0; level < WS_RANK_QUEUE_LEVELS; level++, rank >>= 6)
        queue->levels[level][rank >> 6] |= UINT64_C(1) << (rank & 63);
    queue->count++;
}

/* Takes the least rank from a queue that is not empty. */
static inline int32_t ws_rank_queue_pop(ws_rank_queue *queue)
{
    int32_t least = 0;
    while (queue->levels[WS_RANK_QUEUE_LEVELS - 1][least] == 0)
        least++;
#pragma GCC unroll 3
    for (int level = WS_RANK_QUEUE_LEVELS - 1; level >= 0; level--)
        least = 64 * least + __builtin_ctzll(queue->levels[level][least]);
    uint64_t emptied = 1;
#pragma GCC unroll 3
    for (int level = 0; level < WS_RANK_QUEUE_LEVELS; level++) {
        uint64_t *word = &queue->levels[level][least >> 6 * (level + 1)];
        *word &= *word - emptied;
        emptied = *word == 0;
    }
    queue->count--;
    return least;
}

#endif
