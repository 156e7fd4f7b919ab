/* Starting places for several players on any connected map: a small galaxy, or a game board. */
#ifndef WS_GEN_STARTS_FAIR_STARTS_H
#define WS_GEN_STARTS_FAIR_STARTS_H

#include <worldseed/seed.h>
#include <worldseed/small_galaxy.h>

enum {
    WS_BEST_SUITABILITY = 2
};

/* Node i has edges to neighbours[n], for n from first_edge[i] up to first_edge[i + 1]. */
typedef struct ws_start_graph {
    int32_t count;
    const ws_vec2 *positions;
    const int32_t *first_edge, *neighbours;
    const uint8_t *worth;       /* Above 0. */
    const uint8_t *suitability; /* As a home. The best are used, if there are enough of them. */
    int32_t most_horizon;       /* Edges. */
} ws_start_graph;

/* A home's sphere is the nodes within the horizon that no rival reaches first. Ties are shared. */
typedef struct ws_fair_start {
    int32_t node;
    double score; /* The sphere's worth, with less weight for each edge from home. */
    double size;  /* Its nodes. */
    double rival_distance;
} ws_fair_start;

typedef struct ws_fair_starts {
    ws_fair_start homes[WS_MAX_PLAYERS];
    int32_t count, horizon;
    double fairness; /* The least score over the greatest. */
} ws_fair_starts;

/* players is from 1 to WS_MAX_PLAYERS, and the graph has at least four nodes for each. */
ws_status ws_fair_starts_find(ws_arena *scratch, const ws_start_graph *graph, int32_t players,
                              uint64_t seed, ws_fair_starts *out);

#endif
