#include <worldseed/building.h>

#include "support/support.h"

static ws_building_params params_of(uint64_t seed)
{
    ws_building_params params;
    ws_params_default(&ws_building_schema, &params);
    params.seed = seed;
    return params;
}

static ws_building building_of(ws_building_params params)
{
    ws_building building;
    assert_int_equal(ws_building_generate(&params, &building), WS_OK);
    return building;
}

static ws_raster sprite_of(const ws_building *building, ws_building_view view)
{
    ws_raster sprite;
    assert_int_equal(ws_building_draw(test_arena(), building, &view, &sprite), WS_OK);
    return sprite;
}

static bool same_pixels(const ws_raster *a, const ws_raster *b)
{
    for (int32_t i = 0; i < a->width * a->height; i++) {
        ws_rgba p = ws_raster_colour(a, i % a->width, i / a->width),
                q = ws_raster_colour(b, i % a->width, i / a->width);
        if (memcmp(&p, &q, sizeof p) != 0)
            return false;
    }
    return true;
}

static void its_own_parameters_make_the_same_building(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        ws_building first = building_of(params_of(seed)),
                    again = building_of(ws_building_to_params(&first));
        ws_raster a = sprite_of(&first, (ws_building_view){.scale = 1}),
                  b = sprite_of(&again, (ws_building_view){.scale = 1});
        assert_int_equal(a.height, b.height);
        assert_true(same_pixels(&a, &b));
        test_reset();
    }
}

static void a_tile_is_a_64_px_diamond_of_2_to_1_lines(void **state)
{
    (void)state;
    ws_raster sprite =
        test_output("/building/3.png?type=shop&width_m=6&depth_m=6&climate=barren&storeys=1")
            .raster;
    assert_int_equal(sprite.width, WS_BUILDING_TILE_PX);
    for (int32_t up = 0; up < 16; up++) {
        int32_t opaque = 0;
        for (int32_t x = 0; x < sprite.width; x++)
            opaque += ws_raster_colour(&sprite, x, sprite.height - 1 - up).a == 255;
        assert_int_equal(opaque, 2 + 4 * up);
    }
}

static void sprites_fit_their_frame_and_a_small_palette(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        ws_building building = building_of(params_of(seed));
        ws_building_frame frame = ws_building_measure(&building);
        ws_raster sprite =
            sprite_of(&building, (ws_building_view){(int32_t)(seed % 4), seed % 3 == 0, true, 1});
        assert_int_equal(sprite.width, frame.width_px);
        assert_int_equal(sprite.height, frame.height_px);
        assert_int_equal(sprite.width,
                         (frame.tiles_wide + frame.tiles_deep) * WS_BUILDING_TILE_PX / 2);
        assert_in_range(sprite.palette_count, 8, WS_BUILDING_COLOURS);
        for (int32_t x = 0; x < sprite.width; x++)
            assert_int_equal(ws_raster_colour(&sprite, x, 0).a, 0);
        test_reset();
    }
}

static void the_four_rotations_differ(void **state)
{
    (void)state;
    ws_building building = building_of(params_of(42));
    ws_raster turned[4];
    for (int32_t i = 0; i < 4; i++) {
        turned[i] = sprite_of(&building, (ws_building_view){i, false, false, 1});
        for (int32_t k = 0; k < i; k++)
            assert_false(same_pixels(&turned[i], &turned[k]));
    }
}

static void night_is_dark_with_lit_windows(void **state)
{
    (void)state;
    ws_raster day = test_output("/building/1.png?type=apartments&style=brick").raster;
    ws_raster night = test_output("/building/1.png?type=apartments&style=brick&night=true").raster;
    int32_t darker = 0, brighter = 0;
    for (int32_t i = 0; i < day.width * day.height; i++) {
        int32_t change = ws_raster_colour(&night, i % day.width, i / day.width).r -
                         ws_raster_colour(&day, i % day.width, i / day.width).r;
        darker += change < -20;
        brighter += change > 80;
    }
    assert_true(brighter > 50);
    assert_true(darker > 5 * brighter);
}

static void style_follows_climate_and_tech_level(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"climate=temperate&tech_level=2", "timber"},  {"climate=cold&tech_level=2", "log"},
        {"climate=arid&tech_level=2", "adobe"},        {"climate=tropical&tech_level=2", "bamboo"},
        {"climate=temperate&tech_level=7", "brick"},   {"climate=tropical&tech_level=7", "stucco"},
        {"climate=temperate&tech_level=15", "future"}, {"climate=barren&tech_level=10", "habitat"}};
    for (int32_t i = 0; i < WS_COUNT(cases); i++)
        assert_string_equal(
            test_string(test_json("/building/%d?storeys=2&%s", i, cases[i][0]), "style"),
            cases[i][1]);
    assert_string_equal(test_string(test_json("/building/1?zone=industrial"), "zone"),
                        "industrial");
}

static void every_type_and_style_can_be_drawn_at_any_size(void **state)
{
    (void)state;
    static const int32_t sizes[][3] = {{5, 5, 1}, {64, 5, 2}, {5, 64, 3}, {6, 7, 30}};
    for (int32_t i = 0; i < 11 * 11 * WS_COUNT(sizes); i++) {
        ws_building_params params = params_of((uint64_t)i);
        const int32_t *size = sizes[i / 121];
        params.type = i % 11;
        params.style = i / 11 % 11;
        params.width_m = size[0];
        params.depth_m = size[1];
        params.storeys = size[2];
        ws_building building = building_of(params);
        assert_true(sprite_of(&building, (ws_building_view){i % 4, false, false, 1}).palette_count >
                    3);
        test_reset();
    }
}

static void a_type_outside_its_zone_is_refused(void **state)
{
    (void)state;
    test_refused(WS_ERR_PARAM, "belongs to the civic zone", "/building/1?type=temple&zone=farm");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_own_parameters_make_the_same_building),
        cmocka_unit_test(a_tile_is_a_64_px_diamond_of_2_to_1_lines),
        cmocka_unit_test(sprites_fit_their_frame_and_a_small_palette),
        cmocka_unit_test(the_four_rotations_differ),
        cmocka_unit_test(night_is_dark_with_lit_windows),
        cmocka_unit_test(style_follows_climate_and_tech_level),
        cmocka_unit_test(every_type_and_style_can_be_drawn_at_any_size),
        cmocka_unit_test(a_type_outside_its_zone_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
