/* The broad, soft light of an orbit diagram, laid on an RGB8 raster. */
#include "render/system/diagram.h"

#include "render/blend.simd.h"

static const float HALO_RADII = 7, SOFT_PX = 1.5F;

static inline uint8_t *pixel_at(const ws_raster *raster, int32_t x, int32_t y)
{
    return (uint8_t *)raster->pixels + 3 * ((size_t)y * (size_t)raster->width + (size_t)x);
}

static inline vf channel(vi pixels, int32_t nth)
{
    return vf_from_int(pixels >> 8 * nth & 255);
}

/* How far the centres of a vector of pixels are to the right of a place. */
static inline vf right_of(double place, int32_t x)
{
    return vf_from_int(vi_ramp() + x) + (float)(0.5 - place);
}

void WS_KERNEL(ws_diagram_fill_haze)(ws_raster *raster, int32_t y, const float *above,
                                     const float *below, ptrdiff_t room, float down)
{
    vf dither = vf_dither((vu)vi_ramp()), t = vf_splat(down);
    uint8_t *row = pixel_at(raster, 0, y);
    for (int32_t x = 0, width = raster->width; x < width; x += WS_LANES) {
        vi levels[3];
#pragma GCC unroll 3
        for (ptrdiff_t k = 0, at = x; k < 3; k++, at += room)
            levels[k] =
                vi_from_float(vf_lerp(vf_load(above + at), vf_load(below + at), t) + dither);
        vi_store_rgb(row + (ptrdiff_t)3 * x, levels[0], levels[1], levels[2], width - x);
    }
}

static const float CORONA = 1.6F, CORONA_FALLOFF = 9, HALO = 0.55F, HALO_FALLOFF = 1.1F;
static const float STREAK = 0.3F, STREAK_FALLOFF = 90, LIMB = 0.9F, CENTRE = 9;

/* The light at an offset in radii: a disc darkened at its limb, a halo, and a lens's streak. */
static inline vf sun_light(vf dx, float dy, float radius_px)
{
    const vf zero = vf_splat(0);
    vf square = dx * dx + dy * dy, distance = vf_sqrt(square);
    vf fade = vf_max(1.0F - distance * (1 / HALO_RADII), zero),
       beyond = vf_max(distance - 1.0F, zero);
    vf halo =
        CORONA / (1.0F + CORONA_FALLOFF * beyond) + HALO / (1.0F + HALO_FALLOFF * beyond * beyond);
    float streak = STREAK / (1 + STREAK_FALLOFF * dy * dy);
    vf disc = LIMB + CENTRE * vf_sqrt(vf_max(1.0F - square, zero));
    vf inside = vf_clamp((1.0F - distance) * radius_px + 0.5F, 0, 1);
    return (halo + streak) * fade * fade + inside * disc;
}

/* Screens light over a channel, so that the brightest parts burn towards white. */
static inline vi screen(vf level, vf light)
{
    return vi_from_float(255.5F - (255.0F - level) / (1.0F + light * (1.0F + 0.5F * light)));
}

void WS_KERNEL(ws_diagram_fill_sun)(ws_raster *raster, ws_vec2 at, float radius_px, ws_rgb hue)
{
    double reach = radius_px * HALO_RADII + 1;
    ws_pixel_box box = blend_bounds(raster, at.x - reach, at.y - reach, at.x + reach, at.y + reach);
    for (int32_t y = box.top; y < box.bottom; y++)
        for (int32_t x = box.left; x < box.right; x += WS_LANES) {
            vf light = sun_light(right_of(at.x, x) * (1 / radius_px),
                                 (float)(y + 0.5 - at.y) / radius_px, radius_px);
            uint8_t *pixels = pixel_at(raster, x, y);
            vi under = vi_load_rgb(pixels, box.right - x);
            vi_store_rgb(pixels, screen(channel(under, 0), light * hue.r),
                         screen(channel(under, 1), light * hue.g),
                         screen(channel(under, 2), light * hue.b), box.right - x);
        }
}

void WS_KERNEL(ws_diagram_fill_band)(ws_raster *raster, const ws_orbit_band *band)
{
    const ws_orbit_band zone = *band;
    float half_px = (zone.outer_px - zone.inner_px) / 2;
    double across = zone.outer_px + 1, down = zone.outer_px * zone.tilt + 1;
    ws_vec2 at = zone.centre;
    ws_pixel_box box = blend_bounds(raster, at.x - across, at.y - down, at.x + across, at.y + down);
    for (int32_t y = box.top; y < box.bottom && half_px > 0; y++) {
        float dy = (float)(y + 0.5 - at.y) / zone.tilt;
        for (int32_t x = box.left; x < box.right; x += WS_LANES) {
            vf dx = right_of(at.x, x);
            vf off_middle = vf_abs(vf_sqrt(dx * dx + dy * dy) - (zone.inner_px + half_px));
            if (!vi_any(off_middle < half_px))
                continue;
            vf edge = vf_min(off_middle * (1 / half_px), vf_splat(1));
            edge *= edge;
            vf cover = vf_lerp(vf_splat(zone.opacity), vf_splat(zone.rim_opacity), edge * edge) *
                       vf_clamp((half_px - off_middle) * (1 / SOFT_PX), 0, 1);
            blend_pixels(raster, x, y, box.right - x, vu_splat(ws_rgba_packed(zone.colour)),
                         blend_alpha(cover, 255));
        }
    }
}
