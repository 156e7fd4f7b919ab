/*
 * Heights. Buoyant plates carry continents; where plates meet, the stress between them raises
 * ranges and island arcs, and digs trenches and rifts. Then the sea is filled to the share asked.
 */
#include <worldseed/noise.h>

#include "gen/planet/ground/quad.h"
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

/* A ridge or trough that runs along a plate boundary. Its offset and width are in radii. */
typedef struct landform {
    float height, offset, half_width;
} landform;

/* Where plates part: a mid-ocean ridge with a valley on its crest, or a rift in a continent. */
static const landform OCEAN_RIDGE = {.height = 0.3F, .half_width = 0.17F};
static const landform RIDGE_VALLEY = {.height = -0.12F, .half_width = 0.022F};
static const landform RIFT_SHOULDERS = {.height = 0.3F, .half_width = 0.085F};
static const landform RIFT_VALLEY = {.height = -0.85F, .half_width = 0.034F};
/* Where an ocean plate sinks under another, as at the Andes. */
static const landform VOLCANIC_ARC = {.height = 0.85F, .offset = 0.045F, .half_width = 0.055F};
static const landform BACK_ARC = {.height = 0.36F, .offset = 0.12F, .half_width = 0.075F};
static const landform TRENCH = {.height = -0.9F, .offset = -0.03F, .half_width = 0.04F};
/* Where continents collide, as at the Himalayas. */
static const landform MAIN_RANGE = {.height = 0.75F, .half_width = 0.05F};
static const landform PLATEAU = {.height = 0.42F, .offset = 0.06F, .half_width = 0.135F};
static const landform FAR_RANGE = {.height = 0.4F, .offset = 0.13F, .half_width = 0.045F};
static const landform FOOTHILLS = {.height = 0.3F, .offset = -0.085F, .half_width = 0.04F};

static const landform NONE = {.half_width = 1};

/* Up to four landforms at once, which has no branches to mispredict. */
static inline float height_of(float across, landform a, landform b, landform c, landform d)
{
    ws_quad x = across - (ws_quad){a.offset, b.offset, c.offset, d.offset};
    ws_quad width = {a.half_width, b.half_width, c.half_width, d.half_width};
    ws_quad t = 1 - x * x / (width * width);
    ws_quad heights = (ws_quad){a.height, b.height, c.height, d.height} *
                      (ws_quad)((ws_quad_mask)(t * t) & (t > 0));
    return heights[0] + heights[1] + heights[2] + heights[3];
}

/* across is the distance from the boundary in radii, positive on the plate that rides over. */
static float boundary_profile(float convergence, float across, float continental)
{
    if (convergence < 0) {
        float ridge = height_of(across, OCEAN_RIDGE, RIDGE_VALLEY, NONE, NONE);
        float rift = height_of(across, RIFT_SHOULDERS, RIFT_VALLEY, NONE, NONE);
        return -convergence * (ridge + (rift - ridge) * continental);
    }
    float subduction = height_of(across, VOLCANIC_ARC, BACK_ARC, TRENCH, NONE);
    float collision = height_of(across, MAIN_RANGE, PLATEAU, FAR_RANGE, FOOTHILLS);
    return convergence * (subduction + (collision - subduction) * continental);
}

/* The distance from a boundary, for each radius by which one plate's centre is the nearer. */
static const float ACROSS_PER_LEAD = 0.62F;
static const float BRISK_SQUARED = 0.2F; /* Stress levels off past this convergence, squared. */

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
        float across = (to_b - to_a) * ACROSS_PER_LEAD;
        if (weight <= 0 || across >= farthest_radii)
            continue;
        double lift_a = planet->plates[a].buoyancy, lift_b = planet->plates[b].buoyancy;
        float convergence = (float)ws_planet_convergence(planet, a, b, bent);
        convergence /= __builtin_sqrtf(BRISK_SQUARED + convergence * convergence);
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

static const float VOLCANIC_ACTIVITY = 1.15F, BARREN_ACTIVITY = 0.35F;

/* How much the plates still move: a dead world has only their scars. */
static float activity(const ws_planet_params *traits)
{
    if (traits->tags & WS_TAG(VOLCANIC))
        return VOLCANIC_ACTIVITY;
    return traits->type == WS_PLANET_BARREN ? BARREN_ACTIVITY : 1;
}

/* Noise scales the uplift within these limits, so that a range has peaks and passes. */
static const float LEAST_UPLIFT_SCALE = 0.2F, MOST_UPLIFT_SCALE = 1.3F;
static const float MEAN_UPLIFT_SCALE = 0.95F, UPLIFT_SPREAD = 1.5F;
/* The shares of a hill's height that it has between its folds, and that they add. */
static const float UNFOLDED = 0.15F, FOLDED = 0.85F;
/* Old hills rise between these values of their noise. */
static const float HILLS_START = -0.15F, HILLS_FULL = 0.35F;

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
        uplift *= strength * ws_clampf(MEAN_UPLIFT_SCALE + UPLIFT_SPREAD * noise[VIGOUR][i],
                                       LEAST_UPLIFT_SCALE, MOST_UPLIFT_SCALE);
        float fold = ws_maxf(1 - 4 * __builtin_fabsf(noise[FOLDS][i]), 0);
        float hills =
            ramp(HILLS_START, HILLS_FULL, noise[HILLS][i]) * (UNFOLDED + FOLDED * fold * fold);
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
static float elevation_m(rock r, float above)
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

static float ruggedness_m(rock r, float elevation)
{
    float wanted = 45 + 1500 * ws_minf(__builtin_fabsf(r.uplift), 1) + 600 * r.hills * r.hills;
    return ws_minf(wanted,
                   22 + (elevation > 0 ? LAND_RELIEF_SHARE : -SEA_RELIEF_SHARE) * elevation);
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
