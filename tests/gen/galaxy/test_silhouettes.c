/* Dark ink on a transparent ground, whose opacity is its shape. */
#include "host/png.h"
#include "support/rasters.h"

static const ws_rgba CLEAR = {0, 0, 0, 0}, CLEAR_WHITE = {255, 255, 255, 0};
static const ws_rgba BLACK = {0, 0, 0, 255}, WHITE = {255, 255, 255, 255};
static const ws_rgba PRINTERS_BLACK = {35, 31, 32, 255}, BLUE = {0, 0, 255, 255};

/* An L, with one pixel of another colour in its corner. */
static ws_buffer logo(ws_rgba ink, ws_rgba speck, ws_rgba ground)
{
    ws_raster raster;
    assert_int_equal(ws_raster_make(test_arena(), 32, 32, WS_PIXEL_RGBA8, &raster), WS_OK);
    ws_rgba *pixels = raster.pixels;
    for (int32_t i = 0; i < 32 * 32; i++)
        pixels[i] = i % 32 < 8 || i / 32 >= 24 ? ink : ground;
    pixels[31 * 32] = speck;
    return test_png(&raster);
}

static const char *posted(ws_buffer png, const char *url)
{
    test_answer answer = test_post(png.data, png.size, "%s", url);
    assert_int_equal(answer.status, WS_OK);
    return answer.body;
}

static void a_dark_logo_makes_the_galaxy_that_a_white_one_does(void **state)
{
    (void)state;
    const ws_buffer logos[] = {logo(BLACK, BLACK, CLEAR), logo(BLACK, WHITE, CLEAR_WHITE),
                               logo(PRINTERS_BLACK, PRINTERS_BLACK, CLEAR)};
    const char *const urls[] = {"/galaxy/1", "/galaxy/1/stars.csv?count=50"};
    for (int32_t i = 0; i < WS_COUNT(logos); i++)
        for (int32_t k = 0; k < WS_COUNT(urls); k++)
            assert_string_equal(posted(logos[i], urls[k]),
                                posted(logo(WHITE, WHITE, BLACK), urls[k]));
    test_reset();
}

static void a_dark_logo_is_stippled_as_it_is_on_white_paper(void **state)
{
    (void)state;
    const char *url = "/points/1?count=100&invert=true";
    const char *on_paper = posted(logo(BLACK, BLACK, WHITE), url);
    assert_string_equal(posted(logo(BLACK, BLACK, CLEAR), url), on_paper);
    assert_string_equal(posted(logo(PRINTERS_BLACK, BLACK, CLEAR_WHITE), url), on_paper);
    assert_string_equal(posted(logo(BLACK, BLACK, CLEAR), "/points/1?count=100"), on_paper);
    test_reset();
}

static void pictures_that_show_their_shape_by_brightness_have_no_silhouette(void **state)
{
    (void)state;
    const ws_buffer pictures[] = {logo(WHITE, WHITE, CLEAR), logo(BLUE, BLACK, CLEAR),
                                  logo(BLACK, WHITE, BLACK), logo(PRINTERS_BLACK, CLEAR, BLUE),
                                  logo(CLEAR, CLEAR, CLEAR)};
    for (int32_t i = 0; i < WS_COUNT(pictures); i++) {
        ws_picture picture;
        assert_int_equal(ws_png_read(test_arena(), (const uint8_t *)pictures[i].data,
                                     pictures[i].size, &picture, &(ws_problem){""}),
                         WS_OK);
        assert_null(picture.silhouette);
    }
    test_reset();
}

static void an_operators_dark_map_is_read_in_the_same_way(void **state)
{
    (void)state;
    ws_buffer png = logo(BLACK, BLACK, CLEAR);
    ws_named_picture map = {"logo"};
    assert_int_equal(ws_png_read(test_arena(), (const uint8_t *)png.data, png.size, &map.picture,
                                 &(ws_problem){""}),
                     WS_OK);
    test_host()->maps = &map;
    test_host()->map_count = 1;
    assert_string_equal(test_get("/galaxy/1/stars.csv?count=50&shape=logo").body,
                        posted(logo(WHITE, WHITE, BLACK), "/galaxy/1/stars.csv?count=50"));
    test_refused(WS_ERR_REVISION, "opacity", "/galaxy/1/sector/0/0?shape=logo&revision=1");
    assert_int_equal(test_post(png.data, png.size, "/points/1?invert=true&revision=1").status,
                     WS_ERR_REVISION);
    test_host()->map_count = 0;
    test_reset();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dark_logo_makes_the_galaxy_that_a_white_one_does),
        cmocka_unit_test(a_dark_logo_is_stippled_as_it_is_on_white_paper),
        cmocka_unit_test(pictures_that_show_their_shape_by_brightness_have_no_silhouette),
        cmocka_unit_test(an_operators_dark_map_is_read_in_the_same_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
