/* Stands a region's structures and scenery on a model of its ground: a 3D tile or a patch. */
#ifndef WS_RENDER_SETTLEMENT_MODELS_H
#define WS_RENDER_SETTLEMENT_MODELS_H

#include "gen/settlement/structures.h"
#include "render/mesh/scene.h"

/* Points are unit vectors. */
typedef struct ws_ground_model {
    ws_scene_mesh *scene;
    const ws_planet *planet;
    double cell_m; /* The width of the cells of its mesh. */
    /* Sets the height of that mesh, and returns true, if the point is this model's. */
    bool (*height)(const void *context, ws_vec3 point, double *height_m);
    /* Where a point at a height above the sea lies in the scene. */
    ws_vec3 (*position)(const void *context, ws_vec3 point, double height_m);
    const void *context;
} ws_ground_model;

/* An upright frame whose x axis leads towards another point nearby. */
ws_mesh_frame ws_ground_model_frame(const ws_ground_model *model, ws_vec3 point, ws_vec3 towards,
                                    double height_m);

/* Levels of detail are those of render/building/mesh.h and render/scenery/mesh.h. */
typedef struct ws_structure_detail {
    int32_t lod, tree_lod;
    bool small;     /* Lamps, markets and trees are included. */
    bool interiors; /* Buildings can be entered. */
    double
        smallest_m; /* Buildings that are neither as tall nor half as wide as this are left out. */
} ws_structure_detail;

/* Adds each structure whose middle is the model's. */
ws_status ws_ground_model_add_structures(ws_arena *arena, const ws_ground_model *model,
                                         const ws_settled_region *region,
                                         const ws_structure_detail *detail);

#endif
