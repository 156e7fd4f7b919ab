/* The passes over a whole isometric buffer. */
#include "render/building/iso.h"

#include "render/building/heights.simd.h"

static const double OUTLINE_STEP_PX = 3.5; /* A smaller drop in height has no outline. */
static const double SHADOW_BIAS_PX = 1.5;

enum {
    OUTLINE_TONE = 1
};

WS_INLINE vi higher(vi a, vi b)
{
    return (a & (a > b)) | (b & (a <= b));
}

WS_INLINE vi gather_heights(const int16_t *from, vi at)
{
    /* On level ground they lie side by side. */
    if (!vi_any(at != vi_ramp() + at[0]))
        return vi_load_heights(from + at[0]);
    int16_t heights[WS_LANES];
#pragma GCC unroll 16
    for (int32_t lane = 0; lane < WS_LANES; lane++)
        heights[lane] = from[at[lane]];
    return vi_load_heights(heights);
}

/* The last vector of a row runs on into the next, or into the buffer's padding, and keeps that. */
static void cast_shadows(const ws_iso_buffer *buffer)
{
    const ws_iso_buffer iso = *buffer;
    int32_t bias = ws_iso_height(SHADOW_BIAS_PX / iso.zoom);
    float per_step = (float)(iso.zoom / WS_HEIGHT_STEPS), margin = (float)iso.shadow_margin + 0.5F;
    for (int32_t y = 0; y < iso.height; y++)
        for (int32_t x = 0, i = y * iso.width; x < iso.width; x += WS_LANES, i += WS_LANES) {
            vi paint = vi_load((const int32_t *)iso.paints + i),
               height = vi_load_heights(iso.heights + i);
            vi in_row = vi_ramp() + x < iso.width;
            if (iso.night) {
                paint &= ~(in_row & WS_ISO_LIGHT);
                memcpy(iso.paints + i, &paint, sizeof paint);
                continue;
            }
            vf lift = vf_from_int(height) * per_step;
            vi column = vi_from_float(vf_from_int(vi_ramp() + x) + margin +
                                      lift * (float)WS_SHADOW_REACH),
               row = vi_from_float((float)y + margin + lift);
            vi lit = in_row & ((paint & (WS_ISO_SUNWARD | WS_ISO_GLOW)) == WS_ISO_SUNWARD) &
                     (column >= 0) & (row >= 0) & (column < iso.shadow_width) &
                     (row < iso.shadow_height);
            if (!vi_any(lit))
                continue;
            vi blocked =
                gather_heights(iso.shadows, (row & lit) * iso.shadow_width + (column & lit));
            vi lowered = -higher(-(paint & WS_ISO_TONE), vi_splat(-WS_SHADOW_TONES));
            paint -= lowered & lit & (blocked > height + bias);
            memcpy(iso.paints + i, &paint, sizeof paint);
        }
}

/* A pixel just behind an edge takes the darkest shade of what is in front of it. */
WS_INLINE void outline_pixel(const ws_iso_buffer *iso, int32_t step, int32_t x, int32_t y)
{
    const int16_t *heights = iso->heights;
    int32_t width = iso->width, i = y * width + x;
    const int32_t around[] = {i - (x > 0), i + (x < width - 1), y > 0 ? i - width : i,
                              y < iso->height - 1 ? i + width : i};
    int32_t highest = ws_maxi(ws_maxi(heights[around[0]], heights[around[1]]),
                              ws_maxi(heights[around[2]], heights[around[3]]));
    for (int32_t k = 0; k < 4 && highest > heights[i] + step; k++) {
        ws_iso_paint front = iso->paints[around[k]];
        if (heights[around[k]] == highest && !(front & WS_ISO_FINE)) {
            /* Over another surface, a softer line is enough. */
            int32_t tone = iso->paints[i] ? OUTLINE_TONE + 1 : OUTLINE_TONE - 1;
            iso->paints[i] = ws_iso_paint_of(front >> 8, tone) | (iso->paints[i] & WS_ISO_FINE);
            return;
        }
    }
}

/* Vectors find the few pixels that may be behind an edge. */
static void draw_outlines(const ws_iso_buffer *buffer)
{
    const ws_iso_buffer iso = *buffer;
    int32_t step = ws_iso_height(OUTLINE_STEP_PX / iso.zoom);
    for (int32_t y = 0; y < iso.height; y++) {
        const int16_t *row = iso.heights + y * iso.width, *above = y > 0 ? row - iso.width : row,
                      *below = y < iso.height - 1 ? row + iso.width : row;
        outline_pixel(&iso, step, 0, y);
        for (int32_t x = 1; x < iso.width; x += WS_LANES) {
            vi highest = higher(higher(vi_load_heights(row + x - 1), vi_load_heights(row + x + 1)),
                                higher(vi_load_heights(above + x), vi_load_heights(below + x)));
            for (uint32_t behind = vi_bits((highest > vi_load_heights(row + x) + step) &
                                           (vi_ramp() + x < iso.width));
                 behind; behind &= behind - 1)
                outline_pixel(&iso, step, x + __builtin_ctz(behind), y);
        }
    }
}

void WS_KERNEL(ws_iso_shade)(ws_iso_buffer *iso)
{
    cast_shadows(iso);
    draw_outlines(iso);
}

/* Adds the red, green and blue of some paints, which are `stride` apart, to sums. */
WS_INLINE void add_colours(const ws_ramps *ramps, const ws_iso_paint *from, int32_t stride,
                           vu sums[3])
{
    vu paints = {0}, red = {0}, green = {0}, blue = {0};
#pragma GCC unroll 16
    for (int32_t lane = 0; lane < WS_LANES; lane++) {
        paints[lane] = from[lane * stride];
        const uint32_t *step = ramps->channels[from[lane * stride] & 255];
        red[lane] = step[0];
        green[lane] = step[1];
        blue[lane] = step[2];
    }
    const vu steps[] = {red, green, blue};
#pragma GCC unroll 3
    for (int32_t k = 0; k < 3; k++)
        sums[k] +=
            ((paints >> (24 - 8 * k) & 255) * (steps[k] & 0xFFFF) + (steps[k] >> 16)) >> 8 & 255;
}

void WS_KERNEL(ws_iso_resolve)(const ws_iso_buffer *iso, int32_t samples, ws_raster *out)
{
    ws_ramps ramps;
    ws_ramps_make(iso->night, &ramps);
    int32_t width = out->width;
    for (int32_t y = 0; y < out->height; y++) {
        const ws_iso_paint *row = iso->paints + samples * y * iso->width;
        uint8_t *pixels = (uint8_t *)out->pixels + 3 * y * width;
        for (int32_t x = 0; x < width; x += WS_LANES) {
            vu sums[3] = {{0}};
            if (samples == 1)
                add_colours(&ramps, row + x, 1, sums);
            for (int32_t i = 0; i < 4 && samples == 2; i++)
                add_colours(&ramps, row + i / 2 * iso->width + 2 * x + i % 2, 2, sums);
            int32_t shift = 2 * (samples - 1);
            vi_store_rgb(pixels + 3 * x, (vi)(sums[0] >> shift), (vi)(sums[1] >> shift),
                         (vi)(sums[2] >> shift), width - x);
        }
    }
}
