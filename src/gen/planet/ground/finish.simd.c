/* The last step of a sampler: from channels to metres, kelvin and millimetres. */
#include "core/simd.h"
#include "gen/planet/ground/kernels.h"

/* All in steps. */
static const float COAST_ROUGHNESS = 4.5F, INLAND_SWELL = 0.7F, LAKE_BANK = 3;
static const float LAKE_EDGE = 0.45F;    /* Of WS_LAKE. */
static const float HIGHEST_FLOOD = 0.6F; /* Of WS_UPLAND. */
static const float SHELTER_M = 430;      /* A hollow is as mild as ground this much lower. */

WS_INLINE vf metres_from_steps(vf steps)
{
    return steps * (vf_abs(steps) + WS_STEP_AT_SHORE_M);
}

WS_INLINE vf channel(const ws_ground_row *ground, ws_channel name, int32_t x)
{
    return vf_load(ground->channels[name] + x);
}

WS_INLINE vf roughen(ws_ground_row *ground, int32_t x)
{
    vf base = channel(ground, WS_HEIGHT, x), rugged = vf_abs(channel(ground, WS_RUGGEDNESS, x));
    /* A steep coast needs taller hills than a flat one to be as ragged. */
    vf coast = COAST_ROUGHNESS + 3.0F * rugged, inland = base * 1.4F / coast;
    vf ragged = coast / (1.0F + inland * inland);
    rugged += ragged * 0.8F;
    vf_store(ground->hills_m + x, rugged * (2.0F * vf_abs(base) + WS_STEP_AT_SHORE_M));
    return base + channel(ground, WS_SWELL, x) * (INLAND_SWELL + 0.4F * ragged) +
           channel(ground, WS_GULLIES, x) * rugged;
}

/* Near a lake the ground is drawn to its level, which it meets exactly at the shore. */
WS_INLINE vf bank_lakes(ws_ground_row *ground, int32_t x, vf steps)
{
    vf lake = channel(ground, WS_LAKE, x);
    vf level = channel(ground, WS_LAKE_LEVEL, x) / vf_max(lake, vf_splat(0.01F));
    vf inlets = 0.9F - 0.8F * channel(ground, WS_SWELL, x) - 0.6F * channel(ground, WS_GULLIES, x);
    vf shore = LAKE_EDGE - lake * inlets, bank = level + shore * LAKE_BANK;
    vf_store(ground->lake + x, metres_from_steps(level) - metres_from_steps(bank));
    return vf_lerp(steps, bank, vf_smoothstep(LAKE_EDGE, 0, shore));
}

/* Valleys bring the ground near a river's level, and this the rest of the way, so that none climbs.
 */
WS_INLINE vf cut_channels(const ws_ground_row *ground, int32_t x, vf steps, vf elevation)
{
    vf level = metres_from_steps(vf_max(vf_load(ground->river_level + x), vf_splat(0.01F)));
    vf cover = vf_min(vf_load(ground->river + x) * 4.0F, vf_splat(1));
    vi dry = (steps > 0.0F) & (vf_load(ground->lake + x) <= 0.0F);
    return vf_select(dry, vf_lerp(elevation, level, cover), elevation);
}

/* Heights and crests are colder. */
WS_INLINE void localise_warmth(ws_ground_row *ground, int32_t x, vf elevation, float lapse_k_per_m)
{
    vf mottle = channel(ground, WS_MOTTLE, x), tint = channel(ground, WS_TINT, x);
    vf shelter = mottle + 0.5F * tint +
                 0.2F * (mottle - 0.6F) *
                     vf_select(elevation > 0.0F, channel(ground, WS_RUGGEDNESS, x), vf_splat(0));
    vf felt_m = vf_max(elevation, vf_splat(0)) - shelter * SHELTER_M;
    vf_store(ground->channels[WS_TEMPERATURE] + x,
             channel(ground, WS_TEMPERATURE, x) - felt_m * lapse_k_per_m);
}

/* Hollows and valleys are wetter, and flood plains most of all. */
static void localise_rain(ws_ground_row *ground, int32_t count)
{
    float *rains = ground->channels[WS_RAIN];
    for (int32_t x = 0; x < count; x += WS_LANES) {
        vf damp =
            vf_exp2(0.8F * channel(ground, WS_MOTTLE, x) + 0.65F * channel(ground, WS_TINT, x));
        vf rain = vf_load(rains + x) * (1.15F - 0.25F * channel(ground, WS_UPLAND, x));
        vf_store(rains + x, vf_max(rain, vf_splat(0)) * damp);
    }
    for (int32_t x = 0; x < count; x += WS_LANES) {
        vf upland = channel(ground, WS_UPLAND, x), rain = vf_load(rains + x);
        if (!vi_any(upland < HIGHEST_FLOOD))
            continue;
        vf flood =
            vf_smoothstep(0.07F, 0, upland * vf_exp2(-3.0F * channel(ground, WS_MOTTLE, x))) *
            vf_ramp(HIGHEST_FLOOD, HIGHEST_FLOOD / 2, upland);
        vf_store(rains + x, rain + flood * vf_min(rain * 2.5F, vf_splat(450)));
    }
}

/* Craters must not move the coast, so they ease off as they near sea level. */
WS_INLINE vf spare_coast(vf craters, vf steps)
{
    vf elevation = metres_from_steps(steps);
    return craters * vf_select(craters * elevation < 0.0F,
                               vf_abs(elevation) / (vf_abs(elevation) + vf_abs(craters) + 1e-6F),
                               vf_smoothstep(0, 3, vf_abs(steps)));
}

/* In stages, since a short loop lets the processor overlap more of its turns than a long one. */
void WS_KERNEL(ws_finish_ground)(const ws_planet_atlas *atlas, int32_t count, ws_ground_row *ground)
{
    const float limit = WS_PLANET_MAX_HEIGHT_M - 1, lapse_k_per_m = atlas->lapse_k_per_m;
    bool has_sea = atlas->has_sea, cratered = atlas->octaves.crater_layers > 0;
    ws_row heights;
    for (int32_t x = 0; x < count; x += WS_LANES)
        vf_store(heights + x, roughen(ground, x));
    for (int32_t x = 0; x < count; x += WS_LANES)
        vf_store(heights + x, bank_lakes(ground, x, vf_load(heights + x)));
    for (int32_t x = 0; x < count; x += WS_LANES) {
        vf steps = vf_load(heights + x), elevation = metres_from_steps(steps);
        if (cratered) {
            vf craters = channel(ground, WS_CRATERS, x);
            elevation += has_sea ? spare_coast(craters, steps) : craters;
        }
        elevation = vf_clamp(elevation, -limit, limit);
        if (ground->river_level && vi_any(vf_load(ground->river + x) > 0.0F))
            elevation = cut_channels(ground, x, steps, elevation);
        vf lake = vf_load(ground->lake + x);
        vf_store(ground->elevation_m + x, elevation);
        vf_store(ground->depth_m + x, has_sea ? vf_max(-elevation, lake) : lake);
        localise_warmth(ground, x, elevation, lapse_k_per_m);
    }
    localise_rain(ground, count);
}
