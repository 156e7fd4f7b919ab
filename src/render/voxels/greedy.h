/* Greedy meshing: open faces of one colour merge into rectangles. */
#ifndef WS_RENDER_VOXELS_GREEDY_H
#define WS_RENDER_VOXELS_GREEDY_H

#include <worldseed/voxels.h>

/* A palette texture has this many swatches to a side, in rows from the top left. */
enum {
    WS_SWATCHES_LOG2 = 4,
    WS_SWATCHES = 1 << WS_SWATCHES_LOG2
};

/* Sets the part's triangles. A plain part has positions alone, and merges across colours. */
ws_status ws_greedy_mesh(ws_arena *arena, const ws_voxels *voxels, bool plain, ws_mesh_part *part);

#endif
