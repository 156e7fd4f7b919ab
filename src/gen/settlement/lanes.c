/*
 * A lane runs from each inhabited place to those in the cells east and south of it, unless a sea or
 * lake lies between. The cells' spots cost nothing to find, so only the pairs whose lane could
 * reach the disc have their ground sampled.
 */
#include "gen/settlement/lanes.h"

#include "gen/city/import.h"

#define LONGEST_CELLS 2.2 /* No lane is longer than this. */
#define SWAY_SHARE 0.48   /* A lane keeps within this share of its length from the straight line. */

enum {
    SIGHT_SAMPLES = 9 /* Along a lane, from gate to gate. */
};

static ws_vec3 point_of(const ws_surface_place *place)
{
    return ws_sphere_from_degrees(place->latitude, place->longitude);
}

/* The two spots of each lane that could reach the disc, if both were inhabited. */
static ws_status list_pairs(ws_arena *arena, const ws_planet *planet, ws_ground_disc disc,
                            ws_place_list *out)
{
    double radius_m = ws_planet_radius_m(planet), longest_m = LONGEST_CELLS * WS_PLACE_CELL_M;
    ws_ground_disc wider = {disc.centre, disc.radius_m + (1 + SWAY_SHARE / 3) * longest_m};
    ws_place_list spots;
    ws_status status =
        ws_place_spots_within(arena, planet, ws_degree_box_around(planet, wider), &spots);
    if (status != WS_OK)
        return status;
    *out = (ws_place_list){WS_NEW(arena, ws_surface_place, 4 * spots.count), 0};
    for (int32_t i = 0; out->places && i < 2 * spots.count; i++) {
        ws_surface_place *pair = &out->places[out->count];
        pair[0] = spots.places[i / 2];
        pair[1] = ws_place_spot_beside(planet, pair, i % 2);
        ws_vec3 from = point_of(&pair[0]), to = point_of(&pair[1]);
        double length_m = ws_sphere_chord(from, to) * radius_m;
        if (length_m > 2.5 * WS_PLACE_REACH_M && length_m < longest_m &&
            ws_sphere_segment_gap(from, to, disc.centre) * radius_m <
                disc.radius_m + SWAY_SHARE * length_m)
            out->count += 2;
    }
    return out->places ? WS_OK : WS_ERR_MEMORY;
}

/* Sets *open to whether the lane can be built. points must have room for two. */
static ws_status lay_lane(ws_arena *arena, const ws_planet *planet, const ws_surface_place *pair,
                          ws_vec3 *points, ws_trunk_road *out, bool *open)
{
    *out = (ws_trunk_road){
        .from = pair[0].id, .to = pair[1].id, .waypoints = points, .waypoint_count = 2};
    for (int32_t end = 0; end < 2; end++) {
        ws_town_spec town = ws_place_town(planet, &pair[end]);
        ws_flat_map map = ws_flat_map_at(planet, town.latitude, town.longitude, 1);
        ws_vec3 other = point_of(&pair[!end]);
        ws_vec2 way = {ws_vec3_dot(other, map.across), ws_vec3_dot(other, map.down)};
        out->towns[end] =
            (ws_ground_disc){map.origin, WS_GATE_SHARE * ws_town_site(planet, &town.city).half_m};
        points[end] =
            ws_flat_map_point(&map, ws_vec2_scale(way, out->towns[end].radius_m /
                                                           ws_max(ws_vec2_length(way), 1e-30)));
    }
    ws_vec3 sight[SIGHT_SAMPLES];
    ws_ground_sample ground[SIGHT_SAMPLES];
    for (int32_t i = 0; i < SIGHT_SAMPLES; i++)
        sight[i] =
            ws_sphere_step(points[0], ws_vec3_sub(points[1], points[0]), i / (SIGHT_SAMPLES - 1.0));
    if (ws_ground_at_points(arena, planet, sight, SIGHT_SAMPLES, 60, ground) != WS_OK)
        return WS_ERR_MEMORY;
    *open = !ground[0].river && !ground[SIGHT_SAMPLES - 1].river;
    for (int32_t i = 0; i < SIGHT_SAMPLES; i++)
        *open &= ground[i].surface == WS_SURFACE_LAND && !ws_place_is_near_town(planet, sight[i]);
    return WS_OK;
}

ws_status ws_lanes_near(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                        ws_ground_disc disc, ws_road_network *out)
{
    *out = (ws_road_network){0};
    if (planet->traits.population == 0)
        return WS_OK;
    ws_place_list pairs;
    ws_status status = list_pairs(arena, planet, disc, &pairs);
    if (status == WS_OK)
        status = ws_places_found(arena, planet, network, pairs);
    if (status != WS_OK)
        return status;
    ws_trunk_road *lanes = WS_NEW(arena, ws_trunk_road, pairs.count / 2);
    ws_vec3 *points = WS_NEW(arena, ws_vec3, pairs.count);
    if (!lanes || !points)
        return WS_ERR_MEMORY;
    out->roads = lanes;
    for (int32_t i = 0; i < pairs.count && status == WS_OK; i += 2) {
        bool open = false;
        if (pairs.places[i].population > 0 && pairs.places[i + 1].population > 0)
            status = lay_lane(arena, planet, &pairs.places[i], &points[i], &lanes[out->road_count],
                              &open);
        out->road_count += open;
    }
    return status;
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
        if ((lane->from == town->id || lane->to == town->id) && town->gate_count < WS_MAX_GATES)
            town->gates[town->gate_count++] =
                ws_flat_map_place(&map, lane->waypoints[lane->to == town->id]);
    }
    ws_arena_release(arena, mark);
    return status;
}
