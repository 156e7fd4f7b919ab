/* The colours of seas, lakes and rivers, be they water, ice, acid or lava. */
#ifndef WS_RENDER_PLANET_LIQUID_SIMD_H
#define WS_RENDER_PLANET_LIQUID_SIMD_H

#include "render/planet/cracks.simd.h"
#include "render/planet/texture.simd.h"

/* 1 at no depth, and a half at the one given. */
WS_INLINE vf halving(vf depth_m, float half_m)
{
    return half_m / (half_m + depth_m);
}

/* Lava is hotter at the shore, by an amount that halves at this depth. Cracks are hottest. */
static const float LAVA_COOLING_DEPTH_M = 330;
static const float SHORE_HEAT = 0.62F, LEAST_HEAT = 0.02F, CRACK_HEAT = 1.05F;

static const variation CRUST_HEAT = {.mean = 0.1F, .mottle = 0.14F, .tint = 0.5F};

/* How hot lava looks: bright at its shores and between the rafts of its crust. */
WS_INLINE vf lava_heat(const place *p, vf cracks)
{
    vf shore = halving(vf_max(p->depth_m, vf_splat(0)), LAVA_COOLING_DEPTH_M);
    vf crust = vf_max(by_place(CRUST_HEAT, p) + SHORE_HEAT * shore, vf_splat(LEAST_HEAT));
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

static const float LAVA_CRACK_WIDTH = 0.016F, ICE_CRACK_WIDTH = 0.009F, LEAST_CRACK = 0.25F,
                   MOST_CRACK = 1.1F;
static const variation CRACK_DEPTH = {.mean = 0.8F, .tint = 1.3F};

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
        place p = place_at(row, crust.vectors[n] * WS_LANES);
        cracks[crust.vectors[n]] *= vf_clamp(by_place(CRACK_DEPTH, &p), LEAST_CRACK, MOST_CRACK);
    }
}

/* Brightness has two terms, which halve at these depths: one for basins, and one for beaches. */
static const float BASIN_DEPTH_M = 2200, BEACH_DEPTH_M = 9, BASIN_LIGHT = 0.58F,
                   ABYSS_LIGHT = -0.1F;
static const float COLD_CLARITY = 0.08F, WARM_CLARITY_GAIN = 0.45F;
/* Silt clouds the water along some coasts, and half of it has settled by this depth. */
static const float SILT_DEPTH_M = 12, LEAST_SILT = 0.16F, MOST_SILT = 0.8F;
static const variation SEA_SILT = {.mean = 0.56F, .mottle = 0.4F, .mineral = 1};
/* Ice breaks into floes when it is within this much of melting. */
static const float FLOE_MARGIN_K = 2.5F, ICE_CRACK_OPACITY = 0.62F, ICE_SHARPENING = 0.06F;
static const float LEAD_START = 0.1F, LEAD_FULL = 0.4F; /* Cracks open between these depths. */
/* Snow lies thicker on the ice over shallows. */
static const variation SNOW_ON_ICE = {.mean = 0.2F, .mottle = 0.14F, .tint = 0.5F};
static const float SNOW_PER_LIGHT = 0.6F;

WS_INLINE vrgb water_colour(const ws_planet_style *style, const place *p, vf cracks, float zoom)
{
    if (style->molten)
        return liquid_ramp(style, lava_heat(p, cracks));
    vf depth = vf_max(p->depth_m, vf_splat(0));
    /* Warm shallows are the clearest. */
    vf clear = COLD_CLARITY + WARM_CLARITY_GAIN * vf_ramp(285, 299, p->warmth_k);
    vf light = BASIN_LIGHT * halving(depth, BASIN_DEPTH_M) + clear * halving(depth, BEACH_DEPTH_M) +
               ABYSS_LIGHT;
    vf silt = vf_clamp(by_place(SEA_SILT, p), LEAST_SILT, MOST_SILT) * halving(depth, SILT_DEPTH_M);
    vrgb colour = vrgb_toward(liquid_ramp(style, light), style->silt, silt);

    vf frozen = frozen_over(style, p);
    if (!vi_any(frozen > 0.0F))
        return colour;
    /* Towards the open sea, the floes drift apart. */
    vf margin = vf_ramp(style->sea_ice_k - FLOE_MARGIN_K, style->sea_ice_k, p->warmth_k);
    frozen *= 1.0F - margin * vf_smoothstep(LEAD_START, LEAD_FULL, cracks);
    /* From afar a pixel holds both ice and water. Close up it is one or the other. */
    float sharpness = 1 + ICE_SHARPENING * zoom * zoom;
    frozen = vf_clamp((frozen - 0.5F) * sharpness + 0.5F, 0, 1);
    vf thick = vf_clamp(by_place(SNOW_ON_ICE, p) + SNOW_PER_LIGHT * light, 0, 1);
    vrgb ice = vrgb_between(style->swatches[WS_SWATCH_ICE], style->swatches[WS_SWATCH_SNOW], thick);
    return vrgb_lerp(colour,
                     vrgb_toward(ice, style->swatches[WS_SWATCH_CRACK], cracks * ICE_CRACK_OPACITY),
                     frozen);
}

/* Places on the liquid's ramp: at a river's bank, and what its middle loses. Cracks heat lava. */
static const float LAVA_BANK = 0.78F, LAVA_MIDDLE = 0.4F, LAVA_CRACKS = 0.7F, WATER_BANK = 0.5F,
                   WATER_MIDDLE = 0.15F;
static const variation RIVER_DEPTH = {.mean = 1, .mottle = 0.4F},
                       RIVER_SILT = {.mean = 0.62F, .mineral = 0.6F};
static const float LEAST_RIVER_SILT = 0.45F, MOST_RIVER_SILT = 0.9F;

WS_INLINE vrgb river_colour(const ws_shader_row *row, const place *p, int32_t x, vf cracks)
{
    vf deep = vf_sqrt(vf_ramp(1, 2, vf_load(row->ground->river[WS_RIVER_COVER] + x + 1))) *
              by_place(RIVER_DEPTH, p);
    if (row->style->molten)
        return liquid_ramp(row->style, LAVA_BANK - deep * (LAVA_MIDDLE - LAVA_CRACKS * cracks));
    return vrgb_toward(liquid_ramp(row->style, WATER_BANK - WATER_MIDDLE * deep), row->style->silt,
                       vf_clamp(by_place(RIVER_SILT, p), LEAST_RIVER_SILT, MOST_RIVER_SILT));
}

/* Wet gravel and sand are darker than dry. */
static const float WET_GRAVEL = 0.62F, WET_SAND = 0.85F;
/* How often the shallows' tint, and the view of the bed, halve in a metre of depth. */
static const float TINT_FALLOFF = 0.7F, TINT_OPACITY = 0.3F, BED_FALLOFF = 1.3F, BED_OPACITY = 0.7F;
/* Lines of surf follow the depth contours, out to a limit. */
static const float SURF_DEPTH_M = 0.45F, SURF_LINES_PER_M = 4.5F, SURF_OPACITY = 0.85F;
static const variation SURF_BENDS = {.mean = 2, .grain = 0.35F},
                       FOAM = {.mean = -0.1F, .fine = 0.6F},
                       RIPPLES = {.grain = 0.03F, .fine = 0.04F};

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
                        vf_exp2(-TINT_FALLOFF * depth_m) * surf * (TINT_OPACITY * closeness));
    water = vrgb_lerp(water, bed, vf_exp2(-BED_FALLOFF * depth_m) * (BED_OPACITY * closeness));
    vf foam = vf_ramp(SURF_DEPTH_M, 0, depth_m) *
              vf_clamp(vf_wave(SURF_LINES_PER_M * depth_m + by_texture(SURF_BENDS, t)) +
                           by_texture(FOAM, t),
                       0, 1);
    water = vrgb_toward(water, swatches[WS_SWATCH_SNOW], foam * surf * (SURF_OPACITY * closeness));
    return vrgb_scale(water, 1 + by_texture(RIPPLES, t) * closeness);
}

#endif
