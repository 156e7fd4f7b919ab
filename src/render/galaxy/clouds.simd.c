#include "render/galaxy/clouds.h"

#include "render/white_noise.simd.h"

/* Rows laid end to end, with WS_CLOUD_SLACK after the last. */
typedef struct grid {
    int32_t columns, rows;
} grid;

/*
 * Doubles a grid's density. New samples lie at offset and offset + 1/2 of the way between old ones,
 * so an offset of 0 is plain interpolation, and a quarter is Chaikin's smoothing.
 */
WS_INLINE void upsample(const float *from, int32_t stride, float offset, grid size, float *to)
{
    float lines[2][WS_BLOCK_SIZE + WS_CLOUD_SLACK];
    vf first = vf_splat(offset), second = vf_splat(offset + 0.5F);
    for (int32_t row = -2; row < size.rows; row += 2, from += stride) {
        float *above = lines[row >> 1 & 1], *below = lines[~row >> 1 & 1];
        /* An odd last row is at an old one, with none below it. */
        bool last = row + 1 == size.rows;
        for (int32_t x = 0; x < size.columns && !last; x += 2 * WS_LANES) {
            vf left = vf_load(from + x / 2), right = vf_load(from + x / 2 + 1);
            vf_store_woven(below + x, vf_lerp(left, right, first), vf_lerp(left, right, second));
        }
        for (int32_t half = 0; row >= 0 && half < 2 - last; half++, to += size.columns)
            for (int32_t x = 0; x < size.columns; x += WS_LANES)
                vf_store(to + x,
                         vf_lerp(vf_load(above + x), vf_load(below + x), half ? second : first));
    }
    vf_store(to, vf_splat(0));
    vf_store(to + WS_LANES, vf_splat(0));
}

/* Creases where the noise crosses zero read as filaments. Their height is the noise's mean size. */
static const float CREASE_HEIGHT = 0.27F, CREASE_ROUNDING = 0.002F, CREASE_WEIGHT = 1.2F,
                   PLAIN_WEIGHT = 0.55F;

void WS_KERNEL(ws_clouds_add_octave)(ws_clouds *clouds, ws_cloud_kind kind, const float *octave,
                                     int32_t doublings, float weight)
{
    float denser[2][WS_CLOUD_SAMPLES], *sum = clouds->broad[kind];
    int32_t across = clouds->columns - 1, down = clouds->block.height / WS_CLOUD_STEP;
    for (int32_t left = doublings - 1; left >= 0; left--) {
        grid size = {(across >> left) + 1, (down >> left) + 1};
        upsample(octave, size.columns / 2 + 1, 0, size, denser[left]);
        octave = denser[left];
    }
    for (int32_t i = 0; i < (across + 1) * (down + 1); i += WS_LANES) {
        vf noise = vf_load(octave + i),
           crease = CREASE_HEIGHT - vf_sqrt(noise * noise + CREASE_ROUNDING);
        vf_store(sum + i,
                 vf_load(sum + i) + (noise * PLAIN_WEIGHT + crease * CREASE_WEIGHT) * weight);
    }
}

void WS_KERNEL(ws_clouds_fill_grain)(ws_clouds *clouds, ws_cloud_kind kind, const ws_hdr_band *band,
                                     float small, float large)
{
    enum {
        QUARTER = WS_BLOCK_SIZE / 4 + WS_MAX_LANES,
        HALF = WS_BLOCK_SIZE / 2 + WS_MAX_LANES
    };
    float quarters[QUARTER * (WS_BAND_ROWS / 4 + 2) + WS_CLOUD_SLACK] = {0};
    float halves[HALF * (WS_BAND_ROWS / 2 + 2) + WS_CLOUD_SLACK];
    int64_t left = clouds->block.x, top = clouds->block.y + band->top;
    grid half = {HALF, band->rows / 2 + 2};
    add_white_noise(ws_seed_at(clouds->grain_seed, kind, 4), left / 4, top / 4, QUARTER,
                    band->rows / 4 + 2, large, quarters);
    upsample(quarters, QUARTER, 0.25F, half, halves);
    add_white_noise(ws_seed_at(clouds->grain_seed, kind, 2), left / 2, top / 2, HALF, half.rows,
                    small, halves);
    upsample(halves, HALF, 0.25F, (grid){band->width, band->rows}, clouds->grain[kind]);
}
