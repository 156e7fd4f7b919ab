/* Headerless samples, little-endian, row by row. */
#ifndef WS_ENCODE_RAW_H
#define WS_ENCODE_RAW_H

#include <worldseed/raster.h>

#include "core/buffer.h"

/* Appends count values of size bytes each, least significant byte first. */
void ws_raw_values(ws_buffer *out, const void *values, size_t count, size_t size);

/* A WS_PIXEL_GREY16 raster as r16, or a WS_PIXEL_FLOAT one as f32. */
void ws_raw_write(ws_buffer *out, const ws_raster *raster);

#endif
