/* One frame of a lit globe, in the viewer's axes: x to the right, y up and z out of the picture. */
#ifndef WS_RENDER_PLANET_GLOBE_H
#define WS_RENDER_PLANET_GLOBE_H

#include "render/planet/shaders.h"

typedef struct ws_globe_scene {
    const ws_planet_style *style;
    /* Maps of four bytes to a texel: colour then water, and night lights then cloud. */
    const uint8_t *day, *night;
    int32_t map_width;
    const ws_raster *rings; /* NULL for none. */
    int32_t size;
    float radius_px;
    ws_planet_site axes[3]; /* The planet's own, before it has turned. */
    ws_planet_site sun;
    float turns;
} ws_globe_scene;

/* Writes one row of size pixels. */
WS_KERNEL_DECLARE(void, ws_globe_light_row, (const ws_globe_scene *scene, int32_t y, ws_rgba *out));

#endif
