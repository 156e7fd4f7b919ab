/* The order in which a pack keeps its pins, so that they can be searched. */
#ifndef WS_GEN_PINS_ORDER_H
#define WS_GEN_PINS_ORDER_H

#include <worldseed/content.h>

/* By galaxy, sector and slot: negative if a comes first, and 0 if both are on one system. */
static inline int ws_pin_order(const ws_pin *a, const ws_pin *b)
{
    if (a->galaxy_seed != b->galaxy_seed)
        return a->galaxy_seed < b->galaxy_seed ? -1 : 1;
    if (a->x != b->x)
        return a->x < b->x ? -1 : 1;
    if (a->y != b->y)
        return a->y < b->y ? -1 : 1;
    return (a->slot > b->slot) - (a->slot < b->slot);
}

#endif
