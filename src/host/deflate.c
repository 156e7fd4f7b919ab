#include "host/deflate.h"

#include <libdeflate.h>
#include <stdatomic.h>

enum {
    IDLE_SLOTS = 64
};

typedef struct libdeflate_compressor compressor;

/* Not thread-local: a thread's destructor would run after a game had unloaded the library. */
static _Atomic(compressor *) idle[WS_EFFORT_COUNT][IDLE_SLOTS];

static compressor *take_compressor(ws_effort effort)
{
    static const int levels[WS_EFFORT_COUNT] = {1, 4, 6};
    for (int i = 0; i < IDLE_SLOTS; i++) {
        compressor *found = idle[effort][i] ? atomic_exchange(&idle[effort][i], NULL) : NULL;
        if (found)
            return found;
    }
    return libdeflate_alloc_compressor(levels[effort]);
}

static void return_compressor(ws_effort effort, compressor *used)
{
    for (int i = 0; i < IDLE_SLOTS; i++) {
        compressor *empty = NULL;
        if (atomic_compare_exchange_strong(&idle[effort][i], &empty, used))
            return;
    }
    libdeflate_free_compressor(used);
}

void ws_deflate_free_idle(void)
{
    for (int effort = 0; effort < WS_EFFORT_COUNT; effort++)
        for (int i = 0; i < IDLE_SLOTS; i++)
            libdeflate_free_compressor(atomic_exchange(&idle[effort][i], NULL));
}

static ws_status compress(ws_buffer *out, const void *bytes, size_t size, ws_effort effort,
                          bool gzip)
{
    compressor *c = take_compressor(effort);
    if (!c)
        return WS_ERR_MEMORY;
    size_t room = libdeflate_gzip_compress_bound(c, size);
    char *end = ws_buffer_reserve(out, room);
    if (end)
        out->size +=
            (gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress)(c, bytes, size, end, room);
    return_compressor(effort, c);
    return end ? WS_OK : WS_ERR_MEMORY;
}

ws_status ws_deflate_zlib(ws_buffer *out, const void *bytes, size_t size, ws_effort effort)
{
    return compress(out, bytes, size, effort, false);
}

ws_status ws_deflate_gzip(ws_buffer *out, const void *bytes, size_t size, ws_effort effort)
{
    return compress(out, bytes, size, effort, true);
}
