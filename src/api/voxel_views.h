/* What the routes of voxel models share: their options, turntable atlases and costs. */
#ifndef WS_API_VOXEL_VIEWS_H
#define WS_API_VOXEL_VIEWS_H

#include "api/call.h"

typedef struct ws_voxel_args {
    ws_sprite_params sprite;
    ws_voxel_mesh_params mesh;
    int32_t frames;
} ws_voxel_args;

/* Of a ws_voxel_args: its frames. */
extern const ws_schema ws_turntable_schema;
extern const ws_record ws_atlas_record;

/* Links to a model's sprite, GLB, VOX and turntable, to be flattened into its own. */
extern const ws_record ws_model_links_record;

/* A sprite, GLB or VOX. voxels is NULL if there was no memory for them. */
ws_status ws_view_voxels(ws_call *call, const ws_voxel_args *args, const ws_voxels *voxels,
                         ws_output *out);

/* A turntable's sheet as a PNG, or its atlas as JSON. */
ws_status ws_view_turntable(ws_call *call, const ws_voxel_args *args, const ws_voxels *voxels,
                            ws_output *out);

/* A model's size, at most. */
typedef struct ws_voxel_load {
    double cells, filled, faces;
} ws_voxel_load;

/* What a view adds to the cost of the model. frames is 0 but for a turntable. */
ws_cost ws_voxel_view_cost(const ws_voxel_args *args, ws_format format, ws_voxel_load load);

#endif
