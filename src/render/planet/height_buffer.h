/*
 * What stands on the ground, seen from above: the heights of trees, stones and buildings, and the
 * colours of the first two. Once all are drawn, one sweep from the top left casts every shadow, so
 * trees shade roofs and towers shade trees. The tallest thing wins each pixel, so the picture does
 * not depend on the order of drawing, and neighbouring tiles agree.
 */
#ifndef WS_RENDER_PLANET_HEIGHT_BUFFER_H
#define WS_RENDER_PLANET_HEIGHT_BUFFER_H

#include <worldseed/raster.h>
#include <worldseed/vector.h>

#include "core/colour.h"
#include "core/kernel.h"

/* A shadow reaches one pixel right and down for this much height. */
#define WS_SHADOW_DROP 1.8F
/* Heights are capped, so that no shadow reaches farther along either axis than these. */
#define WS_LONGEST_SHADOW_M 26.0
#define WS_LONGEST_SHADOW_PX 48

/* Lengths are in pixels. Both planes extend `reach` above and `margin` to the left of the picture.
 */
typedef struct ws_height_buffer {
    float *heights;   /* Points at the picture's first pixel. */
    uint32_t *crowns; /* 0xAABBGGRR, where the alpha is the cover. */
    int32_t width, height, stride;
    int32_t reach;      /* Of the longest shadow. */
    int32_t margin;     /* A multiple of WS_MAX_LANES, with that many more than the reach. */
    ws_rgb shadow_loss; /* How much of the red, green and blue a shadow takes. */
    bool empty;         /* Nothing is drawn yet, and the planes are unset. */
} ws_height_buffer;

/* A tree or stone: a lumpy dome. */
typedef struct ws_crown {
    ws_vec2 centre;
    float radius, height;
    float clumps;     /* How many lumps there are across its radius. */
    float raggedness; /* From 0 to 1: how deeply they cut its edge. */
    float dome;       /* How strongly the sun models it. */
    float turn, opacity;
    ws_rgb colour;
} ws_crown;

/* Rounds a place to 1/64 pixel, so that it is the same from any tile's corner. */
static inline float ws_snap_px(double px)
{
    return (float)ws_nearest(px * 64) / 64;
}

/* A height in pixels, capped. */
static inline float ws_standing_px(double height_m, double pixel_m)
{
    return (float)ws_min(ws_min(height_m, WS_LONGEST_SHADOW_M * WS_SHADOW_DROP) / pixel_m,
                         WS_LONGEST_SHADOW_PX * WS_SHADOW_DROP);
}

WS_KERNEL_DECLARE(void, ws_draw_crown, (ws_height_buffer * buffer, const ws_crown *crown));

/* Raises a polygon that ws_draw_convex would take. Its colour is the caller's to draw. */
WS_KERNEL_DECLARE(void, ws_raise_convex,
                  (ws_height_buffer * buffer, const ws_vec2 *points, int32_t count, float height));

/* Lays the crowns and all shadows over an RGB8 picture. It spoils the heights. */
WS_KERNEL_DECLARE(void, ws_cast_shadows, (const ws_height_buffer *buffer, ws_raster *picture));

/* Brightens each pixel by its share in `stains`, or by less if it is a field's green or tan. */
WS_KERNEL_DECLARE(void, ws_weather_picture, (const float *stains, ws_raster *picture));

#endif
