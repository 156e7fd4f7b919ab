/* Compression through libdeflate, from any thread. Compressors are costly to set up, so they are
 * reused. */
#ifndef WS_HOST_DEFLATE_H
#define WS_HOST_DEFLATE_H

#include "core/buffer.h"

typedef enum ws_effort {
    WS_EFFORT_FAST,
    WS_EFFORT_MODERATE,
    WS_EFFORT_THOROUGH,
    WS_EFFORT_COUNT
} ws_effort;

/* Each appends to out. */
ws_status ws_deflate_zlib(ws_buffer *out, const void *bytes, size_t size, ws_effort effort);
ws_status ws_deflate_gzip(ws_buffer *out, const void *bytes, size_t size, ws_effort effort);

/* Frees the compressors that are waiting to be reused. */
void ws_deflate_free_idle(void);

#endif
