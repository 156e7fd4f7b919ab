/* Adds a building to a scene. */
#ifndef WS_RENDER_BUILDING_MESH_H
#define WS_RENDER_BUILDING_MESH_H

#include "gen/building/model.h"
#include "render/mesh/scene.h"

typedef struct ws_building_placement {
    /* Its origin is that of the building's outline, on its floor; x runs along the street and z
     * back. For a lot: ws_mesh_frame_upright((ws_vec3){corner.x, floor, corner.y}, along). */
    ws_mesh_frame frame;
    /*
     * 0 has frames, tiles and beams in relief: about 1,500 triangles for a house. 1 has them flat
     * (350), 2 has plain walls and roofs with windows (80), and 3 has no windows (20).
     */
    int32_t lod;
    double footing_m; /* How far its walls, and steps at its door, reach down to meet a slope. */
    /*
     * Above 0, its front door stands open, and it has rooms, stairs and furniture on its ground
     * floor and as many more storeys as fit in this floor area.
     */
    double interior_m2;
} ws_building_placement;

/* Returns a place on the ground just outside its front door, in the scene's coordinates. */
ws_vec3 ws_scene_add_building(ws_scene_mesh *scene, const ws_building *building,
                              const ws_building_placement *placement);

/* Bare solids, such as a town wall's, in the finishes of the model's building. None has a facade.
 */
void ws_scene_add_solids(ws_scene_mesh *scene, const ws_model *model, const ws_mesh_frame *frame,
                         int32_t lod);

#endif
