#include "gen/city/graph.h"

#include "core/assert.h"
#include "gen/city/site.h"

enum {
    MOST_NEIGHBOURS = 96
};

#define NARROWEST_COSINE 0.77 /* Roads meet at 40 degrees or more. */
#define PARALLEL_COSINE 0.8
#define JUNCTION_SNAP_M 15.0
#define BEND_SNAP_M 5.0
#define TOUCH_M 17.0 /* An end this near a road joins it. */
#define CLEARANCE_M 9.0
#define SHORTEST_M 12.0
#define DRY_M 8.0
#define DRY_STEP_M 14.0

typedef struct neighbours {
    int32_t count;
    int32_t edges[MOST_NEIGHBOURS];
} neighbours;

/* Where a road ends: at a node, part of the way along an edge, or in the open. */
typedef struct road_end {
    ws_vec2 at;
    int32_t node, edge;
} road_end;

bool ws_graph_make(ws_arena *arena, const ws_city_site *site, int32_t most_edges, ws_graph *out)
{
    *out = (ws_graph){.site = site, .most_edges = most_edges};
    out->nodes = WS_NEW(arena, ws_graph_node, most_edges + 1);
    out->edges = WS_NEW(arena, ws_graph_edge, most_edges);
    return out->nodes && out->edges && ws_buckets_make(arena, site->half_m, &out->buckets);
}

static ws_vec2 end_of(const ws_graph *graph, int32_t edge, int32_t end)
{
    return graph->nodes[graph->edges[edge].ends[end]].at;
}

static bool touches(const ws_graph *graph, int32_t edge, int32_t node)
{
    return graph->edges[edge].ends[0] == node || graph->edges[edge].ends[1] == node;
}

static int32_t add_node(ws_graph *graph, ws_vec2 at)
{
    graph->nodes[graph->node_count] = (ws_graph_node){.at = at};
    return graph->node_count++;
}

static void add_edge(ws_graph *graph, int32_t from, int32_t to, ws_road_class road_class)
{
    ws_graph_node *a = &graph->nodes[from], *b = &graph->nodes[to];
    WS_ASSERT(graph->edge_count < graph->most_edges && from != to);
    WS_ASSERT(a->degree < WS_GRAPH_DEGREE && b->degree < WS_GRAPH_DEGREE);
    int32_t edge = graph->edge_count++;
    graph->edges[edge] = (ws_graph_edge){{from, to}, road_class};
    a->edges[a->degree++] = edge;
    b->edges[b->degree++] = edge;
    ws_buckets_add(&graph->buckets, edge, ws_bounds_around(a->at, b->at, 0));
}

static int32_t split_edge(ws_graph *graph, int32_t edge, ws_vec2 at)
{
    int32_t middle = add_node(graph, at), far = graph->edges[edge].ends[1];
    ws_graph_node *node = &graph->nodes[far];
    for (int32_t i = 0; i < node->degree; i++)
        if (node->edges[i] == edge)
            node->edges[i] = node->edges[--node->degree];
    graph->edges[edge].ends[1] = middle;
    graph->nodes[middle].edges[graph->nodes[middle].degree++] = edge;
    add_edge(graph, middle, far, graph->edges[edge].road_class);
    return middle;
}

void ws_graph_start(ws_graph *graph, ws_polygon loop, ws_road_class road_class)
{
    for (int32_t i = 0; i < loop.count; i++)
        add_node(graph, loop.points[i]);
    for (int32_t i = 0; i < loop.count; i++)
        add_edge(graph, i, (i + 1) % loop.count, road_class);
}

bool ws_graph_taken(const ws_graph *graph, int32_t node, ws_vec2 heading)
{
    const ws_graph_node *from = &graph->nodes[node];
    for (int32_t i = 0; i < from->degree; i++) {
        ws_vec2 to = graph->nodes[ws_graph_other_end(graph, from->edges[i], node)].at;
        ws_vec2 along = ws_vec2_sub(to, from->at);
        double ahead = ws_vec2_dot(along, heading);
        if (ahead > 0 &&
            ahead * ahead > NARROWEST_COSINE * NARROWEST_COSINE * ws_vec2_dot(along, along))
            return true;
    }
    return from->degree == WS_GRAPH_DEGREE;
}

/* How far along a to b it crosses the edge, from 0 to 1; more than 1 if it does not. */
static inline double crossing(const ws_graph *graph, int32_t edge, ws_vec2 a, ws_vec2 b)
{
    ws_vec2 c = end_of(graph, edge, 0), side = ws_vec2_sub(end_of(graph, edge, 1), c);
    ws_vec2 along = ws_vec2_sub(b, a), gap = ws_vec2_sub(c, a);
    double turn = ws_vec2_cross(along, side);
    if (fabs(turn) < 1e-6)
        return 2;
    double inverse = 1 / turn, t = ws_vec2_cross(gap, side) * inverse,
           u = ws_vec2_cross(gap, along) * inverse;
    return ((t >= 0) & (fabs(u - 0.5) <= 0.500001)) != 0 ? t : 2;
}

static road_end end_on_edge(const ws_graph *graph, int32_t edge, ws_vec2 at)
{
    road_end result = {at, -1, edge};
    double least = 0;
    for (int32_t end = 0; end < 2; end++) {
        int32_t node = graph->edges[edge].ends[end];
        double snap = graph->nodes[node].degree == 2 ? BEND_SNAP_M : JUNCTION_SNAP_M;
        double excess = ws_vec2_distance(at, graph->nodes[node].at) - snap;
        if (excess < least) {
            least = excess;
            result = (road_end){graph->nodes[node].at, node, -1};
        }
    }
    return result;
}

static road_end find_road_end(const ws_graph *graph, const neighbours *near,
                              const ws_graph_request *request, ws_vec2 farthest)
{
    ws_vec2 start = graph->nodes[request->from].at, touch = request->to;
    double first = 1, nearest = TOUCH_M;
    int32_t crossed = -1, touched = -1;
    for (int32_t i = 0; i < near->count; i++) {
        int32_t edge = near->edges[i];
        if (touches(graph, edge, request->from))
            continue;
        double t = crossing(graph, edge, start, farthest);
        if (t <= first) {
            first = t;
            crossed = edge;
        }
        ws_vec2 a = end_of(graph, edge, 0), b = end_of(graph, edge, 1);
        if (!ws_bounds_contain(ws_bounds_around(a, b, TOUCH_M), request->to))
            continue;
        ws_vec2 foot = ws_vec2_lerp(a, b, ws_segment_nearest(a, b, request->to));
        double distance = ws_vec2_distance(foot, request->to);
        if (distance < nearest) {
            nearest = distance;
            touched = edge;
            touch = foot;
        }
    }
    bool cut_short =
        first * ws_vec2_distance(start, farthest) < ws_vec2_distance(start, request->to);
    if (crossed >= 0 && (cut_short || nearest > 1))
        return end_on_edge(graph, crossed, ws_vec2_lerp(start, farthest, first));
    return touched >= 0 ? end_on_edge(graph, touched, touch) : (road_end){request->to, -1, -1};
}

static bool angles_fit(const ws_graph *graph, int32_t from, road_end end, ws_vec2 heading)
{
    if (ws_graph_taken(graph, from, heading))
        return false;
    if (end.node >= 0)
        return !ws_graph_taken(graph, end.node, ws_vec2_scale(heading, -1));
    return end.edge < 0 ||
           fabs(ws_vec2_dot(heading, ws_vec2_direction(end_of(graph, end.edge, 0),
                                                       end_of(graph, end.edge, 1)))) <
               NARROWEST_COSINE;
}

static bool edge_in_the_way(const ws_graph *graph, int32_t edge, const ws_graph_request *request,
                            road_end end, ws_vec2 heading)
{
    if (edge == end.edge || touches(graph, edge, request->from) || touches(graph, edge, end.node))
        return false;
    ws_vec2 start = graph->nodes[request->from].at, middle = ws_vec2_lerp(start, end.at, 0.5);
    ws_vec2 a = end_of(graph, edge, 0), b = end_of(graph, edge, 1);
    if (crossing(graph, edge, start, end.at) <= 1)
        return true;
    for (int32_t k = 0; k < 2; k++) {
        double share = ws_segment_nearest(start, end.at, k ? b : a);
        if (share > 0.15 && share < 0.85 &&
            ws_vec2_distance(ws_vec2_lerp(start, end.at, share), k ? b : a) < CLEARANCE_M)
            return true;
    }
    ws_vec2 gap = ws_vec2_sub(ws_vec2_lerp(a, b, ws_segment_nearest(a, b, middle)), middle);
    double apart = ws_vec2_length(gap);
    return apart < request->apart_m && fabs(ws_vec2_dot(gap, heading)) < 0.6 * apart &&
           fabs(ws_vec2_dot(heading, ws_vec2_direction(a, b))) > PARALLEL_COSINE;
}

static bool stays_dry(const ws_city_site *site, ws_vec2 start, ws_vec2 end)
{
    double length = ws_vec2_distance(start, end);
    if (ws_site_shore(site, end) > 2 * length + DRY_M)
        return true;
    int32_t steps = (int32_t)(length / DRY_STEP_M) + 1;
    for (int32_t i = 1; i <= steps; i++)
        if (ws_city_sample(site, site->shore_m, ws_vec2_lerp(start, end, (double)i / steps)) <
            DRY_M)
            return false;
    return true;
}

int32_t ws_graph_extend(ws_graph *graph, const ws_graph_request *request)
{
    ws_vec2 start = graph->nodes[request->from].at;
    ws_vec2 farthest =
        ws_vec2_offset(request->to, ws_vec2_direction(start, request->to), request->reach_m);
    /* Far enough for wherever it may snap to, and for roads beside its middle. */
    ws_vec2 middle = ws_vec2_lerp(start, request->to, 0.5);
    ws_bounds around =
        ws_bounds_union(ws_bounds_around(request->to, farthest, TOUCH_M + JUNCTION_SNAP_M),
                        ws_bounds_union(ws_bounds_around(start, middle, JUNCTION_SNAP_M + 1),
                                        ws_bounds_around(middle, middle, request->apart_m)));
    neighbours near;
    near.count = ws_buckets_find(&graph->buckets, around, near.edges, MOST_NEIGHBOURS);
    if (near.count < 0 || ws_graph_full(graph))
        return -1;

    road_end end = find_road_end(graph, &near, request, farthest);
    ws_vec2 heading = ws_vec2_direction(start, end.at);
    if (ws_vec2_distance(start, end.at) < SHORTEST_M ||
        !angles_fit(graph, request->from, end, heading))
        return -1;
    for (int32_t i = 0; i < near.count; i++)
        if (edge_in_the_way(graph, near.edges[i], request, end, heading))
            return -1;
    if (!request->may_bridge && !stays_dry(graph->site, start, end.at))
        return -1;
    /* No junction in the middle of a bridge. */
    if (request->may_bridge && ws_site_shore(graph->site, end.at) < DRY_M)
        return -1;

    int32_t node = end.node >= 0   ? end.node
                   : end.edge >= 0 ? split_edge(graph, end.edge, end.at)
                                   : add_node(graph, end.at);
    add_edge(graph, request->from, node, request->road_class);
    return node;
}

bool ws_graph_divides(const ws_graph *graph, ws_vec2 a, ws_vec2 b)
{
    neighbours near;
    near.count =
        ws_buckets_find(&graph->buckets, ws_bounds_around(a, b, 0), near.edges, MOST_NEIGHBOURS);
    for (int32_t i = 0; i < near.count; i++)
        if (crossing(graph, near.edges[i], a, b) <= 1)
            return true;
    return near.count < 0;
}

double ws_graph_clearance(const ws_graph *graph, ws_vec2 at, double limit_m)
{
    neighbours near;
    near.count = ws_buckets_find(&graph->buckets, ws_bounds_around(at, at, limit_m), near.edges,
                                 MOST_NEIGHBOURS);
    double least = near.count < 0 ? 0 : limit_m;
    for (int32_t i = 0; i < near.count; i++)
        least = ws_min(least, ws_segment_distance(end_of(graph, near.edges[i], 0),
                                                  end_of(graph, near.edges[i], 1), at));
    return least;
}
