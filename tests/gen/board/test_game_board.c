#include <worldseed/defaults.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

static bool touches(const ws_board_cell *cell, int32_t other)
{
    for (int32_t k = 0; k < cell->neighbour_count; k++)
        if (cell->neighbours[k] == other)
            return true;
    return false;
}

static void check_cells(const ws_game_board *board)
{
    for (const ws_board_cell *cell = board->cells; cell < board->cells + board->cell_count;
         cell++) {
        assert_int_equal(cell->passable, cell->terrain > WS_BOARD_LAKE);
        assert_int_equal(cell->passable, cell->move_cost >= 1 && cell->move_cost <= 5);
        for (int32_t k = 0; k < cell->neighbour_count; k++) {
            const ws_board_cell *other = &board->cells[cell->neighbours[k]];
            assert_true(touches(other, cell->index));
            assert_true(!cell->passable || !other->passable || cell->landmass == other->landmass);
        }
    }
}

/* Each runs from neighbour to neighbour, to water or off the edge. Returns their cells. */
static int32_t check_rivers(const ws_game_board *board)
{
    int32_t count = 0, sides = board->params.grid == WS_GRID_HEX ? 6 : 4;
    for (int32_t i = 0; i < board->cell_count; i++) {
        const ws_board_cell *cell = &board->cells[i];
        if (!cell->river)
            continue;
        count++;
        for (int32_t steps = 0; cell->flows_to != WS_NO_CELL; steps++) {
            assert_true(cell->river && touches(cell, cell->flows_to) && steps < board->cell_count);
            cell = &board->cells[cell->flows_to];
        }
        assert_true(!cell->passable || (cell->river && cell->neighbour_count < sides));
    }
    return count;
}

/* Steps on foot to every cell, or -1. */
static int32_t *steps_from(const ws_game_board *board, int32_t from)
{
    int32_t *steps = WS_NEW(test_arena(), int32_t, board->cell_count);
    int32_t *queue = WS_NEW(test_arena(), int32_t, board->cell_count), count = 1;
    memset(steps, -1, sizeof *steps * (size_t)board->cell_count);
    steps[queue[0] = from] = 0;
    for (int32_t i = 0; i < count; i++) {
        const ws_board_cell *cell = &board->cells[queue[i]];
        for (int32_t k = 0; k < cell->neighbour_count; k++)
            if (board->cells[cell->neighbours[k]].passable && steps[cell->neighbours[k]] < 0)
                steps[queue[count++] = cell->neighbours[k]] = steps[cell->index] + 1;
    }
    return steps;
}

/* Scores the starts afresh, by the rule in the header. */
static void check_starts(const ws_game_board *board)
{
    int32_t players = board->params.players, *steps[WS_BOARD_MAX_PLAYERS];
    for (int32_t k = 0; k < players; k++)
        steps[k] = steps_from(board, board->starts[k].cell);
    double least = INFINITY, most = 0;
    for (int32_t k = 0; k < players; k++) {
        double score = 0;
        for (int32_t rival = 0; rival < k; rival++)
            assert_true(steps[k][board->starts[rival].cell] > 0);
        for (int32_t i = 0; i < board->cell_count; i++) {
            int32_t nearer = 0, level = 0;
            for (int32_t rival = 0; rival < players; rival++) {
                nearer += steps[rival][i] < steps[k][i];
                level += steps[rival][i] == steps[k][i];
            }
            if (steps[k][i] >= 0 && steps[k][i] <= board->horizon_steps && nearer == 0)
                score += board->cells[i].worth * (1 - steps[k][i] / (board->horizon_steps + 1.0)) /
                         level;
        }
        assert_float_equal(score, board->starts[k].score, 1e-3);
        least = fmin(least, score);
        most = fmax(most, score);
    }
    assert_float_equal(least / most, board->fairness, 1e-6);
}

static ws_planet small_planet(uint64_t seed)
{
    ws_planet_params traits = ws_planet_params_default();
    traits.seed = seed;
    traits.type = WS_PLANET_TEMPERATE;
    traits.cells = 1000;
    ws_planet planet;
    assert_int_equal(ws_planet_generate(test_arena(), &traits, &planet), WS_OK);
    return planet;
}

static void boards_hold_together_and_their_starts_are_fair(void **state)
{
    (void)state;
    static const double sizes_km[] = {WS_AUTO, 150, 20, WS_AUTO, 2, 0.2, WS_AUTO};
    /* A planet takes longer to make than a board, so only a thorough run has many. */
    bool thorough = getenv("THOROUGH");
    int32_t boards = thorough ? 600 : 70, boards_a_planet = thorough ? 2 : 7;
    int32_t fair = 0, with_rivers = 0;
    ws_planet planet;
    for (int32_t i = 0; i < boards; i++) {
        if (i % boards_a_planet == 0) {
            test_reset();
            planet = small_planet((uint64_t)i);
        }
        ws_game_board_params params = ws_game_board_params_default();
        params.grid = i % 2;
        params.columns = 14 + i % 5;
        params.rows = 12;
        params.players = 2 + i % 3;
        params.cell_km = sizes_km[i % WS_COUNT(sizes_km)];
        ws_game_board board;
        assert_int_equal(ws_game_board_generate(test_arena(), &planet, &params, &board), WS_OK);
        check_cells(&board);
        check_starts(&board);
        with_rivers += check_rivers(&board) > 0;
        assert_true(board.fairness >= 0.8);
        fair += board.fairness >= 0.9;
    }
    test_reset();
    assert_true(fair >= 0.95 * boards);
    assert_true(with_rivers >= 0.6 * boards);
}

#define WORLD "type=temperate&cells=2000"

static void a_cell_is_what_the_planet_has_there(void **state)
{
    (void)state;
    json_t *cells = test_at(test_json("/planet/42/board?" WORLD "&columns=24&rows=16"), "cells");
    size_t same = 0, compared = 0;
    for (size_t i = 0; i < json_array_size(cells); i += 19, compared++) {
        json_t *cell = json_array_get(cells, i);
        json_t *spot = test_json("/planet/42/at?" WORLD "&lat=%f&lon=%f", test_number(cell, "lat"),
                                 test_number(cell, "lon"));
        same += json_is_true(test_at(cell, "passable")) ==
                (strcmp(test_string(spot, "surface"), "land") == 0);
    }
    assert_true(same >= compared * 9 / 10);
    test_reset();
}

static void the_chosen_place_and_size_give_the_same_board_again(void **state)
{
    (void)state;
    json_t *chosen = test_json("/planet/7/board?" WORLD);
    json_t *given = test_json("/planet/7/board?" WORLD "&lat=%.3f&lon=%.3f&cell_km=%.2f",
                              test_number(chosen, "lat"), test_number(chosen, "lon"),
                              test_number(chosen, "cell_km"));
    assert_true(json_equal(test_at(chosen, "cells"), test_at(given, "cells")));
    assert_true(json_equal(test_at(chosen, "starts"), test_at(given, "starts")));
    test_reset();
}

static void cells_on_the_date_line_are_cut_there(void **state)
{
    (void)state;
    json_t *map = test_json("/planet/7/board.geojson?" WORLD
                            "&lat=20&lon=180&columns=5&rows=4&players=0"),
           *feature, *corner;
    size_t i, k, cut = 0;
    json_array_foreach(test_at(map, "features"), i, feature)
    {
        if (strcmp(test_string(feature, "geometry.type"), "MultiPolygon") != 0)
            continue;
        cut++;
        json_array_foreach(test_at(feature, "geometry.coordinates.1.0"), k, corner)
        {
            assert_true(fabs(test_number(corner, "0")) > 178 &&
                        fabs(test_number(corner, "0")) <= 180);
        }
    }
    assert_true(cut >= 2);
    test_reset();
}

static void an_impossible_board_says_what_to_change(void **state)
{
    (void)state;
    test_refused(WS_ERR_PARAM, "Lower 'players'",
                 "/planet/1/board?" WORLD "&columns=4&rows=4&players=3");
    test_refused(WS_ERR_PARAM, "move 'lat'",
                 "/planet/1/board?type=ocean&water=1&cells=2000&lat=0&lon=0");
    test_refused(WS_ERR_PARAM, "'water'", "/planet/1/board?type=ocean&water=1&cells=2000");
    test_refused(WS_ERR_PARAM, "another 'type'", "/planet/1/board?type=gas_giant");
    test_refused(WS_ERR_PARAM, "Lower 'cell_km'", "/planet/1/board?" WORLD "&cell_km=1000");
    test_refused(WS_ERR_PARAM, "both 'lat' and 'lon'", "/planet/1/board?lat=3");
    test_refused(WS_ERR_PARAM, "multiple of 8", "/planet/1/board.png?cell_px=20");
    test_json("/planet/1/board?type=ocean&water=1&cells=2000&players=0");
    test_reset();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_hold_together_and_their_starts_are_fair),
        cmocka_unit_test(a_cell_is_what_the_planet_has_there),
        cmocka_unit_test(the_chosen_place_and_size_give_the_same_board_again),
        cmocka_unit_test(cells_on_the_date_line_are_cut_there),
        cmocka_unit_test(an_impossible_board_says_what_to_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
