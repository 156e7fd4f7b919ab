/* All that people have made within one tile or patch, gathered to be graded and drawn. */
#ifndef WS_GEN_SETTLEMENT_REGION_H
#define WS_GEN_SETTLEMENT_REGION_H

#include "gen/settlement/locality.h"

/* The coarsest spacing of samples at which each thing shows. Each fades in from there. */
#define WS_TOWNS_SHOW_M 6000.0
#define WS_ROADS_SHOW_M 3000.0
#define WS_PLACES_SHOW_M 130.0
#define WS_LANES_SHOW_M 25.0
#define WS_TOWNS_GROWN_M 170.0 /* Until then a town or village is a smudge. */
#define WS_VILLAGES_GROWN_M 45.0

/* A region may depend on roads this far beyond its disc, which decide whether a lane leads from
 * anyone. */
#define WS_REGION_MARGIN_M ((WS_MOST_LANES_TO_HUB + 3) * WS_LONGEST_LANE_M)

/* Where a region gets its towns and localities, so that a server can keep them between requests. */
typedef struct ws_town_source {
    void *context;
    ws_status (*get)(void *context, const ws_town_spec *spec, const ws_town **out);
    /* As ws_locality_generate, for a shared disc. It may be NULL. */
    ws_status (*get_locality)(void *context, ws_ground_disc disc, uint64_t key, ws_locality *out);
} ws_town_source;

typedef struct ws_region_query {
    ws_ground_disc disc;
    double spacing_m; /* The finest, if it varies over the disc. */
    bool graded;      /* Heights are changed. */
    bool drawn;       /* It is for a picture. */
    bool only_drawn;  /* Nothing reads its heights, so ground that a town hides is left rough. */
} ws_region_query;

/* A town in the region, or a place. */
typedef struct ws_region_site {
    ws_surface_place place; /* For a listed town, a town whose id is its index. */
    ws_flat_map map;        /* In metres. */
    double radius_m;        /* Of its streets. */
    const ws_town *town;    /* NULL if it has no people, or is too small to need growing. */

} ws_region_site;

typedef struct ws_region_road {
    ws_road_run run;
    const ws_ground_sample *ground; /* At each point. */
    double width_m;
    bool lane;
} ws_region_road;

/* Whether the piece that ends at a point crosses open water. Lesser streams pass through culverts.
 */
static inline bool ws_road_piece_is_bridge(const ws_region_road *road, int32_t point)
{
    const ws_ground_sample *a = &road->ground[point - 1], *b = a + 1;
    return a->water_m > a->elevation_m || b->water_m > b->elevation_m;
}

/* Such a piece is a bridge too, by that test, but nothing is built there. */
static inline bool ws_road_piece_is_ferry(const ws_region_road *road, int32_t point)
{
    return ws_road_needs_ferry(&road->ground[point - 1]) &&
           ws_road_needs_ferry(&road->ground[point]);
}

typedef struct ws_settled_region {
    const ws_planet *planet;
    ws_region_query query;
    ws_region_site *sites;
    ws_region_road *roads;
    int32_t site_count, road_count;
    ws_flat_map map; /* In metres from the disc's centre, for road_beds. */
    ws_earthworks road_beds;
} ws_settled_region;

/* Fills *out from the arena. planet must have no overlay. */
ws_status ws_region_gather(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                           const ws_region_query *query, ws_town_source source,
                           ws_settled_region *out);

/* A ws_ground_overlay's grade, whose context is a ws_settled_region. */
void ws_region_grade(void *region, const ws_ground_span *span);

#endif
