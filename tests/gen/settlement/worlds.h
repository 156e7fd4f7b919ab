/* Planets with their roads and towns, for property tests. */
#ifndef WS_TESTS_SETTLEMENT_WORLDS_H
#define WS_TESTS_SETTLEMENT_WORLDS_H

#include "gen/city/site.h"
#include "gen/settlement/region.h"
#include "support/support.h"

/* A longer sweep: CPPFLAGS=-DWORLD_COUNT=300. */
#ifndef WORLD_COUNT
#define WORLD_COUNT 12
#endif

typedef struct world {
    ws_planet planet;
    ws_road_network network;
} world;

/* Every solid type in turn, with towns of some thousands. */
static inline world nth_world(int32_t n)
{
    static const ws_planet_type types[] = {WS_PLANET_TEMPERATE, WS_PLANET_OCEAN, WS_PLANET_DESERT,
                                           WS_PLANET_TEMPERATE, WS_PLANET_ICE,   WS_PLANET_BARREN,
                                           WS_PLANET_TOXIC,     WS_PLANET_LAVA};
    ws_planet_params params;
    ws_params_default(&ws_planet_schema, &params);
    params.seed = (uint64_t)n + 500;
    params.type = (int32_t)types[n % WS_COUNT(types)];
    params.cells = 4000;
    params.population = n % 3 ? 60000 : 400000;
    params.tech_level = 2 + n % 13;
    params.tags = n % 2 ? WS_TAG(MINING) : WS_TAG(INDUSTRIAL);
    world made;
    test_reset();
    assert_int_equal(ws_planet_generate(test_arena(), &params, &made.planet), WS_OK);
    assert_int_equal(ws_road_network_generate(test_arena(), &made.planet, &made.network), WS_OK);
    return made;
}

static inline ws_town town_of(const world *of, const ws_town_spec *spec)
{
    ws_town town;
    assert_int_equal(ws_town_generate(test_arena(), &of->planet, spec, &town), WS_OK);
    return town;
}

#endif
