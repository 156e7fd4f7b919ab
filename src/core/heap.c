#include "core/heap.h"

enum {
    LEAST_CAPACITY = 16
};

ws_heap ws_heap_make(ws_arena *arena, int32_t capacity)
{
    if (capacity < LEAST_CAPACITY)
        capacity = LEAST_CAPACITY;
    ws_heap_entry *entries = WS_NEW(arena, ws_heap_entry, capacity);
    return (ws_heap){arena, entries, 0, entries ? capacity : 0, !entries};
}

bool ws_heap_grow(ws_heap *heap)
{
    size_t size = (size_t)heap->capacity * sizeof(ws_heap_entry);
    ws_heap_entry *entries =
        heap->failed ? NULL : ws_arena_grow(heap->arena, heap->entries, size, 2 * size);
    if (!entries) {
        heap->failed = true;
        return false;
    }
    heap->entries = entries;
    heap->capacity *= 2;
    return true;
}
