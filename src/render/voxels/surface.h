/* The cells of a volume that have a face in the open: all that pictures and convex hulls need. */
#ifndef WS_RENDER_VOXELS_SURFACE_H
#define WS_RENDER_VOXELS_SURFACE_H

#include <worldseed/voxels.h>

typedef struct ws_surface_cell {
    int16_t at[3];
    uint8_t colour;
    uint32_t filled; /* Which of the 27 cells around are, by ws_neighbour_bit. */
} ws_surface_cell;

typedef struct ws_surface {
    const ws_voxels *voxels;
    const ws_surface_cell *cells; /* In the volume's order. */
    int32_t count;
    const int32_t *row_starts; /* The first cell of row y * size_z + z, and then the count. */
} ws_surface;

enum {
    WS_OWN_BIT = 13
};

/* How far the bit of a cell's neighbour along an axis is from the cell's own. */
static inline int32_t ws_neighbour_step(int32_t axis)
{
    return axis == 0 ? 1 : axis == 1 ? 9 : 3;
}

static inline int32_t ws_neighbour_bit(int32_t axis, int32_t sign)
{
    return WS_OWN_BIT + sign * ws_neighbour_step(axis);
}

static inline bool ws_face_open(const ws_surface_cell *cell, int32_t axis, int32_t sign)
{
    return !(cell->filled >> ws_neighbour_bit(axis, sign) & 1);
}

ws_status ws_surface_find(ws_arena *arena, const ws_voxels *voxels, ws_surface *out);

#endif
