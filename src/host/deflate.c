#include "host/deflate.h"

#include <libdeflate.h>
#include <pthread.h>

static pthread_once_t keys_once = PTHREAD_ONCE_INIT;
static pthread_key_t keys[WS_EFFORT_COUNT];

static void free_compressor(void *compressor)
{
    libdeflate_free_compressor(compressor);
}

static void make_keys(void)
{
    for (int i = 0; i < WS_EFFORT_COUNT; i++)
        pthread_key_create(&keys[i], free_compressor);
}

static ws_status compress(ws_buffer *out, const void *bytes, size_t size, ws_effort effort,
                          bool gzip)
{
    static const int levels[WS_EFFORT_COUNT] = {1, 4, 6};
    pthread_once(&keys_once, make_keys);
    struct libdeflate_compressor *compressor = pthread_getspecific(keys[effort]);
    if (!compressor) {
        compressor = libdeflate_alloc_compressor(levels[effort]);
        if (!compressor)
            return WS_ERR_MEMORY;
        pthread_setspecific(keys[effort], compressor);
    }
    size_t room = libdeflate_gzip_compress_bound(compressor, size);
    char *end = ws_buffer_reserve(out, room);
    if (!end)
        return WS_ERR_MEMORY;
    out->size += (gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress)(compressor, bytes,
                                                                              size, end, room);
    return WS_OK;
}

ws_status ws_deflate_zlib(ws_buffer *out, const void *bytes, size_t size, ws_effort effort)
{
    return compress(out, bytes, size, effort, false);
}

ws_status ws_deflate_gzip(ws_buffer *out, const void *bytes, size_t size, ws_effort effort)
{
    return compress(out, bytes, size, effort, true);
}
