/* Colour arithmetic, with channels from 0 to 1. */
#ifndef WS_CORE_COLOUR_H
#define WS_CORE_COLOUR_H

#include <worldseed/raster.h>

#include "core/maths.h"

typedef struct ws_rgb {
    float r, g, b;
} ws_rgb;

/* Inigo Quilez's palettes: each channel is base + swing * cos(2 pi (rate * t + phase)). */
typedef struct ws_cosine_palette {
    ws_rgb base, swing, rate, phase;
} ws_cosine_palette;

ws_rgb ws_cosine_colour(const ws_cosine_palette *palette, double t);

/* The hue of a black body, with its strongest channel full. */
ws_rgb ws_blackbody_colour(double kelvin);

/* Hue is in whole turns. */
ws_rgb ws_hsv_colour(double hue, double saturation, double value);

static inline ws_rgb ws_rgb_from_hex(uint32_t hex)
{
    return (ws_rgb){(float)(hex >> 16 & 255) / 255, (float)(hex >> 8 & 255) / 255,
                    (float)(hex & 255) / 255};
}

static inline ws_rgb ws_rgb_mix(ws_rgb a, ws_rgb b, float t)
{
    return (ws_rgb){a.r + (b.r - a.r) * t, a.g + (b.g - a.g) * t, a.b + (b.b - a.b) * t};
}

static inline ws_rgb ws_rgb_scale(ws_rgb a, float factor)
{
    return (ws_rgb){a.r * factor, a.g * factor, a.b * factor};
}

/* a + b * factor */
static inline ws_rgb ws_rgb_add_scaled(ws_rgb a, ws_rgb b, float factor)
{
    return (ws_rgb){a.r + b.r * factor, a.g + b.g * factor, a.b + b.b * factor};
}

/* From display values to linear light, taking the gamma as 2. It also deepens a tint. */
static inline ws_rgb ws_rgb_squared(ws_rgb a)
{
    return (ws_rgb){a.r * a.r, a.g * a.g, a.b * a.b};
}

/* The strongest channel. */
static inline float ws_rgb_peak(ws_rgb a)
{
    return ws_maxf(a.r, ws_maxf(a.g, a.b));
}

static inline uint8_t ws_channel_byte(float value)
{
    return (uint8_t)(ws_clampf(value, 0, 1) * 255 + 0.5F);
}

static inline ws_rgba ws_rgb_opaque(ws_rgb a)
{
    return (ws_rgba){ws_channel_byte(a.r), ws_channel_byte(a.g), ws_channel_byte(a.b), 255};
}

static inline ws_rgba ws_rgba_with_alpha(ws_rgba colour, uint8_t alpha)
{
    colour.a = alpha;
    return colour;
}

/* With an opacity from 0 to 1 in place of its own. */
static inline ws_rgba ws_rgba_faded(ws_rgba colour, double opacity)
{
    return ws_rgba_with_alpha(colour, (uint8_t)(255 * opacity + 0.5));
}

/* a, moved towards b by share / 256. */
static inline uint32_t ws_hex_mix(uint32_t a, uint32_t b, uint32_t share)
{
    uint32_t outer = (a & 0xFF00FF) * (256 - share) + (b & 0xFF00FF) * share;
    uint32_t green = (a & 0xFF00) * (256 - share) + (b & 0xFF00) * share;
    return (outer >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

static inline ws_rgba ws_hex_alpha(uint32_t hex, uint8_t alpha)
{
    return ws_rgba_with_alpha(ws_rgba_hex(hex), alpha);
}

/* The opacity is rounded down. */
static inline ws_rgba ws_hex_faded(uint32_t hex, double opacity)
{
    return ws_hex_alpha(hex, (uint8_t)(255 * ws_clamp(opacity, 0, 1)));
}

/* 0xRRGGBB, moved so far towards white. */
static inline ws_rgba ws_rgba_lightened(uint32_t hex, float share)
{
    return ws_rgb_opaque(ws_rgb_mix(ws_rgb_from_hex(hex), (ws_rgb){1, 1, 1}, share));
}

/* 0xAABBGGRR */
static inline uint32_t ws_rgba_packed(ws_rgba a)
{
    return a.r | (uint32_t)a.g << 8 | (uint32_t)a.b << 16 | (uint32_t)a.a << 24;
}

/* 0xRRGGBB */
static inline uint32_t ws_rgb_to_hex(ws_rgb a)
{
    ws_rgba bytes = ws_rgb_opaque(a);
    return (uint32_t)bytes.r << 16 | (uint32_t)bytes.g << 8 | bytes.b;
}

#endif
