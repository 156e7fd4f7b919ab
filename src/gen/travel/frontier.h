/* The stars that a search has reached and not yet expanded: a heap, or a queue if breadth-first. */
#ifndef WS_GEN_TRAVEL_FRONTIER_H
#define WS_GEN_TRAVEL_FRONTIER_H

#include "core/heap.h"
#include "gen/travel/atlas.h"

typedef struct ws_frontier {
    bool breadth_first;
    ws_heap heap;
    ws_buffer queue;
    size_t queue_start; /* Bytes. */
} ws_frontier;

static inline ws_frontier ws_frontier_make(ws_arena *arena)
{
    const int32_t first_capacity = 256;
    return (ws_frontier){.heap = ws_heap_make(arena, first_capacity),
                         .queue = ws_buffer_make(arena)};
}

static inline void ws_frontier_empty(ws_frontier *frontier, bool breadth_first)
{
    frontier->breadth_first = breadth_first;
    frontier->heap.count = 0;
    frontier->queue.size = frontier->queue_start = 0;
}

static inline ws_status ws_frontier_status(const ws_frontier *frontier)
{
    return frontier->breadth_first ? ws_buffer_status(&frontier->queue)
                                   : ws_heap_status(&frontier->heap);
}

static inline int32_t ws_frontier_size(const ws_frontier *frontier)
{
    return frontier->breadth_first
               ? (int32_t)((frontier->queue.size - frontier->queue_start) / sizeof(ws_node))
               : frontier->heap.count;
}

/* A queue keeps no keys, and a star keeps the place in it that it had at first. */
static inline void ws_frontier_push(ws_frontier *frontier, double key, ws_node node, bool is_first)
{
    if (!frontier->breadth_first)
        ws_heap_push(&frontier->heap, key, node);
    else if (is_first)
        ws_buffer_write(&frontier->queue, &node, sizeof node);
}

/* The next entry of a frontier that is not empty. */
static inline ws_heap_entry ws_frontier_peek(const ws_frontier *frontier)
{
    if (!frontier->breadth_first)
        return frontier->heap.entries[0];
    ws_node node;
    memcpy(&node, frontier->queue.data + frontier->queue_start, sizeof node);
    return (ws_heap_entry){.item = node};
}

static inline ws_heap_entry ws_frontier_pop(ws_frontier *frontier)
{
    if (!frontier->breadth_first)
        return ws_heap_pop(&frontier->heap);
    ws_heap_entry first = ws_frontier_peek(frontier);
    frontier->queue_start += sizeof(ws_node);
    return first;
}

/* Whether an entry that was popped has been overtaken by one pushed since. */
static inline bool ws_frontier_overtakes(const ws_frontier *frontier, ws_heap_entry popped)
{
    return frontier->heap.count > 0 && ws_heap_before(frontier->heap.entries[0], popped);
}

#endif
