/* Galaxies for tests that call the library directly. */
#ifndef WS_TESTS_SUPPORT_GALAXIES_H
#define WS_TESTS_SUPPORT_GALAXIES_H

#include <worldseed/small_galaxy.h>

#include "support/support.h"

static inline ws_galaxy test_galaxy_with(uint64_t seed, int32_t shape, int32_t mix)
{
    ws_galaxy galaxy;
    assert_int_equal(ws_galaxy_make(&(ws_galaxy_params){seed, shape, mix}, NULL, &galaxy), WS_OK);
    return galaxy;
}

/* The one that /galaxy/{seed} serves. */
static inline ws_galaxy test_galaxy(uint64_t seed)
{
    return test_galaxy_with(seed, WS_AUTO, WS_MIX_GAME);
}

/* It lasts until test_reset. factions and settled may be WS_AUTO. */
static inline ws_galaxy test_small_galaxy(uint64_t seed, int32_t stars, int32_t factions,
                                          double settled)
{
    ws_galaxy galaxy = test_galaxy(seed);
    ws_small_galaxy_params params = {stars, factions, settled};
    assert_int_equal(ws_catalogue_make(test_arena(), &galaxy, &params, &galaxy.catalogue), WS_OK);
    return galaxy;
}

#endif
