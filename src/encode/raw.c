#include "encode/raw.h"

void ws_raw_values(ws_buffer *out, const void *values, size_t count, size_t size)
{
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    char *end = ws_buffer_reserve(out, count * size);
    if (!end)
        return;
    for (size_t i = 0; i < count * size; i++)
        end[i] = ((const char *)values)[i ^ (size - 1)];
    out->size += count * size;
#else
    ws_buffer_write(out, values, count * size);
#endif
}

void ws_raw_write(ws_buffer *out, const ws_raster *raster)
{
    ws_raw_values(out, raster->pixels, (size_t)raster->width * (size_t)raster->height,
                  (size_t)ws_pixel_size(raster->format));
}
