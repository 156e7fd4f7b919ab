/* Dense voxel volumes, with y up. */
#ifndef WORLDSEED_VOXELS_H
#define WORLDSEED_VOXELS_H

#include <worldseed/raster.h>

typedef struct ws_voxels {
    int32_t size_x, size_y, size_z;
    uint8_t *cells; /* Palette indices at (y * size_z + z) * size_x + x; 0 is empty. */
    ws_rgba palette[256];
    bool emissive[256];
} ws_voxels;

static inline size_t ws_voxels_index(const ws_voxels *voxels, int32_t x, int32_t y, int32_t z)
{
    return ((size_t)y * (size_t)voxels->size_z + (size_t)z) * (size_t)voxels->size_x + (size_t)x;
}

/* How many cells are filled. */
int32_t ws_voxels_count(const ws_voxels *voxels);

#endif
