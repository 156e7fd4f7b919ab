/*
 * A map of hexes or squares for a strategy game, cut from a planet's ground.
 *
 *     ws_game_board_params params = ws_game_board_params_default();
 *     params.players = 4;
 *     ws_game_board board;
 *     ws_game_board_generate(arena, &planet, &params, &board);
 *
 * Cells are numbered row by row from the north-west. Hexes have a point at the top, and odd rows
 * stand half a cell to the east. Squares have four neighbours.
 */
#ifndef WORLDSEED_GAME_BOARD_H
#define WORLDSEED_GAME_BOARD_H

#include <worldseed/planet.h>

WS_BEGIN_API

enum {
    WS_BOARD_MAX_SIDE = 128,
    WS_BOARD_MAX_PLAYERS = 16,
    WS_BOARD_MAX_NEIGHBOURS = 6,
    WS_BOARD_CELLS_PER_PLAYER = 8, /* The largest landmass must have this many for each. */
    WS_NO_CELL = -1
};

typedef enum ws_board_grid {
    WS_GRID_HEX,
    WS_GRID_SQUARE
} ws_board_grid;

/* What a cell means to a game. The first three cannot be walked on. */
typedef enum ws_board_terrain {
    WS_BOARD_SEA,
    WS_BOARD_SHALLOWS, /* Sea that touches land. */
    WS_BOARD_LAKE,
    WS_BOARD_PLAINS,
    WS_BOARD_FOREST,
    WS_BOARD_DESERT,
    WS_BOARD_TUNDRA,
    WS_BOARD_ICE,
    WS_BOARD_MARSH,
    WS_BOARD_BARREN,
    WS_BOARD_HILLS,
    WS_BOARD_MOUNTAINS,
    WS_BOARD_TERRAIN_COUNT
} ws_board_terrain;

typedef enum ws_board_resource {
    WS_RESOURCE_NONE,
    WS_RESOURCE_GRAIN,
    WS_RESOURCE_GAME,
    WS_RESOURCE_FISH,
    WS_RESOURCE_TIMBER,
    WS_RESOURCE_STONE,
    WS_RESOURCE_IRON,
    WS_RESOURCE_GOLD,
    WS_RESOURCE_FUEL,
    WS_RESOURCE_CRYSTAL,
    WS_RESOURCE_COUNT
} ws_board_resource;

/* As URLs and JSON spell them. Each ends with NULL. */
extern const char *const ws_board_grid_names[],
    *const ws_board_terrain_names[WS_BOARD_TERRAIN_COUNT + 1],
        *const ws_board_resource_names[WS_RESOURCE_COUNT + 1];

typedef struct ws_game_board_params {
    double latitude, longitude; /* Of its middle. Both may be WS_AUTO, for a place with land. */
    int32_t grid;               /* A ws_board_grid. */
    int32_t columns, rows;
    double cell_km; /* Between neighbours' centres; may be WS_AUTO. */
    int32_t players;
} ws_game_board_params;

extern const ws_schema ws_game_board_schema;

typedef struct ws_board_cell {
    int32_t index, column, row;
    double latitude, longitude; /* Of its centre. */
    float elevation_m, temperature_k, rain_mm;
    int32_t terrain;   /* A ws_board_terrain. */
    int32_t biome;     /* The commonest ws_biome within it. */
    int32_t resource;  /* A ws_board_resource. */
    int32_t move_cost; /* To enter it on foot; 0 for water. */
    int32_t worth;     /* To a player; 0 for water. */
    int32_t landmass;  /* Land cells with the same number can reach each other. -1 for water. */
    bool passable, river;
    int32_t flows_to;   /* The neighbour that its river runs into, or WS_NO_CELL. */
    int32_t settlement; /* The index of the planet's largest settlement here, or -1. */
    int32_t neighbours[WS_BOARD_MAX_NEIGHBOURS]; /* Clockwise from the east. */
    int32_t neighbour_count;
} ws_board_cell;

/* A start's sphere is the land within the horizon that no rival reaches in fewer steps. */
typedef struct ws_board_start {
    int32_t cell, column, row;
    double score; /* The sphere's worth, each cell's times 1 - steps / (horizon_steps + 1). */
    double cells; /* In the sphere. Ties between players are shared. */
} ws_board_start;

typedef struct ws_game_board {
    ws_game_board_params params; /* With nothing left automatic. */
    ws_board_cell *cells;
    int32_t cell_count;
    int32_t liquid;         /* What its rivers run with: WS_BIOME_OCEAN for water, WS_BIOME_ACID or
                               WS_BIOME_LAVA. */
    int32_t mainland_cells; /* Of landmass 0, which is the largest and has all the starts. */
    ws_board_start starts[WS_BOARD_MAX_PLAYERS];
    int32_t horizon_steps;
    double fairness; /* The least score over the greatest. */
} ws_game_board;

/* The largest cell_km for which the board is flat enough, on a planet of this radius. */
double ws_game_board_largest_cell_km(const ws_game_board_params *params, double radius_km);

/*
 * WS_ERR_PARAM for a giant, or for only one of latitude and longitude; WS_ERR_LIMIT if cell_km is
 * too large. WS_ERR_NOT_FOUND if the players have too little land: *out then lacks only its starts.
 */
ws_status ws_game_board_generate(ws_arena *arena, const ws_planet *planet,
                                 const ws_game_board_params *params, ws_game_board *out);

/* A cell's corners, as longitude and latitude in degrees. Returns how many: 6 or 4. */
int32_t ws_game_board_corners(const ws_game_board *board, const ws_planet *planet, int32_t cell,
                              ws_vec2 out[WS_BOARD_MAX_NEIGHBOURS]);

/* RGB8, with cells cell_px wide: from 8 to 128, and a multiple of 8. */
ws_status ws_game_board_render(ws_arena *arena, const ws_game_board *board, int32_t cell_px,
                               ws_raster *out);

WS_END_API

#endif
