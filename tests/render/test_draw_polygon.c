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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ink_equals_area),
        cmocka_unit_test(a_cropped_shape_matches_the_whole),
        cmocka_unit_test(a_vast_shape_covers_the_raster),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
