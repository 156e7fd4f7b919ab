/*
 * Which way lanes lead. From any spot of the lattice, a lane would go to the spot that is one
 * square nearer to its cell's hub, and from the last spot to the hub itself. People live only where
 * that whole way is open, so every inhabited place is joined to the planet's roads.
 */
#ifndef WS_GEN_SETTLEMENT_LANE_TREE_H
#define WS_GEN_SETTLEMENT_LANE_TREE_H

#include "gen/settlement/lattice.h"

#define WS_LONGEST_LANE_M (1.8 * WS_PLACE_CELL_M)

enum {
    WS_MOST_LANES_TO_HUB = 16,
    WS_CACHED_STEPS = 256
};

typedef struct ws_lane_step {
    int32_t from; /* A spot's id. */
    int32_t hub;  /* Or -1 if no lane can leave the spot. */
    bool last;    /* It ends at the hub, so `to` has only its point. */
    ws_lattice_spot to;
} ws_lane_step;

/* It remembers recent answers. Once the arena runs out, `failed` is set and nothing is open. */
typedef struct ws_lane_tree {
    ws_arena *arena;
    const ws_planet *planet;
    const ws_road_network *network;
    bool failed;
    ws_road_network own_network; /* A copy with a cache, for a network that had none. */
    ws_waypoint_cache own_cache;
    ws_lane_step steps[WS_CACHED_STEPS];
} ws_lane_tree;

/* From the arena; or NULL. */
ws_lane_tree *ws_lane_tree_make(ws_arena *arena, const ws_planet *planet,
                                const ws_road_network *network);

ws_lane_step ws_lane_step_from(ws_lane_tree *tree, const ws_lattice_spot *spot);

/* Whether lanes could go all the way from a spot to its hub, on land and clear of towns. */
bool ws_lane_reaches_hub(ws_lane_tree *tree, const ws_lattice_spot *spot);

#endif
