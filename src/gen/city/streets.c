/* Joining the graph's edges into streets, wherever one runs straight on from another. */
#include "gen/city/stages.h"

#define STRAIGHT_COSINE 0.8
#define BEND_COSINE 0.3 /* Where there is no other road, a street carries on round a corner. */

/* From narrow in an old or small place to wide in a modern city, to the nearest half metre. */
static float street_width(const ws_city_params *params, ws_road_class road_class)
{
    static const float narrow[] = {10, 8, 5.5F}, wide[] = {16, 12, 8};
    double size = ws_smoothstep(0, 1500, params->segments) * 0.6 + 0.4;
    double share = ws_smoothstep(2, 9, params->tech_level) * size;
    return (float)floor(2 * ws_lerp(narrow[road_class], wide[road_class], share) + 0.5) / 2;
}

/* The edge that carries on from this one through node, or -1. */
static int32_t straightest(const ws_graph *graph, int32_t edge, int32_t node)
{
    const ws_graph_node *at = &graph->nodes[node];
    ws_vec2 heading =
        ws_vec2_direction(graph->nodes[ws_graph_other_end(graph, edge, node)].at, at->at);
    double best = at->degree == 2 ? BEND_COSINE : STRAIGHT_COSINE;
    int32_t found = -1;
    for (int32_t i = 0; i < at->degree; i++) {
        int32_t other = at->edges[i];
        if (other == edge || graph->edges[other].road_class != graph->edges[edge].road_class)
            continue;
        double cosine = ws_vec2_dot(
            heading,
            ws_vec2_direction(at->at, graph->nodes[ws_graph_other_end(graph, other, node)].at));
        if (cosine > best) {
            best = cosine;
            found = other;
        }
    }
    return found;
}

/* For each end of each edge, the edge that it runs on into. Both must choose each other. */
static int32_t *pair_edges(ws_arena *scratch, const ws_graph *graph)
{
    int32_t *next = WS_NEW(scratch, int32_t, 2 * graph->edge_count);
    if (!next)
        return NULL;
    for (int32_t i = 0; i < 2 * graph->edge_count; i++)
        next[i] = straightest(graph, i / 2, graph->edges[i / 2].ends[i % 2]);
    for (int32_t i = 0; i < 2 * graph->edge_count; i++) {
        int32_t node = graph->edges[i / 2].ends[i % 2], other = next[i];
        if (other >= 0 && next[2 * other + (graph->edges[other].ends[1] == node)] != i / 2)
            next[i] = -1;
    }
    return next;
}

static bool crosses_water(const ws_draft *draft, ws_vec2 a, ws_vec2 b)
{
    if (ws_draft_shore(draft, a) > ws_vec2_distance(a, b) * 1.5)
        return false;
    for (int32_t i = 1; i < 8; i++)
        if (ws_draft_shore(draft, ws_vec2_lerp(a, b, i / 8.0)) < 0)
            return true;
    return false;
}

/* Lists the street that holds an edge, from one end to the other. */
static void add_street(ws_draft *draft, const int32_t *next, bool *listed, int32_t first)
{
    const ws_graph *graph = &draft->graph;
    ws_city *city = &draft->city;
    int32_t edge = first, node = graph->edges[first].ends[0];
    for (int32_t before; (before = next[2 * edge + (graph->edges[edge].ends[1] == node)]) >= 0 &&
                         before != first;) {
        edge = before;
        node = ws_graph_other_end(graph, edge, node);
    }
    ws_road_class road_class = graph->edges[first].road_class;
    ws_city_street *street = &draft->streets[city->street_count];
    *street = (ws_city_street){
        .road_class = (int32_t)road_class,
        .first_road = city->road_count,
        .width_m = street_width(&city->params, road_class),
        .bounds = ws_bounds_around(graph->nodes[node].at, graph->nodes[node].at, 0)};
    while (edge >= 0 && !listed[edge]) {
        int32_t to = ws_graph_other_end(graph, edge, node);
        ws_vec2 a = graph->nodes[node].at, b = graph->nodes[to].at;
        listed[edge] = true;
        draft->road_edges[city->road_count] = edge;
        ws_city_road *road = &draft->roads[city->road_count++];
        *road = (ws_city_road){node, to, city->street_count, .bridge = crosses_water(draft, a, b)};
        city->bridge_count += road->bridge;
        street->road_count++;
        street->length_m += (float)ws_vec2_distance(a, b);
        street->bounds = ws_bounds_union(street->bounds, ws_bounds_around(b, b, 0));
        node = to;
        edge = next[2 * edge + (graph->edges[edge].ends[1] == node)];
    }
    city->street_count++;
}

bool ws_city_join_streets(ws_draft *draft)
{
    const ws_graph *graph = &draft->graph;
    ws_city *city = &draft->city;
    ws_vec2 *nodes = WS_NEW(draft->arena, ws_vec2, graph->node_count);
    const int32_t *next = pair_edges(draft->scratch, graph);
    bool *listed = WS_ZEROED(draft->scratch, bool, graph->edge_count);
    city->roads = draft->roads = WS_NEW(draft->arena, ws_city_road, graph->edge_count);
    draft->streets = WS_NEW(draft->scratch, ws_city_street, graph->edge_count);
    draft->road_edges = WS_NEW(draft->scratch, int32_t, graph->edge_count);
    if (!nodes || !next || !listed || !draft->roads || !draft->streets || !draft->road_edges)
        return false;
    for (int32_t i = 0; i < graph->node_count; i++)
        nodes[i] = graph->nodes[i].at;
    city->nodes = draft->nodes = nodes;
    city->node_count = graph->node_count;

    for (ws_road_class road_class = WS_ROAD_HIGHWAY; road_class <= WS_ROAD_STREET; road_class++)
        for (int32_t edge = 0; edge < graph->edge_count; edge++)
            if (!listed[edge] && graph->edges[edge].road_class == road_class)
                add_street(draft, next, listed, edge);

    ws_city_street *streets = WS_NEW(draft->arena, ws_city_street, city->street_count);
    if (!streets)
        return false;
    city->streets = draft->streets =
        memcpy(streets, draft->streets, (size_t)city->street_count * sizeof *streets);
    return true;
}
