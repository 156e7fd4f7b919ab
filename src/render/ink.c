#include "render/ink.h"

#include <string.h>

ws_status ws_ink_canvas(ws_arena *arena, int32_t width, int32_t height, ws_raster *out)
{
    /* A kernel rewrites, unchanged, up to a vector of pixels past the last. */
    size_t count = (size_t)width * (size_t)height;
    ws_rgba *pixels = WS_NEW(arena, ws_rgba, count + WS_MAX_LANES);
    if (!pixels)
        return WS_ERR_MEMORY;
    memset(pixels + count, 0, WS_MAX_LANES * sizeof *pixels);
    *out = (ws_raster){width, height, WS_PIXEL_RGBA8, WS_TEXTURE_FLAT, pixels};
    return WS_OK;
}

void ws_ink_finish(ws_raster *canvas)
{
    uint8_t *bytes = canvas->pixels;
    size_t count = (size_t)canvas->width * (size_t)canvas->height;
    for (size_t i = 0; i < count; i++)
        memmove(bytes + 3 * i, bytes + 4 * i, 4);
    canvas->format = WS_PIXEL_RGB8;
}
