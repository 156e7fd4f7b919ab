/*
 * Trees and stones from above. Each is a lumpy dome, drawn into a depth buffer, so the picture does
 * not depend on their order and neighbouring tiles agree. The sun is at the top left.
 */
#ifndef WS_RENDER_PLANET_CROWNS_H
#define WS_RENDER_PLANET_CROWNS_H

#include <worldseed/raster.h>

#include "core/colour.h"
#include "core/kernel.h"

/* Lengths are in pixels. */
typedef struct ws_crown {
    double x, y;
    float radius, height;
    float lobes;      /* How many there are round its edge. */
    float raggedness; /* How deeply they are cut. */
    float dome;       /* How strongly the sun models it. */
    float turn, opacity;
    ws_rgb colour;
} ws_crown;

typedef enum ws_crown_plane {
    WS_CROWN_TOP,    /* The height of the highest crown. */
    WS_CROWN_COLOUR, /* Its colour and cover, as the bits 0xAABBGGRR. */
    WS_CROWN_SHADOW, /* The height below which a pixel is shaded, times the shadow's cover. */
    WS_CROWN_PLANES
} ws_crown_plane;

/* Planes that start at zero, with WS_MAX_LANES to spare in each row. */
typedef struct ws_crown_buffer {
    float *planes[WS_CROWN_PLANES];
    int32_t width, height, stride;
} ws_crown_buffer;

WS_KERNEL_DECLARE(void, ws_crown_draw, (const ws_crown_buffer *buffer, const ws_crown *crown));

/* Lays the crowns and their shadows over an RGB8 picture. */
WS_KERNEL_DECLARE(void, ws_crowns_composite, (const ws_crown_buffer *buffer, ws_raster *picture));

#endif
