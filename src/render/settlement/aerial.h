/*
 * What people have made, drawn over a planet's finished ground as an aerial photograph shows it.
 * Start reading here.
 *
 *   aerial.c         Roads between towns, far villages, and ruins, caves and wrecks.
 *   aerial_town.c    A town that has been grown: fields, blocks, streets, trees and roofs.
 *   aerial_square.c  Its squares, from close by.
 *   night_town.c     The same town's lights, for the night layer.
 *   names.c          The separate, clear layer of names.
 *
 * The ground's shaders draw listed towns from afar, and the height buffer casts the shadows (both
 * in render/planet). Each level of detail has about the mean colour of the next. A town's level
 * follows the picture's scale at the town's own centre, so all tiles of one zoom agree on it.
 */
#ifndef WS_RENDER_SETTLEMENT_AERIAL_H
#define WS_RENDER_SETTLEMENT_AERIAL_H

#include "gen/settlement/region.h"
#include "render/city/street_map.h"
#include "render/planet/scenery.h"

/* Fades end short of the region's limits, since a neighbouring tile's pixels may be a little
 * larger. */
#define WS_FADE_SLACK 0.9

#define WS_TOWNS_CLEAREST_M (0.4 * WS_TOWNS_GROWN_M)

#define WS_BRIDGE_SHADOW_M 5.0 /* Along each axis. */

enum {
    WS_ELECTRIC_TECH_LEVEL = 6
};

/* From 0 to 1: how far a listed town's plan has taken over from its smudge. */
static inline double ws_town_grown_share(double pixel_m)
{
    return ws_smoothstep(WS_FADE_SLACK * WS_TOWNS_GROWN_M, WS_TOWNS_CLEAREST_M, pixel_m);
}

/* A ws_ground_overlay's draw, whose context is a ws_settled_region. */
ws_status ws_region_draw(void *region, ws_arena *arena, const ws_ground_frame *frame,
                         ws_raster *picture);

/* Each draws a town on a map that is ready but for its ground, fading in as strength goes to 1. */
void ws_aerial_town(ws_street_map *map, const ws_planet_style *style, double strength);
void ws_night_town(ws_street_map *map, double strength);

void ws_aerial_square(ws_street_map *map, const ws_city_block *square);

uint32_t ws_night_lamp_colour(int32_t tech_level);

uint32_t ws_aerial_road_colour(bool sealed, int32_t tech_level, double pixel_m);

#endif
