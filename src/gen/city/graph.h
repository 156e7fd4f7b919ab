/* The growing road graph, and the local constraints that keep it planar and tidy. */
#ifndef WS_GEN_CITY_GRAPH_H
#define WS_GEN_CITY_GRAPH_H

#include <worldseed/city.h>

#include "core/geometry/buckets.h"

enum {
    WS_GRAPH_DEGREE = 6
};

typedef struct ws_graph_node {
    ws_vec2 at;
    int32_t degree;
    int32_t edges[WS_GRAPH_DEGREE];
} ws_graph_node;

typedef struct ws_graph_edge {
    int32_t ends[2];
    ws_road_class road_class;
} ws_graph_edge;

typedef struct ws_graph {
    const ws_city_site *site;
    ws_graph_node *nodes;
    ws_graph_edge *edges;
    int32_t node_count, edge_count, most_edges;
    ws_buckets buckets;
} ws_graph;

/* A road as its goal aimed it, before the constraints adjust it. */
typedef struct ws_graph_request {
    int32_t from;
    ws_vec2 to;
    ws_road_class road_class;
    double reach_m; /* How far past its end it will stretch to meet another road. */
    double apart_m; /* How far it keeps from roads that run beside it. */
    bool may_bridge;
} ws_graph_request;

bool ws_graph_make(ws_arena *arena, const ws_city_site *site, int32_t most_edges, ws_graph *out);

/* A road may need two edges: its own, and one more where it splits another. */
static inline bool ws_graph_full(const ws_graph *graph)
{
    return graph->edge_count + 2 > graph->most_edges;
}

static inline int32_t ws_graph_other_end(const ws_graph *graph, int32_t edge, int32_t node)
{
    return graph->edges[edge].ends[graph->edges[edge].ends[0] == node];
}

/* The first roads: a closed loop. Its nodes are numbered from 0. */
void ws_graph_start(ws_graph *graph, ws_polygon loop, ws_road_class road_class);

/* Whether a road already leaves the node at too narrow an angle to heading. */
bool ws_graph_taken(const ws_graph *graph, int32_t node, ws_vec2 heading);

/*
 * Builds the road, cut short at the first that it crosses or snapped to one that it nears. Returns
 * the node at which it ends, or -1 if it does not fit.
 */
int32_t ws_graph_extend(ws_graph *graph, const ws_graph_request *request);

/* Whether any road crosses the line between two places. */
bool ws_graph_divides(const ws_graph *graph, ws_vec2 a, ws_vec2 b);

/* How much open ground there is around a place, up to limit_m. */
double ws_graph_clearance(const ws_graph *graph, ws_vec2 at, double limit_m);

#endif
