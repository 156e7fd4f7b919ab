/*
 * A curved projection of a town onto a picture, interpolated from a lattice of exact places. The
 * lattice is fixed to the town, so neighbouring tiles put each place on the same spot.
 */
#ifndef WS_RENDER_CITY_WARP_H
#define WS_RENDER_CITY_WARP_H

#include "core/geometry/plane.h"

/* Square cells round the town's centre. The outermost reach on for ever. */
typedef struct ws_warp {
    int32_t cells; /* Along each side. */
    double cells_per_m;
    ws_vec2 *pixels; /* Of the cells' corners, row by row from the north-west. */
} ws_warp;

static inline ws_vec2 ws_warp_point(const ws_warp *warp, ws_vec2 place)
{
    double x = place.x * warp->cells_per_m + 0.5 * warp->cells,
           y = place.y * warp->cells_per_m + 0.5 * warp->cells;
    int32_t column = ws_clampi((int32_t)x, 0, warp->cells - 1),
            row = ws_clampi((int32_t)y, 0, warp->cells - 1);
    const ws_vec2 *north = warp->pixels + (row * (warp->cells + 1) + column),
                  *south = north + warp->cells + 1;
    return ws_vec2_lerp(ws_vec2_lerp(north[0], north[1], x - column),
                        ws_vec2_lerp(south[0], south[1], x - column), y - row);
}

#endif
