/*
 * Patches: squares of a planet's ground on a flat map, true to scale, for engines whose worlds are
 * flat. They are laid from the map's origin, with x east and y south, and share their edges
 * exactly.
 */
#ifndef WS_GEN_SETTLEMENT_PATCH_H
#define WS_GEN_SETTLEMENT_PATCH_H

#include "gen/planet/ground/scenery.h"
#include "gen/settlement/structures.h"

/* A flat map holds this many radii each way from its origin. There its scale is 0.08% out. */
#define WS_PATCH_REACH 0.02

typedef struct ws_patch_params {
    double latitude, longitude; /* Of the map's origin. */
    int32_t x, y;
    int32_t size_m;
    int32_t samples; /* Each way, with both edges. */
} ws_patch_params;

static inline double ws_patch_spacing_m(const ws_patch_params *patch)
{
    return (double)patch->size_m / (patch->samples - 1);
}

/* The north-west corner, in metres from the map's origin. */
static inline ws_vec2 ws_patch_corner(const ws_patch_params *patch)
{
    return (ws_vec2){(double)patch->x * patch->size_m, (double)patch->y * patch->size_m};
}

/* The patch cut into so many cells each way. The grid has one place for each. */
ws_flat_grid ws_patch_cells(const ws_planet *planet, const ws_patch_params *patch, int32_t cells);

/* What people have made that may touch the patch, for samples so far apart. */
ws_region_query ws_patch_region(const ws_planet *planet, const ws_patch_params *patch,
                                double spacing_m, bool drawn);

/* Objects are found with the region of this spacing, whatever the patch's own. */
#define WS_PATCH_OBJECT_SPACING_M 2.0

typedef struct ws_patch_ground {
    ws_patch_params params;
    ws_flat_map map; /* In metres. */
    /* At the first sample. A ring of one more lies all round the patch, for slopes at its edges. */
    const float *elevation_m, *water_m;
    const ws_ground_sample *first; /* NULL unless whole samples were asked for. */
    ptrdiff_t stride;
} ws_patch_ground;

ws_status ws_patch_sample(ws_arena *arena, const ws_planet *planet, const ws_patch_params *patch,
                          bool whole, ws_patch_ground *out);

static inline const ws_ground_sample *ws_patch_at(const ws_patch_ground *ground, int32_t x,
                                                  int32_t y)
{
    return ground->first + y * ground->stride + x;
}

static inline float ws_patch_elevation_m(const ws_patch_ground *ground, int32_t x, int32_t y)
{
    return ground->elevation_m[y * ground->stride + x];
}

/* The rise for each metre east and south. */
static inline ws_vec2 ws_patch_slope(const ws_patch_ground *ground, int32_t x, int32_t y)
{
    const float *at = ground->elevation_m + y * ground->stride + x;
    ws_vec2 rise = {at[1] - at[-1], at[ground->stride] - at[-ground->stride]};
    return ws_vec2_scale(rise, 0.5 / ws_patch_spacing_m(&ground->params));
}

/* A unit vector's place in metres from the patch's corner, and whether that is within the patch. */
bool ws_patch_holds(const ws_patch_params *patch, const ws_flat_map *map, ws_vec3 point,
                    ws_vec2 *place);

/* A building, other structure or piece of scenery. It belongs to the one patch that holds its
 * middle. */
typedef struct ws_patch_object {
    char id[40];
    const char *kind;
    ws_vec2 place; /* Of its middle, in metres from the map's origin. */
    double elevation_m, height_m;
    double rotation_degrees;     /* Of its model's x axis, from east towards south. */
    double length_m, width_m;    /* Along that axis and across it; 0 for scenery. */
    const ws_building *building; /* NULL unless it is one, */
    const ws_scenery_item *item; /* and so is this unless it is wild scenery. */
    ws_vec2 origin;              /* Of a building's model, which is at a corner. */
    int32_t town;                /* Or -1. */
} ws_patch_object;

/* planet has the overlay of region, which may be NULL. groups is as in ws_scenery_query. */
ws_status ws_patch_objects(ws_arena *arena, const ws_planet *planet,
                           const ws_settled_region *region, const ws_patch_params *patch,
                           uint32_t groups, ws_patch_object **objects, int32_t *count);

#endif
