#include "gen/board/grid.h"

/* Between rows of hexes, and from a hex's centre to a corner. */
#define HEX_PITCH 0.8660254037844386
#define HEX_RADIUS (HEX_PITCH * 2 / 3)

ws_vec2 ws_grid_centre(int32_t grid, int32_t column, int32_t row)
{
    return grid == WS_GRID_HEX ? (ws_vec2){column + 0.5 * (row & 1), row * HEX_PITCH}
                               : (ws_vec2){column, row};
}

ws_vec2 ws_grid_middle(const ws_game_board_params *params)
{
    ws_vec2 last = {ws_grid_centre(params->grid, params->columns - 1, 1).x,
                    ws_grid_centre(params->grid, 0, params->rows - 1).y};
    return ws_vec2_scale(last, 0.5);
}

static int32_t index_of(const ws_game_board_params *params, int64_t column, int64_t row)
{
    bool inside = column >= 0 && column < params->columns && row >= 0 && row < params->rows;
    return inside ? (int32_t)(row * params->columns + column) : WS_NO_CELL;
}

int32_t ws_grid_cell_at(const ws_game_board_params *params, ws_vec2 place)
{
    if (params->grid != WS_GRID_HEX)
        return index_of(params, ws_floor(place.x + 0.5), ws_floor(place.y + 0.5));
    /* The nearer of the nearest centres in the rows above and below. */
    int64_t above = ws_floor(place.y / HEX_PITCH), columns[2];
    double squares[2];
    for (int32_t i = 0; i < 2; i++) {
        double x = place.x - 0.5 * (double)((above + i) & 1);
        columns[i] = ws_floor(x + 0.5);
        ws_vec2 away = {x - (double)columns[i], place.y - (double)(above + i) * HEX_PITCH};
        squares[i] = ws_vec2_dot(away, away);
    }
    int32_t below = squares[1] < squares[0];
    return index_of(params, columns[below], above + below);
}

int32_t ws_grid_neighbour(const ws_game_board_params *params, int32_t cell, int32_t side)
{
    /* From a cell of an even row. */
    static const int8_t steps[][WS_BOARD_MAX_NEIGHBOURS][2] = {
        [WS_GRID_HEX] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}},
        [WS_GRID_SQUARE] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const int8_t *step = steps[params->grid][side];
    int32_t row = cell / params->columns;
    int32_t shift = params->grid == WS_GRID_HEX && step[1] != 0 ? row & 1 : 0;
    return index_of(params, cell % params->columns + step[0] + shift, row + step[1]);
}

ws_vec2 ws_grid_corner(int32_t grid, int32_t side)
{
    static const ws_vec2 corners[][WS_BOARD_MAX_NEIGHBOURS] = {
        [WS_GRID_HEX] = {{0.5, HEX_RADIUS / 2},
                         {0, HEX_RADIUS},
                         {-0.5, HEX_RADIUS / 2},
                         {-0.5, -HEX_RADIUS / 2},
                         {0, -HEX_RADIUS},
                         {0.5, -HEX_RADIUS / 2}},
        [WS_GRID_SQUARE] = {{0.5, 0.5}, {-0.5, 0.5}, {-0.5, -0.5}, {0.5, -0.5}}};
    return corners[grid][side];
}
