#include "gen/planet/ground/flora.h"
#include "planets.h"

typedef struct listing {
    ws_scenery_item *items;
    int32_t count;
} listing;

static listing list(const ws_planet *planet, ws_vec3 centre, double radius_m, double share)
{
    listing found;
    ws_scenery_query query = {
        .centre = centre, .radius_m = radius_m, .groups = WS_ALL_SCENERY, .share = share};
    assert_int_equal(ws_ground_scenery(test_arena(), planet, &query, &found.items, &found.count),
                     WS_OK);
    return found;
}

static int32_t count_same(listing among, const ws_scenery_item *item)
{
    int32_t same = 0;
    for (const ws_scenery_item *other = among.items; other < among.items + among.count; other++)
        if (other->group == item->group && other->ring == item->ring && other->cell == item->cell) {
            assert_true(other->kind == item->kind && other->seed == item->seed &&
                        other->point.x == item->point.x && other->elevation_m == item->elevation_m);
            same++;
        }
    return same;
}

static void a_thing_is_the_same_however_it_is_found(void **state)
{
    (void)state;
    static const ws_vec2 places[] = {{90, 0}, {-89.9995, 10}, {20, 180}, {-35, 60}};
    ws_planet_params params = planet_params(3, WS_PLANET_BARREN, 1000);
    params.water = 0;
    ws_planet planet = generate(params);
    for (int32_t n = 0; n < WS_COUNT(places); n++) {
        ws_flat_map map = ws_flat_map_at(&planet, places[n].x, places[n].y, 1);
        listing wide = list(&planet, ws_flat_map_point(&map, (ws_vec2){70, -40}), 300, 1);
        listing narrow = list(&planet, map.origin, 200, 1),
                thinned = list(&planet, map.origin, 200, 0.3);
        assert_true(narrow.count > 40);
        assert_between((double)thinned.count / narrow.count, 0.12, 0.5);
        int32_t inside = 0;
        for (int32_t i = 0; i < wide.count; i++)
            inside += ws_vec2_length(ws_flat_map_place(&map, wide.items[i].point)) < 200;
        assert_int_equal(inside, narrow.count);
        for (int32_t i = 0; i < narrow.count; i++)
            assert_int_equal(count_same(wide, &narrow.items[i]), 1);
        for (int32_t i = 0; i < thinned.count; i++)
            assert_int_equal(count_same(narrow, &thinned.items[i]), 1);
    }
}

static void trees_follow_the_biome_and_keep_out_of_water(void **state)
{
    (void)state;
    ws_planet planet = generate(planet_params(42, WS_PLANET_TEMPERATE, 4000));
    double trees[WS_BIOME_COUNT] = {0}, plots[WS_BIOME_COUNT] = {0};
    for (int32_t i = 0; i < 4000; i += 4) {
        ws_vec3 site =
            ws_sphere_step(ws_site_vector(planet.cells[i].site), (ws_vec3){0, 0, 1}, 0.01);
        listing found = list(&planet, site, 25, 1);
        uint8_t biome = spot_at(&planet, site).biome;
        plots[biome]++;
        for (const ws_scenery_item *item = found.items; item < found.items + found.count; item++)
            trees[biome] += item->group == WS_SCENERY_TREE;
        if (found.count == 0)
            continue;
        ws_ground_sample ground;
        assert_int_equal(
            ws_ground_at_points(test_arena(), &planet, &found.items->point, 1, 0.6, &ground),
            WS_OK);
        assert_between(ground.water_m - ground.elevation_m, 0, 0.3);
        assert_between(found.items->elevation_m - ground.elevation_m, -1.5, 1.5);
        assert_between(found.items->height_m, 0.2, WS_TALLEST_SCENERY_M);
    }
    assert_between(trees[WS_BIOME_RAINFOREST] / plots[WS_BIOME_RAINFOREST], 12, 35);
    assert_between(trees[WS_BIOME_DESERT] / plots[WS_BIOME_DESERT], 0, 1.5);
    assert_true(plots[WS_BIOME_OCEAN] > 100 && trees[WS_BIOME_OCEAN] == 0);
}

static void planets_differ_in_their_species(void **state)
{
    (void)state;
    uint32_t mild_kinds = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        ws_planet planet = {.traits = {.seed = seed, .radius_km = 6000}};
        ws_flora flora;
        ws_flora_choose(&planet, &flora);
        mild_kinds |= 1U << flora.species[WS_NICHE_MILD_TREE][0].kind;
    }
    assert_int_equal(__builtin_popcount(mild_kinds), 3);
}

static void clear_all(void *context, const ws_ground_span *span)
{
    (void)context;
    for (int32_t i = 0; i < span->count; i++)
        span->cleared[i] = 1;
}

static void nothing_stands_on_cleared_ground(void **state)
{
    (void)state;
    ws_planet planet = generate(planet_params(3, WS_PLANET_BARREN, 1000));
    assert_true(list(&planet, (ws_vec3){1, 0, 0}, 100, 1).count > 0);
    planet.overlay = &(ws_ground_overlay){.grade = clear_all};
    assert_int_equal(list(&planet, (ws_vec3){1, 0, 0}, 100, 1).count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thing_is_the_same_however_it_is_found),
        cmocka_unit_test(trees_follow_the_biome_and_keep_out_of_water),
        cmocka_unit_test(planets_differ_in_their_species),
        cmocka_unit_test(nothing_stands_on_cleared_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
