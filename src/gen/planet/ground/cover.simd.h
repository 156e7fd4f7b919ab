/*
 * What covers the ground: woods, grass, sand and snow. The shaders paint from these and scenery is
 * placed by them, so trees stand where the map is dark green.
 */
#ifndef WS_GEN_PLANET_GROUND_COVER_SIMD_H
#define WS_GEN_PLANET_GROUND_COVER_SIMD_H

#include "gen/planet/ground/kernels.h"
#include "gen/planet/ground/space.simd.h"

/* Trees close over where ws_woodland passes this. */
#define WS_WOODS_EDGE 0.72F

WS_INLINE vf ws_channel_at(const ws_ground_row *ground, ws_channel name, int32_t x)
{
    return vf_load(ground->channels[name] + x);
}

WS_INLINE vf vf_metres_from_steps(vf steps)
{
    return steps * (vf_abs(steps) + WS_STEP_AT_SHORE_M);
}

/* The temperature as the planet's own plants feel it. */
WS_INLINE vf ws_warmth_k(const ws_habitat *habitat, const ws_ground_row *ground, int32_t x)
{
    return ws_channel_at(ground, WS_TEMPERATURE, x) + habitat->warmth_k;
}

/* As ws_planet_wetness, and drier where it is too hot to live. */
WS_INLINE vf ws_wetness(const ws_ground_row *ground, int32_t x, vf warmth_k)
{
    return ws_channel_at(ground, WS_RAIN, x) * vf_ramp(345, 325, warmth_k) /
           vf_clamp((warmth_k - 262.0F) * 40.0F, 350, 1600);
}

WS_INLINE vf ws_grass_cover(vf wetness)
{
    const float first_tufts = 0.1F, full_sward = 0.38F;
    return vf_smoothstep(first_tufts, full_sward, wetness);
}

/* Trees need rain and warmth, and do best in the lee of ridges. Even a wet wood has clearings. */
WS_INLINE vf ws_woodland(vf wetness, vf warmth_k, vf mottle)
{
    const float ample = 0.78F, gain_past_ample = 0.1F, tree_line_k = 260, per_k = 0.08F;
    const float shelter = 0.22F;
    return vf_min(vf_min(wetness, ample + wetness * gain_past_ample),
                  (warmth_k - tree_line_k) * per_k) +
           shelter * mottle;
}

WS_INLINE vf ws_snow_cover(const ws_habitat *habitat, vf warmth_k)
{
    return vf_smoothstep(2, 0, warmth_k - habitat->glacier_k);
}

/* High, exposed ground is bare rock. steepness is from 0 to 1. */
WS_INLINE vf ws_alpine_rock(vf elevation_m, vf mottle, vf steepness)
{
    const float start_m = 2200, full_m = 4800, shelter_m = 1500, steep_m = 700, most = 0.85F;
    return vf_ramp(start_m, full_m, elevation_m - shelter_m * mottle + steep_m * steepness) * most;
}

/* There are no dunes where more than this falls in a year. */
#define WS_DUNE_RAIN_MM 170.0F

/* Sand gathers in dry hollows, away from hills and streams. */
WS_INLINE vf ws_dune_cover(const ws_habitat *habitat, const ws_ground_row *ground, int32_t x,
                           vf mottle)
{
    const float per_mottle = 0.3F, per_rugged_step = 0.05F, edge = 0.1F, driest_mm = 70;
    const float valley_floor = 0.05F, valley_side = 0.2F;
    vf hollow = per_mottle * mottle + ws_channel_at(ground, WS_TINT, x) -
                per_rugged_step * ws_channel_at(ground, WS_RUGGEDNESS, x);
    return vf_ramp(WS_DUNE_RAIN_MM, driest_mm, ws_channel_at(ground, WS_RAIN, x)) *
           vf_ramp(10, 20, ws_warmth_k(habitat, ground, x) - habitat->glacier_k) *
           vf_ramp(-edge, edge, hollow) *
           vf_ramp(valley_floor, valley_side, ws_channel_at(ground, WS_UPLAND, x));
}

/* How much of the ground the close-up stage and an overlay have left for plants. */
WS_INLINE vf ws_soil_cover(const ws_ground_row *ground, int32_t x)
{
    return (1 - vf_load(ground->rock + x)) * (1 - vf_load(ground->scree + x)) *
           (1 - vf_load(ground->sand + x));
}

/* How much of a sample lies on a line of some width, given its distance from the line's middle. */
WS_INLINE vf ws_line_cover(vf distance_m, float width_m, float spacing_m)
{
    return vf_clamp((width_m / 2 - distance_m) * (1 / spacing_m) + 0.5F, 0,
                    ws_minf(width_m / spacing_m, 1));
}

#endif
