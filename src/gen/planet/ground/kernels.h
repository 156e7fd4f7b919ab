/* The sampler's vector loops. Each works on whole vectors, so it may run past count. */
#ifndef WS_GEN_PLANET_GROUND_KERNELS_H
#define WS_GEN_PLANET_GROUND_KERNELS_H

#include <string.h>

#include "gen/planet/ground/atlas.h"
#include "gen/planet/ground/map_grid.h"

/* Four samples of a source, and their weights. */
typedef struct ws_taps {
    int32_t index[4];
    float weight[4];
} ws_taps;

/* A B-spline over the atlas, so that no slope changes suddenly from one texel to the next. */
static inline ws_taps ws_atlas_taps(double place)
{
    int32_t whole = (int32_t)place;
    float t = (float)(place - whole), u = 1 - t;
    return (ws_taps){{whole - 1, whole, whole + 1, whole + 2},
                     {u * u * u / 6, 2.0F / 3 - t * t * (1 - t / 2), 2.0F / 3 - u * u * (1 - u / 2),
                      t * t * t / 6}};
}

/* Near a pole a spot's nodes may be up to two turns round. */
static inline void ws_atlas_wrap(const ws_planet_atlas *atlas, ws_taps *columns)
{
    for (int n = 0; n < 4; n++)
        if ((uint32_t)columns->index[n] >= (uint32_t)atlas->width)
            columns->index[n] = (columns->index[n] + atlas->width) % atlas->width;
}

static inline ws_taps ws_atlas_columns(const ws_planet_atlas *atlas, double turns)
{
    ws_taps taps = ws_atlas_taps(ws_max(turns, 0) * atlas->width);
    ws_atlas_wrap(atlas, &taps);
    return taps;
}

static inline ws_taps ws_atlas_rows(const ws_planet_atlas *atlas, double latitude)
{
    return ws_atlas_taps(ws_clamp(0.5 - latitude / WS_PI, 0, 1) * atlas->height);
}

/* Resamples a row of texels, each of depth channels, into a row for each channel. */
WS_KERNEL_DECLARE(void, ws_resample_across,
                  (const float *texels, int32_t depth, const ws_taps *taps, int32_t count,
                   ws_row *out));

/* Blend the channels from first up to end, of four rows or of two. */
WS_KERNEL_DECLARE(void, ws_resample_down,
                  (ws_row *const rows[4], const float weights[4], int32_t first, int32_t end,
                   int32_t count, ws_row *out));
WS_KERNEL_DECLARE(void, ws_lerp_down,
                  (ws_row *const rows[2], float share, int32_t first, int32_t end, int32_t count,
                   ws_row *out));

/* The atlas's first `depth` channels at samples that each have their own latitude. */
WS_KERNEL_DECLARE(void, ws_gather_atlas,
                  (const ws_planet_atlas *atlas, const ws_scattered_row *row, int32_t count,
                   int32_t depth, ws_row *out));

/* Zeroes the channels that the octaves add up. */
static inline void ws_clear_detail(ws_row *channels, int32_t count)
{
    static const ws_channel sums[] = {WS_SWELL, WS_GULLIES, WS_MOTTLE, WS_BUMPS, WS_GRAIN};
    for (int i = 0; i < WS_COUNT(sums); i++)
        memset(channels[sums[i]], 0, (size_t)(count + WS_MAX_LANES) * sizeof(float));
}

/* The octaves from each first up to its end. */
typedef struct ws_octave_range {
    int32_t first_hills, end_hills, first_craters, end_craters;
} ws_octave_range;

#define WS_ALL_OCTAVES ((ws_octave_range){0, WS_LATTICES, 0, WS_LATTICES})

/* Adds a range of octaves, as far as a row's pixels can show them. */
WS_KERNEL_DECLARE(void, ws_add_detail,
                  (const ws_octaves *octaves, ws_octave_range range, const ws_map_coords *coords,
                   int32_t y, float closeness, ws_row *channels));

/* Sums over the stamps that reach a node. A depth d scales height by 2^-d. Levels are in steps. */
typedef enum ws_valley_plane {
    WS_VALLEY_DEPTH_SUM, /* Of the ground's height over the stream. */
    WS_VALLEY_WEIGHT,
    WS_VALLEY_LEVEL, /* As planned, times the weight. */
    /* The same, over the narrow stamps of streams with water. */
    WS_WET_DEPTH_SUM,
    WS_WET_WEIGHT,
    WS_WET_LEVEL,  /* As graded. */
    WS_WET_DROP,   /* From the planned level to the graded. */
    WS_SPRING_SUM, /* The depths of the stamps round springs. */
    WS_VALLEY_PLANES
} ws_valley_plane;

typedef struct ws_valleys {
    float *planes[WS_VALLEY_PLANES];
    int32_t stride;
} ws_valleys;

typedef enum ws_stamp_kind {
    WS_STAMP_DRY,
    WS_STAMP_WET,   /* Silt gathers in it, up to the water. */
    WS_STAMP_SPRING /* Silt alone, where a valley has yet to begin. */
} ws_stamp_kind;

/* A round hollow, which draws the ground towards a stream's level. */
typedef struct ws_valley_stamp {
    ws_planet_site centre;
    float radius, depth;
    float level, water; /* As planned and as graded, in steps. */
    ws_stamp_kind kind;
} ws_valley_stamp;

WS_KERNEL_DECLARE(void, ws_stamp_valley,
                  (const ws_map_coords *coords, const ws_valley_stamp *stamp,
                   const ws_valleys *valleys));

/* In steps: a river builds a delta in seas shallower than this, but no causeway over the deep. */
#define WS_DEEPEST_DELTA (-5.0F)

/* Applies a row of the sums to WS_HEIGHT, and sets WS_UPLAND, WS_FLOOR and WS_VALLEY. */
WS_KERNEL_DECLARE(void, ws_sink_valleys,
                  (const ws_valleys *valleys, int32_t y, int32_t count, ws_row *channels));

/* A straight piece of a river. */
typedef struct ws_river_stroke {
    ws_vec3 from, to;
    float pixel;                /* In radii. */
    float from_px, to_px;       /* Its width as drawn. */
    float from_level, to_level; /* In steps. */
    float bank_px;              /* The width of a bank. */
    float depth_m;
    float
        rank; /* A whole number. Where two rivers share a pixel, the higher rank sets the level. */
} ws_river_stroke;

/* A river's banks shape the ground this many of their widths from the water. */
#define WS_BANK_REACH 4.0F

typedef enum ws_river_plane {
    WS_RIVER_COVER, /* Up to 1, how much of a pixel is river; from there to 2, how deep it looks. */
    WS_RIVER_NEAR,  /* WS_BANK_REACH or more in the water, and 1 less for each bank's width away. */
    WS_RIVER_LEVEL, /* Of the nearest, in steps. */
    WS_RIVER_DEPTH, /* In metres. NULL unless the samples are close enough to show a bed. */
    WS_RIVER_PLANES
} ws_river_plane;

/* Most rows have no river, so each is made only when it is first drawn on. */
typedef struct ws_rivers {
    ws_arena *arena;
    float *rows[WS_BLOCK_SIDE]; /* NULL, or the row of each plane in turn. */
    int32_t planes, plane_width;
    bool failed; /* For want of memory. */
} ws_rivers;

WS_KERNEL_DECLARE(void, ws_stroke_river,
                  (const ws_map_coords *coords, const ws_river_stroke *stroke, ws_rivers *rivers));

/* One row of finished samples. */
typedef struct ws_ground_row {
    _Alignas(WS_CACHE_LINE) ws_row channels[WS_CHANNELS];
    ws_row elevation_m;            /* Of a river, it is the surface until the bed fades in. */
    ws_row hills_m;                /* The height of the hills nearby. */
    ws_row depth_m;                /* Of sea or lake; below 0 on land. */
    ws_row lake;                   /* Above 0 where the water is a lake's. */
    ws_row rock, scree, sand;      /* From 0 to 1, close up. */
    ws_row cleared;                /* As an overlay set it. */
    float *river[WS_RIVER_PLANES]; /* This row of each plane. */
    float closeness;               /* As ws_map_closeness has it. */
} ws_ground_row;

/* Turns a row's channels into its elevation, water and warmth. */
WS_KERNEL_DECLARE(void, ws_finish_ground,
                  (const ws_planet_atlas *atlas, const ws_map_coords *coords, int32_t y,
                   ws_ground_row *ground));

/* Then gives the rain its local detail. */
WS_KERNEL_DECLARE(void, ws_localise_rain, (ws_ground_row * ground, int32_t count));

/* ws_finish_ground's first stage alone: elevation_m and lake, with no flood plains or channels. */
WS_KERNEL_DECLARE(void, ws_shape_bare_ground,
                  (const ws_planet_atlas *atlas, int32_t count, ws_ground_row *ground));

/* Its close-up stage, before rivers cut their channels. */
WS_KERNEL_DECLARE(void, ws_add_close_relief,
                  (const ws_planet_atlas *atlas, const ws_map_coords *coords, int32_t y,
                   ws_ground_row *ground));

/* What covers a finished row. */
WS_KERNEL_DECLARE(void, ws_measure_cover,
                  (const ws_planet_atlas *atlas, int32_t count, const ws_ground_row *ground,
                   ws_row out[WS_COVERS]));

#endif
