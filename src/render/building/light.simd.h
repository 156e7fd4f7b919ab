/* The passes over a whole isometric buffer. */
#ifndef WS_RENDER_BUILDING_LIGHT_SIMD_H
#define WS_RENDER_BUILDING_LIGHT_SIMD_H

#include "core/kernel.h"
#include "render/building/iso.h"

/* Lowers the tones in shadow, and then draws the outlines. */
WS_KERNEL_DECLARE(void, ws_iso_shade, (ws_iso_buffer * iso));

/* Fills an RGB8 picture from a buffer that has 1 or 2 samples each way for each of its pixels. */
WS_KERNEL_DECLARE(void, ws_iso_resolve,
                  (const ws_iso_buffer *iso, int32_t samples, ws_raster *out));

#endif
