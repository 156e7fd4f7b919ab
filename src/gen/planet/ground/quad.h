/* Four channels at a time, which every processor can do at once. */
#ifndef WS_GEN_PLANET_GROUND_QUAD_H
#define WS_GEN_PLANET_GROUND_QUAD_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef float ws_quad __attribute__((vector_size(16), aligned(4)));
typedef int32_t ws_quad_mask __attribute__((vector_size(16)));

static inline ws_quad ws_quad_load(const float *from)
{
    ws_quad quad;
    memcpy(&quad, from, sizeof quad);
    return quad;
}

static inline ws_quad ws_quad_sqrt(ws_quad quad)
{
    return (ws_quad){__builtin_sqrtf(quad[0]), __builtin_sqrtf(quad[1]), __builtin_sqrtf(quad[2]),
                     __builtin_sqrtf(quad[3])};
}

/* Clamps from 0 to 1. */
static inline ws_quad ws_quad_saturate(ws_quad quad)
{
    const ws_quad one = {1, 1, 1, 1};
    ws_quad_mask over = quad > one;
    return (ws_quad)(((ws_quad_mask)quad & (quad > 0) & ~over) | ((ws_quad_mask)one & over));
}

static inline bool ws_quad_any(ws_quad_mask mask)
{
    uint64_t halves[2];
    memcpy(halves, &mask, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

/* Writes the first lanes of a, b, c and d to `to`, their second lanes stride floats on, and so on.
 */
static inline void ws_quads_transpose(ws_quad a, ws_quad b, ws_quad c, ws_quad d, float *to,
                                      size_t stride)
{
    ws_quad ab_low = __builtin_shufflevector(a, b, 0, 4, 1, 5);
    ws_quad ab_high = __builtin_shufflevector(a, b, 2, 6, 3, 7);
    ws_quad cd_low = __builtin_shufflevector(c, d, 0, 4, 1, 5);
    ws_quad cd_high = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    a = __builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5);
    b = __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7);
    c = __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5);
    d = __builtin_shufflevector(ab_high, cd_high, 2, 3, 6, 7);
    memcpy(to, &a, sizeof a);
    memcpy(to + stride, &b, sizeof b);
    memcpy(to + 2 * stride, &c, sizeof c);
    memcpy(to + 3 * stride, &d, sizeof d);
}

#endif
