/*
 * Getting about a galaxy: lanes, what is near, and routes. Travel is measured on the chart, from x
 * and y alone. Two systems share a lane when no third lies in the lens between them, so lanes never
 * cross, both ends agree on them, and they join every system to every other.
 */
#ifndef WORLDSEED_TRAVEL_H
#define WORLDSEED_TRAVEL_H

#include <worldseed/faction.h>

WS_BEGIN_API

enum {
    WS_LANE_MAX_LY = 91, /* No lane is longer where every sector has a star. */
    WS_JUMP_MAX_LY = 100,
    WS_NEAR_MAX_LY = 1000,
    WS_NEAR_MAX_EXAMINED = 200000,
    WS_OPTIMAL_MAX_LY = 500, /* Straight-line distances between a trip's ends. */
    WS_TRIP_MAX_LY = 10000
};

/* Remembers the sectors that its queries have read, so make one and ask it many things. */
typedef struct ws_atlas ws_atlas;

/* NULL past the arena's cap. It and its answers live in arena. galaxy must outlive it. */
ws_atlas *ws_atlas_make(ws_arena *arena, const ws_galaxy *galaxy);

/* As ws_star_find, but cheaper for a sector that has been read. */
ws_status ws_atlas_star(ws_atlas *atlas, ws_star_key key, ws_star *out);

double ws_travel_distance(const ws_star *a, const ws_star *b);

/* A system, and how far it is from where a query stood or from the stop before. */
typedef struct ws_stop {
    ws_star_key key;
    ws_vec2 position;
    double distance_ly;
} ws_stop;

typedef struct ws_stops {
    ws_stop *items;
    int32_t count;
} ws_stops;

/* The far ends of a system's lanes, nearest first. There is at least one. */
ws_status ws_atlas_lanes(ws_atlas *atlas, ws_star_key key, ws_stops *out);

typedef struct ws_lane {
    ws_star_key from, to; /* from is the lesser by sector row, then column, then slot. */
    ws_vec2 ends[2];
    double distance_ly;
} ws_lane;

/* Sectors from (left, top) to (right, bottom), corners included. */
typedef struct ws_sector_box {
    int32_t left, top, right, bottom;
} ws_sector_box;

/* Each lane that has an end in the box, once. */
ws_status ws_atlas_lanes_in(ws_atlas *atlas, ws_sector_box box, ws_lane **out, int32_t *count);

/* A lane as a map draws it, from its upper end; or from its left, if it is level. */
typedef struct ws_lane_line {
    ws_vec2 from;
    float right_ly, down_ly;
} ws_lane_line;

/* Those that start in a box in light years, which holds its least edges but not its most. */
ws_status ws_atlas_lane_lines(ws_atlas *atlas, ws_vec2 least, ws_vec2 most, ws_lane_line **out,
                              int32_t *count);

typedef struct ws_near_query {
    ws_vec2 centre_ly;
    double radius_ly; /* Up to WS_NEAR_MAX_LY. */
    int32_t limit;
    bool (*accept)(void *context, const ws_star *star); /* NULL accepts every system. */
    void *context;
} ws_near_query;

typedef struct ws_near {
    ws_stops stops;     /* Nearest first. A system at the centre is among them. */
    bool cut_short;     /* It stopped at the limit, or after WS_NEAR_MAX_EXAMINED systems. */
    double searched_ly; /* No system nearer than this was missed. */
} ws_near;

ws_status ws_atlas_near(ws_atlas *atlas, const ws_near_query *query, ws_near *out);

/* Every member after the ends may be left zero. */
typedef struct ws_trip {
    ws_star_key from, to;
    double range_ly;   /* Jump straight between systems this far apart; 0 to keep to the lanes. */
    bool fewest_jumps; /* Rather than the least distance, which then breaks ties. */
    bool hurried;      /* Take a good route without proving that it is the best. */

    /* How dangerous a system is, from 0 to 1, for the next two. NULL for its society's `danger`. */
    double (*danger)(const ws_galaxy *galaxy, const ws_star *star, const ws_claim *claim);
    double caution; /* A jump counts 1 + caution * (the mean danger of its ends) times over. */
    bool limits_danger;
    double max_danger; /* With limits_danger: stop nowhere worse, but for the trip's ends. */

    const ws_faction_key *shunned; /* Stop in none of their systems, but for the trip's ends. */
    int32_t shunned_count;
} ws_trip;

typedef enum ws_outcome {
    WS_OUTCOME_FOUND,
    WS_OUTCOME_UNREACHABLE, /* Proved: one end is shut in. */
    WS_OUTCOME_CUT_SHORT    /* The search used all its steps, with no route and no proof. */
} ws_outcome;

typedef struct ws_course {
    int32_t outcome; /* A ws_outcome. */
    ws_stops hops;   /* Ends included; none unless found. */
    double distance_ly;
    bool optimal; /* Proved the best, which is tried only up to WS_OPTIMAL_MAX_LY. */
} ws_course;

/* WS_ERR_LIMIT if the ends are over WS_TRIP_MAX_LY apart, and WS_ERR_NOT_FOUND if one is absent. */
ws_status ws_atlas_route(ws_atlas *atlas, const ws_trip *trip, ws_course *out);

WS_END_API

#endif
