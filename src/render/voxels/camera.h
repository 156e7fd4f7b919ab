/* An orthographic view of a volume, and the sun that goes round with it. */
#ifndef WS_RENDER_VOXELS_CAMERA_H
#define WS_RENDER_VOXELS_CAMERA_H

#include "render/voxels/surface.h"

typedef struct ws_camera {
    ws_vec3 right, down, eye; /* Unit vectors; eye points at the viewer. */
    ws_vec3 sun;              /* A unit vector at the sun, which is always well above. */
    double scale;             /* Sides of the picture to a cell. */
    ws_vec2 pivot;            /* Where the volume's origin is, from 0 to 1. */
} ws_camera;

/* A view of the model turned clockwise, as seen from above. It still has to be framed. */
ws_camera ws_camera_aim(int32_t view, double angle_deg);

/* Sets scale and pivot so that the model fills the picture: as it stands, or at any angle. */
void ws_camera_frame(ws_camera *camera, const ws_surface *surface, bool turning);

#endif
