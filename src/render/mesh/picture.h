/* A picture of a flat-shaded mesh, from the same views as a voxel sprite. */
#ifndef WS_RENDER_MESH_PICTURE_H
#define WS_RENDER_MESH_PICTURE_H

#include <worldseed/voxels.h>

/* Draws what is above y = 0 of a part with a palette texture, to fill a square RGBA8 picture. */
ws_status ws_mesh_draw(ws_arena *arena, const ws_mesh_part *part, const ws_sprite_params *params,
                       ws_raster *out);

#endif
