#include <worldseed/island.h>

#include "core/vector.h"
#include "support/pieces.h"
#include "support/support.h"

enum {
    SEEDS = 35
};

static ws_island make(uint64_t seed, int32_t size, int32_t climate)
{
    test_reset();
    ws_island_params params = {seed, size, climate};
    ws_island island;
    assert_int_equal(ws_island_generate(test_arena(), &params, &island), WS_OK);
    return island;
}

/* Every climate, at even and odd sizes. The last island is dropped. */
static ws_island nth_island(int32_t n)
{
    return make((uint64_t)n, n < WS_ISLAND_CLIMATE_COUNT ? 32 : 32 + n * 37 % 97,
                n % WS_ISLAND_CLIMATE_COUNT);
}

static const ws_voxels *paint(const ws_island *island, const ws_voxel_box *box)
{
    const ws_voxels *voxels = ws_island_voxels(test_arena(), island, box);
    assert_non_null(voxels);
    return voxels;
}

static int32_t material_at(const ws_voxels *voxels, ws_vec3 place_m)
{
    return ws_island_material(test_cell_at(voxels, place_m));
}

static void top_and_underside_share_an_outline(void **state)
{
    (void)state;
    for (int32_t n = 0; n < SEEDS; n++) {
        ws_island island = nth_island(n);
        int32_t area = 0, mismatched = 0;
        for (int32_t i = 0; i < island.size * island.size; i++) {
            bool inside = island.maps[WS_STAGE_EROSION][i] < 255;
            area += inside;
            mismatched += (island.maps[WS_STAGE_TOP][i] > 0) != inside;
            mismatched += (island.maps[WS_STAGE_UNDERSIDE][i] > 0) != inside;
        }
        assert_int_equal(mismatched, 0);
        assert_in_range(area * 100 / (island.size * island.size), 15, 75);
    }
}

static void the_maps_add_up_and_stay_in_range(void **state)
{
    (void)state;
    for (int32_t n = 0; n < SEEDS; n++) {
        ws_island island = nth_island(n);
        float deepest = 0, worst = 0;
        for (int32_t i = 0; i < island.size * island.size; i++) {
            float at[WS_STAGE_COUNT];
            for (int32_t stage = 0; stage < WS_STAGE_COUNT; stage++) {
                at[stage] = island.maps[stage][i];
                worst = ws_maxf(worst, ws_maxf(-at[stage], at[stage] - 255));
            }
            float top = at[WS_STAGE_HEIGHTS] + at[WS_STAGE_OFFSET] - at[WS_STAGE_EROSION];
            float under = at[WS_STAGE_DEPTHS] + at[WS_STAGE_SPIKES] - at[WS_STAGE_EROSION];
            worst = ws_maxf(worst, fabsf(ws_maxf(top, 0) - at[WS_STAGE_TOP]));
            worst = ws_maxf(worst, fabsf(ws_maxf(under, 0) - at[WS_STAGE_UNDERSIDE]));
            deepest = ws_maxf(deepest, at[WS_STAGE_DEPTHS]);
        }
        assert_true(worst == 0);
        assert_float_equal(deepest, 31, 0.001);
    }
}

static bool is_ground(int32_t material)
{
    return (material >= 0 && material <= WS_MATERIAL_ASH) || material == WS_MATERIAL_LAVA ||
           material >= WS_MATERIAL_COAL;
}

static void the_heightmaps_say_where_the_ground_is(void **state)
{
    (void)state;
    ws_island island = make(3, 96, WS_ISLAND_TEMPERATE);
    const ws_voxels *voxels = paint(&island, NULL);
    const uint16_t *tops =
        test_output("/island/3/map/top.r16?size=96&climate=temperate").raster.pixels;
    const uint16_t *depths =
        test_output("/island/3/map/underside.png?size=96&climate=temperate&style=grey16")
            .raster.pixels;
    int32_t columns = 0, clear_above = 0, clear_below = 0;
    for (int32_t i = 0; i < 96 * 96; i++) {
        if (tops[i] == 0)
            continue;
        int32_t x = i % 96, z = i / 96;
        int32_t top = island.origin[1] + (int32_t)(tops[i] * island.top_m / 65535 + 0.49);
        int32_t bottom =
            island.origin[1] - (int32_t)(depths[i] * island.underside_m / 65535 + 0.49);
        for (int32_t y = bottom; y < top; y++)
            if (!is_ground(ws_island_material(test_cell(voxels, x, y, z))))
                fail_msg("There is a hole at %d, %d, %d.", x, y, z);
        columns++;
        clear_above += !is_ground(ws_island_material(test_cell(voxels, x, top, z)));
        clear_below += !test_cell(voxels, x, bottom - 1, z);
    }
    /* The rest are boulders, the landmark and hanging crystals. */
    assert_true(clear_above > columns * 0.9 && clear_below > columns * 0.9);
}

static void the_spawn_point_is_dry_level_and_open(void **state)
{
    (void)state;
    for (int32_t n = 0; n < SEEDS; n++) {
        ws_island island = nth_island(n);
        const ws_voxels *voxels = paint(&island, NULL);
        for (int32_t k = 0; k < 9; k++) {
            int32_t dx = k % 3 - 1, dz = k / 3 - 1;
            ws_vec3 at = ws_vec3_add(island.spawn_m, (ws_vec3){dx, -0.5, dz});
            assert_in_range(material_at(voxels, at), WS_MATERIAL_ROCK, WS_MATERIAL_ASH);
            for (int32_t up = 1; up <= 3; up++)
                if (test_cell_at(voxels, (ws_vec3){at.x, at.y + up, at.z}))
                    fail_msg("Island %d has no room to stand.", n);
        }
    }
}

static void islets_float_apart_from_the_island(void **state)
{
    (void)state;
    for (int32_t n = 0; n < SEEDS; n += 3) {
        ws_island island = nth_island(n);
        const ws_voxels *voxels = paint(&island, NULL);
        int32_t total = ws_voxels_count(voxels);
        assert_true(test_piece_size(voxels, (ws_vec3){0, 0, 0}) > total * 0.7);
        assert_true(island.islet_count >= 2);
        for (int32_t i = 0; i < island.islet_count; i++) {
            ws_vec3 ground = ws_vec3_add(island.islets[i].position_m, (ws_vec3){0, -0.5, 0});
            if (test_piece_size(voxels, ground) > total / 4)
                fail_msg("Islet %d touches island %d.", i, n);
        }
    }
}

static void ores_are_where_they_are_listed_and_in_order_of_depth(void **state)
{
    (void)state;
    double depths[WS_MATERIAL_COUNT] = {0}, counts[WS_MATERIAL_COUNT] = {0};
    for (uint64_t seed = 0; seed < 4; seed++) {
        ws_island island = make(seed, 128, WS_AUTO);
        const ws_voxels *voxels = paint(&island, NULL);
        for (const ws_ore_vein *vein = island.ores; vein < island.ores + island.ore_count; vein++) {
            assert_int_equal(material_at(voxels, vein->position_m), vein->ore);
            depths[vein->ore] += vein->depth_m;
            counts[vein->ore]++;
        }
    }
    for (int32_t ore = WS_MATERIAL_COPPER; ore < WS_MATERIAL_COUNT; ore++)
        assert_true(counts[ore] > 0 &&
                    depths[ore] / counts[ore] > depths[ore - 1] / counts[ore - 1]);
}

static void counts_cover_every_voxel_and_every_island_has_the_basics(void **state)
{
    (void)state;
    static const int32_t liquids[WS_ISLAND_CLIMATE_COUNT] = {
        WS_MATERIAL_WATER, WS_MATERIAL_WATER, WS_MATERIAL_WATER, WS_MATERIAL_WATER,
        WS_MATERIAL_ICE,   WS_MATERIAL_LAVA,  WS_MATERIAL_WATER};
    for (int32_t n = 0; n < SEEDS; n++) {
        ws_island island = nth_island(n);
        int32_t counts[WS_MATERIAL_COUNT], total = 0;
        assert_int_equal(ws_island_count(test_arena(), &island, counts), WS_OK);
        for (int32_t i = 0; i < WS_MATERIAL_COUNT; i++)
            total += counts[i];
        assert_int_equal(total, ws_voxels_count(paint(&island, NULL)));
        for (int32_t material = WS_MATERIAL_ROCK; material <= WS_MATERIAL_SAND; material++)
            if (counts[material] == 0)
                fail_msg("Island %d has no %s.", n, ws_material_names[material]);
        assert_true(counts[liquids[island.climate]] > 0);
        assert_true(island.tree_count > 0 && island.ore_count > 0);
    }
}

static void chunks_join_into_the_whole_island(void **state)
{
    (void)state;
    const int32_t side = 13;
    for (int32_t n = 7; n < 14; n++) {
        ws_island island = nth_island(n);
        const ws_voxels *whole = paint(&island, NULL);
        int32_t across = (island.size + side - 1) / side, differences = 0;
        for (int32_t c = 0; c / (across * across) * side < island.height; c++) {
            ws_voxel_box box = {
                {c % across * side, c / (across * across) * side, c / across % across * side},
                {side, side, side}};
            const ws_voxels *chunk = paint(&island, &box);
            for (int32_t i = 0; i < side * side * side; i++)
                differences += chunk->cells[i] != test_cell(whole, box.start[0] + i % side,
                                                            box.start[1] + i / (side * side),
                                                            box.start[2] + i / side % side);
        }
        assert_int_equal(differences, 0);
    }
}

static void nothing_is_cut_off_by_the_volume(void **state)
{
    (void)state;
    for (int32_t n = 0; n < SEEDS; n++) {
        ws_island island = nth_island(n);
        assert_true(island.height <= ws_island_most_height(island.size));
        ws_voxel_box roomy = {{-8, -8, -8},
                              {island.size + 16, island.height + 16, island.size + 16}};
        if (ws_voxels_count(paint(&island, &roomy)) != ws_voxels_count(paint(&island, NULL)))
            fail_msg("Island %d reaches beyond its volume.", n);
    }
}

static void a_stretched_map_reaches_white(void **state)
{
    (void)state;
    for (int32_t stretched = 0; stretched < 2; stretched++) {
        const uint8_t *pixels = test_output("/island/1/map/depths.png?size=32&style=%s",
                                            stretched ? "stretched" : "grey")
                                    .raster.pixels;
        int32_t most = 0;
        for (int32_t i = 0; i < 32 * 32; i++)
            most = ws_maxi(most, pixels[i]);
        assert_int_equal(most, stretched ? 255 : 31);
    }
}

static void the_largest_island_is_accepted_in_every_format(void **state)
{
    (void)state;
    static const char *const urls[] = {"/island/1?size=512", "/island/1.png?size=512",
                                       "/island/1.glb?size=512", "/island/1.vox?size=512"};
    for (int32_t i = 0; i < WS_COUNT(urls); i++) {
        ws_call call;
        ws_call_start(&call, test_host(), test_arena());
        assert_int_equal(ws_call_parse(&call, urls[i]), WS_OK);
    }
}

static void requests_beyond_the_island_are_refused(void **state)
{
    (void)state;
    test_refused(WS_ERR_PARAM, "32", "/island/1?size=31");
    test_refused(WS_ERR_PARAM, "underside", "/island/1/map/undersde.png");
    test_refused(WS_ERR_NOT_FOUND, "0 to 3", "/island/1/chunk/4/0/0");
    assert_int_equal(test_number(test_json("/island/1/chunk/3/0/3"), "chunks.0"), 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(top_and_underside_share_an_outline),
        cmocka_unit_test(the_maps_add_up_and_stay_in_range),
        cmocka_unit_test(the_heightmaps_say_where_the_ground_is),
        cmocka_unit_test(the_spawn_point_is_dry_level_and_open),
        cmocka_unit_test(islets_float_apart_from_the_island),
        cmocka_unit_test(ores_are_where_they_are_listed_and_in_order_of_depth),
        cmocka_unit_test(counts_cover_every_voxel_and_every_island_has_the_basics),
        cmocka_unit_test(chunks_join_into_the_whole_island),
        cmocka_unit_test(nothing_is_cut_off_by_the_volume),
        cmocka_unit_test(a_stretched_map_reaches_white),
        cmocka_unit_test(the_largest_island_is_accepted_in_every_format),
        cmocka_unit_test(requests_beyond_the_island_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
