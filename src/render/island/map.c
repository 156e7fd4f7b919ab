/* An island's maps as grey pictures. */
#include <worldseed/island.h>

#include "core/maths.h"

static float stretch(const float *map, int32_t count)
{
    float most = 1;
    for (int32_t i = 0; i < count; i++)
        most = ws_maxf(most, map[i]);
    return 255 / most;
}

ws_status ws_island_map(ws_arena *arena, const ws_island *island, int32_t stage, int32_t style,
                        ws_raster *out)
{
    if (stage < 0 || stage >= WS_STAGE_COUNT || style < 0 || style > WS_STAGE_STYLE_STRETCHED)
        return WS_ERR_PARAM;
    bool fine = style == WS_STAGE_STYLE_GREY16;
    int32_t count = island->size * island->size;
    ws_status status = ws_raster_make(arena, island->size, island->size,
                                      fine ? WS_PIXEL_GREY16 : WS_PIXEL_GREY8, out);
    const float *map = island->maps[stage];
    float scale = fine ? 257 : style == WS_STAGE_STYLE_STRETCHED ? stretch(map, count) : 1;
    for (int32_t i = 0; status == WS_OK && i < count; i++) {
        if (fine)
            ((uint16_t *)out->pixels)[i] = (uint16_t)(map[i] * scale + 0.5F);
        else
            ((uint8_t *)out->pixels)[i] = (uint8_t)(map[i] * scale + 0.5F);
    }
    return status;
}
