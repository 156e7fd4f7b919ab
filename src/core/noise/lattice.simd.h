/*
 * What the point and grid kernels share: places on a lattice, their hashes, and Perlin and value
 * noise. Those are split into a part that holds for a whole row of cells and a cheap part that
 * depends on the height within it, so that a grid hashes once for each cell, not for each sample.
 */
#ifndef WS_CORE_NOISE_LATTICE_SIMD_H
#define WS_CORE_NOISE_LATTICE_SIMD_H

#include "core/noise/plan.h"
#include "core/simd.h"

/* A place along one axis. */
typedef struct axis {
    vu cell;
    vf within; /* From 0 to 1. */
    uint32_t key;
    int32_t period; /* In cells; 0 for none. */
} axis;

typedef struct place {
    axis x, y, z;
} place;

/* Brings back a cell that is less than one period outside. */
WS_INLINE vu wrap(vu cell, int32_t period)
{
    if (period == 0)
        return cell;
    cell += (vu)((vi)cell < 0) & (uint32_t)period;
    return cell - ((vu)((vi)cell >= period) & (uint32_t)period);
}

/*
 * Each axis is hashed alone, then the hashes are joined. A sum of multiples of the coordinates
 * would be cheaper, but in three dimensions it repeats within 2,000 cells.
 */
#define AXIS_SPREAD 0x9E3779B1U

WS_INLINE vu scramble(vu spread)
{
    return (spread ^ spread >> 15) * 0x85EBCA77U;
}

WS_INLINE vu axis_hash(const axis *along, vu step)
{
    return scramble(wrap(along->cell + step, along->period) * AXIS_SPREAD + along->key);
}

WS_INLINE vu hash_at(const axis *along, int32_t step)
{
    if (along->period != 0)
        return axis_hash(along, (vu)vi_splat(step));
    vu spread = along->cell * AXIS_SPREAD + along->key;
    return scramble(spread + (uint32_t)step * AXIS_SPREAD);
}

/* The low bits are weak. */
WS_INLINE vu join(vu axis_hashes)
{
    return axis_hashes * 0x2C1B3C6DU;
}

/* One of three numbers in a hash, from -2^31 to 2^31. */
WS_INLINE vf component(vu hash, int index)
{
    return vf_from_int((vi)(hash << (8 * index)));
}

WS_INLINE vf fade(vf t)
{
    return t * t * t * (t * (t * 6.0F - 15.0F) + 10.0F);
}

/* The noise on a line of the lattice, and its slope away from it along y. */
typedef struct edge {
    vf value, slope;
} edge;

/* What a line of the lattice needs of x and z. */
typedef struct across {
    vu x0, x1, z0, z1;
    vu xz; /* In a solid field, x and z as 15-bit fractions: one instruction then dots both. */
    vf x, fade_x, fade_z;
} across;

WS_INLINE across across_make(const place *at, bool solid)
{
    across a = {.x0 = hash_at(&at->x, 0), .x1 = hash_at(&at->x, 1), .x = at->x.within};
    a.fade_x = fade(a.x);
    if (solid) {
        a.z0 = hash_at(&at->z, 0);
        a.z1 = hash_at(&at->z, 1);
        a.xz = (vu)vi_from_float(a.x * 32767.0F) << 16 | (vu)vi_from_float(at->z.within * 32767.0F);
        a.fade_z = fade(at->z.within);
    }
    return a;
}

WS_INLINE edge edge_lerp(edge a, edge b, vf t)
{
    return (edge){vf_lerp(a.value, b.value, t), vf_lerp(a.slope, b.slope, t)};
}

WS_INLINE edge corner(const across *a, vu y_hash, bool right, bool far, bool gradient, bool solid)
{
    vu hashes = y_hash ^ (right ? a->x1 : a->x0);
    vu hash = join(solid ? hashes ^ (far ? a->z1 : a->z0) : hashes);
    if (!gradient)
        return (edge){component(hash, 0), vf_splat(0)};
    if (!solid)
        return (edge){component(hash, 0) * (right ? a->x - 1.0F : a->x), component(hash, 1)};
    /* Setting a fraction's sign bit takes one from it. */
    vu offset = a->xz | ((right ? 0x80000000U : 0) | (far ? 0x8000U : 0));
    return (edge){vf_from_int(vi_dot_halves(hash, offset)), component(hash, 1)};
}

WS_INLINE edge lattice_line(const across *a, vu y_hash, bool far, bool gradient, bool solid)
{
    return edge_lerp(corner(a, y_hash, false, far, gradient, solid),
                     corner(a, y_hash, true, far, gradient, solid), a->fade_x);
}

WS_INLINE edge lattice_edge(const across *a, vu y_hash, bool gradient, bool solid)
{
    edge near = lattice_line(a, y_hash, false, gradient, solid);
    if (!solid)
        return near;
    edge both = edge_lerp(near, lattice_line(a, y_hash, true, gradient, true), a->fade_z);
    return (edge){gradient ? both.value * 2.0F : both.value, both.slope};
}

/* A row of cells: the noise is top + change * fade(y), where each is a straight line in y. */
typedef struct band {
    edge top, change;
} band;

WS_INLINE band band_make(edge top, edge bottom)
{
    return (band){top, {bottom.value - bottom.slope - top.value, bottom.slope - top.slope}};
}

/* Times lattice_scale, this is the noise. */
WS_INLINE vf band_at(const band *b, vf y, vf fade_y)
{
    return b->top.value + b->top.slope * y + (b->change.value + b->change.slope * y) * fade_y;
}

/* Perlin noise could pass 1 at this scale, but does so in under one sample in 1,000. */
WS_INLINE float lattice_scale(ws_noise_base base, bool solid)
{
    return (base != WS_NOISE_PERLIN ? 1 : solid ? 1.45F : 1.6F) * 0x1p-31F;
}

/* All that one sample needs of its place. */
typedef struct cube {
    across sides;
    vu y0, y1;
    vf y, fade_y;
} cube;

WS_INLINE cube cube_make(const place *at, bool solid)
{
    return (cube){across_make(at, solid), hash_at(&at->y, 0), hash_at(&at->y, 1), at->y.within,
                  fade(at->y.within)};
}

WS_INLINE vf cube_noise(const cube *c, bool gradient, bool solid)
{
    band b = band_make(lattice_edge(&c->sides, c->y0, gradient, solid),
                       lattice_edge(&c->sides, c->y1, gradient, solid));
    return band_at(&b, c->y, c->fade_y);
}

WS_INLINE vf lattice_noise(const place *at, bool gradient, bool solid)
{
    cube c = cube_make(at, solid);
    return cube_noise(&c, gradient, solid);
}

#endif
