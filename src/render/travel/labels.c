#include "render/travel/labels.h"

#include <string.h>

#include "core/font.h"
#include "core/vector.h"
#include "render/draw.h"

enum {
    SQUARE_PX = 2,
    GAP_PX = 4,
    BLANK_ROWS = 2 /* Above a glyph's capitals. */
};

ws_status ws_labels_make(ws_arena *arena, ws_raster *raster, ws_rgba outline, ws_labels *out)
{
    int32_t columns = raster->width / SQUARE_PX + 1, rows = raster->height / SQUARE_PX + 1;
    *out = (ws_labels){raster, WS_ZEROED(arena, uint8_t, columns * rows), columns, rows, outline};
    return out->taken ? WS_OK : WS_ERR_MEMORY;
}

void ws_labels_reserve(ws_labels *labels, int32_t x, int32_t y, int32_t width, int32_t height)
{
    int32_t left = ws_maxi(x, 0) / SQUARE_PX;
    int32_t right = ws_mini((x + width + 1) / SQUARE_PX, labels->columns);
    int32_t bottom = ws_mini((y + height + 1) / SQUARE_PX, labels->rows);
    for (int32_t row = ws_maxi(y, 0) / SQUARE_PX; row < bottom && left < right; row++)
        memset(&labels->taken[row * labels->columns + left], 1, (size_t)(right - left));
}

void ws_labels_reserve_dot(ws_labels *labels, ws_vec2 centre, double radius)
{
    ws_labels_reserve(labels, (int32_t)(centre.x - radius), (int32_t)(centre.y - radius),
                      (int32_t)(2 * radius), (int32_t)(2 * radius));
}

void ws_labels_reserve_line(ws_labels *labels, ws_vec2 from, ws_vec2 to)
{
    ws_vec2 along = ws_vec2_sub(to, from);
    int32_t steps = (int32_t)(ws_vec2_length(along) / GAP_PX) + 1;
    for (int32_t i = 0; i < steps; i++)
        ws_labels_reserve_dot(labels, ws_vec2_add(from, ws_vec2_scale(along, (double)i / steps)),
                              1);
}

static bool is_free(const ws_labels *labels, int32_t x, int32_t y, int32_t width, int32_t height)
{
    if (x < 0 || y < 0 || x + width > labels->raster->width || y + height > labels->raster->height)
        return false;
    int32_t left = x / SQUARE_PX, span = (x + width) / SQUARE_PX - left + 1;
    for (int32_t row = y / SQUARE_PX; row <= (y + height) / SQUARE_PX; row++)
        if (memchr(&labels->taken[row * labels->columns + left], 1, (size_t)span))
            return false;
    return true;
}

bool ws_labels_centre(ws_labels *labels, ws_vec2 centre, const char *text, int32_t scale,
                      ws_rgba colour)
{
    int32_t width = ws_font_measure(&ws_font_6x13, text) * scale;
    int32_t height = (ws_font_6x13.height - BLANK_ROWS) * scale;
    int32_t x = (int32_t)(centre.x - width / 2.0), y = (int32_t)(centre.y - height / 2.0) + 1;
    if (!is_free(labels, x, y, width, height))
        return false;
    ws_labels_reserve(labels, x - GAP_PX, y, width + 2 * GAP_PX, height);
    ws_draw_label(labels->raster, x, y - BLANK_ROWS * scale, text, scale, colour, labels->outline);
    return true;
}

bool ws_labels_place(ws_labels *labels, ws_vec2 centre, double radius, const char *text,
                     int32_t scale, ws_rgba colour)
{
    /* Beside the dot, then below or above it, then at its corners. */
    static const ws_vec2 sides[] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                    {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    int32_t width = ws_font_measure(&ws_font_6x13, text) * scale;
    int32_t height = (ws_font_6x13.height - BLANK_ROWS) * scale;
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
        double lift = sides[i].x == 0 ? radius + GAP_PX : 0;
        ws_vec2 at = {centre.x + sides[i].x * (radius + GAP_PX + width / 2.0),
                      centre.y + sides[i].y * (lift + height / 2.0)};
        if (ws_labels_centre(labels, at, text, scale, colour))
            return true;
    }
    return false;
}
