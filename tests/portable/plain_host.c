#include "portable/plain_host.h"

#include "core/hash.h"
#include "encode/raw.h"

static ws_status write_pixels(ws_buffer *out, const ws_raster *raster)
{
    ws_buffer_little_endian(out, (uint64_t)raster->width, 4);
    ws_buffer_little_endian(out, (uint64_t)raster->height, 4);
    ws_raster rgba;
    if (raster->format == WS_PIXEL_GREY16)
        ws_raw_write(out, raster);
    else if (ws_raster_to_rgba(out->arena, raster, &rgba) == WS_OK)
        ws_buffer_write(out, rgba.pixels, (size_t)rgba.width * (size_t)rgba.height * 4);
    else
        return WS_ERR_MEMORY;
    return ws_buffer_status(out);
}

static ws_status refuse_text(ws_arena *arena, const char *text, const char **out)
{
    (void)arena;
    (void)text;
    (void)out;
    return WS_ERR_PARAM;
}

static int64_t fixed_time(void)
{
    return 1798804800; /* 2027-01-01 12:00 UTC */
}

/* These two stand in for libsodium's. They are stable, and no use for keeping secrets. */
static void keyed_hash(const char *key, const void *bytes, size_t size, uint8_t *digest)
{
    for (uint64_t i = 0; i < WS_DIGEST_SIZE; i++)
        digest[i] = (uint8_t)ws_hash(bytes, size, ws_hash(key, strlen(key), i));
}

static void plain_hash(const void *bytes, size_t size, uint8_t *digest)
{
    keyed_hash("", bytes, size, digest);
}

static const ws_daily_secret secret = {"a secret that only tests use"};

const ws_host plain_host = {
    .write_png = write_pixels,
    .write_jpeg = write_pixels,
    .normalise = refuse_text,
    .now = fixed_time,
    .daily_secrets = &secret,
    .daily_secret_count = 1,
    .hmac_sha256 = keyed_hash,
    .sha256 = plain_hash,
};
