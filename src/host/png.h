/* PNG, in and out. */
#ifndef WS_HOST_PNG_H
#define WS_HOST_PNG_H

#include "api/host.h"

enum {
    WS_PNG_MAX_SIDE = 8192,
    WS_PNG_MAX_BYTES = 32 << 20
};

/* Appends a raster that is not WS_PIXEL_FLOAT. */
ws_status ws_png_write(ws_buffer *out, const ws_raster *raster);

/* Reduces any valid PNG within the limits to its brightness, holding one row at a time. */
ws_status ws_png_read(ws_arena *arena, const uint8_t *bytes, size_t size, ws_picture *out,
                      ws_problem *problem);

/* About how long ws_png_read will take, from the header alone. */
double ws_png_read_ms(const uint8_t *bytes, size_t size);

#endif
