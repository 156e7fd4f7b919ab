/* The physics is worked out afresh here, from textbook constants and the C library's functions. */
#include <math.h>

#include "gen/system/sample.h"

enum {
    SAMPLES = 6000
};

static const double G = 6.6743e-11, SUN_KG = 1.98841e30, EARTH_KG = 5.9722e24,
                    AU_M = 1.495978707e11;

static double period_days(double size_m, double mass_kg)
{
    return 2 * M_PI * sqrt(pow(size_m, 3) / (G * mass_kg)) / 86400;
}

static double hill_radii_apart(const ws_body *inner, const ws_body *outer, double central_earths)
{
    double share = cbrt((inner->mass_earth + outer->mass_earth) / (3 * central_earths));
    return (outer->orbit.size - inner->orbit.size) /
           (share * (inner->orbit.size + outer->orbit.size) / 2);
}

static double closest(const ws_orbit *orbit)
{
    return orbit->size * (1 - orbit->eccentricity);
}

static double farthest(const ws_orbit *orbit)
{
    return orbit->size * (1 + orbit->eccentricity);
}

static void every_period_obeys_kepler(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SAMPLES; seed++) {
        ws_system system = sample_system(seed, 0);
        double suns_kg = system.suns[0].body.mass_solar * SUN_KG;
        for (int32_t i = 0; i < system.planet_count; i++) {
            const ws_body *planet = &system.planets[i];
            assert_near(planet->orbit.period_days, period_days(planet->orbit.size * AU_M, suns_kg),
                        1e-4);
            for (int32_t k = 0; k < planet->moon_count; k++) {
                const ws_orbit *orbit = &planet->moons[k].orbit;
                assert_near(orbit->period_days,
                            period_days(orbit->size * 1e3, planet->mass_earth * EARTH_KG), 1e-4);
            }
        }
        for (int32_t i = 1; i < system.sun_count; i++) {
            const ws_orbit *orbit = &system.suns[i].orbit;
            suns_kg += system.suns[i].body.mass_solar * SUN_KG;
            assert_near(orbit->period_days, period_days(orbit->size * AU_M, suns_kg), 1e-4);
        }
    }
}

static void neighbours_are_ten_mutual_hill_radii_apart_and_never_cross(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SAMPLES; seed++) {
        ws_system system = sample_system(seed, 0);
        double sun_earths = system.suns[0].body.mass_solar * SUN_KG / EARTH_KG;
        for (int32_t i = 0; i < system.planet_count; i++) {
            const ws_body *planet = &system.planets[i];
            if (i > 0) {
                assert_true(hill_radii_apart(planet - 1, planet, sun_earths) >= 10);
                assert_true(farthest(&planet[-1].orbit) < closest(&planet->orbit));
            }
            for (int32_t k = 1; k < planet->moon_count; k++)
                assert_true(hill_radii_apart(&planet->moons[k - 1], &planet->moons[k],
                                             planet->mass_earth) >= 10);
            for (int32_t k = 0; k < system.belt_count; k++)
                assert_true(farthest(&planet->orbit) < system.belts[k].inner_au ||
                            closest(&planet->orbit) > system.belts[k].outer_au);
        }
    }
}

static void everything_has_room_for_its_orbit(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SAMPLES; seed++) {
        ws_system system = sample_system(seed, 0);
        const ws_star_body *sun = &system.suns[0].body;
        assert_true(closest(&system.planets[0].orbit) * AU_M > 2 * sun->radius_solar * 6.957e8);
        const ws_orbit *inside = &system.planets[system.planet_count - 1].orbit;
        for (int32_t i = 1; i < system.sun_count; inside = &system.suns[i++].orbit) {
            assert_true(closest(&system.suns[i].orbit) > 3 * farthest(inside));
            assert_true(system.suns[i].body.luminosity_solar < sun->luminosity_solar);
        }
        for (int32_t i = 0; i < system.planet_count; i++) {
            const ws_body *planet = &system.planets[i];
            double hill_km = planet->orbit.size * AU_M / 1e3 *
                             cbrt(planet->mass_earth * EARTH_KG / (3 * sun->mass_solar * SUN_KG));
            assert_true(planet->rings.outer_km < hill_km / 2);
            for (int32_t k = 0; k < planet->moon_count; k++) {
                double orbit_km = planet->moons[k].orbit.size;
                assert_true(orbit_km > fmax(2.4 * planet->radius_km, planet->rings.outer_km));
                assert_true(orbit_km < hill_km / 2);
            }
        }
        for (int32_t i = 0; i < system.station_count; i++) {
            const ws_body *planet = &system.planets[system.stations[i].planet];
            assert_true(system.stations[i].orbit.size > planet->radius_km);
            assert_true(system.stations[i].orbit.size < 1.25 * planet->radius_km);
        }
    }
}

static void check_nature(const ws_body *body, double orbit_au, const ws_system *system)
{
    const ws_climate_facts *climate = &body->climate;
    double starlight = system->suns[0].body.luminosity_solar / (orbit_au * orbit_au);
    assert_near(body->starlight, starlight, 2e-3);
    assert_near(body->gravity_g,
                G * body->mass_earth * EARTH_KG / pow(body->radius_km * 1e3, 2) / 9.82, 0.01);

    bool giant = climate->type == WS_PLANET_GAS_GIANT || climate->type == WS_PLANET_ICE_GIANT;
    assert_int_equal(giant, body->mass_earth >= 10);
    assert_int_equal(giant, body->radius_km > 2.2 * 6371);
    assert_int_equal(climate->pressure_bar == 0, climate->atmosphere == WS_ATMOSPHERE_NONE);

    double black_body_k = fmax(278.3 * pow(starlight, 0.25), 10); /* No world is colder. */
    assert_true(climate->temperature_k > 0.6 * black_body_k);
    if (climate->type == WS_PLANET_BARREN && climate->pressure_bar == 0)
        assert_near(climate->temperature_k, black_body_k, 0.08);
    if (climate->type == WS_PLANET_ICE)
        assert_true(climate->temperature_k < 273);
    if (climate->type == WS_PLANET_LAVA)
        assert_true(climate->temperature_k > 350);
    if (climate->type == WS_PLANET_TEMPERATE || climate->type == WS_PLANET_OCEAN) {
        assert_true(orbit_au >= system->habitable_zone.inner_au);
        assert_true(orbit_au <= system->habitable_zone.outer_au);
        assert_in_range(climate->temperature_k, 265, 345);
        assert_true(climate->pressure_bar >= 0.3 && climate->water > 0.3);
    }
    ws_planet_params params = ws_body_planet_params(body);
    assert_true(ws_params_valid(&ws_planet_schema, &params));
}

static void a_world_follows_from_its_mass_and_starlight(void **state)
{
    (void)state;
    int32_t types[WS_PLANET_TYPE_COUNT] = {0};
    for (uint64_t seed = 0; seed < SAMPLES; seed++) {
        ws_system system = sample_system(seed, 0);
        for (int32_t i = 0; i < system.planet_count; i++) {
            const ws_body *planet = &system.planets[i];
            types[planet->climate.type]++;
            check_nature(planet, planet->orbit.size, &system);
            for (int32_t k = 0; k < planet->moon_count; k++)
                check_nature(&planet->moons[k], planet->orbit.size, &system);
        }
    }
    for (int32_t type = 0; type < WS_PLANET_TYPE_COUNT; type++)
        assert_true(types[type] > SAMPLES / 50);
}

static void a_star_like_the_sun_has_the_published_habitable_zone(void **state)
{
    (void)state;
    ws_galaxy galaxy = sample_galaxy(1);
    ws_star star = sample_star(&galaxy, 1);
    star.body.temperature_k = 5780;
    star.body.mass_solar = star.body.luminosity_solar = 1;
    ws_system system;
    assert_int_equal(ws_system_generate(test_arena(), &galaxy, &star, 0, &system), WS_OK);
    assert_near(system.habitable_zone.inner_au, 0.950, 1e-3);
    assert_near(system.habitable_zone.outer_au, 1.676, 1e-3);
}

static void systems_have_one_to_three_stars_and_every_kind_of_company(void **state)
{
    (void)state;
    int32_t suns[WS_MAX_SUNS + 1] = {0}, belts = 0, rings = 0, moons = 0, stations = 0;
    for (uint64_t seed = 0; seed < SAMPLES; seed++) {
        ws_system system = sample_system(seed, 0);
        assert_in_range(system.sun_count, 1, 3);
        assert_in_range(system.planet_count, 1, WS_MAX_PLANETS);
        suns[system.sun_count]++;
        belts += system.belt_count > 0;
        stations += system.station_count > 0;
        rings += system.planets[system.planet_count - 1].rings.outer_km > 0;
        moons += system.planets[system.planet_count - 1].moon_count > 0;
    }
    assert_in_range(suns[1], SAMPLES * 0.5, SAMPLES * 0.75);
    assert_in_range(suns[3], SAMPLES * 0.04, SAMPLES * 0.13);
    assert_true(belts > SAMPLES / 3 && stations > SAMPLES / 5);
    assert_true(rings > SAMPLES / 10 && moons > SAMPLES / 3);
}

/* By bisection, and then through the true anomaly. */
static ws_vec2 expected_position(const ws_orbit *orbit, double day)
{
    double turns = day / orbit->period_days + orbit->anomaly_deg / 360.0, e = orbit->eccentricity;
    double mean = 2 * M_PI * (turns - floor(turns)), low = 0, high = 2 * M_PI;
    for (int i = 0; i < 45; i++) {
        double middle = (low + high) / 2;
        *(middle - e * sin(middle) < mean ? &low : &high) = middle;
    }
    double angle = 2 * atan2(sqrt(1 + e) * sin(low / 2), sqrt(1 - e) * cos(low / 2)) +
                   orbit->periapsis_deg * M_PI / 180;
    double distance = orbit->size * (1 - e * cos(low));
    return (ws_vec2){distance * cos(angle), distance * sin(angle)};
}

static void check_position(const ws_orbit *orbit, double day)
{
    ws_vec2 expected = expected_position(orbit, day);
    assert_true(hypot(orbit->position.x - expected.x, orbit->position.y - expected.y) <
                1e-6 * orbit->size);
}

static void positions_solve_keplers_equation_on_any_day(void **state)
{
    (void)state;
    static const double days[] = {0, 0.25, -17.5, 4000.125, WS_LAST_DAY, -WS_LAST_DAY};
    for (uint64_t seed = 0; seed < SAMPLES / 5; seed++) {
        double day = days[seed % WS_COUNT(days)];
        ws_system system = sample_system(seed, day);
        for (int32_t i = 1; i < system.sun_count; i++)
            check_position(&system.suns[i].orbit, day);
        for (int32_t i = 0; i < system.station_count; i++)
            check_position(&system.stations[i].orbit, day);
        for (int32_t i = 0; i < system.planet_count; i++) {
            check_position(&system.planets[i].orbit, day);
            for (int32_t k = 0; k < system.planets[i].moon_count; k++)
                check_position(&system.planets[i].moons[k].orbit, day);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_period_obeys_kepler),
        cmocka_unit_test(neighbours_are_ten_mutual_hill_radii_apart_and_never_cross),
        cmocka_unit_test(everything_has_room_for_its_orbit),
        cmocka_unit_test(a_world_follows_from_its_mass_and_starlight),
        cmocka_unit_test(a_star_like_the_sun_has_the_published_habitable_zone),
        cmocka_unit_test(systems_have_one_to_three_stars_and_every_kind_of_company),
        cmocka_unit_test(positions_solve_keplers_equation_on_any_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
