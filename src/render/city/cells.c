/*
 * The city on a square grid, as tiles of its tileset. Shapes are rasterised into four layers of
 * cells, and then each cell gets the tile that joins it to its like neighbours (autotiling).
 */
#include "gen/city/facility.h"
#include "gen/city/nearby.h"
#include "gen/city/site.h"
#include "render/city/theme.h"
#include "render/city/tileset.h"

/* A line at least this thick leaves cells that touch side by side. */
#define JOINED_M (0.72 * WS_CITY_CELL_M)

enum {
    GROUND,
    WATER,
    ROADS,
    STRUCTURES
};

/* Until their sides are joined, cells hold a row of the tileset, and above it which thing they are.
 */
enum {
    ROW_BITS = 8
};

const char *const ws_city_cell_layer_names[WS_CITY_CELL_LAYERS] = {"ground", "water", "roads",
                                                                   "structures"};

typedef struct grid {
    const ws_city *city;
    ws_city_site cells; /* Its samples are the cells' centres. */
    ws_bounds bounds;
    uint32_t **layers;
} grid;

static uint32_t tile_at(int32_t row, int32_t column)
{
    return (uint32_t)(row * WS_CITY_TILESET_COLUMNS + column + 1);
}

static void fill(const grid *g, int32_t layer, ws_polygon shape, uint32_t value)
{
    ws_site_window w = ws_site_within(&g->cells, ws_polygon_bounds(shape));
    for (int32_t row = w.top; row <= w.bottom; row++)
        for (int32_t column = w.left; column <= w.right; column++) {
            int32_t i = row * g->cells.side + column;
            if ((layer == GROUND || !g->layers[ROADS][i]) &&
                ws_polygon_contains(shape, ws_site_place(&g->cells, column, row)))
                g->layers[layer][i] = value;
        }
}

static void stroke(const grid *g, int32_t layer, ws_vec2 from, ws_vec2 to, double radius_m,
                   uint32_t value)
{
    radius_m = ws_max(radius_m, JOINED_M);
    ws_site_window w = ws_site_within(&g->cells, ws_bounds_around(from, to, radius_m));
    for (int32_t row = w.top; row <= w.bottom; row++)
        for (int32_t column = w.left; column <= w.right; column++) {
            int32_t i = row * g->cells.side + column;
            if (!g->layers[ROADS][i] &&
                ws_segment_distance(from, to, ws_site_place(&g->cells, column, row)) < radius_m)
                g->layers[layer][i] = value;
        }
}

static void lay_ground(const grid *g)
{
    const ws_city *city = g->city;
    for (int32_t row = 0, i = 0; row < g->cells.side; row++)
        for (int32_t column = 0; column < g->cells.side; column++, i++) {
            g->layers[GROUND][i] = tile_at(WS_ROW_GROUND, city->params.climate);
            if (ws_city_sample(&city->site, city->site.shore_m,
                               ws_site_place(&g->cells, column, row)) < 0)
                g->layers[WATER][i] = WS_ROW_WATER;
        }
    for (int32_t i = 0; i < city->field_count; i++)
        fill(g, GROUND, city->fields[i].outline,
             tile_at(WS_ROW_GROUND, WS_GROUND_CROPS + city->fields[i].crop));
    for (int32_t i = 0; i < city->facility_count; i++) {
        ws_convex outline = ws_facility_outline(&city->facilities[i]);
        fill(g, GROUND, ws_convex_polygon(&outline), tile_at(WS_ROW_GROUND, WS_GROUND_PAVING));
    }
    for (int32_t i = 0; i < city->block_count; i++) {
        int32_t zone = city->blocks[i].zone;
        if (zone != WS_ZONE_RESIDENTIAL && zone != WS_ZONE_PARK)
            fill(g, GROUND, city->blocks[i].outline,
                 tile_at(WS_ROW_GROUND, zone == WS_ZONE_PLAZA ? WS_GROUND_PAVING : WS_GROUND_YARD));
    }
}

static void lay_roads(const grid *g, ws_road_list roads)
{
    const ws_city *city = g->city;
    for (int32_t n = 0; n < roads.count; n++) {
        const ws_city_road *road = &city->roads[roads.roads[n]];
        stroke(g, ROADS, city->nodes[road->from], city->nodes[road->to],
               city->streets[road->street].width_m / 2,
               city->params.tech_level >= WS_ASPHALT_TECH_LEVEL ? WS_ROW_ASPHALT : WS_ROW_LANE);
    }
    for (int32_t i = 0; i < city->pier_count; i++)
        stroke(g, ROADS, city->piers[i].ends[0], city->piers[i].ends[1], 0, WS_ROW_PIER);
}

static uint32_t nearest_roof(uint32_t colour)
{
    int32_t least = INT32_MAX;
    uint32_t best = 0;
    for (uint32_t i = 0; i < WS_ROOF_KINDS; i++) {
        ws_rgba a = ws_rgba_hex(colour), b = ws_rgba_hex(ws_tileset_roofs[i]);
        int32_t gap =
            (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
        best = gap < least ? i : best;
        least = ws_mini(gap, least);
    }
    return WS_ROW_ROOFS + best;
}

static void lay_structures(const grid *g, ws_road_list roads)
{
    const ws_city *city = g->city;
    for (int32_t n = 0; n < roads.count; n++) {
        const ws_city_road *road = &city->roads[roads.roads[n]];
        for (int32_t i = road->first_lot; i < road->first_lot + road->lot_count; i++) {
            ws_vec2 points[WS_BUILDING_MAX_CORNERS];
            fill(g, STRUCTURES, (ws_polygon){points, ws_city_lot_footprint(&city->lots[i], points)},
                 (uint32_t)i << ROW_BITS | nearest_roof(city->lots[i].building.roof_colour));
        }
    }
    for (int32_t i = 0; i < city->wall_count; i++) {
        const ws_vec2 *ends = city->walls[i].ends;
        stroke(g, STRUCTURES, ends[0], ends[1], 0, WS_ROW_WALL);
        stroke(g, STRUCTURES, ends[0], ends[0], 5.5, WS_ROW_WALL);
        stroke(g, STRUCTURES, ends[1], ends[1], 5.5, WS_ROW_WALL);
    }
}

/* Gives each cell the tile that joins its like neighbours. Beyond the edge, things carry on. */
static bool join_sides(ws_arena *arena, uint32_t **layer, int32_t side)
{
    const uint32_t *cells = *layer;
    uint32_t *tiles = WS_ZEROED(arena, uint32_t, side * side);
    for (int32_t row = 0, i = 0; tiles && row < side; row++)
        for (int32_t column = 0; column < side; column++, i++) {
            uint32_t own = cells[i];
            if (!own)
                continue;
            int32_t joins = (row == 0 || cells[i - side] == own ? WS_JOINS_NORTH : 0) |
                            (column == side - 1 || cells[i + 1] == own ? WS_JOINS_EAST : 0) |
                            (row == side - 1 || cells[i + side] == own ? WS_JOINS_SOUTH : 0) |
                            (column == 0 || cells[i - 1] == own ? WS_JOINS_WEST : 0);
            tiles[i] = tile_at((int32_t)(own & ((1 << ROW_BITS) - 1)), joins);
        }
    *layer = tiles;
    return tiles != NULL;
}

static void plant(void *context, const ws_city_tree *tree)
{
    const grid *g = context;
    int64_t side = g->cells.side, column = ws_floor((tree->at.x - g->bounds.left) / WS_CITY_CELL_M),
            row = ws_floor((tree->at.y - g->bounds.top) / WS_CITY_CELL_M);
    int64_t i = row * side + column;
    if (column >= 0 && row >= 0 && column < side && row < side && !g->layers[WATER][i] &&
        !g->layers[ROADS][i] && !g->layers[STRUCTURES][i])
        g->layers[STRUCTURES][i] = tile_at(WS_ROW_TREES, g->city->params.climate * WS_TREE_KINDS +
                                                             (int32_t)(tree->seed % WS_TREE_KINDS));
}

ws_status ws_city_cells(ws_arena *arena, const ws_city *city, int32_t side,
                        uint32_t *out[WS_CITY_CELL_LAYERS])
{
    if (side < 1 || side > WS_CITY_MAX_CELLS)
        return WS_ERR_PARAM;
    double half_m = side * WS_CITY_CELL_M / 2.0;
    grid g = {.city = city,
              .cells = {half_m - WS_CITY_CELL_M / 2.0, WS_CITY_CELL_M, 1.0 / WS_CITY_CELL_M, side},
              .bounds = ws_bounds_around((ws_vec2){0, 0}, (ws_vec2){0, 0}, half_m),
              .layers = out};
    ws_road_list roads = ws_city_roads_within(
        arena, city, ws_bounds_expand(g.bounds, WS_LOT_REACH_M), WS_ROAD_STREET);
    for (int32_t i = 0; i < WS_CITY_CELL_LAYERS; i++) {
        out[i] = WS_ZEROED(arena, uint32_t, side * side);
        if (!out[i] || !roads.roads)
            return WS_ERR_MEMORY;
    }
    lay_ground(&g);
    lay_roads(&g, roads);
    for (int32_t i = 0; i < city->brook_count; i++)
        stroke(&g, WATER, city->brooks[i].ends[0], city->brooks[i].ends[1],
               city->brooks[i].width_m / 2, WS_ROW_WATER);
    lay_structures(&g, roads);
    for (int32_t i = WATER; i <= STRUCTURES; i++)
        if (!join_sides(arena, &out[i], side))
            return WS_ERR_MEMORY;
    ws_city_wood_trees(city, g.bounds, 5, plant, &g);
    ws_city_town_trees(city, g.bounds, roads, plant, &g);
    return WS_OK;
}
