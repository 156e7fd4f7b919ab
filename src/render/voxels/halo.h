/* The halo of emissive cells: their light, gathered on a coarse grid, blurred and laid on top. */
#ifndef WS_RENDER_VOXELS_HALO_H
#define WS_RENDER_VOXELS_HALO_H

#include "core/colour.h"

typedef struct ws_halo {
    ws_rgb *light, *spare;
    int32_t side;  /* Of the grid. */
    int32_t block; /* Pixels along a cell of it. */
} ws_halo;

/* For a square picture of this side. */
ws_status ws_halo_make(ws_arena *arena, int32_t pixels, ws_halo *out);

/* Notes that a share of one pixel glows. */
static inline void ws_halo_add(const ws_halo *halo, int32_t x, int32_t y, ws_rgba colour,
                               float share)
{
    ws_rgb *cell = &halo->light[(y / halo->block + 1) * halo->side + x / halo->block + 1];
    cell->r += (float)colour.r * share;
    cell->g += (float)colour.g * share;
    cell->b += (float)colour.b * share;
}

/* Lights a picture whose rows are stride pixels apart. */
void ws_halo_shine(const ws_halo *halo, ws_rgba *picture, int32_t pixels, int32_t stride);

#endif
