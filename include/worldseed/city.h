/*
 * Cities: a road network grown over a site, with its blocks, lots and buildings. Places are in
 * metres from the central square, with x to the east and y to the south.
 *
 * Fill a ws_city_params with ws_params_default, set what you want, and call ws_city_generate. The
 * other functions query the result, or draw it as a map, an isometric picture, a tile map or a
 * mesh.
 */
#ifndef WORLDSEED_CITY_H
#define WORLDSEED_CITY_H

#include <worldseed/building.h>
#include <worldseed/content.h>
#include <worldseed/mesh.h>
#include <worldseed/polygon.h>
#include <worldseed/tile.h>

WS_BEGIN_API

enum {
    WS_CITY_MIN_POPULATION = 20,
    WS_CITY_MAX_POPULATION = 50000000,
    WS_CITY_MIN_SEGMENTS = 50,
    WS_CITY_MAX_SEGMENTS = 50000,
    WS_CITY_MAX_NAME = 64, /* In bytes. */
    WS_CITY_MIN_MAP_PX = 128,
    WS_CITY_MAX_MAP_PX = 4096,
    WS_CITY_MAX_ZOOM = 10
};

/* The side on which the sea lies. */
typedef enum ws_coast {
    WS_COAST_NONE,
    WS_COAST_NORTH,
    WS_COAST_EAST,
    WS_COAST_SOUTH,
    WS_COAST_WEST
} ws_coast;

typedef enum ws_city_river {
    WS_CITY_RIVER_NO,
    WS_CITY_RIVER_YES
} ws_city_river;

typedef enum ws_terrain {
    WS_TERRAIN_FLAT,
    WS_TERRAIN_HILLS,
    WS_TERRAIN_MOUNTAINS
} ws_terrain;

typedef enum ws_street_pattern {
    WS_PATTERN_GRID,
    WS_PATTERN_RADIAL,
    WS_PATTERN_ORGANIC,
    WS_PATTERN_MIXED /* An organic old town among planned districts. */
} ws_street_pattern;

typedef enum ws_road_class {
    WS_ROAD_HIGHWAY,
    WS_ROAD_AVENUE,
    WS_ROAD_STREET
} ws_road_class;

/* As URLs and JSON spell them. Each ends with NULL. */
extern const char *const ws_coast_names[];
extern const char *const ws_terrain_names[], *const ws_street_pattern_names[];
extern const char *const ws_road_class_names[];

/* Start from ws_params_default. Each int32_t may be WS_AUTO. */
typedef struct ws_city_params {
    uint64_t seed;
    const char *name; /* NULL for one from the seed. */
    int32_t population;
    int32_t coast;      /* ws_coast */
    int32_t river;      /* ws_city_river */
    int32_t terrain;    /* ws_terrain */
    int32_t climate;    /* ws_climate */
    int32_t tech_level; /* 1 to WS_MAX_TECH_LEVEL */
    int32_t pattern;    /* ws_street_pattern */
    ws_tags tags;
    int32_t segments; /* The most road segments to lay. */
} ws_city_params;

extern const ws_schema ws_city_schema;

/* The same parameters with none left WS_AUTO. They must be valid. */
ws_city_params ws_city_settle(const ws_city_params *params);

typedef ws_bounds ws_city_box;
typedef ws_polygon ws_city_shape;

/* Ground of any shape. The first ring is its edge, and the others are holes. */
typedef struct ws_city_area {
    const ws_city_shape *rings;
    int32_t ring_count;
} ws_city_area;

/* A straight segment between two nodes. Roads meet nowhere else. */
typedef struct ws_city_road {
    int32_t from, to;
    int32_t street;
    int32_t first_lot, lot_count;
    bool bridge;
} ws_city_road;

/* Roads that run on from one another under one name, in order. */
typedef struct ws_city_street {
    const char *name;
    int32_t road_class; /* ws_road_class */
    int32_t first_road, road_count;
    float width_m, length_m;
    ws_city_box bounds;
} ws_city_street;

/* Land enclosed by roads, as far as their middles. */
typedef struct ws_city_block {
    ws_city_shape outline;
    ws_city_box bounds;
    int32_t zone; /* ws_land_use */
    int32_t district;
} ws_city_block;

/* A convex plot beside a road, and the building on it. */
typedef struct ws_city_lot {
    ws_city_shape outline;
    ws_vec2 corner; /* The origin of the building's outline. */
    ws_vec2 along;  /* Its x axis, of unit length. Its y axis is (-along.y, along.x). */
    ws_building building;
    int32_t road;
    int32_t block; /* -1 where roads do not enclose it. */
    int32_t house_number;
    float garden_m; /* How far the lot reaches behind the building. */
} ws_city_lot;

typedef struct ws_city_field {
    ws_city_shape outline; /* Convex. */
    ws_city_box bounds;
    ws_vec2 furrows; /* Their direction, of unit length. */
    int32_t crop;    /* 0 to WS_CITY_CROPS - 1 */
} ws_city_field;

#define WS_CITY_CROPS 6

typedef struct ws_city_district {
    const char *name;
    ws_vec2 centre;
    int32_t pattern; /* ws_street_pattern, but never mixed. */
} ws_city_district;

/* A straight piece of town wall, with a tower at each end, or a pier from the shore. */
typedef struct ws_city_span {
    ws_vec2 ends[2];
} ws_city_span;

/* Square grids of side by side samples, which span the site from edge to edge. */
typedef struct ws_city_site {
    double half_m; /* The site runs from -half_m to half_m on both axes. */
    double cell_m, cells_per_m;
    int32_t side;
    float *shore_m; /* Distance from the water's edge; negative on the water. */
    float *elevation_m;
    float *woods_m;  /* Roughly, distance into the woods; negative outside them. */
    float *water_m;  /* The level of the nearest water; NULL where that is 0 everywhere. */
    double lowest_m; /* Of the ground and the water's surface. */
} ws_city_site;

/* The rest of these types are for towns that stand on a planet's ground. */

/* A straight piece of a stream. */
typedef struct ws_city_stream {
    ws_vec2 ends[2];
    float width_m;
} ws_city_stream;

typedef enum ws_facility_kind {
    WS_FACILITY_LANDING_FIELD,
    WS_FACILITY_MINE,
    WS_FACILITY_TANK_FARM,
    WS_FACILITY_SOLAR_ARRAY,
    WS_FACILITY_GREENHOUSE
} ws_facility_kind;

extern const char *const ws_facility_kind_names[];

/* A level rectangle beside a road, with the same axes as a lot. */
typedef struct ws_city_facility {
    int32_t kind; /* ws_facility_kind */
    int32_t road;
    ws_vec2 corner, along;
    float width_m, depth_m, elevation_m;
} ws_city_facility;

typedef struct ws_city_setting {
    bool on_planet;
    bool sealed; /* The air cannot be breathed, so it is built as on a barren world. */
    double latitude, longitude, planet_radius_m;
    int32_t climate, tech_level; /* As the planet has them. A sealed town's parameters differ. */
    ws_tags ground;              /* Volcanic, toxic or frozen, whatever its own tags are. */
} ws_city_setting;

typedef struct ws_city {
    ws_city_params params; /* Settled, and with its name. */
    ws_city_site site;
    ws_city_box built; /* Around the lots. */
    const ws_vec2 *nodes;
    const ws_city_road *roads;
    const ws_city_street *streets;
    const ws_city_block *blocks; /* The first is the central square. */
    const ws_city_lot *lots;
    const ws_city_district *districts;
    const ws_city_field *fields;
    const ws_city_area *waters;
    const ws_city_span *walls, *piers;
    int32_t node_count, road_count, street_count, block_count, lot_count, district_count;
    int32_t field_count, water_count, wall_count, pier_count;
    int32_t bridge_count, tallest_storeys;
    ws_city_setting setting;
    const ws_city_stream
        *brooks; /* Too narrow for the site's grids. Roads cross them by culverts. */
    const ws_city_facility *facilities;
    int32_t brook_count, facility_count;
} ws_city;

/* Fills *out from the arena. On failure *out is unchanged. */
ws_status ws_city_generate(ws_arena *arena, const ws_city_params *params, ws_city *out);

/* The same, with names from a content pack. content may be NULL. */
ws_status ws_city_generate_with(ws_arena *arena, const ws_content *content,
                                const ws_city_params *params, ws_city *out);

/* One of the site's grids at any place, smoothly. */
double ws_city_sample(const ws_city_site *site, const float *grid, ws_vec2 at);

/* A point of a building's outline, as a place in the city. */
static inline ws_vec2 ws_city_lot_point(const ws_city_lot *lot, ws_vec2 point)
{
    ws_vec2 place = {lot->corner.x + lot->along.x * point.x - lot->along.y * point.y,
                     lot->corner.y + lot->along.y * point.x + lot->along.x * point.y};
    return place;
}

/* The outline of a lot's building, as places in the city. Returns their count. */
int32_t ws_city_lot_footprint(const ws_city_lot *lot, ws_vec2 out[WS_BUILDING_MAX_CORNERS]);

/* The height of the ground under a lot's building. */
double ws_city_lot_elevation(const ws_city *city, const ws_city_lot *lot);

/* The indices of what lies at a place, each -1 for none. */
typedef struct ws_city_spot {
    int32_t lot, block, district;
    int32_t road; /* The lot's road, or the one underfoot. */
} ws_city_spot;

ws_city_spot ws_city_at(const ws_city *city, ws_vec2 at);

/* A street-map tile. The site fills the one tile of zoom 0. */
ws_status ws_city_draw_tile(ws_arena *arena, const ws_city *city, const ws_tile *tile, bool labels,
                            ws_raster *out);

/* A square map of the built-up area, with its title and scale. */
ws_status ws_city_draw_map(ws_arena *arena, const ws_city *city, int32_t size_px, bool labels,
                           ws_raster *out);

typedef struct ws_city_view {
    int32_t width, height;
    double x_m, y_m;  /* The place at the picture's centre. */
    int32_t shrink;   /* Pixels of the buildings' art to one of the picture's. */
    int32_t rotation; /* Quarter turns, 0 to 3. At 0 north is to the upper right. */
    bool night;
} ws_city_view;

extern const ws_schema ws_city_view_schema;

ws_status ws_city_draw_isometric(ws_arena *arena, const ws_city *city, const ws_city_view *view,
                                 ws_raster *out);

enum {
    WS_CITY_CELL_M = 4,
    WS_CITY_CELL_PX = 16,
    WS_CITY_TILESET_COLUMNS = 16,
    WS_CITY_TILESET_ROWS = 12,
    WS_CITY_MAX_CELLS = 1024,
    WS_CITY_CELL_LAYERS = 4
};

/* "ground", "water", "roads" and "structures". */
extern const char *const ws_city_cell_layer_names[WS_CITY_CELL_LAYERS];

/*
 * A square of side by side cells about the central square, for games on a grid. Each layer is row
 * by row, and a cell is 0 for nothing, or else 1 more than an index into the tileset.
 */
ws_status ws_city_cells(ws_arena *arena, const ws_city *city, int32_t side,
                        uint32_t *out[WS_CITY_CELL_LAYERS]);

/* The same for every city. */
ws_status ws_city_draw_tileset(ws_arena *arena, ws_raster *out);

/* The ground, roads and extruded buildings, with x to the east and z to the south. */
ws_status ws_city_mesh(ws_arena *arena, const ws_city *city, ws_mesh *out);
/* Zeros give the model of ws_city_mesh. The other members apply only with detail. */
typedef struct ws_city_mesh_params {
    bool detail;        /* Buildings have windows and doors, and there are trees and bridges. */
    int32_t focus_m[2]; /* Where the detail is finest. It falls away to plain blocks. */
    bool collision, night;
} ws_city_mesh_params;

extern const ws_schema ws_city_mesh_schema;

ws_status ws_city_mesh_with(ws_arena *arena, const ws_city *city, const ws_city_mesh_params *params,
                            ws_mesh *out);

WS_END_API

#endif
