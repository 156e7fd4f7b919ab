/*
 * A step of the lane tree is built if people live at its start, or anywhere that leads to it. A
 * place that stands near a road also has a spur straight to it. Steps cost little to find, so only
 * those that could reach the disc have their ground sampled.
 */
#include "gen/settlement/lanes.h"

#include "core/geometry/plane.h"
#include "gen/settlement/byways.h"
#include "gen/settlement/lane_tree.h"

static const double SWAY_SHARE = 0.48; /* Of its length: how far a lane may stray from straight. */
static const double JUNCTION_OFFSET_M =
    160; /* Lanes pass this far east of a ruin, cave or wreck. */

enum {
    GATE_WAYS = 16,
    SPOKE_SAMPLES = 5, /* Towards each possible gate. The last is beyond it. */
    GATE_SAMPLE = SPOKE_SAMPLES - 2
};

typedef struct lane_builder {
    ws_lane_tree *tree;
    ws_ground_disc disc;
    ws_buffer lanes;
} lane_builder;

/* Whether a spot's own place, or one at most `depth` lanes behind it, has people. */
static bool leads_from_people(ws_lane_tree *tree, const ws_surface_place *place, int32_t depth)
{
    if (place->population > 0 || depth == 0)
        return place->population > 0;
    ws_arena_mark mark = ws_arena_save(tree->arena);
    ws_lattice_spot spot = ws_place_spot(place);
    ws_spot_list around = {0};
    ws_degree_box box =
        ws_degree_box_around(tree->planet, (ws_ground_disc){spot.point, WS_LONGEST_LANE_M});
    tree->failed |= ws_spots_within(tree->arena, tree->planet, box, &around) != WS_OK;
    bool found = false;
    for (int32_t i = 0; i < around.count && !found && !tree->failed; i++) {
        ws_surface_place behind;
        if (ws_lane_step_from(tree, &around.spots[i]).to.id != spot.id)
            continue;
        ws_places_at_spots(tree, (ws_spot_list){&around.spots[i], 1}, true, &behind);
        found = !tree->failed && leads_from_people(tree, &behind, depth - 1);
    }
    ws_arena_release(tree->arena, mark);
    return found;
}

/* What it costs to leave a village one way; 0 if that is all dry. */
static int32_t spoke_cost(ws_lane_tree *tree, const ws_flat_map *map, ws_vec2 gate)
{
    const int32_t wet_gate = 40, flooded = 3;
    ws_vec3 points[SPOKE_SAMPLES];
    ws_ground_sample ground[SPOKE_SAMPLES];
    for (int32_t i = 0; i < SPOKE_SAMPLES; i++)
        points[i] = ws_flat_map_point(map, ws_vec2_scale(gate, (i + 1.0) / (GATE_SAMPLE + 1)));
    tree->failed |= ws_ground_at_points(tree->arena, tree->planet, points, SPOKE_SAMPLES,
                                        ws_vec2_length(gate) / 20, ground) != WS_OK;
    int32_t cost = 0;
    for (int32_t i = 0; i < SPOKE_SAMPLES && !tree->failed; i++) {
        bool sea = ground[i].surface != WS_SURFACE_LAND;
        cost += i == GATE_SAMPLE ? wet_gate * (sea || ground[i].river || ground[i].bank > 0)
                                 : flooded * sea + ground[i].river;
    }
    return cost;
}

/*
 * Where a lane from a place towards a point starts: at a gate of its village, which is the dry one
 * that faces most nearly that way, or else at the junction beside its spot.
 */
static ws_vec3 lane_end(ws_lane_tree *tree, const ws_surface_place *place, ws_vec3 towards,
                        ws_ground_disc *village)
{
    ws_flat_map map = ws_flat_map_at(tree->planet, place->latitude, place->longitude, 1);
    *village = (ws_ground_disc){0};
    if (place->population == 0)
        return ws_flat_map_point(&map, (ws_vec2){JUNCTION_OFFSET_M, 0});
    ws_town_spec town = ws_place_town(tree->planet, place);
    *village = ws_town_gate_circle(tree->planet, &town);
    double bearing = ws_atan2(ws_vec3_dot(towards, map.down), ws_vec3_dot(towards, map.across));
    int32_t facing = (int32_t)ws_floor(bearing / WS_TAU * GATE_WAYS + 0.5), least = INT32_MAX;
    ws_vec2 best = {0};
    /* Ways are tried to each side in turn, and each turn away costs 1. */
    for (int32_t n = 0; n < GATE_WAYS && (n + 1) / 2 < least; n++) {
        int32_t turns = (n + 1) / 2,
                way = (facing + (n % 2 ? turns : -turns) + 2 * GATE_WAYS) % GATE_WAYS;
        ws_vec2 gate = ws_vec2_scale(ws_vec2_heading(WS_TAU * way / GATE_WAYS), village->radius_m);
        int32_t cost = turns + spoke_cost(tree, &map, gate);
        best = cost < least ? gate : best;
        least = ws_mini(least, cost);
    }
    return ws_flat_map_point(&map, best);
}

static bool may_cross(const lane_builder *b, ws_vec3 from, ws_vec3 to)
{
    double radius_m = ws_planet_radius_m(b->tree->planet);
    return ws_sphere_segment_gap(from, to, b->disc.centre) * radius_m <
           b->disc.radius_m + WS_PLACE_REACH_M + SWAY_SHARE * ws_sphere_chord(from, to) * radius_m;
}

/* It goes to another place; or if that is NULL, to a point on a road that keeps out of `town`. */
static void lay_lane(lane_builder *b, const ws_surface_place *from, const ws_surface_place *to,
                     ws_vec3 end, ws_ground_disc town)
{
    ws_vec3 *ends = WS_NEW(b->tree->arena, ws_vec3, 2);
    ws_trunk_road lane = {.from = from->id,
                          .to = to ? to->id : -1,
                          .waypoints = ends,
                          .waypoint_count = 2,
                          .towns[1] = town};
    b->tree->failed |= !ends;
    if (!ends)
        return;
    ends[0] = lane_end(b->tree, from, end, &lane.towns[0]);
    ends[1] = to ? lane_end(b->tree, to, ws_place_spot(from).point, &lane.towns[1]) : end;
    ws_buffer_write(&b->lanes, &lane, sizeof lane);
}

static const ws_surface_place *place_with_id(const ws_surface_place *places, int32_t id)
{
    while (places->id != id)
        places++;
    return places;
}

/* Keeps the spots at the start or end of a lane that may cross the disc. */
static void keep_lane_ends(const lane_builder *b, ws_spot_list *list, bool *wanted)
{
    double spur_reach = (b->disc.radius_m + (1 + SWAY_SHARE / 3) * WS_LONGEST_SPUR_M) /
                        ws_planet_radius_m(b->tree->planet);
    for (int32_t i = 0; i < list->count; i++) {
        const ws_lattice_spot *spot = &list->spots[i];
        ws_lane_step step = ws_lane_step_from(b->tree, spot);
        bool crosses = step.hub >= 0 && may_cross(b, spot->point, step.to.point);
        wanted[i] |=
            crosses || (step.hub >= 0 && ws_sphere_chord(spot->point, b->disc.centre) < spur_reach);
        for (int32_t k = 0; crosses && !step.last && k < list->count; k++)
            wanted[k] |= list->spots[k].id == step.to.id;
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < list->count; i++)
        if (wanted[i])
            list->spots[kept++] = list->spots[i];
    list->count = kept;
}

static void lay_lanes_from(lane_builder *b, const ws_lattice_spot *spot,
                           const ws_surface_place *place, const ws_surface_place *all)
{
    ws_lane_tree *tree = b->tree;
    ws_lane_step step = ws_lane_step_from(tree, spot);
    if (place->has_spur && !step.last && may_cross(b, spot->point, place->spur_end))
        lay_lane(b, place, NULL, place->spur_end, (ws_ground_disc){0});
    if (step.hub >= 0 && may_cross(b, spot->point, step.to.point) &&
        leads_from_people(tree, place, WS_MOST_LANES_TO_HUB))
        lay_lane(b, place, step.last ? NULL : place_with_id(all, step.to.id), step.to.point,
                 step.last ? ws_hub_town(tree->planet, tree->network, step.hub)
                           : (ws_ground_disc){0});
}

ws_status ws_lanes_near(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                        ws_ground_disc disc, ws_road_network *out)
{
    *out = (ws_road_network){0};
    if (network->people_per_square == 0)
        return WS_OK;
    /* Both ends of any lane that may_cross lets through are within this. */
    ws_ground_disc wider = {disc.centre, disc.radius_m + WS_PLACE_REACH_M +
                                             (1 + SWAY_SHARE) * WS_LONGEST_LANE_M + 100};
    ws_spot_list list;
    ws_status status = ws_spots_within(arena, planet, ws_degree_box_around(planet, wider), &list);
    if (status != WS_OK)
        return status;
    lane_builder b = {ws_lane_tree_make(arena, planet, network), disc, ws_buffer_make(arena)};
    bool *wanted = WS_ZEROED(arena, bool, list.count);
    ws_surface_place *places = WS_NEW(arena, ws_surface_place, list.count);
    if (!b.tree || !wanted || !places)
        return WS_ERR_MEMORY;
    keep_lane_ends(&b, &list, wanted);
    ws_places_at_spots(b.tree, list, true, places);
    for (int32_t i = 0; i < list.count && !b.tree->failed; i++)
        lay_lanes_from(&b, &list.spots[i], &places[i], places);
    out->roads = (const void *)b.lanes.data;
    out->road_count = (int32_t)(b.lanes.size / sizeof *out->roads);
    return b.tree->failed ? WS_ERR_MEMORY : ws_buffer_status(&b.lanes);
}

static void add_gate(ws_town_spec *town, ws_vec2 gate)
{
    for (int32_t i = 0; i < town->gate_count; i++)
        if (ws_vec2_distance(town->gates[i], gate) < 1)
            return;
    _Static_assert((int)GATE_WAYS <= (int)WS_MAX_GATES, "A village may have a gate each way.");
    town->gates[town->gate_count++] = gate;
}

ws_status ws_lanes_add_gates(ws_arena *arena, const ws_planet *planet,
                             const ws_road_network *network, ws_town_spec *town)
{
    ws_flat_map map = ws_flat_map_at(planet, town->latitude, town->longitude, 1);
    ws_arena_mark mark = ws_arena_save(arena);
    ws_road_network lanes;
    ws_status status =
        ws_lanes_near(arena, planet, network, (ws_ground_disc){map.origin, 0}, &lanes);
    for (int32_t i = 0; status == WS_OK && i < lanes.road_count; i++) {
        const ws_trunk_road *lane = &lanes.roads[i];
        if (lane->from == town->id || lane->to == town->id)
            add_gate(town, ws_flat_map_place(&map, lane->waypoints[lane->to == town->id]));
    }
    ws_arena_release(arena, mark);
    return status;
}
