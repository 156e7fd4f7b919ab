#include "worlds.h"

#include "core/mercator.h"

#define SMALL "cells=4000&population=300000&type=temperate"
#define CROWDED "cells=4000&population=4000000000&type=temperate&tags=ruins,dangerous"

static void a_town_agrees_with_its_settlement(void **state)
{
    (void)state;
    static const char *const worlds[] = {SMALL,
                                         "cells=4000&population=90000&type=ice&tech_level=3"};
    static const char *const keys[] = {"name",  "seed",  "population", "lat",    "lon",
                                       "coast", "river", "terrain",    "climate"};
    for (int32_t n = 0; n < WS_COUNT(worlds); n++) {
        json_t *planet = test_json("/planet/7?%s", worlds[n]),
               *said = test_at(planet, "settlements.1");
        assert_non_null(strstr(test_string(said, "links.city"), "/planet/7/city/1?"));
        json_t *town = test_json("%s", test_string(said, "links.city"));
        for (int32_t k = 0; k < WS_COUNT(keys); k++)
            assert_true(json_equal(test_at(said, keys[k]), test_at(town, keys[k])));
        assert_true(json_equal(test_at(planet, "tech_level"), test_at(town, "tech_level")));
        assert_int_equal(json_is_true(test_at(town, "sealed")), n == 1);
    }
}

static void the_planet_has_a_buildings_height_where_the_town_has_it(void **state)
{
    (void)state;
    for (int32_t index = 0; index < 3; index++) {
        json_t *buildings =
            test_at(test_json("/planet/7/city/%d/plan?layers=building&" SMALL, index), "buildings");
        for (size_t i = 0; i < json_array_size(buildings); i += json_array_size(buildings) / 5) {
            json_t *b = json_array_get(buildings, i);
            json_t *spot =
                test_json("/planet/7/city/%d/at?x_m=%f&y_m=%f&" SMALL, index,
                          0.6 * test_number(b, "points.0.0") + 0.4 * test_number(b, "points.2.0"),
                          0.6 * test_number(b, "points.0.1") + 0.4 * test_number(b, "points.2.1"));
            json_t *ground = test_json("%s", test_string(spot, "links.ground"));
            assert_true(fabs(test_number(ground, "elevation_m") - test_number(b, "elevation_m")) <
                        0.15);
            assert_string_equal(test_string(ground, "surface"), "land");
        }
    }
}

static json_t *places_about(const json_t *town, double west, double east)
{
    double lat = test_number(town, "lat"), lon = test_number(town, "lon");
    return test_at(test_json("/planet/7/places?bbox=%f,%f,%f,%f&" CROWDED, lon + west, lat - 1,
                             lon + east, lat + 1),
                   "places");
}

static void a_place_is_the_same_in_every_box_and_by_its_id(void **state)
{
    (void)state;
    json_t *town = test_at(test_json("/planet/7?" CROWDED), "settlements.2");
    json_t *whole = places_about(town, -1, 1),
           *halves[] = {places_about(town, -1, 0.1), places_about(town, 0.1, 1)};
    size_t next[2] = {0, 0}, visited = 0;
    assert_true(json_array_size(whole) > 30);
    for (size_t i = 0; i < json_array_size(whole); i++) {
        json_t *place = json_array_get(whole, i);
        bool east = test_number(place, "lon") > test_number(town, "lon") + 0.1;
        assert_true(json_equal(place, json_array_get(halves[east], next[east]++)));
        if (i % 9 != 0)
            continue;
        assert_true(json_equal(
            place, test_json("/planet/7/places/%d?" CROWDED, (int)test_number(place, "id"))));
        json_t *own = test_json("%s", test_string(place, test_number(place, "population") > 0
                                                             ? "links.city"
                                                             : "links.interior"));
        assert_string_equal(test_string(own, "name"), test_string(place, "name"));
        visited++;
    }
    assert_int_equal(next[0] + next[1], json_array_size(halves[0]) + json_array_size(halves[1]));
    assert_true(visited > 3);
}

static void a_box_may_cross_the_date_line_or_hold_a_pole(void **state)
{
    (void)state;
#define MOON "type=barren&cells=4000&radius_km=1500&population=3000000"
    size_t across =
        json_array_size(test_at(test_json("/planet/7/places?bbox=176,-5,-176,5&" MOON), "places"));
    size_t west =
        json_array_size(test_at(test_json("/planet/7/places?bbox=176,-5,180,5&" MOON), "places"));
    size_t east =
        json_array_size(test_at(test_json("/planet/7/places?bbox=-180,-5,-176,5&" MOON), "places"));
    assert_true(west > 0 && east > 0);
    assert_int_equal(across, west + east);
    assert_true(json_array_size(test_at(test_json("/planet/7/places?bbox=-180,85,180,90&" MOON),
                                        "places")) > 0);
}

static void roads_keep_to_the_land_and_are_the_same_from_any_view(void **state)
{
    (void)state;
    world w = nth_world(0);
    ws_buffer runs = ws_buffer_make(test_arena());
    assert_int_equal(
        ws_road_trace(test_arena(), &w.planet, w.network.roads, NULL, WS_ROAD_FINEST_M, &runs),
        WS_OK);
    assert_int_equal(runs.size, sizeof(ws_road_run));
    ws_road_run whole = *(const ws_road_run *)(void *)runs.data;
    ws_ground_sample *ground = WS_NEW(test_arena(), ws_ground_sample, whole.count);
    assert_int_equal(
        ws_ground_at_points(test_arena(), &w.planet, whole.points, whole.count, 40, ground), WS_OK);
    int32_t wet = 0;
    for (int32_t i = 1; i < whole.count; i++) {
        wet += ground[i].surface != WS_SURFACE_LAND;
        assert_true(ws_sphere_chord(whole.points[i - 1], whole.points[i]) *
                        ws_planet_radius_m(&w.planet) <=
                    WS_ROAD_FINEST_M);
    }
    assert_true(wet * 100 < whole.count);

    int32_t middle = whole.count / 2, found = 0;
    runs.size = 0;
    ws_trunk_road prepared;
    assert_int_equal(ws_road_prepare(test_arena(), &w.planet, w.network.roads, &prepared), WS_OK);
    assert_int_equal(ws_road_trace(test_arena(), &w.planet, &prepared,
                                   &(ws_ground_disc){whole.points[middle], 100}, WS_ROAD_FINEST_M,
                                   &runs),
                     WS_OK);
    const ws_road_run *part = (const void *)runs.data;
    for (size_t run = 0; run < runs.size / sizeof *part; run++) {
        assert_true(part[run].count < 40);
        for (int32_t i = 0; i < part[run].count; i++)
            found += ws_sphere_chord(part[run].points[i], whole.points[middle]) == 0;
    }
    assert_int_equal(found, 1);
}

static ws_tile tile_of(const json_t *town, int32_t z)
{
    ws_vec2 at =
        ws_mercator_from_degrees((ws_vec2){test_number(town, "lon"), test_number(town, "lat")});
    return (ws_tile){z, (int32_t)(at.x * (1 << z)), (int32_t)(at.y * (1 << z)), 1};
}

static void graded_tiles_share_their_edges(void **state)
{
    (void)state;
    json_t *town = test_at(test_json("/planet/7?" SMALL), "settlements.0");
    for (int32_t z = 13; z <= 17; z++) {
        ws_tile t = tile_of(town, z);
        ws_raster tiles[3];
        for (int32_t i = 0; i < 3; i++)
            tiles[i] = test_output("/planet/7/tiles/%d/%d/%d.r16?overlap=true&" SMALL, z,
                                   t.x + (i == 1), t.y + (i == 2))
                           .raster;
        const uint16_t *own = tiles[0].pixels, *east = tiles[1].pixels, *south = tiles[2].pixels;
        for (int32_t i = 0, side = WS_TILE_SIZE + 1; i < side; i++) {
            assert_true(own[i * side + WS_TILE_SIZE] == east[i * side]);
            assert_true(own[WS_TILE_SIZE * side + i] == south[i]);
        }
    }
}

/* A road crosses between these two rows, where the pixels become small enough to show its bed. */
static void a_huge_planet_has_no_seam_along_a_parallel(void **state)
{
    (void)state;
    const uint16_t *rows[2];
    for (int32_t i = 0; i < 2; i++)
        rows[i] = test_output("/planet/7/tiles/13/2962/%d.r16?overlap=true&cells=4000"
                              "&type=temperate&population=50000000&radius_km=12000",
                              4967 + i)
                      .raster.pixels;
    const size_t side = WS_TILE_SIZE + 1;
    assert_memory_equal(rows[0] + WS_TILE_SIZE * side, rows[1], side * sizeof(uint16_t));
}

/* The share of a tile's pixels that are not as they would be on the planet with nobody on it. */
static double share_changed(const json_t *town, int32_t z)
{
    ws_tile t = tile_of(town, z);
    ws_raster with = test_output("/planet/7/tiles/%d/%d/%d.png?" SMALL, z, t.x, t.y).raster;
    ws_raster without =
        test_output("/planet/7/tiles/%d/%d/%d.png?cells=4000&population=0&type=temperate", z, t.x,
                    t.y)
            .raster;
    int32_t changed = 0;
    for (int32_t i = 0; i < WS_TILE_SIZE * WS_TILE_SIZE; i++) {
        int32_t x = i % WS_TILE_SIZE, y = i / WS_TILE_SIZE,
                gap = ws_raster_colour(&with, x, y).r - ws_raster_colour(&without, x, y).r;
        changed += gap * gap > 64;
    }
    return (double)changed / (WS_TILE_SIZE * WS_TILE_SIZE);
}

static void a_town_fills_more_of_the_map_at_each_zoom(void **state)
{
    (void)state;
    json_t *town = test_at(test_json("/planet/7?" SMALL), "settlements.0");
    double before = 0;
    for (int32_t z = 7; z <= 16; z += 3) {
        double share = share_changed(town, z);
        assert_true(share > before);
        before = share;
    }
    assert_true(before > 0.5);
    ws_tile t = tile_of(town, 6);
    ws_raster names = test_output("/planet/7/labels/6/%d/%d.png?" SMALL, t.x, t.y).raster;
    int32_t inked = 0;
    for (int32_t i = 0; i < WS_TILE_SIZE * WS_TILE_SIZE; i++)
        inked += ws_raster_colour(&names, i % WS_TILE_SIZE, i / WS_TILE_SIZE).a > 0;
    assert_in_range(inked, 30, 4000);
}

/* How much bluer than red the map is at a place in the capital. */
static int32_t blueness_at(ws_vec2 place, const char *layer)
{
    json_t *spot = test_json("/planet/7/city/0/at?x_m=%f&y_m=%f&" SMALL, place.x, place.y);
    json_t *ground = test_json("%s", test_string(spot, "links.ground"));
    ws_tile pixel = tile_of(ground, 18 + 8);
    ws_raster tile = test_output("/planet/7/tiles/18/%d/%d.png?layer=%s&" SMALL,
                                 pixel.x / WS_TILE_SIZE, pixel.y / WS_TILE_SIZE, layer)
                         .raster;
    ws_rgba colour = ws_raster_colour(&tile, pixel.x % WS_TILE_SIZE, pixel.y % WS_TILE_SIZE);
    return colour.b - colour.r;
}

static void the_map_shows_the_fountain_where_its_model_stands(void **state)
{
    (void)state;
    json_t *points =
        test_at(test_json("/planet/7/city/0/plan?layers=block&" SMALL), "blocks.0.points");
    ws_vec2 pool = {-2, 0};
    for (size_t i = 0; i < json_array_size(points); i++) {
        json_t *point = json_array_get(points, i);
        pool = ws_vec2_offset(pool, (ws_vec2){test_number(point, "0"), test_number(point, "1")},
                              1.0 / (double)json_array_size(points));
    }
    assert_true(blueness_at(pool, "colour") > 40);
    assert_true(blueness_at(ws_vec2_add(pool, (ws_vec2){-3.5, 0}), "colour") < 0);
    assert_true(blueness_at(pool, "albedo") < 0);
}

/* Of the pixels that a tile shares with those to its east and south, how many differ. */
static int32_t count_seams(const char *query, int32_t seed, ws_tile t, int32_t most_gap)
{
    ws_raster tiles[3];
    for (int32_t i = 0; i < 3; i++)
        tiles[i] = test_output("/planet/%d/tiles/%d/%d/%d.png?overlap=true&%s", seed, t.z,
                               t.x + (i == 1), t.y + (i == 2), query)
                       .raster;
    int32_t differing = 0;
    for (int32_t i = 0; i <= WS_TILE_SIZE; i++)
        for (int32_t east = 0; east < 2; east++) {
            ws_rgba own =
                ws_raster_colour(&tiles[0], east ? WS_TILE_SIZE : i, east ? i : WS_TILE_SIZE);
            ws_rgba other = ws_raster_colour(&tiles[2 - east], east ? 0 : i, east ? i : 0);
            int32_t gap =
                ws_maxi(abs(own.r - other.r), ws_maxi(abs(own.g - other.g), abs(own.b - other.b)));
            assert_in_range(gap, 0, most_gap);
            differing += gap > 0;
        }
    return differing;
}

/* Rounding may move a rare pixel by one step. The map curves most over a small, polar town. */
static void drawn_tiles_have_no_seams(void **state)
{
    (void)state;
    static const char *const worlds[] = {SMALL, "cells=4000&population=5000000&type=barren"};
    for (int32_t n = 0; n < WS_COUNT(worlds); n++) {
        json_t *town = test_at(test_json("/planet/%d?%s", 7 + n, worlds[n]), "settlements.0");
        char night[100];
        snprintf(night, sizeof night, "layer=night&%s", worlds[n]);
        int32_t differing = 0;
        for (int32_t z = 8; z <= 18; z += 2) {
            ws_tile t = tile_of(town, z + 1);
            /* The tile whose south-east corner is nearest to the town's centre. */
            t = (ws_tile){z, (t.x - 1) / 2, (t.y - 1) / 2, 1};
            differing += count_seams(worlds[n], 7 + n, t, 4) + count_seams(night, 7 + n, t, 1);
        }
        assert_in_range(differing, 0, 2);
    }
}

static int32_t lit_pixels(ws_tile t)
{
    ws_raster lights =
        test_output("/planet/7/tiles/%d/%d/%d.png?layer=night&" SMALL, t.z, t.x, t.y).raster;
    int32_t lit = 0;
    for (int32_t i = 0; i < WS_TILE_SIZE * WS_TILE_SIZE; i++)
        lit += ws_raster_colour(&lights, i % WS_TILE_SIZE, i / WS_TILE_SIZE).r > 0;
    return lit;
}

static void close_by_night_only_real_towns_are_lit(void **state)
{
    (void)state;
    ws_tile tile = tile_of(test_at(test_json("/planet/7?" SMALL), "settlements.0"), 16);
    assert_true(lit_pixels(tile) > 20000);
    int32_t dark = 0;
    for (int32_t i = 0; i < 4; i++)
        dark +=
            lit_pixels((ws_tile){16, tile.x + (i & 1 ? 7 : -7), tile.y + (i & 2 ? 7 : -7), 1}) == 0;
    assert_true(dark >= 3);
}

static void bad_requests_are_refused_with_their_cause(void **state)
{
    (void)state;
    test_refused(WS_ERR_NOT_FOUND, "giant", "/planet/7/city/0?type=gas_giant&cells=1000");
    test_refused(WS_ERR_NOT_FOUND, "giant", "/planet/7/roads?type=ice_giant&cells=1000");
    test_refused(WS_ERR_NOT_FOUND, "'index' is 40", "/planet/7/city/40.png?" SMALL);
    test_refused(WS_ERR_NOT_FOUND, "'index' is 2147483647",
                 "/planet/7/city/2147483647/tiles.json?" SMALL);
    test_refused(WS_ERR_NOT_FOUND, "'id' is 99", "/planet/7/roads/99?" SMALL);
    test_refused(WS_ERR_NOT_FOUND, "no place", "/planet/7/places/5?" SMALL);
    test_refused(WS_ERR_LIMIT, "in parts", "/planet/7/places?bbox=-180,-90,180,90&" SMALL);
    test_refused(WS_ERR_PARAM, "four numbers", "/planet/7/places?bbox=1,2,3");
    test_refused(WS_ERR_PARAM, "four numbers", "/planet/7/places?bbox=1,2,3,4,5");
    test_refused(WS_ERR_PARAM, "bbox", "/planet/7/places?bbox=1,2,east,4");
    test_refused(WS_ERR_PARAM, "south above", "/planet/7/places?bbox=1,4,2,3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_town_agrees_with_its_settlement),
        cmocka_unit_test(the_planet_has_a_buildings_height_where_the_town_has_it),
        cmocka_unit_test(a_place_is_the_same_in_every_box_and_by_its_id),
        cmocka_unit_test(a_box_may_cross_the_date_line_or_hold_a_pole),
        cmocka_unit_test(roads_keep_to_the_land_and_are_the_same_from_any_view),
        cmocka_unit_test(graded_tiles_share_their_edges),
        cmocka_unit_test(a_huge_planet_has_no_seam_along_a_parallel),
        cmocka_unit_test(a_town_fills_more_of_the_map_at_each_zoom),
        cmocka_unit_test(the_map_shows_the_fountain_where_its_model_stands),
        cmocka_unit_test(drawn_tiles_have_no_seams),
        cmocka_unit_test(close_by_night_only_real_towns_are_lit),
        cmocka_unit_test(bad_requests_are_refused_with_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
