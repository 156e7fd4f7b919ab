/*
 * The glow's pixel shader. It interpolates the density map's four channels (old stars, young
 * stars, gas and dust) and the cloud noise, sums starlight, hydrogen knots and nebula, and dims
 * the sum by dust. The numbers were tuned by eye.
 */
#include "render/galaxy/glow.h"

#include "core/colour.simd.h"

/* In linear light. */
static const ws_rgb EMPTY_SKY = {0.0007F, 0.0009F, 0.0026F};
static const ws_rgb HYDROGEN = {1.2F, 0.16F, 0.42F}, OXYGEN = {0.12F, 0.52F, 0.8F};
static const ws_rgb REFLECTION = {0.1F, 0.19F, 1}, WARM_DUST = {1.1F, 0.52F, 0.12F};

/* 2^v to a third of one per cent, for a v within 100 of zero. */
WS_INLINE vf rough_exp2(vf v)
{
    vu fixed = (vu)vi_from_float(v * 0x1p23F);
    vf m = (vf)((fixed & 0x7FFFFFU) | 0x3F800000U);
    return (vf)((vu)(m * m * (1.0F / 3) + 2.0F / 3) + (fixed & ~0x7FFFFFU));
}

/* What one pixel is made from. */
typedef struct sample {
    vf old, young, gas, dust;
    vf old_limited; /* Soft-limited, so that the core does not dazzle from close up. */
    vf dust_cloud, gas_cloud, hue, speck;
    vf clumps, grain, dust_density; /* The clouds as multipliers around 1. */
    vf bank;                        /* 0 in the clear, rising steeply to 1 inside a bank of dust. */
    vf front, nebula;               /* How near a bank's edge it is, and the thin gas's light. */
    vrgb light;
    int32_t x;
} sample;

/* Rises with value at first, and levels off at 1 / rate. */
WS_INLINE vf soft_limit(vf value, vf rate)
{
    return value / (1.0F + value * rate);
}

/* From 0, through a half when value is middle, towards 1. */
WS_INLINE vf saturate(vf value, vf middle)
{
    return value / (value + middle);
}

/* Cloud noise is in stops: these say how many it spans. */
static const float DUST_CLOUD_STOPS = 3.0F, GAS_CLOUD_STOPS = 1.5F;

/* A bank is half way to solid where the dust's density is about 2.8 times the usual. */
static const float BANK_THRESHOLD = 150, CLOSE_CORE_LIMIT = 0.7F;

WS_INLINE void sample_multipliers(const ws_glow_style *style, sample *at)
{
    float near = style->closeness;
    vf dust_density = rough_exp2(at->dust_cloud * DUST_CLOUD_STOPS);
    vf steep =
        dust_density * dust_density * (dust_density * dust_density) * (1.0F + dust_density * 0.5F);
    at->dust_density = dust_density;
    at->bank = saturate(steep, vf_splat(BANK_THRESHOLD));
    at->clumps = rough_exp2(at->gas_cloud * GAS_CLOUD_STOPS);
    at->grain = rough_exp2(at->speck);
    at->old_limited = soft_limit(at->old, vf_splat(CLOSE_CORE_LIMIT * near * (1 + near)));
}

/* Old stars take the bulge's colour where they are denser than this. */
static const float BULGE_COLOUR_DENSITY = 0.16F, BULGE_MOTTLE = 0.03F, MOTTLED_LIGHT = 0.2F;
/* Close up, their smooth glow fades, and clumps take the place of most of it. */
static const float CLOSE_SMOOTH_LOSS = 0.8F, CLOSE_CLUMP_GAIN = 0.6F;
/* Most of the young stars' light is grainy. */
static const float SMOOTH_YOUNG = 0.3F, GRAINY_YOUNG = 0.8F;

WS_INLINE void add_starlight(const ws_glow_style *style, sample *at)
{
    float near = style->closeness, starlight = style->starlight;
    vf warmth = saturate(at->old, BULGE_COLOUR_DENSITY + at->young * 0.5F);
    vf old = at->old_limited * (starlight * (1 - CLOSE_SMOOTH_LOSS * near) +
                                starlight * CLOSE_CLUMP_GAIN * near * at->clumps);
    /* A slight mottle, as a real bulge has, breaks up the steps between shades. */
    old += at->speck * BULGE_MOTTLE * saturate(old, vf_splat(MOTTLED_LIGHT));
    at->light = vrgb_tinted(style->palette.young,
                            at->young * at->clumps *
                                (SMOOTH_YOUNG * starlight + GRAINY_YOUNG * starlight * at->grain));
    vrgb_add_tinted(&at->light, style->palette.bulge, old * warmth);
    vrgb_add_tinted(&at->light, style->palette.disc, old - old * warmth);
}

/* Knots fainter than this are suppressed, which keeps the rest distinct. */
static const float FAINT_KNOT = 0.02F;
static const float CLOSE_KNOT_LIMIT = 6, KNOT_WARMTH = 0.2F;

/* H II regions: pink knots, broken up by the noise and whiter at their centres. */
WS_INLINE void add_knots(const ws_glow_style *style, sample *at)
{
    float near = style->closeness;
    vf clumping = at->clumps * at->grain;
    vf knot = soft_limit(at->gas * style->palette.gas, vf_splat(CLOSE_KNOT_LIMIT * near)) *
              (clumping * clumping);
    knot *= saturate(knot, vf_splat(FAINT_KNOT)) * (0.5F + 0.5F * near);
    vrgb_add_tinted(&at->light, HYDROGEN, knot);
    vrgb_add_tinted(&at->light, WARM_DUST, knot * KNOT_WARMTH * saturate(knot, vf_splat(1)));
}

static const float GAS_IN_DUST = 0.1F, HALF_LIT_GAS = 0.15F;

/* In a starburst the arms are pink between the knots too. */
WS_INLINE void add_arm_hydrogen(const ws_glow_style *style, sample *at)
{
    vrgb_add_tinted(&at->light, HYDROGEN,
                    at->young * at->clumps * (style->palette.arm_hydrogen * style->starlight) *
                        saturate(at->gas + at->dust * GAS_IN_DUST, vf_splat(HALF_LIT_GAS)));
}

/* A sheet of gas, seen edge on, lies along one contour of the noise. One side of it is sharp. */
static const float SHEET_CONTOUR = 0.15F, SHEET_BRIGHTNESS = 0.55F, SHEET_SOFT_FALLOFF = 4.0F,
                   SHEET_SHARP_FALLOFF = 13.0F;

/* Gas is lit by young stars, a little by old ones, and faintly even in the void. */
static const float OLD_STAR_LIGHTING = 0.1F, VOID_LIGHTING = 0.005F;
static const float SHEET_BEND_BY_DUST = 0.3F, FRONT_BRIGHTNESS = 0.16F, BRIGHTEST_FRONT = 1.5F,
                   SMOOTH_NEBULA = 0.25F, NEBULA_LIMIT = 0.9F;

/* Close up, thin gas shows everywhere. It shines most in folds, and where it meets the dust. */
WS_INLINE void find_nebula(const ws_glow_style *style, sample *at)
{
    vf richness = saturate(vf_sqrt(at->young + OLD_STAR_LIGHTING * at->old_limited + VOID_LIGHTING),
                           vf_splat(0.5F));
    vf fold = at->gas_cloud - SHEET_CONTOUR + at->dust_cloud * SHEET_BEND_BY_DUST;
    vf sheet =
        SHEET_BRIGHTNESS / (1.0F + vf_max(fold * SHEET_SOFT_FALLOFF, fold * -SHEET_SHARP_FALLOFF));
    at->front =
        vf_min(at->dust_density * at->dust_density * FRONT_BRIGHTNESS, vf_splat(BRIGHTEST_FRONT)) *
        (1.0F - at->bank);
    at->nebula = soft_limit(style->nebula * at->clumps * at->clumps *
                                (SMOOTH_NEBULA + at->front + sheet) * richness,
                            vf_splat(NEBULA_LIMIT));
}

/* At this brightness, the nebula is half way to its hot colours. */
static const float HOT_NEBULA = 0.22F;

/* The hue noise at which gas starts to redden. Dust's edges and the core push it that way. */
static const float RED_START_HUE = -0.65F, FRONT_REDDENING = 0.3F, CORE_REDDENING = 0.25F;
static const float CORE_DENSITY = 4, CORE_HEAT = 0.6F, CORE_HEAT_SHARE = 0.35F;
/* The strength of each kind of light. The blues linger a little where the gas is fully red. */
static const float HOT_HYDROGEN_LOSS = 0.7F, CORE_HYDROGEN_LOSS = 0.3F, WARM_DUST_GAIN = 1.2F,
                   OXYGEN_GAIN = 3, OXYGEN_END = 1.03F, REFLECTION_GAIN = 1.15F,
                   REFLECTION_END = 1.3F;

/* Red turns to gold and blue to turquoise where it is brightest. The core leans to gold. */
WS_INLINE void add_nebula(sample *at)
{
    vf core = saturate(at->old, vf_splat(CORE_DENSITY)), nebula = at->nebula;
    vf red = vf_smoothstep(RED_START_HUE, 1,
                           at->hue + at->front * FRONT_REDDENING + core * CORE_REDDENING);
    vf hot = vf_lerp(saturate(nebula, vf_splat(HOT_NEBULA)), vf_splat(CORE_HEAT),
                     core * CORE_HEAT_SHARE);
    vf reds = nebula * red * red;
    vrgb_add_tinted(&at->light, HYDROGEN,
                    reds * ((1.0F - HOT_HYDROGEN_LOSS * hot) * (1.0F - CORE_HYDROGEN_LOSS * core)));
    vrgb_add_tinted(&at->light, WARM_DUST, reds * (hot * (WARM_DUST_GAIN + at->front)));
    vrgb_add_tinted(&at->light, OXYGEN, (OXYGEN_END - red) * (nebula * OXYGEN_GAIN * hot));
    vrgb_add_tinted(&at->light, REFLECTION,
                    (REFLECTION_END - red) * (nebula * REFLECTION_GAIN * (1.0F - hot)));
}

/* The share of the light that is in front of the dust, from far off, and its gain close up. */
static const float FOREGROUND_SHARE = 0.08F, CLOSE_FOREGROUND_GAIN = 0.14F;
/* Red, green and blue lose two, three and four times this many stops to each unit of dust. */
static const float EXTINCTION_STOPS = 0.42F;

/* Close up, the map's lanes give way to banks, and the light in front of them turns blue. */
static const float CLOSE_LANE_LOSS = 0.8F, LANE_CLOUD_LIMIT = 0.3F, BANK_DEPTH = 0.4F,
                   BANK_CLOUD_DEPTH = 3, CLOSE_RED_LOSS = 0.35F, CLOSE_GREEN_LOSS = 0.2F;

/* Extinction: dust absorbs blue most, and only the light that comes from behind it. */
WS_INLINE vrgb apply_extinction(const ws_glow_style *style, const sample *at)
{
    float near = style->closeness, in_front = FOREGROUND_SHARE + CLOSE_FOREGROUND_GAIN * near,
          behind = 1 - in_front;
    vf lanes = at->dust * (style->palette.dustiness * (1 - CLOSE_LANE_LOSS * near)) *
               soft_limit(at->dust_density, vf_splat(LANE_CLOUD_LIMIT));
    vf banks = at->bank * (BANK_DEPTH * near + at->dust_cloud * (BANK_CLOUD_DEPTH * near));
    vf clear = rough_exp2(vf_min(lanes + banks, vf_splat(32)) * -EXTINCTION_STOPS);
    vf red = clear * clear * behind, green = red * clear, blue = green * clear;
    return (vrgb){EMPTY_SKY.r + at->light.r * (in_front * (1 - CLOSE_RED_LOSS * near) + red),
                  EMPTY_SKY.g + at->light.g * (in_front * (1 - CLOSE_GREEN_LOSS * near) + green),
                  EMPTY_SKY.b + at->light.b * (in_front + blue)};
}

WS_INLINE void upsample_by(int32_t step, const float *restrict from, int32_t width,
                           float *restrict to)
{
    for (int32_t x = 0; x < width; x += step, from++)
        for (int32_t k = 0; k < step; k++)
            to[x + k] = from[0] + (from[1] - from[0]) * ((float)k / (float)step);
}

static void upsample(int32_t step, const float *from, int32_t width, float *to)
{
    if (step == 1)
        memcpy(to, from, (size_t)width * sizeof *to);
    else if (step == 2)
        upsample_by(2, from, width, to);
    else if (step == 4)
        upsample_by(4, from, width, to);
    else if (step == 8)
        upsample_by(8, from, width, to);
    else
        upsample_by(16, from, width, to);
}

/* Fills in the positions of every nth sample of the map along a row of pixels. */
static void place_row(const ws_glow *glow, int32_t row, int32_t every, ws_galaxy_field *field)
{
    const ws_galaxy_rect *block = &glow->clouds.block;
    int32_t step = glow->step * every, count = block->width / step + (step > 1);
    float y = ws_field_place(((double)(block->y + row) + 0.5) * block->ly_per_pixel);
    field->count = count;
    for (int32_t i = 0; every > 1 && i < count; i++)
        field->x[i] = glow->places[(ptrdiff_t)i * every];
    if (every == 1)
        memcpy(field->x, glow->places, (size_t)count * sizeof(float));
    for (int32_t i = 0; i < count; i += WS_LANES)
        vf_store(field->y + i, vf_splat(y));
}

static void sample_wobble(const ws_glow *glow, int32_t row, ws_glow_line out)
{
    ws_galaxy_field field;
    float samples[WS_FIELD_POINTS];
    place_row(glow, row, WS_CLOUD_STEP, &field);
    WS_KERNEL(ws_galaxy_wobble_lanes)(glow->galaxy, &field, samples);
    upsample(WS_CLOUD_STEP, samples, glow->clouds.block.width, out);
}

/* The wobble at each pixel of a row. Rows must come in order, from the block's first. */
static void interpolate_wobble(ws_glow *glow, int32_t row, ws_glow_line out)
{
    int32_t nth = row / WS_CLOUD_STEP, within = row % WS_CLOUD_STEP;
    float *above = glow->wobble[nth & 1], *below = glow->wobble[~nth & 1];
    if (row == 0)
        sample_wobble(glow, 0, above);
    if (within == 0)
        sample_wobble(glow, row + WS_CLOUD_STEP, below);
    for (int32_t x = 0; x < glow->clouds.block.width; x += WS_LANES)
        vf_store(out + x, vf_lerp(vf_load(above + x), vf_load(below + x),
                                  vf_splat((float)within / WS_CLOUD_STEP)));
}

static void sample_map(ws_glow *glow, int32_t row, ws_glow_line out[WS_LIGHT_KINDS])
{
    ws_galaxy_field field;
    ws_glow_line wobble;
    if (glow->sparse_wobble)
        interpolate_wobble(glow, row, wobble);
    place_row(glow, row, 1, &field);
    WS_KERNEL(ws_galaxy_sample_lanes)
    (glow->galaxy, true, glow->sparse_wobble ? wobble : NULL, &field);
    for (int32_t kind = 0; kind < WS_LIGHT_KINDS; kind++)
        upsample(glow->step, field.light[kind], glow->clouds.block.width, out[kind]);
}

static void sample_clouds(const ws_clouds *clouds, int32_t row, ws_glow_line out[WS_CLOUD_KINDS])
{
    for (int32_t kind = 0; kind < WS_CLOUD_KINDS; kind++)
        upsample(WS_CLOUD_STEP,
                 &clouds->broad[kind][(ptrdiff_t)(row / WS_CLOUD_STEP) * clouds->columns],
                 clouds->block.width, out[kind]);
}

/* Two upsampled rows of samples, and how far down between them the current pixels lie. */
typedef struct row_pair {
    ws_glow_line *above, *below;
    float down;
} row_pair;

static inline vf value_at(const row_pair *rows, int32_t kind, int32_t x)
{
    return vf_lerp(vf_load(rows->above[kind] + x), vf_load(rows->below[kind] + x),
                   vf_splat(rows->down));
}

static inline void store_light(ws_hdr_band *band, int32_t row, int32_t x, vrgb light)
{
    vf_store(band->light[row][0] + x, light.r);
    vf_store(band->light[row][1] + x, light.g);
    vf_store(band->light[row][2] + x, light.b);
}

static const float FAR_GRAIN_GAIN = 2.4F, CLOSE_GRAIN_LOSS = 1.1F;

/* Lists the vectors of a row that have any light, and returns the list's end. Fills the others. */
static sample *list_samples(const ws_glow *glow, row_pair map, row_pair clouds, int32_t row,
                            ws_hdr_band *band, sample *at)
{
    const ws_glow_style style = glow->style;
    const float *dust_grain = &glow->clouds.grain[WS_CLOUD_DUST][(ptrdiff_t)row * band->width];
    const float *gas_grain = &glow->clouds.grain[WS_CLOUD_GAS][(ptrdiff_t)row * band->width];
    float grain_weight =
        glow->clouds.grain_weight * (FAR_GRAIN_GAIN - CLOSE_GRAIN_LOSS * style.closeness);
    for (int32_t x = 0, width = band->width; x < width; x += WS_LANES) {
        at->old = value_at(&map, WS_LIGHT_OLD, x);
        at->young = value_at(&map, WS_LIGHT_YOUNG, x);
        at->gas = value_at(&map, WS_LIGHT_GAS, x);
        if (style.nebula == 0 &&
            !vi_any((at->old != 0.0F) | (at->young != 0.0F) | (at->gas != 0.0F))) {
            store_light(band, row, x, vrgb_tinted(EMPTY_SKY, vf_splat(1)));
            continue;
        }
        at->dust = value_at(&map, WS_LIGHT_DUST, x);
        at->dust_cloud =
            (value_at(&clouds, WS_CLOUD_DUST, x) + vf_load(dust_grain + x) * grain_weight) *
            style.contrast;
        at->gas_cloud =
            (value_at(&clouds, WS_CLOUD_GAS, x) + vf_load(gas_grain + x) * grain_weight) *
            style.contrast;
        at->hue = value_at(&clouds, WS_CLOUD_HUE, x);
        at->speck = vf_load(gas_grain + x) * style.grain;
        at->x = x;
        at++;
    }
    return at;
}

/* Several short passes over a row pipeline better than one long loop. */
static void shade_row(const ws_glow *glow, row_pair map, row_pair clouds, int32_t row,
                      ws_hdr_band *band)
{
    const ws_glow_style style = glow->style;
    sample samples[WS_BLOCK_SIZE / WS_LANES];
    const sample *end = list_samples(glow, map, clouds, row, band, samples);
    for (sample *at = samples; at < end; at++)
        sample_multipliers(&style, at);
    for (sample *at = samples; at < end; at++)
        add_starlight(&style, at);
    for (sample *at = samples; at < end; at++)
        if (vi_any(at->gas != 0.0F))
            add_knots(&style, at);
    for (sample *at = samples; at < end && style.palette.arm_hydrogen > 0; at++)
        add_arm_hydrogen(&style, at);
    for (sample *at = samples; at < end && style.nebula > 0; at++)
        find_nebula(&style, at);
    for (sample *at = samples; at < end && style.nebula > 0; at++)
        add_nebula(at);
    for (const sample *at = samples; at < end; at++)
        store_light(band, row, at->x, apply_extinction(&style, at));
}

/* The two row buffers swap roles at every step. */
static row_pair rows_around(int32_t row, int32_t step, ws_glow_line *even, ws_glow_line *odd)
{
    bool swapped = row / step & 1;
    return (row_pair){swapped ? odd : even, swapped ? even : odd,
                      (float)(row % step) / (float)step};
}

void WS_KERNEL(ws_glow_shade)(ws_glow *glow, ws_hdr_band *band)
{
    for (int32_t row = band->top; row < band->top + band->rows; row++) {
        row_pair map = rows_around(row, glow->step, glow->map_rows[0], glow->map_rows[1]);
        row_pair clouds = rows_around(row, WS_CLOUD_STEP, glow->cloud_rows[0], glow->cloud_rows[1]);
        if (row == 0) {
            sample_map(glow, 0, map.above);
            sample_clouds(&glow->clouds, 0, clouds.above);
        }
        if (map.down == 0)
            sample_map(glow, row + glow->step, map.below);
        if (clouds.down == 0)
            sample_clouds(&glow->clouds, row + WS_CLOUD_STEP, clouds.below);
        shade_row(glow, map, clouds, row - band->top, band);
    }
}

void WS_KERNEL(ws_glow_dim)(ws_hdr_band *band, float brightness, float ceiling)
{
    const float floors[] = {EMPTY_SKY.r, EMPTY_SKY.g, EMPTY_SKY.b};
    for (int32_t row = 0; row < band->rows; row++)
        for (int32_t x = 0; x < band->width; x += WS_LANES) {
            vf light[3];
            for (int32_t i = 0; i < 3; i++)
                light[i] = (vf_load(band->light[row][i] + x) - floors[i]) * brightness;
            vf scale = ceiling / (ceiling + vf_max(light[0], vf_max(light[1], light[2])));
            for (int32_t i = 0; i < 3; i++)
                vf_store(band->light[row][i] + x, floors[i] + light[i] * scale);
        }
}
