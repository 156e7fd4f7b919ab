#include <worldseed/noise.h>

#include "core/maths.h"
#include "support/support.h"

enum {
    SIDE = 128,
    AREA = SIDE * SIDE,
    BASES = WS_NOISE_BLUE + 1
};

static float first[AREA], second[AREA];

static ws_fractal of_base(uint64_t seed, int32_t base, int32_t octaves)
{
    ws_fractal fractal = ws_fractal_make(seed, octaves);
    fractal.base = (ws_noise_base)base;
    return fractal;
}

static double correlation(const float *a, const float *b)
{
    double sa = 0, sb = 0, aa = 0, bb = 0, ab = 0;
    for (int32_t i = 0; i < AREA; i++) {
        sa += a[i];
        sb += b[i];
        aa += a[i] * a[i];
        bb += b[i] * b[i];
        ab += a[i] * b[i];
    }
    return (AREA * ab - sa * sb) / sqrt((AREA * aa - sa * sa) * (AREA * bb - sb * sb));
}

static void grids_points_and_single_samples_have_the_same_bits(void **state)
{
    (void)state;
    enum {
        WIDE = 37,
        COUNT = WIDE * WIDE
    };
    static float x[COUNT], y[COUNT], z[COUNT];
    for (int32_t i = 0; i < COUNT; i++) {
        int32_t column = i % WIDE, row = i / WIDE;
        x[i] = (float)(column - 20) / 8;
        y[i] = (float)(row - 9) / 8;
        z[i] = 3.0F / 8;
    }
    for (int32_t run = 0; run < 2 * BASES * 3; run++) {
        ws_fractal fractal = of_base(7, run / 2 % BASES, 3);
        fractal.mode = (ws_fractal_mode)(run / 2 / BASES);
        fractal.feature = (ws_worley_feature)fractal.mode;
        bool solid = run & 1;
        ws_noise_grid(&fractal, &(ws_noise_window){-20, -9, 3, WIDE, WIDE, 8, solid}, first);
        if (solid)
            ws_noise_points3(&fractal, x, y, z, COUNT, second);
        else
            ws_noise_points2(&fractal, x, y, COUNT, second);
        for (int32_t i = 0; i < COUNT; i += 7) {
            float one = solid ? ws_noise_at3(&fractal, x[i], y[i], z[i])
                              : ws_noise_at2(&fractal, x[i], y[i]);
            assert_true(one == second[i]);
            /* Where a frequency is no power of two, fixed point and floats round differently. */
            bool rounds = fractal.base == WS_NOISE_SIMPLEX || fractal.base == WS_NOISE_PINK ||
                          fractal.base == WS_NOISE_BROWN;
            assert_true(fabs((double)first[i] - second[i]) <= (rounds ? 1e-3 : 0));
        }
    }
}

/* The mean power on a ring of the spectrum, under a Hann window. */
static double ring_power(const float *values, double frequency)
{
    double power = 0;
    for (int32_t k = 0; k < 12; k++) {
        double turn = WS_PI * (k + 0.5) / 12, re = 0, im = 0, wave[2][SIDE][2];
        for (int32_t i = 0; i < 2 * SIDE; i++) {
            int32_t axis = i / SIDE, at = i % SIDE;
            double phase = WS_TAU * frequency * at * (axis ? ws_sin(turn) : ws_cos(turn));
            double window = 1 - ws_cos(WS_TAU * at / SIDE);
            wave[axis][at][0] = window * ws_cos(phase);
            wave[axis][at][1] = window * ws_sin(phase);
        }
        for (int32_t i = 0; i < AREA; i++) {
            const double *a = wave[0][i % SIDE], *b = wave[1][i / SIDE];
            re += values[i] * (a[0] * b[0] - a[1] * b[1]);
            im += values[i] * (a[0] * b[1] + a[1] * b[0]);
        }
        power += re * re + im * im;
    }
    return power;
}

static void each_colour_has_its_spectral_slope(void **state)
{
    (void)state;
    const double least[] = {-0.2, -1.25, -2.3, 1}, most[] = {0.2, -0.75, -1.7, 2.2};
    for (int32_t run = 0; run < 8; run++) {
        double low = 0, high = 0;
        for (uint64_t seed = 0; seed < 12; seed++) {
            ws_fractal fractal = of_base(seed, WS_NOISE_WHITE + run / 2, 1);
            ws_noise_grid(&fractal, &(ws_noise_window){0, 0, 5, SIDE, SIDE, 1, run & 1}, first);
            low += ring_power(first, 0.035);
            high += ring_power(first, 0.28);
        }
        double slope = ws_log(high / low) / ws_log(8);
        assert_true(slope > least[run / 2] && slope < most[run / 2]);
    }
}

static double mean_square_step(const ws_fractal *fractal, bool solid, const float step[3])
{
    static float at[3][AREA];
    for (int32_t moved = 0; moved < 2; moved++) {
        for (int32_t i = 0; i < AREA; i++) {
            int32_t column = i % SIDE, row = i / SIDE;
            at[0][i] = (float)column * 1.618F + (float)moved * step[0];
            at[1][i] = (float)row * 1.414F + (float)moved * step[1];
            at[2][i] = (float)(i % 97) * 0.731F + (float)moved * step[2];
        }
        if (solid)
            ws_noise_points3(fractal, at[0], at[1], at[2], AREA, moved ? second : first);
        else
            ws_noise_points2(fractal, at[0], at[1], AREA, moved ? second : first);
    }
    double sum = 0;
    for (int32_t i = 0; i < AREA; i++)
        sum += (first[i] - second[i]) * (first[i] - second[i]);
    return sum / AREA;
}

static void no_direction_is_rougher_than_another(void **state)
{
    (void)state;
    const float steps[][3] = {{0.1F, 0, 0},           {0, 0.1F, 0}, {0.0707F, 0.0707F, 0},
                              {0.0707F, -0.0707F, 0}, {0, 0, 0.1F}, {0.0577F, 0.0577F, 0.0577F}};
    for (int32_t run = 0; run < 2 * WS_NOISE_WHITE; run++) {
        ws_fractal fractal = of_base(3, run / 2, 1);
        bool solid = run & 1;
        double along_x = mean_square_step(&fractal, solid, steps[0]);
        for (int32_t k = 1; k < (solid ? 6 : 4); k++)
            assert_true(fabs(mean_square_step(&fractal, solid, steps[k]) / along_x - 1) < 0.08);
    }
}

static void no_shift_under_a_billion_cells_repeats_the_field(void **state)
{
    (void)state;
    for (int32_t base = 0; base <= WS_NOISE_WHITE; base++) {
        ws_fractal fractal = of_base(11, base, 1);
        ws_noise_window home = {0, 0, 0, SIDE, SIDE, 1, base & 1};
        ws_noise_grid(&fractal, &home, first);
        for (int32_t bit = 2; bit < 30; bit++) {
            ws_noise_window away = home;
            away.x = bit % 3 != 0 ? INT64_C(1) << bit : 0;
            away.y = bit % 3 != 1 ? INT64_C(1) << bit : 0;
            ws_noise_grid(&fractal, &away, second);
            assert_true(fabs(correlation(first, second)) < 0.05);
        }
    }
}

static void neighbouring_seeds_are_unrelated(void **state)
{
    (void)state;
    const ws_noise_window window = {0, 0, 0, SIDE, SIDE, 1};
    for (int32_t base = 0; base <= WS_NOISE_WHITE; base++) {
        ws_fractal fractal = of_base(0, base, 1);
        ws_noise_grid(&fractal, &window, first);
        for (int32_t bit = 0; bit < 64; bit += 3) {
            fractal.seed = UINT64_C(1) << bit;
            ws_noise_grid(&fractal, &window, second);
            assert_true(fabs(correlation(first, second)) < 0.05);
        }
    }
}

static void far_windows_are_as_smooth_as_near_ones(void **state)
{
    (void)state;
    for (int32_t run = 0; run < 2 * 12; run++) {
        /* The three lattices, then each metric with each distance. */
        int32_t kind = run / 2;
        ws_fractal fractal = of_base(5, ws_mini(kind, WS_NOISE_WORLEY), 1);
        fractal.feature = (ws_worley_feature)(kind % 3);
        fractal.metric = (ws_metric)(kind / 3 % 3);
        ws_noise_window window = {INT64_C(1) << 39, -(INT64_C(1) << 39), 9, SIDE, SIDE, 31.7,
                                  run & 1};
        ws_noise_grid(&fractal, &window, first);
        int32_t level = 0;
        for (int32_t i = SIDE; i < AREA; i++) {
            assert_true(fabs((double)first[i] - first[i - SIDE]) < 0.14);
            assert_true(i % SIDE == 0 || fabs((double)first[i] - first[i - 1]) < 0.14);
            level += first[i] == first[i - SIDE] && first[i] == first[i - 1];
        }
        assert_true(fractal.metric == WS_METRIC_CHEBYSHEV || kind > 3 || level < AREA / 100);
    }
}

static void a_worley_id_changes_only_at_a_border(void **state)
{
    (void)state;
    enum {
        COUNT = 4000
    };
    static float x[COUNT], y[COUNT];
    static ws_worley found[COUNT];
    for (int32_t i = 0; i < COUNT; i++) {
        x[i] = (float)i * 0.008F;
        y[i] = (float)i * -0.006F;
    }
    for (int32_t run = 0; run < 6; run++) {
        if (run & 1)
            ws_worley_points3(1, (ws_metric)(run / 2), x, y, y, COUNT, found);
        else
            ws_worley_points2(1, (ws_metric)(run / 2), x, y, COUNT, found);
        int32_t borders = 0;
        for (int32_t i = 1; i < COUNT; i++) {
            assert_true(found[i].f1 <= found[i].f2);
            assert_true(found[i].id == found[i - 1].id || found[i].f2 - found[i].f1 < 0.041F);
            borders += found[i].id != found[i - 1].id;
        }
        assert_in_range(borders, 35, 95);
    }
}

static void diamond_square_is_the_mean_of_its_corners_without_displacement(void **state)
{
    (void)state;
    const ws_noise_window window = {-16, 32, 0, 17, 17, 16};
    assert_int_equal(ws_diamond_square(test_arena(), 4, 0, &window, first), WS_OK);
    float corners = first[0] + first[16] + first[16 * 17] + first[16 * 17 + 16];
    assert_true(fabs((double)corners) > 0.01 &&
                fabs((double)first[8 * 17 + 8] - corners / 4) < 1e-6);
    float diamond = first[8 * 17] + first[8 * 17 + 8] + first[4 * 17 + 4] + first[12 * 17 + 4];
    assert_true(fabs((double)first[8 * 17 + 4] - diamond / 4) < 1e-6);
    assert_int_equal(
        ws_diamond_square(test_arena(), 4, 0.5F, &(ws_noise_window){0, 0, 0, 9, 9, 12}, first),
        WS_ERR_PARAM);
}

static void a_push_moves_the_samples(void **state)
{
    (void)state;
    static float push_x[AREA], push_y[AREA];
    for (int32_t i = 0; i < AREA; i++) {
        push_x[i] = 37;
        push_y[i] = -50;
    }
    const ws_fractal fractal = ws_fractal_make(2, 4);
    ws_noise_grid(&fractal, &(ws_noise_window){37, -50, 0, 101, 101, 20}, first);
    ws_noise_grid(&fractal,
                  &(ws_noise_window){0, 0, 0, 101, 101, 20, .push_x = push_x, .push_y = push_y},
                  second);
    for (int32_t i = 0; i < 101 * 101; i++)
        assert_true(fabs((double)first[i] - second[i]) < 1e-4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids_points_and_single_samples_have_the_same_bits),
        cmocka_unit_test(each_colour_has_its_spectral_slope),
        cmocka_unit_test(no_direction_is_rougher_than_another),
        cmocka_unit_test(no_shift_under_a_billion_cells_repeats_the_field),
        cmocka_unit_test(neighbouring_seeds_are_unrelated),
        cmocka_unit_test(far_windows_are_as_smooth_as_near_ones),
        cmocka_unit_test(a_worley_id_changes_only_at_a_border),
        cmocka_unit_test(diamond_square_is_the_mean_of_its_corners_without_displacement),
        cmocka_unit_test(a_push_moves_the_samples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
