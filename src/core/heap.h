/*
 * A priority queue of numbered items, least key first and then least item, so that the order is the
 * same everywhere. To lower a key, push the item again and skip its stale entry when that comes
 * out. Once it cannot grow it is marked failed and ignores pushes, so a search checks once.
 */
#ifndef WS_CORE_HEAP_H
#define WS_CORE_HEAP_H

#include <stdbool.h>
#include <stdint.h>

#include <worldseed/arena.h>
#include <worldseed/status.h>

typedef struct ws_heap_entry {
    double key;
    int32_t item;
} ws_heap_entry;

/* entries[0] is the least. Set count to 0 to empty it. */
typedef struct ws_heap {
    ws_arena *arena;
    ws_heap_entry *entries;
    int32_t count, capacity;
    bool failed;
} ws_heap;

/* With room for capacity entries; it grows beyond that as needed. */
ws_heap ws_heap_make(ws_arena *arena, int32_t capacity);

bool ws_heap_grow(ws_heap *heap);

static inline bool ws_heap_before(ws_heap_entry a, ws_heap_entry b)
{
    /* No short circuit: which child is less cannot be predicted. */
    int less = a.key < b.key, equal = a.key == b.key, earlier = a.item < b.item;
    return less | (equal & earlier);
}

static inline void ws_heap_rise(ws_heap_entry *entries, int32_t hole, ws_heap_entry entry)
{
    while (hole > 0 && ws_heap_before(entry, entries[(hole - 1) >> 1])) {
        entries[hole] = entries[(hole - 1) >> 1];
        hole = (hole - 1) >> 1;
    }
    entries[hole] = entry;
}

static inline void ws_heap_push(ws_heap *heap, double key, int32_t item)
{
    if (heap->count < heap->capacity || ws_heap_grow(heap))
        ws_heap_rise(heap->entries, heap->count++, (ws_heap_entry){key, item});
}

/* Takes the least entry from a heap that is not empty. */
static inline ws_heap_entry ws_heap_pop(ws_heap *heap)
{
    ws_heap_entry *entries = heap->entries, least = entries[0];
    int32_t count = --heap->count, hole = 0;
    /* The last entry nearly always belongs at the bottom, so sink the hole all the way first. */
    for (int32_t child = 1; child < count; child = 2 * hole + 1) {
        child += ws_heap_before(entries[child + 1], entries[child]);
        if (child == count)
            break;
        entries[hole] = entries[child];
        hole = child;
    }
    ws_heap_rise(entries, hole, entries[count]);
    return least;
}

static inline ws_status ws_heap_status(const ws_heap *heap)
{
    return heap->failed ? WS_ERR_MEMORY : WS_OK;
}

#endif
