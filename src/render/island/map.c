/* An island's maps as grey pictures. */
#include <worldseed/island.h>

ws_status ws_island_map(ws_arena *arena, const ws_island *island, int32_t stage,
                        ws_pixel_format format, ws_raster *out)
{
    if (stage < 0 || stage >= WS_STAGE_COUNT ||
        (format != WS_PIXEL_GREY8 && format != WS_PIXEL_GREY16))
        return WS_ERR_PARAM;
    ws_status status = ws_raster_make(arena, island->size, island->size, format, out);
    const float *map = island->maps[stage];
    for (int32_t i = 0; status == WS_OK && i < island->size * island->size; i++) {
        if (format == WS_PIXEL_GREY8)
            ((uint8_t *)out->pixels)[i] = (uint8_t)(map[i] + 0.5F);
        else
            ((uint16_t *)out->pixels)[i] = (uint16_t)(map[i] * 257 + 0.5F);
    }
    return status;
}
