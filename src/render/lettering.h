/* Lettering of any size and direction on a canvas, in stroke fonts. Only ASCII has glyphs. */
#ifndef WS_RENDER_LETTERING_H
#define WS_RENDER_LETTERING_H

#include "render/draw.h"

typedef struct ws_typeface {
    const char *glyphs['~' - ' ' + 1];
} ws_typeface;

extern const ws_typeface ws_typeface_sans, ws_typeface_serif;

/* All in pixels. */
typedef struct ws_lettering {
    const ws_typeface *typeface;
    double height;  /* Of a capital. */
    double weight;  /* The width of a stroke. */
    double spacing; /* Extra room between letters. */
    double halo;    /* The width of the outline; 0 for none. */
    ws_rgba colour, halo_colour;
    bool capitals;
} ws_lettering;

bool ws_lettering_can_write(const char *text);

double ws_lettering_width(const ws_lettering *style, const char *text);

/* Writes along a line of at least two points, which runs through the middle of the capitals. */
void ws_lettering_write(ws_raster *raster, const ws_lettering *style, const char *text,
                        const ws_vec2 *path, int32_t count);

/* Writes level text about a centre. */
void ws_lettering_centre(ws_raster *raster, const ws_lettering *style, const char *text,
                         ws_vec2 centre);

#endif
