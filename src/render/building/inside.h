/* A building's rooms, and the hollow that they need in its outside. */
#ifndef WS_RENDER_BUILDING_INSIDE_H
#define WS_RENDER_BUILDING_INSIDE_H

#include "gen/interior/storey.h"
#include "render/mesh/scene.h"

enum {
    WS_MAX_HOLLOWS = 24
};

/* What to cut out of the outside: the doorway, and the rooms. */
typedef struct ws_hollows {
    ws_mesh_cut cuts[WS_MAX_HOLLOWS];
    ws_vec2 corners[WS_MAX_HOLLOWS][WS_SOLID_MOST_SIDES]; /* Of the cuts' outlines. */
    int32_t count;
} ws_hollows;

void ws_building_hollows(const ws_floor_planner *planner, int32_t storeys, ws_hollows *out);

/* Adds the lowest storeys, and the doorway's lining, in the scene's frame. No stairs lead higher.
 */
void ws_building_add_inside(ws_scene_mesh *scene, const ws_floor_planner *planner, int32_t storeys);

#endif
