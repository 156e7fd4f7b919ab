#include <worldseed/seed.h>

#include "core/vector.h"
#include "render/draw.h"
#include "support/support.h"

static const ws_rgba white = {255, 255, 255, 255};

static ws_raster blank(int32_t width, int32_t height)
{
    ws_raster raster;
    assert_int_equal(ws_raster_make(test_arena(), width, height, WS_PIXEL_RGB8, &raster), WS_OK);
    return raster;
}

static double ink(const ws_raster *raster)
{
    double sum = 0;
    for (int32_t i = 0; i < raster->width * raster->height; i++)
        sum += ((const uint8_t *)raster->pixels)[i * 3] / 255.0;
    return sum;
}

static void random_triangle(ws_rng *rng, double width, double height, ws_vec2 points[3])
{
    for (int32_t k = 0; k < 3; k++) {
        points[k].x = ws_rng_range(rng, 0, width);
        points[k].y = ws_rng_range(rng, 0, height);
    }
}

static void ink_equals_area(void **state)
{
    (void)state;
    ws_rng rng = ws_rng_make(1);
    for (int32_t i = 0; i < 40; i++) {
        ws_raster raster = blank(700, 60);
        ws_vec2 p[3];
        random_triangle(&rng, 700, 60, p);
        ws_draw_polygon(&raster, p, 3, white);
        double area = fabs(ws_vec2_cross(ws_vec2_sub(p[1], p[0]), ws_vec2_sub(p[2], p[0]))) / 2;
        assert_true(fabs(ink(&raster) - area) < 2);
    }
}

static void a_cropped_shape_matches_the_whole(void **state)
{
    (void)state;
    ws_rng rng = ws_rng_make(2);
    for (int32_t i = 0; i < 100; i++) {
        ws_raster whole = blank(90, 90), crop = blank(30, 30);
        ws_vec2 p[3];
        random_triangle(&rng, 90, 90, p);
        ws_draw_polygon(&whole, p, 3, white);
        for (int32_t k = 0; k < 3; k++)
            p[k] = ws_vec2_sub(p[k], (ws_vec2){30, 30});
        ws_draw_polygon(&crop, p, 3, white);
        for (int32_t y = 0; y < 30; y++)
            for (int32_t x = 0; x < 30; x++) {
                int32_t gap =
                    ws_raster_colour(&whole, x + 30, y + 30).r - ws_raster_colour(&crop, x, y).r;
                assert_true(gap >= -2 && gap <= 2);
            }
    }
}

static void a_vast_shape_covers_the_raster(void **state)
{
    (void)state;
    const ws_vec2 points[] = {{-1e9, -1e9}, {1e9, -1e9}, {1e9, 1e9}, {-1e9, 1e9}};
    ws_raster raster = blank(10, 10);
    ws_draw_polygon(&raster, points, 4, white);
    assert_true(ink(&raster) == 100);
}

/* Source over with straight alpha, in real numbers. */
static double composite(double over, double alpha, double under, double under_alpha)
{
    double through = under_alpha * (1 - alpha);
    return (over * alpha + under * through) / (alpha + through);
}

static void the_blend_is_source_over(void **state)
{
    (void)state;
    ws_rng rng = ws_rng_make(3);
    for (int32_t i = 0; i < 20000; i++) {
        uint64_t bits = ws_rng_next(&rng);
        ws_rgba under = ws_rgba_hex((uint32_t)bits), over = ws_rgba_hex((uint32_t)(bits >> 24));
        over.a = (uint8_t)(bits >> 48 | 1);
        under.a = i % 2 ? 255 : (uint8_t)(bits >> 56 | 64);
        ws_rgba pixel = under;
        ws_raster raster = {1, 1, i % 4 == 1 ? WS_PIXEL_RGB8 : WS_PIXEL_RGBA8, .pixels = &pixel};
        ws_draw_box(&raster, 0, 0, 1, 1, over);
        double a = over.a / 255.0, b = under.a / 255.0, tolerance = i % 2 ? 0.5 : 3;
        assert_true(fabs(pixel.r - composite(over.r, a, under.r, b)) <= tolerance);
        assert_true(fabs(pixel.g - composite(over.g, a, under.g, b)) <= tolerance);
        assert_true(fabs(pixel.b - composite(over.b, a, under.b, b)) <= tolerance);
        assert_true(fabs(pixel.a - 255 * (a + b * (1 - a))) <= 0.5);
    }
}

static void lines_and_rings_cover_their_area(void **state)
{
    (void)state;
    ws_rng rng = ws_rng_make(4);
    for (int32_t i = 0; i < 40; i++) {
        ws_raster line = blank(101, 101), ring = blank(101, 101);
        double width = ws_rng_range(&rng, 2, 9), radius = ws_rng_range(&rng, 10, 40);
        ws_vec2 middle = {50.3, 50.6}, half = ws_vec2_scale(ws_vec2_heading(i + 0.2), radius);
        ws_draw_line(&line, ws_vec2_sub(middle, half), ws_vec2_add(middle, half), width, white);
        ws_draw_ring(&ring, middle, radius, width, white);
        assert_true(fabs(ink(&line) / (2 * radius * width + WS_TAU * width * width / 8) - 1) <
                    0.02);
        assert_true(fabs(ink(&ring) / (WS_TAU * radius * width) - 1) < 0.02);
    }
}

static void a_line_from_far_away_is_as_sharp_as_a_short_one(void **state)
{
    (void)state;
    ws_raster near = blank(40, 40), far = blank(40, 40);
    ws_draw_line(&near, (ws_vec2){-30, -9.7}, (ws_vec2){30, 20.3}, 2, white);
    ws_draw_line(&far, (ws_vec2){-2e8, -1e8 + 5.3}, (ws_vec2){30, 20.3}, 2, white);
    for (int32_t i = 0; i < 40 * 40 * 3; i++)
        assert_true(abs(((uint8_t *)near.pixels)[i] - ((uint8_t *)far.pixels)[i]) <= 2);
}

static void draw_everything(ws_raster *raster, int32_t shift)
{
    const ws_rgba red = {250, 40, 10, 200}, blue = {10, 90, 240, 130};
    const double d = shift;
    const ws_vec2 quad[] = {{d + 3, d + 2}, {d + 40, d + 9}, {d + 33, d + 41}, {d + 8, d + 30}};
    const ws_rgba image[] = {red, blue, blue, red};
    ws_draw_clear(raster, ws_rgba_hex(0x203020));
    ws_draw_convex(raster, quad, 4, blue);
    ws_draw_line(raster, quad[0], quad[2], 3, red);
    ws_draw_ring(raster, quad[2], 12, 2, red);
    ws_draw_box(raster, shift + 5, shift + 25, 60, 3, blue);
    ws_draw_pixels(raster, shift + 8, shift + 20, image + 3, -1, 4);
    ws_draw_label(raster, shift + 1, shift + 4, "Wxg", 2, white, blue);
}

/* Sanitizers see any write past these rasters, which are of no whole number of vectors. */
static void shapes_are_clipped_alike_in_both_formats(void **state)
{
    (void)state;
    ws_raster whole = blank(64, 64), rgb = blank(23, 23), rgba;
    assert_int_equal(ws_raster_to_rgba(test_arena(), &rgb, &rgba), WS_OK);
    draw_everything(&whole, 0);
    draw_everything(&rgb, -10);
    draw_everything(&rgba, -10);
    ws_canvas_finish(&rgba);
    assert_memory_equal(rgb.pixels, rgba.pixels, (size_t)23 * 23 * 3);
    for (int32_t y = 0; y < 23; y++)
        for (int32_t x = 0; x < 23; x++)
            assert_true(abs(ws_raster_colour(&whole, x + 10, y + 10).r -
                            ws_raster_colour(&rgb, x, y).r) <= 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_blend_is_source_over),
        cmocka_unit_test(lines_and_rings_cover_their_area),
        cmocka_unit_test(a_line_from_far_away_is_as_sharp_as_a_short_one),
        cmocka_unit_test(shapes_are_clipped_alike_in_both_formats),
        cmocka_unit_test(ink_equals_area),
        cmocka_unit_test(a_cropped_shape_matches_the_whole),
        cmocka_unit_test(a_vast_shape_covers_the_raster),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
