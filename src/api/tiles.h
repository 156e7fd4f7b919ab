/* What every set of map tiles shares: its address, and its TileJSON. */
#ifndef WS_API_TILES_H
#define WS_API_TILES_H

#include <worldseed/tile.h>
#include <worldseed/vector.h>

#include "api/call.h"
#include "render/planet/layer_key.h"

/* The parameter rows of a ws_tile: static const ws_param rows[] = {WS_TILE_PARAMS(16)}; */
// clang-format off
#define WS_TILE_PARAMS(max_zoom) \
    {WS_PARAM(ws_tile, z, INT), .max = (max_zoom), .description = "Zoom level."}, \
    {WS_PARAM(ws_tile, x, INT), .max = (1 << (max_zoom)) - 1, .description = "Column, below 2^z."}, \
    {WS_PARAM(ws_tile, y, INT), .max = (1 << (max_zoom)) - 1, .description = "Row, below 2^z."}, \
    {WS_PIXEL_RATIO_PARAM(ws_tile)}
#define WS_PIXEL_RATIO_PARAM(owner) WS_PARAM(owner, pixel_ratio, INT), .min = 1, .max = 2, \
    .initial = 1, .description = "2 doubles the pixels, as @2x after a tile's row does."
// clang-format on

/* Refuses a column or row that the zoom does not have. */
ws_status ws_tile_check(ws_call *call, const ws_tile *tile);

extern const ws_record ws_tilejson_record;

/*
 * The facts of a tiles.json route: its tiles are at {z}/{x}/{y}.png under the same path, with the
 * same query.
 */
ws_status ws_tilejson_make(ws_call *call, const char *name, int32_t max_zoom, const void **facts);

/* The same for tiles whose colours encode heights, such as "terrarium". encoding may be NULL. */
ws_status ws_tilejson_make_encoded(ws_call *call, const char *name, int32_t max_zoom,
                                   const char *encoding, const void **facts);

/* Gives either's facts a legend. */
void ws_tilejson_set_key(const void *facts, const ws_layer_key_entry *entries, int32_t count);

/* Narrows either's facts to a box in degrees, which at min_zoom is no wider than a tile. */
void ws_tilejson_bound(const void *facts, ws_vec2 south_west, ws_vec2 north_east, int32_t min_zoom);

#endif
