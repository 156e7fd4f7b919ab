#include <stdlib.h>
#include <string.h>

#include "core/mercator.h"
#include "planets.h"

static ws_raster tile_of(const ws_planet *planet, ws_planet_layer layer, ws_tile tile, bool overlap)
{
    ws_raster raster;
    assert_int_equal(ws_planet_tile(test_arena(), planet, layer, &tile, overlap, &raster), WS_OK);
    return raster;
}

static const float *metres_of(const ws_planet *planet, ws_tile tile)
{
    ws_raster raster;
    assert_int_equal(ws_planet_tile_metres(test_arena(), planet, &tile, true, &raster), WS_OK);
    return raster.pixels;
}

static ws_raster map_of(const ws_planet *planet, ws_planet_layer layer, int32_t width)
{
    ws_raster raster;
    assert_int_equal(ws_planet_map(test_arena(), planet, layer, width, &raster), WS_OK);
    return raster;
}

static const uint8_t *pixel_at(const ws_raster *raster, int32_t x, int32_t y)
{
    return (const uint8_t *)raster->pixels +
           (ptrdiff_t)(y * raster->width + x) * ws_pixel_size(raster->format);
}

static double metres_at(const ws_raster *raster, int32_t x, int32_t y)
{
    if (raster->format == WS_PIXEL_GREY16)
        return ((const uint16_t *)raster->pixels)[y * raster->width + x] / 2.0 - 16384;
    const uint8_t *rgb = pixel_at(raster, x, y);
    return rgb[0] * 256 + rgb[1] + rgb[2] / 256.0 - 32768;
}

static ws_tile tile_over(const ws_planet_cell *cell, int32_t z)
{
    ws_vec2 degrees = ws_sphere_degrees(ws_site_vector(cell->site));
    double y = 0.5 - ws_log((1 + cell->site.z) / (1 - cell->site.z)) / (4 * WS_PI);
    return (ws_tile){z, (int32_t)((degrees.x / 360 + 0.5) * (1 << z)), (int32_t)(y * (1 << z)), 1};
}

/* The highest cell with a river, away from the poles. */
static const ws_planet_cell *mountain_river(const ws_planet *planet)
{
    const ws_planet_cell *best = &planet->cells[planet->traits.cells / 2];
    for (int32_t i = 0; i < planet->traits.cells; i++) {
        const ws_planet_cell *cell = &planet->cells[i];
        if (fabs((double)cell->site.z) < 0.8 && cell->elevation_m * (cell->river ? 9.0F : 1.0F) >
                                                    best->elevation_m * (best->river ? 9.0F : 1.0F))
            best = cell;
    }
    return best;
}

static void check_shared_edges(const ws_planet *planet, ws_planet_layer layer, ws_tile tile)
{
    int32_t last = (1 << tile.z) - 1;
    ws_raster here = tile_of(planet, layer, tile, true);
    ws_raster east =
        tile_of(planet, layer, (ws_tile){tile.z, (tile.x + 1) & last, tile.y, 1}, true);
    ws_raster south =
        tile_of(planet, layer, (ws_tile){tile.z, tile.x, ws_mini(tile.y + 1, last), 1}, true);
    size_t size = (size_t)ws_pixel_size(here.format);
    assert_int_equal(here.width, 257);
    for (int32_t i = 0; i <= 256; i++) {
        assert_memory_equal(pixel_at(&here, 256, i), pixel_at(&east, 0, i), size);
        if (tile.y < last)
            assert_memory_equal(pixel_at(&here, i, 256), pixel_at(&south, i, 0), size);
    }
}

static void adjacent_tiles_share_edges_at_every_zoom(void **state)
{
    (void)state;
    ws_planet planet = generate(planet_params(42, WS_PLANET_TEMPERATE, 8000));
    for (int32_t z = 0; z <= WS_PLANET_MAX_ZOOM; z++) {
        ws_tile tile = tile_over(mountain_river(&planet), z);
        check_shared_edges(&planet, WS_PLANET_TERRARIUM, tile);
        check_shared_edges(&planet, WS_PLANET_COLOUR, tile);
        /* Across the date line, at the top of the map. */
        check_shared_edges(&planet, WS_PLANET_HEIGHT, (ws_tile){z, (1 << z) - 1, 0, 1});
    }
}

/* One tile over a river, one at the date line and one as near a pole as tiles go. */
static void heights_share_edges_on_every_kind_of_planet(void **state)
{
    (void)state;
    for (int32_t n = 0; n < sweep_size(WS_PLANET_GAS_GIANT); n++) {
        test_reset();
        ws_planet planet = generate(planet_params(sweep_seed(n), n % WS_PLANET_GAS_GIANT, 2000));
        int32_t zoom = WS_PLANET_MAX_ZOOM - n * 2 % 15, last = (1 << zoom) - 1;
        ws_tile river = tile_over(mountain_river(&planet), zoom);
        const ws_tile tiles[] = {
            river, {zoom, last, river.y, 1}, {zoom, river.x, n % 2 ? 0 : last - 1, 1}};
        for (int32_t t = 0; t < WS_COUNT(tiles); t++) {
            ws_tile own = tiles[t], east = own, south = own;
            east.x = (own.x + 1) & last;
            south.y++;
            const float *heights = metres_of(&planet, own), *beside = metres_of(&planet, east);
            assert_memory_equal(heights + (ptrdiff_t)256 * 257, metres_of(&planet, south),
                                257 * sizeof(float));
            for (ptrdiff_t row = 0; row <= 256; row++)
                assert_memory_equal(heights + row * 257 + 256, beside + row * 257, sizeof(float));
        }
    }
}

static void coarse_fields_share_edges_at_every_step(void **state)
{
    (void)state;
    ws_planet giant = generate(planet_params(42, WS_PLANET_GAS_GIANT, 1000));
    ws_planet planet = generate(planet_params(42, WS_PLANET_TEMPERATE, 4000));
    for (int32_t z = 0; z <= 7; z++) {
        /* The eastern neighbour is across the date line. */
        ws_tile tile = {z, (1 << z) - 1, (1 << z) * 2 / 5, 1};
        check_shared_edges(&giant, WS_PLANET_COLOUR, tile);
        check_shared_edges(&planet, WS_PLANET_CLOUDS, tile);
        check_shared_edges(&planet, WS_PLANET_PLATES, tile);
    }
}

/* How strongly the finest wrinkles line up down lines of a given slant. */
static double grain(const ws_raster *normals, double slant)
{
    double total = 0;
    for (int32_t x = 20; x < 236; x++) {
        double sum = 0;
        for (int32_t y = 0; y < 256; y++) {
            int32_t at = x + ws_nearest(slant * (y - 128));
            int32_t wrinkle = 2 * *pixel_at(normals, at, y) - *pixel_at(normals, at - 1, y) -
                              *pixel_at(normals, at + 1, y);
            sum += ws_clampi(wrinkle, -1, 1);
        }
        total += sum * sum;
    }
    return total;
}

/* Near a pole, a float cannot place a column to a tenth of a pixel. */
static void close_tiles_have_no_streaks(void **state)
{
    (void)state;
    ws_planet planet = generate(planet_params(42, WS_PLANET_BARREN, 2000));
    double straight = 0, slanted = 0;
    for (int32_t x = 300; x < 4096; x += 500) {
        ws_raster normals = tile_of(&planet, WS_PLANET_NORMALS, (ws_tile){12, x, 20, 1}, false);
        straight += grain(&normals, 0);
        slanted += (grain(&normals, 0.1) + grain(&normals, -0.1)) / 2;
    }
    assert_between(straight / slanted, 0.93, 1.07);
}

/* Lattices of detail come in where the cells have halved: at 60, 75.5 and 82.8 degrees. */
static void no_parallel_is_a_cliff(void **state)
{
    (void)state;
    ws_planet_params params = planet_params(9, WS_PLANET_ICE, 20000);
    params.water = 0;
    ws_planet planet = generate(params);
    for (int32_t row = 0; row < 3; row++) {
        ws_tile tile = {6, 0, (const int32_t[]){18, 10, 3}[row], 1};
        double steps[255] = {0}, mean = 0;
        for (; tile.x < 64; tile.x += 16) {
            ws_raster heights = tile_of(&planet, WS_PLANET_TERRARIUM, tile, false);
            for (int32_t i = 0; i < 255 * 256; i++) {
                int32_t x = i % 256, y = i / 256;
                double step = fabs(metres_at(&heights, x, y + 1) - metres_at(&heights, x, y));
                steps[y] += step;
                mean += step / 255;
            }
        }
        for (int32_t y = 0; y < 255; y++)
            assert_between(steps[y] / mean, 0.5, 1.6);
    }
}

static void every_type_gains_detail_to_the_closest_zoom(void **state)
{
    (void)state;
    for (int type = 0; type < WS_PLANET_TYPE_COUNT; type++) {
        test_reset();
        ws_planet planet = generate(planet_params(5, (ws_planet_type)type, 5000));
        int32_t zoom = planet.atlas ? WS_PLANET_MAX_ZOOM : WS_PLANET_STANDARD_ZOOM;
        ws_tile tile = tile_over(mountain_river(&planet), zoom);
        ws_raster picture = tile_of(&planet, WS_PLANET_COLOUR, tile, false);
        /* An enlarged picture would have next to no curvature from one pixel to the next. */
        double curvature = 0;
        for (int32_t y = 1; y < 255; y++)
            for (int32_t x = 0; x < 256; x++)
                curvature += abs(pixel_at(&picture, x, y - 1)[1] - 2 * pixel_at(&picture, x, y)[1] +
                                 pixel_at(&picture, x, y + 1)[1]);
        assert_between(curvature / (254 * 256), 1.5, 60);
        check_shared_edges(&planet, WS_PLANET_COLOUR, tile);
    }
}

static void heights_agree_between_encodings_and_with_spots(void **state)
{
    (void)state;
    ws_planet planet = generate(planet_params(7, WS_PLANET_TEMPERATE, 8000));
    ws_tile tile = tile_over(mountain_river(&planet), WS_PLANET_STANDARD_ZOOM);
    ws_raster grey = tile_of(&planet, WS_PLANET_HEIGHT, tile, false);
    ws_raster terrarium = tile_of(&planet, WS_PLANET_TERRARIUM, tile, false);
    for (int32_t i = 0; i < 256; i += 5) {
        ws_vec2 place = {(tile.x + (i + 0.5) / 256) / 4096, (tile.y + (i + 0.5) / 256) / 4096};
        ws_vec2 degrees = ws_mercator_to_degrees(place);
        double spot = spot_at(&planet, ws_sphere_from_degrees(degrees.y, degrees.x)).elevation_m;
        assert_between(metres_at(&grey, i, i) - metres_at(&terrarium, i, i), -0.3, 0.3);
        assert_between(metres_at(&terrarium, i, i) - spot, -0.04, 0.04);
    }
}

static double column_step(const ws_raster *map, int32_t x)
{
    double sum = 0;
    for (int32_t y = 0; y < map->height; y++)
        sum +=
            abs(ws_raster_colour(map, x, y).g - ws_raster_colour(map, (x + 1) % map->width, y).g) +
            abs(ws_raster_colour(map, x, y).a - ws_raster_colour(map, (x + 1) % map->width, y).a);
    return sum;
}

static void no_layer_has_a_seam_at_the_date_line(void **state)
{
    (void)state;
    ws_planet planet = generate(planet_params(11, WS_PLANET_TEMPERATE, 2000));
    for (int layer = 0; layer < WS_PLANET_LAYER_COUNT; layer++) {
        ws_raster map = map_of(&planet, (ws_planet_layer)layer, 510);
        double nearby = 0;
        for (int32_t x = 0; x < 4; x++)
            nearby = ws_max(nearby, ws_max(column_step(&map, x), column_step(&map, 508 - x)));
        assert_between(column_step(&map, 509), 0, 1.5 * nearby);
    }
}

static void the_poles_are_not_pinched(void **state)
{
    (void)state;
    ws_planet planet = generate(planet_params(12, WS_PLANET_DESERT, 4000));
    for (int pole = -1; pole <= 1; pole += 2) {
        double height = spot_at(&planet, (ws_vec3){0, 0, pole}).elevation_m;
        /* A metre or so from the pole, every meridian has much the same ground. */
        for (int longitude = -180; longitude <= 180; longitude += 15)
            assert_between(
                spot_at(&planet, ws_sphere_from_degrees(89.99999 * pole, longitude)).elevation_m -
                    height,
                -1.5, 1.5);
    }
}

static void the_map_has_the_sea_that_was_asked_for(void **state)
{
    (void)state;
    for (int32_t n = 0; n <= 5; n++) {
        test_reset();
        ws_planet_params params = planet_params((uint64_t)n, WS_PLANET_TEMPERATE, 10000);
        params.water = n / 5.0;
        ws_planet planet = generate(params);
        ws_raster map = map_of(&planet, WS_PLANET_BIOME, 1024);
        double sea = 0, total = 0;
        for (int32_t y = 0; y < 512; y++) {
            double area = ws_sin((y + 0.5) * WS_PI / 512);
            for (int32_t x = 0; x < 1024; x++, total += area)
                sea += *pixel_at(&map, x, y) <= WS_BIOME_SEA_ICE ? area : 0;
        }
        assert_between(sea / total - params.water, -0.015, 0.015);
    }
}

static void the_ground_agrees_with_the_cells(void **state)
{
    (void)state;
    ws_planet planet = generate(planet_params(42, WS_PLANET_TEMPERATE, 20000));
    double same = 0;
    for (int32_t i = 0; i < 20000; i += 20)
        same += spot_at(&planet, ws_site_vector(planet.cells[i].site)).surface ==
                planet.cells[i].surface;
    assert_between(same / 1000, 0.94, 1);
}

static void a_globe_is_a_lit_disc_on_a_clear_ground(void **state)
{
    (void)state;
    ws_raster globe = test_output("/planet/42.png?size=100&cells=2000&sun=70").raster;
    assert_int_equal(ws_raster_colour(&globe, 0, 0).a, 0);
    assert_int_equal(ws_raster_colour(&globe, 50, 50).a, 255);
    double sides[2] = {0, 0};
    for (int32_t y = 0; y < 100; y++)
        for (int32_t x = 0; x < 100; x++)
            sides[x >= 50] += ws_raster_colour(&globe, x, y).g * ws_raster_colour(&globe, x, y).a;
    assert_true(sides[0] > 2 * sides[1]);
    /* The air shows beyond the sunlit limb only if there is any. */
    ws_raster airless =
        test_output("/planet/42.png?size=100&cells=2000&sun=70&pressure_bar=0").raster;
    assert_true(ws_raster_colour(&globe, 2, 50).a > 20);
    assert_int_equal(ws_raster_colour(&airless, 2, 50).a, 0);
}

static void each_frame_of_a_spin_is_the_globe_turned_east(void **state)
{
    (void)state;
    ws_raster sheet =
        test_output("/planet/3/spin.png?cells=1000&size=48&frames=8&lon=0&rings=true").raster;
    json_t *layout = test_json("/planet/3/spin?size=48&frames=8");
    assert_int_equal(sheet.width, 48 * test_number(layout, "columns"));
    assert_int_equal(sheet.height, 48 * test_number(layout, "rows"));
    ws_raster fifth = test_output("/planet/3.png?cells=1000&size=48&lon=-180&rings=true").raster;
    for (int32_t y = 0; y < 48; y++)
        assert_memory_equal(pixel_at(&sheet, 48, 48 + y), pixel_at(&fifth, 0, y), (size_t)48 * 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(adjacent_tiles_share_edges_at_every_zoom),
        cmocka_unit_test(heights_share_edges_on_every_kind_of_planet),
        cmocka_unit_test(coarse_fields_share_edges_at_every_step),
        cmocka_unit_test(close_tiles_have_no_streaks),
        cmocka_unit_test(no_parallel_is_a_cliff),
        cmocka_unit_test(every_type_gains_detail_to_the_closest_zoom),
        cmocka_unit_test(heights_agree_between_encodings_and_with_spots),
        cmocka_unit_test(no_layer_has_a_seam_at_the_date_line),
        cmocka_unit_test(the_poles_are_not_pinched),
        cmocka_unit_test(the_map_has_the_sea_that_was_asked_for),
        cmocka_unit_test(the_ground_agrees_with_the_cells),

        cmocka_unit_test(a_globe_is_a_lit_disc_on_a_clear_ground),
        cmocka_unit_test(each_frame_of_a_spin_is_the_globe_turned_east),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
