/*
 * Parish and Müller's extended L-system, as a priority queue. A proposal is taken from the queue,
 * aimed by its global goal, fitted by the local constraints, and if built proposes its successors.
 */
#include "gen/city/districts.h"
#include "gen/city/gates.h"
#include "gen/city/stages.h"

#define FARTHEST_STREET 2.6 /* In remoteness. */
#define STEEPEST_STREET 0.3 /* Rise over run. */
#define BORDER_M 100.0      /* Only highways come nearer than this to the site's edge. */
#define SHORTEST_TO_QUAY_M 13.0

/* Cuts a road short at the quayside, and says whether it did. */
static bool stop_at_water(const ws_draft *draft, ws_vec2 start, ws_vec2 *end)
{
    double length = ws_vec2_distance(start, *end);
    if (ws_draft_shore(draft, start) > length + 4 * WS_QUAY_M)
        return false;
    ws_vec2 way = ws_vec2_direction(start, *end);
    for (int32_t run_m = 2; run_m < length + WS_QUAY_M; run_m += 2)
        if (ws_draft_shore(draft, ws_vec2_offset(start, way, run_m)) < WS_QUAY_M - 1) {
            *end = ws_vec2_offset(start, way, run_m - 2);
            return true;
        }
    return false;
}

/* Makes a highway pause on each ring, so that the ring road can start from a node. */
static void stop_at_rings(const ws_draft *draft, ws_vec2 start, ws_vec2 *end)
{
    ws_vec2 beyond = ws_vec2_offset(*end, ws_vec2_direction(start, *end), 16);
    for (int32_t i = 0; i < draft->ring_count; i++) {
        double before = ws_ring_beyond(&draft->rings[i], start),
               after = ws_ring_beyond(&draft->rings[i], beyond);
        if (before < -13 && after > 0)
            *end = ws_vec2_lerp(start, beyond, before / (before - after));
    }
}

static bool street_allowed(const ws_draft *draft, ws_vec2 start, ws_graph_request *request)
{
    const ws_city_site *site = &draft->city.site;
    double rise = ws_site_bilinear(site, site->elevation_m, request->to) -
                  ws_site_bilinear(site, site->elevation_m, start);
    if (fabs(rise) > STEEPEST_STREET * ws_vec2_distance(start, request->to))
        return false;
    if (!draft->walled)
        return true;
    double before = ws_ring_beyond(&draft->rings[0], start),
           after = ws_ring_beyond(&draft->rings[0], request->to);
    if (before < -4)
        return true;
    /* Only highways pass the wall. */
    if (after < WS_WALL_GAP_M + request->reach_m)
        request->reach_m = before < WS_WALL_OFFSET_M ? request->reach_m : 0;
    return before < WS_WALL_OFFSET_M ? after < 0 : after > WS_WALL_GAP_M;
}

static void try_proposal(ws_growth *growth, ws_proposal proposal)
{
    ws_draft *draft = growth->draft;
    ws_graph_request request;
    if (ws_graph_taken(&draft->graph, proposal.from, proposal.heading) ||
        !ws_goals_aim(growth, &proposal, &request))
        return;
    ws_vec2 start = draft->graph.nodes[proposal.from].at;
    if (proposal.goal == WS_GOAL_HIGHWAY)
        stop_at_rings(draft, start, &request.to);
    else if (ws_max(fabs(request.to.x), fabs(request.to.y)) > draft->city.site.half_m - BORDER_M)
        return;
    if (proposal.goal == WS_GOAL_LOCAL && !street_allowed(draft, start, &request))
        return;

    bool ashore = proposal.goal != WS_GOAL_SHORE && proposal.goal != WS_GOAL_BRIDGE &&
                  stop_at_water(draft, start, &request.to);
    if (ashore && ws_vec2_distance(start, request.to) < SHORTEST_TO_QUAY_M) {
        if (!proposal.fresh)
            ws_goals_meet_water(growth, &proposal, proposal.from);
        return;
    }
    int32_t node = ws_graph_extend(&draft->graph, &request);
    if (node >= 0 && ashore && ws_draft_shore(draft, draft->graph.nodes[node].at) < 1.6 * WS_QUAY_M)
        ws_goals_meet_water(growth, &proposal, node);
    else if (node >= 0)
        ws_goals_follow(growth, &proposal, node);
}

/* People settle along the highways, which gives a town its arms. */
static bool favour_highways(ws_draft *draft)
{
    const ws_city_site *site = &draft->city.site;
    float *near = WS_ZEROED(draft->scratch, float, site->side * site->side);
    if (!near)
        return false;
    double reach_m = 70 + 0.1 * draft->radius_m;
    for (int32_t i = 0; i < draft->graph.node_count; i++) {
        ws_vec2 at = draft->graph.nodes[i].at;
        ws_site_window w = ws_site_within(site, ws_bounds_around(at, at, reach_m));
        for (int32_t row = w.top; row <= w.bottom; row++)
            for (int32_t column = w.left; column <= w.right; column++) {
                ws_vec2 gap = ws_vec2_sub(at, ws_site_place(site, column, row));
                float *sample = &near[row * site->side + column];
                *sample =
                    ws_maxf(*sample, (float)(1 - ws_vec2_dot(gap, gap) / (reach_m * reach_m)));
            }
    }
    for (int32_t i = 0; i < site->side * site->side; i++)
        draft->remoteness[i] *= 1 - 0.17F * near[i];
    return true;
}

static void grow_until(ws_growth *growth, double last_key)
{
    ws_draft *draft = growth->draft;
    while (growth->queue.count > 0 && growth->queue.entries[0].key < last_key &&
           !ws_graph_full(&draft->graph)) {
        ws_heap_entry next = ws_heap_pop(&growth->queue);
        draft->frontier = ws_max(draft->frontier, next.key);
        try_proposal(growth, ((const ws_proposal *)(void *)growth->proposals.data)[next.item]);
    }
}

bool ws_city_grow_roads(ws_draft *draft)
{
    ws_city_plan_districts(draft);
    int32_t segments = draft->city.params.segments;
    int32_t spare = ws_gates_edge_allowance(draft);
    if (!ws_graph_make(draft->scratch, &draft->city.site, segments + spare, &draft->graph))
        return false;
    ws_growth growth = {.draft = draft,
                        .queue = ws_heap_make(draft->scratch, segments),
                        .proposals = ws_buffer_make(draft->scratch)};
    ws_vec2 square[WS_SQUARE_CORNERS];
    ws_graph_start(&draft->graph, (ws_polygon){square, ws_plan_square(draft, square)},
                   WS_ROAD_AVENUE);
    ws_goals_start(&growth);

    draft->frontier = 0.5;
    grow_until(&growth, WS_RING_KEY);
    int32_t own_edges = draft->graph.edge_count;
    if (!ws_gates_connect(&growth))
        return false;
    draft->graph.most_edges = segments + ws_mini(draft->graph.edge_count - own_edges, spare);
    if (!favour_highways(draft))
        return false;
    grow_until(&growth, FARTHEST_STREET);
    return !growth.queue.failed && !growth.proposals.failed && !draft->graph.buckets.entries.failed;
}
