/* Colouring the glow. */
#include "render/galaxy/glow.h"

#include "core/simd.h"

typedef struct colour {
    vf r, g, b;
} colour;

/* In linear light. */
static const ws_rgb EMPTY_SKY = {0.0007F, 0.0009F, 0.0026F};
static const ws_rgb DISC_STARS = {0.72F, 0.7F, 0.9F};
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

static inline colour shade(const ws_glow_look *look, const sample *at)
{
    float near = look->closeness, far = 1 - near;
    vf clumps = vf_exp2(at->gas_cloud * 1.5F), soot = vf_exp2(at->dust_cloud * 3.0F);
    vf grain = vf_exp2(at->grain);
    vf steep = soot * soot * (soot * soot), sharp = steep * (1.0F + soot * 0.5F),
       bank = sharp / (sharp + 130.0F);
    vf depth = at->dust * soot / (1.0F + 0.3F * soot) * (look->dustiness * (far + 0.2F * near)) +
               bank * (0.4F + at->dust_cloud * 3.0F) * near;

    colour light = {{0}, {0}, {0}};
    vf old = at->old / (1.0F + at->old * (near * (0.7F + 0.7F * near)));
    vf warmth = at->old / (at->old + 0.16F + at->young * 0.5F), core = at->old / (at->old + 4.0F);
    vf clouded = look->starlight * (far + near * (0.2F + 0.6F * clumps));
    add(&light, look->bulge, old * warmth * clouded);
    add(&light, DISC_STARS, old * (1.0F - warmth) * clouded);
    add(&light, look->young, at->young * clumps * (0.3F + 0.8F * grain) * look->starlight);
    vf knot = at->gas * clumps * clumps * grain * grain;
    knot = knot * knot / (knot + 0.02F) / (1.0F + at->gas * (6 * near)) * (far * 0.5F + near);
    add(&light, HYDROGEN, knot);
    add(&light, WARM_DUST, knot * knot * 0.2F / (1.0F + knot));

    /* Close up, thin gas shows everywhere, and shines most where it meets a bank of dust. */
    vf rich = vf_sqrt(at->young + 0.1F * old + 0.008F);
    vf front = vf_min(soot * soot * 0.16F, vf_splat(1.5F)) * (1.0F - bank);
    vf fold = at->gas_cloud - 0.15F + at->dust_cloud * 0.3F;
    vf veil = 1.0F / (1.0F + vf_abs(fold) * vf_select(fold > 0.0F, vf_splat(4), vf_splat(13)));
    vf nebula = near * near * 0.15F * rich / (0.5F + rich) * clumps * clumps *
                (0.25F + 0.55F * veil + front);
    nebula /= 1.0F + nebula * 1.5F;
    vf red = vf_smoothstep(-0.7F, 0.9F, at->hue + front * 0.3F + core * 0.45F);
    vf hot = vf_lerp(nebula / (nebula + 0.22F), vf_splat(0.6F), core * 0.45F);
    add(&light, HYDROGEN, nebula * red * red * (1.0F - 0.7F * hot) * (1.0F - 0.5F * core));
    add(&light, WARM_DUST, nebula * red * red * hot * (1.2F + front));
    add(&light, OXYGEN, nebula * (1.03F - red) * hot * 3.0F);
    add(&light, REFLECTION, nebula * (1.3F - red) * (1.0F - hot));

    /* Dust dims blue most. Some stars lie in front of it. */
    vf clear = vf_exp2(depth * -0.42F), clear2 = clear * clear;
    float in_front = 0.08F + 0.14F * near;
    return (colour){EMPTY_SKY.r + light.r * (in_front + (1 - in_front) * clear2),
                    EMPTY_SKY.g + light.g * (in_front + (1 - in_front) * clear2 * clear),
                    EMPTY_SKY.b + light.b * (in_front + (1 - in_front) * clear2 * clear2)};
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
