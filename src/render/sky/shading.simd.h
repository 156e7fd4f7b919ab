/* Helpers for the sky's pixel shaders, and the loop that runs one over a sprite. */
#ifndef WS_RENDER_SKY_SHADING_SIMD_H
#define WS_RENDER_SKY_SHADING_SIMD_H

#include "core/colour.simd.h"
#include "render/sky/kernels.simd.h"

WS_INLINE vf positive(vf v)
{
    return vf_max(v, vf_splat(0));
}

WS_INLINE vf squared(vf v)
{
    return v * v;
}

/* 2^-v, but never so small that its products are subnormal, which is slow. */
WS_INLINE vf decay(vf v)
{
    return vf_exp2(vf_max(-v, vf_splat(-24)));
}

/* Maps any amount of light to a display value below 1. Bright colours tend to white. */
WS_INLINE vf tone_map(vf light)
{
    const float contrast = 0.6F;
    vf rising = light * (1.0F + contrast * light);
    return rising / (1.0F + rising);
}

/* Emitted light, with the least alpha that can hold its colour. */
WS_INLINE vrgba glow(vrgb light)
{
    vrgb colour = {tone_map(light.r), tone_map(light.g), tone_map(light.b)};
    return (vrgba){colour, vf_max(colour.r, vf_max(colour.g, colour.b))};
}

WS_INLINE vrgba solid(vrgb colour, vf alpha)
{
    vrgb shown = {vf_clamp(colour.r, 0, 1), vf_clamp(colour.g, 0, 1), vf_clamp(colour.b, 0, 1)};
    return (vrgba){vrgb_scale(shown, alpha), alpha};
}

WS_INLINE vrgba block_load(const ws_sky_block *block, int32_t at)
{
    return (vrgba){{vf_load(block->r + at), vf_load(block->g + at), vf_load(block->b + at)},
                   vf_load(block->a + at)};
}

WS_INLINE void block_store(ws_sky_block *block, int32_t at, vrgba value)
{
    vf_store(block->r + at, value.colour.r);
    vf_store(block->g + at, value.colour.g);
    vf_store(block->b + at, value.colour.b);
    vf_store(block->a + at, value.alpha);
}

/* The cubic through four samples, half way between the middle two. */
WS_INLINE vf cubic_midpoint(const float *a, const float *b, const float *c, const float *d)
{
    return (vf_load(b) + vf_load(c)) * (9.0F / 16) - (vf_load(a) + vf_load(d)) * (1.0F / 16);
}

/* Doubles a row's density. odd says whether the first result falls between two samples. */
WS_INLINE void upsample_row(const float *from, bool odd, int32_t width, float *to)
{
    for (int32_t x = 0; x < width; x += 2 * WS_LANES, from += WS_LANES) {
        vf between = cubic_midpoint(from, from + 1, from + 2, from + 3);
        if (odd)
            vf_store_woven(to + x, between, vf_load(from + 2));
        else
            vf_store_woven(to + x, vf_load(from + 1), between);
    }
}

/* A pixel shader: the colour at a sprite's own coordinates. */
typedef vrgba shader(const void *subject, vf u, vf v);

WS_INLINE void rasterise_sprite(const ws_sky_sprite *sprite, shader *shade, const void *subject,
                                ws_sky_block *block)
{
    int32_t x = (int32_t)(sprite->x - block->x), y = (int32_t)(sprite->y - block->y);
    int32_t left = ws_maxi(x + sprite->left, 0), right = ws_mini(x + sprite->right, WS_BLOCK_WIDTH);
    int32_t top = ws_maxi(y + sprite->top, 0), bottom = ws_mini(y + sprite->bottom, block->rows);
    for (int32_t column = left / WS_LANES * WS_LANES; column < right; column += WS_LANES) {
        vi columns = vi_ramp() + column;
        /* Lanes beyond the bounds stay as they are, whatever the width of a vector. */
        vf inside = vf_select((columns >= left) & (columns < right), vf_splat(1), vf_splat(0));
        vf dx = vf_from_int(columns - x) * inside;
        for (int32_t row = top; row < bottom; row++) {
            float dy = (float)(row - y);
            vf scale = 1.0F / (dx * sprite->w[0] + (dy * sprite->w[1] + sprite->w[2]));
            vf u = (dx * sprite->u[0] + (dy * sprite->u[1] + sprite->u[2])) * scale;
            vf v = (dx * sprite->v[0] + (dy * sprite->v[1] + sprite->v[2])) * scale;
            int32_t at = row * WS_BLOCK_WIDTH + column;
            vf shown =
                vf_select(u * u + v * v < sprite->reach * sprite->reach, inside, vf_splat(0));
            if (vi_any(shown > 0.0F))
                block_store(
                    block, at,
                    vrgba_over(vrgba_scale(shade(subject, u, v), shown), block_load(block, at)));
        }
    }
}

/* A spike is widened so that it does not fall between pixels, and dimmed to match. */
static const float SPIKE_WIDTH = 0.13F, SPIKE_MIN_WIDTH_PX = 0.6F, SPIKE_SHARPNESS = 1.2F,
                   SPIKE_FALLOFF = 0.22F;

/* Diffraction spikes: four rays along the axes. Coordinates are in radii of the star's core. */
WS_INLINE vf spike_light(vf u, vf v, float pixel)
{
    float width = ws_maxf(SPIKE_WIDTH, SPIKE_MIN_WIDTH_PX * pixel);
    vf along = vf_max(vf_abs(u), vf_abs(v)), aside = vf_min(vf_abs(u), vf_abs(v)) * (1 / width);
    return decay(squared(aside) * SPIKE_SHARPNESS) * (SPIKE_WIDTH / width) /
           (1.0F + SPIKE_FALLOFF * along);
}

#endif
