/* Vectors of samples, placed in a net. */
#ifndef WS_GEN_PLANET_GROUND_NET_SIMD_H
#define WS_GEN_PLANET_GROUND_NET_SIMD_H

#include "gen/planet/ground/space.simd.h"

typedef struct vf2 {
    vf x, y;
} vf2;

/* A net, where one row of a lattice crosses it. */
typedef struct ws_crossing {
    const uint32_t *eastings;
    uint32_t a, b, u, v; /* u and v are at longitude -180, with 2^32 to a cell. */
    uint32_t key, key_u, key_v;
    float along_u, along_v, rounding;
} ws_crossing;

/*
 * The cell at (i, j) is number i * b - j * a, which is the same after a whole turn. That differs
 * from u * b - v * a, which is constant along a row, only by the place within the cell.
 */
WS_INLINE ws_crossing ws_net_cross(const ws_net *net, const ws_lattice *lattice, int32_t y)
{
    uint64_t north = (uint64_t)lattice->northings[y] + net->shift;
    uint64_t u = 0 - north * net->b, v = north * net->a, number = u * net->b - v * net->a;
    return (ws_crossing){lattice->eastings,
                         net->a,
                         net->b,
                         (uint32_t)u,
                         (uint32_t)v,
                         (uint32_t)(number >> 32) + net->seed,
                         net->b * WS_KEY_X,
                         0 - net->a * WS_KEY_X,
                         (float)net->a,
                         (float)net->b,
                         (float)((uint32_t)number >> 8) * 0x1p-24F + 0.5F};
}

typedef struct ws_net_place {
    vu key;     /* Of the cell. The next cells' are key_u and key_v more. */
    vf2 within; /* From 0 to 1. */
} ws_net_place;

WS_INLINE vf2 ws_net_within(const ws_crossing *row, int32_t x)
{
    vu east = (vu)vi_load((const int32_t *)row->eastings + x);
    return (vf2){vf_from_int((vi)((east * row->a + row->u) >> 8)) * 0x1p-24F,
                 vf_from_int((vi)((east * row->b + row->v) >> 8)) * 0x1p-24F};
}

WS_INLINE ws_net_place ws_net_locate(const ws_crossing *row, int32_t x)
{
    vf2 within = ws_net_within(row, x);
    vi number = vi_floor(within.y * row->along_u - within.x * row->along_v + row->rounding);
    return (ws_net_place){((vu)number + row->key) * WS_KEY_X, within};
}

/* From east and north to a net's axes, given its cosine and sine; and back, given minus its sine.
 */
WS_INLINE vf2 vf2_turn(vf2 p, float cosine, float sine)
{
    return (vf2){p.x * cosine - p.y * sine, p.x * sine + p.y * cosine};
}

/* As ws_net_locate, for samples that have been moved some turns east and north. */
WS_INLINE ws_net_place ws_net_locate_moved(const ws_crossing *row, int32_t x, vf2 move)
{
    ws_net_place at = ws_net_locate(row, x);
    move = vf2_turn(move, row->along_u, row->along_v);
    vf u = at.within.x + move.x, v = at.within.y + move.y;
    vi i = vi_floor(u), j = vi_floor(v);
    return (ws_net_place){at.key + (vu)i * row->key_u + (vu)j * row->key_v,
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
