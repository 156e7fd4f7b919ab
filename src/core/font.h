/* Bitmap fonts, compiled in from src/core/data so that installed fonts change nothing. */
#ifndef WS_CORE_FONT_H
#define WS_CORE_FONT_H

#include <stdint.h>

typedef struct ws_font {
    int32_t width, height;
    int32_t count;
    const uint16_t *code_points; /* Ascending. */
    const uint16_t *rows;        /* height to a glyph, from the top; bit 15 is the left pixel. */
} ws_font;

extern const ws_font ws_font_6x13;

/* The rows of the next character of UTF-8 *text, which is moved past it; '?' if it has no glyph. */
const uint16_t *ws_font_next_glyph(const ws_font *font, const char **text);

/* The width of UTF-8 text in pixels. */
int32_t ws_font_measure(const ws_font *font, const char *text);

#endif
