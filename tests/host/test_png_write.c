#include <png.h>

#include <worldseed/seed.h>

#include "host/png.h"
#include "support/support.h"

/* Sets about this many bytes in each 256, and leaves every third row blank. */
static ws_raster speckled(int32_t width, int32_t height, ws_pixel_format format, int32_t in_256)
{
    static ws_rgba palette[256];
    ws_raster raster;
    assert_int_equal(ws_raster_make(test_arena(), width, height, format, &raster), WS_OK);
    ws_rng rng = ws_rng_make(42);
    int32_t stride = width * ws_pixel_size(format);
    for (int32_t i = 0; i < stride * height; i++)
        if (i / stride % 3 != 2 && ws_rng_below(&rng, 256) < in_256)
            ((uint8_t *)raster.pixels)[i] = (uint8_t)ws_rng_below(&rng, 256);
    for (int32_t i = 0; i < 256; i++)
        palette[i] = (ws_rgba){(uint8_t)i, (uint8_t)(i * 7), (uint8_t)~i, i < 9 ? (uint8_t)i : 255};
    if (format == WS_PIXEL_INDEX8) {
        raster.palette = palette;
        raster.palette_count = 256;
    }
    return raster;
}

static ws_buffer encoded(const ws_raster *raster)
{
    ws_buffer png = ws_buffer_make(test_arena());
    assert_int_equal(ws_png_write(&png, raster), WS_OK);
    return png;
}

static void assert_round_trip(const ws_raster *raster)
{
    ws_raster expected = *raster;
    if (raster->format != WS_PIXEL_GREY16)
        assert_int_equal(ws_raster_to_rgba(test_arena(), raster, &expected), WS_OK);
    ws_buffer png = encoded(raster);
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&image, png.data, png.size));
    assert_int_equal(image.width, raster->width);
    assert_int_equal(image.height, raster->height);
    image.format = raster->format == WS_PIXEL_GREY16 ? PNG_FORMAT_LINEAR_Y : PNG_FORMAT_RGBA;
    size_t size = (size_t)image.width * image.height * (size_t)ws_pixel_size(expected.format);
    void *pixels = ws_arena_alloc(test_arena(), size, 1);
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    assert_memory_equal(pixels, expected.pixels, size);
}

static void libpng_reads_back_every_format_texture_and_effort(void **state)
{
    (void)state;
    static const int32_t sizes[][2] = {{1, 1}, {1, 9}, {37, 1}, {67, 45}};
    static const int32_t densities[] = {0, 2, 30, 256};
    for (int32_t format = 0; format < WS_PIXEL_FLOAT; format++)
        for (int32_t s = 0; s < WS_COUNT(sizes); s++)
            for (int32_t d = 0; d < WS_COUNT(densities); d++) {
                ws_raster raster =
                    speckled(sizes[s][0], sizes[s][1], (ws_pixel_format)format, densities[d]);
                assert_round_trip(&raster);
                raster.texture = WS_TEXTURE_FLAT;
                assert_round_trip(&raster);
            }
}

static void a_blank_tile_is_one_run(void **state)
{
    (void)state;
    ws_raster raster = speckled(256, 256, WS_PIXEL_RGBA8, 0);
    assert_in_range(encoded(&raster).size, 1, 400);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(libpng_reads_back_every_format_texture_and_effort),
        cmocka_unit_test(a_blank_tile_is_one_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
