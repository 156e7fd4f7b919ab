/*
 * All light that is not a single star's. The density map gives the large shapes. Below them, noise
 * carries on down to the pixel: each broad octave belongs to a size in light years, so a cloud
 * keeps its place from zoom to zoom, and fades away once it is far larger than a tile.
 */
#ifndef WS_RENDER_GALAXY_GLOW_H
#define WS_RENDER_GALAXY_GLOW_H

#include "gen/galaxy/field.h"
#include "render/galaxy/film.h"
#include "render/galaxy/palette.h"

typedef enum ws_cloud_kind {
    WS_CLOUD_DUST,
    WS_CLOUD_GAS,
    WS_CLOUD_HUE, /* Has no fine part. */
    WS_CLOUD_KINDS
} ws_cloud_kind;

enum {
    /* Clouds' broad octaves are sampled at every fourth pixel. */
    WS_CLOUD_STEP = 4,
    WS_CLOUD_ROWS = WS_BLOCK_SIZE / WS_CLOUD_STEP + 1,
    WS_CLOUD_COLUMNS = WS_BLOCK_SIZE / WS_CLOUD_STEP + WS_MAX_LANES,
    WS_CLOUD_SAMPLES = WS_CLOUD_ROWS * WS_CLOUD_COLUMNS
};

/* How one galaxy's glow looks at one zoom. */
typedef struct ws_glow_look {
    float closeness; /* 0 for the whole galaxy, 1 from among its nebulae. */
    float starlight; /* Falls as the stars that make it are drawn one by one. */
    float nebula;    /* The brightness of the thin gas, which rises as the stars thin out. */
    float contrast;  /* Of the clouds. */
    float grain;     /* Of the light of young stars, which gather in small groups. */
    ws_galaxy_palette palette;
} ws_glow_look;

typedef struct ws_glow {
    const ws_galaxy *galaxy;
    ws_patch block;
    ws_glow_look look;

    int32_t step;                  /* Pixels between samples of the density map: 1, 2 or 4. */
    float places[WS_FIELD_POINTS]; /* The x of each of those samples. */

    int32_t columns; /* Samples in a row of broad. */
    float broad[WS_CLOUD_KINDS][WS_CLOUD_SAMPLES];
    float fine_weight;
    float fine[WS_CLOUD_HUE][WS_BAND_ROWS * WS_BLOCK_SIZE]; /* For the band in hand. */
} ws_glow;

void ws_glow_start(ws_glow *glow, const ws_galaxy *galaxy, const ws_patch *block);

/* Replaces the film's light with the glow's. */
void ws_glow_expose(ws_glow *glow, ws_film *film);

WS_KERNEL_DECLARE(void, ws_glow_add_octave,
                  (float *sum, const float *octave, float weight, int32_t count));
WS_KERNEL_DECLARE(void, ws_glow_shade, (const ws_glow *glow, ws_film *film));

#endif
