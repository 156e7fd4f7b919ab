#include "worlds.h"

#include "gen/city/facility.h"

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
    for (int32_t n = 0; n < world_count(); n++) {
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

static void each_road_ends_on_a_highway_of_its_towns(void **state)
{
    (void)state;
    for (int32_t n = 0; n < world_count(); n++) {
        world w = nth_world(n);
        for (int32_t i = 0; i < 2 * w.network.road_count; i++) {
            const ws_trunk_road *road = &w.network.roads[i / 2];
            const ws_town_spec *town = &w.network.towns[i % 2 ? road->to : road->from];
            ws_flat_map map = ws_flat_map_at(&w.planet, town->latitude, town->longitude, 1);
            ws_vec2 end =
                ws_flat_map_place(&map, road->waypoints[i % 2 ? road->waypoint_count - 1 : 0]);
            bool at_gate = false;
            for (int32_t k = 0; k < town->gate_count; k++)
                at_gate |= ws_vec2_distance(end, town->gates[k]) < 0.01;
            assert_true(at_gate);
        }
        for (int32_t i = n % 2; i < w.planet.settlement_count; i += 2) {
            ws_town town = town_of(&w, &w.network.towns[i]);
            assert_gates_are_joined(&w, &w.network.towns[i], &town);
        }
    }
}

static void a_town_without_air_is_sealed_at_any_tech_level(void **state)
{
    (void)state;
    for (int32_t n = 0; n < world_count(); n++) {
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
        cmocka_unit_test(a_town_without_air_is_sealed_at_any_tech_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
