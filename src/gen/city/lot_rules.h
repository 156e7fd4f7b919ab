/* What is built along a stretch of road: how large its lots are, and how tall its buildings. */
#ifndef WS_GEN_CITY_LOT_RULES_H
#define WS_GEN_CITY_LOT_RULES_H

#include "gen/city/draft.h"

typedef struct ws_lot_rules {
    ws_land_use zone;
    int32_t type; /* A ws_building_type, or WS_AUTO. */
    int32_t era;  /* The tech level at which it was built. */
    double storeys;
    double frontage_m, depth_m; /* Of a lot. */
    double setback_m, side_gap_m;
    double building_depth_m;
    double occupancy; /* The share of lots that are taken. */
} ws_lot_rules;

/* What holds for the whole city. */
typedef struct ws_skyline {
    double peak_storeys;
    double terrace_centrality; /* Houses stand wall to wall nearer the centre than this. */
    double lot_scale;
    double edge_centrality; /* Beyond this there are only farms. */
} ws_skyline;

ws_skyline ws_skyline_make(const ws_draft *draft);

/* zone is the block's, or residential where there is none. */
ws_lot_rules ws_lot_rules_at(const ws_draft *draft, const ws_skyline *skyline, ws_vec2 at,
                             ws_land_use zone, ws_road_class road_class, ws_rng *rng);

ws_lot_rules ws_lot_rules_for_farmhouse(int32_t era);

/* For the rank-th civic building, counted from the centre. */
ws_lot_rules ws_lot_rules_for_landmark(const ws_draft *draft, ws_vec2 at, int32_t rank,
                                       ws_rng *rng);

#endif
