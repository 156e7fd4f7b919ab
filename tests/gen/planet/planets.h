/* Planets for tests. */
#ifndef WS_TESTS_PLANETS_H
#define WS_TESTS_PLANETS_H

#include <stdlib.h>

#include "gen/planet/sphere.h"
#include "support/support.h"

static inline ws_planet_params planet_params(uint64_t seed, ws_planet_type type, int32_t cells)
{
    ws_planet_params params;
    ws_params_default(&ws_planet_schema, &params);
    params.seed = seed;
    params.type = (int32_t)type;
    params.cells = cells;
    params.population = 0;
    return params;
}

/* PLANETS=300 in the environment widens a sweep, and FIRST_SEED moves it to fresh planets. */
static inline int32_t sweep_size(int32_t usual)
{
    const char *size = getenv("PLANETS");
    return size ? (int32_t)strtol(size, NULL, 10) : usual;
}

static inline uint64_t sweep_seed(int32_t n)
{
    const char *first = getenv("FIRST_SEED");
    return (first ? strtoull(first, NULL, 10) : 3) + (uint64_t)n;
}

static inline ws_planet generate(ws_planet_params params)
{
    ws_planet planet;
    assert_int_equal(ws_planet_generate(test_arena(), &params, &planet), WS_OK);
    return planet;
}

static inline ws_planet_spot spot_at(const ws_planet *planet, ws_vec3 point)
{
    ws_vec2 degrees = ws_sphere_degrees(point);
    ws_planet_spot spot;
    assert_int_equal(ws_planet_at(test_arena(), planet, degrees.y, degrees.x, &spot), WS_OK);
    return spot;
}

#define assert_between(value, low, high)                                                           \
    do {                                                                                           \
        double measured = (value);                                                                 \
        if (!(measured >= (low) && measured <= (high)))                                            \
            fail_msg("%s is %g, not from %g to %g", #value, measured, (double)(low),               \
                     (double)(high));                                                              \
    } while (0)

#endif
