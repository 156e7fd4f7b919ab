/* Cubic interpolation, from texels that keep their channels together to a row for each channel. */
#include "core/simd_double.h"
#include "gen/planet/ground/kernels.h"
#include "gen/planet/ground/quad.h"

WS_INLINE vf blend(const float *texels, int32_t depth, const ws_taps *taps)
{
    const int32_t *at = taps->index;
    return (vf_load(texels + (ptrdiff_t)at[0] * depth) * taps->weight[0] +
            vf_load(texels + (ptrdiff_t)at[1] * depth) * taps->weight[1]) +
           (vf_load(texels + (ptrdiff_t)at[2] * depth) * taps->weight[2] +
            vf_load(texels + (ptrdiff_t)at[3] * depth) * taps->weight[3]);
}

WS_INLINE void store_four(float blended[4][WS_MAIN_CHANNELS], int32_t depth, int32_t x, ws_row *out)
{
    for (int32_t c = 0; c < depth; c += 4)
        ws_quads_transpose(ws_quad_load(blended[0] + c), ws_quad_load(blended[1] + c),
                           ws_quad_load(blended[2] + c), ws_quad_load(blended[3] + c), out[c] + x,
                           WS_ROW_ROOM);
}

WS_INLINE ws_quad blend_quad(const float *texels, const ws_taps *taps)
{
    const ws_quad *quads = (const ws_quad *)texels;
    const int32_t *at = taps->index;
    return (quads[at[0]] * taps->weight[0] + quads[at[1]] * taps->weight[1]) +
           (quads[at[2]] * taps->weight[2] + quads[at[3]] * taps->weight[3]);
}

void WS_KERNEL(ws_resample_across)(const float *texels, int32_t depth, const ws_taps *taps,
                                   int32_t count, ws_row *out)
{
    for (int32_t i = 0; depth == 4 && i < count; i += 4)
        ws_quads_transpose(blend_quad(texels, &taps[i]), blend_quad(texels, &taps[i + 1]),
                           blend_quad(texels, &taps[i + 2]), blend_quad(texels, &taps[i + 3]),
                           out[0] + i, WS_ROW_ROOM);
    for (int32_t i = 0; depth > 4 && i < count; i += 4) {
        float blended[4][WS_MAIN_CHANNELS];
#pragma GCC unroll 4
        for (int n = 0; n < 4; n++)
#pragma GCC unroll 4
            for (int32_t c = 0; c < WS_MAIN_CHANNELS; c += WS_LANES)
                vf_store(blended[n] + c, blend(texels + c, depth, &taps[i + n]));
        store_four(blended, depth, i, out);
    }
}

void WS_KERNEL(ws_resample_down)(ws_row *const rows[4], const float weights[4], int32_t first,
                                 int32_t end, int32_t count, ws_row *out)
{
    vf w0 = vf_splat(weights[0]), w1 = vf_splat(weights[1]);
    vf w2 = vf_splat(weights[2]), w3 = vf_splat(weights[3]);
    for (int32_t c = first; c < end; c++) {
        const float *r0 = rows[0][c], *r1 = rows[1][c], *r2 = rows[2][c], *r3 = rows[3][c];
        for (int32_t i = 0; i < count; i += WS_LANES)
            vf_store(out[c] + i, (vf_load(r0 + i) * w0 + vf_load(r1 + i) * w1) +
                                     (vf_load(r2 + i) * w2 + vf_load(r3 + i) * w3));
    }
}

void WS_KERNEL(ws_lerp_down)(ws_row *const rows[2], float share, int32_t first, int32_t end,
                             int32_t count, ws_row *out)
{
    for (int32_t c = first; c < end; c++) {
        const float *above = rows[0][c], *below = rows[1][c];
        for (int32_t i = 0; i < count; i += WS_LANES)
            vf_store(out[c] + i, vf_lerp(vf_load(above + i), vf_load(below + i), vf_splat(share)));
    }
}

/* ws_atlas_taps, for a vector of places. */
typedef struct vector_taps {
    int32_t first[WS_LANES];
    float weights[4][WS_LANES];
} vector_taps;

WS_INLINE void plan_vector_taps(const double *places, vector_taps *out)
{
    float fractions[WS_LANES];
    for (int lane = 0; lane < WS_LANES; lane++) {
        int32_t whole = (int32_t)places[lane];
        out->first[lane] = whole - 1;
        fractions[lane] = (float)(places[lane] - whole);
    }
    vf t = vf_load(fractions), u = 1 - t;
    vf_store(out->weights[0], u * u * u / 6);
    vf_store(out->weights[1], 2.0F / 3 - t * t * (1 - t / 2));
    vf_store(out->weights[2], 2.0F / 3 - u * u * (1 - u / 2));
    vf_store(out->weights[3], t * t * t / 6);
}

WS_INLINE void gather_lane(const ws_planet_atlas *atlas, const vector_taps *across,
                           const vector_taps *down, int lane, int32_t depth, float *out)
{
    ws_taps taps;
    int32_t first = across->first[lane];
#pragma GCC unroll 4
    for (int n = 0; n < 4; n++) {
        taps.index[n] = first + n;
        taps.weight[n] = across->weights[n][lane];
    }
    if (first < 0 || first + 4 > atlas->width)
        ws_atlas_wrap(atlas, &taps);
    const float *texels = ws_atlas_row(atlas, down->first[lane]);
    ptrdiff_t stride = (ptrdiff_t)atlas->width * WS_ATLAS_CHANNELS;
    for (int32_t c = 0; c < depth; c += WS_LANES) {
        vf sum = {0};
#pragma GCC unroll 4
        for (int k = 0; k < 4; k++)
            sum +=
                blend(texels + k * stride + c, WS_ATLAS_CHANNELS, &taps) * down->weights[k][lane];
        vf_store(out + c, sum);
    }
}

void WS_KERNEL(ws_gather_atlas)(const ws_planet_atlas *atlas, const ws_scattered_row *row,
                                int32_t count, int32_t depth, ws_row *out)
{
    double width = atlas->width, height = atlas->height;
    for (int32_t x = 0; x < count; x += WS_LANES) {
        double columns[WS_LANES], rows[WS_LANES];
        for (int lane = 0; lane < WS_LANES; lane += WS_DOUBLE_LANES) {
            vd across = vd_max(vd_load(row->turns + x + lane), vd_splat(0)) * width;
            vd down = 0.5 - vd_load(row->latitudes + x + lane) / WS_PI;
            down = vd_min(vd_max(down, vd_splat(0)), vd_splat(1)) * height;
            memcpy(columns + lane, &across, sizeof across);
            memcpy(rows + lane, &down, sizeof down);
        }
        vector_taps across, down;
        plan_vector_taps(columns, &across);
        plan_vector_taps(rows, &down);
        float blended[WS_LANES][WS_MAIN_CHANNELS];
        for (int lane = 0; lane < WS_LANES; lane++)
            gather_lane(atlas, &across, &down, lane, depth, blended[lane]);
        for (int lane = 0; lane < WS_LANES; lane += 4)
            store_four(blended + lane, depth, x + lane, out);
    }
}
