#include "worlds.h"

#include "gen/planet/stages.h"
#include "gen/settlement/byways.h"
#include "gen/settlement/lanes.h"

static double metres_between(const world *w, ws_vec3 a, ws_vec3 b)
{
    return ws_sphere_chord(a, b) * ws_planet_radius_m(&w->planet);
}

/* How far a point is from the roads as they are drawn and graded. */
static double gap_to_course(const world *w, const ws_road_network *roads, ws_vec3 point)
{
    ws_buffer list = ws_buffer_make(test_arena());
    assert_int_equal(ws_road_network_trace(test_arena(), &w->planet, roads,
                                           &(ws_ground_disc){point, 1}, 1, &list),
                     WS_OK);
    const ws_road_run *runs = (const void *)list.data;
    double gap = 1;
    for (size_t n = 0; n < list.size / sizeof *runs; n++)
        for (int32_t i = 1; i < runs[n].count; i++)
            gap =
                ws_min(gap, ws_sphere_segment_gap(runs[n].points[i - 1], runs[n].points[i], point));
    return gap * ws_planet_radius_m(&w->planet);
}

static bool is_a_gate(const world *w, ws_vec3 point)
{
    for (int32_t n = 0; n < w->planet.settlement_count; n++) {
        const ws_town_spec *town = &w->network.towns[n];
        ws_flat_map map = ws_flat_map_at(&w->planet, town->latitude, town->longitude, 1);
        for (int32_t i = 0; i < town->gate_count; i++)
            if (metres_between(w, ws_flat_map_point(&map, town->gates[i]), point) < 0.01)
                return true;
    }
    return false;
}

/* Drives from a point along byways, until it is on a trunk road or at a listed town. */
static void follow_byways(const world *w, ws_vec3 point)
{
    for (int32_t legs = 0; !is_a_gate(w, point) && gap_to_course(w, &w->network, point) > 0.1;
         legs++) {
        ws_road_network near;
        assert_int_equal(ws_byways_near(test_arena(), &w->planet, &w->network,
                                        (ws_ground_disc){point, 0}, &near),
                         WS_OK);
        const ws_trunk_road *onward = NULL;
        for (int32_t i = 0; i < near.road_count; i++)
            if (metres_between(w, near.roads[i].waypoints[1], point) > 0.1 &&
                gap_to_course(w, &(ws_road_network){&near.roads[i], 1}, point) < 0.1)
                onward = &near.roads[i];
        if (!onward || legs > 1000) {
            fail_msg("In world %d, a byway leads nowhere.", w->number);
            return;
        }
        point = onward->waypoints[1];
    }
}

/* Drives from a place along its lanes, as a tile about each junction has them. */
static void follow_lanes(const world *w, int32_t id)
{
    ws_vec3 arrival = {0};
    for (int32_t legs = 0; id >= 0; legs++) {
        ws_lattice_spot spot;
        ws_road_network near;
        assert_true(legs <= WS_MOST_LANES_TO_HUB && ws_spot_find(&w->planet, id, &spot));
        assert_int_equal(ws_lanes_near(test_arena(), &w->planet, &w->network,
                                       (ws_ground_disc){spot.point, 0}, &near),
                         WS_OK);
        const ws_trunk_road *onward = NULL;
        bool arrived = legs == 0;
        for (const ws_trunk_road *lane = near.roads; lane && lane < near.roads + near.road_count;
             lane++) {
            arrived |= lane->to == id && metres_between(w, lane->waypoints[1], arrival) == 0;
            if (lane->from == id && lane->to < 0)
                follow_byways(w, lane->waypoints[1]);
            onward = lane->from == id ? lane : onward;
        }
        if (!onward || !arrived) {
            fail_msg("In world %d, the lane breaks at spot %d.", w->number, id);
            return;
        }
        /* At a junction the lanes touch. In a village its own roads join them. */
        if (legs > 0 && onward->towns[0].radius_m == 0)
            assert_true(metres_between(w, arrival, onward->waypoints[0]) == 0);
        arrival = onward->waypoints[1];
        id = onward->to;
    }
}

/* Some inhabited places, from settled cells all over the planet. Returns how many. */
static int32_t some_places(const world *w, ws_surface_place *out, int32_t wanted)
{
    int32_t count = 0, cells = w->planet.traits.cells;
    for (int32_t n = 0; n < cells && count < wanted; n++) {
        int32_t cell = (int32_t)((n * 1237LL + w->number) % cells);
        ws_place_list list = {0};
        ws_ground_disc disc = {ws_site_vector(w->planet.cells[cell].site), 30000};
        if (w->network.cells[cell].hub >= 0)
            assert_int_equal(ws_places_within(test_arena(), &w->planet, &w->network,
                                              ws_degree_box_around(&w->planet, disc), &list),
                             WS_OK);
        while (list.count > 0 && list.places[list.count - 1].population == 0)
            list.count--;
        if (list.count > 0)
            out[count++] = list.places[list.count - 1];
    }
    return count;
}

static world peopled_world(int32_t n)
{
    static const double people[] = {3e9, 2e5, 4e7}, radii_km[] = {3000, 6000, 400, 1500, 12000};
    ws_planet_params params = nth_params(n);
    params.population = people[n % WS_COUNT(people)];
    params.radius_km = radii_km[n % WS_COUNT(radii_km)];
    return world_of(&params, n);
}

static void every_inhabited_place_is_joined_to_the_trunk_roads(void **state)
{
    (void)state;
    int32_t followed = 0;
    for (int32_t n = 0; n < world_count() / 3; n++) {
        world w = peopled_world(n);
        ws_surface_place places[4];
        for (int32_t i = some_places(&w, places, WS_COUNT(places)) - 1; i >= 0; i--, followed++)
            follow_lanes(&w, places[i].id);
    }
    print_message("Drove from %d places.\n", followed);
    assert_true(followed > world_count());
}

static void a_village_meets_its_lanes_and_stands_on_the_ground(void **state)
{
    (void)state;
    int32_t gates = 0;
    for (int32_t n = 0; n < world_count() / 3; n++) {
        world w = peopled_world(n);
        ws_surface_place places[2];
        for (int32_t i = some_places(&w, places, WS_COUNT(places)) - 1; i >= 0; i--) {
            ws_town_spec spec = ws_place_town(&w.planet, &places[i]);
            assert_int_equal(ws_lanes_add_gates(test_arena(), &w.planet, &w.network, &spec), WS_OK);
            assert_true(spec.gate_count > 0);
            ws_town town = town_of(&w, &spec);
            assert_true(sqrt(2) * town.city.site.half_m < WS_PLACE_REACH_M);
            assert_gates_are_joined(&w, &spec, &town);
            assert_buildings_are_grounded(&w, &town);
            gates += spec.gate_count;
        }
    }
    print_message("Villages had %d gates.\n", gates);
    assert_true(gates > world_count() / 2);
}

/* The patches round a point share their edges, and can be had in every format. */
static void check_patches_at(const world *w, ws_vec3 point)
{
    enum {
        SIDE = 65
    };
    const ws_planet_params *traits = &w->planet.traits;
    ws_vec2 degrees = ws_sphere_degrees(point);
    char planet[64], query[256];
    (void)snprintf(planet, sizeof planet, "/planet/%d/patch", (int)traits->seed);
    (void)snprintf(query, sizeof query,
                   "cells=4000&type=%s&population=%.0f&radius_km=%.0f&tech_level=%d&tags=%s&lat=%."
                   "6f&lon=%.6f&size_m=96&samples=65",
                   ws_planet_type_names[traits->type], traits->population, traits->radius_km,
                   (int)traits->tech_level, w->number % 2 ? "mining" : "industrial", degrees.y,
                   degrees.x);
    for (int32_t layer = 0; layer < 2; layer++) {
        const float *heights[3];
        for (int32_t i = 0; i < 3; i++)
            heights[i] = test_output("%s/%d/%d.f32?%s&layer=%s", planet, -(i == 1), -(i == 2),
                                     query, layer ? "water" : "height")
                             .raster.pixels;
        assert_memory_equal(heights[0], heights[2] + SIDE * (SIDE - 1), SIDE * sizeof(float));
        for (int32_t row = 0; row < SIDE; row++)
            assert_memory_equal(heights[0] + row * SIDE, heights[1] + row * SIDE + SIDE - 1,
                                sizeof(float));
    }
    static const char *const formats[] = {"json", "tmj", "glb", "png"};
    for (int32_t i = 0; i < WS_COUNT(formats); i++)
        test_output("%s/0/0.%s?%s", planet, formats[i], query);
}

static void patches_share_their_edges_over_villages_and_lanes(void **state)
{
    (void)state;
    for (int32_t n = 0; n < world_count() / 3; n++) {
        world w = peopled_world(n);
        ws_surface_place place;
        ws_road_network lanes;
        if (some_places(&w, &place, 1) == 0)
            continue;
        ws_ground_disc disc = {ws_place_spot(&place).point, 0};
        assert_int_equal(ws_lanes_near(test_arena(), &w.planet, &w.network, disc, &lanes), WS_OK);
        assert_true(lanes.road_count > 0);
        check_patches_at(&w, disc.centre);
        check_patches_at(&w, lanes.roads[0].waypoints[n % 2]);
    }
}

static void places_hold_the_people_who_are_not_in_listed_towns(void **state)
{
    (void)state;
    static const double people[] = {3e6, 1e5, 3e5, 1e6};
    for (int32_t n = 0; n < 2; n++) {
        ws_planet_params params = nth_params(n);
        params.population = people[n % WS_COUNT(people)];
        params.radius_km = 400;
        world w = world_of(&params, n);
        double counted = 0;
        for (int32_t west = -180; west < 180; west += 60) {
            ws_place_list list;
            assert_int_equal(ws_places_within(test_arena(), &w.planet, &w.network,
                                              (ws_degree_box){west, -90, west + 60, 90}, &list),
                             WS_OK);
            for (int32_t i = 0; i < list.count; i++)
                counted += list.places[i].population;
        }
        double share = counted / ws_rural_population(&w.planet);
        print_message("World %d's places hold %.2f of its other people.\n", n, share);
        assert_true(share > 0.6 && share < 1.4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_inhabited_place_is_joined_to_the_trunk_roads),
        cmocka_unit_test(a_village_meets_its_lanes_and_stands_on_the_ground),
        cmocka_unit_test(patches_share_their_edges_over_villages_and_lanes),
        cmocka_unit_test(places_hold_the_people_who_are_not_in_listed_towns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
