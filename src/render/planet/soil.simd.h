/* The colours of open ground: soil, regolith, grass, sand, scree, rock and snow. */
#ifndef WS_RENDER_PLANET_SOIL_SIMD_H
#define WS_RENDER_PLANET_SOIL_SIMD_H

#include "render/planet/texture.simd.h"

/* Sand turns to red clay between these values of its iron. */
static const float CLAY_START = -0.3F, CLAY_FULL = 0.45F;
static const variation IRON = {.mineral = 1, .mottle = -0.3F, .patches = 0.07F};

WS_INLINE vrgb sand_or_clay(const ws_planet_style *style, const place *p, const texture *t)
{
    return vrgb_between(style->swatches[WS_SWATCH_SAND], style->swatches[WS_SWATCH_CLAY],
                        vf_smoothstep(CLAY_START, CLAY_FULL, by_both(IRON, p, t)));
}

/* Gravel shows on rugged ground, and less in lowlands, where sediment buries it. */
static const variation STONES = {.mean = -0.12F, .mottle = -0.26F, .tint = -1},
                       STONES_PER_RUGGEDNESS = {.mean = 0.04F, .mottle = -0.03F},
                       STONY_PATCHES = {.patches = 0.09F, .grain = 0.14F};
static const float UPLAND_STONES = 0.2F, MOST_STONES = 0.5F, GRAVEL_START = 0.05F,
                   GRAVEL_FULL = 0.6F;

WS_INLINE vrgb soil_colour(const ws_planet_style *style, const place *p, const texture *t)
{
    vf stony = by_place(STONES, p) + p->rugged * by_place(STONES_PER_RUGGEDNESS, p) +
               UPLAND_STONES * p->upland;
    stony = vf_clamp(stony, 0, MOST_STONES) + by_texture(STONY_PATCHES, t);
    return vrgb_toward(sand_or_clay(style, p, t), style->swatches[WS_SWATCH_GRAVEL],
                       vf_smoothstep(GRAVEL_START, GRAVEL_FULL, stony));
}

/* Old lava has pooled in an airless world's lowlands, between these heights in steps. */
static const float MARIA_START = 7, MARIA_FULL = -3, MARIA_OPACITY = 0.85F;
static const variation MARIA_SHORE = {.mottle = 6, .tint = 10};
/* Sunlight darkens dust, so fresh ejecta, which add tint, and slopes that shed it are brighter. */
static const variation DUST_BRIGHTNESS = {.mean = 0.97F, .tint = 0.6F, .patches = 0.05F};
static const float SLOPE_BRIGHTNESS = 0.16F;

WS_INLINE vrgb regolith_colour(const ws_planet_style *style, const place *p, const texture *t,
                               vf steepness)
{
    vf low = vf_smoothstep(MARIA_START, MARIA_FULL, p->steps + by_place(MARIA_SHORE, p));
    vrgb colour = vrgb_toward(sand_or_clay(style, p, t), style->swatches[WS_SWATCH_GRAVEL],
                              low * MARIA_OPACITY);
    return vrgb_scale(colour, by_both(DUST_BRIGHTNESS, p, t) + SLOPE_BRIGHTNESS * steepness);
}

/* Dry steppe turns to green meadow between these wetnesses, but never wholly. */
static const float STEPPE_WETNESS = 0.3F, MEADOW_WETNESS = 0.8F, MOST_LUSH = 0.85F;
static const variation LUSHNESS = {.patches = 0.2F, .grain = -0.4F};
/* Heath and scrub darken it in blotches, and thin grass grows in tufts with soil between. */
static const variation SCRUB = {.mean = -0.12F, .patches = 0.38F, .grain = -1, .fine = 0.75F},
                       TUFTS = {.grain = -1.2F, .fine = 0.7F};
static const float SCRUB_OPACITY = 0.3F, GRASS_SPECKLE = 0.07F;
/* Tundra takes over between these temperatures above that of glaciers. */
static const float TUNDRA_START_K = 17, TUNDRA_FULL_K = 7, LEAST_TUNDRA = 0.3F;
static const variation TUNDRA = {.mean = 0.8F, .mottle = -0.5F, .patches = 0.15F, .grain = 0.4F};

/* Grass, over its soil. */
WS_INLINE vrgb grass_colour(const ws_planet_style *style, const place *p, const texture *t, vf wet,
                            const view *v)
{
    const ws_rgb *swatches = style->swatches;
    vf cover = ws_grass_cover(wet);
    cover += cover * (1 - cover) * by_texture(TUFTS, t);
    vrgb grass = {{0}};
    if (vi_any(cover > 0.0F)) {
        vf lush =
            vf_ramp(STEPPE_WETNESS, MEADOW_WETNESS, wet) * MOST_LUSH + by_texture(LUSHNESS, t);
        grass = vrgb_between(swatches[WS_SWATCH_STEPPE], swatches[WS_SWATCH_MEADOW], lush);
        grass = vrgb_toward(vrgb_scale(grass, 1 + (GRASS_SPECKLE * v->aerial) * t->fine),
                            swatches[WS_SWATCH_TAIGA],
                            vf_clamp(by_texture(SCRUB, t), 0, 1) * (SCRUB_OPACITY * v->aerial));
        grass = vrgb_scale(grass, vf_clamp(cover, 0, 1));
    }
    if (vi_any(cover < 1.0F))
        grass = vrgb_add_scaled(grass, soil_colour(style, p, t), vf_clamp(1 - cover, 0, 1));
    vf cold = vf_ramp(TUNDRA_START_K, TUNDRA_FULL_K, p->warmth_k - style->habitat.glacier_k);
    if (!vi_any(cold > 0.0F))
        return grass;
    return vrgb_toward(grass, swatches[WS_SWATCH_TUNDRA],
                       cold * vf_clamp(by_both(TUNDRA, p, t), LEAST_TUNDRA, 1));
}

static const variation SAND_BRIGHTNESS = {.mean = 0.96F, .grain = -0.06F, .fine = -0.04F},
                       SCREE_BRIGHTNESS = {.mean = 1.15F, .fine = 0.16F},
                       ROCK_BRIGHTNESS = {.mean = 0.97F, .grain = 0.2F, .fine = 0.12F};
/* Scree and rock have broken edges. */
static const variation SCREE_COVER = {.mean = 0.6F, .grain = 0.5F, .fine = 0.45F},
                       ROCK_COVER = {.mean = 1.3F, .grain = 0.5F, .fine = 0.45F};
/* Layers in bare rock, about four metres thick. */
static const float STRATA_PER_M = 0.23F;
static const variation STRATA_CONTRAST = {.mean = 0.05F, .grain = 0.09F},
                       STRATA_FOLDS = {.mean = 2, .grain = 0.3F};
/* Between these heights, dunes take this much of the colour of the ground that they came from. */
static const float BEACH_TOP_M = 2, INLAND_M = 8, DUNE_CLAY = 0.6F;

/* Dunes, beaches, scree and crags. cliff is from 0 to 1, by the true slope. */
WS_INLINE vrgb bare_close_ground(const ws_shader_row *row, int32_t x, const place *p,
                                 const texture *t, vf cliff, vrgb colour)
{
    const ws_rgb *swatches = row->style->swatches;
    const ws_ground_row *ground = row->ground;
    vf sand = vf_load(ground->sand + x + 1), scree = vf_load(ground->scree + x + 1);
    vf rock = vf_max(vf_load(ground->rock + x + 1), cliff * (1 - sand));
    if (!vi_any(sand + scree + rock > 0.0F))
        return colour;
    vf wild = 1 - vf_load(ground->cleared + x + 1);
    vf red = vf_smoothstep(CLAY_START, CLAY_FULL, p->mineral) *
             vf_ramp(BEACH_TOP_M, INLAND_M, p->elevation_m) * DUNE_CLAY;
    vrgb grains = vrgb_between(swatches[WS_SWATCH_SAND], swatches[WS_SWATCH_CLAY], red);
    colour = vrgb_lerp(colour, vrgb_scale(grains, by_texture(SAND_BRIGHTNESS, t)), sand);
    ws_rgb rubble = ws_rgb_mix(swatches[WS_SWATCH_ROCK], swatches[WS_SWATCH_GRAVEL], 0.5F);
    colour = vrgb_lerp(colour, vrgb_tinted(rubble, by_texture(SCREE_BRIGHTNESS, t)),
                       scree * wild * vf_clamp(by_texture(SCREE_COVER, t), 0, 1));
    vf strata = vf_wave(vf_abs(p->elevation_m) * STRATA_PER_M + by_texture(STRATA_FOLDS, t));
    vrgb face = vrgb_tinted(swatches[WS_SWATCH_ROCK], by_texture(ROCK_BRIGHTNESS, t) +
                                                          strata * by_texture(STRATA_CONTRAST, t));
    return vrgb_lerp(colour, face, vf_clamp(rock * by_texture(ROCK_COVER, t), 0, 1) * wild);
}

/* The banks of lava glow with its heat, this far up a valley's side or a shore. */
static const float SCORCHED_UPLAND = 0.3F, SCORCHED_M = 40;
static const variation GLOW = {.mean = 0.1F, .mottle = 0.35F};

WS_INLINE vrgb scorch(const ws_planet_style *style, const place *p, vrgb colour)
{
    vf near = vf_max(vf_ramp(SCORCHED_UPLAND, 0, p->upland),
                     vf_ramp(SCORCHED_M, 0, vf_abs(p->elevation_m)));
    return vrgb_toward(colour, style->swatches[WS_SWATCH_SHELF],
                       near * near * vf_clamp(by_place(GLOW, p), 0, 1));
}

/* From afar, rock shows through snow on rugged ground between these steepnesses. */
static const float CRAG_START = 0.58F, CRAG_FULL = 0.9F, CRAGS_FROM_ORBIT = 0.3F,
                   CRAG_OPACITY = 0.92F;
static const variation CRAG_STEEPNESS = {.patches = 0.3F, .fine = 0.2F},
                       CRAG_BRIGHTNESS = {.mean = 0.8F, .fine = 0.15F};
/* Close up the rock is known, and snow lodges in its cracks unless they are steep. */
static const float SWEPT_START = 0.4F, SWEPT_FULL = 0.75F, SWEPT_PER_STEEPNESS = 0.4F;
static const variation SWEPT = {.mean = 0.75F, .grain = 0.6F, .fine = 0.3F};
/* Snow is blue where the wind has scoured it to ice. */
static const variation SCOURED = {.mottle = 0.45F, .tint = -0.9F},
                       DRIFTS = {.mean = 1, .grain = 0.015F, .fine = 0.014F};

WS_INLINE vrgb lay_snow(const ws_shader_row *row, int32_t x, const place *p, const texture *t,
                        const view *v, vf steepness, vrgb colour)
{
    const ws_rgb *swatches = row->style->swatches;
    vf cover = ws_snow_cover(&row->style->habitat, p->warmth_k);
    if (!vi_any(cover > 0.0F))
        return colour;
    float shown =
        (1 - row->ground->closeness) * (CRAGS_FROM_ORBIT + (1 - CRAGS_FROM_ORBIT) * v->aerial);
    vf far = vf_smoothstep(CRAG_START, CRAG_FULL, steepness + by_texture(CRAG_STEEPNESS, t)) *
             vf_ramp(2, 7, p->rugged) * shown;
    vf swept = vf_load(row->ground->rock + x + 1) *
               (by_texture(SWEPT, t) + SWEPT_PER_STEEPNESS * steepness);
    vrgb snow = vrgb_between(swatches[WS_SWATCH_SNOW], swatches[WS_SWATCH_ICE],
                             vf_clamp(by_place(SCOURED, p), 0, 1));
    snow = vrgb_scale(snow, by_texture(DRIFTS, t));
    snow = vrgb_lerp(snow, vrgb_tinted(swatches[WS_SWATCH_ROCK], by_texture(CRAG_BRIGHTNESS, t)),
                     vf_max(far, vf_smoothstep(SWEPT_START, SWEPT_FULL, swept)) * CRAG_OPACITY);
    return vrgb_lerp(colour, snow, cover);
}

#endif
