/* The colours of seas, lakes and rivers, be they water, ice, acid or lava. */
#ifndef WS_RENDER_PLANET_LIQUID_SIMD_H
#define WS_RENDER_PLANET_LIQUID_SIMD_H

#include "render/planet/cracks.simd.h"
#include "render/planet/texture.simd.h"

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
static const float BASIN_DEPTH_M = 2200, BEACH_DEPTH_M = 9;
static const float COLD_CLARITY = 0.08F, WARM_CLARITY_GAIN = 0.45F;
/* Silt clouds the water along some coasts, and half of it has settled by this depth. */
static const float SILT_DEPTH_M = 12, SILT_OPACITY = 0.8F;
/* Ice breaks into floes when it is within this much of melting. */
static const float FLOE_MARGIN_K = 2.5F, ICE_CRACK_OPACITY = 0.62F;

WS_INLINE vrgb water_colour(const ws_planet_style *style, const place *p, vf cracks)
{
    if (style->molten)
        return liquid_ramp(style, lava_heat(p, cracks));
    vf depth = vf_max(p->depth_m, vf_splat(0));
    /* Warm shallows are the clearest. */
    vf clear = COLD_CLARITY + WARM_CLARITY_GAIN * vf_ramp(285, 299, p->warmth_k);
    vf light = 0.58F / (1.0F + depth * (1.0F / BASIN_DEPTH_M)) +
               clear / (1.0F + depth * (1.0F / BEACH_DEPTH_M)) - 0.1F;
    vf silt = vf_clamp(0.7F + 1.2F * p->mineral + 0.5F * p->mottle, 0.2F, 1) * SILT_OPACITY /
              (1.0F + depth * (1.0F / SILT_DEPTH_M));
    vrgb colour = vrgb_toward(liquid_ramp(style, light), style->silt, silt);

    vf frozen = frozen_over(style, p);
    if (!vi_any(frozen > 0.0F))
        return colour;
    /* Towards the open sea, the floes drift apart. */
    vf margin = vf_ramp(style->sea_ice_k - FLOE_MARGIN_K, style->sea_ice_k, p->warmth_k);
    frozen *= 1.0F - margin * vf_smoothstep(0.1F, 0.4F, cracks);
    vf thick = vf_clamp(0.2F + 0.6F * light + 0.5F * p->tint + 0.14F * p->mottle, 0, 1);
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
    return vrgb_toward(liquid_ramp(row->style, 0.5F - 0.15F * deep), row->style->silt,
                       vf_clamp(0.62F + 0.6F * p->mineral, 0.45F, 0.9F));
}

/* Wet gravel and sand are darker than dry. */
static const float WET_GRAVEL = 0.62F, WET_SAND = 0.85F;
/* How often the shallows' tint, and the view of the bed, halve in a metre of depth. */
static const float TINT_FALLOFF = 0.7F, BED_FALLOFF = 1.3F, BED_OPACITY = 0.7F;
/* Lines of surf follow the depth contours, out to a limit. */
static const float SURF_DEPTH_M = 0.45F, SURF_LINES_PER_M = 4.5F, SURF_OPACITY = 0.7F;

/* The bed shows through the first few metres, and a sea has surf along its edge. */
WS_INLINE vrgb clear_shallows(const ws_shader_row *row, int32_t x, const texture *t, vf depth_m,
                              vf surf, vrgb water)
{
    const ws_rgb *swatches = row->style->swatches;
    float closeness = row->ground->closeness;
    depth_m = vf_max(depth_m, vf_splat(0)) * (1 / row->style->planet->atlas->size_ratio);
    vf sand = vf_load(row->ground->sand + x + 1);
    vrgb bed = vrgb_between(ws_rgb_scale(swatches[WS_SWATCH_GRAVEL], WET_GRAVEL),
                            ws_rgb_scale(swatches[WS_SWATCH_SAND], WET_SAND), sand);
    water = vrgb_toward(water, swatches[WS_SWATCH_SHALLOWS],
                        vf_exp2(-TINT_FALLOFF * depth_m) * surf * (0.3F * closeness));
    water = vrgb_lerp(water, bed, vf_exp2(-BED_FALLOFF * depth_m) * (BED_OPACITY * closeness));
    vf foam = vf_ramp(SURF_DEPTH_M, 0.05F, depth_m) *
              vf_ramp(0.1F, 0.9F,
                      vf_wave(SURF_LINES_PER_M * depth_m + 0.35F * t->grain + 2) + 0.6F * t->fine);
    water = vrgb_toward(water, swatches[WS_SWATCH_SNOW], foam * surf * (SURF_OPACITY * closeness));
    return vrgb_scale(water, 1 + 0.025F * t->grain + 0.03F * closeness * t->fine);
}

#endif
