/* Stands a planet's trees, plants, rocks and deposits on a model of its ground. */
#ifndef WS_RENDER_SETTLEMENT_SCENERY_MODELS_H
#define WS_RENDER_SETTLEMENT_SCENERY_MODELS_H

#include <worldseed/scenery.h>

#include "render/settlement/models.h"

typedef struct ws_scenery_detail {
    int32_t lod;
    uint32_t groups; /* Bit n asks for ws_scenery_group n. */
    double share;    /* Of them to keep. Fewer trees are made wider, so that woods stay as dense. */
} ws_scenery_detail;

/* No tree reaches farther from its trunk than this share of its height, or when widened, this. */
#define WS_TREE_SPREAD 0.8
#define WS_TREE_RADIUS_M 26.0

enum {
    WS_MAX_PROTOTYPES = 64
};

/* Models that are each drawn many times. Start from {0}. */
typedef struct ws_instanced_scenery {
    struct ws_prototype {
        ws_scenery_params params;
        int32_t lod;
        ws_mesh_builder mesh;
        ws_buffer places, turns, scales;
    } prototypes[WS_MAX_PROTOTYPES];
    int32_t count;
} ws_instanced_scenery;

/*
 * Adds what stands within a disc and is the model's own. It goes into the scene's mesh, or if
 * `instanced` is not NULL, there; the scene's palette gets its colours either way.
 */
ws_status ws_ground_model_add_scenery(ws_arena *arena, const ws_ground_model *model,
                                      ws_ground_disc disc, const ws_scenery_detail *detail,
                                      ws_instanced_scenery *instanced);

/* Writes a part for each prototype, with the material of the scene's finished part. */
ws_status ws_instanced_scenery_finish(const ws_instanced_scenery *instanced,
                                      const ws_mesh_part *material, ws_mesh_part *parts);

#endif
