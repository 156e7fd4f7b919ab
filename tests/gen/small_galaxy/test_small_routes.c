/* Small galaxies as a client sees them. */
#include <math.h>

#include <worldseed/galaxy_picture.h>

#include "support/galaxies.h"
#include "support/rasters.h"

#define WORLD "stars=60&factions=3&settled=0.4"

static size_t size_of(const json_t *root, const char *list)
{
    return json_array_size(test_at(root, list));
}

static void every_listing_has_the_charts_systems(void **state)
{
    (void)state;
    const json_t *manifest = test_json("/galaxy/5?" WORLD);
    const json_t *chart = test_json("%s", test_string(manifest, "links.chart"));
    const json_t *systems = test_at(test_json("/galaxy/5/systems?" WORLD), "systems");
    assert_true(test_number(manifest, "star_count") == 60);
    assert_int_equal(json_array_size(systems), 60);
    assert_int_equal(size_of(chart, "systems"), 60);
    assert_int_equal(size_of(chart, "lanes"), test_number(manifest, "lane_count"));
    assert_int_equal(size_of(test_json("/galaxy/5/stars?" WORLD), "stars"), 60);
    assert_int_equal(size_of(test_json("/galaxy/5/markets?" WORLD), "markets"), 60);
    assert_int_equal(size_of(test_json("/galaxy/5/near?radius=1000&" WORLD), "systems"), 60);
    assert_int_equal(
        size_of(test_json("/galaxy/5/search?radius=1000&inhabited=true&" WORLD), "systems"), 24);
    assert_int_equal(size_of(chart, "factions"), 3);
    assert_int_equal(size_of(test_json("/galaxy/5/factions?x=90000&" WORLD), "factions"), 3);
    for (size_t i = 0; i < 60; i++) {
        const json_t *row = json_array_get(test_at(chart, "systems"), i);
        assert_true(json_equal(json_array_get(systems, i),
                               test_json("%s", test_string(row, "links.system"))));
        const json_t *found =
            test_json("/galaxy/5/search?name=%s&" WORLD, test_string(row, "full_name"));
        assert_string_equal(test_string(found, "systems.0.id"), test_string(row, "id"));
    }
    const json_t *page = test_json("/galaxy/5/systems?offset=58&limit=5&" WORLD);
    assert_int_equal(size_of(page, "systems"), 2);
    assert_true(json_equal(test_at(page, "systems.1"), json_array_get(systems, 59)));
    test_reset();
}

static void the_manifests_box_holds_every_star_and_nothing_lies_beyond(void **state)
{
    (void)state;
    const json_t *manifest = test_json("/galaxy/5?" WORLD);
    const json_t *box = test_json("/galaxy/5/sectors?bbox=%.0f,%.0f,%.0f,%.0f&" WORLD,
                                  test_number(manifest, "bbox.0"), test_number(manifest, "bbox.1"),
                                  test_number(manifest, "bbox.2"), test_number(manifest, "bbox.3"));
    size_t stars = 0;
    for (size_t i = 0; i < size_of(box, "sectors"); i++)
        stars += size_of(json_array_get(test_at(box, "sectors"), i), "stars");
    assert_int_equal(stars, 60);
    const json_t *beyond = test_json("/galaxy/5/sector/12/0?include=lanes,features&" WORLD);
    assert_int_equal(
        size_of(beyond, "stars") + size_of(beyond, "lanes") + size_of(beyond, "features"), 0);
    assert_null(json_object_get(test_at(beyond, "links"), "brightest"));

    const json_t *tiles = test_json("/galaxy/5/tiles.json?" WORLD);
    const json_t *points = test_at(test_json("/galaxy/5/chart.geojson?" WORLD), "features");
    assert_true(test_number(tiles, "minzoom") >= 9 && test_number(tiles, "bounds.2") < 1);
    for (size_t i = 0; i < 60; i++) {
        const json_t *at = test_at(json_array_get(points, i), "geometry.coordinates");
        assert_true(test_number(at, "0") > test_number(tiles, "bounds.0") &&
                    test_number(at, "1") > test_number(tiles, "bounds.1") &&
                    test_number(at, "0") < test_number(tiles, "bounds.2") &&
                    test_number(at, "1") < test_number(tiles, "bounds.3"));
    }
    test_reset();
}

static int32_t light_at(const ws_raster *picture, double x, double y)
{
    ws_rgba pixel = ws_raster_colour(picture, (int32_t)x, (int32_t)y);
    return pixel.r + pixel.g + pixel.b;
}

static void a_poster_shows_every_star_above_the_glow(void **state)
{
    (void)state;
    for (int32_t seed = 0; seed < 5; seed++) {
        const ws_catalogue *catalogue =
            test_small_galaxy((uint64_t)seed, 100, WS_AUTO, WS_AUTO).catalogue;
        ws_galaxy_view view = ws_small_galaxy_view(catalogue, 600, 400);
        ws_raster poster =
            test_output("/galaxy/%d.png?stars=100&width=600&height=400", seed).raster;
        ws_raster glow =
            test_output("/galaxy/%d.png?stars=100&width=600&height=400&layers=glow", seed).raster;
        for (int32_t i = 0; i < 100; i++) {
            ws_vec2 star = catalogue->stars[i].position,
                    at = ws_galaxy_view_pixel(&view, star.x, star.y);
            assert_true(at.x > 8 && at.y > 8 && at.x < 592 && at.y < 392);
            assert_true(light_at(&poster, at.x, at.y) > light_at(&glow, at.x, at.y) + 40);
        }
        test_reset();
    }
}

/* Two bright squares, far apart. */
static ws_buffer islands_png(int32_t side)
{
    ws_raster raster;
    assert_int_equal(ws_raster_make(test_arena(), 400, 100, WS_PIXEL_GREY8, &raster), WS_OK);
    for (int32_t i = 0; i < 400 * side; i++)
        ((uint8_t *)raster.pixels)[i] = i % 400 < side || i % 400 >= 400 - side ? 255 : 0;
    return test_png(&raster);
}

static void stars_keep_to_a_picture_and_one_lane_bridges_its_gap(void **state)
{
    (void)state;
    ws_buffer png = islands_png(100);
    json_t *chart =
        json_loads(test_post(png.data, png.size, "/galaxy/1/chart?stars=200").body, 0, NULL);
    int32_t left = 0, bridges = 0;
    for (size_t i = 0; i < size_of(chart, "systems"); i++) {
        double x = test_number(json_array_get(test_at(chart, "systems"), i), "x");
        assert_true(fabs(x) > 100);
        left += x < 0;
    }
    for (size_t i = 0; i < size_of(chart, "lanes"); i++)
        bridges += test_number(json_array_get(test_at(chart, "lanes"), i), "distance_ly") > 200;
    assert_int_equal(left, 100);
    assert_int_equal(bridges, 1);
    test_answer route =
        test_post(png.data, png.size, "/galaxy/1/route?stars=200&minimise=jumps&from=%s&to=%s",
                  test_string(chart, "systems.0.id"), test_string(chart, "systems.199.id"));
    assert_non_null(strstr(route.body, "\"found\""));
    json_decref(chart);
    test_reset();
}

static void impossible_settings_say_which_to_change(void **state)
{
    (void)state;
    test_refused(WS_ERR_PARAM, "20 to 100000", "/galaxy/1?stars=19");
    test_refused(WS_ERR_PARAM, "Lower 'factions' or raise 'stars'",
                 "/galaxy/1?stars=20&factions=21");
    test_refused(WS_ERR_PARAM, "give 'stars'", "/galaxy/1?factions=4");
    test_refused(WS_ERR_PARAM, "give 'stars'", "/galaxy/1/sector/0/0?settled=0.5");
    test_refused(WS_ERR_PARAM, "Raise 'settled'",
                 "/galaxy/1/story/1?stars=20&settled=0&factions=0");
    test_refused(WS_ERR_PARAM, "give 'stars'", "/galaxy/1/start?players=2");
    test_refused(WS_ERR_PARAM, "give 'stars'", "/galaxy/1/chart");
    test_refused(WS_ERR_PARAM, "'ids' is missing", "/galaxy/1/systems");
    test_refused(WS_ERR_PARAM, "Lower 'players'", "/galaxy/1/start?stars=20&players=6");
    test_refused(WS_ERR_PARAM, "one or the other", "/galaxy/1/systems?ids=e0s0-0&limit=1");
    test_refused(WS_ERR_LIMIT, "'limit' and 'offset'", "/galaxy/1/systems?stars=10001");
    test_refused(WS_ERR_NOT_FOUND, "20 systems", "/galaxy/1/system/e9s9-0?stars=20");
    ws_buffer black = islands_png(0), specks = islands_png(1);
    assert_non_null(
        strstr(test_post(black.data, black.size, "/galaxy/1?stars=20").detail, "bright"));
    assert_non_null(strstr(test_post(specks.data, specks.size, "/galaxy/1?stars=2000").detail,
                           "Lower 'stars'"));
    test_reset();
}

static void the_largest_page_of_the_largest_galaxy_is_within_the_limits(void **state)
{
    (void)state;
    const char *const urls[] = {"/galaxy/1/systems?stars=100000&limit=10000",
                                "/galaxy/1/markets?stars=100000&limit=10000"};
    for (size_t i = 0; i < sizeof urls / sizeof *urls; i++) {
        ws_call call;
        ws_call_start(&call, test_host(), test_arena());
        assert_int_equal(ws_call_parse(&call, urls[i]), WS_OK);
        ws_call_finish(&call);
    }
    test_reset();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_listing_has_the_charts_systems),
        cmocka_unit_test(the_manifests_box_holds_every_star_and_nothing_lies_beyond),
        cmocka_unit_test(a_poster_shows_every_star_above_the_glow),
        cmocka_unit_test(stars_keep_to_a_picture_and_one_lane_bridges_its_gap),
        cmocka_unit_test(impossible_settings_say_which_to_change),
        cmocka_unit_test(the_largest_page_of_the_largest_galaxy_is_within_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
