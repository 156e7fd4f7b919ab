/* One floating body, the island or an islet, as maps and then as columns of voxels. */
#ifndef WS_GEN_ISLAND_LAND_H
#define WS_GEN_ISLAND_LAND_H

#include <worldseed/seed.h>

#include "core/vector.h"
#include "gen/island/climate.h"

/*
 * Heights are in voxels from the midplane, where top and underside meet. All is 0 off the land.
 */
typedef struct ws_land_column {
    int16_t bottom, top;
    int16_t liquid; /* Its surface, where that is above top; else 0. */
    int8_t fold;    /* How far the strata are shifted here. */
    uint8_t cover;  /* The palette index of the highest voxel; 0 for bare rock. */
    uint8_t under;  /* And of the next. */
    uint8_t soil;   /* How many voxels under those are soil. */
} ws_land_column;

typedef struct ws_land_circle {
    ws_vec2 centre;
    double radius;
} ws_land_circle;

/* The ends of a tuning value that is drawn at random. */
typedef struct ws_island_range {
    double low, high;
} ws_island_range;

static inline double ws_island_random(ws_rng *rng, ws_island_range range)
{
    return ws_rng_range(rng, range.low, range.high);
}

/* Columns nearer than this to something touch it, at a side or a corner. */
#define WS_LAND_ADJACENT 1.5

enum {
    WS_MAX_PONDS = 3,
    WS_MAP_FULL = 255,
    WS_MAP_CEILING =
        254 /* The most that a sum of maps may be, so that erosion leaves nothing outside. */
};

typedef struct ws_land {
    /* The caller sets these. */
    uint64_t seed;
    int32_t size, climate;
    int32_t at[3]; /* Its first column and its midplane, from the island's middle. */
    bool islet;
    const ws_land_circle *keep_out; /* Circles that the land must not cover. */
    int32_t keep_out_count;

    /* ws_land_make sets the rest. */
    float *maps[WS_STAGE_COUNT];
    float *inland; /* The distance to the outline; 0 beyond it. */
    float *shore;  /* The distance to a pond or stream; negative within one. */
    double radius; /* The most that inland is. */
    double top_m, underside_m;
    int32_t plain, water_level;
    int32_t brick;           /* Bare rock breaks into square pillars of this side. */
    ws_vec2 downhill;        /* Away from the highest hills. */
    ws_land_circle clearing; /* Level and open, around the spawn point. */
    ws_land_circle crater;   /* Its radius is 0 unless the land is a volcano. */
    int32_t pond_count;

    ws_land_column *columns;
    uint8_t *strata; /* The rock at each level plus fold, which may be negative. */
    int32_t lowest, highest;

    ws_land_circle landmark; /* Kept free of other props. */
} ws_land;

/* Two maps of scratch, for the steps below. */
typedef struct ws_land_scratch {
    ws_arena *arena;
    float *a, *b;
} ws_land_scratch;

/*
 * Heights are shares of this. It grows more slowly above 256, so that the largest fit in memory.
 */
static inline double ws_land_height_scale(int32_t size)
{
    return ws_min(size, 256 + (size - 256) * 0.4);
}

/* The width, in voxels, of the crags that break up the outline and the hills. */
static inline double ws_land_crag_width(int32_t size)
{
    return 3 + size / 36.0;
}

/* Makes the maps, and from them the columns. */
ws_status ws_land_make(ws_arena *arena, ws_land *land);

/* The steps of ws_land_make, in order. */
ws_status ws_land_outline(ws_land *land, const ws_land_scratch *scratch);
void ws_land_water(ws_land *land, const ws_land_scratch *scratch);
ws_status ws_land_top(ws_land *land, const ws_land_scratch *scratch);
ws_status ws_land_underside(ws_land *land, const ws_land_scratch *scratch);
void ws_land_cover(ws_land *land, const ws_land_scratch *scratch);

/* Perlin noise over the land, with this many cells across it. */
void ws_land_noise(const ws_land *land, const char *label, int32_t octaves, double cells,
                   float *out);

/* Diamond-square over the land, stretched to run from 0 to most. */
ws_status ws_land_diamond_square(ws_arena *scratch, const ws_land *land, const char *label,
                                 double most, float *out);

/* One value from -1 to 1 for each of many small regions, about width voxels across. */
void ws_land_cell_noise(const ws_land *land, const char *label, double width, float *out);

/*
 * A round rise: straight-sided for a sharpness of 0, and hollow-sided for 1. Below 0 it is a dome,
 * with that share of its radius flat on top.
 */
typedef struct ws_land_peak {
    ws_land_circle foot;
    double height, sharpness;
} ws_land_peak;

/* Raises a map to the cone wherever it is lower. */
void ws_land_add_peak(const ws_land *land, ws_land_peak cone, float *map);

/* The first place in a direction from the middle that is no farther inland than this. */
ws_vec2 ws_land_towards_rim(const ws_land *land, ws_vec2 bearing, double inland);

/* The index of the middle of the column of rock that holds x, z. */
int32_t ws_land_brick(const ws_land *land, int32_t x, int32_t z);

/* Sets a map to the sum of the first and the next, less the erosion map. */
void ws_land_erode(ws_land *land, ws_island_stage first, ws_island_stage sum);

/* From the middle of column x, z to the edge of a circle; negative within it. */
static inline double ws_land_circle_distance(const ws_land_circle *patch, int32_t x, int32_t z)
{
    return ws_vec2_length(ws_vec2_sub((ws_vec2){x + 0.5, z + 0.5}, patch->centre)) - patch->radius;
}

#endif
