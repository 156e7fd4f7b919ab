#include "planets.h"

static int32_t slot_of(const ws_planet_cell *cell, int32_t neighbour)
{
    for (int32_t n = 0; n < cell->neighbour_count; n++)
        if (cell->neighbours[n] == neighbour)
            return n;
    fail_msg("cell %d is not a neighbour in return", neighbour);
    return -1;
}

static void check_closed(const ws_planet *planet)
{
    int32_t sides = 0;
    for (int32_t i = 0; i < planet->traits.cells; i++) {
        const ws_planet_cell *cell = &planet->cells[i];
        ws_vec3 corners[WS_PLANET_MAX_NEIGHBOURS], site = ws_site_vector(cell->site);
        ws_planet_corners(planet, i, corners);
        sides += cell->neighbour_count;
        for (int32_t n = 0; n < cell->neighbour_count; n++) {
            int32_t next = (n + 1) % cell->neighbour_count;
            const ws_planet_cell *other = &planet->cells[cell->neighbours[n]];
            /* Each triangle is known to all three of its corners, the same way round. */
            int32_t before =
                (slot_of(other, i) + other->neighbour_count - 1) % other->neighbour_count;
            assert_int_equal(other->neighbours[before], cell->neighbours[next]);
            assert_true(ws_vec3_dot(ws_vec3_cross(corners[n], corners[next]), site) >= -1e-15);
        }
    }
    /* Euler's formula for a sphere. */
    assert_int_equal(sides, 6 * planet->traits.cells - 12);
}

static void the_mesh_is_closed_at_any_size(void **state)
{
    (void)state;
    for (int32_t n = 0; n < 40; n++) {
        test_reset();
        ws_planet planet =
            generate(planet_params((uint64_t)n, WS_PLANET_GAS_GIANT, 1000 + n * n * 7));
        check_closed(&planet);
    }
    ws_planet largest = generate(planet_params(1, WS_PLANET_GAS_GIANT, 400000));
    check_closed(&largest);
}

static void triangles_that_relaxing_folds_are_righted(void **state)
{
    (void)state;
    static const uint64_t seeds[] = {617, 2414, 3264, 3623};
    for (int32_t n = 0; n < WS_COUNT(seeds); n++) {
        test_reset();
        ws_planet planet = generate(planet_params(seeds[n], WS_PLANET_GAS_GIANT, 20000));
        check_closed(&planet);
        for (int32_t i = 0; i < 20000; i++)
            assert_between(planet.cells[i].share * 20000, 0.1, 3);
    }
}

static void the_mesh_is_irregular_but_relaxed(void **state)
{
    (void)state;
    ws_planet planet = generate(planet_params(3, WS_PLANET_GAS_GIANT, 10000));
    double hexagons = 0, total = 0;
    for (int32_t i = 0; i < 10000; i++) {
        assert_between(planet.cells[i].share * 10000, 0.3, 2);
        hexagons += planet.cells[i].neighbour_count == 6;
        total += planet.cells[i].share;
    }
    assert_between(hexagons / 10000, 0.3, 0.8);
    assert_between(total, 0.9999, 1.0001);
}

static void a_spot_is_in_the_cell_with_the_nearest_site(void **state)
{
    (void)state;
    ws_planet planet = generate(planet_params(4, WS_PLANET_ICE_GIANT, 3000));
    ws_rng rng = ws_rng_make(1);
    for (int trial = 0; trial < 300; trial++) {
        ws_vec3 point = ws_sphere_random(&rng);
        double found =
            ws_sphere_chord(point, ws_site_vector(planet.cells[spot_at(&planet, point).cell].site));
        for (int32_t i = 0; i < 3000; i++)
            assert_true(ws_sphere_chord(point, ws_site_vector(planet.cells[i].site)) >
                        found - 1e-5);
    }
}

static void the_sea_and_the_warmth_are_as_asked(void **state)
{
    (void)state;
    static const double shares[] = {0, 0.01, 0.2, 0.5, 0.71, 0.97, 1};
    for (int32_t n = 0; n < 21; n++) {
        test_reset();
        ws_planet_params params = planet_params((uint64_t)n, (ws_planet_type)(n / 3), 4000);
        params.water = shares[n % WS_COUNT(shares)];
        params.temperature_k = 3 + 40 * n;
        ws_planet planet = generate(params);
        double sea = 0, warmth = 0;
        for (int32_t i = 0; i < params.cells; i++) {
            const ws_planet_cell *cell = &planet.cells[i];
            sea += cell->surface == WS_SURFACE_SEA ? cell->share : 0;
            warmth += (double)cell->temperature_k * cell->share;
            assert_true(cell->temperature_k > 0);
        }
        assert_between(sea - params.water, -0.001, 0.001);
        assert_between(warmth - params.temperature_k, -0.05, 0.05);
    }
}

/* Judged from the plates' own motion, not from the stress that the generator recorded. */
static bool converges_with_a_neighbour(const ws_planet *planet, const ws_planet_cell *cell)
{
    ws_vec3 site = ws_site_vector(cell->site);
    for (int32_t n = 0; n < cell->neighbour_count; n++) {
        const ws_planet_plate *own = &planet->plates[cell->plate];
        const ws_planet_plate *other = &planet->plates[planet->cells[cell->neighbours[n]].plate];
        ws_vec3 motion = ws_vec3_cross(ws_vec3_sub(own->spin, other->spin), site);
        if (ws_vec3_dot(motion, ws_vec3_unit(ws_vec3_sub(other->centre, own->centre))) > 0.2)
            return true;
    }
    return false;
}

static void mountains_stand_mostly_where_plates_converge(void **state)
{
    (void)state;
    enum {
        CELLS = 8000,
        STEPS = 3
    };
    double mountains = 0, near_mountains = 0, near_cells = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        test_reset();
        ws_planet planet = generate(planet_params(seed, WS_PLANET_TEMPERATE, CELLS));
        static int32_t step_reached[CELLS];
        for (int32_t i = 0; i < CELLS; i++)
            step_reached[i] = converges_with_a_neighbour(&planet, &planet.cells[i]);
        for (int32_t step = 1; step < STEPS; step++)
            for (int32_t i = 0; i < CELLS; i++)
                for (int32_t n = 0; step_reached[i] == step && n < planet.cells[i].neighbour_count;
                     n++)
                    if (!step_reached[planet.cells[i].neighbours[n]])
                        step_reached[planet.cells[i].neighbours[n]] = step + 1;
        for (int32_t i = 0; i < CELLS; i++) {
            mountains += planet.cells[i].elevation_m > 2500;
            near_mountains += planet.cells[i].elevation_m > 2500 && step_reached[i];
            near_cells += step_reached[i] > 0;
        }
    }
    assert_between(mountains / (8 * CELLS), 0.01, 0.1);
    assert_between(near_mountains / mountains, 0.8, 1);
    assert_between(near_cells / (8 * CELLS), 0, 0.4);
}

static void rivers_run_downhill_to_the_sea(void **state)
{
    (void)state;
    int32_t rivers = 0, lakes = 0;
    for (uint64_t seed = 0; seed < 14; seed++) {
        test_reset();
        ws_planet planet = generate(planet_params(seed, (ws_planet_type)(seed % 7), 6000));
        rivers += planet.river_count;
        lakes += planet.lake_count;
        for (int32_t i = 0; i < 6000; i++) {
            const ws_planet_cell *cell = &planet.cells[i];
            for (; cell->downstream >= 0; cell = &planet.cells[cell->downstream]) {
                const ws_planet_cell *next = &planet.cells[cell->downstream];
                slot_of(cell, cell->downstream);
                assert_true(next->elevation_m < cell->elevation_m);
                assert_true(next->water_level_m <= cell->water_level_m);
                assert_true(next->downstream < 0 || next->flow_m3_s >= cell->flow_m3_s);
            }
            assert_true(!planet.cells[i].river || cell->surface == WS_SURFACE_SEA);
        }
    }
    assert_true(rivers > 100 && lakes > 0);
}

static void ranges_cast_rain_shadows(void **state)
{
    (void)state;
    double rain[2] = {0, 0}, count[2] = {0, 0};
    for (uint64_t seed = 0; seed < 4; seed++) {
        test_reset();
        ws_planet planet = generate(planet_params(seed, WS_PLANET_TEMPERATE, 10000));
        for (int32_t i = 0; i < 10000; i++) {
            const ws_planet_cell *peak = &planet.cells[i];
            ws_vec3 up = ws_site_vector(peak->site), east = ws_sphere_east(up);
            ws_vec3 wind =
                ws_vec3_add(ws_vec3_scale(east, peak->wind_east_m_s),
                            ws_vec3_scale(ws_vec3_cross(up, east), peak->wind_north_m_s));
            for (int lee = 0; lee < 2 && peak->elevation_m > 3000; lee++) {
                ws_vec3 foot = ws_sphere_step(up, ws_vec3_unit(wind), lee ? 0.1 : -0.1);
                rain[lee] += planet.cells[spot_at(&planet, foot).cell].rain_mm;
                count[lee]++;
            }
        }
    }
    assert_true(count[1] > 100);
    assert_between(rain[1] / rain[0], 0, 0.7);
}

static void continents_keep_their_shape_on_a_finer_mesh(void **state)
{
    (void)state;
    ws_planet coarse = generate(planet_params(9, WS_PLANET_TEMPERATE, 2000));
    ws_planet fine = generate(planet_params(9, WS_PLANET_TEMPERATE, 30000));
    double same = 0;
    for (int32_t i = 0; i < 2000; i += 4) {
        const ws_planet_cell *twin =
            &fine.cells[spot_at(&fine, ws_site_vector(coarse.cells[i].site)).cell];
        same += (twin->surface == WS_SURFACE_SEA) == (coarse.cells[i].surface == WS_SURFACE_SEA);
    }
    assert_between(same / 500, 0.93, 1);
}

static void a_temperate_world_has_every_living_biome(void **state)
{
    (void)state;
    ws_planet planet = generate(planet_params(42, WS_PLANET_TEMPERATE, 20000));
    uint32_t seen = 0;
    for (int32_t i = 0; i < 20000; i++)
        seen |= 1U << planet.cells[i].biome;
    assert_int_equal(seen, (1U << (WS_BIOME_ALPINE + 1)) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mesh_is_closed_at_any_size),
        cmocka_unit_test(triangles_that_relaxing_folds_are_righted),
        cmocka_unit_test(the_mesh_is_irregular_but_relaxed),
        cmocka_unit_test(a_spot_is_in_the_cell_with_the_nearest_site),
        cmocka_unit_test(the_sea_and_the_warmth_are_as_asked),
        cmocka_unit_test(mountains_stand_mostly_where_plates_converge),
        cmocka_unit_test(rivers_run_downhill_to_the_sea),
        cmocka_unit_test(ranges_cast_rain_shadows),
        cmocka_unit_test(continents_keep_their_shape_on_a_finer_mesh),
        cmocka_unit_test(a_temperate_world_has_every_living_biome),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
