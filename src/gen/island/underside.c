/*
 * The underside, as Fringe Planet's developers describe it: a heightmap from 0 to 31, plus a spike
 * map of Perlin noise, sharp spikes and smooth hills, minus the erosion map that cut the top.
 */
#include "gen/island/land.h"

static const double MOST_DEPTHS = 31;

/*
 * The depth of body and keel together. It leaves room for the heightmap, so the tip is not cut off.
 */
static const double KEEL_DEPTH = 240;

enum {
    SMOOTH_HILLS = 4,
    SHARP_SPIKES = 14,
    ISLET_SPIKES = 3
};

/* Cones go round by about the golden angle, so that they never line up. */
static const double CONE_RADIANS = 2.4;
/* As shares of the way inland. */
static const double KEEL_INLAND = 0.92;
static const ws_island_range CONE_INLAND = {0.16, 0.62};
/* Lengths are in the map's units. Spikes grow longer and wider inland. */
static const double HILL_LENGTH = 35, INLAND_SPIKE_LENGTH = 90;
static const ws_island_range SPIKE_LENGTH = {45, 85};
/* As shares of the size, and at least so many voxels. */
static const double HILL_RADIUS = 0.18, KEEL_RADIUS = 0.2, SPIKE_RADIUS = 0.05,
                    INLAND_SPIKE_RADIUS = 0.11, LEAST_CONE_RADIUS = 1.5, HILL_SHARPNESS = -0.1,
                    SPIKE_SHARPNESS = 0.1;

/* The first sharp spike is the keel, which hangs from the middle. */
static void hang_cones(const ws_land *land, double keel_length, ws_rng *rng, float *map)
{
    double start = ws_rng_range(rng, 0, WS_TAU);
    for (int32_t i = 0; i < land->size * land->size; i++)
        map[i] = 0;
    for (int32_t k = 0; k < SMOOTH_HILLS + (land->islet ? ISLET_SPIKES : SHARP_SPIKES); k++) {
        bool smooth = k < SMOOTH_HILLS, keel = k == SMOOTH_HILLS;
        ws_vec2 bearing = ws_vec2_turned((ws_vec2){1, 0}, start + k * CONE_RADIANS);
        double inland = keel ? KEEL_INLAND : ws_island_random(rng, CONE_INLAND);
        double length = keel ? keel_length
                        : smooth
                            ? HILL_LENGTH
                            : ws_island_random(rng, SPIKE_LENGTH) + inland * INLAND_SPIKE_LENGTH;
        double radius = land->size * (smooth ? HILL_RADIUS
                                      : keel ? KEEL_RADIUS
                                             : SPIKE_RADIUS + inland * INLAND_SPIKE_RADIUS);
        ws_land_circle foot = {ws_land_towards_rim(land, bearing, inland * land->radius),
                               ws_max(radius, LEAST_CONE_RADIUS)};
        ws_land_add_peak(
            land, (ws_land_peak){foot, length, smooth ? HILL_SHARPNESS : SPIKE_SHARPNESS}, map);
    }
}

/* The body's depth at the middle, in the map's units. */
static const ws_island_range BODY_DEPTH = {70, 100};
/* Noise counts for most at the rim. Cones fade in over this share of the way inland. */
static const double RIM_ROUGHNESS = 1.3, CONE_FADE = 0.14;

/* The body of the rock, which deepens inland, with its cones. */
static void hang_body(const ws_land *land, const float *perlin, float *map)
{
    ws_rng rng = ws_rng_make(ws_seed_child(land->seed, "spikes"));
    double bulk = ws_island_random(&rng, BODY_DEPTH);
    hang_cones(land, KEEL_DEPTH - bulk, &rng, map);
    for (int32_t i = 0; i < land->size * land->size; i++) {
        double inland = land->inland[i] / land->radius;
        map[i] = (float)(bulk * inland * (1.5 - 0.5 * inland) *
                             (1 + perlin[i] * (RIM_ROUGHNESS - inland)) +
                         ws_smoothstep(0, CONE_FADE, inland) * map[i]);
    }
}

ws_status ws_land_underside(ws_land *land, const ws_land_scratch *scratch)
{
    float *depths = land->maps[WS_STAGE_DEPTHS];
    ws_status status = ws_land_diamond_square(scratch->arena, land, "depths", MOST_DEPTHS, depths);
    if (status != WS_OK)
        return status;
    ws_land_noise(land, "underside", 3, 6, scratch->a);
    hang_body(land, scratch->a, scratch->b);

    /* The rock breaks into columns, each as deep as its middle, give or take. */
    double voxel = WS_MAP_FULL / land->underside_m;

    for (int32_t z = 0, i = 0; z < land->size; z++)
        for (int32_t x = 0; x < land->size; x++, i++) {
            int32_t middle = ws_land_brick(land, x, z);
            double jut = ws_seed_unit(ws_seed_nth(~land->seed, middle));
            double hung = scratch->b[middle] + jut * jut * land->brick * 2 * voxel -
                          depths[i] * ws_max(1 - scratch->b[middle] / 40, 0);
            /* At least a voxel is left wherever there is a top. */
            double least = ws_max(land->maps[WS_STAGE_EROSION][i] + voxel - depths[i], 0);
            land->maps[WS_STAGE_SPIKES][i] =
                land->inland[i] > 0 ? (float)ws_clamp(hung, least, WS_MAP_CEILING - depths[i]) : 0;
        }
    ws_land_erode(land, WS_STAGE_DEPTHS, WS_STAGE_UNDERSIDE);
    return WS_OK;
}
