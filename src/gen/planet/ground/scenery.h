/*
 * What stands on the ground: trees, plants, rocks and deposits.
 *
 * Each group has its own grid of cells, in rings of latitude, so cells have the same area
 * everywhere. A cell has one candidate, at a random place within it. The ground there decides
 * whether anything grows or lies on it, and what. So a thing's id is its cell, and it is the same
 * however it is found.
 */
#ifndef WS_GEN_PLANET_GROUND_SCENERY_H
#define WS_GEN_PLANET_GROUND_SCENERY_H

#include <worldseed/scenery.h>

#include "gen/planet/ground/ground.h"

typedef struct ws_scenery_item {
    ws_vec3 point; /* A unit vector. */
    int32_t group; /* ws_scenery_group. With the ring and the cell, it is the id. */
    int32_t ring, cell;
    int32_t kind;    /* ws_scenery_kind */
    int32_t climate; /* ws_climate */
    uint64_t
        seed; /* Of its model. A planet has a few for each species, so they can be instanced. */
    float elevation_m; /* Of the ground at its foot. */
    float height_m;
    float turn;     /* About its upright axis, from 0 to 1. */
    float warmth_k; /* As the plants feel it, which chooses their colour. */
} ws_scenery_item;

typedef struct ws_scenery_query {
    ws_vec3 centre;
    double radius_m;
    uint32_t groups; /* Bit n asks for ws_scenery_group n. */
    double share;    /* 1 for all. Less keeps a part, always the same, at that much less cost. */
    /* Unless NULL, it is asked about each place before the ground is. */
    bool (*wanted)(const void *context, ws_vec3 point);
    const void *context;
} ws_scenery_query;

#define WS_ALL_SCENERY 15U

/* The tallest that anything stands, and anything but a tree. */
#define WS_TALLEST_SCENERY_M 45.0
#define WS_TALLEST_LOW_SCENERY_M 4.0

/* How many places a query may test in a square kilometre. Each takes about half a microsecond. */
double ws_scenery_places_per_km2(uint32_t groups);

/* Lists all that is within the disc, from the arena. It keeps clear of a planet's overlay. */
ws_status ws_ground_scenery(ws_arena *arena, const ws_planet *planet, const ws_scenery_query *query,
                            ws_scenery_item **items, int32_t *count);

#endif
