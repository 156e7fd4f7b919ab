/*
 * What the landmarks' pixel shaders share. Each file draws a landmark's random traits into a
 * struct, then shades from that at coordinates u and v, fading to nothing by a radius of 1. Lengths
 * are in those coordinates, and colours are linear light. The numbers were tuned by eye.
 */
#ifndef WS_RENDER_SKY_LANDMARKS_LANDMARK_SIMD_H
#define WS_RENDER_SKY_LANDMARKS_LANDMARK_SIMD_H

#include <worldseed/seed.h>

#include "core/noise/vector.simd.h"
#include "render/sky/shading.simd.h"

typedef void landmark_drawer(const ws_sky_landmark_sprite *sprite, ws_rng *rng,
                             ws_sky_block *block);

landmark_drawer WS_KERNEL(ws_sky_draw_galaxy), WS_KERNEL(ws_sky_draw_giant),
    WS_KERNEL(ws_sky_draw_globular), WS_KERNEL(ws_sky_draw_open_cluster),
    WS_KERNEL(ws_sky_draw_black_hole), WS_KERNEL(ws_sky_draw_shell), WS_KERNEL(ws_sky_draw_pulsar),
    WS_KERNEL(ws_sky_draw_comet);

typedef struct interval {
    double from, to;
} interval;

static inline float random_in(ws_rng *rng, interval range)
{
    return (float)ws_rng_range(rng, range.from, range.to);
}

static inline float random_sign(ws_rng *rng)
{
    return ws_rng_chance(rng, 0.5) ? 1 : -1;
}

/* Smooth steps across an interval: from 0 to 1, and from 1 to 0. */
WS_INLINE vf fade_in(interval over, vf v)
{
    return vf_smoothstep((float)over.from, (float)over.to, v);
}

WS_INLINE vf fade_out(interval over, vf v)
{
    return 1.0F - fade_in(over, v);
}

typedef struct texture_style {
    int32_t octaves;
    float gain;
    bool solid; /* In three dimensions. */
} texture_style;

static inline void texture_make(ws_rng *rng, texture_style style, ws_noise_field *out)
{
    ws_fractal fractal = ws_fractal_make(ws_rng_next(rng), style.octaves);
    fractal.gain = style.gain;
    ws_noise_field_make(&fractal, style.solid, out);
}

WS_INLINE vf texture3(const ws_noise_field *texture, vf x, vf y, vf z)
{
    return WS_KERNEL(ws_noise_sample_plan)(&texture->plan, x, y, z);
}

WS_INLINE vf texture2(const ws_noise_field *texture, vf x, vf y)
{
    return texture3(texture, x, y, y);
}

/* Never zero, so that it can be divided by. */
WS_INLINE vf length_of(vf x, vf y)
{
    return vf_sqrt(x * x + y * y + 1e-12F);
}

/* 1 at 0, and a half at width. */
WS_INLINE vf bell(vf x, float width)
{
    return decay(squared(x * (1 / width)));
}

/* 1 within edge and 0 beyond it, across one pixel. */
WS_INLINE vf within(vf r, float edge, float pixel)
{
    return vf_clamp((edge - r) * (1 / pixel) + 0.5F, 0, 1);
}

/* Light over a soft shadow, which sets it off from a bright nebula. */
WS_INLINE vrgba glow_over_shadow(vrgb light, vf shadow)
{
    return vrgba_over(glow(light), (vrgba){{{0}, {0}, {0}}, shadow});
}

static const float POINT_MIN_RADIUS_PX = 0.8F, POINT_FALLOFF = 2.5F, POINT_PEAK = 6,
                   POINT_HALO = 0.8F;
static const ws_rgb HOT_STAR = {0.9F, 0.95F, 1};

/* A point of light with a halo, whose core has the given radius. */
WS_INLINE vf point_light(vf r, float radius, float pixel)
{
    float drawn = ws_maxf(radius, POINT_MIN_RADIUS_PX * pixel);
    vf r2 = squared(r * (1 / drawn));
    return (decay(r2 * POINT_FALLOFF) * POINT_PEAK + POINT_HALO / (1.0F + r2)) * (radius / drawn);
}

/*
 * Countless faint stars: at most one in each square of the given side, with the given chance. The
 * squares are turned by an angle of their own, so that several such layers show no rows.
 */
vrgb WS_KERNEL(ws_sky_star_field)(uint32_t seed, float side, float pixel, vf chance, vf u, vf v);

#endif
