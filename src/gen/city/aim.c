/* Where each goal sends its road next. */
#include "gen/city/goals.h"

#define HIGHWAY_STEP_M 42.0
#define HIGHWAY_LOOK_M 140.0
#define CURVED_STEP_M 36.0
#define ON_LINE_M 3.0 /* A street this near to its plan's line is on it. */

/* How a highway scores each ray that it casts. */
#define RAY_SPREAD 0.06 /* The tangent of the angle between rays. */
#define PEOPLE_WEIGHT 0.3
#define GRADE_WEIGHT 3.0
#define WATER_WEIGHT 0.1
#define BEARING_WEIGHT 0.9
#define TURN_WEIGHT 2.2

static ws_vec2 start_of(const ws_growth *growth, const ws_proposal *p)
{
    return growth->draft->graph.nodes[p->from].at;
}

static double elevation(const ws_draft *draft, ws_vec2 at)
{
    return ws_city_sample(&draft->city.site, draft->city.site.elevation_m, at);
}

/* Casts a fan of rays, and takes the one with the most people and the least climb. */
static ws_vec2 seek_people(const ws_draft *draft, const ws_proposal *p, ws_vec2 start)
{
    double here = elevation(draft, start), best_score = -1e30;
    ws_vec2 best = p->heading;
    for (int32_t ray = -3; ray <= 3; ray++) {
        ws_vec2 way = ws_vec2_steer(p->heading, RAY_SPREAD * ray),
                ahead = ws_vec2_offset(start, way, HIGHWAY_LOOK_M);
        double people = -ws_draft_remoteness(draft, ahead) * draft->radius_m / HIGHWAY_LOOK_M;
        double grade = fabs(elevation(draft, ahead) - here) / HIGHWAY_LOOK_M;
        double wet = ws_max(1 - ws_draft_shore(draft, ahead) / 60, 0) *
                     (ws_vec2_dot(p->bearing, draft->nearest_river) <= 0);
        double turn = RAY_SPREAD * ray - p->curve;
        double score = PEOPLE_WEIGHT * people - GRADE_WEIGHT * grade -
                       WATER_WEIGHT * ws_min(wet, 1) +
                       BEARING_WEIGHT * ws_vec2_dot(way, p->bearing) - TURN_WEIGHT * turn * turn;
        if (score > best_score) {
            best_score = score;
            best = way;
        }
    }
    return best;
}

static bool aim_highway(const ws_draft *draft, const ws_proposal *p, ws_vec2 start,
                        ws_graph_request *out)
{
    const ws_street_plan *plan = &draft->plans[ws_plan_at(draft, start)];
    /* On a planet, only the roads to other towns leave the site. */
    if (draft->import && ws_vec2_length(start) > 1.3 * draft->radius_m + 130)
        return false;
    bool in_town = ws_draft_remoteness(draft, start) < 1.05;
    if (plan == draft->plans && plan->pattern != WS_PATTERN_ORGANIC && in_town) {
        ws_plan_step step = ws_plan_next(plan, start, p->heading);
        out->to = step.to;
        if (step.off_line_m < ON_LINE_M &&
            ws_vec2_dot(ws_vec2_direction(start, step.to), p->bearing) > 0.9)
            return true;
    }
    /* A small place has few segments to spare for its country roads. */
    double step_m = in_town || draft->radius_m > 400 ? HIGHWAY_STEP_M : 2 * HIGHWAY_STEP_M;
    ws_vec2 way = seek_people(draft, p, start);
    double edge = draft->city.site.half_m;
    double room = ws_min((edge - start.x * (way.x < 0 ? -1 : 1)) / ws_max(fabs(way.x), 1e-6),
                         (edge - start.y * (way.y < 0 ? -1 : 1)) / ws_max(fabs(way.y), 1e-6));
    out->to = ws_vec2_offset(start, way, room < step_m + 20 ? room : step_m);
    return room > 1;
}

static void aim_ring(const ws_draft *draft, const ws_proposal *p, ws_vec2 start,
                     ws_graph_request *out)
{
    const ws_ring *ring = &draft->rings[p->plan];
    double way = ws_vec2_cross(start, p->heading) > 0 ? 1 : -1;
    ws_vec2 direction = ws_vec2_steer(ws_vec2_unit(start), way * HIGHWAY_STEP_M / ring->radius_m);
    out->to = ws_vec2_scale(direction, ws_ring_radius(ring, direction));
}

static bool aim_shore(const ws_draft *draft, const ws_proposal *p, ws_vec2 start,
                      ws_graph_request *out)
{
    const ws_city_site *site = &draft->city.site;
    ws_vec2 along = ws_vec2_perp(ws_vec2_unit(ws_site_gradient(site, site->shore_m, start)));
    ws_vec2 at = ws_vec2_offset(
        start, along, ws_vec2_dot(along, p->heading) > 0 ? CURVED_STEP_M : -CURVED_STEP_M);
    for (int32_t i = 0; i < 3; i++)
        at = ws_vec2_offset(at, ws_vec2_unit(ws_site_gradient(site, site->shore_m, at)),
                            WS_QUAY_M - ws_draft_shore(draft, at));
    out->to = at;
    out->apart_m = 16;
    return ws_vec2_dot(ws_vec2_direction(start, at), p->heading) > -0.2;
}

/* Straight across, where the far bank is near and no other bridge is. */
static bool aim_bridge(const ws_growth *growth, const ws_proposal *p, ws_vec2 start,
                       ws_graph_request *out)
{
    const ws_draft *draft = growth->draft;
    const ws_city_site *site = &draft->city.site;
    double apart_m = (p->road_class == WS_ROAD_HIGHWAY ? 1.5 : 3) * draft->river_width_m + 90;
    for (int32_t i = 0; i < growth->bridge_count; i++)
        if (ws_vec2_distance(growth->bridges[i], start) < apart_m)
            return false;
    ws_vec2 over = ws_vec2_scale(ws_vec2_unit(ws_site_gradient(site, site->shore_m, start)), -1);
    if (ws_vec2_dot(over, p->heading) > 0.85)
        over = p->heading;
    bool wet = false;
    int32_t longest_m = (int32_t)(2.1 * draft->river_width_m + 3 * WS_QUAY_M);
    for (int32_t span_m = 10; span_m < longest_m; span_m += 2) {
        out->to = ws_vec2_offset(start, over, span_m);
        double shore = ws_draft_shore(draft, out->to);
        wet |= shore < 0;
        if (wet && shore >= WS_QUAY_M) {
            out->may_bridge = true;
            out->reach_m = 8;
            return growth->bridge_count < WS_MAX_BRIDGES;
        }
    }
    return false;
}

/* Lanes wander, but lean towards running to the centre or round it, and along hillsides. */
static ws_vec2 wander(const ws_draft *draft, const ws_proposal *p, ws_vec2 start)
{
    if (p->fresh)
        return p->heading;
    ws_vec2 rise = ws_site_gradient(&draft->city.site, draft->city.site.elevation_m, start);
    ws_vec2 axis = ws_vec2_unit(ws_vec2_length(rise) > 0.07 ? rise : start);
    double along = ws_vec2_dot(p->heading, axis), aside = ws_vec2_cross(p->heading, axis);
    double lean = along * aside * (along * along - aside * aside);
    return ws_vec2_steer(p->heading, p->curve + 0.45 * lean);
}

static bool aim_local(const ws_draft *draft, ws_proposal *p, ws_vec2 start, ws_graph_request *out)
{
    if (p->pioneer &&
        ws_graph_clearance(&draft->graph, ws_vec2_offset(start, p->heading, 70), 60) < 60)
        return false;
    int32_t district = ws_plan_at(draft, ws_vec2_offset(start, p->heading, 20));
    const ws_street_plan *plan = &draft->plans[district];
    bool newcomer = !p->fresh && district != p->plan;
    p->plan = district;
    if (plan->pattern == WS_PATTERN_ORGANIC) {
        double open = ws_clamp(ws_draft_remoteness(draft, start), 0, 1);
        double length = 30 + 8 * open + 10 * ws_seed_unit(p->seed);
        out->to = ws_vec2_offset(start, wander(draft, p, start), length);
        out->reach_m = 34;
        out->apart_m = p->road_class == WS_ROAD_AVENUE ? 60 : 33 + 10 * open;
        return true;
    }
    ws_plan_step step = ws_plan_next(plan, start, p->heading);
    out->to = step.to;
    out->reach_m = 26;
    out->apart_m = 31;
    out->road_class = p->road_class = step.avenue ? WS_ROAD_AVENUE : WS_ROAD_STREET;
    if (step.off_line_m < ON_LINE_M)
        return !step.omitted;
    /* A street from another district runs on until it meets this one's. */
    if (newcomer &&
        (step.omitted || ws_vec2_dot(ws_vec2_direction(start, step.to), p->heading) < 0.9)) {
        out->to = ws_vec2_offset(start, p->heading, CURVED_STEP_M);
        p->plan = -1;
    }
    return !p->fresh;
}

bool ws_goals_aim(const ws_growth *growth, ws_proposal *proposal, ws_graph_request *out)
{
    const ws_draft *draft = growth->draft;
    ws_vec2 start = start_of(growth, proposal);
    *out = (ws_graph_request){
        .from = proposal->from, .road_class = proposal->road_class, .reach_m = 14};
    switch (proposal->goal) {
    case WS_GOAL_HIGHWAY:
        return aim_highway(draft, proposal, start, out);
    case WS_GOAL_RING:
        aim_ring(draft, proposal, start, out);
        return true;
    case WS_GOAL_SHORE:
        return aim_shore(draft, proposal, start, out);
    case WS_GOAL_BRIDGE:
        return aim_bridge(growth, proposal, start, out);
    default:
        return aim_local(draft, proposal, start, out);
    }
}
