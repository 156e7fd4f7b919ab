/*
 * Boxes, images, lines, rings and text. A line or ring covers a pixel by how far the pixel's centre
 * is inside its edge. Each kernel copies the raster's description, since the compiler must
 * otherwise reload it after every store to the pixels.
 */
#include "render/draw.simd.h"

#include "core/font.h"
#include "core/geometry/plane.h"
#include "render/blend.simd.h"

/* A float holds a coordinate of this size to a thousandth of a pixel. */
#define FLOAT_RANGE_PX 16384.0

void WS_KERNEL(ws_fill_box)(ws_raster *raster, ws_pixel_box box, ws_rgba colour)
{
    const ws_raster target = *raster;
    vu packed = vu_splat(ws_rgba_packed(colour));
    for (int32_t y = box.top; y < box.bottom; y++)
        for (int32_t x = box.left; x < box.right; x += WS_LANES)
            blend_pixels(&target, x, y, box.right - x, packed, packed >> 24);
}

void WS_KERNEL(ws_fill_pixels)(ws_raster *raster, int32_t x, int32_t y, const ws_rgba *from,
                               ptrdiff_t step, int32_t count)
{
    const ws_raster target = *raster;
    for (int32_t i = 0; i < count; i += WS_LANES) {
        vu colours = {0};
        if (step == 1)
            colours = vu_load_rgba(from + i, count - i);
        else
            for (int32_t lane = 0; lane < ws_mini(count - i, WS_LANES); lane++)
                colours[lane] = ws_rgba_packed(from[(i + lane) * step]);
        if (vi_any((vi)(colours >> 24) != 0))
            blend_pixels(&target, x + i, y, count - i, colours, colours >> 24);
    }
}

/* The point of a segment that is at most FLOAT_RANGE_PX along it from its nearest to the origin. */
static ws_vec2 nearer_end(ws_vec2 end, ws_vec2 other)
{
    ws_vec2 along = ws_vec2_sub(other, end);
    double length = ws_max(ws_vec2_length(along), 1e-9);
    double excess = -ws_vec2_dot(end, along) / length - FLOAT_RANGE_PX;
    return ws_vec2_offset(end, along, ws_clamp(excess / length, 0, 1));
}

enum {
    LINE_BATCH = 32
};

/* Vectors of pixels, and how far each pixel is inside a line. */
typedef struct line_batch {
    vf depth[LINE_BATCH];
    ws_pixel_box span[LINE_BATCH];
    int32_t count;
} line_batch;

static void blend_batch(const ws_raster *raster, line_batch *batch, ws_rgba colour)
{
    const ws_raster target = *raster;
    vu packed = vu_splat(ws_rgba_packed(colour));
    for (int32_t i = 0, count = batch->count; i < count; i++) {
        ws_pixel_box span = batch->span[i];
        blend_pixels(&target, span.left, span.top, span.right - span.left, packed,
                     blend_alpha(vf_clamp(batch->depth[i], 0, 1), colour.a));
    }
    batch->count = 0;
}

void WS_KERNEL(ws_fill_line)(ws_raster *raster, ws_vec2 from, ws_vec2 to, double width,
                             ws_rgba colour)
{
    double radius = ws_max(width, 1) / 2;
    ws_pixel_box box =
        blend_bounds(raster, ws_min(from.x, to.x) - radius, ws_min(from.y, to.y) - radius,
                     ws_max(from.x, to.x) + radius, ws_max(from.y, to.y) + radius);
    if (box.left >= box.right)
        return;
    if (fabs(from.x) + fabs(from.y) > FLOAT_RANGE_PX)
        from = nearer_end(from, to);
    colour.a = (uint8_t)(colour.a * ws_clamp(width, 0, 1));
    float reach = (float)radius + 0.5F, x0 = (float)(from.x - 0.5), y0 = (float)(from.y - 0.5);
    float dx = (float)(to.x - from.x), dy = (float)(to.y - from.y);
    float per_square = 1 / ws_maxf(dx * dx + dy * dy, 1e-12F);
    /* A wide, slanting line crosses only a short span of each row of its box. */
    bool slanting = box.right - box.left > WS_MAX_LANES && dy * dy > 1;
    float slope = slanting ? dx / dy : 0;
    float half_span = slanting ? reach * __builtin_sqrtf(1 + slope * slope) : 0;
    /* Measuring several vectors before blending any pipelines better than one long loop. */
    line_batch batch;
    batch.count = 0;
    for (int32_t y = box.top; y < box.bottom; y++) {
        float down = (float)y - y0, middle = x0 + slope * down;
        int32_t x = box.left, end = box.right;
        if (slanting) {
            x = (int32_t)ws_clampf(middle - half_span, (float)box.left, (float)box.right);
            end = (int32_t)ws_clampf(middle + half_span + 1, (float)box.left, (float)box.right);
        }
        for (; x < end; x += WS_LANES) {
            vf right = vf_from_int(vi_ramp() + x) - x0;
            vf t = vf_clamp((right * dx + down * dy) * per_square, 0, 1);
            vf gap_x = right - t * dx, gap_y = down - t * dy;
            batch.depth[batch.count] = reach - vf_sqrt(gap_x * gap_x + gap_y * gap_y);
            batch.span[batch.count++] = (ws_pixel_box){x, y, end, y + 1};
            if (batch.count == LINE_BATCH)
                blend_batch(raster, &batch, colour);
        }
    }
    blend_batch(raster, &batch, colour);
}

void WS_KERNEL(ws_fill_annulus)(ws_raster *raster, ws_vec2 centre, double inner, double outer,
                                ws_rgba colour)
{
    const ws_raster target = *raster;
    ws_pixel_box box = blend_bounds(&target, centre.x - outer, centre.y - outer, centre.x + outer,
                                    centre.y + outer);
    vu packed = vu_splat(ws_rgba_packed(colour));
    float first = (float)(box.left + 0.5 - centre.x);
    for (int32_t y = box.top; y < box.bottom; y++) {
        float dy = (float)(y + 0.5 - centre.y);
        for (int32_t x = box.left; x < box.right; x += WS_LANES) {
            vf dx = vf_from_int(vi_ramp() + (x - box.left)) + first;
            vf distance = vf_sqrt(dx * dx + dy * dy) - 0.5F;
            vf coverage =
                vf_clamp((float)outer - distance, 0, 1) - vf_clamp((float)inner - distance, 0, 1);
            if (vi_any(coverage > 0.0F))
                blend_pixels(&target, x, y, box.right - x, packed, blend_alpha(coverage, colour.a));
        }
    }
}

/* Bit 16 is the glyph's left column, which leaves room to dilate it. */
WS_INLINE uint32_t glyph_row(const uint16_t *glyph, int32_t row)
{
    return row >= 0 && row < ws_font_6x13.height ? (uint32_t)glyph[row] << 1 : 0;
}

WS_INLINE uint32_t dilated_row(const uint16_t *glyph, int32_t row)
{
    uint32_t bits = glyph_row(glyph, row - 1) | glyph_row(glyph, row) | glyph_row(glyph, row + 1);
    return bits | bits << 1 | bits >> 1;
}

void WS_KERNEL(ws_fill_text)(ws_raster *raster, int32_t x, int32_t y, const char *text,
                             int32_t scale, ws_rgba colour, bool dilated)
{
    const ws_raster target = *raster;
    const ws_font *font = &ws_font_6x13;
    vu packed = vu_splat(ws_rgba_packed(colour));
    for (; *text && x - scale < target.width; x += font->width * scale) {
        const uint16_t *glyph = ws_font_next_glyph(font, &text);
        int32_t right = ws_mini(x + (font->width + 1) * scale, target.width);
        for (int32_t left = ws_maxi(x - scale, 0); left < right; left += WS_LANES) {
            /* The bit of a row that each lane shows, as a float's power of two. */
            vi column = vi_floor((vf_from_int(vi_ramp() + (left - x)) + 0.5F) / (float)scale);
            vu bit = (vu)vi_from_float((vf)((127 + 16 - column) << 23));
            for (int32_t row = -1; row <= font->height; row++) {
                uint32_t bits = dilated ? dilated_row(glyph, row) : glyph_row(glyph, row);
                int32_t bottom = ws_mini(y + (row + 1) * scale, target.height);
                for (int32_t top = ws_maxi(y + row * scale, 0); bits && top < bottom; top++)
                    blend_pixels(&target, left, top, right - left, packed,
                                 (vu)((bit & bits) != 0) & colour.a);
            }
        }
    }
}

void WS_KERNEL(ws_drop_alpha)(ws_raster *raster)
{
    const ws_rgba *from = raster->pixels;
    uint8_t *to = raster->pixels;
    int32_t count = raster->width * raster->height;
    for (ptrdiff_t i = 0; i < count; i += WS_LANES) {
        int32_t left = count - (int32_t)i;
        vi_store_packed_rgb(to + 3 * i, (vi)vu_load_rgba(from + i, left), left);
    }
    raster->format = WS_PIXEL_RGB8;
}
