#include <worldseed/scenery.h>

#include "render/mesh/meshes.h"

static void every_model_fits_its_facts_and_gets_simpler(void **state)
{
    (void)state;
    for (int32_t n = 0; n < 12 * WS_SCENERY_KIND_COUNT; n++) {
        test_reset();
        const char *kind = ws_scenery_kinds[n % WS_SCENERY_KIND_COUNT];
        json_t *facts = test_json("/prop/%d?kind=%s", n, kind);
        double height = test_number(facts, "height_m"), radius = test_number(facts, "radius_m");
        for (int32_t lod = 0, finer = INT32_MAX; lod < 4; lod++) {
            ws_mesh mesh = test_output("/prop/%d.glb?kind=%s&lod=%d", n, kind, lod).mesh;
            const ws_mesh_part *part = &mesh.parts[0];
            assert_normals_match_winding(part);
            assert_in_range(part->index_count, 3, finer);
            finer = part->index_count;
            double top = 0, reach = 0;
            for (int32_t i = 0; i < part->vertex_count; i++) {
                ws_vec3 p = mesh_vector(part->positions, (uint32_t)i);
                top = ws_max(top, p.y);
                reach = ws_max(reach, sqrt(p.x * p.x + p.z * p.z));
            }
            if (top < 0.7 * height || top > 1.25 * height || reach > radius + 0.01)
                fail_msg("%s %d at lod %d has %.2f of its height and %.2f of its radius.", kind, n,
                         lod, top / height, reach / radius);
        }
    }
}

static void only_solid_props_collide(void **state)
{
    (void)state;
    for (int32_t kind = 0; kind < WS_SCENERY_KIND_COUNT; kind++) {
        const char *name = ws_scenery_kinds[kind];
        ws_mesh mesh = test_output("/prop/3.glb?kind=%s&collision=true", name).mesh;
        assert_int_equal(mesh_part(&mesh, WS_COLLISION_PART)->index_count > 0,
                         test_number(test_json("/prop/3?kind=%s", name), "solid_radius_m") > 0);
    }
}

static void a_given_height_and_colour_are_kept(void **state)
{
    (void)state;
    json_t *facts = test_json("/prop/5?kind=broadleaf&height_m=30&rgb=%d", 0xC02080);
    assert_true(test_number(facts, "height_m") == 30);
    assert_string_equal(test_string(facts, "colour"), "#c02080");
    ws_raster picture = test_output("/prop/5.png?kind=broadleaf&rgb=%d&view=top", 0xC02080).raster;
    ws_rgba middle = ws_raster_colour(&picture, picture.width / 2, picture.height / 2);
    assert_true(middle.a == 255 && middle.r > 2 * middle.g);
    assert_int_equal(ws_raster_colour(&picture, 0, 0).a, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_model_fits_its_facts_and_gets_simpler),
        cmocka_unit_test(only_solid_props_collide),
        cmocka_unit_test(a_given_height_and_colour_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
