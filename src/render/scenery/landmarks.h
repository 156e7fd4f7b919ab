/* The models of the pieces of ruins, caves and wrecks. */
#ifndef WS_RENDER_SCENERY_LANDMARKS_H
#define WS_RENDER_SCENERY_LANDMARKS_H

#include "gen/settlement/landmarks.h"
#include "render/mesh/scene.h"

/* Colours are 0xRRGGBB. */
typedef struct ws_landmark_look {
    uint32_t rock;
    uint32_t weathering; /* Of the moss, dust or snow that lies on top of things. */
    int32_t lod;
} ws_landmark_look;

/*
 * The frame is upright, on the ground at the piece's middle, with x towards its `to`. The ground
 * rises by `slope` for each metre that way.
 */
void ws_scene_add_landmark_piece(ws_scene_mesh *scene, const ws_landmark_piece *piece,
                                 const ws_mesh_frame *frame, double slope,
                                 const ws_landmark_look *look);

#endif
