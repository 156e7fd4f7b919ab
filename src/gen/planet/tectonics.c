/*
 * Heights. Buoyant plates carry continents; where plates meet, the stress between them raises
 * ranges and island arcs, and digs trenches and rifts. Then the sea is filled to the share asked.
 *
 * plates.c places the plates, and crust.simd.c raises the rock. This file turns that into metres.
 */
#include "gen/planet/crust.h"
#include "gen/planet/plates.h"

static const float RANGE_HEIGHT_M = 4900, TRENCH_DEPTH_M = 4500;
static const float PLAIN_RISE_M = 1300, SHELF_WIDTH = 0.055F, ABYSS_DEPTH_M = 3600;
/* A dry world's heights are measured from the level of its lowest basins. */
static const double DRY_BASIN_SHARE = 0.06, MARIA_SHARE = 0.24;

static float ramp(float low, float high, float x)
{
    return ws_clampf((x - low) / (high - low), 0, 1);
}

/* The crust value that share of the surface lies below, by two passes of a histogram. */
static float flood_level(const ws_planet *planet, const ws_cell_rock *rocks, double share)
{
    enum {
        BINS = 1024
    };
    float low = rocks[0].crust, high = low;
    for (int32_t i = 1; i < planet->traits.cells; i++) {
        low = ws_minf(low, rocks[i].crust);
        high = ws_maxf(high, rocks[i].crust);
    }
    if (share >= 1)
        return high + SHELF_WIDTH;
    float width = high - low;
    for (int pass = 0; pass < 2; pass++) {
        double bins[BINS + 2] = {0};
        width /= BINS;
        for (int32_t i = 0; i < planet->traits.cells; i++)
            bins[(int32_t)ws_clampf((rocks[i].crust - low) / width + 1, 0, BINS + 1)] +=
                rocks[i].share;
        int32_t bin = 1;
        for (double below = bins[0]; bin < BINS && below + bins[bin] < share; bin++)
            below += bins[bin];
        low += width * (float)(bin - 1);
    }
    return low + width;
}

/* In units of crust: the slope from shelf to abyss, and the coast over which ranges rise. */
static const double SLOPE_WIDTH = 0.2;
static const float COAST_WIDTH = 0.13F;
static const float SEA_RIDGE_HEIGHT_M = 2000, HILL_HEIGHT_M = 1100;

static const float TRENCH_CRUST = 0.25F;   /* Trenches reach their depth this far below the sea. */
static const float SHELF_STEEPNESS = 1.4F; /* Over that of the plains. */
static const float SEAMOUNT_SHARE = 0.25F; /* Of the abyss, that old hills fill. */
static const float PLAIN_LEVELLING = 1.2F;
/* A range's height is the square of its uplift over this quadratic: slow at first, then level. */
static const float RANGE_EASING[3] = {0.2F, 0.7F, 0.3F};

/* above is the crust's height over the flood level. The result has the same sign. */
static float elevation_m(ws_cell_rock r, float above)
{
    if (above < 0) {
        float slope = (float)ws_smoothstep(SHELF_WIDTH, SHELF_WIDTH + SLOPE_WIDTH, -above);
        float trench = (r.uplift < 0 ? TRENCH_DEPTH_M : SEA_RIDGE_HEIGHT_M) * r.uplift * slope *
                       ramp(0, TRENCH_CRUST, -above);
        return above * PLAIN_RISE_M * SHELF_STEEPNESS - 1 +
               ws_minf(trench - ABYSS_DEPTH_M * slope * (1 - SEAMOUNT_SHARE * r.hills), 0);
    }
    float inland = ramp(0, COAST_WIDTH, above), range = ws_maxf(r.uplift, 0);
    float plain = PLAIN_RISE_M * above / (1 + PLAIN_LEVELLING * above);
    return 1 + plain +
           inland * (RANGE_HEIGHT_M * range * range /
                         (RANGE_EASING[0] + range * (RANGE_EASING[1] + RANGE_EASING[2] * range)) +
                     HILL_HEIGHT_M * r.hills);
}

/*
 * Local relief is limited to a share of the height or depth, so that it seldom crosses sea level.
 */
static const float LAND_RELIEF_SHARE = 0.45F, SEA_RELIEF_SHARE = 0.2F;

static float ruggedness_m(ws_cell_rock r, float elevation)
{
    float wanted = 45 + 1500 * ws_minf(__builtin_fabsf(r.uplift), 1) + 600 * r.hills * r.hills;
    return ws_minf(wanted,
                   22 + (elevation > 0 ? LAND_RELIEF_SHARE : -SEA_RELIEF_SHARE) * elevation);
}

ws_status ws_planet_simulate_tectonics(ws_arena *arena, ws_planet *planet, ws_cell_extras *extras)
{
    const ws_planet_params *traits = &planet->traits;
    ws_arena_mark mark = ws_arena_save(arena);
    ws_cell_rock *rocks = WS_NEW(arena, ws_cell_rock, traits->cells);
    if (!rocks)
        return WS_ERR_MEMORY;
    ws_planet_scatter_plates(planet);
    WS_KERNEL_PICK(ws_planet_raise_crust)(planet, rocks, extras);

    double dry_share = traits->type == WS_PLANET_BARREN ? MARIA_SHARE : DRY_BASIN_SHARE;
    float level = flood_level(planet, rocks, traits->water > 0 ? traits->water : dry_share);
    for (int32_t i = 0; i < traits->cells; i++) {
        ws_planet_cell *cell = &planet->cells[i];
        cell->elevation_m = ws_clampf(elevation_m(rocks[i], rocks[i].crust - level), -12000, 9000);
        cell->surface =
            cell->elevation_m < 0 && traits->water > 0 ? WS_SURFACE_SEA : WS_SURFACE_LAND;
        extras[i].ruggedness_m = ruggedness_m(rocks[i], cell->elevation_m);
    }
    ws_arena_release(arena, mark);
    return WS_OK;
}
