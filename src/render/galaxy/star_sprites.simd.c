#include "render/galaxy/star_sprites.h"

#include "core/simd.h"

/* No greater prominence is drawn any brighter. */
static const float MAX_PROMINENCE = 200000;

static const ws_rgb LUMINANCE = {0.3F, 0.5F, 0.2F};

/* Blackbody hues are pale. This makes them linear, and as rich as a colour photograph has them. */
static inline void store_light(ws_star_batch *batch, int32_t i, vf peak)
{
    vi hex = vi_load(batch->colour + i);
    vf r = vf_from_int(hex >> 16) * (1.0F / 255), g = vf_from_int(hex >> 8 & 255) * (1.0F / 255),
       b = vf_from_int(hex & 255) * (1.0F / 255);
    r = r * r * (r * r);
    g = g * g * g * (0.5F + 0.5F * g);
    b = b * b * (b * b);
    vf scale = peak * vf_load(batch->glare + i) /
               (LUMINANCE.r * r + LUMINANCE.g * g + LUMINANCE.b * b + 1e-6F);
    vf_store(batch->light[0] + i, r * scale);
    vf_store(batch->light[1] + i, g * scale);
    vf_store(batch->light[2] + i, b * scale);
}

/* With its peak brightness a star reaches further, its core swells, and it gains spikes. */
static const float REACH_GAIN = 3.4F, CORE_GROWTH = 0.6F, HALF_GROWN_PEAK = 12;
static const float SPIKES_START_PEAK = 2, SPIKES_FULL_PEAK = 14, MIN_SPIKES = 0.01F,
                   SPIKE_SHARPNESS = 5;

void WS_KERNEL(ws_star_sprites_measure)(const ws_point_spread *spread, ws_star_batch *batch)
{
    const ws_point_spread psf = *spread;
    for (int32_t i = 0; i < batch->count; i += WS_LANES) {
        /* The brightness at its centre starts from nothing, so that stars fade in. */
        vf root = vf_sqrt(vf_clamp(vf_load(batch->prominence + i), 1, MAX_PROMINENCE));
        vf peak = psf.gain * (root * vf_sqrt(root) - 1.0F);
        vf reach = psf.size * (psf.min_reach + REACH_GAIN * vf_sqrt(peak));
        vf_store(batch->core + i,
                 psf.size * (1.0F + CORE_GROWTH * peak / (peak + HALF_GROWN_PEAK)));
        vf_store(batch->reach + i, vf_min(reach, vf_splat(psf.max_reach)));
        vf_store(batch->spikes + i, (psf.halo * 0.5F + MIN_SPIKES) *
                                        vf_smoothstep(SPIKES_START_PEAK, SPIKES_FULL_PEAK, peak));
        store_light(batch, i, peak);
    }
}

/*
 * The point spread function: a core, a halo and diffraction spikes. It is exactly 0 beyond the
 * reach, so lanes may run past it.
 */
WS_INLINE vf point_spread(const ws_star_sprite *sprite, float halo, vf dx2, vf dy2, bool spiked)
{
    float core2 = sprite->core * sprite->core;
    vf square = dx2 + dy2;
    vf fade = vf_max(1.0F - square * (1 / (sprite->reach * sprite->reach)), vf_splat(0));
    vf near = core2 / (core2 + square);
    vf light = near * (near * near + halo * fade);
    if (spiked) {
        vf off = core2 / (core2 + vf_min(dx2, dy2) * SPIKE_SHARPNESS);
        light += off * off * vf_sqrt(near) * sprite->spikes;
    }
    return light * (fade * fade);
}

WS_INLINE void add_sprite(const ws_star_sprite *sprite, ws_star_bounds span, float halo,
                          ws_hdr_band *band, bool spiked)
{
    int32_t top = ws_maxi(span.top, band->top), right = ws_mini(span.right, band->width);
    int32_t rows = ws_mini(span.bottom, band->top + band->rows) - top;
    float(*first)[3][WS_BAND_STRIDE] = &band->light[top - band->top];
    for (int32_t x = ws_maxi(span.left, 0); x < right; x += WS_LANES) {
        vf dx = vf_from_int(vi_ramp() + (x - sprite->x)) + (0.5F - sprite->within_x);
        vf down = vf_splat((float)(top - sprite->y));
        for (float(*row)[3][WS_BAND_STRIDE] = first; row < first + rows; row++, down += 1.0F) {
            vf dy = down + (0.5F - sprite->within_y);
            vf light = point_spread(sprite, halo, dx * dx, dy * dy, spiked);
            vf_store((*row)[0] + x, vf_load((*row)[0] + x) + light * sprite->light.r);
            vf_store((*row)[1] + x, vf_load((*row)[1] + x) + light * sprite->light.g);
            vf_store((*row)[2] + x, vf_load((*row)[2] + x) + light * sprite->light.b);
        }
    }
}

void WS_KERNEL(ws_star_sprites_add)(const ws_star_sprites *sprites, ws_hdr_band *band)
{
    int32_t top = band->top, bottom = top + band->rows;
    for (int32_t first = 0; first < sprites->count; first += WS_STAR_BATCH) {
        const ws_star_bounds *in_band[WS_STAR_BATCH];
        const ws_star_bounds *end =
            &sprites->bounds[ws_mini(first + WS_STAR_BATCH, sprites->count)];
        int32_t count = 0;
        for (const ws_star_bounds *span = &sprites->bounds[first]; span < end; span++) {
            in_band[count] = span;
            count += (span->top < bottom) & (span->bottom > top);
        }
        for (int32_t i = 0; i < count; i++) {
            ws_star_sprite sprite = sprites->items[in_band[i]->sprite];
            if (sprite.spikes > 0)
                add_sprite(&sprite, *in_band[i], sprites->halo, band, true);
            else
                add_sprite(&sprite, *in_band[i], sprites->halo, band, false);
        }
    }
}
