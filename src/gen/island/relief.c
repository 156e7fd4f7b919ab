/*
 * The seven maps, as Fringe Planet's developers describe them. The top is a diamond-square
 * heightmap, plus an offset map, minus an erosion map. The underside is a gentler heightmap, plus a
 * spike map, minus the same erosion map.
 */
#include "gen/island/land.h"

static const double FULL = 255, MOST_DEPTHS = 31;

/* Sums stay below FULL, so that erosion leaves nothing beyond the outline. */
static const double CEILING = 254;

enum {
    PEAKS = 4,
    SMOOTH_HILLS = 5,
    SHARP_SPIKES = 26
};

/* A round rise in a map: straight-sided for a sharpness of 0, and hollow-sided for 1. */
typedef struct cone {
    ws_patch foot;
    double height, sharpness;
    bool domed;
} cone;

static void raise_cone(const ws_land *land, cone shape, float *map)
{
    ws_vec2 centre = shape.foot.centre;
    double radius = shape.foot.radius;
    int32_t last_x = (int32_t)ws_min(centre.x + radius, land->size - 1);
    int32_t last_z = (int32_t)ws_min(centre.y + radius, land->size - 1);
    for (int32_t z = (int32_t)ws_max(centre.y - radius, 0); z <= last_z; z++)
        for (int32_t x = (int32_t)ws_max(centre.x - radius, 0); x <= last_x; x++) {
            double t = ws_max(-ws_patch_gap(&shape.foot, x, z) / radius, 0);
            t = shape.domed ? t * t * (3 - 2 * t) : ws_lerp(t, t * t, shape.sharpness);
            float *at = &map[z * land->size + x];
            *at = ws_maxf(*at, (float)(t * shape.height));
        }
}

/* The farthest place in a direction from the middle that is still this far inland. */
static ws_vec2 towards_rim(const ws_land *land, ws_vec2 bearing, double inland)
{
    ws_vec2 at = land->clearing.centre;
    while (land->inland[(int32_t)at.y * land->size + (int32_t)at.x] > ws_max(inland, 1))
        at = ws_vec2_add(at, bearing);
    return at;
}

static void raise_peaks(const ws_land *land, float *map)
{
    ws_rng rng = ws_rng_make(ws_seed_child(land->seed, "peaks"));
    bool volcano = land->climate == WS_ISLAND_VOLCANIC;
    double tallest = ws_rng_range(&rng, volcano ? 0.9 : 0.45, 1.15) * (land->islet ? 0.25 : 1);
    bool domed = ws_rng_chance(&rng, volcano ? 0 : ws_island_traits[land->climate].terraced * 0.7);
    for (int32_t i = 0; i < land->size * land->size; i++)
        map[i] = 0;
    for (int32_t k = 0; k < PEAKS; k++) {
        double turn = k == 0 ? ws_rng_range(&rng, -0.5, 0.5)
                             : ws_rng_range(&rng, 0.6, 1.7) * (k % 2 ? 1 : -1);
        double share = k == 0 ? 1 : ws_rng_range(&rng, 0.3, 0.75);
        double radius = land->size * (0.12 + 0.15 * share);
        ws_vec2 centre =
            towards_rim(land, ws_bearing_turned(land->downhill, WS_PI + turn), radius * 0.5);
        raise_cone(land, (cone){{centre, radius}, tallest * share * (domed ? 0.8 : 1), 0.1, domed},
                   map);
    }
}

/* Flattens a height into steps, with cliffs between them. */
static double terraced(double height, double step, double firmness)
{
    double steps = height / step, whole = (double)ws_floor(steps);
    return step * ws_lerp(steps, whole + ws_smoothstep(0.62, 0.8, steps - whole), firmness);
}

/* From 0 to about 1: a low ring that is highest at the back, and the peaks that stand in it. */
static double hill_height(const ws_land *land, int32_t x, int32_t z, double peak, double rough)
{
    int32_t i = z * land->size + x;
    ws_vec2 out = ws_vec2_sub((ws_vec2){x + 0.5, z + 0.5}, land->clearing.centre);
    double behind = 0.5 - ws_vec2_dot(out, land->downhill) / (land->size * 0.75);
    double ring = 1 - ws_smoothstep(0.25, 0.7, land->inland[i] / land->radius);
    double low = ring * (0.08 + 0.2 * behind) * (land->islet ? 0.3 : 1);
    double height = (low * (1 - ws_min(peak, 1)) + peak) * (0.62 + 0.6 * rough);
    double from_clearing = ws_vec2_length(out) - land->clearing.radius;
    return height * ws_smoothstep(0, land->size * 0.1, from_clearing) *
           ws_smoothstep(1.5, land->size * 0.1 + 2, land->shore[i]);
}

static void make_offset(ws_land *land, double plain, const ws_land_scratch *scratch)
{
    const float *heights = land->maps[WS_STAGE_HEIGHTS];
    double firmness = ws_min(ws_island_traits[land->climate].terraced * 1.3, 1);
    double step = ws_max(floor(land->top_m / 8), 2) * FULL / land->top_m;
    raise_peaks(land, scratch->a);
    ws_land_crags(land, "crags", 3 + land->size / 36.0, scratch->b);
    for (int32_t z = 0, i = 0; z < land->size; z++)
        for (int32_t x = 0; x < land->size; x++, i++) {
            double hill = 0;
            if (land->inland[i] > 0) {
                hill = hill_height(land, x, z, scratch->a[i], heights[i] / plain);
                hill *= (CEILING - plain) * (1 + scratch->b[i] * 0.07);
                hill = ws_clamp(terraced(ws_max(hill, 0), step, firmness), 0, CEILING - plain);
            }
            land->maps[WS_STAGE_OFFSET][i] = (float)(plain - heights[i] + hill);
        }
}

/* Hills are worn down towards the rim, and the beds of ponds and streams are dug. */
static void make_erosion(ws_land *land, double plain, const ws_land_scratch *scratch)
{
    double voxel = FULL / land->top_m, bank = land->plain - land->water_level;
    for (int32_t i = 0; i < land->size * land->size; i++) {
        double hill = land->maps[WS_STAGE_HEIGHTS][i] + land->maps[WS_STAGE_OFFSET][i] - plain;
        double ledge = land->size * 0.03 * (1 + scratch->b[i]);
        double worn = land->inland[i] < ledge ? hill * (0.3 - 0.15 * scratch->b[i]) : 0;
        double deep = 1 + floor(ws_max(-land->shore[i], 0) * 0.45);
        if (land->shore[i] < 0)
            worn = ws_min(bank + deep, land->plain - 1) * voxel;
        else if (land->shore[i] < 1.5)
            worn = bank * voxel;
        land->maps[WS_STAGE_EROSION][i] = (float)(land->inland[i] > 0 ? ws_max(worn, 0) : FULL);
    }
}

static void add_and_erode(ws_land *land, ws_island_stage first, ws_island_stage second,
                          ws_island_stage sum)
{
    float *const *maps = land->maps;
    for (int32_t i = 0; i < land->size * land->size; i++)
        maps[sum][i] = ws_maxf(maps[first][i] + maps[second][i] - maps[WS_STAGE_EROSION][i], 0);
}

ws_status ws_land_top(ws_land *land, const ws_land_scratch *scratch)
{
    double plain = land->plain * FULL / land->top_m;
    if (ws_land_diamond_square(scratch->arena, land, "heights", plain,
                               land->maps[WS_STAGE_HEIGHTS]) != WS_OK)
        return WS_ERR_MEMORY;
    make_offset(land, plain, scratch);
    make_erosion(land, plain, scratch);
    add_and_erode(land, WS_STAGE_HEIGHTS, WS_STAGE_OFFSET, WS_STAGE_TOP);
    return WS_OK;
}

static void hang_cones(const ws_land *land, float *map)
{
    ws_rng rng = ws_rng_make(ws_seed_child(land->seed, "spikes"));
    for (int32_t i = 0; i < land->size * land->size; i++)
        map[i] = 0;
    for (int32_t k = 0; k < SMOOTH_HILLS + (land->islet ? 4 : SHARP_SPIKES); k++) {
        bool smooth = k < SMOOTH_HILLS;
        ws_vec2 bearing = ws_bearing_turned((ws_vec2){1, 0}, ws_rng_range(&rng, 0, WS_TAU));
        double inland = k == SMOOTH_HILLS ? 0.9 : ws_rng_range(&rng, 0.14, 0.7);
        double length = k == SMOOTH_HILLS ? 1 : ws_rng_range(&rng, 0.35, 0.9);
        double radius = land->size * (smooth ? 0.18 : ws_min(0.035 + inland * 0.16, 0.2));
        ws_patch foot = {towards_rim(land, bearing, inland * land->radius), ws_max(radius, 1.5)};
        raise_cone(land, (cone){foot, length * (smooth ? 45 : 105), 0.25, smooth}, map);
    }
}

ws_status ws_land_underside(ws_land *land, const ws_land_scratch *scratch)
{
    const float *depths = land->maps[WS_STAGE_DEPTHS], *erosion = land->maps[WS_STAGE_EROSION];
    float *spikes = land->maps[WS_STAGE_SPIKES];
    if (ws_land_diamond_square(scratch->arena, land, "depths", MOST_DEPTHS,
                               land->maps[WS_STAGE_DEPTHS]) != WS_OK)
        return WS_ERR_MEMORY;
    hang_cones(land, spikes);
    ws_land_noise(land, "underside", 3, 6, scratch->a);
    ws_land_crags(land, "stalactites", 2 + land->size / 48.0, scratch->b);
    double bulk = 105 + 35 * ws_seed_unit(ws_seed_child(land->seed, "bulk"));
    double voxel = FULL / land->underside_m;
    for (int32_t i = 0; i < land->size * land->size; i++) {
        double inland = land->inland[i] / land->radius, rim = ws_smoothstep(0, 0.16, inland);
        double body = bulk * inland * (1.5 - 0.5 * inland) * (1 + 0.6 * scratch->a[i]);
        double hung = body + rim * (spikes[i] + 11 * scratch->b[i]) - (1 - rim) * depths[i];
        /* At least a voxel is left wherever there is a top. */
        double least = inland > 0 ? ws_max(erosion[i] + voxel - depths[i], 0) : 0;
        spikes[i] = (float)ws_clamp(hung, least, CEILING - depths[i]);
    }
    add_and_erode(land, WS_STAGE_DEPTHS, WS_STAGE_SPIKES, WS_STAGE_UNDERSIDE);
    return WS_OK;
}
