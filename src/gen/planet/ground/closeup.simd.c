/*
 * Relief that shows only close up: spurs and ravines, cliffs with ledges and scree, beaches and
 * dunes. It fades in from zoom 13 to 15, and never moves a shore or digs below a stream nearby.
 * Heights here are for a planet of the Earth's size, and are scaled with the radius, so that these
 * slopes are the same on every world.
 */
#include "gen/planet/ground/cover.simd.h"
#include "gen/planet/ground/noise_lattice.simd.h"

static const float BERM_M = 1.6F, SEA_CLIFF_M = 9;
static const float BEACH_PER_HILL = 0.004F; /* The top of a beach, over the height of the hills. */

static const float DUNE_M = 13, SLIP_FACE = 0.22F;
enum {
    DUNE_SIZE = 16 /* 120 m from crest to crest. */
};

/* What is the same all along a row. */
typedef struct close_row {
    float scale; /* The planet's size_ratio. */
    float
        cliff_run; /* The share of a bed's run that its cliff takes: more, if samples are sparse. */
    float ledges;  /* From 0 to 1: how far the samples can show them. */
} close_row;

/* Rock lies in level beds. A hard one makes a cliff, which takes much of its rise, over scree. */
static const float BED_M = 38, CLIFF_RISE = 0.44F, SCREE_RISE = 0.2F;
static const float CLIFF_RUN = 0.16F, WIDEST_CLIFF_RUN = 0.5F, CLIFF_RUN_PER_M = 0.04F;
static const float CLIFF_TOP = 0.8F, SCREE_RUN = 0.38F;
/* In beds: how far they dip with the rock's kind, and are cut back in the gullies. */
static const float DIP = 9, CLEFTS = 0.12F;
static const float FANS = 0.5F; /* How much further scree runs below a gully. */

static const float MEAN_HARDNESS = 0.8F, HARDNESS_SPREAD = 1.5F;
/* Soil gives way to rock between these amounts of crag, and to scree this far up its slope. */
static const float BARE_START = 0.12F, BARE_FULL = 0.45F, SCREE_START = 0.1F, SCREE_FULL = 0.6F;
/* In a cliff's runs: the middle of its bare face, and where that gives out on either side. */
static const float FACE_MIDDLE = 0.55F, FACE_FULL = 0.5F, FACE_END = 0.8F;

/* A cliff breaks off and starts again along its bed, this often for each unit of WS_MOTTLE. */
static const float BREAKS = 0.55F, BROKEN = -0.7F, UNBROKEN = 0.4F;

WS_INLINE vf hardness_of(vi bed, vf mottle)
{
    vu hash = vu_scramble((vu)bed * WS_KEY_X);
    return vf_clamp(MEAN_HARDNESS + HARDNESS_SPREAD * vf_from_bits(hash, 0), 0, 1) *
           vf_smoothstep(BROKEN, UNBROKEN,
                         vf_wave(vf_abs(BREAKS * mottle + vf_from_bits(hash, 8))));
}

/* Returns the change in height, and marks the rock and scree. crags is from 0 to 1. */
WS_INLINE vf weather_beds(ws_ground_row *ground, int32_t x, vf elevation, vf crags, close_row row)
{
    vf gully = ws_channel_at(ground, WS_MOTTLE, x);
    vf beds = elevation * (1 / (BED_M * row.scale)) + DIP * ws_channel_at(ground, WS_MINERAL, x) -
              CLEFTS * gully;
    vi bed = vi_floor(beds);
    vf t = beds - vf_from_int(bed);
    crags *= hardness_of(bed, gully);
    float foot = CLIFF_TOP - row.cliff_run;
    vf up = (t - foot) * (1 / row.cliff_run), cliff = vf_clamp(up, 0, 1);
    vf run = vf_min(SCREE_RUN * (1 + FANS * vf_clamp(gully, -1, 1)), vf_splat(foot));
    vf talus = vf_clamp(1 + (t - foot) / run, 0, 1);
    vf profile =
        CLIFF_RISE * cliff + SCREE_RISE * talus * talus + (1 - CLIFF_RISE - SCREE_RISE) * t;
    vf bare = vf_smoothstep(BARE_START, BARE_FULL, crags);
    vf_store(ground->rock + x, bare * vf_smoothstep(FACE_END, FACE_FULL, vf_abs(up - FACE_MIDDLE)));
    vf_store(ground->scree + x, bare * vf_smoothstep(SCREE_START, SCREE_FULL, talus) * (1 - cliff));
    return (profile - t) * crags * (BED_M * row.scale);
}

/* Bare rock breaks along thinner layers, into ledges that show between these spacings. */
static const float LAYER_M = 5, RISER = 0.3F, LEDGE_FLATNESS = 0.85F;
static const float LEDGES_FAINT_M = 3, LEDGES_CLEAR_M = 1;
/* For each unit of WS_MOTTLE: the layers' warp, how often a ledge pinches out, and the joints. */
static const float LAYER_WARP = 1.3F, PINCHES = 1.4F, JOINTS = 1.7F, JOINT_DEPTH_M = 0.9F;

static const float PINCHED_OUT = -0.2F, UNPINCHED = 0.6F; /* Of a wave from -1 to 1. */

/* Returns the change in height. */
WS_INLINE vf break_ledges(const ws_ground_row *ground, int32_t x, vf elevation, close_row row)
{
    vf mottle = ws_channel_at(ground, WS_MOTTLE, x);
    vf layers = elevation * (1 / (LAYER_M * row.scale)) - LAYER_WARP * mottle;
    vi layer = vi_floor(layers);
    vu hash = vu_scramble((vu)layer * WS_KEY_Y);
    /* Each layer's riser is at its own height, and comes and goes along the slope. */
    vf t = layers - vf_from_int(layer), middle = 0.5F + (0.5F - RISER) * vf_from_bits(hash, 0);
    vf strength =
        vf_ramp(PINCHED_OUT, UNPINCHED, vf_wave(vf_abs(PINCHES * mottle + vf_from_bits(hash, 8))));
    vf ledge = (vf_ramp(-RISER / 2, RISER / 2, t - middle) - t) * strength;
    vf joint = vf_abs(vf_wave(vf_abs(JOINTS * mottle))) - 0.5F;
    return (ledge * (LEDGE_FLATNESS * LAYER_M) + joint * JOINT_DEPTH_M) *
           vf_load(ground->rock + x) * (row.scale * row.ledges);
}

/* Beaches give way to cliffs between these heights of the hills behind them. */
static const float ROCKY_START_M = 150, ROCKY_FULL_M = 260, CLIFF_NARROWING = 0.85F;
static const float COVE_M = 90; /* For each unit of WS_MOTTLE: gullies end in sandy coves. */
/* In the heights of a beach's top: where its sand or rock gives out, and how unevenly. */
static const float SHORE_FULL = 0.75F, SHORE_END = 1.15F, SHORE_RAGGEDNESS = 0.3F;

/* A step at the shore, which dies away inland: a berm of sand, or a cliff on a rugged coast. */
WS_INLINE vf shape_shore(ws_ground_row *ground, int32_t x, vf elevation, float scale)
{
    vf hills = vf_load(ground->hills_m + x), height = vf_abs(elevation);
    vf rocky = vf_smoothstep(ROCKY_START_M, ROCKY_FULL_M,
                             hills - COVE_M * ws_channel_at(ground, WS_MOTTLE, x));
    vf step = (BERM_M + (SEA_CLIFF_M - BERM_M) * rocky) * scale;
    vf inland = height / (hills * BEACH_PER_HILL * (1 - CLIFF_NARROWING * rocky));
    vf ragged = SHORE_RAGGEDNESS * vf_max(ws_channel_at(ground, WS_GRAIN, x), vf_splat(-2));
    vf shore = vf_smoothstep(SHORE_END, SHORE_FULL, inland + ragged) * ground->closeness;
    vf_store(ground->sand + x, shore * (1 - rocky));
    vf_store(ground->rock + x, vf_max(vf_load(ground->rock + x), shore * rocky));
    inland = vf_min(inland, vf_splat(1));
    vf rise = step * inland * (2 - inland) * vf_max(1 - height / (4 * step), vf_splat(0));
    return vf_select(elevation < 0.0F, -rise, rise) * ground->closeness;
}

/* How far each scale of bend moves a crest, in wavelengths. */
static const float CRESCENT_BEND = 0.1F, NEAR_BEND = 0.13F, MIDDLE_BEND = 0.22F, FAR_BEND = 0.35F;

/* How far each bend is itself bent by the next, in its own wavelengths. */
static const float SWAY_WARP = 0.3F, CRESCENT_WARP = 0.4F;
/* A dune's back steepens and then rounds off. Its height varies by crescent and by rank. */
static const float BACK_SQUARE = 2.2F, BACK_CUBE = 1.2F;
static const float MEAN_DUNE = 0.7F, CRESCENT_HEIGHT = 0.15F, RANK_HEIGHT = 0.25F;
/* In octaves from the best size: where a lattice's dunes begin to fade, and are gone. */
static const float HANDOVER_START = 0.4F, HANDOVER_END = 0.6F;

/* One rank of dunes, from -0.5 to 0.5. Coarser lattices bend the crests and break them up. */
WS_INLINE vf dune_rank(const ws_lattice_row rows[4], int32_t x)
{
    vf2 own = ws_lattice_within(&rows[0], x), near = ws_lattice_within(&rows[1], x);
    vf2 middle = ws_lattice_within(&rows[2], x), far = ws_lattice_within(&rows[3], x);
    vf sway = vf_wave(middle.x + SWAY_WARP * vf_wave(far.y));
    vf crescents = vf_wave(own.y + CRESCENT_WARP * vf_wave(near.x) + 0.5F * sway);
    vf phase = own.x + CRESCENT_BEND * crescents + NEAR_BEND * vf_wave(near.y + SWAY_WARP * sway) +
               MIDDLE_BEND * sway + FAR_BEND * vf_wave(far.x) + 4;
    vf t = vf_fraction(phase), back = vf_min(t * (1 / (1 - SLIP_FACE)), vf_splat(1));
    vf height = vf_min(back * back * (BACK_SQUARE - BACK_CUBE * back), (1 - t) * (1 / SLIP_FACE));
    return (height - 0.5F) * (MEAN_DUNE + CRESCENT_HEIGHT * crescents +
                              RANK_HEIGHT * vf_wave(middle.y + SWAY_WARP * sway));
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
        vf share = vf_smoothstep(HANDOVER_END, HANDOVER_START, vf_abs(best - (float)n));
        if (!vi_any(share > 0.0F))
            continue;
        ws_lattice_row rows[4];
        for (int32_t k = 0; k < 4; k++)
            rows[k] = ws_lattice_row_at(&atlas->octaves.hills[n - k], coords, y);
        dunes += dune_rank(rows, x) * share;
    }
    return dunes;
}

/* Higher than any bump, for water that is too far off to matter. */
static const float FAR_ABOVE_M = 400;

/* Water counts for less below these values of WS_LAKE and WS_VALLEY. */
static const float BY_LAKE = 0.1F, BY_STREAM = 0.9F;

/* The height over the sea, a lake or a stream nearby. Under the sea it is the depth. */
WS_INLINE vf height_over_water(const ws_planet_atlas *atlas, const ws_ground_row *ground, int32_t x,
                               vf elevation)
{
    vf height = vf_max(-vf_load(ground->lake + x), vf_splat(0)) +
                FAR_ABOVE_M * vf_ramp(BY_LAKE, 0, ws_channel_at(ground, WS_LAKE, x));
    if (atlas->profiles) {
        vf stream_m = vf_metres_from_steps(ws_channel_at(ground, WS_FLOOR, x));
        vf outside = vf_ramp(BY_STREAM, 0, ws_channel_at(ground, WS_VALLEY, x));
        height = vf_min(height, vf_max(elevation - stream_m, vf_splat(0)) +
                                    FAR_ABOVE_M * outside * outside * outside);
    }
    height = vf_min(height, vf_splat(FAR_ABOVE_M));
    return atlas->has_sea ? vf_min(height, vf_abs(elevation)) : height;
}

/* Bumps have their full height where the hills are this tall, and fall off with the square. */
static const float MOUNTAIN_HILLS_M = 1150, PLAIN_SHARE = 0.03F, MOST_RELIEF = 1.15F;
static const float SAND_SMOOTHING = 0.9F;
/* Crags appear between these values of a weighted sum of relief, bumps and gullies. */
static const float CRAGS_START = 0.25F, CRAGS_FULL = 0.8F, CRAG_RELIEF_WEIGHT = 0.55F,
                   CRAG_BUMP_WEIGHT = 0.006F, CRAG_GULLY_WEIGHT = 0.3F;
static const float CRATERED_CRAGS = 0.3F; /* Impacts grind them down. */
/* Crests are bare between these heights over the slopes round them, and gullies reach up them. */
static const float CREST_START_M = 30, CREST_FULL_M = 44, CREST_GULLIES_M = 7;

static close_row plan_row(const ws_planet_atlas *atlas, const ws_map_coords *coords, int32_t y)
{
    float spacing_m = ws_map_pixel(&coords->grid, coords->cos_latitude[y]) * WS_EARTH_RADIUS_M;
    return (close_row){
        .scale = atlas->size_ratio,
        .cliff_run = ws_clampf(spacing_m * CLIFF_RUN_PER_M, CLIFF_RUN, WIDEST_CLIFF_RUN),
        .ledges = (float)ws_smoothstep(LEDGES_FAINT_M, LEDGES_CLEAR_M, spacing_m),
    };
}

/* Dunes rise between these values of ws_dune_cover. */
static const float DUNES_START = 0.02F, DUNES_FULL = 0.35F;

/* The climate has no local detail yet, so a dune field's edge is smooth. */
WS_INLINE vf dune_share(const ws_planet_atlas *atlas, const ws_ground_row *ground, int32_t x,
                        vf above_water)
{
    const vf none = {0};
    if (!atlas->habitat.alive || !atlas->windy ||
        !vi_any(ws_channel_at(ground, WS_RAIN, x) < WS_DUNE_RAIN_MM))
        return none;
    vf ashore = atlas->has_sea ? vf_ramp(0, 1, vf_load(ground->elevation_m + x)) : vf_splat(1);
    return vf_smoothstep(DUNES_START, DUNES_FULL, ws_dune_cover(&atlas->habitat, ground, x, none)) *
           vf_ramp(0, 2 * DUNE_M * atlas->size_ratio, above_water) * ashore * ground->closeness;
}

/* There are no crags under the first WS_UPLAND, or this share of a bed over the water. */
static const float VALLEY_FLOOR = 0.01F, VALLEY_SIDE = 0.06F, LOWEST_CRAG = 0.4F;
static const float CREST_SPARED = 0.7F; /* Beds would flatten a crest. */

/* Crags stand on spurs and ridges in hilly ground, clear of water. */
WS_INLINE vf crag_share(const ws_ground_row *ground, int32_t x, vf relief, vf above_water,
                        float scale)
{
    vf exposure = CRAG_RELIEF_WEIGHT * relief +
                  CRAG_BUMP_WEIGHT * ws_channel_at(ground, WS_BUMPS, x) +
                  CRAG_GULLY_WEIGHT * ws_channel_at(ground, WS_GULLIES, x);
    return vf_ramp(CRAGS_START, CRAGS_FULL, exposure) *
           vf_ramp(VALLEY_FLOOR, VALLEY_SIDE, ws_channel_at(ground, WS_UPLAND, x)) *
           vf_ramp(LOWEST_CRAG * BED_M * scale, BED_M * scale, above_water);
}

void WS_KERNEL(ws_add_close_relief)(const ws_planet_atlas *atlas, const ws_map_coords *coords,
                                    int32_t y, ws_ground_row *restrict ground)
{
    const float tiny = 1e-6F;
    close_row row = plan_row(atlas, coords, y);
    float scale = row.scale, closeness = ground->closeness;
    float most_crags = atlas->octaves.eroded ? closeness : CRATERED_CRAGS * closeness;
    /* Several short passes over a row pipeline better than one long loop. */
    struct {
        vf above_water, relief, sand, bumps, crest, crags;
    } vectors[WS_ROW_VECTORS], *v, *end = vectors + ws_vectors_for(coords->width);
    int32_t x;
    for (v = vectors, x = 0; v < end; v++, x += WS_LANES) {
        v->above_water = height_over_water(atlas, ground, x, vf_load(ground->elevation_m + x));
        vf relief = vf_load(ground->hills_m + x) * (1 / MOUNTAIN_HILLS_M);
        v->relief = vf_min(PLAIN_SHARE + relief * relief, vf_splat(MOST_RELIEF));
        v->sand = dune_share(atlas, ground, x, v->above_water);
    }
    for (v = vectors, x = 0; v < end; v++, x += WS_LANES) {
        vf bumps = ws_channel_at(ground, WS_BUMPS, x) * v->relief * (scale * closeness) *
                   (1 - SAND_SMOOTHING * v->sand);
        v->bumps = bumps * (v->above_water /
                            vf_sqrt(v->above_water * v->above_water + 2 * bumps * bumps + tiny));
    }
    for (v = vectors, x = 0; v < end; v++, x += WS_LANES) {
        v->crest = vf_smoothstep(CREST_START_M, CREST_FULL_M,
                                 v->bumps * (1 / scale) -
                                     CREST_GULLIES_M * ws_channel_at(ground, WS_MOTTLE, x));
        v->crags = crag_share(ground, x, v->relief, v->above_water + vf_min(v->bumps, vf_splat(0)),
                              scale) *
                   (1 - v->sand) * most_crags * (1 - CREST_SPARED * v->crest);
    }
    for (v = vectors, x = 0; v < end; v++, x += WS_LANES) {
        vf elevation = vf_load(ground->elevation_m + x), hills = vf_load(ground->hills_m + x);
        vf change = v->bumps, sand = v->sand;
        if (vi_any(v->crags > 0.0F))
            change += weather_beds(ground, x, elevation + v->bumps, v->crags, row);
        vf rock = vf_max(vf_load(ground->rock + x), v->crest);
        vf_store(ground->rock + x, rock);
        if (row.ledges > 0 && vi_any(rock > 0.0F))
            change += break_ledges(ground, x, elevation + change, row);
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
