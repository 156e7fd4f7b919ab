#include "api/routes/planet/board_records.h"

#include "core/geometry/plane.h"
#include "encode/geojson.h"

/* Writes the part of a ring that is on one side of the date line: `edge` is 180 or -180. */
static void add_part(ws_geo *geo, const ws_vec2 *ring, int32_t count, double shift, double edge)
{
    ws_vec2 part[2 * WS_BOARD_MAX_NEIGHBOURS];
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        ws_vec2 from = {ring[i].x + shift, ring[i].y}, to = ring[(i + 1) % count];
        to.x += shift;
        if (from.x / edge <= 1)
            part[kept++] = from;
        if ((from.x - edge) * (to.x - edge) < 0)
            part[kept++] =
                (ws_vec2){edge, ws_lerp(from.y, to.y, (edge - from.x) / (to.x - from.x))};
    }
    if (kept >= 3)
        ws_geo_part(geo, part, kept);
}

/* GeoJSON wants a cell on the date line cut there. The one around a pole becomes a cap. */
static void cell_outline(const void *row, const void *root, ws_geo *geo)
{
    const ws_board_answer *made = root;
    const ws_board_cell *cell = row;
    ws_vec2 ring[WS_BOARD_MAX_NEIGHBOURS];
    int32_t count = ws_game_board_corners(&made->board, made->planet, cell->index, ring);
    double west = INFINITY, east = -INFINITY;
    for (int32_t i = 0; i < count; i++) {
        ring[i].x -= 360 * floor((ring[i].x - cell->longitude) / 360 + 0.5);
        west = ws_min(west, ring[i].x);
        east = ws_max(east, ring[i].x);
    }
    bool cap = east - west > 180, cut = !cap && (west < -180 || east > 180);
    double pole = cell->latitude > 0 ? 90 : -90, rim = ring[0].y;
    ws_geo_begin(geo, cut ? WS_GEO_MULTI_POLYGON : WS_GEO_POLYGON, NULL);
    if (cap) {
        ws_geo_part(geo, (ws_vec2[]){{-180, rim}, {180, rim}, {180, pole}, {-180, pole}}, 4);
    } else if (cut) {
        add_part(geo, ring, count, east > 180 ? 0 : 360, 180);
        add_part(geo, ring, count, east > 180 ? -360 : 0, -180);
    } else {
        ws_geo_part(geo, ring, count);
    }
}

static bool has_resource(const void *owner)
{
    return ((const ws_board_cell *)owner)->resource != WS_RESOURCE_NONE;
}

static bool is_land(const void *owner)
{
    return ((const ws_board_cell *)owner)->passable;
}

static bool flows_on(const void *owner)
{
    return ((const ws_board_cell *)owner)->flows_to != WS_NO_CELL;
}

static bool has_town(const void *owner)
{
    return ((const ws_board_cell *)owner)->settlement >= 0;
}

static const ws_field cell_fields[] = {
    {WS_FIELD_AS("id", ws_board_cell, index),
     .description = "Its place in `cells`: row * columns + column."},
    {WS_FIELD(ws_board_cell, column), .description = "From the west."},
    {WS_FIELD(ws_board_cell, row), .description = "From the north."},
    {WS_FIELD_AS("lat", ws_board_cell, latitude), .decimals = 6, .description = "Of its centre."},
    {WS_FIELD_AS("lon", ws_board_cell, longitude), .decimals = 6, .description = "Of its centre."},
    {WS_FIELD(ws_board_cell, terrain), .options = ws_board_terrain_names,
     .description = "What it means to a game. `shallows` is sea that touches land."},
    {WS_FIELD(ws_board_cell, biome), .options = ws_biome_names,
     .description = "The commonest within it."},
    {WS_FIELD(ws_board_cell, elevation_m), .decimals = 1,
     .description = "The mean of its land, or for water of its bed."},
    {WS_FIELD(ws_board_cell, temperature_k), .decimals = 1, .description = "The yearly mean."},
    {WS_FIELD(ws_board_cell, rain_mm), .description = "In a year."},
    {WS_FIELD(ws_board_cell, passable), .description = "Whether it is land."},
    {WS_FIELD(ws_board_cell, move_cost), .when = is_land,
     .description = "To enter it on foot, from 1 to 5. Absent for water."},
    {WS_FIELD(ws_board_cell, worth), .description = "What starts are scored by; 0 for water."},
    {WS_FIELD(ws_board_cell, landmass), .when = is_land,
     .description = "Cells with the same number can walk to each other. 0 is the largest."},
    {WS_FIELD(ws_board_cell, river), .description = "Whether one runs through it."},
    {WS_FIELD(ws_board_cell, flows_to), .when = flows_on,
     .description =
         "The id of the neighbour that its river runs into; absent if it leaves the board."},
    {WS_FIELD(ws_board_cell, resource), .options = ws_board_resource_names, .when = has_resource,
     .description = "Absent for most cells."},
    {WS_FIELD(ws_board_cell, settlement), .when = has_town,
     .description = "The index in the planet's `settlements` of the largest that is here."},
    {WS_ARRAY(ws_board_cell, neighbours, neighbour_count),
     .description = "The ids of the cells that share a side with it, clockwise from the east."},
};
static const ws_record cell_record = {"BoardCell", WS_FIELDS(cell_fields), .kind = "cell",
                                      .geometry = cell_outline};

static void start_point(const void *row, const void *root, ws_geo *geo)
{
    const ws_board_cell *cell =
        &((const ws_board_answer *)root)->board.cells[((const ws_board_start *)row)->cell];
    ws_geo_begin(geo, WS_GEO_POINT, NULL);
    ws_geo_part(geo, &(ws_vec2){cell->longitude, cell->latitude}, 1);
}

static const ws_field start_fields[] = {
    {WS_FIELD(ws_board_start, cell), .description = "Its cell's id."},
    {WS_FIELD(ws_board_start, column), .description = "Its cell's."},
    {WS_FIELD(ws_board_start, row), .description = "Its cell's."},
    {WS_FIELD(ws_board_start, score), .decimals = 2,
     .description =
         "The sum of `worth` over its sphere, each times 1 - steps / (horizon_steps + 1)."},
    {WS_FIELD(ws_board_start, cells), .decimals = 2,
     .description = "In its sphere: the land within the horizon that no rival reaches in fewer "
                    "steps. Ties are shared."},
};
static const ws_record start_record = {"BoardStart", WS_FIELDS(start_fields), .kind = "start",
                                       .geometry = start_point};

static const ws_field link_fields[] = {
    {WS_LINK("planet", "~"), .description = "The planet that it is cut from."},
    {WS_LINK("png", "~/board.png"), .same_request = true, WS_IF_AFFORDABLE,
     .description = "Its picture."},
    {WS_LINK("tmj", "~/board.tmj"), .same_request = true, .description = "Its Tiled map."},
    {WS_LINK("geojson", "~/board.geojson"), .same_request = true,
     .description = "Its cells as polygons."},
};
static const ws_record board_links = {"BoardLinks", WS_FIELDS(link_fields)};

static bool has_starts(const void *owner)
{
    return ((const ws_board_answer *)owner)->board.params.players > 0;
}

#define OF_PARAMS(member) WS_FIELD_AS(#member, ws_board_answer, board.params.member)

static const ws_field board_fields[] = {
    {WS_FIELD_AS("lat", ws_board_answer, board.params.latitude), .decimals = 6,
     .description = "Of its middle, as asked or chosen."},
    {WS_FIELD_AS("lon", ws_board_answer, board.params.longitude), .decimals = 6,
     .description = "Of its middle."},
    {OF_PARAMS(grid), .options = ws_board_grid_names, .description = "As asked."},
    {OF_PARAMS(columns), .description = "As asked."},
    {OF_PARAMS(rows), .description = "As asked."},
    {OF_PARAMS(cell_km), .decimals = 6,
     .description = "Between neighbours' centres, at the middle."},
    {WS_FIELD_AS("mainland_cells", ws_board_answer, board.mainland_cells),
     .description = "The size of landmass 0."},
    {WS_ARRAY_AS("starts", ws_board_answer, board.starts, board.params.players),
     .record = &start_record, .description = "One for each player, all on landmass 0."},
    {WS_FIELD_AS("fairness", ws_board_answer, board.fairness), .decimals = 3, .when = has_starts,
     .description = "The least `score` over the greatest, so 1 is perfect."},
    {WS_FIELD_AS("horizon_steps", ws_board_answer, board.horizon_steps), .when = has_starts,
     .description = "How far from each start its sphere may reach."},
    {WS_LINKS(board_links)},
    {WS_LIST_AS("cells", ws_board_answer, board.cells, board.cell_count), .record = &cell_record,
     .description = "Row by row from the north-west."},
};
const ws_record ws_game_board_record = {"GameBoard", WS_FIELDS(board_fields)};
