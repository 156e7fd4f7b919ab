#include "core/simd.h"
#include "gen/planet/ground/kernels.h"
#include "gen/planet/ground/quad.h"

void WS_KERNEL(ws_resample_across)(const float *texels, int32_t depth, const ws_taps *taps,
                                   int32_t count, ws_row *out)
{
    for (int32_t i = 0; i < count; i += 4) {
        float blended[4][WS_CHANNELS];
#pragma GCC unroll 4
        for (int n = 0; n < 4; n++)
#pragma GCC unroll 4
            for (int32_t c = 0; c < WS_CHANNELS; c += WS_LANES) {
                const int32_t *at = taps[i + n].index;
                const float *weight = taps[i + n].weight, *from = texels + c;
                vf_store(blended[n] + c,
                         (vf_load(from + (ptrdiff_t)at[0] * depth) * weight[0] +
                          vf_load(from + (ptrdiff_t)at[1] * depth) * weight[1]) +
                             (vf_load(from + (ptrdiff_t)at[2] * depth) * weight[2] +
                              vf_load(from + (ptrdiff_t)at[3] * depth) * weight[3]));
            }
        for (int32_t c = 0; c < depth; c += 4)
            ws_quads_transpose(ws_quad_load(blended[0] + c), ws_quad_load(blended[1] + c),
                               ws_quad_load(blended[2] + c), ws_quad_load(blended[3] + c),
                               out[c] + i, WS_ROW_ROOM);
    }
}

void WS_KERNEL(ws_resample_down)(ws_row *const rows[4], const float weights[4], int32_t depth,
                                 int32_t count, ws_row *out)
{
    vf w0 = vf_splat(weights[0]), w1 = vf_splat(weights[1]);
    vf w2 = vf_splat(weights[2]), w3 = vf_splat(weights[3]);
    for (int32_t c = 0; c < depth; c++) {
        const float *r0 = rows[0][c], *r1 = rows[1][c], *r2 = rows[2][c], *r3 = rows[3][c];
        for (int32_t i = 0; i < count; i += WS_LANES)
            vf_store(out[c] + i, (vf_load(r0 + i) * w0 + vf_load(r1 + i) * w1) +
                                     (vf_load(r2 + i) * w2 + vf_load(r3 + i) * w3));
    }
}
