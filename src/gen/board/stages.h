/* The stages of making a board. Each fills in its own members of the cells. */
#ifndef WS_GEN_BOARD_STAGES_H
#define WS_GEN_BOARD_STAGES_H

#include "gen/board/grid.h"
#include "gen/planet/ground/ground.h"

enum {
    WS_BOARD_SAMPLES_ACROSS = 4 /* A cell. */
};

/* Where a board lies on its planet. */
typedef struct ws_board_site {
    const ws_planet *planet;
    ws_flat_map map; /* In cells, from the board's middle. */
    ws_vec2 middle;
} ws_board_site;

static inline ws_vec3 ws_board_point(const ws_board_site *site, ws_vec2 place)
{
    return ws_flat_map_point(&site->map, ws_vec2_sub(place, site->middle));
}

/* For a point on the board's half of the planet. */
static inline ws_vec2 ws_board_place(const ws_board_site *site, ws_vec3 point)
{
    return ws_vec2_add(ws_flat_map_place(&site->map, point), site->middle);
}

/* A unit vector with plenty of land around it, and some coast. */
ws_status ws_board_choose_place(ws_arena *scratch, const ws_planet *planet,
                                const ws_game_board_params *params, ws_vec3 *out);

/* Terrain, biome, elevation and climate, and whether each cell is passable. */
ws_status ws_board_read_ground(ws_arena *scratch, const ws_board_site *site, ws_game_board *board);

ws_status ws_board_trace_rivers(ws_arena *scratch, const ws_board_site *site, ws_game_board *board);

/* Resources, movement costs and worth. */
void ws_board_apply_rules(const ws_planet *planet, uint64_t seed, ws_game_board *board);

/* Landmasses and starts. */
ws_status ws_board_place_players(ws_arena *scratch, uint64_t seed, ws_game_board *board);

#endif
