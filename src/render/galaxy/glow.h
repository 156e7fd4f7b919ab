/* All light that is not a single star's: the density map's large shapes, textured by clouds. */
#ifndef WS_RENDER_GALAXY_GLOW_H
#define WS_RENDER_GALAXY_GLOW_H

#include "gen/galaxy/field.h"
#include "render/galaxy/clouds.h"
#include "render/galaxy/palette.h"

/* How one galaxy's glow looks at one zoom. */
typedef struct ws_glow_style {
    float closeness; /* 0 for the whole galaxy, 1 from among its nebulae. */
    float starlight; /* Falls as the stars that make it are drawn one by one. */
    float nebula;    /* The brightness of the thin gas, which rises as the stars thin out. */
    float contrast;  /* Of the clouds. */
    float grain;     /* Of the light of young stars, which gather in small groups. */
    ws_galaxy_palette palette;
} ws_glow_style;

typedef float ws_glow_line[WS_BLOCK_SIZE];

typedef struct ws_glow {
    const ws_galaxy *galaxy;
    ws_clouds clouds;
    ws_glow_style style;
    float brightness, ceiling; /* For a small galaxy, as ws_glow_dim takes them. */

    int32_t step;                  /* Pixels between samples of the density map: a power of two. */
    float places[WS_FIELD_POINTS]; /* The x of each of those samples. */
    bool sparse_wobble; /* Whether the map's domain warp is sampled only at every fourth pixel. */

    /* The rows of samples above and below the current row of pixels, upsampled to its width. */
    ws_glow_line map_rows[2][WS_LIGHT_KINDS], cloud_rows[2][WS_CLOUD_KINDS], wobble[2];
} ws_glow;

void ws_glow_start(ws_glow *glow, const ws_galaxy *galaxy, const ws_galaxy_rect *pixels);

/* Overwrites the band with the glow. A block's bands must come in order. */
void ws_glow_render(ws_glow *glow, ws_hdr_band *band);

WS_KERNEL_DECLARE(void, ws_glow_shade, (ws_glow * glow, ws_hdr_band *band));

/* Scales the light above the empty sky's, which then levels off at a ceiling. It keeps its hue. */
WS_KERNEL_DECLARE(void, ws_glow_dim, (ws_hdr_band * band, float brightness, float ceiling));

#endif
