#include "render/noise/shade.simd.h"

#include "core/simd.h"

static inline vi level(vf value, float top)
{
    return vi_from_float(value * (top / 2) + (top / 2 + 0.5F));
}

void WS_KERNEL(ws_noise_to_bytes)(const float *row, int32_t count, uint8_t *out)
{
    for (int32_t i = 0; i < count; i += WS_LANES)
        vi_store_bytes(out + i, level(vf_load(row + i), 255), count - i);
}

void WS_KERNEL(ws_noise_to_words)(const float *row, int32_t count, uint16_t *out)
{
    typedef uint16_t words __attribute__((vector_size(WS_LANES * 2)));
    for (int32_t i = 0; i < count; i += WS_LANES) {
        words levels = __builtin_convertvector(level(vf_load(row + i), 65535), words);
        if (count - i >= WS_LANES)
            memcpy(out + i, &levels, sizeof levels);
        else
            memcpy(out + i, &levels, (size_t)(count - i) * sizeof *out);
    }
}

void WS_KERNEL(ws_noise_to_normals)(const float *row, int32_t stride, int32_t count, float height,
                                    uint8_t *out)
{
    for (int32_t i = 0; i < count; i += WS_LANES) {
        const float *at = row + i;
        vf right = (vf_load(at - 1) - vf_load(at + 1)) * (height / 2);
        vf up = (vf_load(at + stride) - vf_load(at - stride)) * (height / 2);
        vf out_of_page = 1.0F / vf_sqrt(right * right + up * up + 1.0F);
        vi_store_rgb(out + 3 * i, level(right * out_of_page, 255), level(up * out_of_page, 255),
                     level(out_of_page, 255), count - i);
    }
}
