/* Planets with their roads and towns, for property tests. */
#ifndef WS_TESTS_SETTLEMENT_WORLDS_H
#define WS_TESTS_SETTLEMENT_WORLDS_H

#include <stdlib.h>

#include "gen/city/site.h"
#include "gen/settlement/region.h"
#include "support/support.h"

static inline int32_t setting(const char *name, int32_t otherwise)
{
    const char *text = getenv(name);
    return text ? (int32_t)strtol(text, NULL, 10) : otherwise;
}

/* For a long sweep of other planets, set SWEEP_WORLDS=300 and SWEEP_SEED=9000. */
static inline int32_t world_count(void)
{
    return setting("SWEEP_WORLDS", 12);
}

typedef struct world {
    int32_t number;
    ws_planet planet;
    ws_road_network network;
} world;

/* Every solid type in turn, with towns of some thousands. */
static inline ws_planet_params nth_params(int32_t n)
{
    static const ws_planet_type types[] = {WS_PLANET_TEMPERATE, WS_PLANET_OCEAN, WS_PLANET_DESERT,
                                           WS_PLANET_TEMPERATE, WS_PLANET_ICE,   WS_PLANET_BARREN,
                                           WS_PLANET_TOXIC,     WS_PLANET_LAVA};
    ws_planet_params params;
    ws_params_default(&ws_planet_schema, &params);
    params.seed = (uint64_t)n + (uint64_t)setting("SWEEP_SEED", 500);
    params.type = (int32_t)types[n % WS_COUNT(types)];
    params.cells = 4000;
    params.population = n % 3 ? 60000 : 400000;
    params.tech_level = 2 + n % 13;
    params.tags = n % 2 ? WS_TAG(MINING) : WS_TAG(INDUSTRIAL);
    return params;
}

static inline world world_of(const ws_planet_params *params, int32_t number)
{
    world made = {number};
    test_reset();
    assert_int_equal(ws_planet_generate(test_arena(), params, &made.planet), WS_OK);
    assert_int_equal(ws_road_network_generate(test_arena(), &made.planet, &made.network), WS_OK);
    assert_int_equal(ws_places_share_out_people(test_arena(), &made.planet, &made.network), WS_OK);
    return made;
}

static inline world nth_world(int32_t n)
{
    ws_planet_params params = nth_params(n);
    return world_of(&params, n);
}

static inline ws_town town_of(const world *of, const ws_town_spec *spec)
{
    ws_town town;
    assert_int_equal(ws_town_generate(test_arena(), &of->planet, spec, &town), WS_OK);
    return town;
}

#define CLOSEST_M 0.6

static inline ws_status give_town(void *town, const ws_town_spec *spec, const ws_town **out)
{
    (void)spec;
    *out = town;
    return WS_OK;
}

/* The ground under each corner of each building, with or without the town's earthworks. */
static inline const ws_ground_sample *ground_under(const world *w, ws_town *town, bool graded)
{
    const ws_city *city = &town->city;
    ws_vec3 *points = WS_NEW(test_arena(), ws_vec3, 4 * city->lot_count);
    ws_ground_sample *ground = WS_NEW(test_arena(), ws_ground_sample, 4 * city->lot_count);
    for (int32_t i = 0; i < 4 * city->lot_count; i++) {
        const ws_city_lot *lot = &city->lots[i / 4];
        ws_vec2 corner = {i & 1 ? lot->building.width_m : 0, i & 2 ? lot->building.depth_m : 0};
        points[i] = ws_flat_map_point(&town->map, ws_city_lot_point(lot, corner));
    }
    ws_settled_region region;
    ws_region_query query = {{town->map.origin, 1}, CLOSEST_M, .graded = true};
    assert_int_equal(ws_region_gather(test_arena(), &w->planet, &w->network, &query,
                                      (ws_town_source){town, give_town}, &region),
                     WS_OK);
    ws_planet planet = w->planet;
    planet.overlay = graded ? &(ws_ground_overlay){&region, ws_region_grade} : NULL;
    assert_int_equal(
        ws_ground_at_points(test_arena(), &planet, points, 4 * city->lot_count, CLOSEST_M, ground),
        WS_OK);
    return ground;
}

static inline bool is_wet(const ws_ground_sample *ground)
{
    return ground->surface != WS_SURFACE_LAND || ground->river ||
           ground->water_m > ground->elevation_m;
}

/* No building is wet or off the ground. Returns how many corners would be wet without earthworks.
 */
static inline int32_t assert_buildings_are_grounded(const world *w, ws_town *town)
{
    const ws_city *city = &town->city;
    const ws_ground_sample *graded = ground_under(w, town, true),
                           *natural = ground_under(w, town, false);
    int32_t reclaimed = 0;
    for (int32_t i = 0; i < 4 * city->lot_count; i++) {
        double off_m = graded[i].elevation_m - ws_city_lot_elevation(city, &city->lots[i / 4]);
        if (is_wet(&graded[i]) || fabs(off_m) > 0.1)
            fail_msg("In world %d, lot %d is wet, or %.1f m off the ground.", w->number, i / 4,
                     off_m);
        reclaimed += is_wet(&natural[i]);
    }
    return reclaimed;
}

/* Each gate is a node of the town, and the town's roads lead from it to the centre. */
static inline void assert_gates_are_joined(const world *w, const ws_town_spec *spec,
                                           const ws_town *town)
{
    const ws_city *city = &town->city;
    bool *reached = WS_ZEROED(test_arena(), bool, city->node_count), grew = true;
    for (reached[0] = true; grew;) {
        grew = false;
        for (int32_t i = 0; i < city->road_count; i++)
            if (reached[city->roads[i].from] != reached[city->roads[i].to])
                grew = reached[city->roads[i].from] = reached[city->roads[i].to] = true;
    }
    for (int32_t gate = 0; gate < spec->gate_count; gate++) {
        double nearest = WS_SITE_FAR_M;
        for (int32_t i = 0; i < city->node_count; i++)
            if (reached[i])
                nearest = ws_min(nearest, ws_vec2_distance(spec->gates[gate], city->nodes[i]));
        if (nearest > 0.01)
            fail_msg("In world %d, a road ends %.1f m from town %d's roads.", w->number, nearest,
                     spec->id);
    }
}

#endif
