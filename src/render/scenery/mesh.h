/* Adds an outdoor prop to a scene. */
#ifndef WS_RENDER_SCENERY_MESH_H
#define WS_RENDER_SCENERY_MESH_H

#include "gen/scenery/scenery.h"
#include "render/mesh/scene.h"

/*
 * The frame's origin is the prop's foot. A tree has about 200 triangles at lod 0, 60 at lod 1 and
 * 15 at lod 2, and most lose their trunks at lod 3.
 */
void ws_scene_add_scenery(ws_scene_mesh *scene, const ws_scenery *prop, const ws_mesh_frame *frame,
                          int32_t lod);

#endif
