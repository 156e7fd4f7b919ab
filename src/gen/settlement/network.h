/* The roads between a planet's listed towns. */
#ifndef WS_GEN_SETTLEMENT_NETWORK_H
#define WS_GEN_SETTLEMENT_NETWORK_H

#include "core/buffer.h"
#include "gen/settlement/town.h"

/* A circle on the ground. */
typedef struct ws_ground_disc {
    ws_vec3 centre;
    double radius_m;
} ws_ground_disc;

/* The distance from a point to the chord between two others, in radii. */
static inline double ws_sphere_segment_gap(ws_vec3 from, ws_vec3 to, ws_vec3 point)
{
    ws_vec3 along = ws_vec3_sub(to, from), offset = ws_vec3_sub(point, from);
    double share = ws_vec3_dot(offset, along) / ws_max(ws_vec3_dot(along, along), 1e-30);
    return ws_sphere_chord(offset, ws_vec3_scale(along, ws_clamp(share, 0, 1)));
}

typedef struct ws_trunk_road {
    int32_t from, to;         /* Indices of settlements; from is the lesser. */
    const ws_vec3 *waypoints; /* A gate, a point in each cell on the way, and a gate. */
    int32_t waypoint_count;
    ws_ground_disc towns[2]; /* It keeps out of these. */
} ws_trunk_road;

/* What roads a cell of the planet's mesh has. Each is -1 for none. */
typedef struct ws_byway_cell {
    int32_t hub;  /* The cell whose road its lanes lead to. Nobody lives in a cell without one. */
    int32_t next; /* If it is its own hub, the cell that its byway leads to. */
    int32_t town; /* The settlement whose gates stand for its waypoint. */
} ws_byway_cell;

enum {
    WS_CACHED_WAYPOINTS = 32
};

/* Waypoints take time to find, and one request asks for the same few again and again. */
typedef struct ws_waypoint_cache {
    int32_t cells[WS_CACHED_WAYPOINTS]; /* Each plus 1, so that 0 is empty. */
    ws_vec3 points[WS_CACHED_WAYPOINTS];
} ws_waypoint_cache;

typedef struct ws_road_network {
    const ws_trunk_road *roads;
    int32_t road_count;
    ws_town_spec *towns;        /* One for each settlement. Their names are left NULL. */
    const ws_byway_cell *cells; /* NULL if there is no settlement. */
    double people_per_square;   /* The mean for the best land, as places.h shares them out. */
    ws_waypoint_cache *cache;   /* NULL, except in a copy that only one thread uses. */
} ws_road_network;

/* Fills *out from the arena. It does not point into planet. */
ws_status ws_road_network_generate(ws_arena *arena, const ws_planet *planet, ws_road_network *out);

/* The circle on which a town's gates stand. */
ws_ground_disc ws_town_gate_circle(const ws_planet *planet, const ws_town_spec *town);

static inline double ws_planet_cell_spacing_m(const ws_planet *planet)
{
    return ws_cell_spacing(planet->traits.cells) * ws_planet_radius_m(planet);
}

#define WS_ROAD_UNREACHED 1e30F

/* The cost of a road between neighbouring cells: its length in radii, or more if it is hard. */
float ws_road_step_cost(const ws_planet *planet, int32_t from, int32_t to);

/* The point that every road through a cell passes. The arena is for scratch. */
ws_status ws_road_waypoint(ws_arena *arena, const ws_planet *planet, int32_t cell, ws_vec3 *out);

/* An unbroken part of a road. */
typedef struct ws_road_run {
    ws_vec3 *points;
    int32_t count;
} ws_road_run;

/* A road that must cross deep water does so by ferry. Shallower water is bridged. */
static inline bool ws_road_needs_ferry(const ws_ground_sample *ground)
{
    const float deepest_bridged_m = 8;
    return ground->surface != WS_SURFACE_LAND &&
           ground->water_m - ground->elevation_m > deepest_bridged_m;
}

/* With detail_m below this a road has its final course, in straight pieces of some 40 m. */
#define WS_ROAD_FINEST_M 700.0

/* All that grows from a piece of road is within this many lengths of its middle. */
#define WS_ROAD_BOUND_SHARE 0.66

/*
 * Appends a ws_road_run to runs for each part of the road near the disc, or for all of it if that
 * is NULL. Pieces are at most detail_m long. At one detail, a road is the same for every disc.
 */
ws_status ws_road_trace(ws_arena *arena, const ws_planet *planet, const ws_trunk_road *road,
                        const ws_ground_disc *near, double detail_m, ws_buffer *runs);

/* Whether any of the road could come within the disc. */
bool ws_road_nears(const ws_planet *planet, const ws_trunk_road *road, ws_ground_disc disc);

/* The same road with its first refinement made, so that it is quicker to trace. Its course is
 * unchanged. */
ws_status ws_road_prepare(ws_arena *arena, const ws_planet *planet, const ws_trunk_road *road,
                          ws_trunk_road *out);

/* ws_road_trace for every road. */
ws_status ws_road_network_trace(ws_arena *arena, const ws_planet *planet,
                                const ws_road_network *network, const ws_ground_disc *near,
                                double detail_m, ws_buffer *runs);

#endif
