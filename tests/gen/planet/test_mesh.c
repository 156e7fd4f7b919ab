/* The mesh's vector kernels, against plain arithmetic on the finished cells. */
#include "planets.h"

static void check_cell(const ws_planet *planet, int32_t index, double *area)
{
    const ws_planet_cell *cell = &planet->cells[index];
    ws_vec3 corners[WS_PLANET_MAX_NEIGHBOURS], site = ws_site_vector(cell->site), sum = {0, 0, 0};
    ws_planet_corners(planet, index, corners);
    for (int32_t n = 0, before = cell->neighbour_count - 1; n < cell->neighbour_count;
         before = n++) {
        sum = ws_vec3_add(sum, ws_vec3_cross(corners[before], corners[n]));
        /* In a Voronoi diagram, no site is nearer to a corner than the cell's own. */
        ws_vec3 other = ws_site_vector(planet->cells[cell->neighbours[before]].site);
        assert_true(ws_vec3_dot(corners[n], ws_vec3_sub(other, site)) < 1e-15);
    }
    *area = (float)ws_vec3_dot(sum, site);
}

static void cells_are_voronoi_regions_with_their_true_shares(void **state)
{
    (void)state;
    enum {
        MOST_CELLS = 1100
    };
    /* These counts leave every remainder after whole batches. */
    for (int32_t count = MOST_CELLS - 32; count <= MOST_CELLS; count++) {
        test_reset();
        ws_planet planet = generate(planet_params((uint64_t)count, WS_PLANET_GAS_GIANT, count));
        double areas[MOST_CELLS], total = 0;
        for (int32_t i = 0; i < count; i++) {
            check_cell(&planet, i, &areas[i]);
            total += areas[i];
        }
        for (int32_t i = 0; i < count; i++)
            assert_true(planet.cells[i].share == (float)areas[i] * (float)(1 / total));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_are_voronoi_regions_with_their_true_shares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
