/* What a game adds to the ground: resources, the cost of moving, and what each cell is worth. */
#include "gen/board/stages.h"

const char *const ws_board_resource_names[WS_RESOURCE_COUNT + 1] = {
    "none", "grain", "game", "fish", "timber", "stone", "iron", "gold", "fuel", "crystal", NULL};

#define R(name) [WS_RESOURCE_##name]

static const struct {
    int32_t move_cost, worth;
    uint8_t chances[WS_RESOURCE_COUNT]; /* In a hundred. */
} RULES[WS_BOARD_TERRAIN_COUNT] = {
    // clang-format off
    [WS_BOARD_SEA] = {0, 0, {R(FISH) = 1, R(FUEL) = 1}},
    [WS_BOARD_SHALLOWS] = {0, 0, {R(FISH) = 14}},
    [WS_BOARD_LAKE] = {0, 0, {R(FISH) = 14}},
    [WS_BOARD_PLAINS] = {1, 3, {R(GRAIN) = 8, R(GAME) = 3, R(STONE) = 2, R(IRON) = 1, R(FUEL) = 1}},
    [WS_BOARD_FOREST] = {2, 3, {R(TIMBER) = 7, R(GAME) = 4, R(IRON) = 2, R(GOLD) = 1}},
    [WS_BOARD_DESERT] = {1, 1, {R(FUEL) = 5, R(STONE) = 3, R(GOLD) = 2, R(CRYSTAL) = 2}},
    [WS_BOARD_TUNDRA] = {1, 1, {R(GAME) = 5, R(FUEL) = 4, R(IRON) = 2}},
    [WS_BOARD_ICE] = {3, 1, {R(FUEL) = 3, R(CRYSTAL) = 3, R(IRON) = 2}},
    [WS_BOARD_MARSH] = {3, 1, {R(FUEL) = 9, R(CRYSTAL) = 2}},
    [WS_BOARD_BARREN] = {1, 1, {R(STONE) = 4, R(IRON) = 4, R(CRYSTAL) = 2, R(GOLD) = 1, R(FUEL) = 1}},
    [WS_BOARD_HILLS] = {2, 2, {R(IRON) = 7, R(STONE) = 6, R(GOLD) = 2, R(FUEL) = 2}},
    [WS_BOARD_MOUNTAINS] = {4, 1, {R(IRON) = 5, R(GOLD) = 5, R(CRYSTAL) = 5}},
    // clang-format on
};

enum {
    FORD_COST = 1,
    RIVER_WORTH = 1,
    RESOURCE_WORTH = 3
};

static bool has_life(const ws_planet *planet)
{
    for (int32_t i = 0; i < planet->traits.cells; i++)
        if (planet->cells[i].biome >= WS_BIOME_TAIGA &&
            planet->cells[i].biome <= WS_BIOME_RAINFOREST &&
            planet->cells[i].biome != WS_BIOME_DESERT)
            return true;
    return false;
}

static int32_t draw_resource(const ws_board_cell *cell, uint64_t seed, bool living)
{
    int32_t roll = (int32_t)(ws_seed_unit(ws_seed_at(seed, cell->column, cell->row)) * 100);
    for (int32_t resource = WS_RESOURCE_GRAIN; resource < WS_RESOURCE_COUNT; resource++) {
        roll -= RULES[cell->terrain].chances[resource];
        if (roll < 0)
            return resource <= WS_RESOURCE_TIMBER && (!living || cell->biome == WS_BIOME_SEA_ICE)
                       ? WS_RESOURCE_NONE
                       : resource;
    }
    return WS_RESOURCE_NONE;
}

void ws_board_apply_rules(const ws_planet *planet, uint64_t seed, ws_game_board *board)
{
    bool living = has_life(planet);
    /* Another place gets another pattern. */
    seed = ws_seed_at(seed, ws_floor(board->params.latitude * 1000),
                      ws_floor(board->params.longitude * 1000));
    for (ws_board_cell *cell = board->cells; cell < board->cells + board->cell_count; cell++) {
        cell->resource =
            cell->settlement >= 0 ? WS_RESOURCE_NONE : draw_resource(cell, seed, living);
        if (!cell->passable)
            continue;
        cell->move_cost = RULES[cell->terrain].move_cost + cell->river * FORD_COST;
        cell->worth = RULES[cell->terrain].worth + cell->river * RIVER_WORTH +
                      (cell->resource != WS_RESOURCE_NONE) * RESOURCE_WORTH;
    }
}
