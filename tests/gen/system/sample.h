/* Systems from many galaxies, of both star mixes, from the core to the void. */
#ifndef WS_TESTS_GEN_SYSTEM_SAMPLE_H
#define WS_TESTS_GEN_SYSTEM_SAMPLE_H

#include <worldseed/seed.h>
#include <worldseed/system.h>

#include <math.h>

#include "support/galaxies.h"

#define assert_near(actual, expected, share)                                                       \
    assert_true(fabs((double)(actual) - (expected)) <= (share)*fabs((double)(expected)))

static inline ws_galaxy sample_galaxy(uint64_t seed)
{
    return test_galaxy_with(seed, WS_AUTO, seed % 4 == 3 ? WS_MIX_REAL : WS_MIX_GAME);
}

static inline ws_star sample_star(const ws_galaxy *galaxy, uint64_t seed)
{
    ws_rng rng = ws_rng_make(seed);
    int32_t x = ws_rng_between(&rng, -1400, 1400);
    int32_t y = ws_rng_between(&rng, -1400, 1400);
    ws_sector sector = ws_sector_at(galaxy, x, y);
    ws_star star;
    ws_sector_star(galaxy, &sector, ws_rng_below(&rng, sector.star_count), &star);
    return star;
}

/* It lasts until the next call. */
static inline ws_system sample_system(uint64_t seed, double day)
{
    test_reset();
    ws_galaxy galaxy = sample_galaxy(seed);
    ws_star star = sample_star(&galaxy, seed);
    ws_system system;
    assert_int_equal(ws_system_generate(test_arena(), &galaxy, &star, day, &system), WS_OK);
    return system;
}

#endif
