/* Colouring the glow. */
#include "render/galaxy/glow.h"

#include "core/simd.h"

typedef struct colour {
    vf r, g, b;
} colour;

/* In linear light. */
static const ws_rgb EMPTY_SKY = {0.0007F, 0.0009F, 0.0026F};
static const ws_rgb HYDROGEN = {1.2F, 0.16F, 0.42F}, OXYGEN = {0.12F, 0.52F, 0.8F};
static const ws_rgb REFLECTION = {0.1F, 0.19F, 1}, WARM_DUST = {1.1F, 0.52F, 0.12F};

static inline void add(colour *sum, ws_rgb tint, vf amount)
{
    sum->r += tint.r * amount;
    sum->g += tint.g * amount;
    sum->b += tint.b * amount;
}

/* What one pixel is made from. */
typedef struct sample {
    vf old, young, gas, dust;
    vf dust_cloud, gas_cloud, hue, grain;
} sample;

/* The clouds as multipliers around 1. */
typedef struct weather {
    vf clumps, grain, soot;
    vf bank; /* 0 in the clear, rising steeply to 1 inside a bank of dust. */
} weather;

WS_INLINE weather weather_at(const sample *at)
{
    vf soot = vf_exp2(at->dust_cloud * 3.0F);
    vf steep = soot * soot * (soot * soot) * (1.0F + soot * 0.5F);
    return (weather){vf_exp2(at->gas_cloud * 1.5F), vf_exp2(at->grain), soot,
                     steep / (steep + 150.0F)};
}

/* Rises with value at first, and levels off at 1 / rate. */
WS_INLINE vf level_off(vf value, vf rate)
{
    return value / (1.0F + value * rate);
}

/* From 0, through a half when value is middle, towards 1. */
WS_INLINE vf share(vf value, vf middle)
{
    return value / (value + middle);
}

/* old is the old light, held back so that the core does not dazzle from close up. */
WS_INLINE void add_starlight(const ws_glow_look *look, const sample *at, const weather *sky, vf old,
                             colour *light)
{
    float near = look->closeness;
    vf warmth = share(at->old, 0.16F + at->young * 0.5F);
    old *= look->starlight * (1 - near + near * (0.2F + 0.6F * sky->clumps));
    /* A slight mottle, as a real bulge has, breaks up the steps between shades. */
    old *= 1.0F + at->grain * 0.15F / (1.0F + old * 5.0F);
    add(light, look->palette.bulge, old * warmth);
    add(light, look->palette.disc, old * (1.0F - warmth));
    add(light, look->palette.young,
        at->young * sky->clumps * (0.3F + 0.8F * sky->grain) * look->starlight);
}

/* The pink knots, torn up by the clouds and whitening at their hearts. */
WS_INLINE void add_knots(const ws_glow_look *look, const sample *at, const weather *sky,
                         colour *light)
{
    float near = look->closeness;
    vf tatters = sky->clumps * sky->grain;
    vf knot = level_off(at->gas * look->palette.gas, vf_splat(6 * near)) * tatters * tatters;
    knot *= share(knot, vf_splat(0.02F)) * (0.5F + 0.5F * near);
    add(light, HYDROGEN,
        knot + at->young * sky->clumps * (look->palette.blush * look->starlight) *
                   share(at->gas + at->dust * 0.1F, vf_splat(0.15F)));
    add(light, WARM_DUST, knot * share(knot, vf_splat(1)) * 0.2F);
}

/* Close up, thin gas shows everywhere. It shines most in folds, and where it meets the dust. */
WS_INLINE void add_nebula(float strength, const sample *at, const weather *sky, vf old,
                          colour *light)
{
    vf richness = share(vf_sqrt(at->young + 0.1F * old + 0.005F), vf_splat(0.5F));
    vf front = vf_min(sky->soot * sky->soot * 0.16F, vf_splat(1.5F)) * (1.0F - sky->bank);
    vf fold = at->gas_cloud - 0.15F + at->dust_cloud * 0.3F;
    vf veil = 0.55F / (1.0F + vf_max(fold * 4.0F, fold * -13.0F));
    vf nebula = strength * richness * sky->clumps * sky->clumps * (0.25F + veil + front);
    nebula = level_off(nebula, vf_splat(0.9F));

    /* Red turns to gold and blue to turquoise where it is brightest. The core leans to gold. */
    vf core = share(at->old, vf_splat(4));
    vf red = vf_smoothstep(-0.65F, 1.0F, at->hue + front * 0.3F + core * 0.25F);
    vf hot = vf_lerp(share(nebula, vf_splat(0.22F)), vf_splat(0.6F), core * 0.35F);
    add(light, HYDROGEN, nebula * red * red * (1.0F - 0.7F * hot) * (1.0F - 0.3F * core));
    add(light, WARM_DUST, nebula * red * red * hot * (1.2F + front));
    add(light, OXYGEN, nebula * (1.03F - red) * hot * 3.0F);
    add(light, REFLECTION, nebula * (1.3F - red) * (1.0F - hot) * 1.15F);
}

/* Dust dims blue most. Some of the light is in front of it. */
WS_INLINE colour dim(const ws_glow_look *look, const sample *at, const weather *sky, colour light)
{
    float near = look->closeness, in_front = 0.08F + 0.14F * near, behind = 1 - in_front;
    vf lanes = at->dust * level_off(sky->soot, vf_splat(0.3F)) *
               (look->palette.dustiness * (1 - 0.8F * near));
    vf banks = sky->bank * (0.4F + at->dust_cloud * 3.0F) * near;
    vf clear = vf_exp2((lanes + banks) * -0.42F), clear2 = clear * clear;
    return (colour){EMPTY_SKY.r + light.r * (in_front * (1 - 0.35F * near) + behind * clear2),
                    EMPTY_SKY.g +
                        light.g * (in_front * (1 - 0.2F * near) + behind * clear2 * clear),
                    EMPTY_SKY.b + light.b * (in_front + behind * clear2 * clear2)};
}

WS_INLINE colour shade(const ws_glow_look *look, const sample *at)
{
    float near = look->closeness;
    weather sky = weather_at(at);
    vf old = level_off(at->old, vf_splat(0.7F * near * (1 + near)));
    colour light = {{0}, {0}, {0}};
    add_starlight(look, at, &sky, old, &light);
    add_knots(look, at, &sky, &light);
    if (near > 0)
        add_nebula(look->nebula, at, &sky, old, &light);
    return dim(look, at, &sky, light);
}

void WS_KERNEL(ws_glow_add_octave)(float *sum, const float *octave, float weight, int32_t count)
{
    for (int32_t i = 0; i < count; i += WS_LANES) {
        /* Creases where the noise crosses zero read as filaments. */
        vf noise = vf_load(octave + i), crease = 0.27F - vf_sqrt(noise * noise + 0.002F);
        vf_store(sum + i, vf_load(sum + i) + (noise * 0.55F + crease * 1.2F) * weight);
    }
}

typedef float line[WS_BLOCK_SIZE];

WS_INLINE void stretch_by(int32_t step, const float *restrict from, int32_t width,
                          float *restrict to)
{
    for (int32_t x = 0; x < width; x += step, from++)
        for (int32_t k = 0; k < step; k++)
            to[x + k] = from[0] + (from[1] - from[0]) * ((float)k / (float)step);
}

static void stretch(int32_t step, const float *from, int32_t width, float *to)
{
    if (step == 1)
        memcpy(to, from, (size_t)width * sizeof *to);
    else if (step == 2)
        stretch_by(2, from, width, to);
    else
        stretch_by(4, from, width, to);
}

static void sample_map(const ws_glow *glow, int32_t row, line out[WS_LIGHT_KINDS])
{
    const ws_patch *block = &glow->block;
    ws_galaxy_field field;
    field.count = block->width / glow->step + (glow->step > 1);
    float y = ws_field_place(((double)(block->y + row) + 0.5) * block->ly_per_pixel);
    for (int32_t i = 0; i < field.count; i++) {
        field.x[i] = glow->places[i];
        field.y[i] = y;
    }
    WS_KERNEL(ws_galaxy_sample_lanes)(glow->galaxy, true, &field);
    for (int32_t kind = 0; kind < WS_LIGHT_KINDS; kind++)
        stretch(glow->step, field.light[kind], block->width, out[kind]);
}

static void sample_clouds(const ws_glow *glow, int32_t row, line out[WS_CLOUD_KINDS])
{
    for (int32_t kind = 0; kind < WS_CLOUD_KINDS; kind++)
        stretch(WS_CLOUD_STEP, &glow->broad[kind][(ptrdiff_t)(row / WS_CLOUD_STEP) * glow->columns],
                glow->block.width, out[kind]);
}

/* Two stretched rows of samples, and how far down between them the pixels in hand lie. */
typedef struct between {
    line *above, *below;
    float down;
} between;

static inline vf value_at(const between *rows, int32_t kind, int32_t x)
{
    return vf_lerp(vf_load(rows->above[kind] + x), vf_load(rows->below[kind] + x),
                   vf_splat(rows->down));
}

static void shade_row(const ws_glow *glow, between map, between clouds, int32_t row, ws_film *film)
{
    const ws_glow_look look = glow->look;
    const float *fine_dust = &glow->fine[WS_CLOUD_DUST][(ptrdiff_t)row * film->width];
    const float *fine_gas = &glow->fine[WS_CLOUD_GAS][(ptrdiff_t)row * film->width];
    for (int32_t x = 0; x < film->width; x += WS_LANES) {
        sample at = {
            value_at(&map, WS_LIGHT_OLD, x),
            value_at(&map, WS_LIGHT_YOUNG, x),
            value_at(&map, WS_LIGHT_GAS, x),
            value_at(&map, WS_LIGHT_DUST, x),
            (value_at(&clouds, WS_CLOUD_DUST, x) + vf_load(fine_dust + x) * glow->fine_weight) *
                look.contrast,
            (value_at(&clouds, WS_CLOUD_GAS, x) + vf_load(fine_gas + x) * glow->fine_weight) *
                look.contrast,
            value_at(&clouds, WS_CLOUD_HUE, x),
            vf_load(fine_gas + x) * look.grain};
        colour light = shade(&look, &at);
        vf_store(film->light[row][0] + x, light.r);
        vf_store(film->light[row][1] + x, light.g);
        vf_store(film->light[row][2] + x, light.b);
    }
}

/* Moves down to a row, and says whether that needs a new row of samples below. */
static bool descend(between *rows, int32_t row, int32_t step)
{
    rows->down = (float)(row % step) / (float)step;
    if (row % step == 0)
        *rows = (between){rows->below, rows->above, 0};
    return row % step == 0;
}

void WS_KERNEL(ws_glow_shade)(const ws_glow *glow, ws_film *film)
{
    line map_rows[2][WS_LIGHT_KINDS], cloud_rows[2][WS_CLOUD_KINDS];
    between map = {map_rows[0], map_rows[1], 0}, clouds = {cloud_rows[0], cloud_rows[1], 0};
    sample_map(glow, film->top, map.below);
    sample_clouds(glow, film->top, clouds.below);
    for (int32_t row = 0; row < film->rows; row++) {
        if (descend(&map, row, glow->step))
            sample_map(glow, film->top + row + glow->step, map.below);
        if (descend(&clouds, row, WS_CLOUD_STEP))
            sample_clouds(glow, film->top + row + WS_CLOUD_STEP, clouds.below);
        shade_row(glow, map, clouds, row, film);
    }
}
