/* An orthographic view of a volume, the sun that goes round with it, and the sun's shadows. */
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

/*
 * A shadow map, for the cells of the volume and those that touch it. Each layer of the volume is
 * sheared sideways until the rays run straight down.
 */
typedef struct ws_shadow {
    const int16_t *tops;   /* For each ray, 2 more than the highest layer that it hits; else 0. */
    const int32_t *layers; /* For y from -1, the ray through x = z = 0. */
    int32_t row;           /* Rays from one z to the next. */
} ws_shadow;

ws_status ws_shadow_cast(ws_arena *arena, const ws_surface *surface, ws_vec3 sun, ws_shadow *out);

static inline int32_t ws_shadow_ray(const ws_shadow *shadow, int32_t x, int32_t y, int32_t z)
{
    return shadow->layers[y] + z * shadow->row + x;
}

static inline bool ws_shadow_lit(const ws_shadow *shadow, int32_t x, int32_t y, int32_t z)
{
    return shadow->tops[ws_shadow_ray(shadow, x, y, z)] <= y + 1;
}

#endif
