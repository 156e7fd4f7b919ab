/* Four channels at a time, which every processor can do at once. */
#ifndef WS_GEN_PLANET_GROUND_QUAD_H
#define WS_GEN_PLANET_GROUND_QUAD_H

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
