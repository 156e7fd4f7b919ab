/* How much detail of each size the ground has. */
#include "gen/planet/ground/atlas.h"

enum {
    RANGE_OCTAVE = 5, /* About the width of a mountain range. */
    PEAK_OCTAVE = 10  /* About that of one mountain. Below it, slopes steepen no further. */
};

void ws_octave_turn(uint64_t seed, ws_octave *out)
{
    ws_rng rng = ws_rng_make(seed);
    ws_vec3 axes[3] = {ws_sphere_random(&rng)};
    axes[1] = ws_vec3_unit(ws_vec3_cross(axes[0], ws_sphere_random(&rng)));
    axes[2] = ws_vec3_cross(axes[0], axes[1]);
    for (int i = 0; i < 3; i++) {
        out->turn[i][0] = (float)axes[i].x;
        out->turn[i][1] = (float)axes[i].y;
        out->turn[i][2] = (float)axes[i].z;
    }
    out->seed = (uint32_t)ws_rng_next(&rng);
}

/* Air and lava wipe craters away. */
static double cratering(const ws_planet_params *traits)
{
    if (traits->type == WS_PLANET_LAVA)
        return 0;
    if (traits->type == WS_PLANET_BARREN || !ws_planet_has_weather(traits))
        return 1;
    return traits->pressure_bar < 0.05 ? 0.75 : 0;
}

/* Where craters last, little has cut the ground. */
static double erosion(const ws_planet_params *traits)
{
    return 1 - cratering(traits);
}

static double ridge_height(double octave)
{
    double past_peaks = ws_max(octave - PEAK_OCTAVE, 0);
    return ws_pow(0.58, ws_max(octave - RANGE_OCTAVE, 0) - past_peaks) * ws_pow(0.55, past_peaks);
}

static double crater_depth_m(double octave)
{
    return 11000 * ws_pow(0.57, octave - 1);
}

float ws_octaves_rise_m(const ws_planet_params *traits, float pixel)
{
    /* The octave whose cells are eight pixels wide. */
    double octave = -ws_log(8.0 * pixel) / ws_log(2);
    double craters = cratering(traits) * crater_depth_m(octave - 2) * 0.085;
    return (float)(craters + 440 * erosion(traits) * ridge_height(octave));
}

void ws_octaves_plan(const ws_planet_params *traits, ws_octave octaves[WS_OCTAVES])
{
    uint64_t seed = ws_seed_child(traits->seed, "detail");
    double spacing = ws_cell_spacing(traits->cells), craters = cratering(traits);

    for (int32_t n = 0; n < WS_OCTAVES; n++) {
        ws_octave *octave = &octaves[n];
        ws_octave_turn(ws_seed_nth(seed, n), octave);
        octave->frequency = (float)(1 << n);
        /* What is larger than the cells is theirs to decide. */
        double own = ws_smoothstep(2.4, 1.2, 1 / (spacing * octave->frequency));
        int32_t finer = n - RANGE_OCTAVE;
        octave->swell = (float)(own * 0.6 * ws_pow(0.57, finer));
        octave->gullies = (float)(erosion(traits) * own * 1.15 * ridge_height(n));
        octave->mottle = (float)(own * 0.2);

        octave->valley_reach =
            (float)ws_pow(2, WS_VALLEY_DEPTH * ws_max(n + ws_log(spacing) / ws_log(2) - 0.6, 0));
        octave->craters_m = (float)(n > 0 ? craters * crater_depth_m(n) : 0);
    }
}
