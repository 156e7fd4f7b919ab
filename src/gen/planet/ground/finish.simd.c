/* The sampler's last stage: from channels to metres, kelvin and millimetres. */
#include "gen/planet/ground/cover.simd.h"
#include "gen/planet/ground/lakes.h"

/* All in steps. */
static const float COAST_ROUGHNESS = 4.5F, INLAND_SWELL = 0.7F, LAKE_BANK = 3;
static const float FLOOD_PLAIN_RISE =
    0.6F; /* The least that a valley's side climbs, per WS_UPLAND. */
static const float HUMMOCKS = 0.07F;
static const float LAKE_SHORE_M = 4;
static const float FREEBOARD_M = 1; /* From a river's surface up to its banks. */
static const float ESTUARY_DEPTH_M = 3;
static const float HIGHEST_FLOOD = 0.6F; /* Of WS_UPLAND. */
static const float SHELTER_M = 430;      /* A hollow is as mild as ground this much lower. */

/* A coast's raggedness grows with its ruggedness, dies away inland, and feeds gullies and swells.
 */
static const float RAGGED_PER_RUGGED = 3, INLAND_DECAY = 1.4F;
static const float RAGGED_GULLIES = 0.8F, RAGGED_SWELL = 0.4F;

WS_INLINE vf roughen(ws_ground_row *ground, int32_t x)
{
    vf base = ws_channel_at(ground, WS_HEIGHT, x),
       rugged = vf_abs(ws_channel_at(ground, WS_RUGGEDNESS, x));
    /* A steep coast needs taller hills than a flat one to be as ragged. */
    vf coast = COAST_ROUGHNESS + RAGGED_PER_RUGGED * rugged, inland = base * INLAND_DECAY / coast;
    vf ragged = coast / (1.0F + inland * inland);
    rugged += ragged * RAGGED_GULLIES;
    vf_store(ground->hills_m + x, rugged * (2.0F * vf_abs(base) + WS_STEP_AT_SHORE_M));
    return base + ws_channel_at(ground, WS_SWELL, x) * (INLAND_SWELL + RAGGED_SWELL * ragged) +
           ws_channel_at(ground, WS_GULLIES, x) * rugged;
}

static const float FAINTEST_LAKE = 0.01F;

/* Near a lake the ground is drawn to its level, which it meets exactly at the shore. */
WS_INLINE vf bank_lakes(ws_ground_row *ground, int32_t x, vf steps)
{
    vf lake = ws_channel_at(ground, WS_LAKE, x);
    vf level = ws_channel_at(ground, WS_LAKE_LEVEL, x) / vf_max(lake, vf_splat(FAINTEST_LAKE));
    vf inlets =
        WS_LAKE_INLETS(ws_channel_at(ground, WS_SWELL, x), ws_channel_at(ground, WS_GULLIES, x));
    vf shore = WS_LAKE_EDGE - lake * inlets, bank = level + shore * LAKE_BANK;
    vf_store(ground->lake + x, vf_metres_from_steps(level) - vf_metres_from_steps(bank));
    return vf_lerp(steps, bank, vf_smoothstep(WS_LAKE_EDGE, 0, shore));
}

/* Banks die away as a river nears the sea. */
WS_INLINE vf freeboard_m(vf level_m)
{
    return vf_clamp(level_m, 0, FREEBOARD_M);
}

/* Silt gathers between these values of WS_VALLEY, unless the stream is this far under the sea. */
static const float SILT_START = 0.1F, SILT_FULL = 1.1F, DROWNED = -0.3F;
static const float SILT_SPREAD = 1.5F;
static const float LOBES = 2;                       /* For each unit of swell and gullies. */
static const float TIDAL_SILT = 1, INLAND_SILT = 3; /* Levels of the water, in steps. */

/*
 * From 0 to 1: how much further the silt reaches, so that its edge is no arc. Inland it has lobes,
 * which follow the hills' contours. Mottle is as strong at every size, so it makes a ragged coast,
 * but would turn a high edge to rubble.
 */
WS_INLINE vf silt_spread(const ws_ground_row *ground, int32_t x, vf water, vf hollow)
{
    vf turns = LOBES * (ws_channel_at(ground, WS_SWELL, x) + ws_channel_at(ground, WS_GULLIES, x));
    vf lobe = vf_abs(2 * vf_fraction(turns) - 1);
    return vf_lerp(hollow * hollow, lobe, vf_ramp(TIDAL_SILT, INLAND_SILT, water));
}

/*
 * A stream's level is graded to the broad shape of the ground, but smaller hollows beside it may
 * still lie lower. They have silted up: heights are squeezed to just above the water, which keeps
 * their pattern and leaves higher ground exactly as it was.
 */
WS_INLINE vf fill_flood_plains(const ws_ground_row *ground, int32_t x, vf steps)
{
    vf water = ws_channel_at(ground, WS_FLOOR, x);
    vf hollow = vf_ramp(-1, 1, ws_channel_at(ground, WS_MOTTLE, x));
    vf valley = ws_channel_at(ground, WS_VALLEY, x) *
                (1 + SILT_SPREAD * silt_spread(ground, x, water, hollow));
    vf share = vf_smoothstep(SILT_START, SILT_FULL, valley) * vf_ramp(DROWNED, 0, water);
    if (!vi_any(share > 0.0F))
        return steps;
    /* A lake keeps its shore. */
    share *= vf_ramp(0, -LAKE_SHORE_M, vf_load(ground->lake + x));
    vf bottom =
        water + freeboard_m(vf_metres_from_steps(water)) / (2 * vf_abs(water) + WS_STEP_AT_SHORE_M);
    vf knee = FLOOD_PLAIN_RISE * vf_abs(ws_channel_at(ground, WS_UPLAND, x)) + 1e-3F;
    vf above = vf_min(steps - bottom, knee);
    vf silt = vf_select(above < knee, knee * knee / (2 * knee - above) - above, vf_splat(0));
    /* Deep silt would hide every pattern, so it has low hummocks of its own. */
    vf hummocks = (1 - hollow) * vf_min(knee, vf_splat(HUMMOCKS));
    return steps + (silt + hummocks * silt / (silt + 2 * knee)) * share;
}

/*
 * The exact cross-section: level water, then banks that rise above it and blend into the ground.
 * Where a river's level is below the sea's, it is an estuary, which only digs.
 */
WS_INLINE vf cut_channels(const ws_ground_row *ground, int32_t x, vf steps, vf elevation)
{
    vf near = vf_load(ground->river[WS_RIVER_NEAR] + x);
    vf level = vf_max(vf_metres_from_steps(vf_load(ground->river[WS_RIVER_LEVEL] + x)),
                      vf_splat(-ESTUARY_DEPTH_M));
    vf lift = vf_max(level + freeboard_m(level) - elevation, vf_splat(0));
    vf bank = elevation + lift * vf_smoothstep(0, WS_BANK_REACH / 2, near);
    vf up_bank = vf_smoothstep(WS_BANK_REACH, WS_BANK_REACH - 1, near);
    vf cut = vf_select(up_bank < 1.0F, vf_lerp(level, bank, up_bank), bank);
    vi dry = (steps > 0.0F) & (vf_load(ground->lake + x) <= 0.0F);
    return vf_select(dry, cut, vf_select(level < 0.0F, vf_min(cut, elevation), elevation));
}

/* Rugged ground is more exposed, but for hollows with more than this mottle. */
static const float EXPOSURE_PER_STEP = 0.2F, SHELTERED_MOTTLE = 0.6F;

/* Heights and crests are colder. */
WS_INLINE void localise_warmth(ws_ground_row *ground, int32_t x, vf elevation, float lapse_k_per_m)
{
    vf mottle = ws_channel_at(ground, WS_MOTTLE, x), tint = ws_channel_at(ground, WS_TINT, x);
    vf shelter =
        mottle + 0.5F * tint +
        EXPOSURE_PER_STEP * (mottle - SHELTERED_MOTTLE) *
            vf_select(elevation > 0.0F, ws_channel_at(ground, WS_RUGGEDNESS, x), vf_splat(0));
    vf felt_m = vf_max(elevation, vf_splat(0)) - shelter * SHELTER_M;
    vf_store(ground->channels[WS_TEMPERATURE] + x,
             ws_channel_at(ground, WS_TEMPERATURE, x) - felt_m * lapse_k_per_m);
}

/* How many times the rain doubles for a unit of mottle or tint, and its share on a valley's floor.
 */
static const float MOTTLE_RAIN = 0.8F, TINT_RAIN = 0.65F, VALLEY_RAIN = 1.15F,
                   UPLAND_DRYING = 0.25F;
/* Floods reach this WS_UPLAND, and further in hollows. They add several times the rain. */
static const float FLOOD_UPLAND = 0.07F, FLOOD_MOTTLE = 3, FLOOD_RAIN = 2.5F, MOST_FLOOD_MM = 450;

/* Hollows and valleys are wetter, and flood plains most of all. */
void WS_KERNEL(ws_localise_rain)(ws_ground_row *ground, int32_t count)
{
    float *rains = ground->channels[WS_RAIN];
    for (int32_t x = 0; x < count; x += WS_LANES) {
        vf damp = vf_exp2(MOTTLE_RAIN * ws_channel_at(ground, WS_MOTTLE, x) +
                          TINT_RAIN * ws_channel_at(ground, WS_TINT, x));
        vf rain = vf_load(rains + x) *
                  (VALLEY_RAIN - UPLAND_DRYING * ws_channel_at(ground, WS_UPLAND, x));
        vf_store(rains + x, vf_max(rain, vf_splat(0)) * damp);
    }
    for (int32_t x = 0; x < count; x += WS_LANES) {
        vf upland = ws_channel_at(ground, WS_UPLAND, x), rain = vf_load(rains + x);
        if (!vi_any(upland < HIGHEST_FLOOD))
            continue;
        vf flood =
            vf_smoothstep(FLOOD_UPLAND, 0,
                          upland * vf_exp2(-FLOOD_MOTTLE * ws_channel_at(ground, WS_MOTTLE, x))) *
            vf_ramp(HIGHEST_FLOOD, HIGHEST_FLOOD / 2, upland);
        vf_store(rains + x, rain + flood * vf_min(rain * FLOOD_RAIN, vf_splat(MOST_FLOOD_MM)));
    }
}

/* Craters must not move the coast, so they ease off as they near sea level. */
WS_INLINE vf spare_coast(vf craters, vf steps)
{
    vf elevation = vf_metres_from_steps(steps);
    return craters * vf_select(craters * elevation < 0.0F,
                               vf_abs(elevation) / (vf_abs(elevation) + vf_abs(craters) + 1e-6F),
                               vf_smoothstep(0, 3, vf_abs(steps)));
}

/* A river's bed may lie below sea level without being sea, so it is dug last. */
WS_INLINE void dig_beds(ws_ground_row *ground, int32_t x)
{
    vf depth = vf_load(ground->depth_m + x), bed = vf_load(ground->river[WS_RIVER_DEPTH] + x);
    vf dug = vf_max(bed - vf_max(depth, vf_splat(0)), vf_splat(0));
    vf_store(ground->elevation_m + x, vf_load(ground->elevation_m + x) - dug);
    vf_store(ground->depth_m + x, vf_select(depth > 0.0F, depth + dug, depth));
}

/* Leaves the heights in steps. Several short passes over a row pipeline better than one long loop.
 */
static void shape_ground(const ws_planet_atlas *atlas, int32_t count, bool flood_plains,
                         ws_ground_row *ground, float *heights)
{
    bool has_sea = atlas->has_sea, cratered = atlas->octaves.crater_layers > 0;
    for (int32_t x = 0; x < count; x += WS_LANES)
        vf_store(heights + x, roughen(ground, x));
    for (int32_t x = 0; x < count; x += WS_LANES)
        vf_store(heights + x, bank_lakes(ground, x, vf_load(heights + x)));
    for (int32_t x = 0; flood_plains && x < count; x += WS_LANES)
        vf_store(heights + x, fill_flood_plains(ground, x, vf_load(heights + x)));
    for (int32_t x = 0; x < count; x += WS_LANES) {
        vf steps = vf_load(heights + x), elevation = vf_metres_from_steps(steps);
        if (cratered) {
            vf craters = ws_channel_at(ground, WS_CRATERS, x);
            elevation += has_sea ? spare_coast(craters, steps) : craters;
        }
        vf_store(ground->elevation_m + x, elevation);
    }
}

void WS_KERNEL(ws_shape_bare_ground)(const ws_planet_atlas *atlas, int32_t count,
                                     ws_ground_row *ground)
{
    ws_row heights;
    shape_ground(atlas, count, false, ground, heights);
}

void WS_KERNEL(ws_finish_ground)(const ws_planet_atlas *atlas, const ws_map_coords *coords,
                                 int32_t y, ws_ground_row *ground)
{
    const float limit = WS_PLANET_MAX_HEIGHT_M - 1, lapse_k_per_m = atlas->lapse_k_per_m;
    bool has_sea = atlas->has_sea;
    int32_t count = coords->width;

    ws_row heights;
    shape_ground(atlas, count, atlas->profiles != NULL, ground, heights);
    size_t used = (size_t)(count + WS_MAX_LANES) * sizeof(float);
    memset(ground->rock, 0, used);
    memset(ground->scree, 0, used);
    memset(ground->sand, 0, used);
    memset(ground->cleared, 0, used);
    if (ground->closeness > 0)
        WS_KERNEL(ws_add_close_relief)(atlas, coords, y, ground);
    for (int32_t x = 0; x < count; x += WS_LANES) {
        vf elevation = vf_clamp(vf_load(ground->elevation_m + x), -limit, limit);
        if (atlas->profiles && vi_any(vf_load(ground->river[WS_RIVER_NEAR] + x) > 0.0F))
            elevation = cut_channels(ground, x, vf_load(heights + x), elevation);
        vf lake = vf_load(ground->lake + x);
        vf_store(ground->elevation_m + x, elevation);
        vf_store(ground->depth_m + x, has_sea ? vf_max(-elevation, lake) : lake);
        localise_warmth(ground, x, elevation, lapse_k_per_m);
    }
    for (int32_t x = 0; ground->river[WS_RIVER_DEPTH] && x < count; x += WS_LANES)
        dig_beds(ground, x);
}
