/* A board's landmasses, and the largest as a graph for gen/starts. */
#include "core/heap.h"
#include "gen/board/stages.h"
#include "gen/starts/fair_starts.h"

enum {
    MOST_HORIZON_STEPS = 5,
    UNSEEN = -1
};

/* Gives a number to all the land that a cell can reach, and lists it in queue. Returns its size. */
static int32_t flood(ws_game_board *board, int32_t from, int32_t landmass, int32_t *queue)
{
    int32_t count = 1;
    board->cells[queue[0] = from].landmass = landmass;
    for (int32_t i = 0; i < count; i++) {
        const ws_board_cell *cell = &board->cells[queue[i]];
        for (int32_t k = 0; k < cell->neighbour_count; k++) {
            ws_board_cell *next = &board->cells[cell->neighbours[k]];
            if (next->passable && next->landmass != landmass) {
                next->landmass = landmass;
                queue[count++] = next->index;
            }
        }
    }
    return count;
}

/* From the largest. */
static ws_status number_landmasses(ws_arena *scratch, ws_game_board *board, int32_t *queue)
{
    ws_heap largest = ws_heap_make(scratch, 64);
    for (int32_t i = 0; i < board->cell_count; i++)
        if (board->cells[i].passable && board->cells[i].landmass == UNSEEN)
            ws_heap_push(&largest, -flood(board, i, board->cell_count, queue), i);
    board->mainland_cells = largest.count > 0 ? (int32_t)-largest.entries[0].key : 0;
    for (int32_t landmass = 0; largest.count > 0; landmass++)
        flood(board, ws_heap_pop(&largest).item, landmass, queue);
    return ws_heap_status(&largest);
}

/* A good home is on easy ground, clear of the board's edge, and mostly among land. */
static uint8_t suitability_of(const ws_game_board *board, const ws_board_cell *cell,
                              int32_t land_neighbours)
{
    int32_t sides = ws_grid_sides(board->params.grid);
    if (cell->terrain == WS_BOARD_MOUNTAINS || cell->neighbour_count < sides ||
        cell->settlement >= 0)
        return 0;
    return cell->move_cost <= 2 && 2 * land_neighbours > sides ? WS_BEST_SUITABILITY : 1;
}

/* Fills cell_of with the cell of each node. */
static ws_status make_graph(ws_arena *scratch, const ws_game_board *board, int32_t *cell_of,
                            ws_start_graph *out)
{
    int32_t count = board->mainland_cells;
    int32_t *node_of = WS_NEW(scratch, int32_t, board->cell_count);
    int32_t *first_edge = WS_NEW(scratch, int32_t, count + 1);
    int32_t *neighbours = WS_NEW(scratch, int32_t, count * WS_BOARD_MAX_NEIGHBOURS);
    ws_vec2 *positions = WS_NEW(scratch, ws_vec2, count);
    uint8_t *worth = WS_NEW(scratch, uint8_t, 2 * count);
    if (!node_of || !first_edge || !neighbours || !positions || !worth)
        return WS_ERR_MEMORY;
    *out = (ws_start_graph){.positions = positions,
                            .first_edge = first_edge,
                            .neighbours = neighbours,
                            .worth = worth,
                            .suitability = worth + count,
                            .most_horizon = MOST_HORIZON_STEPS};
    for (int32_t i = 0; i < board->cell_count; i++)
        if (board->cells[i].landmass == 0)
            cell_of[node_of[i] = out->count++] = i;
    first_edge[0] = 0;
    for (int32_t node = 0, edges = 0; node < out->count; node++) {
        const ws_board_cell *cell = &board->cells[cell_of[node]];
        for (int32_t k = 0; k < cell->neighbour_count; k++)
            if (board->cells[cell->neighbours[k]].landmass == 0)
                neighbours[edges++] = node_of[cell->neighbours[k]];
        first_edge[node + 1] = edges;
        positions[node] = ws_grid_centre(board->params.grid, cell->column, cell->row);
        worth[node] = (uint8_t)cell->worth;
        worth[count + node] = suitability_of(board, cell, edges - first_edge[node]);
    }
    return WS_OK;
}

ws_status ws_board_place_players(ws_arena *scratch, uint64_t seed, ws_game_board *board)
{
    int32_t players = board->params.players, *list = WS_NEW(scratch, int32_t, board->cell_count);
    ws_status status = list ? number_landmasses(scratch, board, list) : WS_ERR_MEMORY;
    if (status != WS_OK || players == 0)
        return status;
    if (board->mainland_cells < players * WS_BOARD_CELLS_PER_PLAYER)
        return WS_ERR_NOT_FOUND;
    ws_start_graph graph;
    ws_fair_starts found;
    status = make_graph(scratch, board, list, &graph);
    if (status == WS_OK)
        status = ws_fair_starts_find(scratch, &graph, players, seed, &found);
    if (status != WS_OK)
        return status;
    for (int32_t k = 0; k < players; k++) {
        const ws_board_cell *cell = &board->cells[list[found.homes[k].node]];
        board->starts[k] = (ws_board_start){cell->index, cell->column, cell->row,
                                            found.homes[k].score, found.homes[k].size};
    }
    board->horizon_steps = found.horizon;
    board->fairness = found.fairness;
    return WS_OK;
}
