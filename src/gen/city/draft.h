/* A city while it is being generated: the result so far, and the stages' working data. */
#ifndef WS_GEN_CITY_DRAFT_H
#define WS_GEN_CITY_DRAFT_H

#include <worldseed/seed.h>

#include "gen/city/graph.h"
#include "gen/city/import.h"
#include "gen/city/parcels.h"
#include "gen/city/site.h"

enum {
    WS_MAX_DISTRICTS = 64
};

/* How a district's streets are laid out. */
typedef struct ws_street_plan {
    ws_street_pattern pattern;
    ws_vec2 centre, axis;
    double along_m, across_m; /* A grid's steps; across_m is also the gap between rings. */
    double bend_m;            /* How far a grid's long streets wave. */
    int32_t spokes;           /* At a radial plan's first ring. */
    uint64_t seed;
} ws_street_plan;

/* A wavy circle about the centre, which a road follows. */
typedef struct ws_ring {
    double radius_m;
    ws_vec2 waves[6]; /* The cosine and sine parts of its harmonics, from the first. */
} ws_ring;

typedef struct ws_draft {
    ws_arena *arena;   /* For what the city keeps. */
    ws_arena *scratch; /* For all else. */
    ws_city city;
    const ws_content *content;
    const ws_city_import *import; /* NULL if the city invents its own site. */

    double radius_m; /* About how far the streets will reach. */
    double river_width_m;
    ws_vec2 harbour;
    ws_vec2 nearest_river; /* The river's nearest point to the centre. */
    float *remoteness;     /* A grid: 0 where people most want to live, and about 1 at radius_m. */
    double frontier;       /* The remoteness that the streets reached. */

    ws_street_plan plans[WS_MAX_DISTRICTS];
    int32_t plan_count;
    ws_city_district *districts;
    double old_town_m; /* Its radius, or 0. */
    bool walled;
    ws_ring rings[3]; /* A wall stands just outside the first. */
    int32_t ring_count;

    ws_graph graph;
    ws_vec2 *nodes;
    ws_city_road *roads;
    ws_city_street *streets;
    int32_t *road_edges;  /* Each road's edge of the graph. */
    int32_t *edge_blocks; /* The block across from each edge's end 0, then from its end 1; or -1. */
    ws_parcels parcels;
} ws_draft;

static inline uint64_t ws_draft_seed(const ws_draft *draft, const char *label)
{
    return ws_seed_child(draft->city.params.seed, label);
}

static inline double ws_draft_shore(const ws_draft *draft, ws_vec2 at)
{
    return ws_site_shore(&draft->city.site, at);
}

static inline double ws_draft_remoteness(const ws_draft *draft, ws_vec2 at)
{
    return ws_site_bilinear(&draft->city.site, draft->remoteness, at);
}

/* 1 at the centre of the city, 0 at the edge of its streets, and negative in the country. */
static inline double ws_draft_centrality(const ws_draft *draft, ws_vec2 at)
{
    return 1 - ws_draft_remoteness(draft, at) / draft->frontier;
}

/* The pavement between a road and its lots. */
static inline double ws_draft_verge(const ws_draft *draft)
{
    return draft->city.params.tech_level > 5 ? 2 : 1;
}

/* A lasting copy of what a scratch buffer holds; NULL if either ran out of memory. */
void *ws_draft_keep(ws_draft *draft, const ws_buffer *buffer, size_t item_size, int32_t *count);

#endif
