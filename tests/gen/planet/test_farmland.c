/* Farmland, and the pictures that show it. */
#include "core/mercator.h"
#include "planets.h"
#include "render/planet/map.h"
#include "render/planet/scenery.h"

enum {
    SIDE = 128,
    SAMPLES = SIDE * SIDE
};

#define CROWDED "type=temperate&cells=4000&population=2000000000&tech_level=9"

static ws_planet peopled(uint64_t seed, ws_planet_type type, double population)
{
    ws_planet_params params = planet_params(seed, type, 4000);
    params.population = population;
    params.tech_level = 9;
    return generate(params);
}

static ws_flat_grid grid_at(const ws_planet *planet, ws_vec2 degrees, double spacing_m)
{
    return (ws_flat_grid){ws_flat_map_at(planet, degrees.y, degrees.x, spacing_m), -SIDE / 2,
                          -SIDE / 2, SIDE, SIDE};
}

static const ws_ground_sample *survey(const ws_planet *planet, const ws_flat_grid *grid)
{
    ws_ground_sample *samples = WS_NEW(test_arena(), ws_ground_sample, SAMPLES);
    assert_int_equal(ws_ground_on_grid(test_arena(), planet, grid, samples), WS_OK);
    return samples;
}

static double farmed_share(const ws_planet *planet, ws_vec2 degrees)
{
    ws_flat_grid grid = grid_at(planet, degrees, 30);
    const ws_ground_sample *samples = survey(planet, &grid);
    int32_t farmed = 0;
    for (const ws_ground_sample *s = samples; s < samples + SAMPLES; s++) {
        assert_in_range(s->crop, 0, WS_CROPS);
        assert_true(!s->crop || (s->surface == WS_SURFACE_LAND && s->cleared > 0.5F));
        farmed += s->crop > 0;
    }
    return (double)farmed / SAMPLES;
}

static ws_vec2 place_of(const ws_settlement *town)
{
    return (ws_vec2){town->longitude, town->latitude};
}

/* Of the first few settlements, the one with most fields round it. */
static ws_vec2 farming_country(const ws_planet *planet)
{
    ws_vec2 best = {0, 0};
    double most = 0;
    for (int32_t i = 0; i < 5; i++) {
        double share = farmed_share(planet, place_of(&planet->settlements[i]));
        best = share > most ? place_of(&planet->settlements[i]) : best;
        most = ws_max(most, share);
    }
    assert_between(most, 0.5, 0.95);
    return best;
}

static void farms_need_people_and_open_air(void **state)
{
    (void)state;
    ws_planet crowded = peopled(7, WS_PLANET_TEMPERATE, 2e9);
    ws_vec2 country = farming_country(&crowded);
    ws_planet empty = peopled(7, WS_PLANET_TEMPERATE, 0),
              few = peopled(7, WS_PLANET_TEMPERATE, 1e6);
    assert_true(farmed_share(&empty, country) == 0);
    assert_true(farmed_share(&few, country) < farmed_share(&crowded, country) / 2);
    ws_planet toxic = peopled(7, WS_PLANET_TOXIC, 2e9);
    for (int32_t i = 0; i < 3; i++)
        assert_true(farmed_share(&toxic, place_of(&toxic.settlements[i])) == 0);
}

static void trees_line_the_fields_and_keep_out_of_them(void **state)
{
    (void)state;
    ws_planet planet = peopled(7, WS_PLANET_TEMPERATE, 2e9);
    ws_flat_map map = grid_at(&planet, farming_country(&planet), 1).map;
    ws_scenery_query query = {
        .centre = map.origin, .radius_m = 600, .groups = 1U << WS_SCENERY_TREE, .share = 1};
    ws_scenery_item *trees;
    int32_t count, beside_fields = 0;
    assert_int_equal(ws_ground_scenery(test_arena(), &planet, &query, &trees, &count), WS_OK);
    for (int32_t i = 0; i < count; i += 4) {
        ws_vec2 at = ws_flat_map_place(&map, trees[i].point);
        ws_vec3 points[] = {trees[i].point, ws_flat_map_point(&map, (ws_vec2){at.x - 12, at.y}),
                            ws_flat_map_point(&map, (ws_vec2){at.x + 12, at.y})};
        ws_ground_sample ground[WS_COUNT(points)];
        assert_int_equal(
            ws_ground_at_points(test_arena(), &planet, points, WS_COUNT(points), 2.5, ground),
            WS_OK);
        assert_int_equal(ground[0].crop, 0);
        beside_fields += ground[1].crop && ground[2].crop;
    }
    assert_true(beside_fields > 10);
}

static void the_picture_shows_the_crops_that_the_samples_report(void **state)
{
    (void)state;
    ws_planet planet = peopled(7, WS_PLANET_TEMPERATE, 2e9);
    ws_flat_grid grid = grid_at(&planet, farming_country(&planet), 20);
    const ws_ground_sample *samples = survey(&planet, &grid);
    ws_raster picture;
    assert_int_equal(
        ws_planet_shade_grid(test_arena(), &planet, WS_PLANET_ALBEDO, &grid, false, &picture),
        WS_OK);
    /* The first three crops are green, and the last three are tan. */
    int32_t judged = 0, right = 0;
    for (int32_t i = 0; i < SAMPLES; i++) {
        bool green = samples[i].crop >= 1 && samples[i].crop <= 3;
        if (!green && samples[i].crop <= WS_CROPS - 3)
            continue;
        ws_rgba colour = ws_raster_colour(&picture, i % SIDE, i / SIDE);
        judged++;
        right += (colour.g > colour.r + 4) == green;
    }
    assert_true(judged > 1000);
    assert_between((double)right / judged, 0.9, 1);
}

static ws_tile tile_at(ws_vec2 degrees, int32_t z)
{
    ws_vec2 at = ws_mercator_from_degrees(degrees);
    return (ws_tile){z, (int32_t)(at.x * (1 << z)), (int32_t)(at.y * (1 << z)), 1};
}

static ws_raster overlapping(const ws_planet *planet, ws_tile tile, int32_t east, int32_t south)
{
    ws_raster out;
    tile = (ws_tile){tile.z, (tile.x + east) % (1 << tile.z), tile.y + south, 1};
    assert_int_equal(ws_planet_tile(test_arena(), planet, WS_PLANET_COLOUR, &tile, true, &out),
                     WS_OK);
    return out;
}

static void check_edges(const ws_planet *planet, ws_tile tile)
{
    ws_raster own = overlapping(planet, tile, 0, 0), east = overlapping(planet, tile, 1, 0),
              south = overlapping(planet, tile, 0, 1);
    for (int32_t i = 0; i <= WS_TILE_SIZE; i++) {
        assert_int_equal(ws_rgba_packed(ws_raster_colour(&own, WS_TILE_SIZE, i)),
                         ws_rgba_packed(ws_raster_colour(&east, 0, i)));
        assert_int_equal(ws_rgba_packed(ws_raster_colour(&own, i, WS_TILE_SIZE)),
                         ws_rgba_packed(ws_raster_colour(&south, i, 0)));
    }
}

static void fields_and_rays_cross_the_edges_of_tiles(void **state)
{
    (void)state;
    ws_planet planet = peopled(7, WS_PLANET_TEMPERATE, 2e9), moon = peopled(7, WS_PLANET_BARREN, 0);
    ws_vec2 country = farming_country(&planet);
    for (int32_t z = 6; z <= WS_PLANET_MAX_ZOOM; z += 3) {
        check_edges(&planet, tile_at(country, z));
        check_edges(&moon, tile_at((ws_vec2){179.9999, 20}, z));
    }
}

/* The mean colour of a square of a picture. */
static ws_rgb mean_of(const ws_raster *picture, int32_t left, int32_t top, int32_t side)
{
    ws_rgb sum = {0};
    for (int32_t i = 0; i < side * side; i++) {
        ws_rgba c = ws_raster_colour(picture, left + i % side, top + i / side);
        sum = (ws_rgb){sum.r + c.r, sum.g + c.g, sum.b + c.b};
    }
    return ws_rgb_scale(sum, 1 / (float)(side * side));
}

static void no_zoom_changes_the_colour_of_a_town_or_its_country(void **state)
{
    (void)state;
    ws_planet planet = peopled(7, WS_PLANET_TEMPERATE, 2e9);
    ws_vec2 town = place_of(&planet.settlements[planet.settlement_count - 1]);
    ws_raster before = {0};
    for (int32_t z = 3; z <= WS_PLANET_MAX_ZOOM; z++) {
        ws_tile t = tile_at(town, z);
        ws_raster now = test_output("/planet/7/tiles/%d/%d/%d.png?" CROWDED, z, t.x, t.y).raster;
        if (before.pixels) {
            const int32_t half = WS_TILE_SIZE / 2;
            ws_rgb far = mean_of(&before, t.x % 2 * half, t.y % 2 * half, half),
                   near = mean_of(&now, 0, 0, WS_TILE_SIZE);
            assert_between(far.r - near.r, -13, 13);
            assert_between(far.g - near.g, -13, 13);
            assert_between(far.b - near.b, -13, 13);
        }
        before = now;
    }
}

static void a_capital_is_a_smudge_on_a_whole_map(void **state)
{
    (void)state;
    const int32_t width = 512;
    ws_planet_params params = planet_params(7, WS_PLANET_TEMPERATE, 4000);
    params.population = 2e9;
    params.radius_km = 400;
    ws_planet with = generate(params), without = with;
    without.settlement_count = 0;
    ws_raster maps[2];
    assert_int_equal(ws_planet_map(test_arena(), &with, WS_PLANET_COLOUR, width, &maps[0]), WS_OK);
    assert_int_equal(ws_planet_map(test_arena(), &without, WS_PLANET_COLOUR, width, &maps[1]),
                     WS_OK);
    int32_t x = (int32_t)((with.settlements[0].longitude / 360 + 0.5) * width);
    int32_t y = (int32_t)((0.25 - with.settlements[0].latitude / 360) * width);
    assert_between(mean_of(&maps[0], x - 1, y - 1, 3).b - mean_of(&maps[1], x - 1, y - 1, 3).b, 8,
                   120);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(farms_need_people_and_open_air),
        cmocka_unit_test(trees_line_the_fields_and_keep_out_of_them),
        cmocka_unit_test(the_picture_shows_the_crops_that_the_samples_report),
        cmocka_unit_test(fields_and_rays_cross_the_edges_of_tiles),
        cmocka_unit_test(no_zoom_changes_the_colour_of_a_town_or_its_country),
        cmocka_unit_test(a_capital_is_a_smudge_on_a_whole_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
