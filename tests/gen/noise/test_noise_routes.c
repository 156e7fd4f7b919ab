#include "core/maths.h"
#include "support/rasters.h"

static const char *const fields[] = {
    "type=perlin",
    "type=simplex&fractal=ridged",
    "type=value&fractal=billow&lacunarity=2.7&scale=23.4",
    "type=perlin&warp=3&scale=32",
    "type=worley",
    "type=worley&feature=f2&metric=manhattan&warp=1",
    "type=worley&feature=f2_minus_f1&metric=chebyshev&scale=100",
    "type=diamond_square",
    /* The rest are not smooth. */
    "type=worley&feature=cell",
    "type=white",
    "type=pink",
    "type=brown",
    "type=blue&scale=3",
};

enum {
    SMOOTH_FIELDS = 8
};

static const char *depth(int32_t run)
{
    return run & 1 ? "&z=-77" : "";
}

static void windows_join_exactly_near_and_far(void **state)
{
    (void)state;
    const int32_t corners[] = {-50, INT32_MIN, INT32_MAX - 60};
    for (int32_t run = 0; run < 2 * WS_COUNT(fields); run++) {
        for (int32_t k = 0; k < WS_COUNT(corners); k++) {
            const char *format = k == 0 ? "png?style=normal&" : "f32?";
            int32_t at = corners[k];
            ws_output whole = test_output("/noise/9.%s%s%s&x=%d&y=%d&width=100&height=130", format,
                                          fields[run / 2], depth(run), at, at);
            ws_output part = test_output("/noise/9.%s%s%s&x=%d&y=%d&width=45&height=71", format,
                                         fields[run / 2], depth(run), at + 55, at + 59);
            test_part_of(&part.raster, &whole.raster, 55, 59);
        }
        test_reset();
    }
}

static void a_mosaic_of_tiles_is_the_large_window(void **state)
{
    (void)state;
    const char *types[] = {"perlin", "diamond_square"};
    for (int32_t k = 0; k < WS_COUNT(types); k++) {
        ws_output whole =
            test_output("/noise/9.png?type=%s&width=512&height=512&scale=128&octaves=6", types[k]);
        for (int32_t i = 0; i < 4; i++) {
            ws_output tile =
                test_output("/noise/9/tiles/1/%d/%d.png?type=%s", i % 2, i / 2, types[k]);
            test_part_of(&tile.raster, &whole.raster, i % 2 * 256, i / 2 * 256);
        }
        ws_output dense = test_output("/noise/9/tiles/0/0/0@2x.png?type=%s", types[k]);
        test_part_of(&dense.raster, &whole.raster, 0, 0);
    }
}

static void a_seamless_field_repeats_without_a_step(void **state)
{
    (void)state;
    enum {
        WIDTH = 96,
        HEIGHT = 80
    };
    for (int32_t run = 0; run < 2 * WS_COUNT(fields); run++) {
        const char *loop = run & 1 ? "&loop=32&z=" : "&_=";
        ws_output home = test_output("/noise/9.f32?%s&tile=true&width=%d&height=%d%s0",
                                     fields[run / 2], WIDTH, HEIGHT, loop);
        ws_output away =
            test_output("/noise/9.f32?%s&tile=true&width=%d&height=%d%s-64&x=%d&y=%d",
                        fields[run / 2], WIDTH, HEIGHT, loop, -7 * WIDTH, 1000 * HEIGHT);
        test_part_of(&away.raster, &home.raster, 0, 0);
        const float *values = home.raster.pixels;
        double inner = 0, seam = 0;
        for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
            int32_t x = i % WIDTH, y = i / WIDTH;
            double step = ws_max(fabs((double)values[i] - values[y * WIDTH + (x + 1) % WIDTH]),
                                 fabs((double)values[i] - values[(y + 1) % HEIGHT * WIDTH + x]));
            double *most = x == WIDTH - 1 || y == HEIGHT - 1 ? &seam : &inner;
            *most = ws_max(*most, step);
        }
        assert_true(run / 2 >= SMOOTH_FIELDS || seam < 1.15 * inner);
        test_reset();
    }
}

static void every_format_holds_the_same_values(void **state)
{
    (void)state;
    const char *query = "width=19&height=5&scale=4";
    const float *values = test_output("/noise/1.f32?%s", query).raster.pixels;
    const uint16_t *words = test_output("/noise/1.r16?%s", query).raster.pixels;
    const uint8_t *bytes = test_output("/noise/1.png?%s", query).raster.pixels;
    json_t *listed = test_at(test_json("/noise/1?%s", query), "values");
    assert_int_equal(json_array_size(listed), 19 * 5);
    for (size_t i = 0; i < 19 * 5; i++) {
        assert_true(fabs(json_number_value(json_array_get(listed, i)) - values[i]) < 6e-6);
        assert_true(fabs(words[i] - (values[i] + 1.0) / 2 * 65535) < 0.51);
        assert_true(fabs(bytes[i] - (values[i] + 1.0) / 2 * 255) < 0.51);
    }
}

static void contrast_fills_the_range_and_keeps_the_order(void **state)
{
    (void)state;
    enum {
        COUNT = 256 * 256
    };
    const float *spread = test_output("/noise/1.f32?scale=16").raster.pixels;
    const float *plain = test_output("/noise/1.f32?scale=16&contrast=1").raster.pixels;
    int32_t far_spread = 0, far_plain = 0;
    for (int32_t i = 1; i < COUNT; i++) {
        assert_true(fabsf(spread[i]) < 1);
        assert_true((spread[i] - spread[i - 1]) * (plain[i] - plain[i - 1]) > -1e-12F);
        far_spread += fabsf(spread[i]) > 0.5F;
        far_plain += fabsf(plain[i]) > 0.5F;
    }
    assert_true(far_spread > COUNT / 8 && far_plain < COUNT / 50);
}

static void normals_lean_downhill_with_green_up(void **state)
{
    (void)state;
    const float *heights = test_output("/noise/1.f32?width=32&height=32&scale=16").raster.pixels;
    ws_output normals =
        test_output("/noise/1.png?width=32&height=32&scale=16&style=normal&relief=1");
    for (int32_t i = 1; i < 31; i++) {
        const float *at = heights + i * 33;
        double right = (at[-1] - at[1]) * 8, up = (at[32] - at[-32]) * 8;
        double length = sqrt(right * right + up * up + 1);
        ws_rgba colour = ws_raster_colour(&normals.raster, i, i);
        assert_true(fabs(colour.r - (right / length + 1) * 127.5) < 0.6);
        assert_true(fabs(colour.g - (up / length + 1) * 127.5) < 0.6);
    }
}

static void settings_that_conflict_are_refused_by_name(void **state)
{
    (void)state;
    test_refused(WS_ERR_PARAM, "power of two", "/noise/1?type=diamond_square&scale=50");
    test_refused(WS_ERR_PARAM, "must divide",
                 "/noise/1?type=diamond_square&scale=64&tile=true&width=96");
    test_refused(WS_ERR_PARAM, "'warp'", "/noise/1?type=diamond_square&warp=1");
    test_refused(WS_ERR_PARAM, "'fractal'", "/noise/1?type=pink&fractal=ridged");
    test_refused(WS_ERR_PARAM, "needs 'z'", "/noise/1?loop=8");
    test_refused(WS_ERR_PARAM, "zoom", "/noise/1/tiles/8/0/0.png?scale=9000");
    test_refused(WS_ERR_PARAM, "'width'", "/noise/1.png?width=4098");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(windows_join_exactly_near_and_far),
        cmocka_unit_test(a_mosaic_of_tiles_is_the_large_window),
        cmocka_unit_test(a_seamless_field_repeats_without_a_step),
        cmocka_unit_test(every_format_holds_the_same_values),
        cmocka_unit_test(contrast_fills_the_range_and_keeps_the_order),
        cmocka_unit_test(normals_lean_downhill_with_green_up),
        cmocka_unit_test(settings_that_conflict_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
