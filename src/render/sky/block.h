/*
 * A sky is drawn block by block, in floats. Each pixel depends only on where it is, never on the
 * block around it, so tiles, views and the faces of a skybox all join.
 */
#ifndef WS_RENDER_SKY_BLOCK_H
#define WS_RENDER_SKY_BLOCK_H

#include <worldseed/sky.h>

#include "core/colour.h"

enum {
    WS_BLOCK_WIDTH = 128,
    WS_BLOCK_ROWS = 128,
    WS_BLOCK_PIXELS = WS_BLOCK_WIDTH * WS_BLOCK_ROWS,
    WS_SKYBOX_RADIUS_PX = 640 /* A layer's pixels to a radian. */
};

/* What is drawn on: part of a layer's plane, or a face of the skybox. */
typedef struct ws_sky_surface {
    double zoom; /* Its pixels to one of a layer's. */
    bool is_cube_face;
    ws_vec3 corner, right, down; /* Pixel x, y of a face looks along corner + x right + y down. */
    ws_vec3 forward;             /* The axis through its middle. */
} ws_sky_surface;

/* A little longer than a block, or all planes would compete for the same sets of the cache. */
typedef float ws_block_plane[WS_BLOCK_PIXELS + 80];

/* Display values, with premultiplied alpha. */
typedef struct ws_sky_block {
    ws_block_plane r, g, b, a;
    int64_t x, y; /* On the surface. */
    int32_t rows;
} ws_sky_block;

/* Where a star or landmark falls on a surface. */
typedef struct ws_sky_sprite {
    int64_t x, y;                     /* A pixel near its middle. */
    int32_t left, top, right, bottom; /* Its bounds, from that pixel; the last two are excluded. */
    /*
     * A homography: with p = (dx, dy, 1) from that pixel, sprite coordinates are u.p / w.p and v.p
     * / w.p.
     */
    float u[3], v[3], w[3];
    float reach; /* Its radius in those coordinates. */
    float pixel; /* The side of a pixel in those coordinates. */
} ws_sky_sprite;

/* Its coordinates are in radii of its core. */
typedef struct ws_sky_star_sprite {
    ws_sky_sprite at;
    ws_rgb tint;
    float brightness;
    bool glows, spikes;
} ws_sky_star_sprite;

/* Its coordinates run from -1 to 1, along and across its own long axis. */
typedef struct ws_sky_landmark_sprite {
    ws_sky_sprite at;
    ws_sky_landmark landmark;
} ws_sky_landmark_sprite;

/* A layer's sprites that touch an area, in drawing order. One of the lists is NULL. */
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
