/* Smooths the cells' values onto the atlas, as a weighted mean of the cells near each texel. */
#ifndef WS_GEN_PLANET_GROUND_SPLAT_H
#define WS_GEN_PLANET_GROUND_SPLAT_H

#include "core/kernel.h"
#include "gen/planet/ground/atlas.h"
#include "gen/planet/ground/quad.h"

/* A lake cell's WS_LAKE. It is over 1, so that a lake of one cell outlasts the smoothing. */
#define WS_LAKE_STRENGTH 1.35F

typedef union ws_atlas_texel {
    ws_quad quads[WS_ATLAS_CHANNELS / 4];
    float channels[WS_ATLAS_CHANNELS];
} ws_atlas_texel;

typedef struct ws_cosine_sine {
    float cosine, sine;
} ws_cosine_sine;

/* The atlas while it is baked. */
typedef struct ws_atlas_canvas {
    ws_atlas_texel *texels; /* From row 0. */
    int32_t width, height;
    ws_cosine_sine *rows;
    float *cosines, *sines; /* Of the columns, and three more. */
    float spread;           /* How far a cell's values reach, in radii. */
    double reach;           /* The same in rows. */
} ws_atlas_canvas;

/* Until the slopes are measured, their first channel holds the level of the nearest lake cell. */
enum {
    WS_NEAREST_LAKE_LEVEL = WS_SLOPE_EAST
};

/* The texels must start as zeros. Their craters stay so. */
WS_KERNEL_DECLARE(ws_status, ws_atlas_splat,
                  (ws_arena * arena, const ws_atlas_canvas *canvas, const ws_planet *planet,
                   const ws_cell_extras *extras));

#endif
