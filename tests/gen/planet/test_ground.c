/* Tiles, spots, flat grids and sets of points all give one ground. */
#include "gen/planet/ground/ground.h"
#include "planets.h"

static ws_ground_sample *grid_of(const ws_planet *planet, ws_flat_grid grid)
{
    ws_ground_sample *samples = WS_NEW(test_arena(), ws_ground_sample, grid.width * grid.height);
    assert_int_equal(ws_ground_on_grid(test_arena(), planet, &grid, samples), WS_OK);
    return samples;
}

static ws_ground_sample point_of(const ws_planet *planet, ws_vec3 point, double spacing_m)
{
    ws_ground_sample sample;
    assert_int_equal(ws_ground_at_points(test_arena(), planet, &point, 1, spacing_m, &sample),
                     WS_OK);
    return sample;
}

/* Latitudes and longitudes: both poles, the date line, and ordinary places. */
static const ws_vec2 places[] = {{90, 0}, {-89.995, 40}, {12, 180}, {-41.5, -138}, {71, 25}};

static void a_place_has_the_same_bits_in_every_grid(void **state)
{
    (void)state;
    for (int32_t n = 0; n < WS_COUNT(places); n++) {
        test_reset();
        ws_planet planet =
            generate(planet_params(42, n % 2 ? WS_PLANET_TEMPERATE : WS_PLANET_BARREN, 2000));
        ws_flat_map map = ws_flat_map_at(&planet, places[n].x, places[n].y, n == 3 ? 700 : 2);
        ws_ground_sample *wide = grid_of(&planet, (ws_flat_grid){map, -30, 250, 600, 12});
        ws_ground_sample *tall = grid_of(&planet, (ws_flat_grid){map, 251, -21, 9, 290});
        for (int32_t y = 250; y < 262; y++)
            for (int32_t x = 251; x < 260; x++)
                assert_true(wide[(y - 250) * 600 + x + 30].elevation_m ==
                            tall[(y + 21) * 9 + x - 251].elevation_m);
    }
}

static void heights_alone_have_the_bits_of_whole_samples(void **state)
{
    (void)state;
    ws_planet planet = generate(planet_params(42, WS_PLANET_TEMPERATE, 2000));
    ws_flat_grid grid = {ws_flat_map_at(&planet, 20, 180, 20000), -150, -3, 300, 7};
    ws_ground_sample *samples = grid_of(&planet, grid);
    float ground_m[300 * 7], water_m[300 * 7];
    assert_int_equal(ws_ground_heights(test_arena(), &planet, &grid, ground_m, water_m), WS_OK);
    int32_t wet = 0;
    for (int32_t i = 0; i < WS_COUNT(ground_m); i++) {
        assert_true(ground_m[i] == samples[i].elevation_m && water_m[i] == samples[i].water_m);
        wet += water_m[i] > ground_m[i];
    }
    assert_in_range(wet, 1, WS_COUNT(ground_m) - 1);
}

static void grids_and_points_agree(void **state)
{
    (void)state;
    enum {
        SIDE = 24
    };
    for (int type = 0; type < WS_PLANET_GAS_GIANT; type++) {
        test_reset();
        ws_planet planet = generate(planet_params(7, (ws_planet_type)type, 2000));
        for (int32_t n = 0; n < WS_COUNT(places); n++) {
            double spacing_m = n % 2 ? 1 : 30;
            ws_flat_grid grid = {ws_flat_map_at(&planet, places[n].x, places[n].y, spacing_m),
                                 -SIDE / 2, -SIDE / 2, SIDE, SIDE};
            ws_ground_sample *samples = grid_of(&planet, grid), together[SIDE * SIDE];
            ws_vec3 points[SIDE * SIDE];
            for (int32_t y = 0; y < SIDE; y++)
                for (int32_t x = 0; x < SIDE; x++)
                    points[y * SIDE + x] =
                        ws_flat_map_point(&grid.map, (ws_vec2){grid.x + x, grid.y + y});
            assert_int_equal(ws_ground_at_points(test_arena(), &planet, points, SIDE * SIDE,
                                                 spacing_m, together),
                             WS_OK);
            for (int32_t i = 0; i < SIDE * SIDE; i++)
                assert_between((samples[i].elevation_m - together[i].elevation_m) / spacing_m, -0.5,
                               0.5);
            for (int32_t i = 0; i < SIDE * SIDE; i += 97)
                assert_true(point_of(&planet, points[i], spacing_m).elevation_m ==
                            together[i].elevation_m);
        }
    }
}

static void points_agree_with_tiles_and_zooms_with_each_other(void **state)
{
    (void)state;
    for (int type = 0; type < WS_PLANET_GAS_GIANT; type++) {
        test_reset();
        ws_planet_params params = planet_params(9, (ws_planet_type)type, 2000);
        params.radius_km = 6371;
        ws_planet planet = generate(params);
        ws_rng rng = ws_rng_make(1);
        double apart_m = 0;
        for (int32_t n = 0; n < 50; n++) {
            ws_vec3 point = ws_sphere_random(&rng);
            ws_vec2 degrees = ws_sphere_degrees(point);
            ws_planet_spot close;
            assert_int_equal(
                ws_planet_at_zoom(test_arena(), &planet, degrees.y, degrees.x, 18, &close), WS_OK);
            double pixel_m = 0.597 * ws_max(sqrt(1 - point.z * point.z), 0.09);
            assert_between(point_of(&planet, point, pixel_m).elevation_m - close.elevation_m, -1,
                           1);
            apart_m += fabs(spot_at(&planet, point).elevation_m - close.elevation_m) / 50;
        }
        assert_between(apart_m, 0.1, 5);
    }
}

/* The share of a square of 1 km that is steeper than 30 degrees, and its mean height. */
static ws_vec2 steep_share_and_height(const ws_planet *planet, ws_vec3 point, double spacing_m)
{
    ws_vec2 degrees = ws_sphere_degrees(point), total = {0};
    int32_t side = (int32_t)(1000 / spacing_m);
    ws_ground_sample *s =
        grid_of(planet, (ws_flat_grid){ws_flat_map_at(planet, degrees.y, degrees.x, spacing_m), 0,
                                       0, side + 1, side + 1});
    for (int32_t y = 0; y < side; y++, s++)
        for (int32_t x = 0; x < side; x++, s++) {
            double rise = hypot((double)s[1].elevation_m - s->elevation_m,
                                (double)s[side + 1].elevation_m - s->elevation_m);
            total = ws_vec2_add(total, (ws_vec2){rise > 0.577 * spacing_m, s->elevation_m});
        }
    return ws_vec2_scale(total, 1.0 / (side * side));
}

static void mountains_are_steep_close_up_and_keep_their_height(void **state)
{
    (void)state;
    ws_planet planet = generate(planet_params(42, WS_PLANET_TEMPERATE, 4000));
    ws_rng rng = ws_rng_make(2);
    double steep[2] = {0}, moved_m = 0;
    for (int32_t found[2] = {0}; found[0] < 10 || found[1] < 10;) {
        ws_vec3 point = ws_sphere_random(&rng);
        ws_planet_spot spot = spot_at(&planet, point);
        bool high = spot.ruggedness_m > 1200;
        if (spot.elevation_m < 50 || (!high && spot.ruggedness_m > 190) || found[high]++ >= 10)
            continue;
        ws_vec2 close = steep_share_and_height(&planet, point, 5);
        steep[high] += close.x / 10;
        moved_m += high * fabs(close.y - steep_share_and_height(&planet, point, 40).y) / 10;
    }
    assert_between(steep[0], 0, 0.01);
    assert_between(steep[1], 0.2, 0.7);
    assert_between(moved_m, 0, 10);
}

static void flatten(void *context, const ws_ground_span *span)
{
    for (int32_t i = 0; i < span->count; i++) {
        span->elevation_m[i] = *(const float *)context;
        span->wet[i] = 0;
        span->cleared[i] = 1;
    }
}

static void an_overlay_changes_every_reading(void **state)
{
    (void)state;
    ws_planet_params params = planet_params(1, WS_PLANET_OCEAN, 1000);
    params.water = 1;
    ws_planet planet = generate(params);
    float height_m = 25;
    planet.overlay = &(ws_ground_overlay){&height_m, flatten};
    ws_ground_sample sample = point_of(&planet, (ws_vec3){1, 0, 0}, 1);
    assert_true(sample.elevation_m == 25 && sample.water_m == 25 && sample.cleared == 1);
    assert_int_equal(sample.surface, WS_SURFACE_LAND);
    assert_true(spot_at(&planet, (ws_vec3){0, 1, 0}).elevation_m == 25);
    assert_true(grid_of(&planet, (ws_flat_grid){ws_flat_map_at(&planet, 5, 5, 1), 0, 0, 3, 3})[8]
                    .elevation_m == 25);
}

static void check_piece(void *context, const ws_stream_piece *piece)
{
    const ws_planet *planet = context;
    assert_true(piece->from_level_m >= piece->to_level_m);
    ws_ground_sample sample = point_of(planet, piece->from, 4);
    assert_true(sample.water_m > sample.elevation_m || sample.river || piece->width_m < 2);
    ((ws_planet *)context)->river_count++;
}

static void listed_streams_are_in_the_ground(void **state)
{
    (void)state;
    ws_planet planet = generate(planet_params(42, WS_PLANET_TEMPERATE, 2000));
    int32_t cell = 1000;
    while (!planet.cells[cell].river)
        cell++;
    planet.river_count = 0;
    assert_int_equal(ws_ground_streams(test_arena(), &planet,
                                       ws_site_vector(planet.cells[cell].site), 2000, 4,
                                       check_piece, &planet),
                     WS_OK);
    assert_true(planet.river_count > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_place_has_the_same_bits_in_every_grid),
        cmocka_unit_test(heights_alone_have_the_bits_of_whole_samples),
        cmocka_unit_test(grids_and_points_agree),
        cmocka_unit_test(points_agree_with_tiles_and_zooms_with_each_other),
        cmocka_unit_test(mountains_are_steep_close_up_and_keep_their_height),
        cmocka_unit_test(an_overlay_changes_every_reading),
        cmocka_unit_test(listed_streams_are_in_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
