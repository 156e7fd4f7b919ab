/*
 * The sampler: the ground as a function of place, read a row at a time over a ws_map_grid.
 *
 *   1. The streams nearby are rasterised: valleys, then water and banks (stream_walk.h).
 *   2. The atlas gives each sample the cells' values, smoothed, and the valleys sink it.
 *   3. Octaves add gullies, swells and craters, down to the size of a pixel (detail.simd.c).
 *   4. The channels become metres, water and climate (finish.simd.c), with cliffs, beaches and
 * dunes if the samples are close enough (closeup.simd.c).
 *   5. An overlay, if the planet has one, grades the ground for towns and roads.
 *
 * Whatever varies slowly (the atlas, valleys and long octaves) is worked out at nodes, every few
 * pixels, and interpolated. Nodes belong to the whole map, so a pixel has the same value in every
 * grid that holds it.
 */
#ifndef WS_GEN_PLANET_GROUND_SAMPLER_H
#define WS_GEN_PLANET_GROUND_SAMPLER_H

#include "gen/planet/ground/kernels.h"

typedef struct ws_sampler ws_sampler;

/* What the rows are for. The sampler leaves out whatever that does not need. */
typedef enum ws_sampler_use {
    WS_FOR_FACTS,
    WS_FOR_HEIGHTS, /* The same heights and water, but no local rain. */
    WS_FOR_COLOURS  /* The finest relief is approximate, where the grain would hide it. */
} ws_sampler_use;

/*
 * For a planet that is not a giant, over coords of step 1 that outlive it. The first node_octaves
 * are left to the nodes. NULL without memory.
 */
ws_sampler *ws_sampler_open(ws_arena *arena, const ws_planet *planet, ws_map_coords *pixels,
                            int32_t node_octaves, ws_sampler_use use);

/* Rows are quickest to read in order. Each is filled to a whole number of vectors. */
void ws_sampler_row(ws_sampler *sampler, int32_t y, ws_ground_row *out);

/* The most octaves that the nodes can follow all over a grid. */
int32_t ws_sampler_node_octaves(const ws_planet *planet, const ws_map_grid *grid);

static inline ws_planet_surface ws_ground_surface(const ws_ground_row *ground, int32_t x)
{
    if (ground->depth_m[x] <= 0)
        return WS_SURFACE_LAND;
    return ground->lake[x] > 0 ? WS_SURFACE_LAKE : WS_SURFACE_SEA;
}

static inline bool ws_ground_is_river(const ws_ground_row *ground, int32_t x)
{
    return ground->depth_m[x] <= 0 && ground->river[WS_RIVER_COVER][x] > 0.25F;
}

static inline ws_biome ws_ground_biome(const ws_planet *planet, const ws_ground_row *ground,
                                       int32_t x)
{
    return ws_planet_biome(&planet->traits, ws_ground_surface(ground, x), ground->elevation_m[x],
                           ground->channels[WS_TEMPERATURE][x], ground->channels[WS_RAIN][x]);
}

/* All but the cell and plate of a spot: the pixel that holds it, at a zoom. */
ws_status ws_sample_spot(ws_arena *arena, const ws_planet *planet, ws_vec2 degrees, int32_t zoom,
                         ws_planet_spot *out);

#endif
