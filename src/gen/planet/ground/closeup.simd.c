/*
 * Relief that shows only close up: knolls, crags with scree below them, beaches and dunes. It fades
 * in from zoom 13 to 15, and never moves a shore. Heights here are for a planet of the Earth's
 * size, and are scaled with the radius, so that these slopes are the same on every world.
 */
#include "gen/planet/ground/cover.simd.h"
#include "gen/planet/ground/noise_lattice.simd.h"

/* Ground whose hills are this tall has bumps of full height, and plains have this share of them. */
static const float ROUGH_HILLS_M = 800, PLAIN_SHARE = 0.1F;

/* Rock lies in level beds. A cliff takes a small share of each bed's run, and most of its rise. */
static const float BED_M = 26, CLIFF_RUN = 0.1F, CLIFF_RISE = 0.62F, SCREE_RUN = 0.3F;

static const float BERM_M = 1.6F, SEA_CLIFF_M = 9;
static const float BEACH_PER_HILL = 0.004F; /* The top of a beach, over the height of the hills. */

static const float DUNE_M = 13, SLIP_FACE = 0.22F;
enum {
    DUNE_SIZE = 16 /* 120 m from crest to crest. */
};

/* Returns the change in height, and marks the rock and scree. crags is from 0 to 1. */
WS_INLINE vf weather_beds(ws_ground_row *ground, int32_t x, vf elevation, vf crags, float scale)
{
    /* The beds dip and fold, and only some of them are hard. */
    vf beds = elevation * (1 / (BED_M * scale)) + 0.015F * ws_channel_at(ground, WS_GRAIN, x) +
              9 * ws_channel_at(ground, WS_MINERAL, x);
    vi bed = vi_floor(beds);
    vf t = beds - vf_from_int(bed), foot = vf_splat(0.5F - CLIFF_RUN / 2);
    crags *= vf_clamp(1.0F + 1.2F * vf_from_bits(vu_scramble((vu)bed * WS_KEY_X), 0), 0, 1);
    vf cliff = vf_ease(vf_clamp((t - foot) * (1 / CLIFF_RUN), 0, 1));
    vf talus = vf_clamp(1 + (t - foot) * (1 / SCREE_RUN), 0, 1);
    vf profile = CLIFF_RISE * cliff + 0.22F * talus * talus + (0.78F - CLIFF_RISE) * t;
    vf bare = vf_smoothstep(0.15F, 0.55F, crags);
    vf_store(ground->rock + x,
             bare * vf_smoothstep(1.1F, 0.5F, vf_abs(t - 0.5F) * (1 / CLIFF_RUN)));
    vf_store(ground->scree + x, bare * vf_smoothstep(0.3F, 0.9F, talus) * (1 - cliff));
    return (profile - t) * crags * (BED_M * scale);
}

/* Beaches give way to cliffs between these heights of the hills behind them. */
static const float ROCKY_START_M = 150, ROCKY_FULL_M = 260, CLIFF_NARROWING = 0.85F;

/* A step at the shore, which dies away inland: a berm of sand, or a cliff on a rugged coast. */
WS_INLINE vf shape_shore(ws_ground_row *ground, int32_t x, vf elevation, float scale)
{
    vf hills = vf_load(ground->hills_m + x), height = vf_abs(elevation);
    vf rocky = vf_smoothstep(ROCKY_START_M, ROCKY_FULL_M,
                             hills - 90 * ws_channel_at(ground, WS_MOTTLE, x));
    vf step = (BERM_M + (SEA_CLIFF_M - BERM_M) * rocky) * scale;
    vf inland = height / (hills * BEACH_PER_HILL * (1 - CLIFF_NARROWING * rocky));
    vf shore = vf_smoothstep(1.15F, 0.75F, inland + 0.3F * ws_channel_at(ground, WS_GRAIN, x)) *
               ground->closeness;
    vf_store(ground->sand + x, shore * (1 - rocky));
    vf_store(ground->rock + x, vf_max(vf_load(ground->rock + x), shore * rocky));
    inland = vf_min(inland, vf_splat(1));
    vf rise = step * inland * (2 - inland) * vf_max(1 - height / (4 * step), vf_splat(0));
    return vf_select(elevation < 0.0F, -rise, rise) * ground->closeness;
}

/* How far each scale of bend moves a crest, in wavelengths. */
static const float CRESCENT_BEND = 0.09F, NEAR_BEND = 0.2F, MIDDLE_BEND = 0.4F, FAR_BEND = 0.6F;

/* One rank of dunes, from -0.5 to 0.5. Coarser lattices bend the crests and break them up. */
WS_INLINE vf dune_rank(const ws_lattice_row rows[4], int32_t x)
{
    vf2 own = ws_lattice_within(&rows[0], x), near = ws_lattice_within(&rows[1], x);
    vf2 middle = ws_lattice_within(&rows[2], x), far = ws_lattice_within(&rows[3], x);
    vf sway = vf_wave(middle.x + 0.3F * vf_wave(far.y));
    vf crescents = vf_wave(own.y + 0.4F * vf_wave(near.x) + 0.5F * sway);
    vf phase = own.x + CRESCENT_BEND * crescents + NEAR_BEND * vf_wave(near.y + 0.3F * sway) +
               MIDDLE_BEND * sway + FAR_BEND * vf_wave(far.x) + 4;
    vf t = vf_fraction(phase), back = vf_min(t * (1 / (1 - SLIP_FACE)), vf_splat(1));
    vf height = vf_min(back * back * (2.2F - 1.2F * back), (1 - t) * (1 / SLIP_FACE));
    return (height - 0.5F) * (0.7F + 0.15F * crescents + 0.25F * vf_wave(middle.y + 0.3F * sway));
}

/* Towards the poles each lattice hands over to the next coarser one. */
static vf dune_field(const ws_planet_atlas *atlas, const ws_map_coords *coords, int32_t x,
                     int32_t y)
{
    const ws_scattered_row *scattered = ws_map_scattered(coords, y);
    vf best = DUNE_SIZE -
              (scattered ? vf_load(scattered->scale_log2 + x) : vf_splat(coords->scale_log2[y]));
    vf dunes = {0};
    for (int32_t n = DUNE_SIZE; n >= 3 && vi_any(best < (float)n + 1); n--) {
        vf share = vf_smoothstep(0.6F, 0.4F, vf_abs(best - (float)n));
        if (!vi_any(share > 0.0F))
            continue;
        ws_lattice_row rows[4];
        for (int32_t k = 0; k < 4; k++)
            rows[k] = ws_lattice_row_at(&atlas->octaves.hills[n - k], coords, y);
        dunes += dune_rank(rows, x) * share;
    }
    return dunes;
}

static const float MOST_ROUGHNESS = 1.3F, SAND_SMOOTHING = 0.9F;
/* Crags appear between these values of a weighted sum of roughness, bumps and gullies. */
static const float CRAGS_START = 0.55F, CRAGS_FULL = 1.15F, CRAG_ROUGHNESS_WEIGHT = 0.65F,
                   CRAG_BUMP_WEIGHT = 0.04F, CRAG_GULLY_WEIGHT = 0.35F;

void WS_KERNEL(ws_add_close_relief)(const ws_planet_atlas *atlas, const ws_map_coords *coords,
                                    int32_t y, ws_ground_row *ground)
{
    float scale = atlas->size_ratio, closeness = ground->closeness;
    bool sandy = atlas->habitat.alive && atlas->windy;
    for (int32_t x = 0; x < coords->width; x += WS_LANES) {
        vf elevation = vf_load(ground->elevation_m + x), hills = vf_load(ground->hills_m + x);
        /* The height over a lake means nothing far from one. */
        vf above_water = vf_max(-vf_load(ground->lake + x), vf_splat(0)) +
                         100 * vf_ramp(0.1F, 0, ws_channel_at(ground, WS_LAKE, x));
        if (atlas->has_sea)
            above_water = vf_min(above_water, vf_abs(elevation));
        vf rough = vf_clamp(hills * (1 / ROUGH_HILLS_M), PLAIN_SHARE, MOST_ROUGHNESS);
        /* The climate has no local detail yet, so a dune field's edge is smooth. It buries bumps.
         */
        vf sand = {0};
        if (sandy)
            sand = vf_smoothstep(0.02F, 0.35F, ws_dune_cover(&atlas->habitat, ground, x, sand)) *
                   vf_ramp(0, 2 * DUNE_M * scale, above_water) *
                   vf_ramp(0, 1, atlas->has_sea ? elevation : vf_splat(1)) * closeness;
        vf bumps = ws_channel_at(ground, WS_BUMPS, x) * rough * (scale * closeness) *
                   (1 - SAND_SMOOTHING * sand);
        vf change = bumps * above_water / (above_water + vf_abs(bumps) + 1e-6F);

        /* Crags stand on knolls and ridges in hilly ground, clear of water. Impacts grind them
         * down. */
        vf crags = vf_ramp(CRAGS_START, CRAGS_FULL,
                           CRAG_ROUGHNESS_WEIGHT * rough +
                               CRAG_BUMP_WEIGHT * ws_channel_at(ground, WS_BUMPS, x) +
                               CRAG_GULLY_WEIGHT * ws_channel_at(ground, WS_GULLIES, x)) *
                   vf_ramp(0.01F, 0.06F, ws_channel_at(ground, WS_UPLAND, x)) *
                   vf_ramp(0.3F * BED_M * scale, BED_M * scale, above_water) * (1 - sand) *
                   (atlas->octaves.eroded ? closeness : 0.5F * closeness);
        if (vi_any(crags > 0.0F))
            change += weather_beds(ground, x, elevation + change, crags, scale);
        if (atlas->has_sea &&
            vi_any(vf_abs(elevation) < 4 * SEA_CLIFF_M * scale + 2 * BEACH_PER_HILL * hills))
            change += shape_shore(ground, x, elevation, scale);
        if (vi_any(sand > 0.0F)) {
            change += dune_field(atlas, coords, x, y) * sand * (DUNE_M * scale);
            vf_store(ground->sand + x, vf_max(vf_load(ground->sand + x), sand));
        }
        vf_store(ground->elevation_m + x, elevation + change);
    }
}

/* The half width of a wood's edge: the same as the closest pictures give it. */
static const float WOODS_BLUR = 0.035F;

void WS_KERNEL(ws_measure_cover)(const ws_planet_atlas *atlas, int32_t count,
                                 const ws_ground_row *ground, ws_row out[WS_COVERS])
{
    const ws_habitat *habitat = &atlas->habitat;
    float alive = habitat->alive;
    for (int32_t x = 0; x < count; x += WS_LANES) {
        vf warmth_k = ws_warmth_k(habitat, ground, x), wet = ws_wetness(ground, x, warmth_k);
        vf mottle = ws_channel_at(ground, WS_MOTTLE, x);
        vf snow = ws_snow_cover(habitat, warmth_k) * alive;
        vf alpine = ws_alpine_rock(vf_load(ground->elevation_m + x), mottle, vf_splat(0.3F));
        vf rock = vf_max(vf_max(vf_load(ground->rock + x), vf_load(ground->scree + x)), alpine);
        vf soil = ws_soil_cover(ground, x) * (1 - alpine) * (1 - snow) * alive;
        vf woods = vf_smoothstep(WS_WOODS_EDGE - WOODS_BLUR, WS_WOODS_EDGE + WOODS_BLUR,
                                 ws_woodland(wet, warmth_k, mottle));
        vf_store(out[WS_COVER_WOODS] + x, woods * soil * (1 - vf_load(ground->cleared + x)));
        vf_store(out[WS_COVER_GRASS] + x, ws_grass_cover(wet) * soil);
        vf_store(out[WS_COVER_ROCK] + x, rock * (1 - snow * (1 - vf_load(ground->rock + x))));
        vf_store(out[WS_COVER_SNOW] + x, snow * (1 - vf_load(ground->rock + x)));
        vf_store(out[WS_COVER_SAND] + x, vf_load(ground->sand + x) * (1 - snow) * (1 - rock));
    }
}
