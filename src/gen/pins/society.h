/* What a content pack adds to a system's society. */
#ifndef WS_GEN_PINS_SOCIETY_H
#define WS_GEN_PINS_SOCIETY_H

#include <worldseed/system.h>

/* Adds the pack's own tags, and its names for the economy and government. The galaxy has a pack. */
void ws_society_apply_pack(const ws_galaxy *galaxy, const ws_star *star, ws_tags pinned,
                           ws_society *society);

#endif
