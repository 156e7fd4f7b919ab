/*
 * A board's rivers run from centre to centre. Each of the planet's streams is walked in short
 * steps, and a cell drains by the lowest crossing out of it. The widest rivers are then followed
 * down to the water, until they take up their share of the land, so that a board shows its main
 * rivers at any scale.
 */
#include "core/heap.h"
#include "gen/board/stages.h"

/* Of the land's cells. */
static const double RIVER_SHARE = 0.13;
/* Streams are listed as a map with pixels of this many cells would show them. */
static const double DETAIL_CELLS = 0.125;

enum {
    STEPS_PER_CELL = 6,
    SHORTEST_RIVER_CELLS = 3
};

/* The way out of a cell. */
typedef struct outlet {
    bool found;
    int32_t to; /* WS_NO_CELL if it leaves the board. */
    double level_m, width_m;
} outlet;

typedef struct tracer {
    const ws_board_site *site;
    const ws_game_board *board;
    outlet *outlets;
} tracer;

static bool touch(const ws_board_cell *cell, int32_t other)
{
    for (int32_t k = 0; k < cell->neighbour_count; k++)
        if (cell->neighbours[k] == other)
            return true;
    return false;
}

static void note_crossing(const tracer *state, int32_t from, int32_t to, double level_m,
                          double width_m)
{
    const ws_board_cell *cell = &state->board->cells[from];
    /* A step past a corner goes by way of a cell that touches both. */
    for (int32_t k = 0; to != WS_NO_CELL && !touch(cell, to) && k < cell->neighbour_count; k++)
        if (touch(&state->board->cells[cell->neighbours[k]], to)) {
            note_crossing(state, cell->neighbours[k], to, level_m, width_m);
            to = cell->neighbours[k];
        }
    outlet *out = &state->outlets[from];
    bool better = !out->found || width_m > 1.5 * out->width_m ||
                  (1.5 * width_m >= out->width_m && level_m <= out->level_m);
    if (better && (to == WS_NO_CELL || touch(cell, to)))
        *out = (outlet){true, to, level_m, width_m};
}

static void walk_piece(void *context, const ws_stream_piece *piece)
{
    const tracer *state = context;
    const ws_game_board_params *params = &state->board->params;
    if (ws_min(ws_vec3_dot(piece->from, state->site->map.origin),
               ws_vec3_dot(piece->to, state->site->map.origin)) < 0.5)
        return;
    ws_vec2 from = ws_board_place(state->site, piece->from);
    ws_vec2 along = ws_vec2_sub(ws_board_place(state->site, piece->to), from);
    int32_t steps = (int32_t)ws_min(ws_vec2_length(along) * STEPS_PER_CELL + 1, 4096);
    int32_t cell = ws_grid_cell_at(params, from);
    for (int32_t i = 1; i <= steps; i++) {
        double t = (double)i / steps;
        int32_t next = ws_grid_cell_at(params, ws_vec2_add(from, ws_vec2_scale(along, t)));
        if (next != cell && cell != WS_NO_CELL)
            note_crossing(state, cell, next, ws_lerp(piece->from_level_m, piece->to_level_m, t),
                          piece->width_m);
        cell = next;
    }
}

/* Where a cell's river goes: out by its outlet, or if it has none, into any water beside it. */
static int32_t next_cell(const tracer *state, int32_t from, bool *ends)
{
    const ws_board_cell *cells = state->board->cells;
    const outlet *out = &state->outlets[from];
    bool returns = out->found && out->to != WS_NO_CELL && cells[out->to].passable &&
                   state->outlets[out->to].found && state->outlets[out->to].to == from;
    *ends = false;
    if (out->found && !returns)
        return out->to;
    for (int32_t k = 0; k < cells[from].neighbour_count; k++)
        if (!cells[cells[from].neighbours[k]].passable)
            return cells[from].neighbours[k];
    *ends = true;
    return WS_NO_CELL;
}

/* The cells from one to the water, another river or the edge; 0 if it ends or loops before. */
static int32_t length_to_mouth(const tracer *state, int32_t from)
{
    const ws_game_board *board = state->board;
    for (int32_t length = 0; length < 4 * WS_BOARD_MAX_SIDE; length++) {
        if (from == WS_NO_CELL || !board->cells[from].passable || board->cells[from].river)
            return length;
        bool ends;
        from = next_cell(state, from, &ends);
        if (ends)
            break;
    }
    return 0;
}

ws_status ws_board_trace_rivers(ws_arena *scratch, const ws_board_site *site, ws_game_board *board)
{
    tracer state = {site, board, WS_ZEROED(scratch, outlet, board->cell_count)};
    int32_t type = site->planet->traits.type;
    board->liquid = type == WS_PLANET_LAVA    ? WS_BIOME_LAVA
                    : type == WS_PLANET_TOXIC ? WS_BIOME_ACID
                                              : WS_BIOME_OCEAN;
    double cell_m = 1000 * board->params.cell_km;
    ws_status status = state.outlets
                           ? ws_ground_streams(scratch, site->planet, site->map.origin,
                                               (ws_vec2_length(site->middle) + 1) * cell_m,
                                               DETAIL_CELLS * cell_m, walk_piece, &state)
                           : WS_ERR_MEMORY;
    if (status != WS_OK)
        return status;
    ws_heap widest = ws_heap_make(scratch, board->cell_count);
    double quota = 0;
    for (int32_t i = 0; i < board->cell_count; i++) {
        quota += board->cells[i].passable ? RIVER_SHARE : 0;
        if (board->cells[i].passable && state.outlets[i].found)
            ws_heap_push(&widest, -state.outlets[i].width_m, i);
    }
    while (widest.count > 0 && quota > 0) {
        int32_t cell = ws_heap_pop(&widest).item, length = length_to_mouth(&state, cell);
        bool ends;
        for (int32_t left = length >= SHORTEST_RIVER_CELLS ? length : 0; left > 0;
             left--, quota--) {
            board->cells[cell].river = true;
            cell = board->cells[cell].flows_to = next_cell(&state, cell, &ends);
        }
    }
    return ws_heap_status(&widest);
}
