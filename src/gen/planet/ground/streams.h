/*
 * Streams. Each land cell has one, from its site to the site downstream. It is halved again and
 * again, and every halving bends it, stamps a narrower valley and may add a tributary, so that
 * there is more to see at every zoom. A walk follows only the branches that a map can show.
 *
 * A point on a stream has two heights. Its planned level comes from the cells alone, and shapes the
 * broad valley. But the detailed ground may dip below that, so the water is graded (grading.h): it
 * is lowered to lie in the ground, and the narrow valley follows it down.
 */
#ifndef WS_GEN_PLANET_GROUND_STREAMS_H
#define WS_GEN_PLANET_GROUND_STREAMS_H

#include "gen/planet/ground/kernels.h"

typedef struct ws_stream_node {
    ws_vec3 point, heading;
    float level, water; /* As planned and as graded, in steps. */
    float run;          /* How far it is from its spring; 1 if that is in another cell. */
} ws_stream_node;

/* A stretch of a stream. Lengths and widths are in radii. */
typedef struct ws_reach {
    ws_stream_node from, to;
    uint64_t seed;
    double width, source_width; /* At `to` and at `from`. 0 if it is dry. */
    int32_t branch;             /* How many tributaries lie between it and a cell's stream. */
    int32_t subdivisions;       /* How many times it has been cut in half. */
    /* Water levels at `steps` equal steps from `from`, if there are several; else it falls evenly.
     */
    const float *profile;
    int32_t steps;
} ws_reach;

enum {
    WS_PROFILE_STEPS = 8,
    WS_LAST_STEP = WS_PROFILE_STEPS - 1
};

/* The level at which a stream ends under the sea. */
#define WS_MOUTH_STEPS (-2.5F)

/* A tributary is at most this share of the length of the reach that it joins. */
#define WS_TRIBUTARY_SHARE 0.46

/* Valleys wider than this many of the cells' spacings keep to the planned level. */
#define WS_BROAD_VALLEY 0.16

static inline bool ws_stream_is_wet(const ws_stream_head *head)
{
    return head->flows && head->runoff_mm > 0;
}

/* The whole stream of a cell that `flows`. */
ws_reach ws_stream_of(const ws_planet *planet, int32_t cell);

ws_stream_node ws_reach_middle(const ws_reach *reach, double length);

/* The upper (0) or lower (1) half. */
ws_reach ws_reach_half(const ws_reach *reach, ws_stream_node middle, int half);

/* A reach's parts, kept as they are found. Part 1 is the whole, and n's halves are 2n and 2n + 1.
 */
typedef struct ws_halvings {
    uint32_t known; /* A bit for each part. */
    ws_reach parts[2 * WS_PROFILE_STEPS];
} ws_halvings;

static inline void ws_halvings_start(ws_halvings *halvings, ws_reach whole)
{
    halvings->parts[1] = whole;
    halvings->known = 1U << 1;
}

/* One of the WS_PROFILE_STEPS parts that three halvings give. */
const ws_reach *ws_reach_step(ws_halvings *halvings, int32_t step);

/* The tributary that joins at a reach's middle, if it has one. Its water is as planned. */
bool ws_reach_tributary(const ws_planet *planet, const ws_reach *reach, ws_stream_node middle,
                        double runoff_mm, ws_disc view, ws_reach *out);

/* In a reach's lengths: how far from its middle its valleys and tributaries extend. */
#define WS_TREE_BOUND 1.3

/* Whether nothing that grows from a reach, about its middle, can touch a disc. */
static inline bool ws_reach_misses(ws_disc view, ws_vec3 middle, double length, double width)
{
    ws_vec3 apart = ws_vec3_sub(middle, view.centre);
    double limit = view.radius + length * WS_TREE_BOUND + width;
    return ws_vec3_dot(apart, apart) > limit * limit;
}

typedef struct ws_stream_place {
    ws_vec3 point, heading;
    double width; /* In radii. */
    float water;  /* In steps. */
} ws_stream_place;

/* The place that is a share of the way along a reach, to within a few widths. */
ws_stream_place ws_reach_follow(ws_reach reach, double share);

static inline ws_stream_place ws_stream_follow(const ws_planet *planet, int32_t cell, double share)
{
    return ws_reach_follow(ws_stream_of(planet, cell), share);
}

/* Runoff is in millimetres a year, spread over the whole planet. */
#define WS_WIDTH_PER_ROOT_RUNOFF 1.2e-4

static inline double ws_stream_width(float runoff_mm)
{
    return WS_WIDTH_PER_ROOT_RUNOFF * __builtin_sqrtf(runoff_mm);
}

/* Reaches are drawn when they are this many pixels long. */
#define WS_STROKE_PX 5.0

#endif
