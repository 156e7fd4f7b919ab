/* What the painters read of the ground, and the patterns that they lay over it. */
#ifndef WS_RENDER_PLANET_PLACE_SIMD_H
#define WS_RENDER_PLANET_PLACE_SIMD_H

#include "render/planet/colour.simd.h"

/* One vector of samples. */
typedef struct place {
    vf elevation_m, depth_m, steps, warmth_k, mottle, tint, mineral, rugged, upland;

} place;

WS_INLINE place place_at(const ws_strip *strip, int32_t x)
{
    return (place){
        .elevation_m = vf_load(strip->ground->elevation_m + x + 1),
        .depth_m = vf_load(strip->ground->depth_m + x + 1),
        .warmth_k = ws_strip_channel(strip, WS_TEMPERATURE, x) + strip->looks->warmth_k,
        .steps = ws_strip_channel(strip, WS_HEIGHT, x),
        .mottle = ws_strip_channel(strip, WS_MOTTLE, x),
        .tint = ws_strip_channel(strip, WS_TINT, x),
        .mineral = ws_strip_channel(strip, WS_MINERAL, x),

        .rugged = ws_strip_channel(strip, WS_RUGGEDNESS, x),
        .upland = ws_strip_channel(strip, WS_UPLAND, x),

    };
}

/* How a row's values change from one pixel to the next, as true distances go. */
typedef struct slope {
    vf east, north;
} slope;

WS_INLINE slope slope_of(const float *above, const float *row, const float *below, int32_t x,
                         float narrowing)
{
    return (slope){(vf_load(row + x + 2) - vf_load(row + x)) * (0.5F * narrowing),
                   (vf_load(above + x + 1) - vf_load(below + x + 1)) * 0.5F};
}

/* How much of each pixel lies under sea or lake. */
WS_INLINE vf flooded(const ws_strip *strip, int32_t x)
{
    slope s = slope_of(strip->above->depth_m, strip->ground->depth_m, strip->below->depth_m, x, 1);
    vf depth = vf_load(strip->ground->depth_m + x + 1);
    return vf_clamp(0.5F + depth / (vf_abs(s.east) + vf_abs(s.north) + 1e-4F), 0, 1);
}

WS_INLINE vf river_at(const ws_strip *strip, int32_t x)
{
    return vf_min(vf_load(strip->ground->river + x + 1), vf_splat(1));
}

/* How far a point is from the edge of its cell in a jittered lattice, in cells. */
WS_INLINE vf crack_distance(const ws_octave *lattice, float frequency, vf3 point)
{
    vf3 within;
    vu key = vf3_cell(vf3_turn(lattice, point), frequency, lattice->seed, &within);
    vf nearest = vf_splat(9), next = nearest;
#pragma GCC unroll 8
    for (uint32_t corner = 0; corner < 8; corner++) {
        uint32_t x = corner & 1, y = corner >> 1 & 1, z = corner >> 2;
        vu hash = vu_scramble(key + (x * WS_KEY_X + y * WS_KEY_Y + z * WS_KEY_Z));
        vf3 offset = {within.x - (float)x + 0.27F * vf_from_bits(hash, 0),
                      within.y - (float)y + 0.27F * vf_from_bits(hash, 8),
                      within.z - (float)z + 0.27F * vf_from_bits(hash, 16)};
        vf distance = vf3_dot(offset, offset);
        next = vf_min(next, vf_max(nearest, distance));
        nearest = vf_min(nearest, distance);
    }
    return (next - nearest) * 0.5F;
}

/* A net of lines, with finer nets within it: cracks or roads. */
typedef struct web {
    float frequency; /* Of the coarsest net, in cells to a radius. */
    float width;     /* Of a line, in cells. */
    bool glows;      /* Its lines fade away to the sides. */
} web;

/* How much of each pixel the lines cover, at every size that the pixels can show. */
static inline vf web_at(const ws_strip *strip, int32_t x, web w)
{
    const float frequency_step = 3.4F, smallest_px = 4;
    float pixel = ws_strip_pixel(strip), frequency = w.frequency, strength = 1;
    vf3 point = ws_strip_points(strip, x);
    vf wobble = ws_strip_channel(strip, WS_SWELL, x) * 0.0035F, open = vf_splat(0);
    point.x += wobble + 0.16F * ws_strip_channel(strip, WS_MINERAL, x);
    point.y -= wobble;
    point.z += wobble - 0.05F * ws_strip_channel(strip, WS_TINT, x);
    for (int n = 0; frequency * pixel * smallest_px < 1; n++) {
        float cell_px = 1 / (frequency * pixel), drawn = w.width + 0.55F / cell_px;
        float fade = ws_minf(cell_px / smallest_px - 1, 1) * __builtin_sqrtf(w.width / drawn);
        vf away = crack_distance(&strip->looks->eddies[n], frequency, point) * (1 / drawn);
        away *= away;
        away = w.glows ? away : away * away;
        open += (1.0F - 0.75F * open) * (fade * strength) / (1.0F + away);
        frequency *= frequency_step;
        strength = n == 0 ? 0.8F : 0.62F;
    }
    return open;
}

#endif
