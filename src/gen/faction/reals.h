/*
 * The numbers that borders are worked in: one double for a fact, or a vector of them in a file that
 * first defines WS_REALS_WIDE. Each lane has the bits that the one double would.
 */
#ifndef WS_GEN_FACTION_REALS_H
#define WS_GEN_FACTION_REALS_H

#include <worldseed/seed.h>

#include "core/kernel.h"
#include "core/vector.h"

#ifdef WS_REALS_WIDE
#include "core/simd_double.h"

enum {
    WS_REALS = WS_DOUBLE_LANES
};

typedef vd ws_reals;
typedef uint64_t ws_hashes __attribute__((vector_size(WS_REALS * 8)));

typedef struct ws_real_points {
    ws_reals x, y;
} ws_real_points;

#define ws_reals_min vd_min
#define ws_reals_max vd_max
#define ws_reals_sqrt vd_sqrt

/* Few processors convert 64-bit lanes, but after adding 1.5 * 2^52 the low bits are the integer. */
WS_INLINE ws_reals ws_reals_floor(ws_reals v, ws_hashes *integer)
{
    const ws_reals shift = 0x1.8p52 + (ws_reals){0};
    ws_reals nearest = v + shift;
    ws_hashes below = (ws_hashes)nearest + (ws_hashes)(nearest - shift > v);
    *integer = below - (ws_hashes)shift;
    return (ws_reals)below - shift;
}

/* As ws_seed_mix. */
WS_INLINE ws_hashes ws_hashes_mix(ws_hashes x)
{
    x = (x ^ (x >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    x = (x ^ (x >> 27)) * UINT64_C(0x94D049BB133111EB);
    return x ^ (x >> 31);
}

/* As ws_hash_fraction: the 16 bits become the low ones of 2^36. */
WS_INLINE ws_reals ws_hashes_fraction(ws_hashes hash, int32_t nth)
{
    const ws_reals shift = 0x1p36 + (ws_reals){0};
    return (ws_reals)((hash >> (16 * nth) & 0xFFFF) | (ws_hashes)shift) - shift;
}

#else
typedef double ws_reals;
typedef uint64_t ws_hashes;
typedef ws_vec2 ws_real_points;

#define ws_reals_min ws_min
#define ws_reals_max ws_max
#define ws_reals_sqrt sqrt
#define ws_hashes_mix ws_seed_mix
#define ws_hashes_fraction ws_hash_fraction

WS_INLINE ws_reals ws_reals_floor(ws_reals v, ws_hashes *integer)
{
    int64_t whole = ws_floor(v);
    *integer = (uint64_t)whole;
    return (double)whole;
}
#endif

WS_INLINE ws_reals ws_reals_of(double value)
{
    return value - (ws_reals){0};
}

WS_INLINE ws_reals ws_reals_lerp(ws_reals a, ws_reals b, ws_reals t)
{
    return a + (b - a) * t;
}

#endif
