/* A patch as a model: x runs east and z south from its corner, and y is the height above the sea.
 */
#ifndef WS_RENDER_PATCH_MODEL_H
#define WS_RENDER_PATCH_MODEL_H

#include <worldseed/mesh.h>

#include "gen/settlement/patch.h"

typedef struct ws_patch_scene {
    const ws_planet *planet; /* With the overlay of the region. */
    const ws_patch_ground *ground;
    ws_raster *texture; /* The albedo, which covers the patch exactly. It is recoloured. */
    double error_m;     /* As in ws_heightfield_mesh. */
    const ws_settled_region *region; /* For buildings and bridges; may be NULL. */
    uint32_t groups;                 /* Of scenery, as in ws_scenery_query. */
    ws_model_detail detail;
    bool interiors;
} ws_patch_scene;

/* Its parts are the ground, any water, all that stands on them, and that again for collisions. */
ws_status ws_patch_model(ws_arena *arena, const ws_patch_scene *scene, ws_mesh *out);

#endif
