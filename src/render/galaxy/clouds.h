/*
 * The noise that textures the glow. Each broad octave has a fixed size in light years, so a cloud
 * keeps its place from zoom to zoom, and is dropped once it is far larger than a tile. Octaves
 * finer than about 11 pixels are replaced by "grain": upsampled white noise, which is far cheaper.
 */
#ifndef WS_RENDER_GALAXY_CLOUDS_H
#define WS_RENDER_GALAXY_CLOUDS_H

#include "render/galaxy/hdr.h"

typedef enum ws_cloud_kind {
    WS_CLOUD_DUST,
    WS_CLOUD_GAS,
    WS_CLOUD_HUE, /* Has no grain. */
    WS_CLOUD_KINDS
} ws_cloud_kind;

enum {
    /* Pixels between samples of the broad octaves' sum, and of the broadest octaves alone. */
    WS_CLOUD_STEP = 4,
    WS_CLOUD_WIDEST_STEP = 16,
    WS_CLOUD_SIDE = WS_BLOCK_SIZE / WS_CLOUD_STEP + 1,
    WS_CLOUD_SLACK = 2 * WS_MAX_LANES, /* Kernels run past the end of a grid by up to this. */
    WS_CLOUD_SAMPLES = WS_CLOUD_SIDE * WS_CLOUD_SIDE + WS_CLOUD_SLACK
};

typedef struct ws_clouds {
    ws_galaxy_rect block; /* Its corner and sides are multiples of WS_CLOUD_WIDEST_STEP. */
    int32_t columns;
    float broad[WS_CLOUD_KINDS][WS_CLOUD_SAMPLES];

    uint64_t grain_seed;
    float grain_weight; /* Beside the broad octaves. */
    float grain[WS_CLOUD_HUE][WS_BAND_ROWS * WS_BLOCK_SIZE + WS_CLOUD_SLACK]; /* Of one band. */
} ws_clouds;

void ws_clouds_generate(ws_clouds *clouds, uint64_t seed, const ws_galaxy_rect *block);

/* Adds a grid of noise, after doubling its density so many times, to one kind's broad sum. */
WS_KERNEL_DECLARE(void, ws_clouds_add_octave,
                  (ws_clouds * clouds, ws_cloud_kind kind, const float *octave, int32_t doublings,
                   float weight));

/* Fills one kind's grain for a band. small and large weight noise 2 and 4 pixels across. */
WS_KERNEL_DECLARE(void, ws_clouds_fill_grain,
                  (ws_clouds * clouds, ws_cloud_kind kind, const ws_hdr_band *band, float small,
                   float large));

#endif
