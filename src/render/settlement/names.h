/* The names of a planet's towns, places and districts, as clear tiles to lay over its map. */
#ifndef WS_RENDER_SETTLEMENT_NAMES_H
#define WS_RENDER_SETTLEMENT_NAMES_H

#include "gen/settlement/region.h"

/* An RGBA8 Web Mercator tile. content may be NULL. */
ws_status ws_names_draw_tile(ws_arena *arena, const ws_content *content, const ws_planet *planet,
                             const ws_road_network *network, const ws_tile *tile, ws_raster *out);

#endif
