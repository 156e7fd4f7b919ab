#include "core/font.h"

#include <stddef.h>

static const uint16_t *find_glyph(const ws_font *font, uint32_t code_point)
{
    int32_t low = 0, high = font->count - 1;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (font->code_points[middle] < code_point)
            low = middle + 1;
        else
            high = middle;
    }
    return font->code_points[low] == code_point ? font->rows + (ptrdiff_t)low * font->height : NULL;
}

const uint16_t *ws_font_next_glyph(const ws_font *font, const char **text)
{
    const uint8_t *at = (const uint8_t *)*text;
    uint32_t code_point = *at++;
    if (code_point >= 0xC0) {
        code_point &= code_point >= 0xE0 ? 0x0F : 0x1F;
        while ((*at & 0xC0) == 0x80)
            code_point = code_point << 6 | (*at++ & 0x3FU);
    }
    *text = (const char *)at;
    const uint16_t *glyph = find_glyph(font, code_point);
    return glyph ? glyph : find_glyph(font, '?');
}

int32_t ws_font_measure(const ws_font *font, const char *text)
{
    int32_t width = 0;
    for (; *text; text++)
        width += ((uint8_t)*text & 0xC0) == 0x80 ? 0 : font->width;
    return width;
}
