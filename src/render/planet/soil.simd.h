/* The colours of ground without plants: soil, regolith, sand, scree, rock and snow. */
#ifndef WS_RENDER_PLANET_SOIL_SIMD_H
#define WS_RENDER_PLANET_SOIL_SIMD_H

#include "render/planet/texture.simd.h"

/* Sand turns to red clay between these values of the mineral noise. */
static const float CLAY_START = -0.3F, CLAY_FULL = 0.45F;
/* Gravel shows on rugged ground, and less in lowlands, where sediment buries it. */
static const float GRAVEL_PER_RUGGEDNESS = 0.04F, LOWLAND_GRAVEL_LOSS = 0.2F, GRAVEL_START = 0.05F,
                   GRAVEL_FULL = 0.6F;

WS_INLINE vrgb sand_or_clay(const ws_planet_style *style, const place *p, const texture *t)
{
    vf red =
        vf_smoothstep(CLAY_START, CLAY_FULL, p->mineral - 0.3F * p->mottle + 0.07F * t->patches);
    return vrgb_between(style->swatches[WS_SWATCH_SAND], style->swatches[WS_SWATCH_CLAY], red);
}

WS_INLINE vrgb soil_colour(const ws_planet_style *style, const place *p, const texture *t)
{
    vf stony = p->rugged * GRAVEL_PER_RUGGEDNESS - p->mottle * (0.26F + 0.03F * p->rugged) -
               p->tint + 0.08F - LOWLAND_GRAVEL_LOSS * (1.0F - p->upland);
    stony = vf_clamp(stony, 0, GRAVEL_FULL - 0.1F) + 0.09F * t->patches + 0.14F * t->grain;
    return vrgb_toward(sand_or_clay(style, p, t), style->swatches[WS_SWATCH_GRAVEL],
                       vf_smoothstep(GRAVEL_START, GRAVEL_FULL, stony));
}

/* Old lava has pooled in an airless world's lowlands, between these heights in steps. */
static const float MARIA_START = 7, MARIA_FULL = -3, MARIA_OPACITY = 0.85F;
/* Sunlight darkens dust, so fresh ejecta and slopes that shed their dust are brighter. */
static const float EJECTA_BRIGHTNESS = 0.6F, SLOPE_BRIGHTNESS = 0.16F;

WS_INLINE vrgb regolith_colour(const ws_shader_row *row, const place *p, const texture *t,
                               vf steepness)
{
    const ws_planet_style *style = row->style;
    vf low = vf_smoothstep(MARIA_START, MARIA_FULL, p->steps + p->mottle * 6.0F + p->tint * 10.0F);
    vrgb colour = vrgb_toward(sand_or_clay(style, p, t), style->swatches[WS_SWATCH_GRAVEL],
                              low * MARIA_OPACITY);
    return vrgb_scale(colour, 0.97F + EJECTA_BRIGHTNESS * p->tint + SLOPE_BRIGHTNESS * steepness +
                                  0.05F * t->patches);
}

/* Layers in bare rock, about four metres thick. */
static const float STRATA_PER_M = 0.23F, STRATA_CONTRAST = 0.09F;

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
    /* Dunes take some of the colour of the ground that they came from. */
    vf red =
        vf_smoothstep(CLAY_START, CLAY_FULL, p->mineral) * vf_ramp(2, 8, p->elevation_m) * 0.6F;
    vrgb grains = vrgb_between(swatches[WS_SWATCH_SAND], swatches[WS_SWATCH_CLAY], red);
    colour = vrgb_lerp(colour, vrgb_scale(grains, 1 - 0.04F * t->grain - 0.03F * t->fine), sand);
    ws_rgb rubble = ws_rgb_mix(swatches[WS_SWATCH_ROCK], swatches[WS_SWATCH_GRAVEL], 0.5F);
    vf broken = 0.5F * t->grain + 0.45F * t->fine;
    colour = vrgb_lerp(colour, vrgb_tinted(rubble, 1.15F + 0.16F * t->fine),
                       scree * wild * vf_clamp(0.6F + broken, 0, 1));
    vf strata = vf_wave(vf_abs(p->elevation_m) * STRATA_PER_M + 1 + 0.3F * vf_abs(t->grain));
    vrgb face =
        vrgb_tinted(swatches[WS_SWATCH_ROCK], 0.97F + STRATA_CONTRAST * strata * (0.6F + t->grain) +
                                                  0.2F * t->grain + 0.12F * t->fine);
    return vrgb_lerp(colour, face, vf_clamp(rock * (1.3F + broken), 0, 1) * wild);
}

/* The banks of lava glow with its heat. */
WS_INLINE vrgb scorch(const ws_planet_style *style, const place *p, vrgb colour)
{
    vf near = vf_max(vf_ramp(0.3F, 0, p->upland), vf_ramp(-40, 0, -vf_abs(p->elevation_m)));
    return vrgb_toward(colour, style->swatches[WS_SWATCH_SHELF],
                       near * near * vf_clamp(0.1F + 0.35F * p->mottle, 0, 1));
}

/* From afar, dark rock shows through snow between these steepnesses, less the shelter. */
static const float CRAG_START = 0.58F, CRAG_FULL = 0.9F, CRAG_BRIGHTNESS = 0.8F;

/* Snow slides off steep faces and blows off crests, and is blue where it is scoured to ice. */
WS_INLINE vrgb lay_snow(const ws_shader_row *row, int32_t x, const place *p, const texture *t,
                        const view *v, vf steepness, vrgb colour)
{
    const ws_planet_style *style = row->style;
    vf cover = ws_snow_cover(&style->habitat, p->warmth_k);
    if (!vi_any(cover > 0.0F))
        return colour;
    vf rock = vf_load(row->ground->rock + x + 1);
    vf crags =
        vf_smoothstep(CRAG_START, CRAG_FULL, steepness + 0.3F * t->patches + 0.2F * t->fine) *
        vf_ramp(2, 7, p->rugged) * ((1 - row->ground->closeness) * (0.3F + 0.7F * v->aerial));
    /* Close up the rock is known, and snow lodges in its cracks. */
    crags = vf_max(
        crags, vf_smoothstep(0.4F, 0.75F,
                             rock * (0.75F + 0.6F * t->grain + 0.3F * t->fine + 0.4F * steepness)));
    vf scoured = vf_ramp(0, 1.1F, 0.5F * p->mottle - p->tint);
    vrgb snow =
        vrgb_between(style->swatches[WS_SWATCH_SNOW], style->swatches[WS_SWATCH_ICE], scoured);
    snow = vrgb_lerp(
        snow, vrgb_tinted(style->swatches[WS_SWATCH_ROCK], CRAG_BRIGHTNESS + 0.15F * t->fine),
        crags * 0.92F);
    return vrgb_lerp(colour, snow, cover);
}

#endif
