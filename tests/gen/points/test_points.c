#include <worldseed/points.h>

#include "core/vector.h"
#include "support/rasters.h"

static ws_points_params defaults(int32_t method, int32_t count)
{
    ws_points_params params;
    ws_params_default(&ws_points_schema, &params);
    params.method = method;
    params.count = count;
    return params;
}

static double least_gap(const ws_points *set)
{
    double least = INFINITY;
    for (int32_t i = 0; i < set->count; i++)
        for (int32_t j = 0; j < i; j++)
            least = ws_min(least, ws_vec2_length(ws_vec2_sub(set->points[i], set->points[j])));
    return least;
}

static void every_method_fills_the_box_evenly(void **state)
{
    (void)state;
    for (int32_t method = 0; method <= WS_POINTS_UNIFORM; method++) {
        ws_points_params params = defaults(method, 1999);
        params.width = 600;
        params.height = 200;
        ws_points set;
        assert_int_equal(ws_points_generate(test_arena(), &params, NULL, &set), WS_OK);
        int32_t quarters[4] = {0};
        for (int32_t i = 0; i < set.count; i++) {
            ws_vec2 at = set.points[i];
            assert_true(at.x >= 0 && at.x <= 600 && at.y >= 0 && at.y <= 200);
            quarters[(at.x > 300) + 2 * (at.y > 100)]++;
        }
        int32_t slack = method == WS_POINTS_UNIFORM ? 70 : 22;
        for (int32_t k = 0; k < 4; k++)
            assert_in_range(quarters[k], 500 - slack, 500 + slack);
        assert_int_equal(set.spacing > 5.5, method == WS_POINTS_POISSON);
        assert_true(least_gap(&set) >= set.spacing);
    }
}

/* Thirds that are black, grey, and three times as bright. */
static ws_buffer steps_png(uint8_t brightest)
{
    ws_raster raster;
    assert_int_equal(ws_raster_make(test_arena(), 30, 15, WS_PIXEL_GREY8, &raster), WS_OK);
    for (int32_t i = 0; i < 30 * 15; i++)
        ((uint8_t *)raster.pixels)[i] = i % 30 < 10 ? 0 : i % 30 < 20 ? brightest / 3 : brightest;
    return test_png(&raster);
}

static void count_thirds(const char *query, int32_t thirds[3])
{
    ws_buffer png = steps_png(255);
    test_answer answer = test_post(png.data, png.size, "/points/1?count=2000&%s", query);
    assert_int_equal(answer.status, WS_OK);
    json_t *root = json_loads(answer.body, 0, NULL), *points = test_at(root, "points");
    assert_true(test_number(root, "width") == 1024 && test_number(root, "height") == 512);
    assert_null(json_object_get(root, "links"));
    thirds[0] = thirds[1] = thirds[2] = 0;
    for (size_t i = 0; i < json_array_size(points); i++)
        thirds[(int32_t)(test_number(json_array_get(points, i), "0") * 3 / 1024.001)]++;
    json_decref(root);
}

static void points_gather_as_a_picture_is_bright_and_stay_so_when_relaxed(void **state)
{
    (void)state;
    const char *queries[] = {"relax=0", "relax=30", "method=uniform&relax=2"};
    int32_t thirds[3];
    for (int32_t k = 0; k < WS_COUNT(queries); k++) {
        count_thirds(queries[k], thirds);
        assert_int_equal(thirds[0], 0);
        assert_in_range(thirds[1], 450, 550);
    }
    count_thirds("invert=true&relax=5", thirds);
    assert_in_range(thirds[0], 1170, 1230);
    assert_int_equal(thirds[2], 0);
}

static void relaxing_a_stipple_parts_its_closest_dots(void **state)
{
    (void)state;
    const ws_picture tiny = {2, 1, (const uint16_t[]){20000, 60000}, 0};
    ws_points_params params = defaults(WS_POINTS_POISSON, 1000);
    ws_points rough, relaxed;
    assert_int_equal(ws_points_generate(test_arena(), &params, &tiny, &rough), WS_OK);
    params.relax = 20;
    assert_int_equal(ws_points_generate(test_arena(), &params, &tiny, &relaxed), WS_OK);
    assert_true(least_gap(&rough) < 5 && least_gap(&relaxed) > 12);
}

static void cells_belong_to_the_points_of_the_same_parameters(void **state)
{
    (void)state;
    json_t *voronoi = test_json("/voronoi/5?count=40&relax=2&method=jittered&width=90");
    json_t *points = test_at(test_json("%s", test_string(voronoi, "links.points")), "points");
    assert_int_equal(json_array_size(points), 40);
    for (size_t i = 0; i < 40; i++)
        assert_true(json_equal(json_array_get(points, i),
                               test_at(json_array_get(test_at(voronoi, "cells"), i), "site")));
}

static void impossible_requests_say_why(void **state)
{
    (void)state;
    ws_buffer black = steps_png(0);
    test_answer answer = test_post(black.data, black.size, "/voronoi/1");
    assert_int_equal(answer.status, WS_ERR_PARAM);
    assert_non_null(strstr(answer.detail, "all black"));
    test_refused(WS_ERR_PARAM, "POST", "/points/1?invert=true");
    test_refused(WS_ERR_PARAM, "times 'spacing'", "/points/1/chunks/0/0?spacing=200");
    assert_int_equal(test_get("/points/1?count=200000&relax=1000").status, WS_ERR_LIMIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_method_fills_the_box_evenly),
        cmocka_unit_test(points_gather_as_a_picture_is_bright_and_stay_so_when_relaxed),
        cmocka_unit_test(relaxing_a_stipple_parts_its_closest_dots),
        cmocka_unit_test(cells_belong_to_the_points_of_the_same_parameters),
        cmocka_unit_test(impossible_requests_say_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
