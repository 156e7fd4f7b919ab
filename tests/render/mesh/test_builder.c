#include "meshes.h"

#include "render/mesh/builder.h"
#include "render/mesh/palette.h"

static const ws_vec3 floor_tile[] = {{0, 0, 0}, {0, 0, 1}, {1, 0, 1}, {1, 0, 0}};

static void a_face_takes_its_normal_from_its_winding(void **state)
{
    (void)state;
    for (int32_t clockwise = 0; clockwise < 2; clockwise++) {
        ws_mesh_builder mesh = ws_mesh_builder_make(test_arena(), WS_MESH_TEXTURED);
        mesh.clockwise = clockwise;
        ws_mesh_face(&mesh, floor_tile, 4, (ws_vec2){0, 0});
        ws_mesh_part part = {.name = "tile"};
        assert_int_equal(ws_mesh_finish(&mesh, &part), WS_OK);
        assert_int_equal(part.index_count, 6);
        assert_true(part.normals[1] == (clockwise ? -1 : 1));
        assert_normals_match_winding(&part);
    }
}

static void repeated_corners_and_empty_faces_are_dropped(void **state)
{
    (void)state;
    ws_mesh_builder mesh = ws_mesh_builder_make(test_arena(), WS_MESH_POSITIONS);
    ws_mesh_face(&mesh, (ws_vec3[]){{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}, 3, (ws_vec2){0, 0});
    assert_int_equal(mesh.vertex_count, 0);
    ws_mesh_face(&mesh, (ws_vec3[]){{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 1, 0}}, 4,
                 (ws_vec2){0, 0});
    assert_int_equal(mesh.vertex_count, 3);
    assert_null(mesh.normals);
}

static void a_full_arena_is_reported_at_the_end(void **state)
{
    (void)state;
    ws_arena arena = ws_arena_make(1 << 20);
    ws_mesh_builder mesh = ws_mesh_builder_make(&arena, WS_MESH_TEXTURED);
    for (int32_t i = 0; i < 20000; i++)
        ws_mesh_face(&mesh, floor_tile, 4, (ws_vec2){0, 0});
    assert_int_equal(ws_mesh_finish(&mesh, &(ws_mesh_part){0}), WS_ERR_MEMORY);
    ws_arena_free(&arena);
}

static void each_colour_finds_its_own_swatch(void **state)
{
    (void)state;
    ws_mesh_palette palette = {.side_log2 = 3};
    ws_vec2 uvs[64];
    for (uint32_t i = 0; i < 64; i++)
        uvs[i] = ws_mesh_palette_uv(&palette, i / 2 * 0x010203, i % 2 * 0xFF0000);
    const ws_raster *colour = ws_mesh_palette_texture(test_arena(), &palette, 4, false);
    const ws_raster *emission = ws_mesh_palette_texture(test_arena(), &palette, 4, true);
    for (int32_t i = 0; i < 64; i++) {
        int32_t x = (int32_t)(uvs[i].x * 32), y = (int32_t)(uvs[i].y * 32);
        assert_int_equal(ws_raster_colour(colour, x, y).b, i / 2 * 3);
        assert_int_equal(ws_raster_colour(emission, x, y).r, i % 2 * 255);
    }
}

static void large_cities_have_normals(void **state)
{
    (void)state;
    static const int32_t segments[] = {6000, 26000}, least_lots[] = {14001, 70001};
    for (int32_t i = 0; i < WS_COUNT(segments); i++) {
        test_reset();
        ws_mesh mesh = test_output("/city/1.glb?population=50000000&tech_level=5&pattern=grid&"
                                   "segments=%d",
                                   segments[i])
                           .mesh;
        const ws_mesh_part *buildings = mesh_part(&mesh, "buildings");
        assert_true(buildings->index_count >= 30 * least_lots[i]);
        assert_normals_match_winding(buildings);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_face_takes_its_normal_from_its_winding),
        cmocka_unit_test(repeated_corners_and_empty_faces_are_dropped),
        cmocka_unit_test(a_full_arena_is_reported_at_the_end),
        cmocka_unit_test(each_colour_finds_its_own_swatch),
        cmocka_unit_test(large_cities_have_normals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
