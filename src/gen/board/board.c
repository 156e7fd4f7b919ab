/*
 * A board is a flat map that touches the planet at its middle, cut into cells.
 *
 * 1. place.c picks the middle, unless it was given.
 * 2. terrain.c samples the ground about fifteen times in each cell, and takes the majority.
 * 3. rivers.c follows the planet's own streams from cell to cell.
 * 4. rules.c adds what only a game has: resources, movement costs and each cell's worth.
 * 5. players.c finds the landmasses, and fair starts on the largest.
 */
#include "gen/board/stages.h"

const char *const ws_board_grid_names[] = {"hex", "square", NULL};

static const ws_param board_params[] = {
    {WS_PARAM_AS("lat", ws_game_board_params, latitude, REAL), .min = -90, .max = 90,
     .automatic = true,
     .description = "Degrees north of the board's middle. Without this and `lon`, the planet picks "
                    "a place with plenty of land and some coast."},
    {WS_PARAM_AS("lon", ws_game_board_params, longitude, REAL), .min = -180, .max = 180,
     .automatic = true, .description = "Degrees east of its middle."},
    {WS_PARAM(ws_game_board_params, grid, CHOICE), .options = ws_board_grid_names,
     .description = "Hexes have a point at the top, and odd rows stand half a cell to the east."},
    {WS_PARAM(ws_game_board_params, columns, INT), .min = 4, .max = WS_BOARD_MAX_SIDE,
     .initial = 40, .description = "Cells from west to east."},
    {WS_PARAM(ws_game_board_params, rows, INT), .min = 4, .max = WS_BOARD_MAX_SIDE, .initial = 30,
     .description = "Cells from north to south."},
    {WS_PARAM(ws_game_board_params, cell_km, REAL), .min = 0.01, .max = 5000, .automatic = true,
     .description = "Between the centres of neighbours. Unless given, a hundredth of the planet's "
                    "radius, or less if the board would not fit."},
    {WS_PARAM(ws_game_board_params, players, INT), .max = WS_BOARD_MAX_PLAYERS, .initial = 2,
     .description = "How many fair starts to place. With 0, a board needs no land."},
};
const ws_schema ws_game_board_schema = {board_params, WS_COUNT(board_params)};

/* In the planet's radii. At the greatest reach, a corner cell covers half the ground it should. */
static const double USUAL_CELL = 0.01, GREATEST_REACH = 0.76;

double ws_game_board_largest_cell_km(const ws_game_board_params *params, double radius_km)
{
    return GREATEST_REACH * radius_km / (ws_vec2_length(ws_grid_middle(params)) + 1);
}

/* Automatic values are rounded, so that a URL that gives them makes the same board. */
static ws_status settle_params(ws_arena *scratch, const ws_planet *planet,
                               ws_game_board_params *params)
{
    double radius_km = planet->traits.radius_km;
    if (params->cell_km == WS_AUTO) {
        double cell_km =
            ws_min(USUAL_CELL * radius_km, ws_game_board_largest_cell_km(params, radius_km));
        params->cell_km = ws_max(floor(cell_km * 100) / 100, 0.01);
    }
    if (params->latitude != WS_AUTO)
        return WS_OK;
    ws_vec3 place;
    ws_status status = ws_board_choose_place(scratch, planet, params, &place);
    ws_vec2 degrees = ws_sphere_degrees(place);
    params->latitude = floor(degrees.y * 1000 + 0.5) / 1000;
    params->longitude = floor(degrees.x * 1000 + 0.5) / 1000;
    return status;
}

static ws_board_site site_of(const ws_planet *planet, const ws_game_board_params *params)
{
    return (ws_board_site){
        planet, ws_flat_map_at(planet, params->latitude, params->longitude, 1000 * params->cell_km),
        ws_grid_middle(params)};
}

static void lay_out_cells(const ws_board_site *site, ws_game_board *board)
{
    const ws_game_board_params *params = &board->params;
    for (int32_t i = 0; i < board->cell_count; i++) {
        ws_board_cell *cell = &board->cells[i];
        *cell = (ws_board_cell){.index = i,
                                .column = i % params->columns,
                                .row = i / params->columns,
                                .landmass = -1,
                                .flows_to = WS_NO_CELL,
                                .settlement = -1};
        ws_vec2 degrees = ws_sphere_degrees(
            ws_board_point(site, ws_grid_centre(params->grid, cell->column, cell->row)));
        cell->latitude = degrees.y;
        cell->longitude = degrees.x;
        for (int32_t side = 0; side < ws_grid_sides(params->grid); side++) {
            int32_t neighbour = ws_grid_neighbour(params, i, side);
            if (neighbour != WS_NO_CELL)
                cell->neighbours[cell->neighbour_count++] = neighbour;
        }
    }
}

/* The smallest first, so that the largest in a cell is the one that stays. */
static void mark_settlements(const ws_board_site *site, ws_game_board *board)
{
    for (int32_t i = site->planet->settlement_count - 1; i >= 0; i--) {
        const ws_settlement *town = &site->planet->settlements[i];
        ws_vec3 point = ws_sphere_from_degrees(town->latitude, town->longitude);
        if (ws_vec3_dot(point, site->map.origin) < 0.5)
            continue;
        int32_t cell = ws_grid_cell_at(&board->params, ws_board_place(site, point));
        if (cell != WS_NO_CELL)
            board->cells[cell].settlement = i;
    }
}

ws_status ws_game_board_generate(ws_arena *arena, const ws_planet *planet,
                                 const ws_game_board_params *params, ws_game_board *out)
{
    if (!ws_params_valid(&ws_game_board_schema, params) || ws_planet_is_giant(&planet->traits) ||
        (params->latitude == WS_AUTO) != (params->longitude == WS_AUTO))
        return WS_ERR_PARAM;
    if (params->cell_km > ws_game_board_largest_cell_km(params, planet->traits.radius_km))
        return WS_ERR_LIMIT;
    *out = (ws_game_board){.params = *params, .cell_count = params->columns * params->rows};
    out->cells = WS_NEW(arena, ws_board_cell, out->cell_count);
    if (!out->cells)
        return WS_ERR_MEMORY;
    ws_status status = settle_params(arena, planet, &out->params);
    if (status != WS_OK)
        return status;
    ws_board_site site = site_of(planet, &out->params);
    lay_out_cells(&site, out);
    mark_settlements(&site, out);

    uint64_t seed = ws_seed_child(planet->traits.seed, "board");
    ws_arena_mark mark = ws_arena_save(arena);
    status = ws_board_read_ground(arena, &site, out);
    if (status == WS_OK)
        status = ws_board_trace_rivers(arena, &site, out);
    if (status == WS_OK) {
        ws_board_apply_rules(planet, ws_seed_child(seed, "resources"), out);
        status = ws_board_place_players(arena, ws_seed_child(seed, "players"), out);
    }
    ws_arena_release(arena, mark);
    return status;
}

int32_t ws_game_board_corners(const ws_game_board *board, const ws_planet *planet, int32_t cell,
                              ws_vec2 out[WS_BOARD_MAX_NEIGHBOURS])
{
    ws_board_site site = site_of(planet, &board->params);
    int32_t grid = board->params.grid;
    ws_vec2 centre = ws_grid_centre(grid, board->cells[cell].column, board->cells[cell].row);
    for (int32_t side = 0; side < ws_grid_sides(grid); side++)
        out[side] = ws_sphere_degrees(
            ws_board_point(&site, ws_vec2_add(centre, ws_grid_corner(grid, side))));
    return ws_grid_sides(grid);
}
