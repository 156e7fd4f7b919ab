#include "worlds.h"

#include "gen/city/facility.h"
#include "gen/settlement/lanes.h"

#define CLOSEST_M 0.6

static ws_status give_town(void *town, const ws_town_spec *spec, const ws_town **out)
{
    (void)spec;
    *out = town;
    return WS_OK;
}

/* The ground under each corner of each building, with or without the town's earthworks. */
static const ws_ground_sample *ground_under(const world *w, ws_town *town, bool graded)
{
    const ws_city *city = &town->city;
    ws_vec3 *points = WS_NEW(test_arena(), ws_vec3, 4 * city->lot_count);
    ws_ground_sample *ground = WS_NEW(test_arena(), ws_ground_sample, 4 * city->lot_count);
    for (int32_t i = 0; i < 4 * city->lot_count; i++) {
        const ws_city_lot *lot = &city->lots[i / 4];
        ws_vec2 corner = {i & 1 ? lot->building.width_m : 0, i & 2 ? lot->building.depth_m : 0};
        points[i] = ws_flat_map_point(&town->map, ws_city_lot_point(lot, corner));
    }
    ws_settled_region region;
    ws_region_query query = {{town->map.origin, 1}, CLOSEST_M, .graded = true};
    assert_int_equal(ws_region_gather(test_arena(), &w->planet, &w->network, &query,
                                      (ws_town_source){town, give_town}, &region),
                     WS_OK);
    ws_planet planet = w->planet;
    planet.overlay = graded ? &(ws_ground_overlay){&region, ws_region_grade} : NULL;
    assert_int_equal(
        ws_ground_at_points(test_arena(), &planet, points, 4 * city->lot_count, CLOSEST_M, ground),
        WS_OK);
    return ground;
}

static bool is_wet(const ws_ground_sample *ground)
{
    return ground->surface != WS_SURFACE_LAND || ground->river ||
           ground->water_m > ground->elevation_m;
}

static void buildings_stand_on_dry_level_ground(void **state)
{
    (void)state;
    int32_t corners = 0, reclaimed = 0;
    for (int32_t n = 0; n < WORLD_COUNT; n++) {
        world w = nth_world(n);
        ws_town town = town_of(&w, &w.network.towns[n % w.planet.settlement_count]);
        const ws_city *city = &town.city;
        if (city->lot_count < city->params.segments / 4)
            fail_msg("World %d's town has %d lots for %d segments.", n, city->lot_count,
                     city->params.segments);
        const ws_ground_sample *graded = ground_under(&w, &town, true),
                               *natural = ground_under(&w, &town, false);
        for (int32_t i = 0; i < 4 * city->lot_count; i++, corners++) {
            double off_m = graded[i].elevation_m - ws_city_lot_elevation(city, &city->lots[i / 4]);
            if (is_wet(&graded[i]) || fabs(off_m) > 0.1)
                fail_msg("In world %d, lot %d is wet, or %.1f m off the ground.", n, i / 4, off_m);
            reclaimed += is_wet(&natural[i]);
        }
    }
    /* Earthworks could dry anything, so the plan itself must keep out of the water. */
    print_message("%d of %d corners are on reclaimed ground.\n", reclaimed, corners);
    assert_true(reclaimed * 1000 < corners);
}

static double gap_to_roads(const ws_town *town, ws_vec3 point)
{
    double nearest = 1e9;
    for (int32_t i = 0; i < town->city.node_count; i++)
        nearest = ws_min(
            nearest, ws_vec2_distance(ws_flat_map_place(&town->map, point), town->city.nodes[i]));
    return nearest;
}

static void each_road_ends_on_a_highway_of_its_towns(void **state)
{
    (void)state;
    int32_t ends = 0;
    for (int32_t n = 0; n < WORLD_COUNT; n++) {
        world w = nth_world(n);
        for (int32_t end = 0; end < 2 && w.network.road_count > 0; end++, ends++) {
            const ws_trunk_road *road = &w.network.roads[n % w.network.road_count];
            ws_town town = town_of(&w, &w.network.towns[end ? road->to : road->from]);
            double nearest =
                gap_to_roads(&town, road->waypoints[end ? road->waypoint_count - 1 : 0]);
            if (nearest > 0.01)
                fail_msg("In world %d, a road ends %.1f m from its town's roads.", n, nearest);
        }
    }
    assert_true(ends > WORLD_COUNT);
}

static void each_lane_ends_on_a_road_of_its_villages(void **state)
{
    (void)state;
    world w = nth_world(0);
    w.planet.traits.population = 5e9;
    const ws_settlement *near = &w.planet.settlements[2];
    ws_road_network lanes;
    ws_ground_disc disc = {ws_sphere_from_degrees(near->latitude, near->longitude), 45000};
    assert_int_equal(ws_lanes_near(test_arena(), &w.planet, &w.network, disc, &lanes), WS_OK);
    assert_true(lanes.road_count >= 5);
    for (int32_t i = 0; i < 2 * ws_mini(lanes.road_count, WORLD_COUNT); i++) {
        const ws_trunk_road *lane = &lanes.roads[i / 2];
        ws_place_list found;
        assert_int_equal(ws_places_find(test_arena(), &w.planet, &w.network,
                                        i % 2 ? lane->to : lane->from, &found),
                         WS_OK);
        assert_int_equal(found.count, 1);
        ws_town_spec spec = ws_place_town(&w.planet, found.places);
        assert_int_equal(ws_lanes_add_gates(test_arena(), &w.planet, &w.network, &spec), WS_OK);
        ws_town town = town_of(&w, &spec);
        assert_true(gap_to_roads(&town, lane->waypoints[i % 2]) < 0.01);
    }
}

static void a_town_without_air_is_sealed_at_any_tech_level(void **state)
{
    (void)state;
    for (int32_t n = 0; n < WORLD_COUNT; n++) {
        world w = nth_world(n);
        ws_town town = town_of(&w, &w.network.towns[w.planet.settlement_count - 1]);
        const ws_city *city = &town.city;
        bool sealed = w.planet.traits.type > WS_PLANET_OCEAN;
        assert_int_equal(city->setting.sealed, sealed);
        if (!sealed)
            continue;
        assert_int_equal(city->field_count + city->pier_count + city->wall_count, 0);
        assert_true(city->facility_count > 0 &&
                    city->facilities[0].kind == WS_FACILITY_LANDING_FIELD);
        for (int32_t i = 0; i < city->lot_count; i++)
            assert_in_range(city->lots[i].building.style, WS_STYLE_FUTURE, WS_STYLE_HABITAT);
        for (int32_t i = 0; i < city->site.side * city->site.side; i++)
            assert_true(city->site.woods_m[i] < 0);
        for (int32_t i = 0; i < city->facility_count; i++) {
            ws_convex outline = ws_facility_outline(&city->facilities[i]);
            for (int32_t k = 0; k < city->lot_count; k++)
                assert_false(
                    ws_polygon_contains(ws_convex_polygon(&outline), city->lots[k].corner));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buildings_stand_on_dry_level_ground),
        cmocka_unit_test(each_road_ends_on_a_highway_of_its_towns),
        cmocka_unit_test(each_lane_ends_on_a_road_of_its_villages),
        cmocka_unit_test(a_town_without_air_is_sealed_at_any_tech_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
