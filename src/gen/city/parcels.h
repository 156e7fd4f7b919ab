/*
 * Land that has been claimed, as convex shapes. A new plot is cut back until it meets none of them,
 * so plots cannot overlap one another, the roads or the water.
 */
#ifndef WS_GEN_CITY_PARCELS_H
#define WS_GEN_CITY_PARCELS_H

#include <worldseed/city.h>

#include "core/geometry/buckets.h"
#include "core/geometry/plane.h"

/* Plots stand this far apart, which keeps them apart in degrees too. */
#define WS_PARCEL_GAP_M 0.2

/* A lot must be free along the line this far behind its front. */
#define WS_FRONT_LINE_M 3.0

enum {
    WS_MAX_OBSTACLES = 256
};

/* A convex shape, laid out for vectors: its last corner fills the rest, and the first comes again.
 */
typedef struct ws_claim_shape {
    float x[WS_CONVEX_CORNERS + 1], y[WS_CONVEX_CORNERS + 1];
} ws_claim_shape;

/* The claims near one plot, in its own axes: x runs along the road, and y back from the kerb. */
typedef struct ws_obstacles {
    ws_vec2 origin, along;
    int32_t count;
    ws_bounds bounds[WS_MAX_OBSTACLES];
    int32_t roads[WS_MAX_OBSTACLES], road_count; /* Which of them are roads. */
    ws_claim_shape shapes[WS_MAX_OBSTACLES];
    ws_vec2 blocked[WS_MAX_OBSTACLES]; /* Stretches of the front line, from x to y. */
    int32_t blocked_count;
    bool is_road[WS_MAX_OBSTACLES];
    int32_t *picked; /* Working room for a list of shapes or claims. */
} ws_obstacles;

typedef struct ws_parcels {
    ws_buckets buckets;
    ws_buffer claims;
    ws_obstacles *obstacles;
    /* Within an enclosure, the few claims that can matter; otherwise the count is -1. */
    int32_t enclosed[WS_MAX_OBSTACLES], enclosed_count;
    bool private_claims;
    size_t public_size; /* Of the claims, before the private ones. */
} ws_parcels;

bool ws_parcels_make(ws_arena *arena, double half_m, ws_parcels *out);

static inline bool ws_parcels_failed(const ws_parcels *parcels)
{
    return parcels->claims.failed || parcels->buckets.entries.failed;
}

/*
 * Says that, until ws_parcels_leave, all plots lie within a ring of roads with these bounds, which
 * makes queries quicker. Private claims are forgotten on leaving.
 */
void ws_parcels_enclose(ws_parcels *parcels, ws_bounds bounds, bool private_claims);
void ws_parcels_leave(ws_parcels *parcels);

void ws_parcels_claim(ws_parcels *parcels, ws_polygon outline);

/* Claims the ground within radius_m of a line. */
void ws_parcels_claim_line(ws_parcels *parcels, ws_vec2 from, ws_vec2 to, double radius_m,
                           bool is_road);

/* The claims that touch a box, given in the axes of origin and along. NULL if there are too many.
 */
const ws_obstacles *ws_parcels_query(ws_parcels *parcels, ws_vec2 origin, ws_vec2 along,
                                     ws_bounds box);

static inline ws_vec2 ws_obstacles_to_city(const ws_obstacles *obstacles, ws_vec2 point)
{
    return ws_vec2_offset(ws_vec2_offset(obstacles->origin, obstacles->along, point.x),
                          ws_vec2_perp(obstacles->along), point.y);
}

/* The first free stretch of the front line that ends after *left; it may run on for ever. */
void ws_obstacles_free_stretch(const ws_obstacles *obstacles, double *left, double *right);

/* Narrows a plot by whatever only grazes its sides or back, which keeps most plots boxes. */
ws_bounds ws_obstacles_trim(const ws_obstacles *obstacles, ws_bounds plot);

/* The least y above 0 at which the line at x meets a road, up to limit. */
double ws_obstacles_road_behind(const ws_obstacles *obstacles, double x, double limit);

/* Cuts a plot back until it is free, keeping the anchor; false if the anchor is taken. */
bool ws_obstacles_clip(const ws_obstacles *obstacles, ws_vec2 anchor, ws_convex *plot);

/* A lasting copy of a plot in the city's axes; its points are NULL if memory ran out. */
ws_polygon ws_obstacles_copy_plot(const ws_obstacles *obstacles, ws_arena *arena,
                                  const ws_convex *plot);

#endif
