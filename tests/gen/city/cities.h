/* A spread of cities for property tests: every pattern, site and size, from a hamlet up. */
#ifndef WS_TESTS_CITY_CITIES_H
#define WS_TESTS_CITY_CITIES_H

#include <worldseed/city.h>

#include "core/geometry/plane.h"
#include "support/support.h"

#ifndef CITY_COUNT
#define CITY_COUNT 40
#endif

static inline ws_city_params city_params(uint64_t seed)
{
    ws_city_params params;
    ws_params_default(&ws_city_schema, &params);
    params.seed = seed;
    return params;
}

static inline ws_city city_of(const ws_city_params *params)
{
    ws_city city;
    test_reset();
    assert_int_equal(ws_city_generate(test_arena(), params, &city), WS_OK);
    return city;
}

static inline ws_city nth_city(int32_t n)
{
    static const int32_t populations[] = {20, 150, 700, 2500, 6000, 12000, 30000};
    ws_city_params params = city_params((uint64_t)n + 1000);
    params.population = populations[n % WS_COUNT(populations)];
    params.pattern = n % 4;
    params.coast = n % 5;
    params.terrain = n % 3;
    return city_of(&params);
}

/* Whether two segments share any point. */
static inline bool segments_meet(ws_vec2 a, ws_vec2 b, ws_vec2 c, ws_vec2 d)
{
    ws_vec2 ab = ws_vec2_sub(b, a), cd = ws_vec2_sub(d, c);
    return ws_bounds_overlap(ws_bounds_around(a, b, 0), ws_bounds_around(c, d, 0)) &&
           ws_vec2_cross(ab, ws_vec2_sub(c, a)) * ws_vec2_cross(ab, ws_vec2_sub(d, a)) <= 0 &&
           ws_vec2_cross(cd, ws_vec2_sub(a, c)) * ws_vec2_cross(cd, ws_vec2_sub(b, c)) <= 0;
}

#endif
