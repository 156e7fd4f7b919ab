/*
 * A convex collision shape (a 26-DOP): the planes that touch the volume in the directions of a
 * cube's faces, edges and corners, each clipped by all the others.
 */
#ifndef WS_RENDER_VOXELS_CONVEX_H
#define WS_RENDER_VOXELS_CONVEX_H

#include "render/voxels/surface.h"

/* Sets the part's positions and triangles. */
ws_status ws_convex_mesh(ws_arena *arena, const ws_surface *surface, ws_mesh_part *part);

#endif
