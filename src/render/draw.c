#include "render/draw.h"

#include <string.h>

ws_status ws_canvas_make_as(ws_arena *arena, int32_t width, int32_t height, ws_pixel_format format,
                            ws_raster *out)
{
    if (width < 1 || height < 1)
        return WS_ERR_PARAM;
    void *pixels = ws_arena_alloc(arena, (size_t)width * (size_t)height + WS_MAX_LANES,
                                  (size_t)ws_pixel_size(format));
    *out = (ws_raster){width, height, format, WS_TEXTURE_FLAT, pixels};
    return pixels ? WS_OK : WS_ERR_MEMORY;
}

ws_status ws_canvas_make_filled(ws_arena *arena, int32_t width, int32_t height, ws_rgba colour,
                                ws_raster *out)
{
    ws_status status = ws_canvas_make_as(arena, width, height, WS_PIXEL_RGB8, out);
    if (status == WS_OK)
        ws_draw_clear(out, colour);
    return status;
}

void ws_canvas_finish(ws_raster *raster)
{
    WS_KERNEL_PICK(ws_drop_alpha)(raster);
}

void ws_draw_clear(ws_raster *raster, ws_rgba colour)
{
    size_t size = (size_t)ws_pixel_size(raster->format), row = size * (size_t)raster->width;
    uint8_t *pixels = raster->pixels;
    for (size_t at = 0; at < row; at += size)
        memcpy(pixels + at, &colour, size);
    for (int32_t y = 1; y < raster->height; y++)
        memcpy(pixels + (size_t)y * row, pixels, row);
}

void ws_draw_box(ws_raster *raster, int32_t x, int32_t y, int32_t width, int32_t height,
                 ws_rgba colour)
{
    ws_pixel_box box = {ws_maxi(x, 0), ws_maxi(y, 0), ws_mini(x + width, raster->width),
                        ws_mini(y + height, raster->height)};
    WS_KERNEL_PICK(ws_fill_box)(raster, box, colour);
}

void ws_draw_pixels(ws_raster *raster, int32_t x, int32_t y, const ws_rgba *from, ptrdiff_t step,
                    int32_t count)
{
    int32_t first = ws_maxi(-x, 0), visible = ws_mini(count, raster->width - x) - first;
    if (y >= 0 && y < raster->height && visible > 0)
        WS_KERNEL_PICK(ws_fill_pixels)(raster, x + first, y, from + first * step, step, visible);
}

void ws_draw_image(ws_raster *raster, int32_t x, int32_t y, const ws_raster *image)
{
    const ws_rgba *pixels = image->pixels;
    for (int32_t row = 0; row < image->height; row++, pixels += image->width)
        ws_draw_pixels(raster, x, y + row, pixels, 1, image->width);
}

void ws_draw_disc(ws_raster *raster, ws_vec2 centre, double radius, ws_rgba colour)
{
    WS_KERNEL_PICK(ws_fill_annulus)(raster, centre, -1, radius, colour);
}

void ws_draw_ring(ws_raster *raster, ws_vec2 centre, double radius, double width, ws_rgba colour)
{
    WS_KERNEL_PICK(ws_fill_annulus)(raster, centre, radius - width / 2, radius + width / 2, colour);
}

void ws_draw_polygon(ws_raster *raster, const ws_vec2 *points, int32_t count, ws_rgba colour)
{
    WS_KERNEL_PICK(ws_fill_polygon)(raster, points, count, colour);
}

void ws_draw_text(ws_raster *raster, int32_t x, int32_t y, const char *text, int32_t scale,
                  ws_rgba colour)
{
    WS_KERNEL_PICK(ws_fill_text)(raster, x, y, text, scale, colour, false);
}

void ws_draw_label(ws_raster *raster, int32_t x, int32_t y, const char *text, int32_t scale,
                   ws_rgba colour, ws_rgba outline)
{
    WS_KERNEL_PICK(ws_fill_text)(raster, x, y, text, scale, outline, true);
    ws_draw_text(raster, x, y, text, scale, colour);
}
