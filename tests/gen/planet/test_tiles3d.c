/* The tree of 3D tiles, read from its JSON and its models as a client would read it. */
#include <stdio.h>
#include <stdlib.h>

#include "render/tiles3d/cube.h"
#include "support/support.h"

enum {
    MOST_BOXES = 40
};

typedef struct descent {
    char root[64]; /* The planet's /3d/ folder. */
    ws_vec3 towards;
    const json_t *boxes[MOST_BOXES];
    int32_t box_count;
    int32_t things; /* Tiles with something standing on them. */
    double last_error_m;
} descent;

static ws_vec3 triple(const json_t *box, size_t first)
{
    return (ws_vec3){json_number_value(json_array_get(box, first)),
                     json_number_value(json_array_get(box, first + 1)),
                     json_number_value(json_array_get(box, first + 2))};
}

static bool is_surface(const ws_mesh_part *part)
{
    return strcmp(part->name, "ground") == 0 || strcmp(part->name, "water") == 0;
}

/* In the planet's axes. */
static ws_vec3 vertex(const ws_mesh *mesh, const ws_mesh_part *part, int32_t i)
{
    const float *p = part->positions + 3 * i;
    return (ws_vec3){mesh->origin->x + p[0], -(mesh->origin->z + p[2]), mesh->origin->y + p[1]};
}

/* The vertex of the ground or the water that is nearest to a position. */
static ws_vec3 nearest_vertex(const ws_mesh *mesh, ws_vec3 position)
{
    ws_vec3 best = {INFINITY, 0, 0};
    for (const ws_mesh_part *part = mesh->parts; part < mesh->parts + mesh->part_count; part++)
        for (int32_t i = 0; is_surface(part) && i < part->vertex_count; i++)
            if (ws_sphere_chord(vertex(mesh, part, i), position) < ws_sphere_chord(best, position))
                best = vertex(mesh, part, i);
    return best;
}

static void check_within(const ws_mesh *mesh, const json_t *box, const char *uri)
{
    ws_vec3 centre = triple(box, 0);
    for (size_t axis = 1; axis <= 3; axis++) {
        ws_vec3 half = triple(box, 3 * axis);
        double length = ws_vec3_length(half);
        for (const ws_mesh_part *part = mesh->parts; part < mesh->parts + mesh->part_count; part++)
            for (int32_t i = 0; i < part->vertex_count; i++) {
                double along =
                    ws_vec3_dot(ws_vec3_sub(vertex(mesh, part, i), centre), half) / length;
                if (fabs(along) > length)
                    fail_msg("%s: its %s is %.1f m from the middle of a box of %.1f m, on axis %zu",
                             uri, part->name, along, length, axis);
            }
    }
}

static ws_cube_tile tile_of(const json_t *node, const char **name)
{
    *name = test_string(node, "content.uri");
    *name += strspn(*name, "./");
    char *at = (char *)*name;
    int32_t numbers[4];
    for (int32_t i = 0; i < 4; i++, at++)
        numbers[i] = (int32_t)strtol(at, &at, 10);
    return (ws_cube_tile){numbers[0], numbers[1], numbers[2], numbers[3]};
}

static bool holds(const json_t *node, ws_vec3 point)
{
    const char *name;
    ws_cube_tile tile = tile_of(node, &name);
    ws_vec2 place = ws_cube_place(tile, point);
    return ws_vec3_dot(point, ws_cube_point(tile, 0.5, 0.5)) > 0 && place.x >= 0 && place.x <= 1 &&
           place.y >= 0 && place.y <= 1;
}

static void descend(descent *d, const json_t *node)
{
    assert_true(d->box_count < MOST_BOXES);
    d->boxes[d->box_count++] = test_at(node, "boundingVolume.box");
    double error_m = test_number(node, "geometricError");
    const json_t *children = json_object_get(node, "children");
    if (json_object_get(node, "content")) {
        const char *name;
        tile_of(node, &name);
        if (strstr(name, ".json")) {
            assert_null(children);
            descend(d, test_at(test_json("%s%s", d->root, name), "root"));
            return;
        }
        ws_mesh mesh = test_output("%s%s", d->root, name).mesh;
        for (int32_t i = 0; i < d->box_count; i++)
            check_within(&mesh, d->boxes[i], name);
        for (int32_t i = 1; i < mesh.part_count; i++)
            d->things += strcmp(mesh.parts[i].name, "things") == 0;
    }
    assert_true((error_m == 0) == (children == NULL));
    for (size_t i = 0; i < json_array_size(children); i++) {
        const json_t *child = json_array_get(children, i);
        assert_true(test_number(child, "geometricError") < error_m);
        if (holds(child, d->towards)) {
            d->last_error_m = error_m;
            descend(d, child);
            return;
        }
    }
    assert_null(children);
}

static int32_t descend_to(int32_t seed, const char *query, ws_vec3 point)
{
    descent d = {.towards = point};
    (void)snprintf(d.root, sizeof d.root, "/planet/%d/3d/", seed);
    descend(&d, test_at(test_json("%stileset.json?%s", d.root, query), "root"));
    assert_true(d.last_error_m < 2); /* Of a leaf's parent. */
    return d.things;
}

static void every_box_holds_the_models_beneath_it(void **state)
{
    (void)state;
    static const char *const worlds[] = {"type=temperate",
                                         "type=barren&radius_km=50",
                                         "type=desert&radius_km=12000",
                                         "type=ice",
                                         "type=ocean",
                                         "type=barren",
                                         "type=lava",
                                         "type=toxic"};
    const char *more = getenv("THOROUGH");
    ws_rng rng = ws_rng_make(3);
    int32_t towns = 0;
    for (int32_t seed = 0; seed < WS_COUNT(worlds) * (more ? 8 : 1); seed++) {
        char query[128];
        (void)snprintf(query, sizeof query, "%s&cells=2000&population=400000",
                       worlds[seed % WS_COUNT(worlds)]);
        descend_to(seed, query, seed % 4 == 3 ? (ws_vec3){0, 0, 1} : ws_sphere_random(&rng));
        const json_t *town =
            json_array_get(test_at(test_json("/planet/%d?%s", seed, query), "settlements"), 0);
        if (town && (seed % 2 == 0 || more)) {
            assert_true(descend_to(seed, query,
                                   ws_sphere_from_degrees(test_number(town, "lat"),
                                                          test_number(town, "lon"))) > 0);
            towns++;
        }
        test_reset();
    }
    assert_true(towns >= 3);
}

static ws_mesh model_of(ws_cube_tile tile, int32_t seed, const char *query)
{
    return test_output("/planet/%d/3d/%d/%d/%d/%d.glb?%s", seed, tile.face, tile.level, tile.x,
                       tile.y, query)
        .mesh;
}

static ws_cube_tile tile_at(ws_vec3 point, int32_t level)
{
    for (int32_t face = 0;; face++) {
        ws_cube_tile whole = {.face = face};
        ws_vec2 place = ws_cube_place(whole, point);
        if (ws_vec3_dot(point, ws_cube_point(whole, 0.5, 0.5)) > 0 &&
            ws_cube_place_is_within(place))
            return (ws_cube_tile){face, level, (int32_t)(place.x * (1 << level)),
                                  (int32_t)(place.y * (1 << level))};
    }
}

static int32_t triangles_of(const ws_mesh *mesh, const char *name)
{
    int32_t count = 0;
    for (int32_t i = 0; i < mesh->part_count; i++)
        count += strcmp(mesh->parts[i].name, name) == 0 ? mesh->parts[i].index_count / 3 : 0;
    return count;
}

/* How much of a tile its ground and water cover from above. A triangle that faces down subtracts.
 */
static double covered_share(const ws_mesh *mesh, ws_cube_tile tile)
{
    double share = 0;
    for (const ws_mesh_part *part = mesh->parts; part < mesh->parts + mesh->part_count; part++)
        for (int32_t i = 0; is_surface(part) && i < part->index_count; i += 3) {
            ws_vec2 at[3];
            for (int32_t k = 0; k < 3; k++)
                at[k] = ws_cube_place(tile, vertex(mesh, part, (int32_t)part->indices[i + k]));
            share += ws_vec2_cross(ws_vec2_sub(at[2], at[0]), ws_vec2_sub(at[1], at[0])) / 2;
        }
    return share;
}

/* At this radius the leaves are at level 18. */
#define WORLD "type=temperate&cells=2000&radius_km=4000&population=400000"

static bool is_sea(ws_vec3 point)
{
    ws_vec2 degrees = ws_sphere_degrees(point);
    return test_number(
               test_json("/planet/2/at?lat=%.9f&lon=%.9f&zoom=18&" WORLD, degrees.y, degrees.x),
               "depth_m") > 0;
}

static void a_shore_is_ground_and_water_with_no_gap_between(void **state)
{
    (void)state;
    const json_t *town = json_array_get(test_at(test_json("/planet/2?" WORLD), "settlements"), 0);
    ws_vec3 land = ws_sphere_from_degrees(test_number(town, "lat"), test_number(town, "lon")), sea;
    ws_rng rng = ws_rng_make(1);
    do
        sea = ws_sphere_random(&rng);
    while (!is_sea(sea) || fabs(sea.z) > 0.5);
    for (int32_t i = 0; i < 26; i++) {
        ws_vec3 middle = ws_vec3_unit(ws_vec3_add(land, sea));
        *(is_sea(middle) ? &sea : &land) = middle;
    }
    for (int32_t level = 10; level <= 18; level += 4) {
        ws_cube_tile tile = tile_at(land, level);
        ws_mesh mesh = model_of(tile, 2, WORLD);
        assert_true(triangles_of(&mesh, "ground") > 0 && triangles_of(&mesh, "water") > 0);
        assert_float_equal(covered_share(&mesh, tile), 1, 1e-4);
        assert_true((triangles_of(&mesh, "cover") > 0) == (level == 18));
    }
}

static void ruins_caves_and_wrecks_stand_in_tiles_and_patches(void **state)
{
    (void)state;
    const json_t *town = json_array_get(test_at(test_json("/planet/2?" WORLD), "settlements"), 0);
    double lat = test_number(town, "lat"), lon = test_number(town, "lon");
    const json_t *places = test_at(
        test_json("/planet/2/places?bbox=%f,%f,%f,%f&" WORLD, lon - 3, lat - 3, lon + 3, lat + 3),
        "places");
    static const char *const kinds[] = {"ruin", "cave", "wreck"};
    for (int32_t k = 0; k < WS_COUNT(kinds); k++) {
        size_t i = 0;
        while (strcmp(test_string(json_array_get(places, i), "kind"), kinds[k]) != 0)
            assert_true(++i < json_array_size(places));
        lat = test_number(json_array_get(places, i), "lat");
        lon = test_number(json_array_get(places, i), "lon");
        assert_true(descend_to(2, WORLD, ws_sphere_from_degrees(lat, lon)) > 0);
        /* These four lie within the clearing, so all that stands in them is the landmark. */
        int32_t solid = 0;
        for (int32_t n = 0; n < 4; n++) {
            ws_mesh mesh = test_output("/planet/2/patch/%d/%d.glb?lat=%.7f&lon=%.7f&size_m=30"
                                       "&samples=17&collision=true&" WORLD,
                                       n % 2 - 1, n / 2 - 1, lat, lon)
                               .mesh;
            solid += triangles_of(&mesh, WS_COLLISION_PART);
        }
        assert_true(solid > 200);
    }
}

static void neighbours_share_their_edges_across_faces_too(void **state)
{
    (void)state;
    /* The first's right edge is one of the second's. */
    static const ws_cube_tile pairs[][2] = {{{0, 2, 1, 1}, {0, 2, 2, 1}},
                                            {{0, 3, 7, 2}, {1, 3, 0, 2}},
                                            {{1, 12, 4095, 900}, {2, 12, 0, 900}},
                                            {{1, 16, 77, 900}, {1, 16, 78, 900}},
                                            {{4, 4, 15, 0}, {1, 4, 15, 0}}};
    for (int32_t p = 0; p < WS_COUNT(pairs); p++) {
        ws_mesh first = model_of(pairs[p][0], 5, "type=barren&cells=2000&radius_km=2000"),
                second = model_of(pairs[p][1], 5, "type=barren&cells=2000&radius_km=2000");
        double side_m = 4e6 / (1 << pairs[p][0].level);
        int32_t shared = 0;
        for (const ws_mesh_part *part = first.parts; part < first.parts + first.part_count; part++)
            for (int32_t i = 0; is_surface(part) && i < part->vertex_count; i++) {
                ws_vec3 position = vertex(&first, part, i);
                if (fabs(ws_cube_place(pairs[p][0], position).x - 1) > 1e-4)
                    continue;
                assert_true(ws_sphere_chord(nearest_vertex(&second, position), position) <
                            2e-7 * side_m);
                shared++;
            }
        assert_true(shared > 2 * WS_CUBE_CELLS); /* The edge, and the foot of its skirt. */
    }
}

static void a_leaf_has_the_height_that_at_reports(void **state)
{
    (void)state;
    const char *query = "type=desert&radius_km=12000&cells=2000";
    ws_rng rng = ws_rng_make(8);
    for (int32_t i = 0; i < 12; i++) {
        ws_mesh mesh = test_output("/planet/3/3d/%d/20/%d/%d.glb?%s", i % 6,
                                   ws_rng_below(&rng, 1 << 20), ws_rng_below(&rng, 1 << 20), query)
                           .mesh;
        ws_vec3 position =
            nearest_vertex(&mesh, (ws_vec3){mesh.origin->x, -mesh.origin->z, mesh.origin->y});
        ws_vec2 degrees = ws_sphere_degrees(ws_vec3_unit(position));
        json_t *spot =
            test_json("/planet/3/at?lat=%.9f&lon=%.9f&zoom=18&%s", degrees.y, degrees.x, query);
        double surface_m = test_number(spot, "elevation_m") + test_number(spot, "depth_m");
        assert_float_equal(ws_vec3_length(position) - 12e6, surface_m, 1);
    }
}

static void what_has_no_tiles_says_so(void **state)
{
    (void)state;
    test_refused(WS_ERR_NOT_FOUND, "giant", "/planet/1/3d/tileset.json?type=gas_giant");
    test_refused(WS_ERR_NOT_FOUND, "end at level 12",
                 "/planet/1/3d/0/13/0/0.glb?type=ice&radius_km=50");
    test_refused(WS_ERR_PARAM, "at least 50", "/planet/1/3d/tileset.json?type=ice&radius_km=49");
    test_refused(WS_ERR_NOT_FOUND, "from 0 to 3", "/planet/1/3d/0/2/4/0.glb?type=ice");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_box_holds_the_models_beneath_it),
        cmocka_unit_test(a_shore_is_ground_and_water_with_no_gap_between),
        cmocka_unit_test(ruins_caves_and_wrecks_stand_in_tiles_and_patches),
        cmocka_unit_test(neighbours_share_their_edges_across_faces_too),
        cmocka_unit_test(a_leaf_has_the_height_that_at_reports),
        cmocka_unit_test(what_has_no_tiles_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
