#include "support/support.h"

#include <stdio.h>

#include <jpeglib.h>

#include <worldseed/seed.h>

#include "core/parallel.h"
#include "encode/glb.h"

/* The mean difference in levels between a JPEG, as libjpeg reads it, and a raster. */
static double mean_error(const void *file, size_t size, const ws_raster *raster)
{
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_decompress(&jpeg);
    jpeg_mem_src(&jpeg, file, size);
    jpeg_read_header(&jpeg, TRUE);
    assert_int_equal(jpeg.max_h_samp_factor * jpeg.max_v_samp_factor, 1);
    jpeg.out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(&jpeg);
    assert_int_equal(jpeg.output_width, raster->width);
    assert_int_equal(jpeg.output_height, raster->height);
    ws_rgba *row = WS_NEW(test_arena(), ws_rgba, raster->width);
    double sum = 0;
    for (int32_t y = 0; y < raster->height; y++) {
        jpeg_read_scanlines(&jpeg, (JSAMPROW[]){(JSAMPROW)row}, 1);
        for (int32_t x = 0; x < raster->width; x++) {
            ws_rgba true_colour = ws_raster_colour(raster, x, y);
            sum += abs(row[x].r - true_colour.r) + abs(row[x].g - true_colour.g) +
                   abs(row[x].b - true_colour.b);
        }
    }
    jpeg_finish_decompress(&jpeg);
    assert_int_equal(errors.num_warnings, 0);
    jpeg_destroy_decompress(&jpeg);
    return sum / 3 / raster->width / raster->height;
}

static void a_jpeg_shows_what_the_png_does(void **state)
{
    (void)state;
    /* RGB of several output chunks, grey of an odd size, and indexed. */
    static const char *const urls[][2] = {{"/galaxy/42", "size=600"},
                                          {"/noise/42", "width=101&height=37"},
                                          {"/noise/42", "style=palette&palette=fire"}};
    for (int32_t i = 0; i < WS_COUNT(urls); i++) {
        ws_raster raster = test_output("%s.png?%s", urls[i][0], urls[i][1]).raster;
        test_answer answer = test_get("%s.jpg?%s", urls[i][0], urls[i][1]);
        assert_int_equal(answer.status, WS_OK);
        assert_true(mean_error(answer.body, answer.size, &raster) < 3.5);
    }
    test_reset();
}

static int32_t strips_run;

static void run_backwards(const ws_executor *executor, ws_loop *loop, ws_arena *arena)
{
    (void)executor;
    for (int32_t i = loop->count - 1; i >= 0; i--, strips_run++) {
        ws_arena_mark mark = ws_arena_save(arena);
        assert_int_equal(loop->body(loop->context, i, arena), WS_OK);
        ws_arena_release(arena, mark);
    }
}

static void a_large_jpeg_is_the_same_in_strips_as_in_one_pass(void **state)
{
    (void)state;
    /* More strips than restart markers; a last strip of one row; indexed; too noisy for a slot. */
    ws_raster rasters[] = {
        test_output("/sky/42.png?width=803&height=705").raster,
        test_output("/noise/42.png?width=1024&height=512&style=palette&palette=fire").raster,
        test_output("/sky/42.png?width=1024&height=512").raster};
    uint8_t *noisy = rasters[2].pixels;
    for (int32_t i = 0; i < 3 * 1024 * 100; i++)
        noisy[i] = (uint8_t)ws_seed_nth(1, i);
    for (int32_t i = 0; i < WS_COUNT(rasters); i++) {
        ws_buffer whole = ws_buffer_make(test_arena()), joined = whole;
        assert_int_equal(test_host()->write_jpeg(&whole, &rasters[i]), WS_OK);
        strips_run = 0;
        test_arena()->executor = &(ws_executor){run_backwards};
        assert_int_equal(test_host()->write_jpeg(&joined, &rasters[i]), WS_OK);
        test_arena()->executor = NULL;
        assert_true(strips_run >= 8);
        assert_int_equal(joined.size, whole.size);
        assert_memory_equal(joined.data, whole.data, whole.size);
        assert_true(mean_error(joined.data, joined.size, &rasters[i]) < 4);
    }
    test_reset();
}

static void transparency_and_data_are_refused_with_the_reason(void **state)
{
    (void)state;
    test_refused(WS_ERR_PARAM, "transparency", "/sky/42/1/0/0.jpg");
    test_refused(WS_ERR_PARAM, "transparency", "/galaxy/42/tiles/3/3/3.jpg?layers=grid");
    test_refused(WS_ERR_NOT_FOUND, "transparency", "/ship/42.jpg");
    test_refused(WS_ERR_PARAM, "holds data", "/noise/42.jpg?style=grey16");
    test_refused(WS_ERR_PARAM, "holds data", "/noise/42.jpg?style=normal");
    static const char *const layers[] = {"height", "terrarium", "normals", "biome", "water"};
    for (int32_t i = 0; i < WS_COUNT(layers); i++)
        test_refused(WS_ERR_PARAM, "holds data", "/planet/42/tiles/0/0/0.jpg?layer=%s", layers[i]);
    test_reset();
}

static void a_lossy_texture_is_a_jpeg_in_a_glb(void **state)
{
    (void)state;
    static const float positions[] = {0, 0, 0, 1, 0, 0, 0, 1, 0}, uvs[] = {0, 0, 1, 0, 0, 1};
    static const uint32_t indices[] = {0, 1, 2};
    ws_raster texture = test_output("/sky/42/0/0/0.png").raster;
    ws_mesh_part part = {.name = "ground",
                         .vertex_count = 3,
                         .index_count = 3,
                         .positions = positions,
                         .uvs = uvs,
                         .indices = indices,
                         .colour = &texture,
                         .lossy = true};
    ws_buffer glb = ws_buffer_make(test_arena());
    ws_mesh mesh = {.name = "tile", .parts = &part, .part_count = 1};
    assert_int_equal(ws_glb_write(&glb, &mesh, test_host()->write_png, test_host()->write_jpeg),
                     WS_OK);
    assert_non_null(memmem(glb.data, glb.size, "\"image/jpeg\"", strlen("\"image/jpeg\"")));
    const char *file = memmem(glb.data, glb.size, "\xFF\xD8\xFF\xE0", 4);
    assert_non_null(file);
    assert_true(mean_error(file, (size_t)(glb.data + glb.size - file), &texture) < 3.5);
    test_reset();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jpeg_shows_what_the_png_does),
        cmocka_unit_test(a_large_jpeg_is_the_same_in_strips_as_in_one_pass),
        cmocka_unit_test(transparency_and_data_are_refused_with_the_reason),
        cmocka_unit_test(a_lossy_texture_is_a_jpeg_in_a_glb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
