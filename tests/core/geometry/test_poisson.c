#include <worldseed/poisson.h>

#include "core/vector.h"
#include "support/support.h"

static double nearest(const ws_vec2 *points, int32_t count, ws_vec2 to)
{
    double least = INFINITY;
    for (int32_t i = 0; i < count; i++)
        least = ws_min(least, ws_vec2_length(ws_vec2_sub(points[i], to)));
    return least;
}

static double least_gap(const ws_vec2 *points, int32_t count)
{
    double least = INFINITY;
    for (int32_t i = 1; i < count; i++)
        least = ws_min(least, nearest(points, i, points[i]));
    return least;
}

static void a_box_gets_exactly_its_count_well_spaced(void **state)
{
    (void)state;
    const ws_vec2 sizes[] = {{100, 100}, {640, 360}, {1, 4096}, {4096, 9}};
    const int32_t counts[] = {1, 2, 3, 7, 50, 1500};
    static ws_vec2 points[1500];
    for (int32_t run = 0; run < WS_COUNT(sizes) * WS_COUNT(counts); run++) {
        ws_vec2 size = sizes[run % WS_COUNT(sizes)];
        int32_t count = counts[run / WS_COUNT(sizes)];
        double spacing;
        assert_int_equal(
            ws_poisson_fill(test_arena(), (uint64_t)run, size, count, points, &spacing), WS_OK);
        for (int32_t i = 0; i < count; i++)
            assert_true(points[i].x >= 0 && points[i].x < size.x && points[i].y >= 0 &&
                        points[i].y < size.y);
        assert_true(least_gap(points, count) >= spacing);
        assert_true(spacing > 0.6 * sqrt(size.x * size.y / count));
    }
}

static void chunks_keep_their_spacing_and_leave_no_holes_at_edges(void **state)
{
    (void)state;
    const int32_t corners[] = {-1, INT32_MIN, INT32_MAX - 2};
    const double size = 64, spacings[] = {5, 7.3, 32};
    for (int32_t run = 0; run < WS_COUNT(corners); run++) {
        static ws_vec2 all[2000];
        int32_t total = 0;
        for (int32_t k = 0; k < 9; k++) {
            ws_vec2 *points;
            int32_t count, x = k % 3, y = k / 3;
            assert_int_equal(ws_poisson_chunk(test_arena(), 42, corners[run] + x, corners[run] + y,
                                              size, spacings[run], &points, &count),
                             WS_OK);
            for (int32_t i = 0; i < count; i++)
                all[total++] = ws_vec2_add(points[i], (ws_vec2){x * size, y * size});
        }
        assert_true(least_gap(all, total) >= spacings[run]);
        assert_true(total * spacings[run] * spacings[run] > 0.55 * 9 * size * size);
        for (int32_t along = 32; along < 160; along++) {
            assert_true(nearest(all, total, (ws_vec2){size, along}) < 1.4 * spacings[run]);
            assert_true(nearest(all, total, (ws_vec2){along, size}) < 1.4 * spacings[run]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_gets_exactly_its_count_well_spaced),
        cmocka_unit_test(chunks_keep_their_spacing_and_leave_no_holes_at_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
