/* A shadow map. Each layer of the volume is sheared sideways until the rays run straight down. */
#ifndef WS_RENDER_VOXELS_SHADOW_H
#define WS_RENDER_VOXELS_SHADOW_H

#include "render/voxels/surface.h"

/* Answers for cells of the volume and those that touch it. */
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
