/* A building's rooms, and the hollow that they need in its outside. */
#ifndef WS_RENDER_BUILDING_INSIDE_H
#define WS_RENDER_BUILDING_INSIDE_H

#include "gen/interior/storey.h"
#include "render/mesh/scene.h"

enum {
    WS_MAX_HOLLOWS = 24
};

/* The boxes to cut out of the outside: the doorway, and the rooms. Returns their count. */
int32_t ws_building_hollows(const ws_floor_planner *planner, int32_t storeys,
                            ws_mesh_box out[WS_MAX_HOLLOWS]);

/* Adds the lowest storeys, and the doorway's lining, in the scene's frame. No stairs lead higher.
 */
void ws_building_add_inside(ws_scene_mesh *scene, const ws_floor_planner *planner, int32_t storeys);

#endif
