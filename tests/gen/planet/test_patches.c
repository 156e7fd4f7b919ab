#include <string.h>

#include "gen/city/facility.h"
#include "gen/settlement/worlds.h"
#include "planets.h"

/* A river in a wood. */
#define WOOD "lat=-29.1765&lon=44.3126"

static float metres_at(const ws_raster *heights, int32_t x, int32_t y)
{
    return ((const float *)heights->pixels)[y * heights->width + x];
}

static void check_edges(const char *query)
{
    ws_raster here = test_output("/planet/42/patch/-1/-1.f32?%s", query).raster;
    ws_raster east = test_output("/planet/42/patch/0/-1.f32?%s", query).raster;
    ws_raster south = test_output("/planet/42/patch/-1/0.f32?%s", query).raster;
    int32_t last = here.width - 1;
    for (int32_t i = 0; i <= last; i++) {
        assert_true(metres_at(&here, last, i) == metres_at(&east, 0, i));
        assert_true(metres_at(&here, i, last) == metres_at(&south, i, 0));
    }
}

/* Every sample under a triangle is near it, and the triangles cover the square once. */
static void a_model_keeps_within_its_error(void **state)
{
    (void)state;
    enum {
        SIDE = 65
    };
    const char *query = WOOD "&samples=65&size_m=64&objects=none";
    ws_raster heights = test_output("/planet/42/patch/0/0.f32?%s", query).raster;
    int32_t most_vertices = SIDE * SIDE + 1;
    static const double errors_m[] = {0, 0.05, 1, 1000};
    for (int32_t n = 0; n < WS_COUNT(errors_m); n++) {
        const ws_mesh_part *ground =
            test_output("/planet/42/patch/0/0.glb?%s&error_m=%g", query, errors_m[n]).mesh.parts;
        assert_in_range(ground->vertex_count, 4 * (SIDE - 1), most_vertices - (n < 3));
        most_vertices = ground->vertex_count;
        double area = 0;
        for (int32_t i = 0; i < ground->index_count; i += 3) {
            const float *a = ground->positions + 3 * ground->indices[i],
                        *b = ground->positions + 3 * ground->indices[i + 1],
                        *c = ground->positions + 3 * ground->indices[i + 2];
            double whole = (b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2]);
            assert_true(whole > 0);
            area += whole / 2;
            for (int32_t y = (int32_t)ws_min(a[2], ws_min(b[2], c[2]));
                 y <= ws_max(a[2], ws_max(b[2], c[2])); y++)
                for (int32_t x = (int32_t)ws_min(a[0], ws_min(b[0], c[0]));
                     x <= ws_max(a[0], ws_max(b[0], c[0])); x++) {
                    double dx = x - (double)a[0], dy = y - (double)a[2];
                    double u = (dy * (c[0] - a[0]) - dx * (c[2] - a[2])) / whole,
                           v = (dx * (b[2] - a[2]) - dy * (b[0] - a[0])) / whole;
                    bool edge = x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0;
                    if (u >= 0 && v >= 0 && u + v <= 1)
                        assert_float_equal(a[1] + u * (b[1] - a[1]) + v * (c[1] - a[1]),
                                           metres_at(&heights, x, y),
                                           (edge ? 0 : errors_m[n]) + 1e-3);
                }
        }
        assert_true(area == (SIDE - 1) * (SIDE - 1));
    }
}

static void neighbours_share_their_edges(void **state)
{
    (void)state;
    check_edges(WOOD "&samples=65");
    check_edges("lat=90&lon=0&samples=33&type=barren&cells=1000");
    check_edges("lat=-10&lon=180&samples=253&size_m=5000&type=desert&cells=1000&population=0");
    json_t *planet = test_json("/planet/42?cells=2000&population=50000");
    char query[128];
    (void)snprintf(
        query, sizeof query, "cells=2000&population=50000&samples=65&size_m=128&lat=%.5f&lon=%.5f",
        test_number(planet, "settlements.0.lat"), test_number(planet, "settlements.0.lon"));
    check_edges(query);
}

static void every_format_gives_the_same_heights(void **state)
{
    (void)state;
    const char *query = "lat=-38&lon=-95&size_m=32&samples=33&population=0";
    ws_raster metres = test_output("/planet/42/patch/0/0.f32?%s", query).raster;
    json_t *facts = test_json("/planet/42/patch/0/0?%s", query);
    double base_m = floor(test_number(facts, "lowest_m"));
    ws_raster steps =
        test_output("/planet/42/patch/0/0.r16?%s&base_m=%.0f&step_m=0.01", query, base_m).raster;
    ws_mesh mesh = test_output("/planet/42/patch/0/0.glb?%s&error_m=0", query).mesh;
    for (int32_t i = 0; i < 33 * 33; i++) {
        float height = metres_at(&metres, i % 33, i / 33);
        const float *vertex = mesh.parts[0].positions + (ptrdiff_t)3 * i;
        assert_between(base_m + ((const uint16_t *)steps.pixels)[i] * 0.01 - height, -0.006, 0.006);
        assert_true((int32_t)vertex[0] + 33 * (int32_t)vertex[2] == i && vertex[1] == height);
        assert_between(height, test_number(facts, "lowest_m") - 0.01,
                       test_number(facts, "highest_m") + 0.01);
    }
    json_t *spot = test_json("/planet/42/at?lat=%.7f&lon=%.7f&zoom=18&population=0",
                             test_number(facts, "centre_lat"), test_number(facts, "centre_lon"));
    assert_between(test_number(spot, "elevation_m") - metres_at(&metres, 16, 16), -0.6, 0.6);
}

static json_t *object_with_id(json_t *patch, const char *id)
{
    json_t *objects = test_at(patch, "objects");
    for (size_t i = 0; i < json_array_size(objects); i++)
        if (strcmp(test_string(json_array_get(objects, i), "id"), id) == 0)
            return json_array_get(objects, i);
    return NULL;
}

static void check_objects(const char *place, const char *kind)
{
    json_t *whole = test_json("/planet/42/patch/0/0?%s&size_m=128&samples=129", place);
    ws_raster ground =
        test_output("/planet/42/patch/0/0.f32?%s&size_m=128&samples=129", place).raster;
    ws_raster water =
        test_output("/planet/42/patch/0/0.f32?%s&size_m=128&samples=129&layer=water", place).raster;
    size_t total = 0, wanted = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        json_t *objects = test_at(test_json("/planet/42/patch/%d/%d?%s&size_m=64&samples=3",
                                            quarter % 2, quarter / 2, place),
                                  "objects");
        for (size_t i = 0; i < json_array_size(objects); i++, total++) {
            json_t *object = json_array_get(objects, i);
            assert_true(json_equal(object, object_with_id(whole, test_string(object, "id"))));
            int32_t x = ws_nearest(test_number(object, "x_m")),
                    y = ws_nearest(test_number(object, "y_m"));
            assert_between(test_number(object, "elevation_m") - metres_at(&ground, x, y), -1, 1);
            assert_between(metres_at(&water, x, y) - metres_at(&ground, x, y), 0, 0.5);
            wanted += strncmp(test_string(object, "id"), kind, strlen(kind)) == 0;
        }
    }
    assert_int_equal(total, json_array_size(test_at(whole, "objects")));
    assert_true(wanted >= 5);
}

static void objects_stand_on_dry_ground_in_one_patch_each(void **state)
{
    (void)state;
    check_objects(WOOD "&population=0", "tree-");
    json_t *planet = test_json("/planet/42?cells=2000&population=50000");
    char place[128];
    (void)snprintf(place, sizeof place, "cells=2000&population=50000&lat=%.5f&lon=%.5f",
                   test_number(planet, "settlements.0.lat"),
                   test_number(planet, "settlements.0.lon"));
    check_objects(place, "building-0-");
}

/* The object with an id, from a patch that has a place of a town's plan in its middle. */
static json_t *object_at(const char *planet, const json_t *town, ws_vec2 place, const char *id)
{
    json_t *patch = test_json(
        "/planet/42/patch/%d/%d?%s&lat=%.5f&lon=%.5f&size_m=64&samples=3&objects=buildings",
        (int)ws_floor(place.x / 64), (int)ws_floor(place.y / 64), planet, test_number(town, "lat"),
        test_number(town, "lon"));
    json_t *object = object_with_id(patch, id);
    if (!object)
        fail_msg("No patch lists %s.", id);
    assert_between(test_number(object, "x_m") - place.x, -0.2, 0.2);
    assert_between(test_number(object, "y_m") - place.y, -0.2, 0.2);
    return object;
}

static void a_towns_walls_bridges_and_facilities_are_objects(void **state)
{
    (void)state;
    static const char *const planet = "cells=2000&population=200000&tech_level=3&tags=mining";
    ws_planet_params params;
    ws_params_default(&ws_planet_schema, &params);
    params.seed = 42;
    params.cells = 2000;
    params.population = 200000;
    params.tech_level = 3;
    params.tags = WS_TAG(MINING);
    world w = world_of(&params, 0);
    int32_t walls = 0, bridges = 0, facilities = 0;
    for (int32_t index = 0; index < 3; index++) {
        ws_town grown = town_of(&w, &w.network.towns[index]);
        const ws_city *city = &grown.city;
        json_t *town = test_json("/planet/42/city/%d?%s", (int)index, planet);
        char id[40];
        for (int32_t i = 0; i < city->wall_count; i += 9, walls++) {
            const ws_vec2 *ends = city->walls[i].ends;
            (void)snprintf(id, sizeof id, "wall-%d-%d", (int)index, (int)i);
            json_t *wall = object_at(planet, town, ws_vec2_lerp(ends[0], ends[1], 0.5), id);
            assert_between(test_number(wall, "length_m") - ws_vec2_distance(ends[0], ends[1]), -0.1,
                           0.1);
        }
        for (int32_t i = 0; i < city->road_count; i++) {
            if (!city->roads[i].bridge)
                continue;
            (void)snprintf(id, sizeof id, "bridge-%d-%d", (int)index, (int)i);
            object_at(
                planet, town,
                ws_vec2_lerp(city->nodes[city->roads[i].from], city->nodes[city->roads[i].to], 0.5),
                id);
            bridges++;
        }
        for (int32_t i = 0; i < city->facility_count; i++, facilities++) {
            const ws_city_facility *f = &city->facilities[i];
            (void)snprintf(id, sizeof id, "facility-%d-%d", (int)index, (int)i);
            json_t *works = object_at(
                planet, town, ws_facility_point(f, (ws_vec2){f->width_m / 2, f->depth_m / 2}), id);
            assert_string_equal(test_string(works, "kind"), ws_facility_kind_names[f->kind]);
        }
    }
    assert_true(walls > 0 && bridges > 0 && facilities > 0);
}

static void material_weights_add_up(void **state)
{
    (void)state;
    ws_raster weights =
        test_output("/planet/42/patch/0/"
                    "0.png?lat=-38&lon=-95&layer=materials&samples=129&size_m=512&population=0")
            .raster;
    int32_t grassy = 0, rocky = 0;
    for (int32_t i = 0; i < 129 * 129; i++) {
        ws_rgba w = ((const ws_rgba *)weights.pixels)[i];
        assert_int_equal(w.r + w.g + w.b + w.a, 255);
        grassy += w.r > 128;
        rocky += w.b > 128;
    }
    assert_true(grassy > 1000 && rocky > 100);
}

static void float_tiles_hold_the_heights_of_the_others(void **state)
{
    (void)state;
    ws_raster metres =
        test_output("/planet/3/tiles/17/30946/80516.f32?cells=1000&population=0").raster;
    ws_raster halves =
        test_output("/planet/3/tiles/17/30946/80516.r16?cells=1000&population=0").raster;
    for (int32_t i = 0; i < 256 * 256; i += 7)
        assert_between(((const uint16_t *)halves.pixels)[i] / 2.0 - 16384 -
                           metres_at(&metres, i % 256, i / 256),
                       -0.26, 0.26);
}

static void bad_requests_name_their_cause(void **state)
{
    (void)state;
    test_refused(WS_ERR_NOT_FOUND, "giant", "/planet/1/patch/0/0?type=gas_giant&lat=0&lon=0");
    test_refused(WS_ERR_PARAM, "lon", "/planet/42/patch/0/0?lat=0");
    test_refused(WS_ERR_PARAM, "holds for 20000 m",
                 "/planet/42/patch/-79/0?lat=0&lon=0&radius_km=1000");
    test_refused(WS_ERR_PARAM, "for each metre",
                 "/planet/42/patch/0/0?lat=0&lon=0&size_m=16&samples=1025");
    test_refused(WS_ERR_PARAM, "only height and water",
                 "/planet/42/patch/0/0.f32?lat=0&lon=0&layer=biome");
    test_refused(WS_ERR_LIMIT, "", "/planet/42/patch/0/0?lat=0&lon=0&size_m=20000&objects=all");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_keeps_within_its_error),
        cmocka_unit_test(neighbours_share_their_edges),
        cmocka_unit_test(every_format_gives_the_same_heights),
        cmocka_unit_test(objects_stand_on_dry_ground_in_one_patch_each),
        cmocka_unit_test(a_towns_walls_bridges_and_facilities_are_objects),
        cmocka_unit_test(material_weights_add_up),
        cmocka_unit_test(float_tiles_hold_the_heights_of_the_others),
        cmocka_unit_test(bad_requests_name_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
