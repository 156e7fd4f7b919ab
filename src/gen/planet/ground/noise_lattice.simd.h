/* Vectors of samples, placed in a lattice. */
#ifndef WS_GEN_PLANET_GROUND_NOISE_LATTICE_SIMD_H
#define WS_GEN_PLANET_GROUND_NOISE_LATTICE_SIMD_H

#include "gen/planet/ground/space.simd.h"

typedef struct vf2 {
    vf x, y;
} vf2;

/* A lattice, where one row of a lattice crosses it. */
typedef struct ws_lattice_row {
    const uint32_t *eastings;
    uint32_t a, b, u, v; /* u and v are at longitude -180, with 2^32 to a cell. */
    uint32_t key, key_u, key_v;
    float along_u, along_v, rounding;
} ws_lattice_row;

/*
 * The cell at (i, j) is number i * b - j * a, which is the same after a whole turn. That differs
 * from u * b - v * a, which is constant along a row, only by the place within the cell.
 */
WS_INLINE ws_lattice_row ws_lattice_row_at(const ws_noise_lattice *lattice,
                                           const ws_map_coords *coords, int32_t y)
{
    uint64_t north = (uint64_t)coords->northings[y] + lattice->shift;
    uint64_t u = 0 - north * lattice->b, v = north * lattice->a,
             number = u * lattice->b - v * lattice->a;
    return (ws_lattice_row){coords->eastings,
                            lattice->a,
                            lattice->b,
                            (uint32_t)u,
                            (uint32_t)v,
                            (uint32_t)(number >> 32) + lattice->seed,
                            lattice->b * WS_KEY_X,
                            0 - lattice->a * WS_KEY_X,
                            (float)lattice->a,
                            (float)lattice->b,
                            (float)((uint32_t)number >> 8) * 0x1p-24F + 0.5F};
}

typedef struct ws_lattice_place {
    vu key;     /* Of the cell. The next cells' are key_u and key_v more. */
    vf2 within; /* From 0 to 1. */
} ws_lattice_place;

WS_INLINE vf2 ws_lattice_within(const ws_lattice_row *row, int32_t x)
{
    vu east = (vu)vi_load((const int32_t *)row->eastings + x);
    return (vf2){vf_from_int((vi)((east * row->a + row->u) >> 8)) * 0x1p-24F,
                 vf_from_int((vi)((east * row->b + row->v) >> 8)) * 0x1p-24F};
}

WS_INLINE ws_lattice_place ws_lattice_locate(const ws_lattice_row *row, int32_t x)
{
    vf2 within = ws_lattice_within(row, x);
    vi number = vi_floor(within.y * row->along_u - within.x * row->along_v + row->rounding);
    return (ws_lattice_place){((vu)number + row->key) * WS_KEY_X, within};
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
    move = vf2_turn(move, row->along_u, row->along_v);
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

WS_INLINE vf vf2_squared(vf2 p)
{
    return p.x * p.x + p.y * p.y;
}

#endif
