/* Each lane is one cell. */
#include "gen/planet/crust.h"

#include <worldseed/noise.h>

#include "core/simd_vec3_double.h"
#include "gen/planet/plates.h"

enum {
    BATCH = 256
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

static const float PLATE_WEIGHT = 0.34F, NOISE_WEIGHT = 1.05F, UPLIFT_WEIGHT = 0.42F;

WS_INLINE vf bump(vf x, float half_width)
{
    vf t = vf_max(1 - x * x / (half_width * half_width), vf_splat(0));
    return t * t;
}

/* It divides, and so rounds differently from vf_ramp. */
WS_INLINE vf ramp(float low, float high, vf x)
{
    return vf_clamp((x - low) / (high - low), 0, 1);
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

WS_INLINE vf height_of(landform form, vf across)
{
    return form.height * bump(across - form.offset, form.half_width);
}

/* across is the distance from the boundary in radii, positive on the plate that rides over. */
WS_INLINE vf boundary_profile(vf convergence, vf across, vf continental)
{
    vf ridge = height_of(OCEAN_RIDGE, across) + height_of(RIDGE_VALLEY, across);
    vf rift = height_of(RIFT_SHOULDERS, across) + height_of(RIFT_VALLEY, across);
    vf subduction =
        height_of(VOLCANIC_ARC, across) + height_of(BACK_ARC, across) + height_of(TRENCH, across);
    vf collision = height_of(MAIN_RANGE, across) + height_of(PLATEAU, across) +
                   height_of(FAR_RANGE, across) + height_of(FOOTHILLS, across);
    return vf_select(convergence < 0, -convergence * vf_lerp(ridge, rift, continental),
                     convergence * vf_lerp(subduction, collision, continental));
}

/* How two plates meet. */
typedef struct boundary {
    vf convergence;
    vf side;        /* 1 if the first rides over the second, and otherwise -1. */
    vf continental; /* 1 if both are continents, and otherwise 0. */
} boundary;

/* For the lanes whose bits are wanted. Those nearly always share one or two pairs of plates. */
WS_INLINE boundary find_boundary(const ws_planet *planet, const int32_t *firsts,
                                 const int32_t *seconds, const vf3 *bent, uint32_t wanted)
{
    boundary found = {{0}, {0}, {0}};
    while (wanted) {
        int32_t a = firsts[__builtin_ctz(wanted)], b = seconds[__builtin_ctz(wanted)];
        vi same = (vi_load(firsts) == a) & (vi_load(seconds) == b);
        wanted &= ~vi_bits(same);
        ws_plate_motion motion = ws_plate_motion_between(planet, a, b);
        vd closing[2];
        for (int32_t half = 0; half < 2; half++)
            closing[half] = vd3_dot(vd3_cross(vd3_splat(motion.spin), vd3_widen(bent, half)),
                                    vd3_splat(motion.towards));
        double lift_a = planet->plates[a].buoyancy, lift_b = planet->plates[b].buoyancy;
        found.convergence = vf_select(same, vf_narrow(closing[0], closing[1]), found.convergence);
        found.side = vf_select(same, vf_splat(lift_a > lift_b ? 1 : -1), found.side);
        found.continental =
            vf_select(same, vf_splat(ws_min(lift_a, lift_b) > 0 ? 1 : 0), found.continental);
    }
    return found;
}

/* The distance from a boundary, for each radius by which one plate's centre is the nearer. */
static const float ACROSS_PER_LEAD = 0.62F;
static const float BRISK_SQUARED = 0.2F; /* Stress levels off past this convergence, squared. */

/* Sums over each pair of the three nearest plates, so that ranges join where three plates meet. */
WS_INLINE vf uplift_at(const ws_planet *planet, const ws_plate_ranks *ranks, int32_t i,
                       const vf3 *bent, vf *stress)
{
    static const int pairs[3][3] = {{0, 1, 2}, {0, 2, 1}, {1, 2, 0}};
    const float farthest_radii = 0.2F, overrun_radii = 0.1F;
    vf uplift = {0};
    *stress = vf_splat(0);
    for (int pair = 0; pair < 3; pair++) {
        int a = pairs[pair][0], b = pairs[pair][1], third = pairs[pair][2];
        vf to_a = vf_load(ranks->distance[a] + i), to_b = vf_load(ranks->distance[b] + i);
        /* A boundary fades out where it would run on into the third plate. */
        vf overrun = (to_a + to_b) / 2 - vf_load(ranks->distance[third] + i);
        vf weight = 1 - ramp(-overrun_radii / 2, overrun_radii, overrun);
        vf across = (to_b - to_a) * ACROSS_PER_LEAD;
        vi near = (weight > 0) & (across < farthest_radii);
        if (!vi_any(near))
            continue;
        boundary edge =
            find_boundary(planet, ranks->plate[a] + i, ranks->plate[b] + i, bent, vi_bits(near));
        weight = vf_select(near, weight, vf_splat(0));
        vf convergence =
            edge.convergence / vf_sqrt(BRISK_SQUARED + edge.convergence * edge.convergence);
        uplift += weight * boundary_profile(convergence, across * edge.side, edge.continental);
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
            for (int32_t i = 0; i < count; i += WS_LANES)
                vf_store(scaled[axis] + i, vf_load(at[axis] + i) * noises[n].frequency);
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

static void raise_batch(ws_planet *planet, int32_t first, int32_t count, ws_cell_rock *rocks,
                        ws_cell_extras *extras)
{
    ws_planet_cell *cells = planet->cells + first;
    float at[3][BATCH], noise[NOISE_COUNT][BATCH], strength = activity(&planet->traits);
    int32_t padded = ws_vectors_for(count) * WS_LANES;
    for (int32_t i = 0; i < padded; i++) {
        ws_planet_site site = cells[ws_mini(i, count - 1)].site;
        at[0][i] = site.x;
        at[1][i] = site.y;
        at[2][i] = site.z;
    }
    ws_plate_ranks ranks;
    WS_KERNEL(ws_planet_bend)(planet, at[0], at[1], at[2], padded);
    WS_KERNEL(ws_planet_rank_plates)(planet, at[0], at[1], at[2], padded, &ranks);
    sample_noises(planet, at, padded, noise);

    float crusts[BATCH], uplifts[BATCH], hills[BATCH], stresses[BATCH];
    for (int32_t i = 0; i < count; i += WS_LANES) {
        vf3 bent = {vf_load(at[0] + i), vf_load(at[1] + i), vf_load(at[2] + i)};
        vf stress, uplift = uplift_at(planet, &ranks, i, &bent, &stress);
        uplift *=
            strength * vf_clamp(MEAN_UPLIFT_SCALE + UPLIFT_SPREAD * vf_load(noise[VIGOUR] + i),
                                LEAST_UPLIFT_SCALE, MOST_UPLIFT_SCALE);
        vf fold = vf_max(1 - 4 * vf_abs(vf_load(noise[FOLDS] + i)), vf_splat(0));
        vf crust = PLATE_WEIGHT * vf_load(ranks.buoyancy + i) +
                   NOISE_WEIGHT * vf_load(noise[CONTINENTS] + i);
        vf_store(crusts + i, crust + UPLIFT_WEIGHT * uplift);
        vf_store(uplifts + i, uplift);
        vf_store(hills + i, ramp(HILLS_START, HILLS_FULL, vf_load(noise[HILLS] + i)) *
                                (UNFOLDED + FOLDED * fold * fold));
        vf_store(stresses + i, stress);
    }
    for (int32_t i = 0; i < count; i++) {
        rocks[first + i] = (ws_cell_rock){crusts[i], uplifts[i], hills[i], cells[i].share};
        extras[first + i] = (ws_cell_extras){.tint = noise[TINT][i], .mineral = noise[MINERAL][i]};
        cells[i].stress = stresses[i];
        cells[i].plate = (uint8_t)ranks.plate[0][i];
    }
}

void WS_KERNEL(ws_planet_raise_crust)(ws_planet *planet, ws_cell_rock *rocks,
                                      ws_cell_extras *extras)
{
    _Static_assert((int)BATCH <= WS_PLATE_BEND_BATCH, "A batch is bent and ranked at once.");
    for (int32_t first = 0; first < planet->traits.cells; first += BATCH)
        raise_batch(planet, first, ws_mini(BATCH, planet->traits.cells - first), rocks, extras);
}
