/* The colours of seas, lakes and rivers, be they water, ice, acid or lava. */
#ifndef WS_RENDER_PLANET_LIQUID_SIMD_H
#define WS_RENDER_PLANET_LIQUID_SIMD_H

#include "render/planet/cracks.simd.h"
#include "render/planet/inputs.simd.h"

/* How hot lava looks: bright at its shores and between the rafts of its crust. */
WS_INLINE vf lava_heat(const place *p, vf cracks)
{
    vf shore = 1.0F / (1.0F + vf_max(p->depth_m, vf_splat(0)) * (1.0F / 330));
    vf crust = vf_max(0.1F + 0.62F * shore + 0.5F * p->tint + 0.14F * p->mottle, vf_splat(0.02F));
    return crust + (1.05F - crust) * cracks;
}

WS_INLINE vrgb liquid_ramp(const ws_planet_style *style, vf t)
{
    vrgb colour = vrgb_between(style->swatches[WS_SWATCH_DEEP], style->swatches[WS_SWATCH_SHELF],
                               vf_ramp(0, 0.55F, t));
    return vrgb_toward(colour, style->swatches[WS_SWATCH_SHALLOWS], vf_ramp(0.55F, 1, t));
}

WS_INLINE vf frozen_over(const ws_planet_style *style, const place *p)
{
    return vf_smoothstep(style->sea_ice_k + 0.4F, style->sea_ice_k - 0.4F, p->warmth_k);
}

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
    crack_cover(row, (crack_pattern){2, smallest, style->molten ? 0.016F : 0.009F, style->molten},
                &crust, cracks);
    for (int32_t n = 0; n < crust.count; n++) {
        vf tint = ws_row_channel(row, WS_TINT, crust.vectors[n] * WS_LANES);
        cracks[crust.vectors[n]] *= vf_clamp(0.8F + 1.3F * tint, 0.25F, 1.1F);
    }
}

WS_INLINE vrgb water_colour(const ws_planet_style *style, const place *p, vf cracks)
{
    if (style->molten)
        return liquid_ramp(style, lava_heat(p, cracks));
    vf depth = vf_max(p->depth_m, vf_splat(0));
    /* Warm shallows are the clearest. */
    vf clear = 0.2F + 0.25F * vf_ramp(275, 298, p->warmth_k);
    vf light = 0.8F / (1.0F + depth * (1.0F / 3000)) + clear / (1.0F + depth * (1.0F / 25)) - 0.24F;
    vrgb colour = liquid_ramp(style, light);

    vf frozen = frozen_over(style, p);
    if (!vi_any(frozen > 0.0F))
        return colour;
    /* Towards the open sea, the floes drift apart. */
    vf margin = vf_ramp(style->sea_ice_k - 2.5F, style->sea_ice_k, p->warmth_k);
    frozen *= 1.0F - margin * vf_smoothstep(0.1F, 0.4F, cracks);
    vf thick = vf_clamp(0.16F + 0.45F * light + 0.5F * p->tint + 0.14F * p->mottle, 0, 1);
    vrgb ice = vrgb_between(style->swatches[WS_SWATCH_ICE], style->swatches[WS_SWATCH_SNOW], thick);
    return vrgb_lerp(colour, vrgb_toward(ice, style->swatches[WS_SWATCH_CRACK], cracks * 0.62F),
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
