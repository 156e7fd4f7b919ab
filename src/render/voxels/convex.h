/* A convex solid around a volume, bounded in the 26 directions of a cube's faces, edges and
 * corners. */
#ifndef WS_RENDER_VOXELS_CONVEX_H
#define WS_RENDER_VOXELS_CONVEX_H

#include "render/voxels/surface.h"

/* Sets the part's positions and triangles. */
ws_status ws_convex_mesh(ws_arena *arena, const ws_surface *surface, ws_mesh_part *part);

#endif
