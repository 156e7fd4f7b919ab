/* Comparing the keys of stars. */
#ifndef WS_GEN_GALAXY_STAR_KEY_H
#define WS_GEN_GALAXY_STAR_KEY_H

#include <worldseed/galaxy.h>

static inline bool ws_star_same(ws_star_key a, ws_star_key b)
{
    return a.x == b.x && a.y == b.y && a.slot == b.slot;
}

#endif
