/* The priority queue of roads that wait to be built. */
#ifndef WS_GEN_CITY_PROPOSALS_H
#define WS_GEN_CITY_PROPOSALS_H

#include "core/heap.h"
#include "gen/city/plans.h"

/* Keys are remoteness, so the city fills from its centre. These two go before all streets. */
#define WS_HIGHWAY_KEY (-30.0)
#define WS_RING_KEY (-20.0)

/* Roads along the water keep this far from it. */
#define WS_QUAY_M 15.0

typedef enum ws_goal {
    WS_GOAL_HIGHWAY, /* Seek people, and then the edge of the site. */
    WS_GOAL_RING,
    WS_GOAL_SHORE,
    WS_GOAL_LOCAL, /* Follow the district's pattern. */
    WS_GOAL_BRIDGE,
    WS_GOAL_GATE /* Laid by gates.c, and never queued. */
} ws_goal;

/* A road that waits in the queue. */
typedef struct ws_proposal {
    ws_vec2 heading;
    ws_vec2 bearing; /* The way that a highway is bound. */
    uint64_t seed;
    int32_t from;
    int32_t plan; /* The district that it comes from; for a ring road, its ring. */
    float curve;
    float run_m;    /* Since its last side street. */
    float branch_m; /* Since its last major branch. */
    ws_goal goal;
    ws_goal resumes; /* Its goal beyond a bridge. */
    ws_road_class road_class;
    bool pioneer; /* It opens up a planned district that no street has reached. */
    bool fresh;   /* It starts a street, rather than carries one on. */
} ws_proposal;

enum {
    WS_MAX_BRIDGES = 128,
    WS_MAX_HIGHWAYS = 24
};

typedef struct ws_growth {
    ws_draft *draft;
    ws_heap queue;
    ws_buffer proposals;
    ws_vec2 bridges[WS_MAX_BRIDGES];
    ws_vec2 bearings[WS_MAX_HIGHWAYS];
    int32_t bridge_count, highway_count;
} ws_growth;

void ws_growth_propose(ws_growth *growth, const ws_proposal *proposal);

#endif
