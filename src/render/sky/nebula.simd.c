/*
 * The nebula's shader. From back to front: stars, glowing gas, banks of dust whose edges catch its
 * light, and a thin dark smoke. Gas and smoke are smooth, so they are shaded at every second pixel
 * and interpolated. Stars and the edges of the dust are sharp, and are added at every pixel. Light
 * is linear until the last step. The numbers were tuned by eye.
 */
#include "render/sky/shading.simd.h"

typedef struct nebula_style {
    ws_rgb faint, colour, companion, accent, rim;
    float glow_slope, glow_bias, cloud_bias, smoke_bias, threads;
} nebula_style;

static ws_rgb linear(uint32_t hex)
{
    return ws_rgb_squared(ws_rgb_from_hex(hex));
}

/* A value that is linear in one of the sky's parameters. */
typedef struct response {
    float at_zero, slope;
} response;

static const response CLOUD_BY_DUST = {-0.085F, 0.26F}, SMOKE_BY_DUST = {-0.24F, 0.28F},
                      GLOW_BY_NEBULA = {-0.18F, 0.3F}, THREADS_BY_SEED = {0.14F, 0.16F};

static float respond(response to, double parameter)
{
    return to.at_zero + to.slope * (float)parameter;
}

/* Below these values of their parameters, clouds shrink, then fade, and dust clears away. */
static const float SHRINK_BELOW_NEBULA = 0.6F, FADE_BELOW_NEBULA = 0.12F, CLEAR_BELOW_DUST = 0.15F;
static const float SHRINK_RATE = 1.7F, SHRINK_DIMMING = 0.4F, FADE_RATE = 3, CLEAR_RATE = 2.5F;
static const float ACCENT_STRENGTH = 1.3F;

static nebula_style style_of(const ws_sky *sky)
{
    float nebula = (float)sky->params.nebula, dust = (float)sky->params.dust;
    float shrink = SHRINK_RATE * ws_maxf(SHRINK_BELOW_NEBULA - nebula, 0);
    float fade = FADE_RATE * ws_maxf(FADE_BELOW_NEBULA - nebula, 0);
    float clear = ws_maxf(CLEAR_BELOW_DUST - dust, 0);
    return (nebula_style){
        .faint = linear(sky->faint),
        .colour = linear(sky->colour),
        .companion = linear(sky->companion),
        .accent = ws_rgb_scale(linear(sky->accent), ACCENT_STRENGTH),
        .rim = linear(sky->rim),
        .glow_slope = 1 + shrink,
        .glow_bias = respond(GLOW_BY_NEBULA, nebula) - SHRINK_DIMMING * shrink - fade,
        .cloud_bias = respond(CLOUD_BY_DUST, dust) - CLEAR_RATE * clear,
        .smoke_bias = respond(SMOKE_BY_DUST, dust) - clear,
        .threads = respond(THREADS_BY_SEED, sky->threads),
    };
}

/* What the half-resolution pass hands to the full one. A colour takes three channels. */
enum {
    GAS_LIGHT,
    STAR_GAIN = GAS_LIGHT + 3,
    THICKNESS, /* Above 0 within a bank of dust. */
    FACING,    /* How much thinner the dust is a step towards the light. */
    RIM_GAIN,
    RELIEF_GAIN, /* How much brighter DUST_LIGHT is on a slope that faces the light. */
    DUST_LIGHT,
    CHANNELS = DUST_LIGHT + 3
};

/* A vector of half-resolution samples on its way through the shading. */
typedef struct fragment {
    vf level;     /* The broad glow. */
    vf emptiness; /* Above 0 in the voids, where the dust thins out too. */
    vf heat, emission, illumination, transmittance, reddening;
    vrgb tint;
} fragment;

/* Glow levels below this are voids. */
static const float VOID_LEVEL = -0.08F, PEAK_FLATTENING = 1.2F;

WS_INLINE void find_level(const nebula_style *k, vf glow, fragment *here)
{
    /* The peaks are flattened, so that a game stays legible in front of them. */
    vf level = glow * k->glow_slope + k->glow_bias;
    here->level = vf_max(level, vf_splat(-1)) / (1.0F + PEAK_FLATTENING * positive(level));
    here->emptiness = positive(VOID_LEVEL - here->level);
}

/* Brightness in stops is a parabola: steep in faint gas, and level in bright. */
typedef struct exposure_curve {
    float slope, rolloff, stops_down;
} exposure_curve;

static const exposure_curve EMISSION = {.slope = 9.9F, .rolloff = 4.6F, .stops_down = 3.3F};
static const exposure_curve ILLUMINATION = {.slope = 8, .rolloff = 4, .stops_down = 2.3F};
static const float GAS_HEAT = 0.62F, THREAD_SOFTNESS = 0.3F, THREAD_MEAN = 0.3F;

WS_INLINE vf expose(exposure_curve curve, vf v)
{
    return vf_exp2(v * (curve.slope - curve.rolloff * v) - curve.stops_down);
}

WS_INLINE void heat_gas(const nebula_style *k, vf gas, vf wisps, fragment *here)
{
    vf threads = squared(squared(wisps * 0.5F + 0.5F));
    here->heat = here->level + GAS_HEAT * gas +
                 k->threads * (threads * (threads + THREAD_SOFTNESS) - THREAD_MEAN);
    here->emission = expose(EMISSION, here->heat);
    here->illumination = expose(ILLUMINATION, here->level);
}

/* As gas heats, it goes from the faint colour to the main ones, and then to the accent. */
static const float BODY_START_HEAT = -0.25F, BODY_FULL_HEAT = 0.2F, ACCENT_START_HEAT = 0.13F,
                   ACCENT_FULL_HEAT = 0.5F, ACCENT_DELAY_BY_HUE = 0.12F;
static const float COMPANION_START_HUE = -0.05F, COMPANION_FULL_HUE = 0.35F;

WS_INLINE void tint_gas(const nebula_style *k, vf hue, fragment *here)
{
    vrgb body = vrgb_between(k->colour, k->companion,
                             vf_smoothstep(COMPANION_START_HUE, COMPANION_FULL_HUE, hue));
    vrgb tint = vrgb_lerp(vrgb_splat(k->faint), body,
                          vf_smoothstep(BODY_START_HEAT, BODY_FULL_HEAT, here->heat));
    here->tint = vrgb_toward(
        tint, k->accent,
        vf_smoothstep(ACCENT_START_HEAT, ACCENT_FULL_HEAT, here->heat - ACCENT_DELAY_BY_HUE * hue));
}

/* Smoke's optical depth levels off, so that it never hides everything. */
static const float SMOKE_DENSITY = 120.0F, SMOKE_SATURATION = 0.2F, SMOKE_STOPS = 0.9F,
                   SMOKE_REDDENING = 0.07F;

WS_INLINE void find_smoke(const nebula_style *k, vf smoke, fragment *here)
{
    vf depth = squared(positive(smoke - 0.5F * here->emptiness + k->smoke_bias)) * SMOKE_DENSITY;
    depth = depth / (1.0F + SMOKE_SATURATION * depth);
    here->transmittance = decay(depth * SMOKE_STOPS);
    here->reddening = 1.0F + SMOKE_REDDENING * depth;
}

typedef float half_row[CHANNELS][WS_HALF_WIDTH];

/* A haze of the gas's colour lies in front of everything. */
static const float HAZE = 0.025F, MIN_HAZE = 0.002F;

WS_INLINE vf haze(const fragment *here)
{
    return here->illumination * HAZE + MIN_HAZE;
}

WS_INLINE void store_through_smoke(vrgb light, const fragment *here, half_row out, int32_t channel,
                                   int32_t x)
{
    light = vrgb_scale(light, here->transmittance);
    light.r *= here->reddening;
    light.g /= here->reddening;
    light = vrgb_add_scaled(light, here->tint, haze(here));
    vf_store(out[channel] + x, light.r);
    vf_store(out[channel + 1] + x, light.g);
    vf_store(out[channel + 2] + x, light.b);
}

/* The hottest gas burns out to white. */
static const ws_rgb WHITE_HEAT = {0.09F, 0.0855F, 0.081F};
static const float MIN_EMISSION = 0.006F, STAR_BRIGHTNESS = 1.6F, STAR_GAIN_IN_GAS = 9.0F;

WS_INLINE void store_gas(const fragment *here, half_row out, int32_t x)
{
    store_through_smoke(vrgb_add_scaled(vrgb_tinted(WHITE_HEAT, squared(here->emission)),
                                        here->tint, here->emission + MIN_EMISSION),
                        here, out, GAS_LIGHT, x);
    /* More stars are born in the bright gas, and they must outshine it to be seen. */
    vf_store(out[STAR_GAIN] + x,
             (STAR_BRIGHTNESS + STAR_GAIN_IN_GAS * positive(here->level)) * here->transmittance);
}

/* The glow has blown a hollow in the dust around it. */
static const float HOLLOW_SLOPE = 0.4F, HOLLOW_CURVE = 1.1F, VOID_THINNING = 1.05F;
/* Dust reflects a mixture of the gas's colour and the faint one, and more where it faces light. */
static const float DUST_FAINT_SHARE = 0.6F, DUST_AMBIENT = 0.07F, DUST_RELIEF = 0.2F;

WS_INLINE void store_dust(const nebula_style *k, vf cloud, vf lightward, const fragment *here,
                          half_row out, int32_t x)
{
    vf_store(out[THICKNESS] + x, cloud - HOLLOW_SLOPE * here->level -
                                     HOLLOW_CURVE * squared(positive(here->level)) -
                                     VOID_THINNING * here->emptiness + k->cloud_bias);
    vf_store(out[FACING] + x, cloud - lightward);
    vf lit = here->illumination * here->transmittance;
    vf_store(out[RIM_GAIN] + x, lit);
    vf_store(out[RELIEF_GAIN] + x, DUST_RELIEF * lit / (DUST_AMBIENT * lit + haze(here)));
    vrgb ambient = vrgb_toward(here->tint, k->faint, vf_splat(DUST_FAINT_SHARE));
    store_through_smoke(vrgb_scale(ambient, here->illumination * DUST_AMBIENT), here, out,
                        DUST_LIGHT, x);
}

enum {
    HALF_VECTORS = (WS_HALF_WIDTH + WS_LANES - 1) / WS_LANES
};

/* Where a half row's nth vector starts. The last may overlap the one before. */
WS_INLINE int32_t column(int32_t n)
{
    return ws_mini(n * WS_LANES, WS_HALF_WIDTH - WS_LANES);
}

WS_INLINE vf nth(const float *row, int32_t n)
{
    return vf_load(row + column(n));
}

/* The finest octaves cost the most, so two fields borrow the cloud's, at these strengths. */
static const float SMOKE_DETAIL = 1.6F, LIGHTWARD_DETAIL = -0.4F;

/* Several short passes over a row pipeline better than one long loop. */
static void shade_half_row(const nebula_style *style, const ws_nebula_fields *f, int32_t first,
                           half_row out)
{
    const nebula_style k = *style;
    fragment row[HALF_VECTORS];
    for (int32_t n = 0; n < HALF_VECTORS; n++)
        find_level(&k, nth(f->glow + first, n), &row[n]);
    for (int32_t n = 0; n < HALF_VECTORS; n++)
        heat_gas(&k, nth(f->gas + first, n), nth(f->wisps + first, n), &row[n]);
    for (int32_t n = 0; n < HALF_VECTORS; n++)
        tint_gas(&k, nth(f->hue + first, n), &row[n]);
    for (int32_t n = 0; n < HALF_VECTORS; n++)
        find_smoke(&k, nth(f->smoke + first, n) + SMOKE_DETAIL * nth(f->detail + first, n),
                   &row[n]);
    for (int32_t n = 0; n < HALF_VECTORS; n++)
        store_gas(&row[n], out, column(n));
    for (int32_t n = 0; n < HALF_VECTORS; n++)
        store_dust(&k, nth(f->cloud + first, n),
                   nth(f->cloud_lightward + first, n) +
                       LIGHTWARD_DETAIL * nth(f->detail + first, n),
                   &row[n], out, column(n));
}

typedef float full_row[CHANNELS][WS_BLOCK_WIDTH];

/* Four upsampled rows. A row of pixels lies on the second, or between that and the third. */
typedef struct row_window {
    float (*rows[4])[WS_BLOCK_WIDTH];
    bool between;
} row_window;

WS_INLINE vf channel_at(row_window w, int32_t channel, int32_t x)
{
    return w.between ? cubic_midpoint(w.rows[0][channel] + x, w.rows[1][channel] + x,
                                      w.rows[2][channel] + x, w.rows[3][channel] + x)
                     : vf_load(w.rows[1][channel] + x);
}

WS_INLINE vrgb colour_at(row_window w, int32_t channel, int32_t x)
{
    return (vrgb){channel_at(w, channel, x), channel_at(w, channel + 1, x),
                  channel_at(w, channel + 2, x)};
}

/* Light dies quickly inside dust, which leaves a thin rim. A little scatters deeper. */
static const float RIM_FALLOFF = 50.0F, SCATTER_FALLOFF = 12.0F, SCATTER_STRENGTH = 0.35F;
static const float RELIEF_START = -0.04F, RELIEF_FULL = 0.08F, RIM_RELIEF = 1.2F;
static const float DUST_DENSITY = 26.0F, DUST_EDGE_SOFTNESS = 0.035F;

/* The less dust there is a step towards the light, the more of it arrives. */
WS_INLINE vrgb apply_dust(ws_rgb rim, row_window w, int32_t x, vf thickness, vrgb behind)
{
    vf facing = channel_at(w, FACING, x), shadow = positive(thickness - facing);
    vf relief = vf_smoothstep(RELIEF_START, RELIEF_FULL, facing);
    vf direct = decay(shadow * RIM_FALLOFF) * (1.0F + RIM_RELIEF * relief) +
                SCATTER_STRENGTH * relief * decay(shadow * SCATTER_FALLOFF);
    vrgb dust =
        vrgb_add_scaled(vrgb_tinted(rim, direct * channel_at(w, RIM_GAIN, x)),
                        colour_at(w, DUST_LIGHT, x), 1.0F + relief * channel_at(w, RELIEF_GAIN, x));
    vf depth = positive(thickness) * DUST_DENSITY * vf_smoothstep(0, DUST_EDGE_SOFTNESS, thickness);
    return vrgb_lerp(behind, dust, 1.0F - decay(depth));
}

/* Interpolation may overshoot below zero. */
WS_INLINE vf display_value(vf light)
{
    return vf_sqrt(tone_map(positive(light)));
}

WS_INLINE void shade_pixels(ws_rgb rim, row_window w, int32_t first, ws_sky_block *block)
{
    enum {
        VECTORS = WS_BLOCK_WIDTH / WS_LANES
    };
    vrgb light[VECTORS];
    for (int32_t n = 0, x = 0; n < VECTORS; n++, x += WS_LANES) {
        vrgb stars = block_load(block, first + x).colour;
        light[n] = vrgb_add_scaled(colour_at(w, GAS_LIGHT, x), vrgb_squared(stars),
                                   channel_at(w, STAR_GAIN, x));
    }
    for (int32_t n = 0, x = 0; n < VECTORS; n++, x += WS_LANES) {
        vf thickness = channel_at(w, THICKNESS, x);
        if (vi_any(thickness > 0.0F))
            light[n] = apply_dust(rim, w, x, thickness, light[n]);
    }
    for (int32_t n = 0, x = 0; n < VECTORS; n++, x += WS_LANES) {
        vrgb shown = {display_value(light[n].r), display_value(light[n].g),
                      display_value(light[n].b)};
        block_store(block, first + x, (vrgba){shown, vf_splat(1)});
    }
}

void WS_KERNEL(ws_sky_draw_nebula)(const ws_sky *sky, const ws_sky_surface *surface,
                                   ws_nebula_fields *fields, ws_sky_block *block)
{
    int32_t half_rows = WS_KERNEL(ws_nebula_sample)(sky, surface, block, fields);
    const nebula_style k = style_of(sky);
    _Alignas(64) full_row ring[4];
    for (int32_t n = 0; n < half_rows; n++) {
        _Alignas(64) half_row half;
        shade_half_row(&k, fields, n * WS_HALF_WIDTH, half);
        for (int32_t channel = 0; channel < CHANNELS; channel++)
            upsample_row(half[channel], block->x & 1, WS_BLOCK_WIDTH, ring[n % 4][channel]);
        /* The last four half rows give two rows of pixels. */
        row_window w = {{ring[(n + 1) % 4], ring[(n + 2) % 4], ring[(n + 3) % 4], ring[n % 4]}};
        int32_t row = 2 * (n - 3) - (int32_t)(block->y & 1);
        if (row >= 0 && row < block->rows)
            shade_pixels(k.rim, w, row * WS_BLOCK_WIDTH, block);
        w.between = true;
        if (++row >= 0 && row < block->rows)
            shade_pixels(k.rim, w, row * WS_BLOCK_WIDTH, block);
    }
}
