/* A planet's rings, as one row of texels from their inner edge to their outer. */
#include "render/planet/style.h"

/* Smooth steps between random values, one at each whole x. */
static float ringlets(uint64_t seed, double x)
{
    double a = ws_seed_unit(ws_seed_nth(seed, (int64_t)x));
    double b = ws_seed_unit(ws_seed_nth(seed, (int64_t)x + 1));
    return (float)(ws_lerp(a, b, ws_smoothstep(0.2, 0.8, x - floor(x))) - 0.5);
}

/* Rings are octaves of ringlets, with one clear gap, and are thinner outside it. */
static const float RINGLET_AMPLITUDE = 0.6F, RINGLET_GAIN = 0.8F;
static const double OUTER_RING_THINNING = 0.15, LEAST_RING_OPACITY = 0.03, MOST_RING_OPACITY = 0.96;
/* The inner rings are thin, and thicken between these shares of the way out. */
static const double INNER_OPACITY = 0.3, MAIN_RING_GAIN = 0.5, MAIN_RING_START = 0.1,
                    MAIN_RING_FULL = 0.35;
static const double INNER_FADE = 0.08, GAP_CLEAR = 0.025, GAP_EDGE = 0.03,
                    OPACITY_PER_DENSITY = 0.8;
static const float DUST = 0.55F, TONE_CONTRAST = 1.3F;

ws_status ws_rings_draw(ws_arena *arena, const ws_planet_style *style, int32_t width,
                        ws_raster *out)
{
    if (ws_raster_make(arena, width, 1, WS_PIXEL_RGBA8, out) != WS_OK)
        return WS_ERR_MEMORY;
    uint64_t seed = ws_seed_child(style->planet->traits.seed, "ringlets");
    bool giant = ws_planet_is_giant(&style->planet->traits);
    ws_rgb bright = giant ? style->bands.colours[4] : ws_rgb_from_hex(0xe4e0d8);
    ws_rgb dusty = ws_rgb_mix(giant ? style->bands.colours[2] : style->swatches[WS_SWATCH_SAND],
                              ws_rgb_from_hex(0x8c8070), DUST);
    double gap = ws_lerp(0.5, 0.75, ws_seed_unit(seed)), blur = 1.0 / width;
    for (int32_t i = 0; i < width; i++) {
        double at = (i + 0.5) / width;
        float density = 0, tone = 0, amplitude = RINGLET_AMPLITUDE;
        for (int32_t count = 5; count * 2 < width; count = count * 5 / 2) {
            density += amplitude * ringlets(seed + (uint64_t)count, at * count);
            tone += amplitude * ringlets(~seed + (uint64_t)count, at * count);
            amplitude *= RINGLET_GAIN;
        }
        double opacity = ws_clamp(
            INNER_OPACITY + MAIN_RING_GAIN * ws_smoothstep(MAIN_RING_START, MAIN_RING_FULL, at) +
                OPACITY_PER_DENSITY * density - (at > gap ? OUTER_RING_THINNING : 0),
            LEAST_RING_OPACITY, MOST_RING_OPACITY);
        opacity *= ws_smoothstep(GAP_CLEAR - blur, GAP_EDGE + blur, fabs(at - gap)) *
                   ws_smoothstep(blur / 2, INNER_FADE + blur, at) *
                   ws_smoothstep(blur / 2, 2 * blur, 1 - at);
        ws_rgba *pixel = (ws_rgba *)out->pixels + i;
        *pixel =
            ws_rgb_opaque(ws_rgb_mix(dusty, bright, ws_clampf(0.5F + TONE_CONTRAST * tone, 0, 1)));
        pixel->a = ws_channel_byte((float)opacity);
    }
    return WS_OK;
}
