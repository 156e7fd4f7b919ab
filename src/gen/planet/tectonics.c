/*
 * Heights. Buoyant plates carry continents; where plates meet, the stress between them raises
 * ranges and island arcs, and digs trenches and rifts. Then the sea is filled to the share asked.
 */
#include <worldseed/noise.h>

#include "gen/planet/plates.h"
#include "gen/planet/stages.h"

enum {
    BATCH = WS_PLATE_BEND_BATCH
};

enum {
    CONTINENTS,
    VIGOUR,
    FOLDS,
    HILLS,
    TINT,
    MINERAL,
    NOISE_COUNT
};

static const struct {
    const char *label;
    float frequency, gain;
    int32_t octaves;
} noises[NOISE_COUNT] = {
    [CONTINENTS] = {"continents", 1.6F, 0.63F, 6},
    [VIGOUR] = {"vigour", 7, 0.75F, 3},
    [FOLDS] = {"folds", 4.5F, 0.5F, 4},
    [HILLS] = {"hills", 2.6F, 0.55F, 4},
    [TINT] = {"tint", 3, 0.68F, 5},
    [MINERAL] = {"mineral", 1.7F, 0.6F, 5},
};

/* The units of crust and uplift are such that an ocean floor is about 1 below a continent. */
static const float PLATE_WEIGHT = 0.34F, NOISE_WEIGHT = 1.05F, UPLIFT_WEIGHT = 0.42F;
static const float RANGE_HEIGHT_M = 4900, TRENCH_DEPTH_M = 4500;
static const float PLAIN_RISE_M = 1300, SHELF_WIDTH = 0.055F, ABYSS_DEPTH_M = 3600;
/* A dry world's heights are measured from the level of its lowest basins. */
static const double DRY_BASIN_SHARE = 0.06, MARIA_SHARE = 0.24;

typedef struct rock {
    float crust;  /* With uplift, it decides what floods. */
    float uplift; /* Positive in ranges; negative in trenches and rifts. */
    float hills;  /* Old, worn ranges. */
} rock;

static float bump(float x, float half_width)
{
    float t = ws_maxf(1 - x * x / (half_width * half_width), 0);
    return t * t;
}

static float ramp(float low, float high, float x)
{
    return ws_clampf((x - low) / (high - low), 0, 1);
}

/* across is the distance from the boundary in radii, positive on the plate that rides over. */
static float boundary_profile(float convergence, float across, float continental)
{
    if (convergence < 0) {
        float ridge = 0.3F * bump(across, 0.17F) - 0.12F * bump(across, 0.022F);
        float rift = 0.3F * bump(across, 0.085F) - 0.85F * bump(across, 0.034F);
        return -convergence * (ridge + (rift - ridge) * continental);
    }
    float subduction = 0.85F * bump(across - 0.045F, 0.055F) +
                       0.36F * bump(across - 0.12F, 0.075F) - 0.9F * bump(across + 0.03F, 0.04F);
    float collision = 0.75F * bump(across, 0.05F) + 0.42F * bump(across - 0.06F, 0.135F) +
                      0.4F * bump(across - 0.13F, 0.045F) + 0.3F * bump(across + 0.085F, 0.04F);
    return convergence * (subduction + (collision - subduction) * continental);
}

/* Sums over each pair of the three nearest plates, so that ranges join where three plates meet. */
static float uplift_at(const ws_planet *planet, const ws_plate_ranks *ranks, int32_t i,
                       ws_vec3 bent, float *stress)
{
    static const int pairs[3][3] = {{0, 1, 2}, {0, 2, 1}, {1, 2, 0}};
    const float farthest_radii = 0.2F, overrun_radii = 0.1F;
    float uplift = 0;
    *stress = 0;
    for (int pair = 0; pair < 3; pair++) {
        int32_t a = ranks->plate[pairs[pair][0]][i], b = ranks->plate[pairs[pair][1]][i];
        float to_a = ranks->distance[pairs[pair][0]][i], to_b = ranks->distance[pairs[pair][1]][i];
        /* A boundary fades out where it would run on into the third plate. */
        float overrun = (to_a + to_b) / 2 - ranks->distance[pairs[pair][2]][i];
        float weight = 1 - ramp(-overrun_radii / 2, overrun_radii, overrun);
        float across = (to_b - to_a) * 0.62F;
        if (weight <= 0 || across >= farthest_radii)
            continue;
        double lift_a = planet->plates[a].buoyancy, lift_b = planet->plates[b].buoyancy;
        float convergence = (float)ws_planet_convergence(planet, a, b, bent);
        convergence /= __builtin_sqrtf(0.2F + convergence * convergence);
        float continental = lift_a > 0 && lift_b > 0 ? 1 : 0;
        uplift +=
            weight * boundary_profile(convergence, lift_a > lift_b ? across : -across, continental);
        *stress += weight * convergence * bump(across, farthest_radii);
    }
    return uplift;
}

static void sample_noises(const ws_planet *planet, float at[3][BATCH], int32_t count,
                          float out[NOISE_COUNT][BATCH])
{
    for (int n = 0; n < NOISE_COUNT; n++) {
        float scaled[3][BATCH];
        for (int axis = 0; axis < 3; axis++)
            for (int32_t i = 0; i < count; i++)
                scaled[axis][i] = at[axis][i] * noises[n].frequency;
        ws_fractal fractal =
            ws_fractal_make(ws_seed_child(planet->traits.seed, noises[n].label), noises[n].octaves);
        fractal.gain = noises[n].gain;
        ws_noise_points3(&fractal, scaled[0], scaled[1], scaled[2], count, out[n]);
    }
}

/* How much the plates still move: a dead world has only their scars. */
static float activity(const ws_planet_params *traits)
{
    if (traits->tags & WS_TAG(VOLCANIC))
        return 1.15F;
    return traits->type == WS_PLANET_BARREN ? 0.35F : 1;
}

static void raise_batch(ws_planet *planet, int32_t first, int32_t count, rock *rocks,
                        ws_cell_extras *extras)
{
    ws_planet_cell *cells = planet->cells + first;
    float at[3][BATCH], noise[NOISE_COUNT][BATCH], strength = activity(&planet->traits);
    for (int32_t i = 0; i < count; i++) {
        at[0][i] = cells[i].site.x;
        at[1][i] = cells[i].site.y;
        at[2][i] = cells[i].site.z;
    }
    ws_plate_ranks ranks;
    ws_planet_bend(planet, at[0], at[1], at[2], count);
    WS_KERNEL_PICK(ws_planet_rank_plates)(planet, at[0], at[1], at[2], count, &ranks);
    sample_noises(planet, at, count, noise);

    for (int32_t i = 0; i < count; i++) {
        ws_vec3 bent = {at[0][i], at[1][i], at[2][i]};
        float uplift = uplift_at(planet, &ranks, i, bent, &cells[i].stress);
        uplift *= strength * ws_clampf(0.95F + 1.5F * noise[VIGOUR][i], 0.2F, 1.3F);
        float fold = ws_maxf(1 - 4 * __builtin_fabsf(noise[FOLDS][i]), 0);
        float hills = ramp(-0.15F, 0.35F, noise[HILLS][i]) * (0.15F + 0.85F * fold * fold);
        float crust = PLATE_WEIGHT * ranks.buoyancy[i] + NOISE_WEIGHT * noise[CONTINENTS][i];
        rocks[first + i] = (rock){crust + UPLIFT_WEIGHT * uplift, uplift, hills};
        extras[first + i] = (ws_cell_extras){.tint = noise[TINT][i], .mineral = noise[MINERAL][i]};
        cells[i].plate = (uint8_t)ranks.plate[0][i];
    }
}

/* The crust value that share of the surface lies below, by two passes of a histogram. */
static float flood_level(const ws_planet *planet, const rock *rocks, double share)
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
                planet->cells[i].share;
        int32_t bin = 1;
        for (double below = bins[0]; bin < BINS && below + bins[bin] < share; bin++)
            below += bins[bin];
        low += width * (float)(bin - 1);
    }
    return low + width;
}

/* above is the crust's height over the flood level. The result has the same sign. */
static float elevation_m(rock r, float above)
{
    if (above < 0) {
        float slope = (float)ws_smoothstep(SHELF_WIDTH, SHELF_WIDTH + 0.2, -above);
        float trench =
            (r.uplift < 0 ? TRENCH_DEPTH_M : 2000) * r.uplift * slope * ramp(0, 0.25F, -above);
        return above * PLAIN_RISE_M * 1.4F - 1 +
               ws_minf(trench - ABYSS_DEPTH_M * slope * (1 - 0.25F * r.hills), 0);
    }
    float inland = ramp(0, 0.13F, above), range = ws_maxf(r.uplift, 0);
    float plain = PLAIN_RISE_M * above / (1 + 1.2F * above);
    return 1 + plain +
           inland * (RANGE_HEIGHT_M * range * range / (0.2F + range * (0.7F + 0.3F * range)) +
                     1100 * r.hills);
}

static float ruggedness_m(rock r, float elevation)
{
    float wanted = 45 + 1500 * ws_minf(__builtin_fabsf(r.uplift), 1) + 600 * r.hills * r.hills;
    return ws_minf(wanted, 22 + (elevation > 0 ? 0.45F : -0.2F) * elevation);
}

ws_status ws_planet_simulate_tectonics(ws_arena *arena, ws_planet *planet, ws_cell_extras *extras)
{
    const ws_planet_params *traits = &planet->traits;
    ws_arena_mark mark = ws_arena_save(arena);
    rock *rocks = WS_NEW(arena, rock, traits->cells);
    if (!rocks)
        return WS_ERR_MEMORY;
    ws_planet_scatter_plates(planet);
    for (int32_t first = 0; first < traits->cells; first += BATCH)
        raise_batch(planet, first, ws_mini(BATCH, traits->cells - first), rocks, extras);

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
