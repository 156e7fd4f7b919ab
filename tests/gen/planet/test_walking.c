/* A player who knows only a patch's collision meshes can cross a town and go upstairs. */
#include <stdio.h>

#include <worldseed/building.h>

/* Buildings stand askew to its grid, so it needs short strides to find the middle of a stair. */
#define WALKER_STRIDES_PER_M 8

#include "core/geometry/plane.h"
#include "render/mesh/builder.h"
#include "render/mesh/walker.h"

enum {
    SIDE_M = 128,
    MOST_CORNERS = 16
};

static ws_mesh_part solid_parts_of(const ws_mesh *mesh)
{
    ws_mesh_builder all = ws_mesh_builder_make(test_arena(), WS_MESH_POSITIONS);
    for (const ws_mesh_part *part = mesh->parts; part < mesh->parts + mesh->part_count; part++) {
        if (!strstr(part->name, "-col"))
            continue;
        int32_t first = all.vertex_count;
        for (int32_t i = 0; i < part->vertex_count; i++)
            ws_mesh_vertex(&all, mesh_vector(part->positions, (uint32_t)i), (ws_vec3){0},
                           (ws_vec2){0});
        for (const uint32_t *i = part->indices; i < part->indices + part->index_count; i += 3)
            ws_mesh_triangle(&all, first + (int32_t)i[0], first + (int32_t)i[1],
                             first + (int32_t)i[2]);
    }
    ws_mesh_part solid = {0};
    assert_int_equal(ws_mesh_finish(&all, &solid), WS_OK);
    return solid;
}

static ws_vec3 nearest_vertex(const ws_mesh_part *ground, ws_vec2 place)
{
    ws_vec3 best = {INFINITY, 0, 0};
    for (int32_t i = 0; i < ground->vertex_count; i++) {
        ws_vec3 v = mesh_vector(ground->positions, (uint32_t)i);
        if (ws_vec2_distance((ws_vec2){v.x, v.z}, place) <
            ws_vec2_distance((ws_vec2){best.x, best.z}, place))
            best = v;
    }
    return best;
}

/* A building's outline in the patch, whose middle is the town's; empty unless it is well within. */
static ws_polygon outline_of(const json_t *building, ws_vec2 corners[MOST_CORNERS])
{
    const json_t *points = test_at(building, "points");
    for (size_t i = 0; i < json_array_size(points); i++) {
        ws_vec2 at = {test_number(json_array_get(points, i), "0"),
                      test_number(json_array_get(points, i), "1")};
        if (ws_max(fabs(at.x), fabs(at.y)) > SIDE_M / 2.0 - 8)
            return (ws_polygon){0};
        corners[i] = ws_vec2_add(at, (ws_vec2){SIDE_M / 2.0, SIDE_M / 2.0});
    }
    return (ws_polygon){corners, (int32_t)json_array_size(points)};
}

static bool stood_upstairs(const walker *w, ws_polygon outline, double floor_m)
{
    ws_vec2 middle = ws_polygon_mean(outline);
    for (int32_t z = -8; z <= 8; z++)
        for (int32_t x = -8; x <= 8; x++)
            if (walker_reached(w, (ws_vec3){middle.x + x / 2.0, floor_m + WS_STOREY_M + 0.1,
                                            middle.y + z / 2.0}))
                return true;
    return false;
}

static void a_walker_gets_from_the_square_to_an_upper_room_of_a_hundred_buildings(void **state)
{
    (void)state;
    int32_t reached = 0;
    for (int32_t seed = 0; reached < 100 && seed < 20; seed++, test_reset()) {
        char world[96];
        (void)snprintf(world, sizeof world,
                       "type=temperate&cells=2000&population=30000&tech_level=%d", 3 + seed % 4);
        json_t *planet = test_json("/planet/%d?%s", seed, world),
               *town = test_at(planet, "settlements.0");
        double half =
            SIDE_M / 2.0 / (1000 * test_number(planet, "radius_km")) / WS_RADIANS_PER_DEGREE;
        double lat = test_number(town, "lat"), lon = test_number(town, "lon");
        ws_mesh mesh =
            test_output(
                "/planet/%d/patch/0/"
                "0.glb?%s&lat=%.9f&lon=%.9f&size_m=%d&samples=%d&collision=true&interior=true",
                seed, world, lat + half, lon - half / ws_cos(lat * WS_RADIANS_PER_DEGREE), SIDE_M,
                SIDE_M + 1)
                .mesh;
        /* It starts beside the fountain. */
        ws_vec3 start = {SIDE_M / 2.0 + 7, 0, SIDE_M / 2.0};
        start.y = nearest_vertex(mesh.parts, (ws_vec2){start.x, start.z}).y;
        ws_mesh_part solid = solid_parts_of(&mesh);
        walker w = walker_explore(&solid, start, 0, SIDE_M);

        json_t *buildings = test_at(
            test_json("/planet/%d/city/0/plan?%s&layers=building", seed, world), "buildings");
        for (size_t i = 0; i < json_array_size(buildings); i++) {
            const json_t *building = json_array_get(buildings, i);
            ws_vec2 corners[MOST_CORNERS];
            ws_polygon outline = outline_of(building, corners);
            double storeys = test_number(building, "storeys"),
                   plan_m2 = test_number(building, "width_m") * test_number(building, "depth_m");
            if (outline.count == 0 || storeys < 2 || storeys * plan_m2 > 1500)
                continue;
            if (!stood_upstairs(&w, outline, test_number(building, "elevation_m")))
                fail_msg("On planet %d it missed %s", seed,
                         test_string(building, "links.building"));
            reached++;
        }
    }
    assert_true(reached >= 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walker_gets_from_the_square_to_an_upper_room_of_a_hundred_buildings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
