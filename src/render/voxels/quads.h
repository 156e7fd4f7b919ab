/* Greedy meshing: the open faces of a volume, merged into rectangles of one colour. */
#ifndef WS_RENDER_VOXELS_QUADS_H
#define WS_RENDER_VOXELS_QUADS_H

#include <worldseed/voxels.h>

#include "core/buffer.h"
#include "core/kernel.h"

/* A side is twice its axis, plus 1 if it faces the positive way. */
enum {
    WS_VOXEL_SIDES = 6
};

typedef struct ws_voxel_quad {
    int16_t at[3]; /* Its lowest cell. */
    int16_t colour;
    int16_t width, height;
} ws_voxel_quad;

/* The axes of the width and the height of a quad that faces along an axis. */
static inline int32_t ws_quad_width_axis(int32_t axis)
{
    return axis == 0 ? 2 : 0;
}

static inline int32_t ws_quad_height_axis(int32_t axis)
{
    return axis == 1 ? 2 : 1;
}

/*
 * Appends the quads side by side, and sets how many there are at the end of each side. If plain,
 * faces merge whatever their colours. False past the arena's cap.
 */
WS_KERNEL_DECLARE(bool, ws_voxel_quads,
                  (ws_arena * arena, const ws_voxels *voxels, bool plain, ws_buffer *quads,
                   int32_t ends[WS_VOXEL_SIDES]));

#endif
