/* Cells as rows, and as polygons in longitude and latitude. */
#include "api/routes/planet/records.h"
#include "encode/geojson.h"
#include "gen/planet/sphere.h"

enum {
    MOST_POINTS = WS_PLANET_MAX_NEIGHBOURS + 4
};

typedef struct outline {
    ws_vec2 points[MOST_POINTS];
    int32_t count;
} outline;

static void add_point(outline *o, double x, double y)
{
    o->points[o->count++] = (ws_vec2){x, y};
}

/* The latitude at which an edge crosses the date line. Both of its cells get the same bits. */
static double crossing_latitude(ws_vec2 a, ws_vec2 b)
{
    ws_vec2 east = a.x > 0 ? a : b, west = a.x > 0 ? b : a;
    return ws_lerp(east.y, west.y, (180 - east.x) / ws_max(west.x + 360 - east.x, 1e-12));
}

/*
 * RFC 7946 cuts shapes at the date line. A cell is convex, so its edges cross that twice, which
 * leaves two pieces; or once if it holds a pole, and then it is closed along the map's edge.
 */
static void draw_cell(const void *row, const void *root, ws_geo *geo)
{
    const ws_cell_row *cell = row;
    int32_t count = cell->cell.neighbour_count;
    ws_vec3 corners[WS_PLANET_MAX_NEIGHBOURS];
    ws_vec2 degrees[WS_PLANET_MAX_NEIGHBOURS + 1] = {{0}};
    ws_planet_corners(((const ws_cell_table *)root)->planet, cell->id, corners);
    for (int32_t i = 0; i < count; i++)
        degrees[i] = ws_sphere_degrees(corners[i]);
    degrees[count] = degrees[0];

    bool polar = cell->id == 0 || cell->id == ((const ws_cell_table *)root)->count - 1;
    outline pieces[2] = {{.count = 0}, {.count = 0}}, *piece = pieces;
    for (int32_t i = 0; i < count; i++) {
        add_point(piece, degrees[i].x, degrees[i].y);
        if (fabs(degrees[i + 1].x - degrees[i].x) <= 180)
            continue;
        double side = degrees[i].x > 0 ? 180 : -180;
        double latitude = crossing_latitude(degrees[i], degrees[i + 1]);
        add_point(piece, side, latitude);
        if (polar) {
            add_point(piece, side, 90 * cell->cell.site.z);
            add_point(piece, -side, 90 * cell->cell.site.z);
        } else {
            piece = piece == pieces ? pieces + 1 : pieces;
        }
        add_point(piece, -side, latitude);
    }
    ws_geo_begin(geo, pieces[1].count > 0 ? WS_GEO_MULTI_POLYGON : WS_GEO_POLYGON, NULL);
    for (int i = 0; i < 2 && pieces[i].count > 0; i++)
        ws_geo_part(geo, pieces[i].points, pieces[i].count);
}

static bool drains(const void *owner)
{
    return ((const ws_planet_cell *)owner)->downstream >= 0;
}

static const ws_field ground_fields[] = {
    {WS_ARRAY(ws_planet_cell, neighbours, neighbour_count),
     .description = "The ids of the cells that share an edge with it, anticlockwise."},
    {WS_FIELD(ws_planet_cell, surface), .options = ws_planet_surface_names,
     .description = "What covers it."},
    {WS_FIELD(ws_planet_cell, biome), .options = ws_biome_names,
     .description = "What lives or lies there."},
    {WS_FIELD(ws_planet_cell, elevation_m), .decimals = 1,
     .description = "Its height above sea level."},
    {WS_FIELD(ws_planet_cell, plate), .description = "Its plate's number, from 0."},
    {WS_FIELD(ws_planet_cell, stress), .decimals = 2,
     .description = "Above 0 near plates that converge, and below it near plates that part."},
    {WS_FIELD(ws_planet_cell, temperature_k), .decimals = 1, .description = "The year's mean."},
    {WS_FIELD(ws_planet_cell, rain_mm), .description = "A year's rain and snow."},
    {WS_FIELD(ws_planet_cell, wind_east_m_s), .decimals = 1,
     .description = "The mean wind towards the east."},
    {WS_FIELD(ws_planet_cell, wind_north_m_s), .decimals = 1,
     .description = "The mean wind towards the north."},
    {WS_FIELD(ws_planet_cell, river), .description = "Whether a river runs from it."},
    {WS_FIELD(ws_planet_cell, downstream), .when = drains,
     .description = "The id of the neighbour that it drains to, which is never higher."},
    {WS_FIELD(ws_planet_cell, flow_m3_s), .when = drains, .description = "What flows out of it."},
    {WS_FIELD(ws_planet_cell, water_level_m), .decimals = 1, .when = drains,
     .description = "The height of its stream or lake."},
};
static const ws_record ground_record = {"PlanetCellGround", WS_FIELDS(ground_fields)};

static const ws_field cell_fields[] = {
    {WS_FIELD(ws_cell_row, id), .description = "Its place in the list, from 0."},
    {WS_FIELD_AS("lat", ws_cell_row, latitude), .decimals = 4,
     .description = "Degrees north of its site."},
    {WS_FIELD_AS("lon", ws_cell_row, longitude), .decimals = 4,
     .description = "Degrees east of its site."},
    {WS_FIELD(ws_cell_row, area_km2), .digits = 5, .description = "Its area."},
    {WS_FIELD_AS("ground", ws_cell_row, cell), .record = &ground_record, .flatten = true,
     .description = "What it is like."},
};
static const ws_record cell_record = {"PlanetCell", WS_FIELDS(cell_fields), .kind = "cell",
                                      .geometry = draw_cell};

static const ws_field table_fields[] = {
    {WS_LIST(ws_cell_table, cells, count), .record = &cell_record,
     .description = "Every cell, roughly from north to south."},
};
const ws_record ws_planet_cells_record = {"PlanetCells", WS_FIELDS(table_fields)};

ws_status ws_cell_table_make(ws_arena *arena, const ws_planet *planet, const void **out)
{
    ws_cell_table *table = WS_NEW(arena, ws_cell_table, 1);
    ws_cell_row *rows = WS_NEW(arena, ws_cell_row, planet->traits.cells);
    if (!table || !rows)
        return WS_ERR_MEMORY;
    double surface_km2 = 4 * WS_PI * planet->traits.radius_km * planet->traits.radius_km;
    for (int32_t i = 0; i < planet->traits.cells; i++) {
        const ws_planet_cell *cell = &planet->cells[i];
        ws_vec2 degrees = ws_sphere_degrees(ws_site_vector(cell->site));
        rows[i] = (ws_cell_row){i, (float)degrees.y, (float)degrees.x,
                                (float)(cell->share * surface_km2), *cell};
    }
    *table = (ws_cell_table){planet, rows, planet->traits.cells};
    *out = table;
    return WS_OK;
}
