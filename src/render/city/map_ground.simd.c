#include "render/city/map_ground.simd.h"

#include "core/colour.simd.h"

/* The coverage of a line half_width wide, at a distance in pixels from its middle. */
WS_INLINE vf line(vf distance, float half_width)
{
    return vf_clamp(half_width + 0.5F - vf_abs(distance), 0, 1);
}

WS_INLINE vrgb land(const ws_map_ground_style *s, const vf *field)
{
    vf height = field[WS_GROUND_HEIGHT], x = field[WS_GROUND_RISE_X], y = field[WS_GROUND_RISE_Y];
    vrgb c = vrgb_lerp(vrgb_splat(s->land), vrgb_splat(s->heights),
                       vf_clamp(height * s->per_summit, 0, 1));
    c = vrgb_lerp(c, vrgb_splat(s->woods),
                  vf_clamp(field[WS_GROUND_WOODS] * s->scale * 0.25F + 0.5F, 0, 1));
    vf contours_per_pixel = vf_sqrt(x * x + y * y) * (s->per_contour / s->scale) + 1e-6F;
    vf contour = line(vf_off_whole(height * s->per_contour + 0.5F) / contours_per_pixel,
                      0.45F * s->point_px);
    c = vrgb_lerp(c, vrgb_splat(s->ink), contour * 0.13F);
    /* Lit from the north-west, with cool shadows. */
    vf facing = (x + y) * s->relief, light = facing / (1.0F + 4.0F * vf_abs(facing));
    return (vrgb){c.r * (1.0F + light), c.g * (1.0F + 0.9F * light), c.b * (1.0F + 0.6F * light)};
}

WS_INLINE vrgb water(const ws_map_ground_style *s, vf depth_m, vf steepness)
{
    vf offshore = vf_max(depth_m, vf_splat(0)) * (1 / s->ripple_m);
    vrgb c = vrgb_lerp(vrgb_splat(s->shallows), vrgb_splat(s->deeps), offshore / (offshore + 9.0F));
    /* Ripples follow the shore, ever wider apart and fainter. */
    vf ripple = vf_sqrt(offshore + 0.25F) * 1.6F - 0.8F,
       pixels = (ripple + 0.8F) * (0.78F * s->ripple_m * s->scale);
    vf strength = vf_clamp(1.25F - 0.25F * ripple, 0, 1) * vf_clamp(ripple * 2.0F - 1.0F, 0, 1);
    /* In mid-river, where the distances from two banks meet, they would pool into blots. */
    strength *= vf_smoothstep(0.7F, 0.92F, steepness);
    return vrgb_lerp(c, vrgb_splat((ws_rgb){1, 1, 1}),
                     line(vf_off_whole(ripple) * pixels, 0.45F * s->point_px) * strength * 0.4F);
}

void WS_KERNEL(ws_map_ground_row)(const ws_map_ground_style *style, const float *const sources[3],
                                  const float weights[3], int32_t stride, ws_rgba *out)
{
    const ws_map_ground_style s = *style;
    for (int32_t x = 0; x < stride; x += WS_LANES) {
        vf field[WS_GROUND_FIELDS];
        for (int32_t k = 0, at = x; k < WS_GROUND_FIELDS; k++, at += stride)
            field[k] = vf_load(sources[0] + at) * weights[0] +
                       vf_load(sources[1] + at) * weights[1] +
                       vf_load(sources[2] + at) * weights[2];
        vf inland = field[WS_GROUND_SHORE] * s.scale;
        vrgb c = vrgb_lerp(water(&s, -field[WS_GROUND_SHORE], field[WS_GROUND_SHORE_RISE]),
                           land(&s, field), vf_clamp(inland + 0.5F, 0, 1));
        c = vrgb_lerp(c, vrgb_splat(s.ink), line(inland, 0.6F * s.point_px) * 0.8F);
        vu_store_rgba(out + x, vrgb_to_pixels(c), WS_LANES);
    }
}
