/*
 * The alpha blend behind all 2D drawing: straight-alpha "source over" on 8-bit pixels, a vector at
 * a time. Colours are 0xAABBGGRR in each lane, whatever the machine's byte order.
 */
#ifndef WS_RENDER_BLEND_SIMD_H
#define WS_RENDER_BLEND_SIMD_H

#include "core/colour.simd.h"
#include "render/draw.simd.h"

/* The pixels of a raster that a shape with these bounds may touch. */
WS_INLINE ws_pixel_box blend_bounds(const ws_raster *raster, double left, double top, double right,
                                    double bottom)
{
    return (ws_pixel_box){(int32_t)ws_clamp(left, 0, raster->width),
                          (int32_t)ws_clamp(top, 0, raster->height),
                          (int32_t)ws_clamp(right + 1, 0, raster->width),
                          (int32_t)ws_clamp(bottom + 1, 0, raster->height)};
}

/* How much of a pixel is inside each edge is linear in its place, from the box's first pixel. */
WS_INLINE void convex_edges(const ws_vec2 *points, int32_t count, ws_pixel_box box, float *per_x,
                            float *per_y, float *at_corner)
{
    for (int32_t i = 0, before = count - 1; i < count; before = i++) {
        float dx = (float)(points[i].x - points[before].x);
        float dy = (float)(points[i].y - points[before].y);
        float squared = dx * dx + dy * dy, scale = 1 / __builtin_sqrtf(ws_maxf(squared, 1e-12F));
        per_x[i] = -dy * scale;
        per_y[i] = dx * scale;
        /* Everything is far inside an edge of no length. */
        at_corner[i] = (float)(per_x[i] * (box.left + 0.5 - points[i].x) +
                               per_y[i] * (box.top + 0.5 - points[i].y)) +
                       (squared < 1e-8F ? 1e6F : 0.5F);
    }
}

/* The alpha, 0 to 255, with which a colour covers so much of each pixel. */
WS_INLINE vu blend_alpha(vf coverage, uint8_t colour_alpha)
{
    return (vu)vi_from_float(coverage * (float)colour_alpha + 0.5F);
}

/* Each byte of under, moved share / 255 of the way to over's and rounded to the nearest. */
WS_INLINE vu blend_bytes(vu under, vu over, vu share)
{
    /* Both halves of a lane are treated alike, so their order in memory does not matter. */
    typedef uint16_t halves __attribute__((vector_size(sizeof(vu))));
    halves weight = (halves)(share | share << 16), rest = 255 - weight;
    halves low = ((halves)over & 255) * weight + ((halves)under & 255) * rest + 128;
    halves high = ((halves)over >> 8) * weight + ((halves)under >> 8) * rest + 128;
    return (vu)((low + (low >> 8)) >> 8 | ((high + (high >> 8)) & 0xFF00));
}

WS_INLINE vu blend_rgba(vu under, vu colour, vu alpha)
{
    vu result = blend_bytes(under, colour | 0xFF000000U, alpha);
    if (__builtin_expect(!vi_any((vi)(under >> 24) != 255), 1))
        return result;
    /* Over a translucent pixel, the colour counts by its share of the resulting alpha. */
    vf total = vf_max(vf_from_int((vi)(result >> 24)), vf_splat(1));
    vu share = (vu)vi_from_float(vf_from_int((vi)alpha) * 255.0F / total);
    return (blend_bytes(under, colour, share) & 0xFFFFFFU) | (result & 0xFF000000U);
}

/* Blends the first lanes pixels at an index of an RGB8 or RGBA8 raster. */
WS_INLINE void blend_lanes(const ws_raster *raster, ptrdiff_t at, int32_t lanes, vu colour,
                           vu alpha)
{
    if (raster->format == WS_PIXEL_RGBA8) {
        ws_rgba *pixels = (ws_rgba *)raster->pixels + at;
        vu_store_rgba(pixels, blend_rgba(vu_load_rgba(pixels, lanes), colour, alpha), lanes);
    } else {
        uint8_t *pixels = (uint8_t *)raster->pixels + 3 * at;
        vu under = (vu)vi_load_rgb(pixels, lanes);
        vi_store_packed_rgb(pixels, (vi)blend_bytes(under, colour, alpha), lanes);
    }
}

/*
 * Blends a vector of pixels from x, y. The colour's own alpha is unused. Only the first count lanes
 * change; the others are rewritten as they were, as far as the raster's last pixel.
 */
WS_INLINE void blend_pixels(const ws_raster *raster, int32_t x, int32_t y, int32_t count, vu colour,
                            vu alpha)
{
    ptrdiff_t at = (ptrdiff_t)y * raster->width + x;
    ptrdiff_t remaining = (ptrdiff_t)raster->height * raster->width - at;
    alpha &= (vu)(vi_ramp() < count);
    if (__builtin_expect(remaining >= WS_LANES, 1))
        blend_lanes(raster, at, WS_LANES, colour, alpha);
    else
        blend_lanes(raster, at, (int32_t)remaining, colour, alpha);
}

#endif
