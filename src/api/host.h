/*
 * What dispatch needs from the program around it. Anything that takes a system library, a file, a
 * clock or a lock comes through here, so that dispatch builds with a C library alone. host/engine.c
 * fills it in.
 */
#ifndef WS_API_HOST_H
#define WS_API_HOST_H

#include <worldseed/content.h>
#include <worldseed/raster.h>

#include "api/problem.h"

/* Makes a costly intermediate result in arena. It should release its scratch memory. */
typedef ws_status ws_memo_builder(ws_arena *arena, const void *params, const void **out);

typedef struct ws_named_picture {
    const char *name;
    ws_picture picture;
} ws_named_picture;

enum {
    WS_DIGEST_SIZE = 32
};

typedef struct ws_daily_secret {
    const char *text;
    int32_t first_day; /* Since 1970. It holds until the next secret's. */
} ws_daily_secret;

typedef struct ws_host {
    /* Appends a raster that is not WS_PIXEL_FLOAT as a PNG. */
    ws_status (*write_png)(ws_buffer *out, const ws_raster *raster);

    /* Appends an 8-bit raster as a JPEG. NULL where there is no encoder. */
    ws_status (*write_jpeg)(ws_buffer *out, const ws_raster *raster);

    /* NULL where pictures cannot be read. */
    ws_status (*read_png)(ws_arena *arena, const uint8_t *bytes, size_t size, ws_picture *out,
                          ws_problem *problem);

    /* Text beyond ASCII, trimmed and in NFC; WS_ERR_PARAM if it is not UTF-8. */
    ws_status (*normalise)(ws_arena *arena, const char *text, const char **out);

    /* Seconds since 1970, UTC. */
    int64_t (*now)(void);

    /* Oldest first. With none there are no dailies, and the next three are not used. */
    const ws_daily_secret *daily_secrets;
    int32_t daily_secret_count;
    int32_t daily_offset_s; /* How far ahead of UTC the clock is whose midnight turns the day. */
    void (*hmac_sha256)(const char *key, const void *bytes, size_t size, uint8_t *digest);
    void (*sha256)(const void *bytes, size_t size, uint8_t *digest);

    /* The result for key, built once and kept alive until release(*hold). NULL for no memo. */
    struct ws_memo *memo;
    ws_status (*memo_get)(struct ws_memo *memo, const ws_buffer *key, ws_memo_builder *build,
                          const void *params, const void **out, void **hold);
    void (*memo_release)(struct ws_memo *memo, void *hold);

    /* The operator's density maps. */
    const ws_named_picture *maps;
    int32_t map_count;

    /* The operator's content packs. */
    const ws_content *packs;
    int32_t pack_count;

    /* The start of absolute URLs, with no trailing slash; NULL to use the request's origin. */
    const char *public_url;
} ws_host;

#endif
