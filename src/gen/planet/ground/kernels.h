/* The sampler's vector loops. Each works on whole vectors, so it may run past count. */
#ifndef WS_GEN_PLANET_GROUND_KERNELS_H
#define WS_GEN_PLANET_GROUND_KERNELS_H

#include "gen/planet/ground/sampler.h"

/* Four samples of a source, and their weights. */
typedef struct ws_taps {
    int32_t index[4];
    float weight[4];
} ws_taps;

/* Resamples a row of texels, each of depth channels, into a row for each channel. */
WS_KERNEL_DECLARE(void, ws_resample_across,
                  (const float *texels, int32_t depth, const ws_taps *taps, int32_t count,
                   ws_row *out));
WS_KERNEL_DECLARE(void, ws_resample_down,
                  (ws_row *const rows[4], const float weights[4], int32_t depth, int32_t count,
                   ws_row *out));

/* Adds the octaves from first up to end, as far as a lattice row's pixels can show them. */
WS_KERNEL_DECLARE(void, ws_add_detail,
                  (const ws_octaves *octaves, int32_t first, int32_t end,
                   const ws_map_coords *coords, int32_t y, ws_row *channels));

/* What streams have done to the ground about them, for each sample of a lattice. */
typedef struct ws_valleys {
    float *depth; /* In halvings of the ground's height over the stream. */
    float *level; /* Of the streams nearby, in steps, times weight. */
    float *weight;
    int32_t stride;
} ws_valleys;

typedef struct ws_dent {
    ws_planet_site centre;
    float radius, depth, level;
} ws_dent;

WS_KERNEL_DECLARE(void, ws_dent_valley,
                  (const ws_map_coords *coords, ws_map_rect rect, const ws_dent *dent,
                   const ws_valleys *valleys));
WS_KERNEL_DECLARE(void, ws_sink_valleys,
                  (const ws_valleys *valleys, int32_t y, int32_t count, ws_row *channels));

typedef struct ws_stroke {
    ws_planet_site from, to;
    float pixel, width_px;
    float from_level, to_level; /* In steps. */
} ws_stroke;

typedef struct ws_rivers {
    float *cover; /* As ws_ground_row has it. */
    float *level; /* In steps. NULL on a map too coarse to show a river's own height. */
    int32_t stride;
} ws_rivers;

WS_KERNEL_DECLARE(void, ws_stroke_river,
                  (const ws_map_coords *coords, ws_map_rect rect, const ws_stroke *stroke,
                   const ws_rivers *rivers));

/* Turns a row's channels into its elevation, water and temperature. */
WS_KERNEL_DECLARE(void, ws_finish_ground,
                  (const ws_planet_atlas *atlas, int32_t count, ws_ground_row *ground));

#endif
