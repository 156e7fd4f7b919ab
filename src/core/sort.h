/* A radix sort of numbered items by a whole-number key. */
#ifndef WS_CORE_SORT_H
#define WS_CORE_SORT_H

#include <stdint.h>

enum {
    WS_SORT_ITEM_BITS = 31
};

/* The key may have 33 bits. The item must not be negative. */
static inline uint64_t ws_sort_entry(uint64_t key, int32_t item)
{
    return key << WS_SORT_ITEM_BITS | (uint64_t)item;
}

/*
 * Lists the items from the least key up; those with equal keys keep their order. The entries are
 * overwritten, and must be followed by room for as many again.
 */
void ws_sort_items(uint64_t *entries, int32_t count, int32_t *items);

#endif
