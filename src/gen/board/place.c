/*
 * Where a board goes when no place is given. Some places on land are drawn by lot, the ground that
 * the board would cover at each is probed, and the best is kept. A small board would seldom see a
 * coast by luck, so its places are first moved down their rivers to the shore.
 */
#include "gen/board/stages.h"

/* The share of land that is wanted, and what that and each biome count for beside mildness. */
static const double IDEAL_LAND = 0.72, LAND_WEIGHT = 4, BIOME_WEIGHT = 0.1;
/* A board is small if its reach is under this many of the planet's radii. */
static const double SMALL_REACH = 0.08;
/* How far a small board's middle lies from the shore, as a share of its reach. */
static const double INLAND = 0.35;

enum {
    PLACES = 32,
    DRAWS = 400, /* For each place, so that land is found on a planet that has little. */
    SHORE_HALVINGS = 22,
    PROBES_ACROSS = 6,
    PROBES = PROBES_ACROSS * PROBES_ACROSS
};

static const ws_planet_cell *draw_land(const ws_planet *planet, ws_rng *rng)
{
    const ws_planet_cell *cell = NULL;
    for (int32_t i = 0; i < DRAWS && (!cell || cell->surface != WS_SURFACE_LAND); i++)
        cell = &planet->cells[ws_rng_below(rng, planet->traits.cells)];
    return cell;
}

static const ws_planet_cell *mouth_of(const ws_planet *planet, const ws_planet_cell *cell)
{
    while (cell->surface == WS_SURFACE_LAND && cell->downstream >= 0)
        cell = &planet->cells[cell->downstream];
    return cell;
}

/* Halves the way from each place to its water, and then steps back by `inland` radii. */
static ws_status move_to_shores(ws_arena *scratch, const ws_planet *planet, double spacing_m,
                                double inland, ws_vec3 land[PLACES], ws_vec3 water[PLACES])
{
    ws_vec3 steps[PLACES], between[PLACES];
    ws_ground_sample ground[PLACES];
    for (int32_t k = 0; k < PLACES; k++) {
        ws_vec3 away = ws_vec3_sub(land[k], water[k]);
        steps[k] = ws_vec3_scale(away, inland / ws_max(ws_vec3_length(away), inland));
    }
    for (int32_t i = 0; i < SHORE_HALVINGS && inland * (1 << i) < 1; i++) {
        for (int32_t k = 0; k < PLACES; k++)
            between[k] = ws_vec3_unit(ws_vec3_add(land[k], water[k]));
        ws_status status = ws_ground_at_points(scratch, planet, between, PLACES, spacing_m, ground);
        if (status != WS_OK)
            return status;
        for (int32_t k = 0; k < PLACES; k++)
            (ground[k].surface == WS_SURFACE_LAND ? land : water)[k] = between[k];
    }
    for (int32_t k = 0; k < PLACES; k++)
        land[k] = ws_vec3_unit(ws_vec3_add(land[k], steps[k]));
    return WS_OK;
}

static double mildness_of(const ws_ground_sample *ground)
{
    if (ground->biome == WS_BIOME_GLACIER)
        return 0;
    return ground->biome == WS_BIOME_DESERT || ground->biome == WS_BIOME_TUNDRA ? 0.4 : 1;
}

/* High where there is land with some water, and the land is mild and varied. */
static double merit_of(const ws_ground_sample ground[PROBES])
{
    double land = 0, mildness = 0;
    uint32_t biomes = 0;
    for (int32_t i = 0; i < PROBES; i++)
        if (ground[i].surface == WS_SURFACE_LAND) {
            land++;
            mildness += mildness_of(&ground[i]);
            biomes |= UINT32_C(1) << ground[i].biome;
        }
    return mildness / ws_max(land, 1) - LAND_WEIGHT * fabs(land / PROBES - IDEAL_LAND) +
           BIOME_WEIGHT * __builtin_popcount(biomes);
}

static void spread_probes(const ws_planet *planet, const ws_game_board_params *params,
                          ws_vec3 middle, ws_vec3 out[PROBES])
{
    ws_vec2 degrees = ws_sphere_degrees(middle), half = ws_grid_middle(params);
    ws_flat_map map = ws_flat_map_at(planet, degrees.y, degrees.x, 1000 * params->cell_km);
    for (int32_t y = 1 - PROBES_ACROSS; y < PROBES_ACROSS; y += 2)
        for (int32_t x = 1 - PROBES_ACROSS; x < PROBES_ACROSS; x += 2)
            *out++ = ws_flat_map_point(
                &map, (ws_vec2){half.x * x / PROBES_ACROSS, half.y * y / PROBES_ACROSS});
}

ws_status ws_board_choose_place(ws_arena *scratch, const ws_planet *planet,
                                const ws_game_board_params *params, ws_vec3 *out)
{
    ws_rng rng = ws_rng_make(ws_seed_child(planet->traits.seed, "board place"));
    ws_vec3 places[PLACES], mouths[PLACES];
    for (int32_t k = 0; k < PLACES; k++) {
        const ws_planet_cell *cell = draw_land(planet, &rng);
        places[k] = ws_site_vector(cell->site);
        mouths[k] = ws_site_vector(mouth_of(planet, cell)->site);
    }
    double across_km = sqrt((double)params->columns * params->rows) * params->cell_km;
    double reach = across_km / 2 / planet->traits.radius_km, best = -INFINITY;
    double spacing_m = 1000 * params->cell_km / WS_BOARD_SAMPLES_ACROSS;
    ws_status status = reach < SMALL_REACH ? move_to_shores(scratch, planet, spacing_m,
                                                            INLAND * reach, places, mouths)
                                           : WS_OK;
    *out = places[0];
    for (int32_t k = 0; k < PLACES && status == WS_OK; k++) {
        ws_vec3 probes[PROBES];
        ws_ground_sample ground[PROBES];
        spread_probes(planet, params, places[k], probes);
        status = ws_ground_at_points(scratch, planet, probes, PROBES, spacing_m, ground);
        if (status == WS_OK && merit_of(ground) > best) {
            best = merit_of(ground);
            *out = places[k];
        }
    }
    return status;
}
