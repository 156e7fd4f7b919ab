/* Colours that show only close up: bare rock, sand, the texture of plants, and shallow water. */
#ifndef WS_RENDER_PLANET_CLOSEUP_SIMD_H
#define WS_RENDER_PLANET_CLOSEUP_SIMD_H

#include "render/planet/inputs.simd.h"

/* The finest noise at a pixel, less the coarser, and the same lit from the top left. */
typedef struct speckle {
    vf grain, fine, embossed;
} speckle;

WS_INLINE speckle speckle_at(const ws_shader_row *row, int32_t x)
{
    const float *above = row->above->channels[WS_GRAIN] + x,
                *below = row->below->channels[WS_GRAIN] + x;
    const float *level = row->ground->channels[WS_GRAIN] + x;
    vf grain = vf_load(level + 1), west = vf_load(level), east = vf_load(level + 2);
    vf north = vf_load(above + 1), south = vf_load(below + 1);
    return (speckle){grain, grain - 0.25F * ((west + east) + (north + south)),
                     (east - west) + (south - north)};
}

/* Grass dries in patches, and thin grass grows in tufts with bare soil between. */
WS_INLINE vrgb texture_grass(const ws_shader_row *row, int32_t x, vf cover, vrgb soil, vrgb colour)
{
    float closeness = row->ground->closeness;
    speckle s = speckle_at(row, x);
    colour = vrgb_toward(colour, row->style->swatches[WS_SWATCH_STEPPE],
                         vf_ramp(0, 0.9F, s.grain) * cover * (0.5F * closeness));
    vf patchy = 4 * cover * (1 - cover), gaps = vf_ramp(-0.05F, 0.3F, 0.4F * s.grain + 2 * s.fine);
    colour = vrgb_lerp(colour, soil, gaps * patchy * (0.6F * closeness));
    return vrgb_scale(colour, 1 + (0.06F * s.grain + 0.22F * s.fine - 0.07F * cover) * closeness);
}

/* A canopy too far off for single trees is a rough, dark surface. */
WS_INLINE vrgb texture_canopy(const ws_shader_row *row, int32_t x, vrgb trees)
{
    speckle s = speckle_at(row, x);
    trees = vrgb_toward(trees, row->style->swatches[WS_SWATCH_GRAVEL],
                        vf_splat(0.1F * row->ground->closeness));
    return vrgb_scale(trees, 1 + (0.07F * s.grain + 2.4F * s.fine + 0.55F * s.embossed - 0.12F) *
                                     row->ground->closeness);
}

/* Layers in bare rock, about four metres thick. */
static const float STRATA_PER_M = 0.23F, STRATA_CONTRAST = 0.07F;

/* steep is from 0 to 1, by the true slope. It goes over the plants, and under the snow. */
WS_INLINE vrgb bare_close_ground(const ws_shader_row *row, int32_t x, const place *p, vf steep,
                                 vrgb colour)
{
    const ws_rgb *swatches = row->style->swatches;
    const ws_ground_row *ground = row->ground;
    speckle s = speckle_at(row, x);
    if (!row->style->habitat.alive)
        colour =
            vrgb_scale(colour, 1 + (0.05F * s.grain + 0.3F * s.fine - row->style->ejecta_glare) *
                                       ground->closeness);
    vf sand = vf_load(ground->sand + x + 1), scree = vf_load(ground->scree + x + 1);
    vf rock = vf_max(vf_load(ground->rock + x + 1), steep) * (1 - vf_load(ground->cleared + x + 1));
    if (!vi_any(sand + scree + rock > 0.0F))
        return colour;
    /* Dunes take some of the colour of the ground that they came from. */
    vf red = vf_smoothstep(-0.3F, 0.45F, p->mineral) * vf_ramp(2, 8, p->elevation_m) * 0.6F;
    vrgb grains = vrgb_between(swatches[WS_SWATCH_SAND], swatches[WS_SWATCH_CLAY], red);
    colour = vrgb_lerp(colour, vrgb_scale(grains, 0.97F + 0.025F * s.grain + 0.06F * s.fine), sand);
    ws_rgb rubble = ws_rgb_mix(swatches[WS_SWATCH_ROCK], swatches[WS_SWATCH_GRAVEL], 0.5F);
    colour = vrgb_lerp(colour, vrgb_tinted(rubble, 1.1F + 0.9F * s.fine),
                       scree * vf_clamp(0.7F + 0.4F * s.grain + 2 * s.fine, 0, 1));
    vf strata = STRATA_CONTRAST *
                vf_wave(vf_abs(p->elevation_m) * STRATA_PER_M + 1 + 0.2F * vf_abs(s.grain));
    return vrgb_lerp(
        colour,
        vrgb_tinted(swatches[WS_SWATCH_ROCK], 1.02F + strata + 0.12F * s.grain + 0.5F * s.fine),
        rock);
}

/* Wet gravel and sand are darker than dry. */
static const float WET_GRAVEL = 0.62F, WET_SAND = 0.85F;
/* How often the shallows' tint, and the view of the bed, halve in a metre of depth. */
static const float TINT_FALLOFF = 0.7F, BED_FALLOFF = 1.3F, BED_OPACITY = 0.7F;
/* Lines of surf follow the depth contours, out to a limit. */
static const float SURF_DEPTH_M = 0.45F, SURF_LINES_PER_M = 4.5F, SURF_OPACITY = 0.7F;

/* The bed shows through the first few metres, and a sea has surf along its edge. */
WS_INLINE vrgb clear_shallows(const ws_shader_row *row, int32_t x, vf depth_m, vf surf, vrgb water)
{
    const ws_rgb *swatches = row->style->swatches;
    float closeness = row->ground->closeness;
    speckle s = speckle_at(row, x);
    depth_m = vf_max(depth_m, vf_splat(0)) * (1 / row->style->planet->atlas->size_ratio);
    vf sand = vf_load(row->ground->sand + x + 1);
    vrgb bed = vrgb_between(ws_rgb_scale(swatches[WS_SWATCH_GRAVEL], WET_GRAVEL),
                            ws_rgb_scale(swatches[WS_SWATCH_SAND], WET_SAND), sand);
    water = vrgb_toward(water, swatches[WS_SWATCH_SHALLOWS],
                        vf_exp2(-TINT_FALLOFF * depth_m) * surf * (0.5F * closeness));
    water = vrgb_lerp(water, bed, vf_exp2(-BED_FALLOFF * depth_m) * (BED_OPACITY * closeness));
    vf foam =
        vf_ramp(SURF_DEPTH_M, 0.05F, depth_m) *
        vf_ramp(0.1F, 0.9F, vf_wave(SURF_LINES_PER_M * depth_m + 0.35F * s.grain + 2) + 3 * s.fine);
    water = vrgb_toward(water, swatches[WS_SWATCH_SNOW], foam * surf * (SURF_OPACITY * closeness));
    return vrgb_scale(water, 1 + (0.015F * s.grain + 0.05F * s.embossed) * closeness);
}

#endif
