#include <string.h>

#include "planets.h"

static bool river_within(const ws_planet *planet, ws_vec3 point, double reach)
{
    ws_vec3 east = ws_sphere_east(point), north = ws_vec3_cross(point, east);
    for (int step = 1; step <= 12; step++)
        for (int turn = 0; turn < 8; turn++) {
            ws_vec3 way = ws_vec3_add(ws_vec3_scale(east, ws_cos(turn * WS_PI / 4)),
                                      ws_vec3_scale(north, ws_sin(turn * WS_PI / 4)));
            if (spot_at(planet, ws_sphere_step(point, way, reach * step / 12)).river)
                return true;
        }
    return false;
}

static void check_ground(const ws_planet *planet, const ws_settlement *town)
{
    ws_vec3 point = ws_sphere_from_degrees(town->latitude, town->longitude);
    ws_planet_spot spot = spot_at(planet, point);
    assert_int_equal(spot.surface, WS_SURFACE_LAND);
    assert_false(spot.river);
    assert_int_equal(spot.biome, town->biome);
    assert_int_equal(spot.cell, town->cell);
    ws_vec3 east = ws_sphere_east(point), north = ws_vec3_cross(point, east);
    const ws_vec3 ways[] = {
        {0, 0, 0}, north, east, ws_vec3_scale(north, -1), ws_vec3_scale(east, -1)};
    for (int32_t side = WS_COAST_NORTH; side <= WS_COAST_WEST; side++)
        if (town->city.coast == side || town->city.coast == WS_COAST_NONE)
            assert_int_equal(spot_at(planet, ws_sphere_step(point, ways[side], 4e-4)).surface ==
                                 WS_SURFACE_SEA,
                             town->city.coast == side);
    if (town->river)
        assert_true(river_within(planet, point, 1.2e-4));
}

static void settlements_stand_on_the_ground_that_they_describe(void **state)
{
    (void)state;
    double coastal = 0, riverside = 0, total = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        test_reset();
        ws_planet_params params =
            planet_params(seed, seed < 7 ? (ws_planet_type)seed : WS_PLANET_TEMPERATE, 6000);
        params.population = 2e8;
        ws_planet planet = generate(params);
        assert_true(planet.settlement_count >= 10);
        for (int32_t i = 0; i < planet.settlement_count; i++, total++) {
            const ws_settlement *town = &planet.settlements[i];
            check_ground(&planet, town);
            coastal += town->city.coast != WS_COAST_NONE;
            riverside += town->river;
            for (int32_t other = 0; other < i; other++)
                assert_string_not_equal(planet.settlements[other].city.name, town->city.name);
        }
    }
    assert_between(coastal / total, 0.25, 0.8);
    assert_between(riverside / total, 0.2, 0.8);
}

static void settlements_hold_no_more_than_the_planet_does(void **state)
{
    (void)state;
    static const double populations[] = {0, 19, 20, 150, 999, 8000, 3e5, 4e7, 1e12};
    for (int32_t n = 0; n < WS_COUNT(populations); n++) {
        ws_planet_params params = planet_params((uint64_t)n, WS_PLANET_TEMPERATE, 1000);
        params.population = populations[n];
        ws_planet planet = generate(params);
        assert_int_equal(planet.settlement_count > 0, populations[n] >= 20);
        double people = 0;
        for (int32_t i = 0; i < planet.settlement_count; i++) {
            const ws_city_params *city = &planet.settlements[i].city;
            assert_true(ws_params_valid(&ws_city_schema, city));
            assert_true(i == 0 || city->population <= planet.settlements[i - 1].city.population);
            people += city->population;
        }
        assert_true(people <= populations[n]);
    }
}

static void a_planet_reports_what_it_was_told(void **state)
{
    (void)state;
    json_t *planet = test_json(
        "/planet/1?type=toxic&temperature_k=412.5&water=0.31&radius_km=7001&pressure_bar=12.25"
        "&ring_inner_radii=1.5&ring_outer_radii=2.25&day_hours=900.5&tags=mining,poor"
        "&population=52000&tech_level=11&name=Caf%%C3%%A9%%20%%22II%%22&cells=1234");
    static const struct {
        const char *name;
        double value;
    } numbers[] = {{"temperature_k", 412.5}, {"water", 0.31},           {"radius_km", 7001},
                   {"pressure_bar", 12.25},  {"ring_inner_radii", 1.5}, {"ring_outer_radii", 2.25},
                   {"day_hours", 900.5},     {"population", 52000},     {"tech_level", 11},
                   {"cells", 1234}};
    for (int32_t i = 0; i < WS_COUNT(numbers); i++)
        assert_true(test_number(planet, numbers[i].name) == numbers[i].value);
    assert_string_equal(test_string(planet, "type"), "toxic");
    assert_string_equal(test_string(planet, "name"), "Caf\xC3\xA9 \"II\"");
    assert_true(json_is_true(test_at(planet, "rings")));
    json_t *city = test_json("%s", test_string(planet, "settlements.0.links.city"));
    assert_int_equal(test_number(city, "tech_level"), 11);
    assert_string_equal(test_string(city, "tags.1"), "poor");
    json_t *ground = test_json("%s", test_string(planet, "settlements.0.links.ground"));
    assert_true(test_number(ground, "elevation_m") ==
                test_number(planet, "settlements.0.elevation_m"));
}

static void the_type_suits_the_rest_when_it_is_left_out(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"tags=frozen", "ice"},  {"tags=giant", "gas_giant"}, {"temperature_k=1200", "lava"},
        {"water=0.95", "ocean"}, {"water=0.05", "desert"},    {"pressure_bar=0", "barren"}};
    for (int32_t i = 0; i < WS_COUNT(cases); i++)
        assert_string_equal(test_string(test_json("/planet/42?cells=1000&%s", cases[i][0]), "type"),
                            cases[i][1]);
}

static void bad_requests_name_their_cause(void **state)
{
    (void)state;
    test_refused(WS_ERR_PARAM, "cells", "/planet/1?cells=999");
    test_refused(WS_ERR_PARAM, "must be even", "/planet/1/map/colour.png?width=101");
    test_refused(WS_ERR_PARAM, "only height", "/planet/1/map/rain.r16");
    test_refused(WS_ERR_PARAM, "ring_inner_radii",
                 "/planet/1?ring_inner_radii=2&ring_outer_radii=1.5");
    test_refused(WS_ERR_PARAM, "lon", "/planet/1/at?lat=3");
    test_refused(WS_ERR_PARAM, "zoom 2", "/planet/1/tiles/2/4/0.png");
    test_refused(WS_ERR_LIMIT, "", "/planet/1/spin.png?frames=256&size=2048");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settlements_stand_on_the_ground_that_they_describe),
        cmocka_unit_test(settlements_hold_no_more_than_the_planet_does),
        cmocka_unit_test(a_planet_reports_what_it_was_told),
        cmocka_unit_test(the_type_suits_the_rest_when_it_is_left_out),
        cmocka_unit_test(bad_requests_name_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
