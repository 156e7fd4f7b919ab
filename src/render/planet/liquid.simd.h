/* The colours of seas, lakes and rivers, be they water, ice, acid or lava. */
#ifndef WS_RENDER_PLANET_LIQUID_SIMD_H
#define WS_RENDER_PLANET_LIQUID_SIMD_H

#include "render/planet/cracks.simd.h"
#include "render/planet/inputs.simd.h"

/* Lava is hotter at the shore, by an amount that halves at this depth. Cracks are hottest. */
static const float LAVA_COOLING_DEPTH_M = 330;
static const float SHORE_HEAT = 0.62F, LEAST_HEAT = 0.02F, CRACK_HEAT = 1.05F;

/* How hot lava looks: bright at its shores and between the rafts of its crust. */
WS_INLINE vf lava_heat(const place *p, vf cracks)
{
    vf shore = 1.0F / (1.0F + vf_max(p->depth_m, vf_splat(0)) * (1.0F / LAVA_COOLING_DEPTH_M));
    vf crust = vf_max(0.1F + SHORE_HEAT * shore + 0.5F * p->tint + 0.14F * p->mottle,
                      vf_splat(LEAST_HEAT));
    return crust + (CRACK_HEAT - crust) * cracks;
}

/* Where the shelf's colour lies on the ramp from the deep (0) to the shallows (1). */
static const float SHELF_STOP = 0.55F;

WS_INLINE vrgb liquid_ramp(const ws_planet_style *style, vf t)
{
    vrgb colour = vrgb_between(style->swatches[WS_SWATCH_DEEP], style->swatches[WS_SWATCH_SHELF],
                               vf_ramp(0, SHELF_STOP, t));
    return vrgb_toward(colour, style->swatches[WS_SWATCH_SHALLOWS], vf_ramp(SHELF_STOP, 1, t));
}

/* The edge of the ice is blurred over this much either side of freezing. */
static const float ICE_EDGE_K = 0.4F;

WS_INLINE vf frozen_over(const ws_planet_style *style, const place *p)
{
    return vf_smoothstep(style->sea_ice_k + ICE_EDGE_K, style->sea_ice_k - ICE_EDGE_K, p->warmth_k);
}

static const float LAVA_CRACK_WIDTH = 0.016F, ICE_CRACK_WIDTH = 0.009F;

/* Cracks in the crust of lava or ice. They are worked out only where there is some. */
static inline void find_cracks(const ws_shader_row *row, const vf *water, vf *cracks)
{
    const ws_planet_style *style = row->style;
    selection crust = {0};
    for (int32_t i = 0, x = 0; x < row->count; i++, x += WS_LANES) {
        place p = place_at(row, x);
        select_if(&crust, i,
                  style->molten ? (water[i] > 0.0F) |
                                      (vf_load(row->ground->river[WS_RIVER_COVER] + x + 1) > 1.0F)
                                : (water[i] > 0.0F) & (frozen_over(style, &p) > 0.0F));
    }
    /* Impacts have worn away the smaller cracks. */
    float smallest = style->planet->atlas->octaves.crater_layers > 0 ? 7 : WS_SIZES;
    crack_cover(row,
                (crack_pattern){.largest = 2,
                                .smallest = smallest,
                                .width = style->molten ? LAVA_CRACK_WIDTH : ICE_CRACK_WIDTH,
                                .glows = style->molten},
                &crust, cracks);
    for (int32_t n = 0; n < crust.count; n++) {
        vf tint = ws_row_channel(row, WS_TINT, crust.vectors[n] * WS_LANES);
        cracks[crust.vectors[n]] *= vf_clamp(0.8F + 1.3F * tint, 0.25F, 1.1F);
    }
}

/* Brightness has two terms, which halve at these depths: one for basins, and one for beaches. */
static const float BASIN_DEPTH_M = 3000, BEACH_DEPTH_M = 25;
static const float COLD_CLARITY = 0.2F, WARM_CLARITY_GAIN = 0.25F;
/* Ice breaks into floes when it is within this much of melting. */
static const float FLOE_MARGIN_K = 2.5F, ICE_CRACK_OPACITY = 0.62F;

WS_INLINE vrgb water_colour(const ws_planet_style *style, const place *p, vf cracks)
{
    if (style->molten)
        return liquid_ramp(style, lava_heat(p, cracks));
    vf depth = vf_max(p->depth_m, vf_splat(0));
    /* Warm shallows are the clearest. */
    vf clear = COLD_CLARITY + WARM_CLARITY_GAIN * vf_ramp(275, 298, p->warmth_k);
    vf light = 0.8F / (1.0F + depth * (1.0F / BASIN_DEPTH_M)) +
               clear / (1.0F + depth * (1.0F / BEACH_DEPTH_M)) - 0.24F;
    vrgb colour = liquid_ramp(style, light);

    vf frozen = frozen_over(style, p);
    if (!vi_any(frozen > 0.0F))
        return colour;
    /* Towards the open sea, the floes drift apart. */
    vf margin = vf_ramp(style->sea_ice_k - FLOE_MARGIN_K, style->sea_ice_k, p->warmth_k);
    frozen *= 1.0F - margin * vf_smoothstep(0.1F, 0.4F, cracks);
    vf thick = vf_clamp(0.16F + 0.45F * light + 0.5F * p->tint + 0.14F * p->mottle, 0, 1);
    vrgb ice = vrgb_between(style->swatches[WS_SWATCH_ICE], style->swatches[WS_SWATCH_SNOW], thick);
    return vrgb_lerp(colour,
                     vrgb_toward(ice, style->swatches[WS_SWATCH_CRACK], cracks * ICE_CRACK_OPACITY),
                     frozen);
}

WS_INLINE vrgb river_colour(const ws_shader_row *row, const place *p, int32_t x, vf cracks)
{
    vf deep = vf_sqrt(vf_ramp(1, 2, vf_load(row->ground->river[WS_RIVER_COVER] + x + 1))) *
              (1.0F + 0.4F * p->mottle);
    if (row->style->molten)
        return liquid_ramp(row->style, 0.78F - 0.4F * deep + deep * 0.7F * cracks);
    /* Close up a river need not stand out, so it takes its true, darker colour. */
    float closeness = row->ground->closeness;
    vrgb colour = liquid_ramp(row->style, 0.8F - 0.22F * deep - 0.22F * closeness);
    return closeness > 0 ? vrgb_toward(colour, row->style->swatches[WS_SWATCH_TAIGA],
                                       vf_splat(0.45F * closeness))
                         : colour;
}

#endif
