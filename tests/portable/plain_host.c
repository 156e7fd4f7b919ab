#include "portable/plain_host.h"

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

const ws_host plain_host = {.write_png = write_pixels, .normalise = refuse_text, .now = fixed_time};
