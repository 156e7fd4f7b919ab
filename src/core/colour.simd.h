/* A vector of colours, for *.simd.c files: the lane-wise form of core/colour.h. */
#ifndef WS_CORE_COLOUR_SIMD_H
#define WS_CORE_COLOUR_SIMD_H

#include "core/colour.h"
#include "core/simd.h"

typedef struct vrgb {
    vf r, g, b;
} vrgb;

/* With premultiplied alpha. */
typedef struct vrgba {
    vrgb colour;
    vf alpha;
} vrgba;

WS_INLINE vrgb vrgb_splat(ws_rgb a)
{
    return (vrgb){vf_splat(a.r), vf_splat(a.g), vf_splat(a.b)};
}

WS_INLINE vrgb vrgb_add(vrgb a, vrgb b)
{
    return (vrgb){a.r + b.r, a.g + b.g, a.b + b.b};
}

WS_INLINE vrgb vrgb_scale(vrgb a, vf by)
{
    return (vrgb){a.r * by, a.g * by, a.b * by};
}

WS_INLINE vrgb vrgb_squared(vrgb a)
{
    return (vrgb){a.r * a.r, a.g * a.g, a.b * a.b};
}

/* a + b * by */
WS_INLINE vrgb vrgb_add_scaled(vrgb a, vrgb b, vf by)
{
    return vrgb_add(a, vrgb_scale(b, by));
}

/* One colour at a different brightness in each lane. */
WS_INLINE vrgb vrgb_tinted(ws_rgb tint, vf brightness)
{
    return vrgb_scale(vrgb_splat(tint), brightness);
}

WS_INLINE void vrgb_add_tinted(vrgb *sum, ws_rgb tint, vf brightness)
{
    *sum = vrgb_add(*sum, vrgb_tinted(tint, brightness));
}

WS_INLINE vrgb vrgb_lerp(vrgb a, vrgb b, vf t)
{
    return (vrgb){vf_lerp(a.r, b.r, t), vf_lerp(a.g, b.g, t), vf_lerp(a.b, b.b, t)};
}

WS_INLINE vrgb vrgb_toward(vrgb from, ws_rgb to, vf t)
{
    return vrgb_lerp(from, vrgb_splat(to), t);
}

WS_INLINE vrgb vrgb_between(ws_rgb from, ws_rgb to, vf t)
{
    return vrgb_toward(vrgb_splat(from), to, t);
}

/*
 * What to add to a level before it is rounded down, so that faint gradients do not band. The
 * pattern is the same on every row, so it costs PNG's Up filter nothing.
 */
WS_INLINE vf vf_dither(vu x)
{
    return vf_from_int((vi)((x & 1) << 1 | (x >> 1 & 1))) * 0.25F + 0.125F;
}

/* 0xRRGGBB */
WS_INLINE vu vrgb_to_hex(vrgb a)
{
    return vu_byte(a.r) << 16 | vu_byte(a.g) << 8 | vu_byte(a.b);
}

/* An opaque 0xAABBGGRR. */
WS_INLINE vu vrgb_to_pixels(vrgb a)
{
    return vu_byte(a.r) | vu_byte(a.g) << 8 | vu_byte(a.b) << 16 | 0xFF000000U;
}

/* The low three bytes of 0xAABBGGRR, each from 0 to 255. */
WS_INLINE vrgb vrgb_levels(vi pixels)
{
    return (vrgb){vf_from_int(pixels & 255), vf_from_int(pixels >> 8 & 255),
                  vf_from_int(pixels >> 16 & 255)};
}

WS_INLINE vrgba vrgba_scale(vrgba a, vf by)
{
    return (vrgba){vrgb_scale(a.colour, by), a.alpha * by};
}

WS_INLINE vrgba vrgba_over(vrgba top, vrgba under)
{
    vrgba through = vrgba_scale(under, 1.0F - top.alpha);
    return (vrgba){vrgb_add(top.colour, through.colour), top.alpha + through.alpha};
}

/* Between 0xAABBGGRR and the bytes of a ws_rgba. */
WS_INLINE vu vu_little_endian(vu v)
{
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    v = v << 24 | (v & 0xFF00U) << 8 | (v >> 8 & 0xFF00U) | v >> 24;
#endif
    return v;
}

/* No more than count pixels, as 0xAABBGGRR; the other lanes are zero. */
WS_INLINE vu vu_load_rgba(const ws_rgba *from, int32_t count)
{
    return vu_little_endian((vu)vf_load_some((const void *)from, count));
}

WS_INLINE void vu_store_rgba(ws_rgba *to, vu pixels, int32_t count)
{
    vf_store_some((void *)to, (vf)vu_little_endian(pixels), count);
}

#endif
