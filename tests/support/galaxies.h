/* Galaxies for tests that call the library directly. */
#ifndef WS_TESTS_SUPPORT_GALAXIES_H
#define WS_TESTS_SUPPORT_GALAXIES_H

#include <worldseed/galaxy.h>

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

#endif
