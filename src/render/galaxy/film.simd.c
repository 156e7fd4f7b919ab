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
    for (int32_t x = first; x < first + count; x += WS_LANES, out += (ptrdiff_t)3 * WS_LANES)
        vi_store_rgb(out, develop(light[0] + x), develop(light[1] + x), develop(light[2] + x),
                     first + count - x);
}
