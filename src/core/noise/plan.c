#include "core/noise/plan.h"

#include <worldseed/seed.h>

#include "core/maths.h"

enum {
    WARP_OCTAVES = 3,
    COLOUR_OCTAVES = 10
};

static const float FINEST_FREQUENCY = 32768;

ws_fractal ws_fractal_make(uint64_t seed, int32_t octaves)
{
    return (ws_fractal){.seed = seed, .octaves = octaves, .gain = 0.5F, .lacunarity = 2};
}

static const float INVERSE_ROOT_3 = 0.57735027F;

static void set_octave(ws_noise_plan *plan, uint64_t seed, ws_noise_base base, float frequency,
                       float amplitude)
{
    uint64_t first = ws_seed_nth(seed, plan->count), second = ws_seed_mix(first);
    float shift = base >= WS_NOISE_WHITE ? 0 : 0x1p-10F;
    /* A flat simplex lattice is two rectangular ones, each cell the square root of 3 tall. */
    float aspect = base == WS_NOISE_SIMPLEX && !plan->solid ? INVERSE_ROOT_3 : 1;
    plan->octaves[plan->count++] = (ws_octave){
        .base = base,
        .amplitude = amplitude,
        .frequency = {frequency, frequency * aspect, frequency},
        .offset = {(float)(int32_t)(second >> 54) * shift,
                   (float)(int32_t)(second >> 44 & 1023) * shift,
                   (float)(int32_t)(second >> 34 & 1023) * shift},
        .key = {(uint32_t)first, (uint32_t)(first >> 32), (uint32_t)second},
    };
}

static void plan_octaves(const ws_fractal *fractal, ws_noise_plan *plan)
{
    float frequency = 1, amplitude = 1, total = 0;
    int32_t count = ws_clampi(fractal->octaves, 1, WS_NOISE_MAX_OCTAVES);
    while (plan->count < count && frequency <= FINEST_FREQUENCY) {
        set_octave(plan, fractal->seed, fractal->base, frequency, amplitude);
        total += amplitude;
        frequency *= fractal->lacunarity;
        amplitude *= fractal->gain;
    }
    plan->mode = fractal->mode;
    plan->scale = 1 / total;
    plan->reach = 0x1p30F / ws_maxf(plan->octaves[plan->count - 1].frequency[0], 1);
}

/* In cells to a grain. It is far from any simple fraction, so that the two lattices do not beat. */
static const float FINEST_COLOUR_FREQUENCY = 0.382F;

/*
 * White grains under ever coarser Perlin octaves. For power that falls as 1/f^k in a plane, each
 * coarser octave has 2^((k - 2) / 2) of the last one's amplitude.
 */
static void plan_colour(const ws_fractal *fractal, ws_noise_plan *plan)
{
    static const struct {
        float first, ratio, scale;
    } colours[] = {
        {.first = 1.1F, .ratio = 0.70710678F, .scale = 0.38F}, /* Pink. */
        {.first = 2.9F, .ratio = 1, .scale = 0.09F},           /* Brown. */
    };
    set_octave(plan, fractal->seed, fractal->base == WS_NOISE_BLUE ? WS_NOISE_BLUE : WS_NOISE_WHITE,
               1, 1);
    plan->scale = 1;
    plan->reach = 0x1p30F;
    if (fractal->base == WS_NOISE_WHITE || fractal->base == WS_NOISE_BLUE)
        return;
    int32_t brown = fractal->base == WS_NOISE_BROWN;
    float frequency = FINEST_COLOUR_FREQUENCY, amplitude = colours[brown].first;
    while (plan->count < COLOUR_OCTAVES) {
        set_octave(plan, fractal->seed, WS_NOISE_PERLIN, frequency, amplitude);
        frequency *= 0.5F;
        amplitude *= colours[brown].ratio;
    }
    plan->scale = colours[brown].scale;
}

static void make_plan(const ws_fractal *fractal, bool solid, ws_noise_plan *plan)
{
    plan->solid = solid;
    plan->mode = WS_FRACTAL_FBM;
    plan->feature = fractal->feature;
    plan->metric = fractal->metric;
    plan->count = 0;
    if (fractal->base >= WS_NOISE_WHITE)
        plan_colour(fractal, plan);
    else
        plan_octaves(fractal, plan);
}

void ws_noise_field_make(const ws_fractal *fractal, bool solid, ws_noise_field *out)
{
    make_plan(fractal, solid, &out->plan);
    out->warp = fractal->warp;
    for (int32_t axis = 0; fractal->warp != 0 && axis < 2 + solid; axis++) {
        ws_fractal push = ws_fractal_make(ws_seed_nth(fractal->seed, -2 - axis), WARP_OCTAVES);
        make_plan(&push, solid, &out->pushes[axis]);
    }
}

void ws_noise_field_part(const ws_noise_field *whole, int32_t first, int32_t count,
                         ws_noise_field *out)
{
    out->warp = 0;
    out->plan = whole->plan;
    out->plan.count = count;
    for (int32_t i = 0; i < count; i++)
        out->plan.octaves[i] = whole->plan.octaves[first + i];
}
