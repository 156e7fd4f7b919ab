#include "cities.h"

#include "render/city/street_map.h"

#define TOLD                                                                                       \
    "name=S%%C3%%A3o%%20Brel&population=3000&coast=west&river=true&terrain=hills&climate=arid&"    \
    "tech_level=9&pattern=radial&tags=desert,rich"

static void a_city_agrees_with_what_it_was_told(void **state)
{
    (void)state;
    json_t *city = test_json("/city/9?" TOLD);
    assert_string_equal(test_string(city, "name"), "São Brel");
    assert_int_equal(test_number(city, "population"), 3000);
    assert_string_equal(test_string(city, "coast"), "west");
    assert_true(json_is_true(test_at(city, "river")));
    assert_string_equal(test_string(city, "terrain"), "hills");
    assert_string_equal(test_string(city, "climate"), "arid");
    assert_int_equal(test_number(city, "tech_level"), 9);
    assert_string_equal(test_string(city, "pattern"), "radial");
    assert_string_equal(test_string(city, "tags.1"), "rich");

    const char *name;
    json_t *link;
    json_object_foreach(test_at(city, "links"), name, link)
    {
        assert_non_null(strstr(json_string_value(link), "pattern=radial"));
        assert_int_equal(test_get("%s", json_string_value(link)).status, WS_OK);
    }
}

static void giving_a_city_its_own_facts_changes_nothing(void **state)
{
    (void)state;
    ws_city_params open = city_params(77), settled = ws_city_settle(&open);
    settled.name = "Another";
    ws_city a, b;
    assert_int_equal(ws_city_generate(test_arena(), &open, &a), WS_OK);
    assert_int_equal(ws_city_generate(test_arena(), &settled, &b), WS_OK);
    assert_int_equal(a.node_count, b.node_count);
    assert_int_equal(a.lot_count, b.lot_count);
    assert_memory_equal(a.nodes, b.nodes, (size_t)a.node_count * sizeof *a.nodes);
}

static void each_building_agrees_with_its_own_page(void **state)
{
    (void)state;
    for (int32_t seed = 0; seed < 6; seed++) {
        json_t *plan = test_json("/city/%d/plan?population=2500&layers=building&tech_level=%d",
                                 seed, 1 + 14 * seed / 5);
        json_t *buildings = test_at(plan, "buildings");
        for (size_t i = 0; i < json_array_size(buildings); i += 5) {
            json_t *said = json_array_get(buildings, i),
                   *own = test_json("%s", test_string(said, "links.building"));
            static const char *const keys[] = {"seed",    "zone",    "type",     "style", "width_m",
                                               "depth_m", "storeys", "height_m", "roof"};
            for (int32_t k = 0; k < WS_COUNT(keys); k++)
                assert_true(json_equal(test_at(said, keys[k]), test_at(own, keys[k])));
            assert_int_equal(json_array_size(test_at(said, "points")),
                             json_array_size(test_at(own, "outline")));
        }
        test_reset();
    }
}

static void a_click_on_a_landmark_finds_it(void **state)
{
    (void)state;
    json_t *landmark = test_at(test_json("/city/42"), "landmarks.1");
    json_t *spot = test_json("/city/42/at?lat=%f&lon=%f", test_number(landmark, "lat"),
                             test_number(landmark, "lon"));
    assert_string_equal(test_string(spot, "links.building"),
                        test_string(landmark, "links.building"));
    assert_string_equal(test_string(spot, "street"), test_string(landmark, "street"));
    assert_true(fabs(test_number(spot, "y_m") - test_number(landmark, "y_m")) < 0.1);
    assert_null(json_object_get(test_json("/city/42/at"), "building"));
}

static void bad_places_are_refused_by_name(void **state)
{
    (void)state;
    test_refused(WS_ERR_PARAM, "either", "/city/42/at?lat=1&x_m=1");
    test_refused(WS_ERR_PARAM, "'y_m' is beyond", "/city/42/at?y_m=19000");
    test_refused(WS_ERR_PARAM, "'x_m' is beyond", "/city/42/isometric.png?x_m=-19000");
    test_refused(WS_ERR_PARAM, "at zoom 2", "/city/42/tiles/2/4/0.png");
    test_refused(WS_ERR_PARAM, "population", "/city/42?population=5");
    test_refused(WS_ERR_LIMIT, "", "/city/42/isometric.png?width=4096&height=4096&shrink=2");
}

/* A tile at twice the pixels cannot stand in, since its pen is wider: draw the four as one map.
 */
static ws_raster four_tiles_at_once(const ws_city *city, int32_t z, int32_t first)
{
    double side_m = 2 * city->site.half_m / (1 << z), corner = first * side_m - city->site.half_m;
    ws_street_map map;
    assert_int_equal(ws_street_map_start(test_arena(), city, (ws_vec2){corner, corner}, 2 * side_m,
                                         2 * WS_TILE_SIZE, 1, &map),
                     WS_OK);
    assert_int_equal(ws_street_map_layers(test_arena(), &map, true), WS_OK);
    return map.raster;
}

static void tiles_join_without_seams(void **state)
{
    (void)state;
    ws_city_params params = city_params(42);
    ws_city city = city_of(&params);
    for (int32_t z = 1; z <= 7; z++) {
        int32_t first = (1 << z) / 2 - 1, differing = 0;
        ws_raster whole = four_tiles_at_once(&city, z, first), tile;
        for (int32_t part = 0; part < 4; part++) {
            assert_int_equal(ws_city_draw_tile(test_arena(), &city,
                                               &(ws_tile){z, first + part % 2, first + part / 2, 1},
                                               true, &tile),
                             WS_OK);
            for (int32_t i = 0; i < WS_TILE_SIZE * WS_TILE_SIZE; i++) {
                int32_t x = i % WS_TILE_SIZE, y = i / WS_TILE_SIZE;
                int32_t gap = ws_raster_colour(&tile, x, y).g -
                              ws_raster_colour(&whole, x + part % 2 * WS_TILE_SIZE,
                                               y + part / 2 * WS_TILE_SIZE)
                                  .g;
                differing += gap * gap > 16;
            }
        }
        assert_in_range(differing, 0, 4);
    }
}

static void the_isometric_city_leaves_no_holes(void **state)
{
    (void)state;
    for (int32_t i = 0; i < 4; i++) {
        ws_raster picture = test_output("/city/%d/"
                                        "isometric.png?population=800&terrain=mountains&x_m=300&"
                                        "width=320&height=240&rotation=%d&shrink=%d",
                                        i, i, 1 + 2 * i)
                                .raster;
        for (int32_t k = 0; k < picture.width * picture.height; k++) {
            ws_rgba colour = ws_raster_colour(&picture, k % picture.width, k / picture.width);
            assert_true(colour.r + colour.g + colour.b > 90);
        }
    }
}

static ws_vec3 vector_at(const float *values, uint32_t index)
{
    return (ws_vec3){values[3 * index], values[3 * index + 1], values[3 * index + 2]};
}

/* Outward faces enclose a positive volume, which the walls alone can measure along x. */
static void the_model_faces_outwards_and_has_the_buildings_bulk(void **state)
{
    (void)state;
    ws_city_params params = city_params(4);
    params.population = 2000;
    ws_city city = city_of(&params);
    ws_mesh mesh;
    assert_int_equal(ws_city_mesh(test_arena(), &city, &mesh), WS_OK);
    double volume = 0, bulk = 0;
    for (int32_t p = 0; p < mesh.part_count; p++) {
        const ws_mesh_part *part = &mesh.parts[p];
        for (int32_t i = 0; i < part->index_count; i += 3) {
            ws_vec3 a = vector_at(part->positions, part->indices[i]),
                    b = vector_at(part->positions, part->indices[i + 1]);
            ws_vec3 c = vector_at(part->positions, part->indices[i + 2]),
                    area = ws_vec3_cross(ws_vec3_sub(b, a), ws_vec3_sub(c, a));
            assert_true(ws_vec3_dot(area, vector_at(part->normals, part->indices[i])) > 0);
            assert_true(p > 1 || area.y > 0);
            volume += strcmp(part->name, "buildings") == 0 ? area.x * (a.x + b.x + c.x) / 6 : 0;
        }
    }
    for (int32_t i = 0; i < city.lot_count; i++) {
        ws_vec2 corners[WS_BUILDING_MAX_CORNERS];
        bulk +=
            ws_polygon_area((ws_polygon){corners, ws_city_lot_footprint(&city.lots[i], corners)}) *
            city.lots[i].building.height_m;
    }
    assert_true(volume > bulk && volume < 2.5 * bulk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_city_agrees_with_what_it_was_told),
        cmocka_unit_test(giving_a_city_its_own_facts_changes_nothing),
        cmocka_unit_test(each_building_agrees_with_its_own_page),
        cmocka_unit_test(a_click_on_a_landmark_finds_it),
        cmocka_unit_test(bad_places_are_refused_by_name),
        cmocka_unit_test(tiles_join_without_seams),
        cmocka_unit_test(the_isometric_city_leaves_no_holes),
        cmocka_unit_test(the_model_faces_outwards_and_has_the_buildings_bulk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
