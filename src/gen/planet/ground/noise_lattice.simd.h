/* Vectors of samples, placed in a noise lattice. */
#ifndef WS_GEN_PLANET_GROUND_NOISE_LATTICE_SIMD_H
#define WS_GEN_PLANET_GROUND_NOISE_LATTICE_SIMD_H

#include "gen/planet/ground/space.simd.h"

typedef struct vf2 {
    vf x, y;
} vf2;

/*
 * A lattice, where one row of samples crosses it. A place is u = east * a - north * b and
 * v = east * b + north * a, with 2^32 to a cell.
 *
 * The cell at (i, j) is number i * b - j * a, which is the same after a whole turn. That differs
 * from u * b - v * a = -north * (a^2 + b^2), which has no east in it, only by the place in the
 * cell.
 */
typedef struct ws_lattice_row {
    const uint32_t *eastings;
    const uint32_t (*northings)[WS_ROW_ROOM]; /* NULL if the row follows a parallel. */
    uint32_t a, b;
    /* The parts that come from the lattice's shift, and from a parallel's northing. */
    uint32_t u, v;
    uint64_t number;
    uint32_t seed, key_u, key_v;
    float along_u, along_v, repeats;
} ws_lattice_row;

WS_INLINE ws_lattice_row ws_lattice_row_at(const ws_noise_lattice *lattice,
                                           const ws_map_coords *coords, int32_t y)
{
    const ws_scattered_row *scattered = ws_map_scattered(coords, y);
    int32_t scale = lattice->scale;
    uint64_t north = (scattered ? 0 : (uint64_t)coords->northings[scale][y]) + lattice->shift;
    uint64_t u = 0 - north * lattice->b, v = north * lattice->a;
    return (ws_lattice_row){
        .eastings = scattered ? scattered->eastings[scale] : coords->eastings[scale],
        .northings = scattered ? scattered->northings[scale] : NULL,
        .a = lattice->a,
        .b = lattice->b,
        .u = (uint32_t)u,
        .v = (uint32_t)v,
        .number = u * lattice->b - v * lattice->a,
        .seed = lattice->seed,
        .key_u = lattice->b * WS_KEY_X,
        .key_v = 0 - lattice->a * WS_KEY_X,
        .along_u = (float)lattice->a,
        .along_v = (float)lattice->b,
        .repeats = scale ? WS_FINE_REPEATS : 1,
    };
}

typedef struct ws_lattice_place {
    vu key;     /* Of the cell. The next cells' are key_u and key_v more. */
    vf2 within; /* From 0 to 1. */
} ws_lattice_place;

/* A fraction with 2^32 to 1. */
WS_INLINE vf vf_from_fraction(vu fraction)
{
    return vf_from_int((vi)(fraction >> 8)) * 0x1p-24F;
}

WS_INLINE vf2 ws_lattice_within(const ws_lattice_row *row, int32_t x)
{
    vu east = vu_load(row->eastings + x), u = east * row->a + row->u, v = east * row->b + row->v;
    if (row->northings) {
        vu north = vu_load(row->northings[0] + x);
        u -= north * row->b;
        v += north * row->a;
    }
    return (vf2){vf_from_fraction(u), vf_from_fraction(v)};
}

/* The high word of a product: from those of the even and odd lanes, or else from 16-bit halves. */
WS_INLINE vu vu_multiply_high(vu a, uint32_t b)
{
#ifdef WS_X86
    typedef long long words __attribute__((vector_size(sizeof(vu))));
    words even = WS_X86(mul_epu32)((words)a, (words)vu_splat(b));
    words odd = WS_X86(mul_epu32)(WS_X86(srli_epi64)((words)a, 32), (words)vu_splat(b));
    return (vu)(WS_X86(srli_epi64)(even, 32) | (odd & ~(long long)UINT32_MAX));
#else
    vu middle = (a >> 16) * (b & 0xFFFF) + ((a & 0xFFFF) * (b & 0xFFFF) >> 16);
    return (a >> 16) * (b >> 16) + (middle >> 16) +
           (((a & 0xFFFF) * (b >> 16) + (middle & 0xFFFF)) >> 16);
#endif
}

WS_INLINE ws_lattice_place ws_lattice_locate(const ws_lattice_row *row, int32_t x)
{
    vf2 within = ws_lattice_within(row, x);
    vu whole = (vu){0} + ((uint32_t)(row->number >> 32) + row->seed);
    vf fraction = vf_from_fraction((vu){0} + (uint32_t)row->number);
    if (row->northings) {
        uint64_t squared = (uint64_t)row->a * row->a + (uint64_t)row->b * row->b;
        vu low = vu_load(row->northings[0] + x), high = vu_load(row->northings[1] + x);
        whole -= vu_multiply_high(low, (uint32_t)squared) + high * (uint32_t)squared +
                 low * (uint32_t)(squared >> 32);
        fraction -= vf_from_fraction(low * (uint32_t)squared);
    }
    vi number = vi_floor(within.y * row->along_u - within.x * row->along_v + (fraction + 0.5F));
    return (ws_lattice_place){((vu)number + whole) * WS_KEY_X, within};
}

/* From east and north to a lattice's axes, given its cosine and sine; and back, given minus its
 * sine.
 */
WS_INLINE vf2 vf2_turn(vf2 p, float cosine, float sine)
{
    return (vf2){p.x * cosine - p.y * sine, p.x * sine + p.y * cosine};
}

/* As ws_lattice_locate, for samples that have been moved some turns east and north. */
WS_INLINE ws_lattice_place ws_lattice_locate_moved(const ws_lattice_row *row, int32_t x, vf2 move)
{
    ws_lattice_place at = ws_lattice_locate(row, x);
    move = vf2_turn(move, row->along_u * row->repeats, row->along_v * row->repeats);
    vf u = at.within.x + move.x, v = at.within.y + move.y;
    vi i = vi_floor(u), j = vi_floor(v);
    return (ws_lattice_place){at.key + (vu)i * row->key_u + (vu)j * row->key_v,
                              {u - vf_from_int(i), v - vf_from_int(j)}};
}

/* The way to a place from the centre of its cell's disc, which lies anywhere wholly in the cell. */
WS_INLINE vf2 ws_disc_offset(vf2 within, vu hash, vf radius)
{
    vf slack = (0.5F - radius) * 0x1p-31F;
    return (vf2){within.x - 0.5F + vf_from_int((vi)(hash << 8)) * slack,
                 within.y - 0.5F + vf_from_int((vi)(hash << 16)) * slack};
}

/* Of the crater in a cell, with its skirt, in cells. */
WS_INLINE vf ws_crater_radius(vu hash)
{
    const float least = 0.09F, spread = 0.38F;
    vf draw = vf_from_int((vi)hash);
    return least + draw * draw * (spread * 0x1p-62F);
}

/* From 0 to 1. */
WS_INLINE vf ws_crater_youth(vu hash)
{
    return vf_from_int((vi)(hash & 255)) * (1.0F / 255);
}

WS_INLINE vf vf2_squared(vf2 p)
{
    return p.x * p.x + p.y * p.y;
}

#endif
