/* Comparing pictures, and making them to POST. */
#ifndef WS_TESTS_SUPPORT_RASTERS_H
#define WS_TESTS_SUPPORT_RASTERS_H

#include "support/support.h"

/* Fails the test unless part is, byte for byte, what whole has with its top left at x, y. */
static inline void test_part_of(const ws_raster *part, const ws_raster *whole, int32_t x, int32_t y)
{
    assert_int_equal(part->format, whole->format);
    assert_true(x + part->width <= whole->width && y + part->height <= whole->height);
    size_t size = (size_t)ws_pixel_size(part->format), stride = (size_t)part->width * size;
    for (int32_t row = 0; row < part->height; row++) {
        const uint8_t *in_whole = whole->pixels;
        in_whole += (size_t)((y + row) * whole->width + x) * size;
        assert_true(
            memcmp((const uint8_t *)part->pixels + (size_t)row * stride, in_whole, stride) == 0);
    }
}

static inline ws_buffer test_png(const ws_raster *raster)
{
    ws_buffer png = ws_buffer_make(test_arena());
    assert_int_equal(test_host()->write_png(&png, raster), WS_OK);
    return png;
}

#endif
