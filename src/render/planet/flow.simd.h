/*
 * Clouds, and the face of a giant. Both trace each point back through eddies and storms, which
 * twist discs of the sphere as a fluid would, and then look up a plain pattern where it lands.
 */
#ifndef WS_RENDER_PLANET_FLOW_SIMD_H
#define WS_RENDER_PLANET_FLOW_SIMD_H

#include <worldseed/noise.h>

#include "render/planet/colour.simd.h"

typedef struct flow {
    ws_row x, y, z;

    ws_row vigour; /* How hard the eddies stir. */
} flow;

static inline vf3 flow_point(const flow *f, int32_t x)
{
    return (vf3){vf_load(f->x + x), vf_load(f->y + x), vf_load(f->z + x)};
}

static inline void flow_move(flow *f, int32_t x, vf3 to)
{
    vf_store(f->x + x, to.x);
    vf_store(f->y + x, to.y);
    vf_store(f->z + x, to.z);
}

static inline void start_flow(const ws_strip *strip, flow *f)
{
    for (int32_t x = 0; x < strip->count; x += WS_LANES) {
        flow_move(f, x, ws_strip_points(strip, x));

        vf_store(f->vigour + x, vf_splat(1));
    }
}

static inline void stir(const ws_octave *lattice, float frequency, float twist, int32_t count,
                        flow *f)
{
    for (int32_t x = 0; x < count; x += WS_LANES) {
        vf3 point = flow_point(f, x), turned = vf3_turn(lattice, point);
        ws_spots spot = ws_spots_at(turned, frequency, lattice->seed, 0.07F);
        vf inside = vf_max(spot.room * spot.room - vf3_dot(spot.offset, spot.offset), vf_splat(0));
        inside = inside * vf_sqrt(inside) * 16.0F * vf_load(f->vigour + x);
        /* A turn by twice the arctangent of this needs no sine. */
        vf t = inside * twist * vf_from_bits(spot.hash, 0),
           scale = t * (2 / frequency) / (1.0F + t * t);
        vf3 shift = vf3_add_scaled(vf3_cross(turned, spot.offset), spot.offset, -t);
        flow_move(f, x, vf3_add_scaled(point, vf3_turn_back(lattice, shift), scale));
    }
}

/* Twists the points within a storm, and returns how near each is to its eye, from 0 to 1. */
WS_INLINE vf spin(const ws_storm *storm, vf3 *point)
{
    vf3 east = vf3_splat(storm->east), north = vf3_splat(storm->north);
    vf u = vf3_dot(*point, east) * (1 / storm->length),
       v = vf3_dot(*point, north) * (1 / storm->breadth);
    vf near = vf_max(1.0F - vf_sqrt(u * u + v * v), vf_splat(0));
    near = vf_select(vf3_dot(*point, vf3_splat(storm->centre)) > 0.0F, near, vf_splat(0));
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
    int32_t i = 0;
    for (; i < strip->count; i += WS_LANES) {
        vf_store(x + i, vf_load(f->x + i) * frequency.x);
        vf_store(y + i, vf_load(f->y + i) * frequency.y);
        vf_store(z + i, vf_load(f->z + i) * frequency.z);
    }
    ws_fractal fractal = ws_fractal_make(strip->looks->eddies[0].seed, octaves);
    fractal.gain = gain;
    ws_noise_points3(&fractal, x, y, z, i, out);
}

#endif
