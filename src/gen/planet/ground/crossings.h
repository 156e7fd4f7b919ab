/*
 * Tributaries are laid out with no knowledge of each other, so one may run into another stream,
 * whose water is at another level. The shorter of the two gives way, and has no water.
 */
#ifndef WS_GEN_PLANET_GROUND_CROSSINGS_H
#define WS_GEN_PLANET_GROUND_CROSSINGS_H

#include "gen/planet/ground/courses.h"

/* In a reach's lengths: how far its own course strays from the middle of its ends. */
#define WS_COURSE_BOUND 0.6

enum {
    WS_STEP_QUADS = WS_PROFILE_STEPS / 4,
    WS_MOST_NEARBY_STREAMS = 32,
    WS_MOST_KEPT_REACHES = 192
};

/* A reach, and as much of the tree below it as searches have needed so far. */
typedef struct ws_reach_tree {
    ws_reach reach;
    double length;
    bool halved; /* The next two are set. */
    bool kept;   /* It outlasts the search. */
    ws_stream_node middle;
    double half_lengths[2];
    struct ws_reach_tree *children[3]; /* Its halves and its tributary, where they are kept. */
} ws_reach_tree;

/* The cells' streams with water that can reach the tributaries of one cell's stream. */
typedef struct ws_nearby_streams {
    int32_t cell; /* -1 until they are listed. */
    int32_t count, kept_count;
    double runoffs_mm[WS_MOST_NEARBY_STREAMS];
    ws_reach_tree kept[WS_MOST_KEPT_REACHES]; /* The streams come first, and then their parts. */
} ws_nearby_streams;

/*
 * Whether a tributary in a cell's tree touches a longer stream, other than its parent at its
 * mouth's level. parent is the reach whose middle it joins. nearby is kept between calls, and
 * listed afresh when the cell changes.
 */
bool ws_tributary_crosses(const ws_planet *planet, int32_t cell, const ws_reach *parent,
                          const ws_reach *tributary, const ws_stream_course *course,
                          ws_nearby_streams *nearby);

/* Whether the banks of two reaches come within a gap of each other, or up to twice as far. */
bool ws_reaches_touch(const ws_reach *a, const ws_reach *b, double gap);

#endif
