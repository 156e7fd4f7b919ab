/*
 * The atlas: the cells' values, smoothed onto a grid of latitude and longitude, with the streams
 * and the octaves of detail that are laid over them. Maps read this and never the cells' outlines.
 */
#ifndef WS_GEN_PLANET_GROUND_ATLAS_H
#define WS_GEN_PLANET_GROUND_ATLAS_H

#include "gen/planet/ground/octaves.h"

/*
 * Heights are blended and roughened in `steps`, which are short near sea level and long in the
 * mountains. So a range does not push its coast out to sea, and peaks are sharper than valleys.
 */
#define WS_STEP_AT_SHORE_M 12.0F

static inline float ws_steps_from_metres(float metres)
{
    const float half = WS_STEP_AT_SHORE_M / 2;
    float steps = __builtin_sqrtf(half * half + __builtin_fabsf(metres)) - half;
    return metres < 0 ? -steps : steps;
}

static inline float ws_metres_from_steps(float steps)
{
    return steps * (__builtin_fabsf(steps) + WS_STEP_AT_SHORE_M);
}

#define WS_EARTH_RADIUS_M 6371e3F

typedef enum ws_channel {
    WS_HEIGHT,     /* In steps. */
    WS_RUGGEDNESS, /* In steps. */
    WS_SLOPE_EAST, /* Which way gullies run. */
    WS_SLOPE_NORTH,
    WS_TEMPERATURE, /* At sea level, until the ground is finished. */
    WS_RAIN,
    WS_LAKE,
    WS_LAKE_LEVEL,     /* In steps, times WS_LAKE. */
    WS_SHAPE_CHANNELS, /* Those so far are enough for heights. */
    WS_TINT = WS_SHAPE_CHANNELS,
    WS_MINERAL,
    WS_PEOPLE,
    WS_CRATERS, /* In metres. Nothing in the atlas. */
    WS_ATLAS_CHANNELS,
    /* Detail, each from about -1 to 1. */
    WS_SWELL = WS_ATLAS_CHANNELS,
    WS_GULLIES,
    WS_MOTTLE, /* As strong at every size. It is highest in the lee of ridges. */
    WS_UPLAND, /* 1 away from rivers, and 0 on a valley's floor. */
    WS_MAIN_CHANNELS,
    /* The water of the streams nearby, in steps, and how deep in their valleys a sample lies. */
    WS_FLOOR = WS_MAIN_CHANNELS,
    WS_VALLEY,
    /* Close-up detail. The first is in metres on rough ground, and the second is for colours. */
    WS_BUMPS,
    WS_GRAIN,
    WS_CHANNELS
} ws_channel;

enum {
    WS_ATLAS_MARGIN = 2, /* Rows that continue over each pole. */
    WS_RUN_CELLS = 16
};

/* Holds the sites of WS_RUN_CELLS cells in a row, so that a search can pass them by. */
typedef struct ws_cell_run {
    ws_planet_site centre;
    float radius;
} ws_cell_run;

/* What plants make of a planet. */
typedef struct ws_habitat {
    bool alive;
    float warmth_k;  /* Added to temperatures, since a toxic world's life suits its own heat. */
    float glacier_k; /* With that added. */
} ws_habitat;

typedef struct ws_planet_atlas {
    int32_t width, height; /* In intervals: row 0 and row `height` are the poles. */
    float *texels;         /* Column 0 is at longitude -180. */
    const ws_stream_head *streams;
    const ws_cell_run *runs;
    /* WS_PROFILE_STEPS water levels for each cell's stream, in steps; NULL until they are graded.
     */
    const float *profiles;
    /* Shared by the samples that place the towns. NULL in a finished planet, which never changes.
     */
    struct ws_tributary_grader *grader;
    ws_octaves octaves;
    ws_habitat habitat;
    float lapse_k_per_m;
    float size_ratio; /* The radius over the Earth's, up to 2. It scales close-up relief. */
    bool has_sea;
    bool windy; /* There is air enough to heap dunes. */
} ws_planet_atlas;

static inline const float *ws_atlas_row(const ws_planet_atlas *atlas, int32_t row)
{
    return atlas->texels +
           (size_t)(row + WS_ATLAS_MARGIN) * (size_t)atlas->width * WS_ATLAS_CHANNELS;
}

ws_status ws_atlas_bake(ws_arena *arena, const ws_planet *planet, const ws_cell_extras *extras,
                        const ws_stream_head *streams, ws_planet_atlas *out);

/* The height in steps at the texel nearest to a point. */
float ws_atlas_height(const ws_planet_atlas *atlas, ws_vec3 point);

#endif
