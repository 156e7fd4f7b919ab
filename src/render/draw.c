#include "render/draw.h"

#include <string.h>

#include "core/font.h"
#include "core/vector.h"

/* The pixel index at or below a coordinate, held within 0 to limit. */
static int32_t pixel_at(double coordinate, int32_t limit)
{
    return (int32_t)ws_clamp(coordinate, 0, limit);
}

static uint32_t coverage_of(double inside)
{
    return (uint32_t)(ws_clamp(inside + 0.5, 0, 1) * 255 + 0.5);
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
    int32_t right = ws_mini(x + width, raster->width), bottom = ws_mini(y + height, raster->height);
    for (int32_t row = ws_maxi(y, 0); row < bottom; row++)
        for (int32_t column = ws_maxi(x, 0); column < right; column++)
            ws_draw_blend(raster, column, row, colour, 255);
}

void ws_draw_line(ws_raster *raster, ws_vec2 from, ws_vec2 to, double width, ws_rgba colour)
{
    /* A hairline is drawn one pixel wide, and fainter. */
    colour.a = (uint8_t)(colour.a * ws_clamp(width, 0, 1));
    double radius = ws_max(width, 1) / 2, reach = radius + 0.5;
    ws_vec2 along = ws_vec2_sub(to, from);
    double inverse = 1 / ws_max(ws_vec2_dot(along, along), 1e-12);
    int32_t bottom = pixel_at(ws_max(from.y, to.y) + reach + 1, raster->height);
    for (int32_t y = pixel_at(ws_min(from.y, to.y) - reach, raster->height); y < bottom; y++) {
        double dy = y + 0.5 - from.y, first = 0, last = 1;
        if (fabs(along.y) > 1e-9) {
            first = ws_clamp((dy - reach) / along.y, 0, 1);
            last = ws_clamp((dy + reach) / along.y, 0, 1);
        }
        double a = from.x + along.x * first, b = from.x + along.x * last;
        int32_t right = pixel_at(ws_max(a, b) + reach + 1, raster->width);
        for (int32_t x = pixel_at(ws_min(a, b) - reach, raster->width); x < right; x++) {
            ws_vec2 offset = {x + 0.5 - from.x, dy};
            double t = ws_clamp(ws_vec2_dot(offset, along) * inverse, 0, 1);
            double distance = ws_vec2_length(ws_vec2_sub(offset, ws_vec2_scale(along, t)));
            ws_draw_blend(raster, x, y, colour, coverage_of(radius - distance));
        }
    }
}

static void draw_annulus(ws_raster *raster, ws_vec2 centre, double inner, double outer,
                         ws_rgba colour)
{
    double hole = ws_max(inner - 0.5, 0), reach = outer + 0.5;
    int32_t bottom = pixel_at(centre.y + reach + 1, raster->height);
    for (int32_t y = pixel_at(centre.y - reach, raster->height); y < bottom; y++) {
        double dy = y + 0.5 - centre.y;
        double half = sqrt(ws_max(reach * reach - dy * dy, 0));
        double gap = sqrt(ws_max(hole * hole - dy * dy, 0));
        int32_t right = pixel_at(centre.x + half + 1, raster->width);
        for (int32_t x = pixel_at(centre.x - half, raster->width); x < right; x++) {
            double dx = x + 0.5 - centre.x;
            if (fabs(dx) < gap) {
                x = ws_maxi(x, pixel_at(centre.x + gap - 2, raster->width));
                continue;
            }
            double distance = sqrt(dx * dx + dy * dy);
            ws_draw_blend(raster, x, y, colour,
                          coverage_of(outer - distance) - coverage_of(inner - distance));
        }
    }
}

void ws_draw_disc(ws_raster *raster, ws_vec2 centre, double radius, ws_rgba colour)
{
    draw_annulus(raster, centre, -1, radius, colour);
}

void ws_draw_ring(ws_raster *raster, ws_vec2 centre, double radius, double width, ws_rgba colour)
{
    draw_annulus(raster, centre, radius - width / 2, radius + width / 2, colour);
}

/* Bit 16 of bits is the font pixel at x, and bit 17 the one to its left. */
static void draw_bits(ws_raster *raster, int32_t x, int32_t y, uint32_t bits, int32_t scale,
                      ws_rgba colour)
{
    for (; bits; bits &= bits - 1)
        ws_draw_box(raster, x + (16 - __builtin_ctz(bits)) * scale, y, scale, scale, colour);
}

static uint32_t glyph_row(const uint16_t *glyph, int32_t row)
{
    return row >= 0 && row < ws_font_6x13.height ? (uint32_t)glyph[row] << 1 : 0;
}

static void draw_glyphs(ws_raster *raster, int32_t x, int32_t y, const char *text, int32_t scale,
                        ws_rgba colour, bool swollen)
{
    const ws_font *font = &ws_font_6x13;
    for (; *text && x - scale < raster->width; x += font->width * scale) {
        const uint16_t *glyph = ws_font_next_glyph(font, &text);
        for (int32_t row = -1; row <= font->height; row++) {
            uint32_t bits = glyph_row(glyph, row);
            if (swollen) {
                bits |= glyph_row(glyph, row - 1) | glyph_row(glyph, row + 1);
                bits |= bits << 1 | bits >> 1;
            }
            draw_bits(raster, x, y + row * scale, bits, scale, colour);
        }
    }
}

void ws_draw_text(ws_raster *raster, int32_t x, int32_t y, const char *text, int32_t scale,
                  ws_rgba colour)
{
    draw_glyphs(raster, x, y, text, scale, colour, false);
}

void ws_draw_label(ws_raster *raster, int32_t x, int32_t y, const char *text, int32_t scale,
                   ws_rgba colour, ws_rgba outline)
{
    draw_glyphs(raster, x, y, text, scale, outline, true);
    draw_glyphs(raster, x, y, text, scale, colour, false);
}
