#include "gen/planet/ground/octaves.h"

/* Round the world, in the first lattice of each stack. */
static const double HILL_CELLS = 5, CRATER_CELLS[WS_CRATER_LAYERS] = {6.4, 8.3, 10.7};

/*
 * Close-up spurs and ravines, in the highest mountains. Their sides are steepest at a few hundred
 * metres across. Finer detail is worn down, so that slopes are even and crests are sharp.
 */
static const struct close_size {
    float bumps_m, weathering;
} close_sizes[] = {{50, 0},       {110, 0},      {68, 0},      {27, 0.2F},    {9, 0.4F},
                   {3.2F, 0.55F}, {1.1F, 0.65F}, {0.4F, 0.7F}, {0.17F, 0.7F}, {0.08F, 0.7F}};

/* Octave n has 2^n cells to a radius. */
enum {
    RANGE_OCTAVE = 5,      /* About the width of a mountain range. */
    PEAK_OCTAVE = 10,      /* About that of one mountain. Below it, slopes steepen no further. */
    FIRST_CLOSE_SIZE = 13, /* Of close_sizes: 1 km across on the Earth. */
    FIRST_GRAIN_SIZE = 17,
    LAST_CLIMATE_SIZE = 21 /* Finer octaves change neither warmth nor rain. */
};

static const double THIN_AIR_BAR = 0.05, THIN_AIR_CRATERS = 0.75;
/* The natural logarithm of what each octave loses in height. Below ln 2, slopes grow steeper. */
static const double RANGE_DECAY = 0.5447, PEAK_DECAY = 0.5978, CRATER_DECAY = 0.5621;
static const double LARGEST_CRATER_M = 11000;
/* At RANGE_OCTAVE, and the share of it that each finer octave has. */
static const double SWELL = 0.6, SWELL_GAIN = 0.57, GULLIES = 1.15;
static const double MOTTLE = 0.2;
static const float GRAIN = 0.3F;
/* In the cells' spacings: detail fades in between these sizes. */
static const double LARGEST_DETAIL = 2.4, FULL_DETAIL = 1.2;
/* Craters of fewer cells to a radius than this have a floor, at this share of their depth. */
static const double FLOORED_FREQUENCY = 200;
static const float CRATER_FLOOR = 0.3F;
/* WS_UPLAND is about the first where the distance to a stream is the second share of a spacing. */
static const double REACH_UPLAND = 0.62, REACH_SPACINGS = 0.66;
/* A typical rise across a pixel: as a share of a crater's depth, and in metres on a range. */
static const double CRATER_RISE = 0.085, RIDGE_RISE_M = 440;

/* Air and lava wipe craters away. */
static double cratering(const ws_planet_params *traits)
{
    if (traits->type == WS_PLANET_LAVA)
        return 0;
    if (traits->type == WS_PLANET_BARREN || !ws_planet_has_weather(traits))
        return 1;
    return traits->pressure_bar < THIN_AIR_BAR ? THIN_AIR_CRATERS : 0;
}

/* Where craters last, little has cut the ground. */
static double erosion(const ws_planet_params *traits)
{
    return 1 - cratering(traits);
}

static double ridge_height(double octave)
{
    double past_peaks = ws_max(octave - PEAK_OCTAVE, 0);
    return ws_exp(-RANGE_DECAY * (ws_max(octave - RANGE_OCTAVE, 0) - past_peaks) -
                  PEAK_DECAY * past_peaks);
}

static double crater_depth_m(double octave)
{
    return LARGEST_CRATER_M * ws_exp(-CRATER_DECAY * (octave - 1));
}

float ws_octaves_rise_m(const ws_planet_params *traits, float pixel)
{
    /* The octave whose cells are eight pixels wide. */
    double octave = -ws_log(8.0 * pixel) * WS_LOG2_E;
    double craters = cratering(traits) * crater_depth_m(octave - 2) * CRATER_RISE;
    return (float)(craters + RIDGE_RISE_M * erosion(traits) * ridge_height(octave));
}

void ws_octaves_plan(const ws_planet_params *traits, ws_octaves *out)
{
    uint64_t seed = ws_seed_child(traits->seed, "detail");
    double spacing = ws_cell_spacing(traits->cells), craters = cratering(traits);
    *out =
        (ws_octaves){.crater_layers = (int32_t)(craters * WS_CRATER_LAYERS), .eroded = craters < 1};
    ws_noise_lattices_make(seed, HILL_CELLS, out->hills);
    for (int32_t layer = 0; layer < WS_CRATER_LAYERS; layer++)
        ws_noise_lattices_make(ws_seed_nth(seed, layer), CRATER_CELLS[layer], out->craters[layer]);

    for (int32_t n = 0; n < WS_SIZES - 1; n++) {
        double frequency = HILL_CELLS / WS_TAU * (1 << n), octave = ws_log(frequency) * WS_LOG2_E;
        /* What is larger than the cells is theirs to decide. */
        double own = ws_smoothstep(LARGEST_DETAIL, FULL_DETAIL, 1 / (spacing * frequency));
        out->first_size += own == 0;
        float *size = out->sizes[n];
        size[WS_OCTAVE_SWELL] = (float)(own * SWELL * ws_pow(SWELL_GAIN, octave - RANGE_OCTAVE));
        size[WS_OCTAVE_GULLIES] = (float)(erosion(traits) * own * GULLIES * ridge_height(octave));
        size[WS_OCTAVE_MOTTLE] = n <= LAST_CLIMATE_SIZE ? (float)(own * MOTTLE) : 0;
        size[WS_OCTAVE_CRATERS] = (float)(craters * crater_depth_m(octave - 2));
        if (n >= FIRST_CLOSE_SIZE) {
            int32_t row = ws_mini(n - FIRST_CLOSE_SIZE, WS_COUNT(close_sizes) - 1);
            size[WS_OCTAVE_BUMPS] =
                close_sizes[row].bumps_m / (float)(1 << (n - FIRST_CLOSE_SIZE - row));
            size[WS_OCTAVE_WEATHERING] = close_sizes[row].weathering;
        }
        size[WS_OCTAVE_GRAIN] = n >= FIRST_GRAIN_SIZE ? GRAIN : 0;
        size[WS_OCTAVE_STEERING] = (float)own;
        size[WS_OCTAVE_CRATER_FLOOR] = frequency < FLOORED_FREQUENCY ? CRATER_FLOOR : 0;
        size[WS_OCTAVE_VALLEY_REACH] = (float)ws_max(
            REACH_UPLAND * ws_pow(frequency * spacing * REACH_SPACINGS, WS_VALLEY_DEPTH), 1);
    }
}
