/* The characters that a faction builds with. */
#ifndef WS_GEN_SHIP_GLYPH_H
#define WS_GEN_SHIP_GLYPH_H

#include <stdbool.h>
#include <stdint.h>

enum {
    WS_FACTION_GLYPHS = 8
};

/* A glyph cropped to its ink. */
typedef struct ws_glyph {
    const uint16_t *rows;
    int32_t left, width, height;
    char text[4]; /* UTF-8 */
} ws_glyph;

void ws_glyphs_choose(uint64_t faction, ws_glyph out[WS_FACTION_GLYPHS]);

static inline bool ws_glyph_inked(const ws_glyph *glyph, int32_t column, int32_t row)
{
    return glyph->rows[row] >> (15 - glyph->left - column) & 1;
}

#endif
