/* One planet with its rings and moons, once its mass and place are settled. */
#ifndef WS_GEN_SYSTEM_BODY_H
#define WS_GEN_SYSTEM_BODY_H

#include <worldseed/arena.h>
#include <worldseed/status.h>

#include "gen/system/outline.h"

enum {
    WS_MAX_MOONS = 4
};

/* Leaves its names, its people and its positions for later. */
ws_status ws_body_make_planet(ws_arena *arena, const ws_star_body *star, ws_zone_light zone,
                              const ws_body_origin *origin, double orbit_au, ws_body *out);

#endif
