#include <worldseed/delaunay.h>
#include <worldseed/seed.h>

#include "core/geometry/predicates.h"
#include "support/support.h"

enum {
    COUNT = 144,
    KINDS = 8
};

static const ws_vec2 BOX = {12, 12};

/* Kind 0 is in general position; the rest are degenerate, or nearly. */
static ws_vec2 sample(int32_t kind, int32_t i, ws_rng *rng)
{
    double u = ws_rng_unit(rng);
    double v = ws_rng_unit(rng);
    int32_t column = i % 12, row = i / 12;
    switch (kind) {
    case 0:
        return (ws_vec2){12 * u, 12 * v};
    case 1:
        return (ws_vec2){column, row};
    case 2:
        return (ws_vec2){floor(u * 5) * 3, floor(v * 5) * 3};
    case 3:
        return (ws_vec2){6 + 5 * ws_cos(WS_TAU * i / COUNT), 6 + 5 * ws_sin(WS_TAU * i / COUNT)};
    case 4:
        return (ws_vec2){i * 0.08, i * 0.07};
    case 5:
        return (ws_vec2){floor(u * 96) / 8, i == 100 ? 7 : 3};
    case 6:
        return (ws_vec2){column * 0.1 + 0.3, row * 0.7};
    default:
        return i < 4 ? (ws_vec2){12 * u, 12 * v} : (ws_vec2){3 + u * 1e-9, 5 + v * 1e-9};
    }
}

static void fill(int32_t kind, uint64_t seed, ws_vec2 *points)
{
    ws_rng rng = ws_rng_make(seed);
    for (int32_t i = 0; i < COUNT; i++)
        points[i] = sample(kind, i, &rng);
}

static bool repeats_earlier(const ws_vec2 *points, int32_t i)
{
    for (int32_t j = 0; j < i; j++)
        if (points[j].x == points[i].x && points[j].y == points[i].y)
            return true;
    return false;
}

static int sign(double value)
{
    return (value > 0) - (value < 0);
}

static void orientation_is_exact_one_bit_from_a_line(void **state)
{
    (void)state;
    const ws_vec2 b = {12, 12}, c = {24, 24};
    for (int32_t i = 0; i < 64; i++)
        for (int32_t j = 0; j < 64; j++)
            assert_int_equal(
                sign(ws_orient(&(ws_vec2){0.5 + i * 0x1p-53, 0.5 + j * 0x1p-53}, &b, &c)),
                sign(j - i));
}

static void circle_test_is_exact_one_bit_from_a_circle(void **state)
{
    (void)state;
    ws_rng rng = ws_rng_make(1);
    for (int32_t i = 0; i < 2000; i++) {
        /* The corners of any upright rectangle share a circle. */
        double left = -ws_rng_range(&rng, 1, 1e6);
        double right = ws_rng_range(&rng, 1, 2);
        double top = ws_rng_range(&rng, 0, 1e-3);
        double bottom = ws_rng_range(&rng, 1, 2);
        ws_vec2 a = {right, top}, b = {right, bottom}, c = {left, bottom};
        for (int32_t nudge = -1; nudge <= 1; nudge++)
            assert_int_equal(
                sign(ws_in_circle(&a, &b, &c, &(ws_vec2){left, top * (1 + nudge * 0x1p-51)})),
                nudge);
    }
}

static void assert_delaunay(const ws_vec2 *points, const ws_delaunay *mesh)
{
    for (int32_t t = 0; t < mesh->triangle_count; t++) {
        const int32_t *at = mesh->corners + 3 * t;
        assert_true(ws_orient(&points[at[0]], &points[at[1]], &points[at[2]]) > 0);
        for (int32_t i = 0; i < COUNT; i++)
            assert_true(ws_in_circle(&points[at[0]], &points[at[1]], &points[at[2]], &points[i]) <=
                        0);
        for (int32_t k = 0; k < 3; k++) {
            int32_t twin = mesh->twins[3 * t + k];
            assert_false(repeats_earlier(points, at[k]));
            assert_true(twin < 0 ||
                        (mesh->twins[twin] == 3 * t + k && mesh->corners[twin] == at[(k + 1) % 3]));
        }
    }
}

static void circles_are_empty_and_every_point_is_used(void **state)
{
    (void)state;
    for (int32_t run = 0; run < 2 * KINDS; run++) {
        ws_vec2 points[COUNT];
        fill(run % KINDS, (uint64_t)run, points);
        ws_delaunay mesh;
        assert_int_equal(ws_delaunay_make(test_arena(), points, COUNT, &mesh), WS_OK);
        assert_delaunay(points, &mesh);
        int32_t distinct = 0;
        for (int32_t i = 0; i < COUNT; i++) {
            distinct += !repeats_earlier(points, i);
            for (int32_t k = 0; k < mesh.hull_count; k++)
                assert_true(ws_orient(&points[mesh.hull[k]],
                                      &points[mesh.hull[(k + 1) % mesh.hull_count]],
                                      &points[i]) >= 0);
        }
        assert_int_equal(mesh.triangle_count, 2 * distinct - 2 - mesh.hull_count);
    }
}

/* Four points of a shaken grid are nearly on a circle, by margins on both sides of a float's error.
 */
static void circles_are_empty_in_a_grid_shaken_by_any_amount(void **state)
{
    (void)state;
    ws_rng rng = ws_rng_make(1);
    for (int32_t run = 0; run < 60; run++) {
        double shake = 1.0 / (1 << run / 2), row_height = run % 2 ? 1 : 0.003;
        ws_vec2 points[COUNT];
        fill(1, 0, points);
        for (int32_t i = 0; i < COUNT; i++) {
            points[i].x += shake * ws_rng_unit(&rng);
            points[i].y = (points[i].y + shake * ws_rng_unit(&rng)) * row_height;
        }
        ws_delaunay mesh;
        assert_int_equal(ws_delaunay_make(test_arena(), points, COUNT, &mesh), WS_OK);
        assert_delaunay(points, &mesh);
    }
}

static void a_line_has_no_triangles_but_has_cells(void **state)
{
    (void)state;
    const ws_vec2 points[] = {{2, 5}, {2, 5}, {10, 5}, {6, 5}};
    for (int32_t count = 0; count <= 4; count++) {
        ws_delaunay mesh;
        assert_int_equal(ws_delaunay_make(test_arena(), points, count, &mesh), WS_OK);
        assert_int_equal(mesh.triangle_count, 0);
    }
    ws_voronoi_cell *cells;
    assert_int_equal(ws_voronoi_make(test_arena(), points, 4, BOX, &cells), WS_OK);
    const int32_t corners[] = {4, 0, 4, 4}, neighbours[] = {1, 0, 1, 2};
    for (int32_t i = 0; i < 4; i++) {
        assert_int_equal(cells[i].corner_count, corners[i]);
        assert_int_equal(cells[i].neighbour_count, neighbours[i]);
    }
}

static void bad_points_are_refused(void **state)
{
    (void)state;
    ws_delaunay mesh;
    ws_voronoi_cell *cells;
    assert_int_equal(ws_delaunay_make(test_arena(), &(ws_vec2){NAN, 0}, 1, &mesh), WS_ERR_PARAM);
    assert_int_equal(ws_voronoi_make(test_arena(), &(ws_vec2){13, 0}, 1, BOX, &cells),
                     WS_ERR_PARAM);
}

static double gap(ws_vec2 a, ws_vec2 b)
{
    return ws_vec2_length(ws_vec2_sub(a, b));
}

static bool borders(const ws_voronoi_cell *cell, int32_t other)
{
    for (int32_t k = 0; k < cell->neighbour_count; k++)
        if (cell->neighbours[k] == other)
            return true;
    return false;
}

static void cells_tile_the_box_and_hold_what_is_nearest(void **state)
{
    (void)state;
    for (int32_t kind = 0; kind < KINDS; kind++) {
        ws_vec2 sites[COUNT];
        ws_voronoi_cell *cells;
        fill(kind, 7, sites);
        assert_int_equal(ws_voronoi_make(test_arena(), sites, COUNT, BOX, &cells), WS_OK);
        double area = 0;
        for (int32_t i = 0; i < COUNT; i++) {
            const ws_voronoi_cell *cell = &cells[i];
            assert_int_equal(cell->corner_count == 0, repeats_earlier(sites, i));
            for (int32_t k = 0; k < cell->corner_count; k++) {
                ws_vec2 corner = cell->polygon[k];
                area += ws_vec2_cross(corner, cell->polygon[(k + 1) % cell->corner_count]) / 2;
                for (int32_t j = 0; j < COUNT; j++)
                    assert_true(gap(corner, sites[j]) > gap(corner, sites[i]) - 1e-10);
            }
            for (int32_t k = 0; k < cell->neighbour_count; k++)
                assert_true(borders(&cells[cell->neighbours[k]], i));
        }
        assert_true(fabs(area - BOX.x * BOX.y) < 1e-9);
        if (kind == 1)
            assert_int_equal(cells[30].neighbour_count, 4);
    }
}

/* The integral of the squared distance to the nearest site. */
static double energy(const ws_vec2 *sites)
{
    ws_voronoi_cell *cells;
    assert_int_equal(ws_voronoi_make(test_arena(), sites, COUNT, BOX, &cells), WS_OK);
    double sum = 0;
    for (int32_t i = 0; i < COUNT; i++) {
        for (int32_t k = 0; k < cells[i].corner_count; k++) {
            ws_vec2 a = ws_vec2_sub(cells[i].polygon[k], sites[i]);
            ws_vec2 b = ws_vec2_sub(cells[i].polygon[(k + 1) % cells[i].corner_count], sites[i]);
            sum +=
                ws_vec2_cross(a, b) * (ws_vec2_dot(a, a) + ws_vec2_dot(a, b) + ws_vec2_dot(b, b));
        }
    }
    return sum / 12;
}

static void lloyd_energy_never_rises(void **state)
{
    (void)state;
    for (int32_t kind = 0; kind < KINDS; kind++) {
        ws_vec2 sites[COUNT];
        fill(kind, 3, sites);
        double first = energy(sites), last = first;
        for (int32_t step = 0; step < 30; step++) {
            assert_int_equal(ws_lloyd_relax(test_arena(), sites, COUNT, BOX, NULL, 1), WS_OK);
            double now = energy(sites);
            assert_true(now <= last * (1 + 1e-12));
            last = now;
        }
        assert_true(last < 0.9 * first);
    }
}

static void weighted_lloyd_lowers_the_weighted_energy(void **state)
{
    (void)state;
    enum {
        SIDE = 96
    };
    static uint16_t ramp[SIDE * SIDE];
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        ramp[i] = (uint16_t)(600 * (i % SIDE));
    const ws_picture picture = {SIDE, SIDE, ramp, 0};
    ws_vec2 sites[COUNT];
    fill(0, 5, sites);
    double last = INFINITY;
    for (int32_t step = 0; step < 8; step++) {
        double now = 0;
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            int32_t column = i % SIDE, row = i / SIDE;
            double least = INFINITY;
            for (int32_t k = 0; k < COUNT; k++)
                least =
                    ws_min(least, gap(sites[k], (ws_vec2){(column + 0.5) / 8, (row + 0.5) / 8}));
            now += least * least * ramp[i] * ramp[i];
        }
        assert_true(now < last);
        last = now;
        assert_int_equal(ws_lloyd_relax(test_arena(), sites, COUNT, BOX, &picture, 1), WS_OK);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orientation_is_exact_one_bit_from_a_line),
        cmocka_unit_test(circle_test_is_exact_one_bit_from_a_circle),
        cmocka_unit_test(circles_are_empty_and_every_point_is_used),
        cmocka_unit_test(circles_are_empty_in_a_grid_shaken_by_any_amount),
        cmocka_unit_test(a_line_has_no_triangles_but_has_cells),
        cmocka_unit_test(bad_points_are_refused),
        cmocka_unit_test(cells_tile_the_box_and_hold_what_is_nearest),
        cmocka_unit_test(lloyd_energy_never_rises),
        cmocka_unit_test(weighted_lloyd_lowers_the_weighted_energy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
