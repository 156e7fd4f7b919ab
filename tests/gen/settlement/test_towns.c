#include "worlds.h"

#include "gen/city/facility.h"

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
        reclaimed += assert_buildings_are_grounded(&w, &town);
        corners += 4 * city->lot_count;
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

/* This one is a few metres from the shore, where the town's coarser grid has water. */
static void a_gate_on_the_shore_is_joined_too(void **state)
{
    (void)state;
    ws_planet_params params = nth_params(19);
    params.seed = 50019;
    world w = world_of(&params, 19);
    ws_town town = town_of(&w, &w.network.towns[1]);
    assert_gates_are_joined(&w, &w.network.towns[1], &town);
    assert_buildings_are_grounded(&w, &town);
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

/* These have no roadside with room for one that is gentler than 2 in 5. */
static void a_sealed_town_in_the_mountains_has_a_landing_field(void **state)
{
    (void)state;
    static const int32_t steep[] = {250, 602, 1802};
    for (size_t i = 0; i < sizeof steep / sizeof *steep; i++) {
        ws_planet_params params = nth_params(steep[i]);
        params.seed = 990000 + (uint64_t)steep[i];
        world w = world_of(&params, steep[i]);
        ws_town town = town_of(&w, &w.network.towns[w.planet.settlement_count - 1]);
        assert_true(town.city.setting.sealed && town.city.facility_count > 0);
        assert_int_equal(town.city.facilities[0].kind, WS_FACILITY_LANDING_FIELD);
        assert_buildings_are_grounded(&w, &town);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buildings_stand_on_dry_level_ground),
        cmocka_unit_test(each_road_ends_on_a_highway_of_its_towns),
        cmocka_unit_test(a_gate_on_the_shore_is_joined_too),
        cmocka_unit_test(a_town_without_air_is_sealed_at_any_tech_level),
        cmocka_unit_test(a_sealed_town_in_the_mountains_has_a_landing_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
