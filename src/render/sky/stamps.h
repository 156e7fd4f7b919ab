/* Placing a layer's stars or landmarks on a surface. */
#ifndef WS_RENDER_SKY_STAMPS_H
#define WS_RENDER_SKY_STAMPS_H

#include "render/sky/canvas.h"

/* Those that touch an area of the surface, in the order of painting. One of the lists is NULL. */
typedef struct ws_stamps {
    ws_star_stamp *stars;
    ws_sky_landmark_stamp *landmarks;
    int32_t count;
} ws_stamps;

ws_status ws_stamps_make(ws_arena *arena, const ws_sky *sky, ws_sky_layer layer,
                         const ws_sky_surface *surface, ws_sky_area area, ws_stamps *out);

static inline bool ws_stamp_touches(const ws_stamp *stamp, ws_sky_area area)
{
    return (stamp->x + stamp->right > area.x) & (stamp->x + stamp->left < area.x + area.width) &
           (stamp->y + stamp->bottom > area.y) & (stamp->y + stamp->top < area.y + area.height);
}

#endif
