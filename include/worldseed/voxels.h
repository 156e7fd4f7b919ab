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

#endif
