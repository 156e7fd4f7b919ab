/* Meshes a square grid of heights with as few triangles as an error allows. */
#ifndef WS_RENDER_PATCH_HEIGHTFIELD_H
#define WS_RENDER_PATCH_HEIGHTFIELD_H

#include <worldseed/mesh.h>

#include "gen/settlement/patch.h"

/* The default. Floors lie a little more than this above the ground, so it never shows through. */
#define WS_HEIGHTFIELD_ERROR_M 0.05

/*
 * Sets a part's vertices and triangles. No sample is more than error_m above or below the mesh, and
 * every sample on the patch's edges is a vertex, so that neighbours meet. Triangles are merged only
 * if there is a power of two of cells each way.
 */
ws_status ws_heightfield_mesh(ws_arena *arena, const ws_patch_ground *ground, double error_m,
                              ws_mesh_part *part);

#endif
