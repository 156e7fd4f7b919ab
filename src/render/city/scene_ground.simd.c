#include "render/city/scene.h"

#include "core/colour.simd.h"
#include "render/building/heights.simd.h"

static const float BANK_M = 1.2F, BEACH_M = 5; /* How far each reaches from the water. */
static const float FOAM_FROM_M = 2.6F, FOAM_TO_M = 3.3F;
static const float MID_WATER_M = 26; /* From the shore, where it is half way to the deep colour. */

enum {
    SAND = 0xDCCC98,
    BANK = 0xB4AA98,
    WATER_BANDS = 6,
    SPAN = WS_MAX_LANES /* Pixels that are blended at once. */
};

/* ws_pixel_hash in each lane. */
WS_INLINE vu pixel_hash(vi x, int32_t y, uint32_t salt)
{
    vu hash = ((vu)x * 0x9E3779B1U ^ (uint32_t)y * 0x85EBCA77U) + salt;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    return hash ^ hash >> 13;
}

/* In bands, with ragged edges, as pixel art has it. A comparison that holds counts as -1. */
WS_INLINE vu water_paint(const ws_iso_ground *g, vf depth_m, vi x, int32_t y)
{
    vi wave = (vi)(pixel_hash((vi)((vu)(x + 3 * y) / 6), y, 0) & 127);
    vf grain = vf_from_int((vi)(pixel_hash((vi)((vu)x / 3), y, 1) & 3));
    vu deep = (vu)vi_from_float(WATER_BANDS * (depth_m + grain * 0.6F) / (depth_m + MID_WATER_M)) *
              (256 / WATER_BANDS);
    vu outer = (g->shallows & 0xFF00FF) * (256 - deep) + (g->deeps & 0xFF00FF) * deep,
       green = (g->shallows & 0xFF00) * (256 - deep) + (g->deeps & 0xFF00) * deep;
    vi foam = (depth_m < FOAM_TO_M) & (depth_m > FOAM_FROM_M + 0.2F * grain);
    vi tone = WS_TONE_EVEN + (((wave == 0) | foam) & 2) + (wave == 1);
    bool lava = g->shallows >> 16 > 0xE0;
    return (outer & 0xFF00FF00) | (green & 0xFF0000) | (vu)tone |
           (lava ? WS_ISO_GLOW : WS_ISO_SUNWARD);
}

WS_INLINE vu land_paint(const ws_iso_ground *g, vu rgba, vf shore_m, vf light, vi x, int32_t y)
{
    const uint32_t pixels_per_speck = 23;
    vu colour = (rgba & 0xFF) << 16 | (rgba & 0xFF00) | (rgba >> 16 & 0xFF),
       roll = pixel_hash(x >> 1, y, 2);
    if (g->beaches)
        colour = vu_select((colour == g->grass) & (shore_m < BEACH_M + vf_from_int((vi)(roll & 3))),
                           vu_splat(SAND), colour);
    vi tone = WS_TONE_EVEN + (roll % pixels_per_speck == 0);
    /* Only open ground shows its slope, dithered; on roads and yards that would be noise. */
    vi sloped =
        vi_from_float(vf_from_int(tone) + 0.25F + light + vf_from_int((vi)(roll >> 8 & 7)) / 14);
    vu paint = colour << 8 | vu_select(colour == g->grass, (vu)sloped, (vu)tone);
    return vu_select(shore_m < BANK_M, vu_splat(ws_iso_paint_of(BANK, WS_TONE_EVEN + 1)), paint) |
           WS_ISO_SUNWARD;
}

typedef struct span {
    float height[SPAN], shore_m[SPAN], light[SPAN], water[SPAN];
} span;

WS_INLINE void blend_across(float upper_left, float lower_left, float upper_right,
                            float lower_right, float down, float *out)
{
    float left = upper_left + (lower_left - upper_left) * down,
          right = upper_right + (lower_right - upper_right) * down;
    for (int32_t k = 0; k < WS_GROUND_SAMPLE_PX; k++)
        out[k] = left + (right - left) * ((float)k / WS_GROUND_SAMPLE_PX);
}

WS_INLINE void blend_samples(const ws_iso_ground *g, int32_t x, float down, span *out)
{
    for (int32_t k = 0; k < SPAN; k += WS_GROUND_SAMPLE_PX) {
        const ws_iso_ground_sample *a = &g->upper[(x + k) / WS_GROUND_SAMPLE_PX],
                                   *b = &g->lower[(x + k) / WS_GROUND_SAMPLE_PX];
        blend_across(a[0].height, b[0].height, a[1].height, b[1].height, down, out->height + k);
        blend_across(a[0].shore_m, b[0].shore_m, a[1].shore_m, b[1].shore_m, down,
                     out->shore_m + k);
        blend_across(a[0].light, b[0].light, a[1].light, b[1].light, down, out->light + k);
        blend_across(a[0].water, b[0].water, a[1].water, b[1].water, down, out->water + k);
    }
}

/* Fills a column from where it had been drawn down to y. A drop into water shows the bank. */
static void fill_gap(const ws_iso_ground *g, const ws_iso_buffer *iso, int32_t x, int32_t y,
                     float height, bool wet, ws_iso_paint paint)
{
    for (int32_t at = ws_maxi(g->drawn_y[x] + 1, 0); at < y && at < iso->height; at++) {
        iso->paints[at * iso->width + x] =
            wet && !g->drawn_wet[x]
                ? WS_ISO_FINE | ws_iso_paint_of(BANK, WS_TONE_EVEN - 3 - (at == y - 1))
                : paint;
        iso->heights[at * iso->width + x] = ws_iso_height(height + (y - at) / iso->zoom);
    }
}

void WS_KERNEL(ws_displace_ground_row)(const ws_iso_ground *ground, int32_t row,
                                       ws_iso_buffer *buffer)
{
    const ws_iso_ground g = *ground;
    const ws_iso_buffer iso = *buffer;
    span s;
    for (int32_t x = 0; x < iso.width; x += WS_LANES) {
        if (x % SPAN == 0)
            blend_samples(&g, x, (float)(row % WS_GROUND_SAMPLE_PX) / WS_GROUND_SAMPLE_PX, &s);
        int32_t count = ws_mini(iso.width - x, WS_LANES);
        vf shore_m = vf_load(s.shore_m + x % SPAN);
        vi wet = shore_m < 0.0F, columns = vi_ramp() + x;
        vf height = vf_select(wet, vf_load(s.water + x % SPAN) - (float)WS_BANK_PX,
                              vf_load(s.height + x % SPAN));
        vi y = row + g.top + vi_floor(0.5F - height * (float)iso.zoom);
        vi level = vi_from_float(vf_clamp(height * WS_HEIGHT_STEPS, INT16_MIN + 1, INT16_MAX));
        vu paint = {0};
        if (vi_any(~wet))
            paint = land_paint(
                &g,
                vu_load_rgba((const ws_rgba *)g.flat.pixels + (ptrdiff_t)row * iso.width + x,
                             count),
                shore_m, vf_load(s.light + x % SPAN), columns, row);
        if (vi_any(wet))
            paint =
                vu_select(wet, water_paint(&g, vf_max(-shore_m, vf_splat(0)), columns, row), paint);
        paint |= WS_ISO_FINE;
        for (uint32_t gaps = vi_bits((vi_load(g.drawn_y + x) + 1 < y) & (columns < iso.width));
             gaps; gaps &= gaps - 1) {
            int32_t lane = __builtin_ctz(gaps);
            fill_gap(ground, buffer, x + lane, y[lane], height[lane], wet[lane], paint[lane]);
        }
        memcpy(g.drawn_y + x, &y, sizeof y);
        vi_store_bytes((uint8_t *)g.drawn_wet + x, wet & 1, WS_LANES);
        /* Mostly the whole vector lands on one row. */
        if (count == WS_LANES && !vi_any(y != y[0]) && y[0] >= 0 && y[0] < iso.height) {
            memcpy(iso.paints + y[0] * iso.width + x, &paint, sizeof paint);
            vi_store_heights(iso.heights + y[0] * iso.width + x, level);
            continue;
        }
        for (uint32_t shown = vi_bits((y >= 0) & (y < iso.height) & (columns < iso.width)); shown;
             shown &= shown - 1) {
            int32_t lane = __builtin_ctz(shown), i = y[lane] * iso.width + x + lane;
            iso.paints[i] = paint[lane];
            iso.heights[i] = (int16_t)level[lane];
        }
    }
}
