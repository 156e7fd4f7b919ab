/* What the ground is like in each cell, from the samples that fall in it. */
#include "gen/board/stages.h"

const char *const ws_board_terrain_names[WS_BOARD_TERRAIN_COUNT + 1] = {
    "sea", "shallows", "lake",   "plains", "forest",    "desert", "tundra",
    "ice", "marsh",    "barren", "hills",  "mountains", NULL};

/* Where the hills around a cell are this high, it is hills or mountains. */
static const float HILLS_M = 520, MOUNTAINS_M = 1000;
/* Each metre that it stands over its neighbours counts as this many, so ranges have passes. */
static const float PROMINENCE = 2.5F;
/* A cell too small to hold a whole hill is judged by its slope instead. */
static const float WHOLE_HILL_KM = 8, HILL_SLOPE = 0.09F, MOUNTAIN_SLOPE = 0.25F;

/* A lowland board would be dull to play, so its most rugged cells count as hills too. */
enum {
    LAND_PER_HILL = 7,
    RUGGEDNESS_STEPS = 128,
    GENTLEST_HILL_STEPS = 4
};

static const uint8_t TERRAIN_OF_BIOME[WS_BIOME_COUNT] = {
    [WS_BIOME_GLACIER] = WS_BOARD_ICE,       [WS_BIOME_TUNDRA] = WS_BOARD_TUNDRA,
    [WS_BIOME_TAIGA] = WS_BOARD_FOREST,      [WS_BIOME_FOREST] = WS_BOARD_FOREST,
    [WS_BIOME_GRASSLAND] = WS_BOARD_PLAINS,  [WS_BIOME_SHRUBLAND] = WS_BOARD_PLAINS,
    [WS_BIOME_DESERT] = WS_BOARD_DESERT,     [WS_BIOME_SAVANNA] = WS_BOARD_PLAINS,
    [WS_BIOME_RAINFOREST] = WS_BOARD_FOREST, [WS_BIOME_ALPINE] = WS_BOARD_BARREN,
    [WS_BIOME_BASALT] = WS_BOARD_BARREN,     [WS_BIOME_REGOLITH] = WS_BOARD_BARREN,
    [WS_BIOME_HIGHLANDS] = WS_BOARD_BARREN,  [WS_BIOME_SULPHUR_FLATS] = WS_BOARD_DESERT,
    [WS_BIOME_MIRE] = WS_BOARD_MARSH,
};

/* Sums over a cell's samples of land, or over those of water. */
typedef struct tally {
    float elevation_m, hills_m, temperature_k, rain_mm, lowest_m, highest_m;
    uint8_t count, lake_count, biomes[WS_BIOME_COUNT];
} tally;

typedef struct cell_tally {
    tally land, water;
} cell_tally;

static void add_sample(const ws_ground_sample *sample, cell_tally *to)
{
    tally *sums = sample->surface == WS_SURFACE_LAND ? &to->land : &to->water;
    sums->lowest_m =
        sums->count ? ws_minf(sums->lowest_m, sample->elevation_m) : sample->elevation_m;
    sums->highest_m =
        sums->count ? ws_maxf(sums->highest_m, sample->elevation_m) : sample->elevation_m;
    sums->elevation_m += sample->elevation_m;
    sums->hills_m += sample->hills_m;
    sums->temperature_k += sample->temperature_k;
    sums->rain_mm += sample->rain_mm;
    sums->count++;
    sums->lake_count += sample->surface == WS_SURFACE_LAKE;
    sums->biomes[sample->biome]++;
}

static ws_status tally_ground(ws_arena *scratch, const ws_board_site *site,
                              const ws_game_board_params *params, cell_tally *tallies)
{
    int32_t half_width = (int32_t)((site->middle.x + 1) * WS_BOARD_SAMPLES_ACROSS);
    int32_t half_height = (int32_t)((site->middle.y + 1) * WS_BOARD_SAMPLES_ACROSS);
    ws_flat_grid grid = {.map = ws_flat_map_at(site->planet, params->latitude, params->longitude,
                                               1000 * params->cell_km / WS_BOARD_SAMPLES_ACROSS),
                         .x = -half_width,
                         .y = -half_height,
                         .width = 2 * half_width,
                         .height = 2 * half_height};
    ws_arena_mark mark = ws_arena_save(scratch);
    ws_ground_sample *samples = WS_NEW(scratch, ws_ground_sample, grid.width * grid.height);
    ws_status status =
        samples ? ws_ground_on_grid(scratch, site->planet, &grid, samples) : WS_ERR_MEMORY;
    for (int32_t y = 0; y < grid.height && status == WS_OK; y++)
        for (int32_t x = 0; x < grid.width; x++) {
            ws_vec2 place = {site->middle.x + (double)(grid.x + x) / WS_BOARD_SAMPLES_ACROSS,
                             site->middle.y + (double)(grid.y + y) / WS_BOARD_SAMPLES_ACROSS};
            int32_t cell = ws_grid_cell_at(params, place);
            if (cell != WS_NO_CELL)
                add_sample(&samples[y * grid.width + x], &tallies[cell]);
        }
    ws_arena_release(scratch, mark);
    return status;
}

static float prominence_m(const ws_game_board *board, const ws_board_cell *cell)
{
    float sum_m = 0;
    for (int32_t k = 0; k < cell->neighbour_count; k++) {
        const ws_board_cell *other = &board->cells[cell->neighbours[k]];
        sum_m += other->passable ? cell->elevation_m - other->elevation_m : 0;
    }
    return sum_m / (float)cell->neighbour_count;
}

/* 1 where hills usually begin. */
static float ruggedness(const ws_game_board *board, const ws_board_cell *cell, const tally *land)
{
    float cell_km = (float)board->params.cell_km;
    if (cell_km < WHOLE_HILL_KM)
        return (land->highest_m - land->lowest_m) / (1000 * cell_km) / HILL_SLOPE;
    return (land->hills_m / (float)land->count + PROMINENCE * prominence_m(board, cell)) / HILLS_M;
}

/* The ruggedness at which hills begin: 1, or less on a board that would have too few. */
static float hill_threshold(const ws_game_board *board, const cell_tally *tallies)
{
    int32_t histogram[RUGGEDNESS_STEPS + 1] = {0}, land = 0;
    for (int32_t i = 0; i < board->cell_count; i++) {
        if (!board->cells[i].passable)
            continue;
        float rugged = ruggedness(board, &board->cells[i], &tallies[i].land);
        histogram[(int32_t)(ws_clampf(rugged, 0, 1) * RUGGEDNESS_STEPS)]++;
        land++;
    }
    int32_t step = RUGGEDNESS_STEPS, hills = histogram[step];
    while (step > GENTLEST_HILL_STEPS && (hills + histogram[step - 1]) * LAND_PER_HILL <= land)
        hills += histogram[--step];
    return (float)step / RUGGEDNESS_STEPS;
}

static int32_t land_terrain(const ws_game_board *board, const ws_board_cell *cell,
                            const tally *land, float hills_from)
{
    float rugged = ruggedness(board, cell, land);
    bool by_slope = (float)board->params.cell_km < WHOLE_HILL_KM;
    if (rugged >= (by_slope ? MOUNTAIN_SLOPE / HILL_SLOPE : MOUNTAINS_M / HILLS_M))
        return WS_BOARD_MOUNTAINS;
    if (rugged >= hills_from)
        return WS_BOARD_HILLS;
    return TERRAIN_OF_BIOME[cell->biome] ? TERRAIN_OF_BIOME[cell->biome] : WS_BOARD_BARREN;
}

static int32_t water_terrain(const ws_game_board *board, const ws_board_cell *cell,
                             const tally *water)
{
    if (2 * water->lake_count > water->count)
        return WS_BOARD_LAKE;
    for (int32_t k = 0; k < cell->neighbour_count; k++)
        if (board->cells[cell->neighbours[k]].passable)
            return WS_BOARD_SHALLOWS;
    return WS_BOARD_SEA;
}

/* A cell with a town in it is land if it has any. */
static void describe(const cell_tally *both, ws_board_cell *cell)
{
    cell->passable =
        both->land.count >= both->water.count || (cell->settlement >= 0 && both->land.count > 0);
    const tally *sums = cell->passable ? &both->land : &both->water;
    cell->elevation_m = sums->elevation_m / (float)sums->count;
    cell->temperature_k = sums->temperature_k / (float)sums->count;
    cell->rain_mm = sums->rain_mm / (float)sums->count;
    for (int32_t biome = 0; biome < WS_BIOME_COUNT; biome++)
        cell->biome = sums->biomes[biome] > sums->biomes[cell->biome] ? biome : cell->biome;
}

ws_status ws_board_read_ground(ws_arena *scratch, const ws_board_site *site, ws_game_board *board)
{
    cell_tally *tallies = WS_ZEROED(scratch, cell_tally, board->cell_count);
    ws_status status =
        tallies ? tally_ground(scratch, site, &board->params, tallies) : WS_ERR_MEMORY;
    if (status != WS_OK)
        return status;
    for (int32_t i = 0; i < board->cell_count; i++)
        describe(&tallies[i], &board->cells[i]);
    float hills_from = hill_threshold(board, tallies);
    for (ws_board_cell *cell = board->cells; cell < board->cells + board->cell_count; cell++)
        cell->terrain = cell->passable
                            ? land_terrain(board, cell, &tallies[cell->index].land, hills_from)
                            : water_terrain(board, cell, &tallies[cell->index].water);
    return WS_OK;
}
