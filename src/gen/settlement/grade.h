/*
 * Earthworks: the level pads under buildings, and the beds of roads. Each is a rectangle with a
 * plane for its surface. A point takes the height of the nearest, which fades into the ground
 * around it over a few metres.
 */
#ifndef WS_GEN_SETTLEMENT_GRADE_H
#define WS_GEN_SETTLEMENT_GRADE_H

#include <worldseed/city.h>

typedef struct ws_pad {
    float x, y, along_x, along_y; /* Its centre, and its x axis of unit length. */
    float half_length, half_width;
    float elevation_m, slope; /* At its centre, and along its x axis. */
    float blend_m;            /* The width of the bank around it. */
    float pit_m;              /* How deep a mine is dug into it. */
} ws_pad;

/* A unit vector's products with these are its metres from the pad's middle. */
typedef struct ws_pad_axes {
    ws_vec3 along, across;
} ws_pad_axes;

/* Pads in a uniform grid: cell n's are items[starts[n]] up to items[starts[n + 1]]. */
typedef struct ws_earthworks {
    const ws_pad *pads;
    ws_vec2 corner;
    double cells_per_m;
    int32_t side;
    int32_t *starts, *items;
    /*
     * NULL in a town, which has one map for every view. Between towns each region has a map of its
     * own, so a pad also has its own axes, in which a point is placed with the same bits in all.
     */
    const ws_pad_axes *axes;
} ws_earthworks;

ws_pad ws_pad_of_road(ws_vec2 from, ws_vec2 to, double length_m, double from_m, double to_m,
                      double width_m);

/* Indexes the pads, which must outlive it, over a square about the origin. */
ws_status ws_earthworks_index(ws_arena *arena, const ws_pad *pads, int32_t count, double half_m,
                              ws_earthworks *out);

ws_status ws_earthworks_of_city(ws_arena *arena, const ws_city *city, ws_earthworks *out);

/* The nearest pad whose bank reaches a place. */
typedef struct ws_pad_hit {
    float distance_m; /* From its edge, along its axes; negative within it. */
    float elevation_m;
    float
        weight; /* Of that elevation against the ground's: 1 on the pad, and 0 if there is none. */
} ws_pad_hit;

ws_pad_hit ws_earthworks_at(const ws_earthworks *earthworks, ws_vec2 at);

/* The same for earthworks that have axes. point is `at` as a unit vector. */
ws_pad_hit ws_earthworks_at_point(const ws_earthworks *earthworks, ws_vec2 at, ws_vec3 point);

#endif
