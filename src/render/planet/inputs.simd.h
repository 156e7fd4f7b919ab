/* What the shaders read of the ground. */
#ifndef WS_RENDER_PLANET_INPUTS_SIMD_H
#define WS_RENDER_PLANET_INPUTS_SIMD_H

#include "gen/planet/ground/cover.simd.h"
#include "render/planet/shaders.simd.h"

/* One vector of samples. */
typedef struct place {
    vf elevation_m, depth_m, steps, warmth_k, mottle, tint, mineral, rugged, upland;
} place;

WS_INLINE place place_at(const ws_shader_row *row, int32_t x)
{
    return (place){
        .elevation_m = vf_load(row->ground->elevation_m + x + 1),
        .depth_m = vf_load(row->ground->depth_m + x + 1),
        .warmth_k = ws_row_channel(row, WS_TEMPERATURE, x) + row->style->habitat.warmth_k,
        .steps = ws_row_channel(row, WS_HEIGHT, x),
        .mottle = ws_row_channel(row, WS_MOTTLE, x),
        .tint = ws_row_channel(row, WS_TINT, x),
        .mineral = ws_row_channel(row, WS_MINERAL, x),
        .rugged = ws_row_channel(row, WS_RUGGEDNESS, x),
        .upland = ws_row_channel(row, WS_UPLAND, x),
    };
}

/* How a row's values change from one pixel to the next, as true distances go. */
typedef struct slope {
    vf east, north;
} slope;

WS_INLINE slope slope_of(const float *above, const float *row, const float *below, int32_t x,
                         float narrowing)
{
    return (slope){(vf_load(row + x + 2) - vf_load(row + x)) * (0.5F * narrowing),
                   (vf_load(above + x + 1) - vf_load(below + x + 1)) * 0.5F};
}

/* How much of each pixel lies under sea or lake. */
WS_INLINE vf flooded(const ws_shader_row *row, int32_t x)
{
    slope s = slope_of(row->above->depth_m, row->ground->depth_m, row->below->depth_m, x, 1);
    vf depth = vf_load(row->ground->depth_m + x + 1);
    return vf_clamp(0.5F + depth / (vf_abs(s.east) + vf_abs(s.north) + 1e-4F), 0, 1);
}

WS_INLINE vf river_at(const ws_shader_row *row, int32_t x)
{
    return vf_min(vf_load(row->ground->river[WS_RIVER_COVER] + x + 1), vf_splat(1));
}

#endif
