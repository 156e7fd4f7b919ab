/* Placing a layer's stars or landmarks on a surface. */
#ifndef WS_RENDER_SKY_SPRITES_H
#define WS_RENDER_SKY_SPRITES_H

#include "render/sky/block.h"

/* Those that touch an area of the surface, in drawing order. One of the lists is NULL. */
typedef struct ws_sky_sprites {
    ws_sky_star_sprite *stars;
    ws_sky_landmark_sprite *landmarks;
    int32_t count;
} ws_sky_sprites;

ws_status ws_sky_sprites_make(ws_arena *arena, const ws_sky *sky, ws_sky_layer layer,
                              const ws_sky_surface *surface, ws_sky_area area, ws_sky_sprites *out);

static inline bool ws_sky_sprite_touches(const ws_sky_sprite *sprite, ws_sky_area area)
{
    return (sprite->x + sprite->right > area.x) & (sprite->x + sprite->left < area.x + area.width) &
           (sprite->y + sprite->bottom > area.y) & (sprite->y + sprite->top < area.y + area.height);
}

#endif
