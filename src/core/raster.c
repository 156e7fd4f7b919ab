#include <worldseed/raster.h>

#include "core/colour.h"

int32_t ws_pixel_size(ws_pixel_format format)
{
    static const int32_t sizes[] = {
        [WS_PIXEL_GREY8] = 1, [WS_PIXEL_GREY16] = 2, [WS_PIXEL_INDEX8] = 1,
        [WS_PIXEL_RGB8] = 3,  [WS_PIXEL_RGBA8] = 4,  [WS_PIXEL_FLOAT] = 4};
    return sizes[format];
}

ws_status ws_raster_make(ws_arena *arena, int32_t width, int32_t height, ws_pixel_format format,
                         ws_raster *out)
{
    if (width < 1 || height < 1)
        return WS_ERR_PARAM;
    void *pixels =
        ws_arena_zeroed(arena, (size_t)height, (size_t)width * (size_t)ws_pixel_size(format));
    if (!pixels)
        return WS_ERR_MEMORY;
    *out = (ws_raster){.width = width, .height = height, .format = format, .pixels = pixels};
    return WS_OK;
}

static ws_rgba grey(uint8_t level)
{
    return (ws_rgba){level, level, level, 255};
}

ws_rgba ws_raster_colour(const ws_raster *raster, int32_t x, int32_t y)
{
    size_t i = (size_t)y * (size_t)raster->width + (size_t)x;
    const uint8_t *bytes = raster->pixels;
    switch (raster->format) {
    case WS_PIXEL_GREY8:
        return grey(bytes[i]);
    case WS_PIXEL_GREY16:
        return grey((uint8_t)(((const uint16_t *)raster->pixels)[i] >> 8));
    case WS_PIXEL_INDEX8:
        return raster->palette[bytes[i]];
    case WS_PIXEL_RGB8:
        return (ws_rgba){bytes[i * 3], bytes[i * 3 + 1], bytes[i * 3 + 2], 255};
    case WS_PIXEL_FLOAT:
        return grey(ws_channel_byte(((const float *)raster->pixels)[i]));
    default:
        return ((const ws_rgba *)raster->pixels)[i];
    }
}

ws_status ws_raster_to_rgba(ws_arena *arena, const ws_raster *raster, ws_raster *out)
{
    ws_raster copy;
    ws_status status = ws_raster_make(arena, raster->width, raster->height, WS_PIXEL_RGBA8, &copy);
    if (status != WS_OK)
        return status;
    copy.texture = raster->texture;
    ws_rgba *pixel = copy.pixels;
    for (int32_t y = 0; y < raster->height; y++)
        for (int32_t x = 0; x < raster->width; x++)
            *pixel++ = ws_raster_colour(raster, x, y);
    *out = copy;
    return WS_OK;
}
