/* The geometry of a board. Places are in cells from the first cell's centre, with y to the south.
 */
#ifndef WS_GEN_BOARD_GRID_H
#define WS_GEN_BOARD_GRID_H

#include <worldseed/game_board.h>

#include "core/vector.h"

static inline int32_t ws_grid_sides(int32_t grid)
{
    return grid == WS_GRID_HEX ? 6 : 4;
}

ws_vec2 ws_grid_centre(int32_t grid, int32_t column, int32_t row);

/* The place of the whole board's middle. */
ws_vec2 ws_grid_middle(const ws_game_board_params *params);

/* The cell that holds a place, or WS_NO_CELL. */
int32_t ws_grid_cell_at(const ws_game_board_params *params, ws_vec2 place);

/* The cell across a side, counted clockwise from the east; or WS_NO_CELL. */
int32_t ws_grid_neighbour(const ws_game_board_params *params, int32_t cell, int32_t side);

/* The corner that ends a side, clockwise, from the centre of a cell. */
ws_vec2 ws_grid_corner(int32_t grid, int32_t side);

#endif
