/* JPEG output, through libjpeg-turbo. */
#ifndef WS_HOST_JPEG_H
#define WS_HOST_JPEG_H

#include "api/host.h"

/* Appends an 8-bit raster as a baseline JPEG, ignoring any alpha. */
ws_status ws_jpeg_write(ws_buffer *out, const ws_raster *raster);

#endif
