/* Water lies below its banks and runs downhill to a natural mouth, at every zoom. */
#include "gen/planet/ground/streams.h"
#include "planets.h"

static ws_planet_spot spot_at_zoom(const ws_planet *planet, ws_vec3 point, int32_t zoom)
{
    ws_vec2 degrees = ws_sphere_degrees(point);
    ws_planet_spot spot;
    assert_int_equal(ws_planet_at_zoom(test_arena(), planet, degrees.y, degrees.x, zoom, &spot),
                     WS_OK);
    return spot;
}

static double pixel_at_zoom(ws_vec3 point, int32_t zoom)
{
    return WS_TAU / (WS_TILE_SIZE << zoom) * sqrt(1 - point.z * point.z);
}

static ws_vec3 beside(ws_stream_place place, double distance)
{
    return ws_sphere_step(place.point, ws_vec3_cross(place.point, place.heading), distance);
}

static bool has_river(const ws_planet_cell *cell)
{
    return cell->river && cell->surface == WS_SURFACE_LAND && fabs((double)cell->site.z) < 0.95;
}

static void rivers_lie_below_their_banks(void **state)
{
    (void)state;
    ws_planet planet = generate(planet_params(1, WS_PLANET_TEMPERATE, 8000));
    for (int32_t zoom = 4; zoom <= WS_PLANET_STANDARD_ZOOM; zoom += 2) {
        double crossings = 0, low_banks = 0, walls = 0;
        for (int32_t i = 0; i < 8000; i++) {
            if (!has_river(&planet.cells[i]))
                continue;
            ws_stream_place place = ws_stream_follow(&planet, i, i % 10 / 10.0);
            ws_planet_spot water = spot_at_zoom(&planet, place.point, zoom);
            if (!water.river)
                continue;
            double pixel = pixel_at_zoom(place.point, zoom), sides[2][2];
            for (int far = 0; far < 2; far++)
                for (int side = 0; side < 2; side++) {
                    double distance = (place.width / 2 + (far ? 8 : 2.2) * pixel) * (side ? 1 : -1);
                    ws_planet_spot bank = spot_at_zoom(&planet, beside(place, distance), zoom);
                    sides[far][side] =
                        bank.surface == WS_SURFACE_LAND && !bank.river ? bank.elevation_m : 1e9;
                }
            crossings++;
            /* A pixel beside the river may be a pixel downstream, too. */
            low_banks += ws_min(sides[0][0], sides[0][1]) < water.elevation_m - 0.5 - 25000 * pixel;
            walls += ws_max(sides[1][0], sides[1][1]) < water.elevation_m - 10;
        }
        assert_true(crossings > 200);
        /* From far off, the next pixel may belong to another river. */
        assert_between(low_banks / crossings, 0, zoom < 10 ? 0.06 : 0.02);
        assert_between(walls / crossings, 0, zoom < 10 ? 0.04 : 0.01);
    }
}

static void the_wall_of_planet_1_is_gone(void **state)
{
    (void)state;
    json_t *spot = test_json("/planet/1/at?type=temperate&lat=12.8687&lon=104.548");
    assert_false(json_is_true(test_at(spot, "river")));
    assert_between(test_number(spot, "elevation_m"), 0, 680);
}

static void rivers_run_downhill(void **state)
{
    (void)state;
    ws_planet planet = generate(planet_params(5, WS_PLANET_TEMPERATE, 8000));
    for (int32_t zoom = 6; zoom <= WS_PLANET_MAX_ZOOM; zoom += 3) {
        double steps = 0, climbs = 0;
        for (int32_t i = 0; i < 8000; i += 5) {
            double last = 1e9;
            for (int step = 0; has_river(&planet.cells[i]) && step <= 10; step++) {
                int32_t cell = step < 10 ? i : planet.cells[i].downstream;
                if (!has_river(&planet.cells[cell]))
                    break;
                ws_stream_place place = ws_stream_follow(&planet, cell, step % 10 / 10.0 + 0.05);
                ws_planet_spot spot = spot_at_zoom(&planet, place.point, zoom);
                /* A far zoom cuts the corners of a river's course. */
                if (!spot.river && spot.surface == WS_SURFACE_LAND) {
                    assert_true(zoom < WS_PLANET_STANDARD_ZOOM);
                    continue;
                }
                double level = spot.elevation_m + spot.depth_m;
                steps++;
                climbs += level > last + 0.5;
                last = level;
            }
        }
        assert_true(steps > 500);
        assert_between(climbs / steps, 0, zoom < 9 ? 0.02 : 0.01);
    }
}

static void no_stream_is_graded_to_climb(void **state)
{
    (void)state;
    static const ws_planet_type types[] = {WS_PLANET_TEMPERATE, WS_PLANET_OCEAN, WS_PLANET_LAVA,
                                           WS_PLANET_TOXIC};
    for (int32_t n = 0; n < WS_COUNT(types); n++) {
        ws_planet planet = generate(planet_params((uint64_t)n + 20, types[n], 5000));
        assert_non_null(planet.atlas->profiles);
        for (int32_t i = 0; i < 5000; i++) {
            if (!ws_stream_is_graded(&planet, planet.atlas->streams, i))
                continue;
            ws_reach stream = ws_stream_of(&planet, i);
            for (int32_t k = 0; k < WS_PROFILE_STEPS; k++)
                assert_true(stream.profile[k] >=
                            (k + 1 < WS_PROFILE_STEPS ? stream.profile[k + 1] : stream.to.water));
        }
    }
}

/* A spit is a river with the sea close by on both sides, well before its mouth. */
static void rivers_reach_the_sea_without_spits(void **state)
{
    (void)state;
    const double near = 4e-4; /* 2.5 km on the Earth. */
    double mouths = 0, spits = 0;
    ws_planet planet = generate(planet_params(3, WS_PLANET_TEMPERATE, 20000));
    for (int32_t i = 0; i < 20000; i++) {
        const ws_planet_cell *cell = &planet.cells[i];
        if (!has_river(cell) || planet.cells[cell->downstream].surface != WS_SURFACE_SEA)
            continue;
        int32_t flanked = 0;
        for (int step = 0; step < 24; step++) {
            ws_stream_place place = ws_stream_follow(&planet, i, step / 24.0);
            flanked += spot_at(&planet, beside(place, near)).surface == WS_SURFACE_SEA &&
                       spot_at(&planet, beside(place, -near)).surface == WS_SURFACE_SEA &&
                       spot_at(&planet, place.point).river;
        }
        mouths++;
        spits += flanked > 0;
    }
    assert_true(mouths > 100);
    assert_between(spits / mouths, 0, 0.04);
}

static void close_up_a_river_has_a_bed_banks_and_a_level_surface(void **state)
{
    (void)state;
    enum {
        SAMPLES = 201
    };
    ws_planet planet = generate(planet_params(42, WS_PLANET_TEMPERATE, 8000));
    double planet_m = planet.traits.radius_km * 1000;
    int32_t crossed = 0;
    for (int32_t i = 0; i < 8000 && crossed < 20; i += 7) {
        if (!has_river(&planet.cells[i]))
            continue;
        ws_stream_place place = ws_stream_follow(&planet, i, 0.25);
        if (place.water < 1)
            continue;
        ws_vec3 points[SAMPLES];
        ws_ground_sample across[SAMPLES];
        for (int32_t n = 0; n < SAMPLES; n++)
            points[n] = beside(place, (n - (SAMPLES - 1) / 2.0) * place.width / 100);
        assert_int_equal(ws_ground_at_points(test_arena(), &planet, points, SAMPLES,
                                             place.width / 100 * planet_m, across),
                         WS_OK);
        const ws_ground_sample *middle = &across[SAMPLES / 2];
        if (!middle->river || across[0].river || across[SAMPLES - 1].river)
            continue;
        crossed++;
        assert_between(middle->water_m - middle->elevation_m, 1, 30);
        for (int32_t n = 0; n < SAMPLES; n++)
            if (across[n].river)
                assert_between(across[n].water_m - middle->water_m, -0.25, 0.25);
            else if (across[n - (n > 0)].river || across[n + (n < SAMPLES - 1)].river)
                assert_between(across[n].elevation_m - middle->water_m, -0.25, 5);
    }
    assert_int_equal(crossed, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rivers_lie_below_their_banks),
        cmocka_unit_test(the_wall_of_planet_1_is_gone),
        cmocka_unit_test(rivers_run_downhill),
        cmocka_unit_test(no_stream_is_graded_to_climb),
        cmocka_unit_test(rivers_reach_the_sea_without_spits),
        cmocka_unit_test(close_up_a_river_has_a_bed_banks_and_a_level_surface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
