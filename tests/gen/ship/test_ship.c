#include <worldseed/ship.h>

#include "core/hash.h"
#include "core/vector.h"
#include "gen/ship/livery.h"
#include "support/pieces.h"
#include "support/support.h"

enum {
    SEEDS = 210
};

static ws_ship make(uint64_t seed, int32_t ship_class, const uint64_t *faction)
{
    ws_ship_params params = {seed, {faction != NULL, faction ? *faction : 0}, ship_class};
    ws_ship ship;
    assert_int_equal(ws_ship_generate(test_arena(), NULL, &params, &ship), WS_OK);
    return ship;
}

/* Each class in turn. The last ship is dropped. */
static ws_ship nth_ship(int32_t n)
{
    test_reset();
    return make((uint64_t)n, n % WS_SHIP_CLASS_COUNT, NULL);
}

static void every_ship_is_one_symmetric_piece(void **state)
{
    (void)state;
    for (int32_t n = 0; n < SEEDS; n++) {
        ws_ship ship = nth_ship(n);
        const ws_voxels *v = ship.voxels;
        assert_int_equal(test_piece_size(v, ship.cockpit_m), ship.voxel_count);
        assert_int_equal(2 * v->origin[0], v->size_x);
        int32_t unmatched = 0;
        for (const uint8_t *row = v->cells; row < v->cells + ws_voxels_index(v, 0, v->size_y, 0);
             row += v->size_x)
            for (int32_t x = 0; x < v->origin[0]; x++)
                unmatched += row[x] != row[v->size_x - 1 - x];
        assert_int_equal(unmatched, 0);
    }
}

/* The cell just inside a mount. */
static uint8_t cell_behind(const ws_ship *ship, const ws_ship_mount *mount)
{
    return test_cell_at(
        ship->voxels,
        ws_vec3_sub(mount->position_m, ws_vec3_scale(mount->direction, ship->voxel_m / 2)));
}

static void mounts_are_on_the_parts_that_they_name(void **state)
{
    (void)state;
    for (int32_t n = 0; n < SEEDS; n++) {
        ws_ship ship = nth_ship(n);
        assert_in_range(ship.engine_count, 1, WS_SHIP_MAX_MOUNTS - 1);
        assert_in_range(ship.weapon_count, ship.ship_class != WS_SHIP_SHUTTLE,
                        WS_SHIP_MAX_MOUNTS - 1);
        if (test_cell_at(ship.voxels, ship.cockpit_m) != WS_PAINT_GLASS)
            fail_msg("Ship %d has no glass at its cockpit.", n);
        for (int32_t i = 0; i < ship.engine_count; i++)
            if (!ship.voxels->emissive[cell_behind(&ship, &ship.engines[i])])
                fail_msg("Engine %d of ship %d does not glow.", i, n);
        for (int32_t i = 0; i < ship.weapon_count; i++)
            if (!cell_behind(&ship, &ship.weapons[i]))
                fail_msg("Weapon %d of ship %d is in empty space.", i, n);
    }
}

static int32_t slice_area(const ws_voxels *voxels, int32_t z)
{
    int32_t area = 0;
    for (int32_t y = 0; y < voxels->size_y; y++)
        for (int32_t x = 0; x < voxels->size_x; x++)
            area += test_cell(voxels, x, y, z) != 0;
    return area;
}

static void ships_have_a_narrow_nose_and_engines_behind(void **state)
{
    (void)state;
    for (int32_t n = 0; n < SEEDS; n++) {
        ws_ship ship = nth_ship(n);
        if (ship.ship_class == WS_SHIP_STATION)
            continue;
        int32_t widest = 0;
        for (int32_t z = 0; z < ship.voxels->size_z; z++)
            widest = ws_maxi(widest, slice_area(ship.voxels, z));
        if (slice_area(ship.voxels, ship.voxels->size_z - 1) * 2 > widest)
            fail_msg("Ship %d is blunt.", n);
        double aftmost = 0;
        for (int32_t i = 0; i < ship.engine_count; i++)
            aftmost = ws_min(aftmost, ship.engines[i].position_m.z);
        assert_true(aftmost < ship.cockpit_m.z);
        assert_true(aftmost + ship.voxels->origin[2] * ship.voxel_m < ship.length_m * 0.15);
    }
}

static void classes_grow_from_fighter_to_station(void **state)
{
    (void)state;
    for (int32_t n = 0; n < SEEDS; n += WS_SHIP_CLASS_COUNT) {
        double smaller = 0;
        for (int32_t k = 0; k < WS_SHIP_CLASS_COUNT; k++) {
            ws_ship ship = nth_ship(n + k);
            double size = ws_max(ship.length_m, ship.height_m);
            assert_true(size > smaller);
            smaller = size;
        }
    }
}

static void statistics_match_the_voxels(void **state)
{
    (void)state;
    for (int32_t n = 0; n < 2 * WS_SHIP_CLASS_COUNT; n++) {
        ws_ship ship = nth_ship(n);
        const ws_voxels *v = ship.voxels;
        int32_t faces = 0, count = 0;
        double moment_z = 0;
        for (int32_t y = 0; y < v->size_y; y++)
            for (int32_t z = 0; z < v->size_z; z++)
                for (int32_t x = 0; x < v->size_x; x++) {
                    if (!test_cell(v, x, y, z))
                        continue;
                    count++;
                    moment_z += z + 0.5 - v->origin[2];
                    for (int32_t d = -1; d <= 1; d += 2)
                        faces += !test_cell(v, x + d, y, z) + !test_cell(v, x, y + d, z) +
                                 !test_cell(v, x, y, z + d);
                }
        assert_true(ship.volume_m3 == count * ship.voxel_m * ship.voxel_m * ship.voxel_m);
        assert_true(ship.surface_m2 == faces * ship.voxel_m * ship.voxel_m);
        assert_true(fabs(moment_z / count) <= 0.5);
        assert_true(ship.ship_class != WS_SHIP_FREIGHTER || ship.cargo_m3 > ship.volume_m3 / 8);
    }
}

/* Adds the glyphs of a ship's recipe to a list of distinct ones. */
static int32_t collect_glyphs(const ws_ship *ship, char glyphs[][4], int32_t count)
{
    for (const ws_ship_part *part = ship->recipe; part < ship->recipe + ship->part_count; part++)
        for (const ws_ship_step *step = part->steps; step < part->steps + part->step_count;
             step++) {
            int32_t i = 0;
            while (i < count && strcmp(glyphs[i], step->glyph) != 0)
                i++;
            if (i == count && step->operation == WS_SHIP_STAMP)
                memcpy(glyphs[count++], step->glyph, sizeof step->glyph);
        }
    return count;
}

static void a_fleet_shares_colours_and_glyphs_and_two_fleets_do_not(void **state)
{
    (void)state;
    char glyphs[64][4];
    int32_t count = 0;
    ws_rgba hulls[2];
    for (uint64_t faction = 0; faction < 2; faction++) {
        ws_ship first = make(99, WS_AUTO, &faction);
        hulls[faction] = first.voxels->palette[WS_PAINT_HULL];
        for (int32_t n = 0; n < WS_SHIP_CLASS_COUNT; n++) {
            ws_ship ship = make((uint64_t)n, n, &faction);
            assert_memory_equal(ship.voxels->palette, first.voxels->palette,
                                sizeof first.voxels->palette);
            assert_int_equal(ship.livery.primary, ws_ship_faction_livery(faction).primary);
            count = collect_glyphs(&ship, glyphs, count);
        }
        assert_int_equal(count, 8 * (faction + 1));
    }
    assert_memory_not_equal(&hulls[0], &hulls[1], sizeof hulls[0]);
}

static void no_two_ships_of_a_fleet_have_the_same_voxels(void **state)
{
    (void)state;
    const uint64_t faction = 7;
    uint64_t hashes[64];
    for (int32_t n = 0; n < WS_COUNT(hashes); n++) {
        test_reset();
        const ws_voxels *v = make((uint64_t)n, WS_SHIP_FIGHTER, &faction).voxels;
        hashes[n] = ws_hash(v->cells, ws_voxels_index(v, 0, v->size_y, 0), 0);
        for (int32_t k = 0; k < n; k++)
            assert_int_not_equal(hashes[k], hashes[n]);
    }
}

static void naming_the_class_and_faction_that_a_seed_chose_changes_nothing(void **state)
{
    (void)state;
    json_t *ship = test_json("/ship/42");
    test_answer plain = test_get("/ship/42.vox");
    test_answer named = test_get("/ship/42.vox?class=%s&faction=%s", test_string(ship, "class"),
                                 test_string(ship, "faction"));
    assert_int_equal(named.size, plain.size);
    assert_memory_equal(named.body, plain.body, plain.size);
}

static void recipes_use_every_operation(void **state)
{
    (void)state;
    ws_ship ship = make(1, WS_SHIP_CAPITAL, NULL);
    uint32_t used = 0;
    for (const ws_ship_part *part = ship.recipe; part < ship.recipe + ship.part_count; part++)
        for (int32_t i = 0; i < part->step_count; i++)
            used |= 1U << part->steps[i].operation;
    assert_int_equal(used, (2 << WS_SHIP_SQUARE) - 1);
}

static void bad_parameters_are_refused(void **state)
{
    (void)state;
    ws_ship ship;
    ws_ship_params params = {.ship_class = WS_SHIP_CLASS_COUNT};
    assert_int_equal(ws_ship_generate(test_arena(), NULL, &params, &ship), WS_ERR_PARAM);
    test_refused(WS_ERR_PARAM, "freighter", "/ship/1?class=frieghter");
    test_refused(WS_ERR_LIMIT, "", "/ship/1/turntable.png?pixels=2048&frames=64");
}

static void a_station_docks_on_its_hull_with_open_space_beyond(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 12; seed++) {
        test_reset();
        ws_ship ship = make(seed, WS_SHIP_STATION, NULL);
        const ws_voxels *v = ship.voxels;
        int32_t x = v->origin[0] + ws_nearest(ship.dock_m.x / v->voxel_m);
        int32_t y = v->origin[1] + (int32_t)ws_floor(ship.dock_m.y / v->voxel_m);
        assert_true(ship.dock_m.x > ship.width_m / 4);
        assert_int_not_equal(v->cells[ws_voxels_index(v, x - 1, y, v->origin[2])], 0);
        for (; x < v->size_x; x++)
            assert_int_equal(v->cells[ws_voxels_index(v, x, y, v->origin[2])], 0);
    }
    ws_mesh mesh = test_output("/ship/1.glb?class=station").mesh;
    assert_string_equal(mesh.markers[mesh.marker_count - 1].name, "dock");
    assert_null(json_object_get(test_json("/ship/1"), "dock_m"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ship_is_one_symmetric_piece),
        cmocka_unit_test(mounts_are_on_the_parts_that_they_name),
        cmocka_unit_test(ships_have_a_narrow_nose_and_engines_behind),
        cmocka_unit_test(classes_grow_from_fighter_to_station),
        cmocka_unit_test(statistics_match_the_voxels),
        cmocka_unit_test(a_fleet_shares_colours_and_glyphs_and_two_fleets_do_not),
        cmocka_unit_test(no_two_ships_of_a_fleet_have_the_same_voxels),
        cmocka_unit_test(naming_the_class_and_faction_that_a_seed_chose_changes_nothing),
        cmocka_unit_test(a_station_docks_on_its_hull_with_open_space_beyond),
        cmocka_unit_test(recipes_use_every_operation),
        cmocka_unit_test(bad_parameters_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
