#include "render/galaxy/film.h"

#include "core/simd.h"

/* Highlights bend towards white and never clip. A square root stands in for sRGB's curve, and
 * a gentle S deepens the shadows. */
static inline vi develop(const float *light)
{
    vf value = vf_load(light);
    vf level = vf_sqrt(value / (value + 1.0F));
    return vi_from_float(level * (0.55F + level * (1.1F - 0.65F * level)) * 255.9F);
}

void WS_KERNEL(ws_film_develop)(const ws_film *film, int32_t row, int32_t first, int32_t count,
                                uint8_t *out)
{
    const float(*light)[WS_FILM_STRIDE] = film->light[row];
    uint32_t pixels[WS_BLOCK_SIZE];
    for (int32_t x = 0; x < film->width; x += WS_LANES) {
        vi red = develop(light[0] + x), green = develop(light[1] + x), blue = develop(light[2] + x);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
        vu packed = (vu)red << 24 | (vu)green << 16 | (vu)blue << 8;
#else
        vu packed = (vu)(red | green << 8 | blue << 16);
#endif
        memcpy(pixels + x, &packed, sizeof packed);
    }
    /* Each pixel's spare byte is overwritten by the next pixel. */
#pragma GCC unroll 8
    for (int32_t i = 0; i < count - 1; i++, out += 3)
        memcpy(out, &pixels[first + i], 4);
    memcpy(out, &pixels[first + count - 1], 3);
}
