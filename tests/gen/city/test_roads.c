#include "cities.h"

static int32_t root_of(int32_t *parents, int32_t node)
{
    while (parents[node] != node)
        node = parents[node] = parents[parents[node]];
    return node;
}

static void check_connected(const ws_city *city)
{
    int32_t *parents = WS_NEW(test_arena(), int32_t, city->node_count), parts = city->node_count;
    for (int32_t i = 0; i < city->node_count; i++)
        parents[i] = i;
    for (int32_t i = 0; i < city->road_count; i++) {
        int32_t a = root_of(parents, city->roads[i].from), b = root_of(parents, city->roads[i].to);
        parts -= a != b;
        parents[a] = b;
    }
    assert_int_equal(parts, 1);
}

static void check_planar(const ws_city *city)
{
    for (int32_t i = 0; i < city->road_count; i++)
        for (int32_t k = 0; k < i; k++) {
            const ws_city_road *a = &city->roads[i], *b = &city->roads[k];
            int32_t shared =
                (a->from == b->from) + (a->from == b->to) + (a->to == b->from) + (a->to == b->to);
            if (shared == 2 ||
                (shared == 0 && segments_meet(city->nodes[a->from], city->nodes[a->to],
                                              city->nodes[b->from], city->nodes[b->to])))
                fail_msg("In city %d, roads %d and %d cross without a node.",
                         (int)city->params.seed, i, k);
        }
}

static void check_bridges(const ws_city *city)
{
    for (int32_t i = 0; i < city->road_count; i++) {
        const ws_city_road *road = &city->roads[i];
        bool wet = false;
        for (int32_t k = 0; k <= 16; k++)
            wet |= ws_city_sample(
                       &city->site, city->site.shore_m,
                       ws_vec2_lerp(city->nodes[road->from], city->nodes[road->to], k / 16.0)) < 0;
        assert_int_equal(wet, road->bridge);
        assert_true(ws_city_sample(&city->site, city->site.shore_m, city->nodes[road->to]) > 0);
    }
}

static void roads_form_one_planar_graph_that_bridges_all_water(void **state)
{
    (void)state;
    for (int32_t n = 0; n < CITY_COUNT; n++) {
        ws_city city = nth_city(n);
        check_connected(&city);
        check_planar(&city);
        check_bridges(&city);
        /* Mountains may hem a city in. */
        double least = city.params.terrain == WS_TERRAIN_MOUNTAINS ? 0.4 : 0.95;
        if (city.road_count > city.params.segments ||
            city.road_count < least * city.params.segments)
            fail_msg("City %d has %d of %d segments.", n, city.road_count, city.params.segments);
    }
}

static void streets_are_unbroken_and_have_their_own_names(void **state)
{
    (void)state;
    ws_city city = nth_city(27);
    for (int32_t i = 0; i < city.street_count; i++) {
        const ws_city_street *street = &city.streets[i];
        for (int32_t k = street->first_road + 1; k < street->first_road + street->road_count; k++)
            assert_int_equal(city.roads[k - 1].to, city.roads[k].from);
        assert_non_null(strchr(street->name, ' '));
        for (int32_t k = 0; k < i; k++)
            assert_string_not_equal(street->name, city.streets[k].name);
    }
}

/* The share of road near the centre that runs along or across a direction. */
static double aligned_share(ws_street_pattern pattern, bool with_radius)
{
    ws_city_params params = city_params(5);
    params.pattern = (int32_t)pattern;
    params.population = 20000;
    params.coast = WS_COAST_NONE;
    params.river = WS_CITY_RIVER_NO;
    ws_city city = city_of(&params);
    double aligned = 0, all = 0;
    for (int32_t i = 0; i < city.road_count; i++) {
        ws_vec2 a = city.nodes[city.roads[i].from], b = city.nodes[city.roads[i].to],
                middle = ws_vec2_lerp(a, b, 0.5);
        ws_vec2 axis = with_radius ? ws_vec2_unit(middle) : (ws_vec2){1, 0},
                way = ws_vec2_direction(a, b);
        if (ws_vec2_length(middle) > 280)
            continue;
        aligned += ws_min(fabs(ws_vec2_dot(way, axis)), fabs(ws_vec2_cross(way, axis))) < 0.03;
        all++;
    }
    return aligned / all;
}

static void each_pattern_shapes_the_streets(void **state)
{
    (void)state;
    assert_true(aligned_share(WS_PATTERN_GRID, false) > 0.9);
    assert_true(aligned_share(WS_PATTERN_RADIAL, true) > 0.9);
    assert_true(aligned_share(WS_PATTERN_ORGANIC, false) < 0.3);
    assert_true(aligned_share(WS_PATTERN_ORGANIC, true) < 0.3);
}

static bool is_wet(const ws_city *city, ws_vec2 way, double aside)
{
    ws_vec2 at = ws_vec2_offset(ws_vec2_scale(way, 0.98 * city->site.half_m), ws_vec2_perp(way),
                                aside * city->site.half_m);
    return ws_city_sample(&city->site, city->site.shore_m, at) < 0;
}

static void the_sea_lies_on_the_side_asked_for(void **state)
{
    (void)state;
    static const ws_vec2 ways[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (int32_t n = 0; n < 20; n++) {
        ws_city_params params = city_params((uint64_t)n);
        params.population = 1000;
        params.river = WS_CITY_RIVER_NO;
        params.coast = n % 5;
        ws_city city = city_of(&params);
        assert_int_equal(city.water_count > 0, params.coast != WS_COAST_NONE);
        for (int32_t k = -1; k <= 1 && params.coast != WS_COAST_NONE; k++) {
            assert_true(is_wet(&city, ways[params.coast - 1], 0.3 * k));
            assert_false(is_wet(&city, ways[(params.coast + 1) % 4], 0.3 * k));
        }
    }
}

static void a_river_town_has_its_river_and_a_bridge(void **state)
{
    (void)state;
    for (int32_t n = 0; n < CITY_COUNT / 2; n++) {
        ws_city_params params = city_params((uint64_t)n);
        params.population = 5000;
        params.river = WS_CITY_RIVER_YES;
        params.coast = WS_COAST_NONE;
        ws_city city = city_of(&params);
        assert_true(city.water_count >= 1);
        if (city.bridge_count == 0)
            fail_msg("City %d has no bridge.", n);
    }
}

/* Whether the roads that only this bridge leads to have a lot, or leave the site. */
static bool leads_somewhere(const ws_city *city, int32_t bridge)
{
    int32_t *parents = WS_NEW(test_arena(), int32_t, city->node_count);
    for (int32_t i = 0; i < city->node_count; i++)
        parents[i] = i;
    for (int32_t i = 0; i < city->road_count; i++)
        if (i != bridge) {
            int32_t root = root_of(parents, city->roads[i].to);
            parents[root_of(parents, city->roads[i].from)] = root;
        }
    int32_t far = root_of(parents, city->roads[bridge].to);
    if (far == root_of(parents, 0))
        far = root_of(parents, city->roads[bridge].from);
    for (int32_t i = 0; i < city->road_count; i++) {
        ws_vec2 a = city->nodes[city->roads[i].from], b = city->nodes[city->roads[i].to];
        double out = ws_max(ws_max(fabs(a.x), fabs(a.y)), ws_max(fabs(b.x), fabs(b.y)));
        if (i != bridge && root_of(parents, city->roads[i].from) == far &&
            (city->roads[i].lot_count > 0 || out > city->site.half_m - 2))
            return true;
    }
    return false;
}

static void every_bridge_leads_somewhere(void **state)
{
    (void)state;
    /* The first bridge ended on the far bank itself, and the others on roads with no building. */
    static const int32_t towns[][2] = {{176, 1000}, {43, 1000}, {214, 1000}, {317, 1000},
                                       {0, 100},    {4, 100},   {42, 100},   {51, 100}};
    for (int32_t n = 0; n < WS_COUNT(towns); n++) {
        ws_city_params params = city_params((uint64_t)towns[n][0]);
        params.population = towns[n][1];
        params.river = WS_CITY_RIVER_YES;
        ws_city city = city_of(&params);
        check_bridges(&city);
        for (int32_t i = 0; i < city.road_count; i++)
            if (city.roads[i].bridge && !leads_somewhere(&city, i))
                fail_msg("In city %d, road %d is a bridge to an empty bank.", towns[n][0], i);
    }
}

static void rougher_terrain_is_higher(void **state)
{
    (void)state;
    double before = 0;
    for (int32_t terrain = WS_TERRAIN_FLAT; terrain <= WS_TERRAIN_MOUNTAINS; terrain++) {
        ws_city_params params = city_params(3);
        params.terrain = terrain;
        ws_city city = city_of(&params);
        double highest = 0;
        for (int32_t i = 0; i < city.site.side * city.site.side; i++)
            highest = ws_max(highest, city.site.elevation_m[i]);
        assert_true(highest > 2 * before);
        before = highest;
    }
}

static void the_greatest_population_has_fifty_thousand_segments(void **state)
{
    (void)state;
    ws_city_params params = city_params(42);
    params.population = WS_CITY_MAX_POPULATION;
    ws_city city = city_of(&params);
    assert_in_range(city.road_count, 49900, WS_CITY_MAX_SEGMENTS);
    check_connected(&city);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(roads_form_one_planar_graph_that_bridges_all_water),
        cmocka_unit_test(streets_are_unbroken_and_have_their_own_names),
        cmocka_unit_test(each_pattern_shapes_the_streets),
        cmocka_unit_test(the_sea_lies_on_the_side_asked_for),
        cmocka_unit_test(a_river_town_has_its_river_and_a_bridge),
        cmocka_unit_test(every_bridge_leads_somewhere),
        cmocka_unit_test(rougher_terrain_is_higher),
        cmocka_unit_test(the_greatest_population_has_fifty_thousand_segments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
