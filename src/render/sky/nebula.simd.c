/*
 * A nebula, from the back: stars, glowing gas, banks of dust whose edges catch its light, and a
 * thin dark smoke. Light is linear until the last step.
 */
#include "render/sky/brush.simd.h"
#include "render/sky/fields.simd.h"

typedef struct look {
    ws_rgb faint, colour, companion, accent, rim;
    float glow_slope, glow_bias, cloud_bias, veil_bias, threads;
} look;

/* What the gas and the dust both need of a place. */
typedef struct region {
    vf level;     /* The broad glow. */
    vf emptiness; /* Above 0 in the voids, where the dust thins out too. */
    vf thickness; /* Above 0 within a bank of dust. */
} region;

static ws_rgb linear(uint32_t hex, float strength)
{
    ws_rgb c = ws_rgb_from_hex(hex);
    return ws_rgb_scale((ws_rgb){c.r * c.r, c.g * c.g, c.b * c.b}, strength);
}

static look look_of(const ws_sky *sky)
{
    float nebula = (float)sky->params.nebula, dust = (float)sky->params.dust;
    /* Less nebula means smaller clouds before it means dimmer ones. */
    float shrink = 1.7F * ws_maxf(0.6F - nebula, 0), fade = 3 * ws_maxf(0.12F - nebula, 0);
    float clear = ws_maxf(0.15F - dust, 0);
    return (look){
        .faint = linear(sky->faint, 1),
        .colour = linear(sky->colour, 1),
        .companion = linear(sky->companion, 1),
        .accent = linear(sky->accent, 1.3F),
        .rim = linear(sky->rim, 1),
        .glow_slope = 1 + shrink,
        .glow_bias = 0.3F * (nebula - 0.6F) - 0.4F * shrink - fade,
        .cloud_bias = 0.26F * dust - 0.085F - 2.5F * clear,
        .veil_bias = 0.28F * dust - 0.24F - clear,
        .threads = 0.14F + 0.16F * (float)sky->threads,
    };
}

WS_INLINE region region_at(const look *k, const ws_nebula_fields *f, int32_t i)
{
    /* The peaks are flattened, so that a game stays legible in front of them. */
    vf level = vf_load(f->glow + i) * k->glow_slope + k->glow_bias;
    level = vf_max(level, vf_splat(-1)) / (1.0F + 1.2F * positive(level));
    vf emptiness = positive(-0.08F - level);
    /* The glow has blown a hollow in the dust around it. */
    return (region){level, emptiness,
                    vf_load(f->cloud + i) - 0.4F * level - 1.1F * squared(positive(level)) -
                        1.05F * emptiness + k->cloud_bias};
}

/* Sets *tint to the gas's hue, and returns its light. */
WS_INLINE vrgb gas_light(const look *k, const ws_nebula_fields *f, int32_t i, vf level, vrgb *tint)
{
    vf hue = vf_load(f->hue + i), threads = squared(squared(vf_load(f->wisps + i) * 0.5F + 0.5F));
    vf heat =
        level + 0.62F * vf_load(f->gas + i) + k->threads * (threads * (threads + 0.3F) - 0.3F);
    vf emission = vf_exp2(heat * (9.9F - 4.6F * heat) - 3.3F);
    vrgb body = between(k->colour, k->companion, vf_smoothstep(-0.05F, 0.35F, hue));
    *tint = rgb_lerp(rgb_splat(k->faint), body, vf_smoothstep(-0.25F, 0.2F, heat));
    *tint = rgb_lerp(*tint, rgb_splat(k->accent), vf_smoothstep(0.13F, 0.5F, heat - 0.12F * hue));
    return rgb_add(rgb_scale(*tint, emission + 0.006F),
                   tinted((ws_rgb){1, 0.95F, 0.9F}, squared(emission) * 0.09F));
}

/* The less dust there is a step towards the light, the more of it arrives. */
WS_INLINE vrgb dust_light(const look *k, const ws_nebula_fields *f, int32_t i, vf thickness,
                          vrgb tint)
{
    vf facing = vf_load(f->cloud + i) - vf_load(f->lee + i), shadow = positive(thickness - facing);
    vf relief = vf_smoothstep(-0.04F, 0.08F, facing);
    vf direct =
        decay(shadow * 50.0F) * (1.0F + 1.2F * relief) + 0.35F * relief * decay(shadow * 12.0F);
    vrgb ambient = rgb_lerp(tint, rgb_splat(k->faint), vf_splat(0.6F));
    return rgb_add(tinted(k->rim, direct), rgb_scale(ambient, 0.07F + 0.2F * relief));
}

WS_INLINE vrgb through_smoke(vrgb light, vf veil)
{
    vf depth = squared(positive(veil)) * 120.0F;
    depth = depth / (1.0F + 0.2F * depth);
    vf passed = decay(depth * 0.9F), reddened = 1.0F + 0.07F * depth;
    return (vrgb){light.r * passed * reddened, light.g * passed / reddened, light.b * passed};
}

WS_INLINE vrgb shade(const look *k, const ws_nebula_fields *f, int32_t i, vrgb stars, bool dusty)
{
    region here = region_at(k, f, i);
    vrgb tint, light = gas_light(k, f, i, here.level, &tint);
    /* More stars are born in the bright gas, and they must outshine it to be seen. */
    vf starlight = 1.6F + 9.0F * positive(here.level);
    light = rgb_add(
        light, rgb_scale((vrgb){squared(stars.r), squared(stars.g), squared(stars.b)}, starlight));
    vf lamp = vf_exp2(here.level * (8.0F - 4.0F * here.level) - 2.3F);
    if (dusty) {
        vf depth = positive(here.thickness) * 26.0F * vf_smoothstep(0, 0.035F, here.thickness);
        light = rgb_lerp(light, rgb_scale(dust_light(k, f, i, here.thickness, tint), lamp),
                         1.0F - decay(depth));
    }
    light = through_smoke(light, vf_load(f->veil + i) - 0.5F * here.emptiness + k->veil_bias);
    light = rgb_add(light, rgb_scale(tint, lamp * 0.025F + 0.002F));
    return (vrgb){vf_sqrt(expose(light.r)), vf_sqrt(expose(light.g)), vf_sqrt(expose(light.b))};
}

static bool has_dust(const look *k, const ws_nebula_fields *f, int32_t count)
{
    vf most = vf_splat(0);
    for (int32_t i = 0; i < count; i += WS_LANES)
        most = vf_max(most, region_at(k, f, i).thickness);
    return vi_any(most > 0.0F);
}

void WS_KERNEL(ws_sky_paint_nebula)(const ws_sky *sky, const ws_sky_surface *surface,
                                    ws_nebula_fields *fields, ws_sky_block *block)
{
    const ws_nebula_sampler sampler = {sky, surface, block, fields};
    const look k = look_of(sky);
    int32_t count = WS_BLOCK_WIDTH * block->rows;
    WS_KERNEL(ws_nebula_sample)(&sampler);
    bool dusty = has_dust(&k, fields, count);
    if (dusty)
        WS_KERNEL(ws_nebula_sample_lee)(&sampler);
    for (int32_t i = 0; i < count; i += WS_LANES)
        block_store(block, i,
                    (paint){shade(&k, fields, i, block_load(block, i).colour, dusty), vf_splat(1)});
}
