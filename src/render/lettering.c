#include "render/lettering.h"

#include "core/geometry/plane.h"

/* In the fonts' own units. */
#define CAPITAL_HEIGHT 21.0
#define CAPITAL_MIDDLE (-1.5)

bool ws_lettering_can_write(const char *text)
{
    while ((uint8_t)*text >= ' ' && (uint8_t)*text <= '~')
        text++;
    return *text == '\0';
}

static const uint8_t *glyph_of(const ws_lettering *style, uint8_t code)
{
    if (style->capitals && code >= 'a' && code <= 'z')
        code -= 'a' - 'A';
    return (const uint8_t *)style->typeface->glyphs[(code < ' ' || code > '~' ? '?' : code) - ' '];
}

static double advance(const ws_lettering *style, const uint8_t *glyph)
{
    return (glyph[1] - glyph[0]) * style->height / CAPITAL_HEIGHT + style->spacing;
}

double ws_lettering_width(const ws_lettering *style, const char *text)
{
    double width = 0;
    for (; *text; text++)
        width += advance(style, glyph_of(style, (uint8_t)*text));
    return width;
}

/* right is one font unit along the text. */
static void draw_glyph(ws_raster *raster, const uint8_t *glyph, ws_vec2 centre, ws_vec2 right,
                       double width, ws_rgba colour)
{
    double middle = (glyph[0] + glyph[1]) / 2.0;
    ws_vec2 pen = centre;
    bool down = false;
    for (const uint8_t *at = glyph + 2; *at; at += 2) {
        double x = at[0] - middle, y = at[1] - 'R' - CAPITAL_MIDDLE;
        ws_vec2 next = {centre.x + right.x * x - right.y * y, centre.y + right.y * x + right.x * y};
        if (down && at[0] != ' ')
            ws_draw_line(raster, pen, next, width, colour);
        down = at[0] != ' ';
        pen = next;
    }
}

static void draw_pass(ws_raster *raster, const ws_lettering *style, const char *text,
                      const ws_vec2 *path, int32_t count, double width, ws_rgba colour)
{
    double distance = 0, reach = style->height + width;
    for (; *text; text++) {
        const uint8_t *glyph = glyph_of(style, (uint8_t)*text);
        double middle = distance + advance(style, glyph) / 2;
        distance += advance(style, glyph);
        ws_vec2 centre = ws_polyline_point(path, count, middle);
        if (centre.x < -reach || centre.y < -reach || centre.x > raster->width + reach ||
            centre.y > raster->height + reach)
            continue;
        /* A wide chord eases the letters round a bend. */
        ws_vec2 chord = ws_vec2_sub(ws_polyline_point(path, count, middle + style->height),
                                    ws_polyline_point(path, count, middle - style->height));
        double scale = style->height / CAPITAL_HEIGHT / ws_max(ws_vec2_length(chord), 1e-9);
        draw_glyph(raster, glyph, centre, ws_vec2_scale(chord, scale), width, colour);
    }
}

void ws_lettering_write(ws_raster *raster, const ws_lettering *style, const char *text,
                        const ws_vec2 *path, int32_t count)
{
    if (style->halo > 0)
        draw_pass(raster, style, text, path, count, style->weight + 2 * style->halo,
                  style->halo_colour);
    draw_pass(raster, style, text, path, count, style->weight, style->colour);
}

void ws_lettering_centre(ws_raster *raster, const ws_lettering *style, const char *text,
                         ws_vec2 centre)
{
    double left = centre.x - ws_lettering_width(style, text) / 2;
    const ws_vec2 path[] = {{left, centre.y}, {left + 1, centre.y}};
    ws_lettering_write(raster, style, text, path, 2);
}
