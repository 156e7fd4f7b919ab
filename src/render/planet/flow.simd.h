/*
 * Clouds, and the face of a giant. Both trace each point back through eddies and storms, which
 * twist discs of the sphere as a fluid would, and then look up a plain pattern where it lands.
 */
#ifndef WS_RENDER_PLANET_FLOW_SIMD_H
#define WS_RENDER_PLANET_FLOW_SIMD_H

#include <worldseed/noise.h>

#include "render/planet/colour.simd.h"

typedef struct flow {
    int32_t vectors;
    vf3 points[WS_ROW_VECTORS];
    vf vigour[WS_ROW_VECTORS]; /* How hard the eddies stir. */
} flow;

static inline void start_flow(const ws_strip *strip, flow *f)
{
    f->vectors = ws_vectors_for(strip->count);
    for (int32_t i = 0; i < f->vectors; i++) {
        f->points[i] = ws_strip_points(strip, i * WS_LANES);
        f->vigour[i] = vf_splat(1);
    }
}

static inline void stir(const ws_octave *lattice, float frequency, float twist, flow *f)
{
    ws_spots spots[WS_ROW_VECTORS];
    vf slopes[WS_ROW_VECTORS], scales[WS_ROW_VECTORS];
    ws_spots_find(lattice, frequency, 0.07F, f->points, f->vectors, spots);
    for (int32_t i = 0; i < f->vectors; i++) {
        vf inside = vf_max(spots[i].room_squared - spots[i].distance_squared, vf_splat(0));
        /* A turn by twice the arctangent of this needs no sine. */
        slopes[i] = inside * vf_sqrt(inside) * f->vigour[i] *
                    (vf_from_bits(spots[i].hash, 0) * (16 * twist));
        scales[i] = slopes[i] * (2 / frequency) / (1.0F + slopes[i] * slopes[i]);
    }
    for (int32_t i = 0; i < f->vectors; i++) {
        vf3 shift = vf3_add_scaled(vf3_cross(spots[i].turned, spots[i].offset), spots[i].offset,
                                   -slopes[i]);
        f->points[i] = vf3_add_scaled(f->points[i], vf3_turn_back(lattice, shift), scales[i]);
    }
}

/* Twists the points within a storm, and returns how near each is to its eye, from 0 to 1. */
WS_INLINE vf spin(const ws_storm *storm, vf3 *point)
{
    vf3 east = vf3_splat(storm->east), north = vf3_splat(storm->north);
    vf u = vf3_dot(*point, east) * (1 / storm->length),
       v = vf3_dot(*point, north) * (1 / storm->breadth);
    vi inside = (u * u + v * v < 1.0F) & (vf3_dot(*point, vf3_splat(storm->centre)) > 0.0F);
    if (!vi_any(inside))
        return vf_splat(0);
    vf near = vf_select(inside, 1.0F - vf_sqrt(u * u + v * v), vf_splat(0));
    vf turns = near * near * -storm->twist, half = vf_sin_turns(turns * 0.5F);
    vf sine = vf_sin_turns(turns), versine = 2.0F * half * half;
    *point = vf3_add_scaled(*point, east, (u * versine + v * sine) * -storm->length);
    *point = vf3_add_scaled(*point, north, (u * sine - v * versine) * storm->breadth);
    return near;
}

/* Whether a storm is too far north or south to reach any of a row, however that was stirred. */
static inline bool misses(const ws_storm *storm, const ws_strip *strip)
{
    return __builtin_fabsf(storm->centre.z - strip->lattice->sin_latitude[strip->y]) >
           storm->length + 0.15F;
}

/* Turns points about the axis, by more at some latitudes than others, as jet streams do. */
WS_INLINE vf3 shear(vf3 point, vf turns)
{
    vf sine = vf_sin_turns(turns), cosine = vf_sin_turns(turns + 0.25F);
    return (vf3){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine, point.z};
}

static inline void sample_noise(const ws_strip *strip, const flow *f, ws_planet_site frequency,
                                int32_t octaves, float gain, float *out)
{
    ws_row x, y, z;
    for (int32_t i = 0, at = 0; i < f->vectors; i++, at += WS_LANES) {
        vf_store(x + at, f->points[i].x * frequency.x);
        vf_store(y + at, f->points[i].y * frequency.y);
        vf_store(z + at, f->points[i].z * frequency.z);
    }
    ws_fractal fractal = ws_fractal_make(strip->looks->eddies[0].seed, octaves);
    fractal.gain = gain;
    ws_noise_points3(&fractal, x, y, z, f->vectors * WS_LANES, out);
}

#endif
