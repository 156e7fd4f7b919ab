/* Bloom: the light of emissive cells is gathered on a coarse grid, blurred and laid on top. */
#ifndef WS_RENDER_VOXELS_BLOOM_H
#define WS_RENDER_VOXELS_BLOOM_H

#include "core/colour.h"

typedef struct ws_bloom {
    ws_rgb *light, *spare;
    int32_t side;  /* Of the grid. */
    int32_t block; /* Pixels along a cell of it. */
} ws_bloom;

/* For a square picture of this side. */
ws_status ws_bloom_make(ws_arena *arena, int32_t pixels, ws_bloom *out);

/* Notes that a share of one pixel glows. */
static inline void ws_bloom_add(const ws_bloom *bloom, int32_t x, int32_t y, ws_rgba colour,
                                float share)
{
    ws_rgb *cell = &bloom->light[(y / bloom->block + 1) * bloom->side + x / bloom->block + 1];
    cell->r += (float)colour.r * share;
    cell->g += (float)colour.g * share;
    cell->b += (float)colour.b * share;
}

/* Lights a picture whose rows are stride pixels apart. */
void ws_bloom_apply(const ws_bloom *bloom, ws_rgba *picture, int32_t pixels, int32_t stride);

#endif
