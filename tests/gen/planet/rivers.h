/* For sweeps over planets with running water. */
#ifndef WS_TESTS_RIVERS_H
#define WS_TESTS_RIVERS_H

#include "planets.h"

static inline ws_planet_spot spot_at_zoom(const ws_planet *planet, ws_vec3 point, int32_t zoom)
{
    ws_vec2 degrees = ws_sphere_degrees(point);
    ws_planet_spot spot;
    assert_int_equal(ws_planet_at_zoom(test_arena(), planet, degrees.y, degrees.x, zoom, &spot),
                     WS_OK);
    return spot;
}

/* Of the water, or else of the ground. */
static inline double top_m(ws_planet_spot spot)
{
    return spot.elevation_m + spot.depth_m;
}

static const ws_planet_type wet_types[] = {WS_PLANET_TEMPERATE, WS_PLANET_OCEAN, WS_PLANET_TOXIC,
                                           WS_PLANET_LAVA};

static inline ws_planet wet_planet(int32_t n, int32_t cells)
{
    test_reset();
    return generate(planet_params(sweep_seed(n), wet_types[n % WS_COUNT(wet_types)], cells));
}

/* Cases and faults, added up over a sweep's planets. */
typedef struct tally {
    double cases, faults;
} tally;

static inline void check_tally(const char *what, int32_t zoom, tally t, double most_share)
{
    print_message("%s, zoom %d: %.0f of %.0f\n", what, zoom, t.faults, t.cases);
    assert_true(t.cases > 100);
    assert_between(t.faults / t.cases, 0, most_share);
}

#endif
