/*
 * A planet's maps have the muted colours of a photograph. Its models are brighter and more
 * saturated, to match the buildings and props that stand on them.
 */
#ifndef WS_RENDER_MESH_VIVID_H
#define WS_RENDER_MESH_VIVID_H

#include "render/planet/style.h"

/* For an RGB8 picture. A lifeless world keeps its colours, here and below. */
void ws_vivid_picture(const ws_planet_style *style, ws_raster *picture);

/* A planet's style with every swatch made vivid. */
void ws_vivid_style(const ws_planet *planet, ws_planet_style *out);

WS_KERNEL_DECLARE(void, ws_vivid_pixels, (uint8_t * pixels, int32_t count));

#endif
