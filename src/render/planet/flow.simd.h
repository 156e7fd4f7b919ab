/*
 * Clouds, and the face of a giant. Both trace each point back through eddies and storms, which
 * twist discs of the sphere as a fluid would, and then look up a plain pattern where it
 * lands.
 */
#ifndef WS_RENDER_PLANET_FLOW_SIMD_H
#define WS_RENDER_PLANET_FLOW_SIMD_H

#include <worldseed/noise.h>

#include "render/planet/shaders.simd.h"

/* One row of a field's nodes. */
typedef struct flow {
    int32_t vectors;
    float sin_latitude;
    vf3 points[WS_ROW_VECTORS];
    vf vigour[WS_ROW_VECTORS]; /* How hard the eddies stir. */
} flow;

static inline void start_flow(const ws_map_coords *nodes, int32_t y, flow *f)
{
    f->vectors = ws_vectors_for(nodes->width);
    f->sin_latitude = nodes->sin_latitude[y];
    for (int32_t i = 0; i < f->vectors; i++) {
        f->points[i] = vf3_from_coords(nodes, i * WS_LANES, y);
        f->vigour[i] = vf_splat(1);
    }
}

WS_INLINE vf3 vf3_turn(const ws_noise_basis *cubes, vf3 p)
{
    const float(*m)[3] = cubes->turn;
    return (vf3){p.x * m[0][0] + p.y * m[0][1] + p.z * m[0][2],
                 p.x * m[1][0] + p.y * m[1][1] + p.z * m[1][2],
                 p.x * m[2][0] + p.y * m[2][1] + p.z * m[2][2]};
}

WS_INLINE vf3 vf3_turn_back(const ws_noise_basis *cubes, vf3 p)
{
    const float(*m)[3] = cubes->turn;
    return (vf3){p.x * m[0][0] + p.y * m[1][0] + p.z * m[2][0],
                 p.x * m[0][1] + p.y * m[1][1] + p.z * m[2][1],
                 p.x * m[0][2] + p.y * m[1][2] + p.z * m[2][2]};
}

/* The key of the cell that holds a turned point, and the place within it, from 0 to 1. */
WS_INLINE vu vf3_cell(vf3 turned, float frequency, uint32_t seed, vf3 *within)
{
    vf3 p = vf3_scale(turned, vf_splat(frequency));
    vi x = vi_floor(p.x), y = vi_floor(p.y), z = vi_floor(p.z);
    *within = vf3_sub(p, (vf3){vf_from_int(x), vf_from_int(y), vf_from_int(z)});
    return (vu)x * WS_KEY_X + (vu)y * WS_KEY_Y + (vu)z * WS_KEY_Z + seed;
}

/*
 * One ball in each cube of a lattice, wholly inside it, so that no other cube need be looked at.
 * Where the sphere cuts the ball there is an eddy.
 */
typedef struct eddy {
    vf3 turned; /* The point, in the lattice's frame. */
    vf3 offset; /* From the eddy's centre, in cells. */
    vf inside;  /* Its radius squared, less the offset's square; 0 outside. */
    vu hash;
} eddy;

/* In stages, since a short loop lets the processor overlap more of its turns than a long one. */
static inline void find_eddies(const ws_noise_basis *cubes, float frequency, const flow *f,
                               eddy *out)
{
    const float scatter = 0.07F;
    for (int32_t i = 0; i < f->vectors; i++) {
        out[i].turned = vf3_turn(cubes, f->points[i]);
        out[i].hash = vu_scramble(vf3_cell(out[i].turned, frequency, cubes->seed, &out[i].offset));
    }
    float bulge = 0.5F / frequency, slack = 1 - 0.55F / frequency;
    for (int32_t i = 0; i < f->vectors; i++) {
        eddy *e = &out[i];
        vf3 shift = vf3_scale((vf3){vf_from_int((vi)e->hash), vf_from_int((vi)(e->hash << 8)),
                                    vf_from_int((vi)(e->hash << 16))},
                              vf_splat(scatter * 0x1p-31F));
        vf3 from = vf3_sub(e->offset, (vf3){shift.x + 0.5F, shift.y + 0.5F, shift.z + 0.5F});
        vf margin = 0.5F - vf_max(vf_max(vf_abs(shift.x), vf_abs(shift.y)), vf_abs(shift.z));
        /* The centre's height over the sphere is nearly the same from every point of the cube. */
        vf under = vf3_dot(from, e->turned), squared = vf3_dot(from, from) - under * under;
        vf height = under - squared * bulge;
        e->offset = vf3_add_scaled(from, e->turned, -under);
        e->inside = vf_max((margin * margin - height * height) * slack - squared, vf_splat(0));
        e->hash *= WS_KEY_Y;
    }
}

/* A turn by twice the arctangent of a slope needs no sine. */
typedef struct twirl {
    vf sine, versine;
} twirl;

WS_INLINE twirl twirl_of(vf inside, vu hash, vf twist, float scale)
{
    vf slope = inside * vf_sqrt(inside) * (vf_from_int((vi)hash) * twist * (16 * 0x1p-31F));
    vf sine = slope * (2 * scale) / (1.0F + slope * slope);
    return (twirl){sine, sine * slope};
}

static inline void stir(const ws_noise_basis *cubes, float frequency, float twist, flow *f)
{
    eddy eddies[WS_ROW_VECTORS];
    twirl twirls[WS_ROW_VECTORS];
    find_eddies(cubes, frequency, f, eddies);
    for (int32_t i = 0; i < f->vectors; i++)
        twirls[i] = twirl_of(eddies[i].inside, eddies[i].hash, f->vigour[i] * twist, 1 / frequency);
    for (int32_t i = 0; i < f->vectors; i++) {
        vf3 shift = vf3_scale(vf3_cross(eddies[i].turned, eddies[i].offset), twirls[i].sine);
        shift =
            vf3_turn_back(cubes, vf3_sub(shift, vf3_scale(eddies[i].offset, twirls[i].versine)));
        f->points[i] = vf3_add_scaled(f->points[i], shift, vf_splat(1));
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
static inline bool misses(const ws_storm *storm, const flow *f)
{
    return __builtin_fabsf(storm->centre.z - f->sin_latitude) > storm->length + 0.15F;
}

/* Turns points about the axis, by more at some latitudes than others, as jet streams do. */
WS_INLINE vf3 shear(vf3 point, vf turns)
{
    vf sine = vf_sin_turns(turns), cosine = vf_sin_turns(turns + 0.25F);
    return (vf3){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine, point.z};
}

static inline void sample_noise(const ws_planet_style *style, const flow *f,
                                ws_planet_site frequency, int32_t octaves, float gain, float *out)
{
    ws_row x, y, z;
    for (int32_t i = 0, at = 0; i < f->vectors; i++, at += WS_LANES) {
        vf_store(x + at, f->points[i].x * frequency.x);
        vf_store(y + at, f->points[i].y * frequency.y);
        vf_store(z + at, f->points[i].z * frequency.z);
    }
    ws_fractal fractal = ws_fractal_make(style->seed, octaves);
    fractal.gain = gain;
    ws_noise_points3(&fractal, x, y, z, f->vectors * WS_LANES, out);
}

#endif
