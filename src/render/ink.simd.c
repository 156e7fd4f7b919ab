#include "render/ink.simd.h"

#include "core/maths.h"
#include "core/simd.h"

/* A colour as alternate bytes, which is the same work in either byte order. */
typedef struct pigment {
    uint32_t even, odd;
    float strength;
} pigment;

/* The pixels whose centres a shape may reach. */
typedef struct area {
    int32_t left, top, right, bottom;
} area;

WS_INLINE pigment pigment_of(ws_rgba colour, double faintness)
{
    float strength = (float)(colour.a * faintness * (256.0 / 255));
    uint32_t packed;
    colour.a = 255;
    memcpy(&packed, &colour, sizeof packed);
    return (pigment){packed & 0xFF00FFU, packed >> 8 & 0xFF00FFU, strength};
}

WS_INLINE area area_of(const ws_raster *canvas, double left, double top, double right,
                       double bottom)
{
    return (area){(int32_t)ws_clamp(left, 0, canvas->width),
                  (int32_t)ws_clamp(top, 0, canvas->height),
                  (int32_t)ws_clamp(right + 1, 0, canvas->width),
                  (int32_t)ws_clamp(bottom + 1, 0, canvas->height)};
}

/* Only the first count lanes change. */
WS_INLINE void blend(uint32_t *pixels, int32_t count, pigment p, vf coverage)
{
    vu over = (vu)(vi_from_float(coverage * p.strength + 0.5F) & (vi_ramp() < count)), under;
    memcpy(&under, pixels, sizeof under);
    vu even = under & 0xFF00FFU, odd = under >> 8 & 0xFF00FFU;
    even = (even << 8) + (p.even - even) * over + 0x800080U;
    odd = (odd << 8) + (p.odd - odd) * over + 0x800080U;
    vu mixed = (even >> 8 & 0xFF00FFU) | (odd & 0xFF00FF00U);
    memcpy(pixels, &mixed, sizeof mixed);
}

void WS_KERNEL(ws_ink_fill_stroke)(ws_raster *canvas, ws_vec2 from, ws_vec2 to, double width,
                                   ws_rgba colour)
{
    /* A hairline is drawn one pixel wide, and fainter. */
    double radius = ws_max(width, 1) / 2;
    area a = area_of(canvas, ws_min(from.x, to.x) - radius, ws_min(from.y, to.y) - radius,
                     ws_max(from.x, to.x) + radius, ws_max(from.y, to.y) + radius);
    if (a.left >= a.right)
        return;
    pigment p = pigment_of(colour, ws_clamp(width, 0, 1));
    float reach = (float)radius + 0.5F, x0 = (float)from.x - 0.5F, y0 = (float)from.y - 0.5F;
    float dx = (float)(to.x - from.x), dy = (float)(to.y - from.y),
          inverse = 1 / ws_maxf(dx * dx + dy * dy, 1e-12F);
    bool slanting = a.right - a.left > WS_MAX_LANES && dy * dy > 1;
    float slope = slanting ? dx / dy : 0,
          half = slanting ? reach * (float)sqrt((double)(1 + slope * slope)) : 0;
    for (int32_t y = a.top; y < a.bottom; y++) {
        float down = (float)y - y0, middle = x0 + slope * down;
        int32_t x =
            slanting ? (int32_t)ws_clampf(middle - half, (float)a.left, (float)a.right) : a.left;
        int32_t end = slanting
                          ? (int32_t)ws_clampf(middle + half + 1, (float)a.left, (float)a.right)
                          : a.right;
        uint32_t *row = (uint32_t *)canvas->pixels + (size_t)y * (size_t)canvas->width;
        for (; x < end; x += WS_LANES) {
            vf right = vf_from_int(vi_ramp() + x) - x0;
            vf t = vf_clamp((right * dx + down * dy) * inverse, 0, 1), gap_x = right - t * dx,
               gap_y = down - t * dy;
            blend(row + x, end - x, p,
                  vf_clamp(reach - vf_sqrt(gap_x * gap_x + gap_y * gap_y), 0, 1));
        }
    }
}

/* A pixel is covered as far as it is inside each edge in turn. */
WS_INLINE void fill_edges(ws_raster *canvas, area a, const ws_vec2 *points, int32_t count,
                          pigment p)
{
    float per_x[WS_INK_CORNERS], per_y[WS_INK_CORNERS], at_corner[WS_INK_CORNERS];
    for (int32_t i = 0, before = count - 1; i < count; before = i++) {
        float dx = (float)(points[i].x - points[before].x),
              dy = (float)(points[i].y - points[before].y);
        float squared = dx * dx + dy * dy,
              scale = 1 / (float)sqrt((double)ws_maxf(squared, 1e-12F));
        per_x[i] = -dy * scale;
        per_y[i] = dx * scale;
        at_corner[i] = (float)(per_x[i] * (a.left + 0.5 - points[i].x) +
                               per_y[i] * (a.top + 0.5 - points[i].y)) +
                       (squared < 1e-8F ? 1e6F : 0.5F);
    }
    for (int32_t x = a.left; x < a.right; x += WS_LANES) {
        vf right = vf_from_int(vi_ramp() + (x - a.left)), starts[WS_INK_CORNERS];
        for (int32_t i = 0; i < count; i++)
            starts[i] = right * per_x[i] + at_corner[i];
        uint32_t *pixels = (uint32_t *)canvas->pixels + (size_t)a.top * (size_t)canvas->width + x;
        for (int32_t down = 0; down < a.bottom - a.top; down++, pixels += canvas->width) {
            vf coverage = vf_splat(1);
#pragma GCC unroll 4
            for (int32_t i = 0; i < count; i++)
                coverage *= vf_clamp(starts[i] + per_y[i] * (float)down, 0, 1);
            blend(pixels, a.right - x, p, coverage);
        }
    }
}

void WS_KERNEL(ws_ink_fill_convex)(ws_raster *canvas, const ws_vec2 *points, int32_t count,
                                   ws_rgba colour)
{
    ws_vec2 low = points[0], high = low;
    for (int32_t i = 1; i < count; i++) {
        low = (ws_vec2){ws_min(low.x, points[i].x), ws_min(low.y, points[i].y)};
        high = (ws_vec2){ws_max(high.x, points[i].x), ws_max(high.y, points[i].y)};
    }
    area a = area_of(canvas, low.x, low.y, high.x, high.y);
    if (a.left >= a.right || a.top >= a.bottom)
        return;
    /* Most shapes have four sides, and a known count keeps the edges in registers. */
    if (count == 4)
        fill_edges(canvas, a, points, 4, pigment_of(colour, 1));
    else
        fill_edges(canvas, a, points, count, pigment_of(colour, 1));
}
