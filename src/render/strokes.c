/* Reads and draws the small drawings that draw.h describes. */

#include <string.h>

#include "core/ascii.h"
#include "core/vector.h"
#include "render/draw.h"

static double read_number(const char **text)
{
    double value = 0, divisor = **text == '-' ? -1 : 1;
    *text += divisor < 0;
    for (bool fraction = false; **text != ' '; ++*text) {
        divisor *= fraction ? 10 : 1;
        fraction |= **text == '.';
        value = **text == '.' ? value : value * 10 + (**text - '0');
    }
    ++*text;
    return value / divisor;
}

static ws_rgba read_colour(const char **text, uint32_t trim)
{
    bool trimmed = *(*text)++ == '*';
    uint32_t value = trimmed ? trim : 0, digits = trimmed ? 6 : 0;
    for (; **text && **text != ' '; ++*text, digits++)
        value = value << 4 | (uint32_t)(ws_ascii_digit(**text) ? **text - '0' : **text - 'a' + 10);
    *text += **text == ' ';
    return digits > 6 ? ws_hex_alpha(value >> 8, (uint8_t)value) : ws_rgba_hex(value);
}

uint32_t ws_strokes_first_colour(const char *text)
{
    text = strchr(text, '#');
    ws_rgba colour = read_colour(&text, 0);
    return (uint32_t)colour.r << 16 | (uint32_t)colour.g << 8 | colour.b;
}

void ws_draw_strokes(ws_raster *raster, const char *text, ws_vec2 origin, double unit_px,
                     uint32_t trim)
{
    while (*text) {
        char shape = *text;
        double n[2 * WS_STROKE_MAX_CORNERS] = {0};
        int32_t count = 0;
        for (text += 2; *text != '#' && *text != '*'; count++)
            n[count] = read_number(&text) * unit_px;
        ws_rgba colour = read_colour(&text, trim);
        ws_vec2 points[WS_STROKE_MAX_CORNERS];
        for (int32_t i = 0; i < WS_STROKE_MAX_CORNERS; i++)
            points[i] = ws_vec2_add(origin, (ws_vec2){n[2 * i], n[2 * i + 1]});
        int32_t x = ws_nearest(points[0].x), y = ws_nearest(points[0].y);
        if (shape == 'r')
            ws_draw_box(raster, x, y, ws_nearest(points[0].x + n[2]) - x,
                        ws_nearest(points[0].y + n[3]) - y, colour);
        else if (shape == 'o')
            ws_draw_disc(raster, points[0], n[2], colour);
        else if (shape == 'c')
            ws_draw_ring(raster, points[0], n[2], n[3], colour);
        else if (shape == 'l')
            ws_draw_line(raster, points[0], points[1], n[4], colour);
        else
            ws_draw_polygon(raster, points, count / 2, colour);
    }
}
