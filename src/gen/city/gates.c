/*
 * Dijkstra's search runs over a coarse grid, from all the town's highways at once, to a gate. The
 * path is smoothed and then laid under the same constraints as any other road.
 */
#include "gen/city/gates.h"

#define STEP_M 55.0
#define HIGHWAY_COST 0.5 /* Of a metre along a highway that is already there; open ground is 1. */
#define WATER_COST 9.0
#define EASY_GRADE 0.08 /* A climb of this grade doubles the cost. */
#define DRY_M 10.0

enum {
    SIDE = 40,
    MAX_PATH = 4 * SIDE,
    UNREACHED = INT32_MIN
};

typedef struct search {
    const ws_city_site *site;
    double step_m;
    float elevation_m[SIDE * SIDE], cost[SIDE * SIDE];
    bool wet[SIDE * SIDE];
    int32_t previous[SIDE * SIDE]; /* A cell; or at a path's start, the complement of a node. */
    ws_heap open;
} search;

int32_t ws_gates_edge_allowance(const ws_draft *draft)
{
    return draft->import
               ? draft->import->gate_count * (int32_t)(3 * draft->city.site.half_m / STEP_M)
               : 0;
}

static ws_vec2 place_of(const search *s, int32_t cell)
{
    int32_t column = cell % SIDE, row = cell / SIDE;
    return (ws_vec2){(column + 0.5) * s->step_m - s->site->half_m,
                     (row + 0.5) * s->step_m - s->site->half_m};
}

static int32_t cell_of(const search *s, ws_vec2 at)
{
    return ws_clampi((int32_t)((at.y + s->site->half_m) / s->step_m), 0, SIDE - 1) * SIDE +
           ws_clampi((int32_t)((at.x + s->site->half_m) / s->step_m), 0, SIDE - 1);
}

static void reach(search *s, int32_t cell, double cost, int32_t previous)
{
    if (s->previous[cell] != UNREACHED && (float)cost >= s->cost[cell])
        return;
    s->cost[cell] = (float)cost;
    s->previous[cell] = previous;
    ws_heap_push(&s->open, s->cost[cell], cell);
}

static void search_to(search *s, const ws_graph *graph, int32_t goal)
{
    s->open.count = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        s->previous[i] = UNREACHED;
    for (int32_t i = 0; i < graph->node_count; i++) {
        const ws_graph_node *node = &graph->nodes[i];
        if (node->degree <= 2)
            reach(s, cell_of(s, node->at), HIGHWAY_COST * ws_vec2_length(node->at), ~i);
    }
    while (s->open.count > 0) {
        ws_heap_entry next = ws_heap_pop(&s->open);
        int32_t cell = next.item;
        if (cell == goal)
            return;
        for (int32_t k = 0; k < 9 && next.key <= s->cost[cell]; k++) {
            int32_t x = cell % SIDE + k % 3 - 1, y = cell / SIDE + k / 3 - 1, to = y * SIDE + x;
            if (x < 0 || y < 0 || x >= SIDE || y >= SIDE || to == cell)
                continue;
            double length = s->step_m * (k % 2 ? 1 : sqrt(2));
            double climb = (s->elevation_m[to] - s->elevation_m[cell]) / (length * EASY_GRADE);
            reach(s, to,
                  next.key + length * (1 + ws_min(climb * climb, 8) + WATER_COST * s->wet[to]),
                  cell);
        }
    }
}

/* Lays a road from a node to a place. Returns the node that the road has now come to. */
static int32_t lay_towards(ws_growth *growth, int32_t from, ws_vec2 to)
{
    ws_graph *graph = &growth->draft->graph;
    ws_graph_request request = {
        .from = from, .to = to, .road_class = WS_ROAD_HIGHWAY, .may_bridge = true};
    /* A road stops at each one that it crosses, and goes on from there. */
    for (int32_t tries = 0; tries < 3; tries++) {
        int32_t node = ws_graph_extend(graph, &request);
        if (node < 0)
            break;
        ws_proposal built = {.from = request.from,
                             .seed = ws_seed_nth(growth->draft->city.params.seed, node),
                             .goal = WS_GOAL_GATE,
                             .road_class = WS_ROAD_HIGHWAY};
        ws_goals_follow(growth, &built, node);
        request.from = node;
    }
    return request.from;
}

/* The nearest node from which a road may set out towards a place. */
static int32_t nearest_start(const ws_graph *graph, ws_vec2 to)
{
    int32_t nearest = 0;
    double least = WS_SITE_FAR_M;
    for (int32_t i = 0; i < graph->node_count; i++) {
        double gap = ws_vec2_distance(graph->nodes[i].at, to);
        if (gap < least && !ws_graph_taken(graph, i, ws_vec2_direction(graph->nodes[i].at, to))) {
            least = gap;
            nearest = i;
        }
    }
    return nearest;
}

/* Where the way runs along a road that is already there, it goes on from that road instead. */
static int32_t advance(ws_growth *growth, int32_t from, ws_vec2 to)
{
    int32_t node = lay_towards(growth, from, to);
    return node != from ? node : lay_towards(growth, nearest_start(&growth->draft->graph, to), to);
}

static void lay_to_gate(ws_growth *growth, search *s, ws_vec2 gate)
{
    const ws_draft *draft = growth->draft;
    int32_t cell = cell_of(s, gate), count = 1;
    search_to(s, &draft->graph, cell);
    if (s->previous[cell] == UNREACHED)
        return;
    ws_vec2 path[MAX_PATH] = {gate};
    for (cell = s->previous[cell]; cell >= 0; cell = s->previous[cell])
        if (s->previous[cell] >= 0 && count < MAX_PATH - 1)
            path[count++] = place_of(s, cell);
    int32_t node = ~cell;
    path[count++] = draft->graph.nodes[node].at;
    ws_polyline_relax(path, count, 2);

    double length = 0;
    for (int32_t i = 1; i < count; i++)
        length += ws_vec2_distance(path[i - 1], path[i]);
    for (int32_t steps = (int32_t)(length / STEP_M) + 1, i = steps - 1; i > 0; i--) {
        ws_vec2 to = ws_polyline_point(path, count, length * i / steps);
        if (ws_draft_shore(draft, to) > DRY_M)
            node = advance(growth, node, to);
    }
    advance(growth, node, gate);
}

bool ws_gates_connect(ws_growth *growth)
{
    ws_draft *draft = growth->draft;
    const ws_city_site *site = &draft->city.site;
    if (!draft->import || draft->import->gate_count == 0)
        return true;
    search *s = WS_NEW(draft->scratch, search, 1);
    if (!s)
        return false;
    s->site = site;
    s->step_m = 2 * site->half_m / SIDE;
    s->open = ws_heap_make(draft->scratch, SIDE * SIDE);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        s->elevation_m[i] = (float)ws_site_bilinear(site, site->elevation_m, place_of(s, i));
        s->wet[i] = ws_site_bilinear(site, site->shore_m, place_of(s, i)) < 2 * DRY_M;
    }
    for (int32_t i = 0; i < draft->import->gate_count; i++)
        lay_to_gate(growth, s, draft->import->gates[i]);
    return !s->open.failed;
}
