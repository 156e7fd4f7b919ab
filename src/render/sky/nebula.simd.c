/*
 * The nebula's pixel shader. From back to front: stars, glowing gas, banks of dust whose edges
 * catch its light, and a thin dark smoke. Light is linear until the last step. The numbers were
 * tuned by eye.
 */
#include "render/sky/fields.simd.h"
#include "render/sky/shading.simd.h"

typedef struct nebula_style {
    ws_rgb faint, colour, companion, accent, rim;
    float glow_slope, glow_bias, cloud_bias, smoke_bias, threads;
} nebula_style;

enum {
    RUN = WS_BLOCK_WIDTH / WS_LANES
};

/* A vector of pixels on its way through the shading. */
typedef struct fragment {
    vf level;     /* The broad glow. */
    vf emptiness; /* Above 0 in the voids, where the dust thins out too. */
    vf thickness; /* Above 0 within a bank of dust. */
    vf heat, emission, illumination, transmittance, reddened;
    vrgb tint, light;
} fragment;

static ws_rgb linear(uint32_t hex, float strength)
{
    ws_rgb c = ws_rgb_from_hex(hex);
    return ws_rgb_scale((ws_rgb){c.r * c.r, c.g * c.g, c.b * c.b}, strength);
}

/* Below these values of their parameters, clouds shrink, then fade, and dust clears away. */
static const float SHRINK_BELOW_NEBULA = 0.6F, FADE_BELOW_NEBULA = 0.12F, CLEAR_BELOW_DUST = 0.15F;

static nebula_style style_of(const ws_sky *sky)
{
    float nebula = (float)sky->params.nebula, dust = (float)sky->params.dust;
    /* Less nebula means smaller clouds before it means dimmer ones. */
    float shrink = 1.7F * ws_maxf(SHRINK_BELOW_NEBULA - nebula, 0),
          fade = 3 * ws_maxf(FADE_BELOW_NEBULA - nebula, 0);
    float clear = ws_maxf(CLEAR_BELOW_DUST - dust, 0);
    return (nebula_style){
        .faint = linear(sky->faint, 1),
        .colour = linear(sky->colour, 1),
        .companion = linear(sky->companion, 1),
        .accent = linear(sky->accent, 1.3F),
        .rim = linear(sky->rim, 1),
        .glow_slope = 1 + shrink,
        .glow_bias = 0.3F * (nebula - SHRINK_BELOW_NEBULA) - 0.4F * shrink - fade,
        .cloud_bias = 0.26F * dust - 0.085F - 2.5F * clear,
        .smoke_bias = 0.28F * dust - 0.24F - clear,
        .threads = 0.14F + 0.16F * (float)sky->threads,
    };
}

/* Glow levels below this are voids. */
static const float VOID_LEVEL = -0.08F, PEAK_FLATTENING = 1.2F;

WS_INLINE void locate(const nebula_style *k, const ws_nebula_fields *f, int32_t i, fragment *here)
{
    /* The peaks are flattened, so that a game stays legible in front of them. */
    vf level = vf_load(f->glow + i) * k->glow_slope + k->glow_bias;
    here->level = level = vf_max(level, vf_splat(-1)) / (1.0F + PEAK_FLATTENING * positive(level));
    here->emptiness = positive(VOID_LEVEL - level);
    /* The glow has blown a hollow in the dust around it. */
    here->thickness = vf_load(f->cloud + i) - 0.4F * level - 1.1F * squared(positive(level)) -
                      1.05F * here->emptiness + k->cloud_bias;
}

/* Brightness in stops is a parabola in the heat or level: steep in faint gas, level in bright. */
static const float EMISSION_SLOPE = 9.9F, EMISSION_ROLLOFF = 4.6F, EMISSION_STOPS_DOWN = 3.3F;
static const float ILLUMINATION_SLOPE = 8.0F, ILLUMINATION_ROLLOFF = 4.0F,
                   ILLUMINATION_STOPS_DOWN = 2.3F;

WS_INLINE void heat_gas(const nebula_style *k, const ws_nebula_fields *f, int32_t i, fragment *here)
{
    vf threads = squared(squared(vf_load(f->wisps + i) * 0.5F + 0.5F)), level = here->level;
    vf heat =
        level + 0.62F * vf_load(f->gas + i) + k->threads * (threads * (threads + 0.3F) - 0.3F);
    here->heat = heat;
    here->emission =
        vf_exp2(heat * (EMISSION_SLOPE - EMISSION_ROLLOFF * heat) - EMISSION_STOPS_DOWN);
    here->illumination = vf_exp2(level * (ILLUMINATION_SLOPE - ILLUMINATION_ROLLOFF * level) -
                                 ILLUMINATION_STOPS_DOWN);
}

/* As gas heats, it goes from the faint colour to the main ones, and then to the accent. */
static const float BODY_START_HEAT = -0.25F, BODY_FULL_HEAT = 0.2F, ACCENT_START_HEAT = 0.13F,
                   ACCENT_FULL_HEAT = 0.5F;
static const float STAR_BRIGHTNESS = 1.6F, STAR_GAIN_IN_GAS = 9.0F;

WS_INLINE void light_gas(const nebula_style *k, vf hue, vrgb stars, fragment *here)
{
    vrgb body = vrgb_between(k->colour, k->companion, vf_smoothstep(-0.05F, 0.35F, hue));
    vrgb tint = vrgb_lerp(vrgb_splat(k->faint), body,
                          vf_smoothstep(BODY_START_HEAT, BODY_FULL_HEAT, here->heat));
    here->tint =
        vrgb_lerp(tint, vrgb_splat(k->accent),
                  vf_smoothstep(ACCENT_START_HEAT, ACCENT_FULL_HEAT, here->heat - 0.12F * hue));
    vrgb gas = vrgb_add(vrgb_scale(here->tint, here->emission + 0.006F),
                        vrgb_tinted((ws_rgb){1, 0.95F, 0.9F}, squared(here->emission) * 0.09F));
    /* More stars are born in the bright gas, and they must outshine it to be seen. */
    here->light =
        vrgb_add(gas, vrgb_scale((vrgb){squared(stars.r), squared(stars.g), squared(stars.b)},
                                 STAR_BRIGHTNESS + STAR_GAIN_IN_GAS * positive(here->level)));
}

/* Light dies quickly inside dust, which leaves a thin rim. A little scatters deeper. */
static const float RIM_FALLOFF = 50.0F, SCATTER_FALLOFF = 12.0F, SCATTER_STRENGTH = 0.35F;

/* The less dust there is a step towards the light, the more of it arrives. */
WS_INLINE vrgb dust_light(const nebula_style *k, const ws_nebula_fields *f, int32_t i, vf thickness,
                          vrgb tint)
{
    vf facing = vf_load(f->cloud + i) - vf_load(f->cloud_lightward + i),
       shadow = positive(thickness - facing);
    vf relief = vf_smoothstep(-0.04F, 0.08F, facing);
    vf direct = decay(shadow * RIM_FALLOFF) * (1.0F + 1.2F * relief) +
                SCATTER_STRENGTH * relief * decay(shadow * SCATTER_FALLOFF);
    vrgb ambient = vrgb_lerp(tint, vrgb_splat(k->faint), vf_splat(0.6F));
    return vrgb_add(vrgb_tinted(k->rim, direct), vrgb_scale(ambient, 0.07F + 0.2F * relief));
}

static const float DUST_DENSITY = 26.0F, DUST_EDGE_SOFTNESS = 0.035F;

WS_INLINE void apply_dust(const nebula_style *k, const ws_nebula_fields *f, int32_t i,
                          fragment *here)
{
    if (!vi_any(here->thickness > 0.0F))
        return;
    vf depth = positive(here->thickness) * DUST_DENSITY *
               vf_smoothstep(0, DUST_EDGE_SOFTNESS, here->thickness);
    vrgb dust = vrgb_scale(dust_light(k, f, i, here->thickness, here->tint), here->illumination);
    here->light = vrgb_lerp(here->light, dust, 1.0F - decay(depth));
}

/* Smoke's optical depth levels off, so that it never hides everything. */
static const float SMOKE_DENSITY = 120.0F, SMOKE_SATURATION = 0.2F, SMOKE_REDDENING = 0.07F;

WS_INLINE void apply_smoke(const nebula_style *k, vf smoke, fragment *here)
{
    vf depth = squared(positive(smoke - 0.5F * here->emptiness + k->smoke_bias)) * SMOKE_DENSITY;
    depth = depth / (1.0F + SMOKE_SATURATION * depth);
    here->transmittance = decay(depth * 0.9F);
    here->reddened = 1.0F + SMOKE_REDDENING * depth;
}

WS_INLINE vrgb finish_colour(const fragment *here)
{
    vrgb light = vrgb_scale(here->light, here->transmittance);
    light.r *= here->reddened;
    light.g /= here->reddened;
    light = vrgb_add(light, vrgb_scale(here->tint, here->illumination * 0.025F + 0.002F));
    return (vrgb){vf_sqrt(tone_map(light.r)), vf_sqrt(tone_map(light.g)),
                  vf_sqrt(tone_map(light.b))};
}

/* Several short passes over a row pipeline better than one long loop. */
static void shade_row(const nebula_style *k, const ws_nebula_fields *f, int32_t first,
                      ws_sky_block *block)
{
    fragment row[RUN];
    for (int32_t n = 0, i = first; n < RUN; n++, i += WS_LANES)
        locate(k, f, i, &row[n]);
    for (int32_t n = 0, i = first; n < RUN; n++, i += WS_LANES)
        heat_gas(k, f, i, &row[n]);
    for (int32_t n = 0, i = first; n < RUN; n++, i += WS_LANES)
        light_gas(k, vf_load(f->hue + i), block_load(block, i).colour, &row[n]);
    for (int32_t n = 0, i = first; n < RUN; n++, i += WS_LANES)
        apply_dust(k, f, i, &row[n]);
    for (int32_t n = 0, i = first; n < RUN; n++, i += WS_LANES)
        apply_smoke(k, vf_load(f->smoke + i), &row[n]);
    for (int32_t n = 0, i = first; n < RUN; n++, i += WS_LANES)
        block_store(block, i, (vrgba){finish_colour(&row[n]), vf_splat(1)});
}

static bool has_dust(const nebula_style *k, const ws_nebula_fields *f, int32_t count)
{
    for (int32_t i = 0; i < count; i += WS_LANES) {
        fragment here;
        locate(k, f, i, &here);
        if (vi_any(here.thickness > 0.0F))
            return true;
    }
    return false;
}

void WS_KERNEL(ws_sky_draw_nebula)(const ws_sky *sky, const ws_sky_surface *surface,
                                   ws_nebula_fields *fields, ws_sky_block *block)
{
    ws_nebula_sampler sampler = {sky, surface, fields};
    WS_KERNEL(ws_pyramid_lay_out)(block, sampler.levels);
    const nebula_style k = style_of(sky);
    int32_t count = WS_BLOCK_WIDTH * block->rows;
    WS_KERNEL(ws_nebula_sample)(&sampler);
    if (has_dust(&k, fields, count))
        WS_KERNEL(ws_nebula_sample_lightward)(&sampler);
    for (int32_t first = 0; first < count; first += WS_BLOCK_WIDTH)
        shade_row(&k, fields, first, block);
}
