#include "gen/ship/glyph.h"

#include <worldseed/seed.h>

#include "core/font.h"

/* Glyphs smaller than this, such as dots and dashes, make poor plating. */
enum {
    MIN_PIXELS = 12,
    MIN_SIDE = 4
};

static void spell(uint32_t code_point, char text[4])
{
    uint8_t *out = (uint8_t *)text;
    int tail = code_point < 0x80 ? 0 : code_point < 0x800 ? 1 : 2;
    static const uint8_t leads[] = {0, 0xC0, 0xE0};
    *out++ = (uint8_t)(leads[tail] | code_point >> 6 * tail);
    while (tail-- > 0)
        *out++ = (uint8_t)(0x80 | (code_point >> 6 * tail & 0x3F));
    *out = 0;
}

/* Whether the glyph has enough ink to use. */
static bool crop(const ws_font *font, int32_t index, ws_glyph *out)
{
    const uint16_t *rows = font->rows + (ptrdiff_t)index * font->height;
    uint32_t columns = 0, inked_rows = 0;
    int32_t ink = 0;
    for (int32_t row = 0; row < font->height; row++) {
        columns |= rows[row];
        inked_rows |= (uint32_t)(rows[row] != 0) << row;
        ink += __builtin_popcount(rows[row]);
    }
    if (ink < MIN_PIXELS)
        return false;
    int32_t top = __builtin_ctz(inked_rows), left = __builtin_clz(columns) - 16;
    *out = (ws_glyph){rows + top, left, 16 - left - __builtin_ctz(columns),
                      32 - __builtin_clz(inked_rows) - top};
    spell(font->code_points[index], out->text);
    return out->width >= MIN_SIDE && out->height >= MIN_SIDE;
}

void ws_glyphs_choose(uint64_t faction, ws_glyph out[WS_FACTION_GLYPHS])
{
    ws_rng rng = ws_rng_make(ws_seed_child(faction, "glyphs"));
    for (int32_t count = 0; count < WS_FACTION_GLYPHS;)
        count += crop(&ws_font_6x13, ws_rng_below(&rng, ws_font_6x13.count), &out[count]);
}
