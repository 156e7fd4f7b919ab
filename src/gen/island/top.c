/*
 * The top, as Fringe Planet's developers describe it: a diamond-square heightmap, plus an offset
 * map that levels the middle and rings it with hills, minus an erosion map.
 */
#include "gen/island/land.h"

/* The hills behind the plain. Heights are shares of the most there can be; radii, of the size. */
typedef struct skyline {
    int32_t peaks;
    double height, radius, sharpness;
    double lesser;   /* The usual size of the other peaks, against the first. */
    int32_t storeys; /* Terraces in the whole height. */
} skyline;

enum {
    MOUNTAIN,
    MESAS,
    PILLARS,
    DOWNS,
    VOLCANO
};

static const skyline skylines[] = {
    [MOUNTAIN] =
        {.peaks = 4, .height = 1.1, .radius = 0.28, .sharpness = 0.2, .lesser = 0.6, .storeys = 9},
    [MESAS] =
        {.peaks = 3, .height = 0.5, .radius = 0.22, .sharpness = -0.6, .lesser = 0.6, .storeys = 6},
    [PILLARS] = {.peaks = 6,
                 .height = 0.74,
                 .radius = 0.115,
                 .sharpness = -0.55,
                 .lesser = 0.65,
                 .storeys = 5},
    [DOWNS] = {.peaks = 4,
               .height = 0.3,
               .radius = 0.25,
               .sharpness = -0.15,
               .lesser = 0.6,
               .storeys = 12},
    [VOLCANO] = {.peaks = 3,
                 .height = 1.15,
                 .radius = 0.33,
                 .sharpness = 0.4,
                 .lesser = 0.3,
                 .storeys = 10},
};

static const double skyline_weights[WS_ISLAND_CLIMATE_COUNT][WS_COUNT(skylines)] = {
    [WS_ISLAND_TEMPERATE] = {4, 2, 1, 1.5}, [WS_ISLAND_AUTUMN] = {2, 2, 1, 2},
    [WS_ISLAND_TROPICAL] = {1.5, 1, 3, 1},  [WS_ISLAND_DESERT] = {0, 3, 3, 0.5},
    [WS_ISLAND_FROZEN] = {5, 1, 0.5, 0.5},  [WS_ISLAND_VOLCANIC] = {[VOLCANO] = 1},
    [WS_ISLAND_FUNGAL] = {0.5, 2, 2, 2},
};

static const double SKYLINE_RADIANS = 3.6;

/* A crater's radius as a share of its volcano's, and the heights of its floor and lip. */
static const double CRATER_SHARE = 0.19, CRATER_FLOOR = 0.68, CRATER_LIP = 0.72;

/* Each land varies its skyline by these factors, and each peak its place. */
static const ws_island_range TALLEST_PEAK = {0.8, 1}, LESSER_PEAK = {0.6, 1.3},
                             PEAK_JITTER_RADIANS = {-0.25, 0.25};
/* A peak's middle is this share of its radius from the rim, so the rim cuts it into a cliff. */
static const double PEAK_INLAND = 0.45;

static const skyline *raise_peaks(ws_land *land, float *map)
{
    ws_rng rng = ws_rng_make(ws_seed_child(land->seed, "peaks"));
    const skyline *hills =
        &skylines[ws_rng_weighted(&rng, skyline_weights[land->climate], WS_COUNT(skylines))];
    double tallest = hills->height * ws_island_random(&rng, TALLEST_PEAK);
    for (int32_t i = 0; i < land->size * land->size; i++)
        map[i] = 0;
    for (int32_t k = 0; k < hills->peaks && !land->islet; k++) {
        int32_t place = (k + 1) / 2 * (k % 2 ? 1 : -1); /* To the left and right in turn. */
        double turn =
            place * SKYLINE_RADIANS / hills->peaks + ws_island_random(&rng, PEAK_JITTER_RADIANS);
        double share = k == 0 ? 1 : hills->lesser * ws_island_random(&rng, LESSER_PEAK);
        double radius = land->size * hills->radius * (0.5 + 0.5 * share);
        ws_vec2 bearing = ws_vec2_turned(land->downhill, WS_PI + turn);
        ws_land_circle foot = {ws_land_towards_rim(land, bearing, radius * PEAK_INLAND), radius};
        ws_land_add_peak(land, (ws_land_peak){foot, tallest * share, hills->sharpness}, map);
        if (k == 0 && hills == &skylines[VOLCANO])
            land->crater = (ws_land_circle){foot.centre, radius * CRATER_SHARE};
    }
    return hills;
}

/* The cliff takes this part of each step. */
static const double CLIFF_START = 0.66, CLIFF_END = 0.76;

/* Flattens a height into steps, with cliffs between them. */
static double terraced(double height, double step)
{
    double steps = height / step, whole = (double)ws_floor(steps);
    return step * (whole + ws_smoothstep(CLIFF_START, CLIFF_END, steps - whole));
}

/* The ring fades out between these shares of the way inland. */
static const double RING_FADE_START = 0.25, RING_FADE_END = 0.7;
/* Its height at the front, and what it gains over this share of the size towards the back. */
static const double RING_HEIGHT = 0.09, RING_RISE = 0.1, RING_RISE_DISTANCE = 0.75;
/* The rough heightmap scales the ring a great deal, and peaks a little. */
static const double LEAST_RING_SCALE = 0.4, RING_ROUGHNESS = 1.2, LEAST_PEAK_SCALE = 0.86,
                    PEAK_ROUGHNESS = 0.28;
/* Hills rise over this share of the size from the clearing and from water. */
static const double FOOTHILL_WIDTH = 0.08;

/* From 0 to about 1: a low ring that is highest at the back, and the peaks that stand in it. */
static double hill_height(const ws_land *land, int32_t x, int32_t z, double peak, double rough)
{
    int32_t i = z * land->size + x;
    ws_vec2 out = ws_vec2_sub((ws_vec2){x + 0.5, z + 0.5}, land->clearing.centre);
    double behind = 0.5 - ws_vec2_dot(out, land->downhill) / (land->size * RING_RISE_DISTANCE);
    double ring = 1 - ws_smoothstep(RING_FADE_START, RING_FADE_END, land->inland[i] / land->radius);
    double low = land->islet ? 0
                             : ring * (RING_HEIGHT + RING_RISE * behind) *
                                   (LEAST_RING_SCALE + RING_ROUGHNESS * rough);
    double height =
        low * ws_max(1 - 2 * peak, 0) + peak * (LEAST_PEAK_SCALE + PEAK_ROUGHNESS * rough);
    double from_clearing = ws_vec2_length(out) - land->clearing.radius;
    return height * ws_smoothstep(0, land->size * FOOTHILL_WIDTH, from_clearing) *
           ws_smoothstep(WS_LAND_ADJACENT, land->size * FOOTHILL_WIDTH + 2, land->shore[i]);
}

/* The most that a crag changes a hill's height, as a share of it. */
static const double CRAG_RELIEF = 0.09;

/* In shares of the most there can be. Mountains shed their terraces as they rise, and break up. */
static double offset_height(const ws_land *land, const skyline *hills, int32_t x, int32_t z,
                            const float *crags, const float *peaks)
{
    const double mountain_foot = 0.2;
    double plain = land->plain * WS_MAP_FULL / land->top_m;
    int32_t i = z * land->size + x;
    bool mountain = hills->sharpness > 0 && peaks[i] > mountain_foot;
    if (land->shore[i] < WS_LAND_ADJACENT || ws_land_circle_distance(&land->clearing, x, z) < 0)
        return 0;
    i = mountain ? ws_land_brick(land, x, z) : i;
    double height = hill_height(land, i % land->size, i / land->size, peaks[i],
                                land->maps[WS_STAGE_HEIGHTS][i] / plain);
    height = ws_max(height * (1 + crags[i] * CRAG_RELIEF), 0);
    double storey = ws_max(floor(land->top_m / hills->storeys), 2) / (land->top_m - land->plain);
    height = mountain ? height : terraced(height, storey);
    if (land->crater.radius == 0)
        return ws_min(height, 1);
    double gap = ws_land_circle_distance(&land->crater, x, z);
    return gap < 0                  ? CRATER_FLOOR
           : gap < WS_LAND_ADJACENT ? CRATER_LIP
                                    : ws_min(height, CRATER_LIP);
}

static void make_offset(ws_land *land, double plain, const float *crags, float *peaks)
{
    const float *heights = land->maps[WS_STAGE_HEIGHTS];
    const skyline *hills = raise_peaks(land, peaks);
    for (int32_t z = 0, i = 0; z < land->size; z++)
        for (int32_t x = 0; x < land->size; x++, i++) {
            double hill = land->inland[i] > 0 ? offset_height(land, hills, x, z, crags, peaks) : 0;
            double top = ws_min(ws_lerp(plain, WS_MAP_FULL, hill), WS_MAP_CEILING);
            land->maps[WS_STAGE_OFFSET][i] = (float)ws_max(top - heights[i], 0);
        }
}

/* A ledge runs round the rim. Its width is a share of the size, which crags vary about the bias. */
static const double LEDGE_WIDTH = 0.025, LEDGE_BIAS = 0.7;
/* The share of a hill's height that is worn off there, and how much crags vary that. */
static const double LEDGE_WEAR = 0.4, LEDGE_WEAR_SPREAD = 0.2;
/* Voxels of depth for each voxel from the shore. */
static const double BED_SLOPE = 0.45;

/* Hills are worn down towards the rim, and the beds of ponds and streams are dug. */
static void make_erosion(ws_land *land, double plain, const float *crags)
{
    double voxel = WS_MAP_FULL / land->top_m, bank = land->plain - land->water_level;
    for (int32_t i = 0; i < land->size * land->size; i++) {
        double hill = land->maps[WS_STAGE_HEIGHTS][i] + land->maps[WS_STAGE_OFFSET][i] - plain;
        double ledge = land->size * LEDGE_WIDTH * (LEDGE_BIAS + crags[i]);
        double worn =
            land->inland[i] < ledge ? hill * (LEDGE_WEAR - LEDGE_WEAR_SPREAD * crags[i]) : 0;
        double deep = 1 + floor(ws_max(-land->shore[i], 0) * BED_SLOPE);
        if (land->shore[i] < 0)
            worn = ws_min(bank + deep, land->plain - 1) * voxel;
        else if (land->shore[i] < WS_LAND_ADJACENT &&
                 ws_land_circle_distance(&land->clearing, i % land->size, i / land->size) > 0)
            worn = bank * voxel;
        land->maps[WS_STAGE_EROSION][i] =
            (float)(land->inland[i] > 0 ? ws_max(worn, 0) : WS_MAP_FULL);
    }
}

ws_status ws_land_top(ws_land *land, const ws_land_scratch *scratch)
{
    double plain = land->plain * WS_MAP_FULL / land->top_m;
    ws_status status = ws_land_diamond_square(scratch->arena, land, "heights", plain,
                                              land->maps[WS_STAGE_HEIGHTS]);
    if (status != WS_OK)
        return status;
    ws_land_cell_noise(land, "crags", ws_land_crag_width(land->size), scratch->a);
    make_offset(land, plain, scratch->a, scratch->b);
    make_erosion(land, plain, scratch->a);
    ws_land_erode(land, WS_STAGE_HEIGHTS, WS_STAGE_TOP);
    return WS_OK;
}
