/* What each road proposes once it is built: its own next stretch, and its branches. */
#include "gen/city/goals.h"

#define AVENUE_SPACING_M 300.0
#define LIKE_BEARING_COSINE 0.89
#define HIGHWAY_FORK_M 900.0

static ws_proposal new_proposal(ws_rng *rng, int32_t node, ws_vec2 heading, ws_goal goal,
                                ws_road_class road_class)
{
    ws_proposal p = {.heading = heading,
                     .bearing = heading,
                     .from = node,
                     .goal = goal,
                     .road_class = road_class,
                     .fresh = true};
    p.seed = ws_rng_next(rng);
    return p;
}

static void propose(ws_growth *growth, ws_proposal proposal)
{
    ws_growth_propose(growth, &proposal);
}

/* No two highways are bound the same way, or they would run side by side. */
static void propose_highway(ws_growth *growth, ws_proposal highway)
{
    for (int32_t i = 0; i < growth->highway_count; i++)
        if (ws_vec2_dot(growth->bearings[i], highway.bearing) > LIKE_BEARING_COSINE)
            return;
    if (growth->highway_count < WS_MAX_HIGHWAYS) {
        growth->bearings[growth->highway_count++] = highway.bearing;
        propose(growth, highway);
    }
}

void ws_goals_start(ws_growth *growth)
{
    const ws_draft *draft = growth->draft;
    const ws_graph *graph = &draft->graph;
    ws_street_pattern pattern = draft->plans[0].pattern;
    ws_rng rng = ws_rng_make(ws_draft_seed(draft, "highways"));
    ws_vec2 ways[WS_SQUARE_CORNERS];
    int32_t corners = graph->node_count, to_river = 0;
    for (int32_t i = 0; i < corners; i++) {
        ways[i] = ws_vec2_unit(graph->nodes[i].at);
        if (pattern == WS_PATTERN_GRID) {
            /* A pinwheel: each side of the square runs on as a highway. */
            ways[i] =
                ws_vec2_direction(graph->nodes[(i + corners - 1) % corners].at, graph->nodes[i].at);
        }
        bool corner =
            pattern == WS_PATTERN_GRID ? i % 3 != 1 : pattern != WS_PATTERN_RADIAL || i % 2 == 0;
        if (!corner)
            ways[i] = (ws_vec2){0, 0};
        if (ws_vec2_dot(ways[i], draft->nearest_river) >
            ws_vec2_dot(ways[to_river], draft->nearest_river))
            to_river = i;
    }
    int32_t spare = draft->radius_m < 260 ? 2 : draft->radius_m < 600 ? 1 : 0;
    for (int32_t k = 0, rank = 0; k < corners; k++) {
        int32_t i = (to_river + k) % corners;
        if (ways[i].x == 0 && ways[i].y == 0)
            continue;
        bool minor = rank++ % 2 == 1 &&
                     spare-- > (pattern == WS_PATTERN_GRID) - (pattern == WS_PATTERN_RADIAL);
        if (minor)
            propose(growth, new_proposal(&rng, i, ways[i], WS_GOAL_LOCAL, WS_ROAD_STREET));
        else
            propose_highway(growth,
                            new_proposal(&rng, i, ways[i], WS_GOAL_HIGHWAY, WS_ROAD_HIGHWAY));
        if (pattern == WS_PATTERN_GRID)
            propose(growth, new_proposal(&rng, i, ws_vec2_scale(ws_vec2_perp(ways[i]), -1),
                                         WS_GOAL_LOCAL, WS_ROAD_STREET));
    }
}

static void branch_streets(ws_growth *growth, ws_proposal *next, ws_rng *rng)
{
    const ws_draft *draft = growth->draft;
    ws_vec2 at = draft->graph.nodes[next->from].at;
    double remoteness = ws_draft_remoteness(draft, at);
    bool due = next->run_m > ws_rng_range(rng, 34, 62) + 14 * ws_min(remoteness, 1);
    bool major = next->goal != WS_GOAL_LOCAL && next->goal != WS_GOAL_SHORE;
    for (int32_t side = -1; side <= 1; side += 2) {
        ws_vec2 way = ws_vec2_scale(ws_vec2_perp(next->heading), side);
        ws_proposal street = new_proposal(rng, next->from, way, WS_GOAL_LOCAL, WS_ROAD_STREET);
        if (draft->plans[ws_plan_at(draft, ws_vec2_offset(at, way, 20))].pattern ==
            WS_PATTERN_ORGANIC) {
            street.heading = ws_vec2_steer(way, ws_rng_range(rng, -0.2, 0.2));
            street.curve = (float)ws_rng_range(rng, -0.12, 0.12);
            if (!due || !ws_rng_chance(rng, 0.85))
                continue;
            bool trunk = major || (next->road_class == WS_ROAD_AVENUE && draft->radius_m > 1200);
            if (trunk && remoteness > 0.2 && ws_rng_chance(rng, 75 / AVENUE_SPACING_M) &&
                ws_vec2_length(at) > ws_max(draft->old_town_m, 260))
                street.road_class = WS_ROAD_AVENUE;
        } else if (due && next->goal != WS_GOAL_LOCAL) {
            ws_proposal pioneer = street;
            pioneer.pioneer = true;
            pioneer.fresh = false;
            pioneer.plan = -1;
            propose(growth, pioneer);
        }
        propose(growth, street);
    }
    next->run_m = due ? 0 : next->run_m;
}

static void branch_highways(ws_growth *growth, ws_proposal *next, ws_vec2 start, ws_rng *rng)
{
    const ws_draft *draft = growth->draft;
    ws_vec2 at = draft->graph.nodes[next->from].at;
    for (int32_t ring = 0; ring < draft->ring_count; ring++) {
        double after = ws_ring_beyond(&draft->rings[ring], at),
               before = ws_ring_beyond(&draft->rings[ring], start);
        if (after < -1 || after > 20 || before > -1)
            continue;
        for (int32_t side = -1; side <= 1; side += 2) {
            ws_vec2 way = ws_vec2_scale(ws_vec2_perp(ws_vec2_unit(at)), side);
            ws_proposal road = new_proposal(rng, next->from, way, WS_GOAL_RING,
                                            ring ? WS_ROAD_HIGHWAY : WS_ROAD_AVENUE);
            road.plan = ring;
            propose(growth, road);
        }
        next->branch_m = ws_minf(next->branch_m, (float)HIGHWAY_FORK_M * 0.7F);
    }
    double spacing = ws_min(HIGHWAY_FORK_M + 0.15 * draft->radius_m, 1.3 * draft->radius_m + 250);
    if (next->branch_m < spacing || ws_vec2_length(at) > 1.1 * draft->radius_m + 150 ||
        !ws_rng_chance(rng, 0.25))
        return;
    double side = ws_rng_chance(rng, 0.5) ? 1 : -1;
    ws_proposal fork = new_proposal(rng, next->from, ws_vec2_steer(next->heading, 1.3 * side),
                                    WS_GOAL_HIGHWAY, WS_ROAD_HIGHWAY);
    fork.bearing = ws_vec2_steer(ws_vec2_unit(at), 0.7 * side);
    propose_highway(growth, fork);
    next->branch_m = 0;
}

static ws_proposal continuation(const ws_growth *growth, const ws_proposal *built, int32_t node,
                                ws_rng *rng)
{
    const ws_graph_node *nodes = growth->draft->graph.nodes;
    ws_proposal next = *built;
    float length = (float)ws_vec2_distance(nodes[built->from].at, nodes[node].at);
    if (node != built->from)
        next.heading = ws_vec2_direction(nodes[built->from].at, nodes[node].at);
    double curviness = built->road_class == WS_ROAD_STREET   ? 0.15
                       : built->road_class == WS_ROAD_AVENUE ? 0.07
                                                             : 0.11;
    next.curve = (float)(0.6 * built->curve + ws_rng_range(rng, -curviness, curviness));
    next.seed = ws_rng_next(rng);
    next.from = node;
    next.run_m += length;
    next.branch_m += length;
    next.fresh = next.pioneer = false;
    return next;
}

static void propose_quays(ws_growth *growth, int32_t node, ws_rng *rng)
{
    const ws_city_site *site = &growth->draft->city.site;
    ws_vec2 along = ws_vec2_perp(
        ws_vec2_unit(ws_site_gradient(site, site->shore_m, growth->draft->graph.nodes[node].at)));
    for (int32_t side = -1; side <= 1; side += 2)
        propose(growth,
                new_proposal(rng, node, ws_vec2_scale(along, side), WS_GOAL_SHORE, WS_ROAD_STREET));
}

void ws_goals_follow(ws_growth *growth, const ws_proposal *built, int32_t node)
{
    const ws_draft *draft = growth->draft;
    const ws_graph_node *end = &draft->graph.nodes[node];
    ws_rng rng = ws_rng_make(built->seed);
    ws_proposal next = continuation(growth, built, node, &rng);
    bool met = end->degree > 1;
    if (built->goal == WS_GOAL_BRIDGE && ws_draft_shore(draft, end->at) < 2 * WS_QUAY_M) {
        growth->bridges[growth->bridge_count++] =
            ws_vec2_lerp(draft->graph.nodes[built->from].at, end->at, 0.5);
        propose_quays(growth, node, &rng);
    }
    if (built->goal == WS_GOAL_BRIDGE) {
        next.goal = built->resumes;
        next.plan = next.goal == WS_GOAL_LOCAL ? -1 : next.plan;
    }
    if (next.goal == WS_GOAL_HIGHWAY)
        branch_highways(growth, &next, draft->graph.nodes[built->from].at, &rng);
    if (met)
        next.run_m = 0;
    branch_streets(growth, &next, &rng);

    if (built->goal == WS_GOAL_GATE)
        return;
    /* Lanes mostly end where they meet another, and so does a street out of its district. */
    if (met && built->goal == WS_GOAL_LOCAL) {
        bool lane = next.road_class == WS_ROAD_STREET && built->plan >= 0 &&
                    draft->plans[built->plan].pattern == WS_PATTERN_ORGANIC;
        if (built->plan < 0 || (lane && ws_rng_chance(&rng, 0.45)))
            return;
    }
    propose(growth, next);
}

void ws_goals_meet_water(ws_growth *growth, const ws_proposal *built, int32_t node)
{
    ws_rng rng = ws_rng_make(built->seed);
    ws_proposal bridge = continuation(growth, built, node, &rng);
    bridge.resumes = built->goal;
    bridge.goal = WS_GOAL_BRIDGE;
    if ((growth->draft->city.params.river || growth->draft->import) &&
        (built->road_class != WS_ROAD_STREET || ws_rng_chance(&rng, 0.15)))
        propose(growth, bridge);
    propose_quays(growth, node, &rng);
}
