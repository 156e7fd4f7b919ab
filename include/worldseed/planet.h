/* Planets and moons: drifting plates on a sphere, and the weather, rivers and towns that follow. */
#ifndef WORLDSEED_PLANET_H
#define WORLDSEED_PLANET_H

#include <worldseed/city.h>
#include <worldseed/mesh.h>
#include <worldseed/tile.h>

WS_BEGIN_API

typedef enum ws_planet_type {
    WS_PLANET_TEMPERATE,
    WS_PLANET_OCEAN,
    WS_PLANET_DESERT,
    WS_PLANET_ICE,
    WS_PLANET_LAVA,
    WS_PLANET_BARREN,
    WS_PLANET_TOXIC,
    WS_PLANET_GAS_GIANT,
    WS_PLANET_ICE_GIANT,
    WS_PLANET_TYPE_COUNT
} ws_planet_type;

/* As URLs and JSON spell them. Ends with NULL. */
extern const char *const ws_planet_type_names[WS_PLANET_TYPE_COUNT + 1];

/*
 * All but the seed and cells may be left to the seed, as WS_AUTO, no tags or no name. Whatever is
 * given, the planet reports back unchanged.
 */
typedef struct ws_planet_params {
    uint64_t seed;
    int32_t type;         /* ws_planet_type */
    double temperature_k; /* The surface's mean; a giant's cloud tops. */
    double water;         /* The share of the surface under sea: water, ice, lava or acid. */
    double radius_km;
    double pressure_bar; /* At sea level; 0 for no air. */
    int32_t rings;       /* 0 or 1. */
    double ring_inner_radii, ring_outer_radii;
    double day_hours;
    ws_tags tags;
    double population;
    int32_t tech_level;
    const char *name;
    int32_t cells;
} ws_planet_params;

extern const ws_schema ws_planet_schema;

/* Rings must end at least 0.01 radii farther out than they start. */
bool ws_planet_rings_valid(const ws_planet_params *params);

typedef enum ws_biome {
    WS_BIOME_OCEAN,
    WS_BIOME_SEA_ICE,
    WS_BIOME_LAKE,
    WS_BIOME_GLACIER,
    WS_BIOME_TUNDRA,
    WS_BIOME_TAIGA,
    WS_BIOME_FOREST,
    WS_BIOME_GRASSLAND,
    WS_BIOME_SHRUBLAND,
    WS_BIOME_DESERT,
    WS_BIOME_SAVANNA,
    WS_BIOME_RAINFOREST,
    WS_BIOME_ALPINE,
    WS_BIOME_LAVA,
    WS_BIOME_BASALT,
    WS_BIOME_REGOLITH,
    WS_BIOME_HIGHLANDS,
    WS_BIOME_ACID,
    WS_BIOME_SULPHUR_FLATS,
    WS_BIOME_MIRE,
    WS_BIOME_CLOUD_DECK,
    WS_BIOME_COUNT
} ws_biome;

typedef enum ws_planet_surface {
    WS_SURFACE_LAND,
    WS_SURFACE_SEA,
    WS_SURFACE_LAKE,
    WS_SURFACE_GAS
} ws_planet_surface;

/* Each ends with NULL. */
extern const char *const ws_biome_names[WS_BIOME_COUNT + 1], *const ws_planet_surface_names[];

enum {
    WS_PLANET_MAX_NEIGHBOURS = 10,
    WS_PLANET_MAX_PLATES = 28,
    WS_PLANET_MAX_ZOOM = 18,
    WS_PLANET_STANDARD_ZOOM = 12, /* That of ws_planet_at, and of the settlements. */
    WS_PLANET_MAX_WIDTH = 8192,
    WS_PLANET_MAX_HEIGHT_M = 16384 /* Heights lie within this much of sea level. */
};

/* A unit vector: z points north, x to longitude 0 and y to longitude 90 east. */
typedef struct ws_planet_site {
    float x, y, z;
} ws_planet_site;

/* The part of the sphere that is nearer to one site than to any other. */
typedef struct ws_planet_cell {
    ws_planet_site site;
    int32_t neighbour_count;
    int32_t neighbours[WS_PLANET_MAX_NEIGHBOURS]; /* Anticlockwise, seen from space. */
    float share;                                  /* Of the whole surface. */
    float elevation_m;
    float stress; /* How hard plates meet nearby: above 0 they converge, below it they part. */
    float temperature_k;
    float rain_mm; /* In a year. */
    float wind_east_m_s, wind_north_m_s;
    int32_t downstream; /* The neighbour that it drains to; -1 for none. */
    float flow_m3_s;
    float water_level_m; /* Of its river or lake. */
    uint8_t plate;
    uint8_t surface; /* ws_planet_surface */
    uint8_t biome;   /* ws_biome */
    bool river;
} ws_planet_cell;

typedef struct ws_planet_plate {
    ws_vec3 centre;
    ws_vec3 spin;    /* A point p on the plate moves by spin x p. */
    double reach;    /* Its head start, in radii, in claiming ground. */
    double buoyancy; /* Above 0 it is continental. The less buoyant of two plates goes under. */
} ws_planet_plate;

typedef struct ws_settlement {
    double latitude, longitude; /* In degrees. */
    double elevation_m;
    int32_t cell;
    uint8_t biome; /* ws_biome */
    bool capital, river;
    ws_city_params city; /* Its name and size, and the ground that it stands on. */
} ws_settlement;

typedef struct ws_planet {
    ws_planet_params traits; /* The parameters, with nothing left to the seed. */
    bool ringed;             /* traits.rings, as a boolean. */
    double axial_tilt_degrees;
    double highest_m, lowest_m; /* Among the cells. */
    int32_t river_count, lake_count;
    ws_planet_cell *cells; /* traits.cells of them, roughly from north to south. */
    ws_planet_plate plates[WS_PLANET_MAX_PLATES];
    int32_t plate_count;
    ws_settlement *settlements; /* The largest first. */
    int32_t settlement_count;
    const struct ws_planet_atlas *atlas;     /* What maps are drawn from; NULL for a giant. */
    const struct ws_ground_overlay *overlay; /* Towns and roads; NULL as it is generated. */
} ws_planet;

/* Fills *out from the arena. On failure *out is unchanged. */
ws_status ws_planet_generate(ws_arena *arena, const ws_planet_params *params, ws_planet *out);

/* The same, with names from a content pack. content may be NULL. */
ws_status ws_planet_generate_with(ws_arena *arena, const ws_content *content,
                                  const ws_planet_params *params, ws_planet *out);

static inline bool ws_planet_is_giant(const ws_planet_params *traits)
{
    return traits->type == WS_PLANET_GAS_GIANT || traits->type == WS_PLANET_ICE_GIANT;
}

/* A cell's corners, anticlockwise. Corner n lies between neighbours n and n + 1. */
void ws_planet_corners(const ws_planet *planet, int32_t cell,
                       ws_vec3 corners[WS_PLANET_MAX_NEIGHBOURS]);

/* One spot, as a tile shows it: at WS_PLANET_STANDARD_ZOOM, unless another is asked for. */
typedef struct ws_planet_spot {
    double latitude, longitude;
    double elevation_m;  /* Of the ground, which may be under water. */
    double depth_m;      /* Of the sea or lake; and from zoom 14, of a river. */
    double ruggedness_m; /* The height of the hills about it. */
    double temperature_k, rain_mm;
    int32_t cell, plate;
    uint8_t surface; /* ws_planet_surface */
    uint8_t biome;   /* ws_biome */
    bool river;
} ws_planet_spot;

/* Latitude is from -90 to 90 and longitude from -180 to 180. The arena is for scratch. */
ws_status ws_planet_at(ws_arena *arena, const ws_planet *planet, double latitude, double longitude,
                       ws_planet_spot *out);

/* The same, as the tiles of any zoom up to WS_PLANET_MAX_ZOOM show it. */
ws_status ws_planet_at_zoom(ws_arena *arena, const ws_planet *planet, double latitude,
                            double longitude, int32_t zoom, ws_planet_spot *out);

typedef enum ws_planet_layer {
    WS_PLANET_COLOUR,      /* RGB8, with shaded relief. */
    WS_PLANET_ALBEDO,      /* RGB8, unshaded. */
    WS_PLANET_HEIGHT,      /* GREY16: metres = value / 2 - WS_PLANET_MAX_HEIGHT_M. */
    WS_PLANET_TERRARIUM,   /* RGB8: metres = 256 r + g + b / 256 - 32768. */
    WS_PLANET_BIOME,       /* INDEX8: the index is the ws_biome. */
    WS_PLANET_PLATES,      /* RGB8 */
    WS_PLANET_TEMPERATURE, /* INDEX8 */
    WS_PLANET_RAIN,        /* INDEX8 */
    WS_PLANET_NORMALS,     /* RGB8: red is east, green north and blue up. */
    WS_PLANET_CLOUDS,      /* INDEX8: the index is the opacity. */
    WS_PLANET_NIGHT,       /* RGB8: towns and lava, on black. */
    WS_PLANET_WATER,       /* GREY8: how much of the pixel is open sea, lake or river. */
    WS_PLANET_LAYER_COUNT
} ws_planet_layer;

extern const char *const ws_planet_layer_names[WS_PLANET_LAYER_COUNT + 1];

/* A biome's colour on the biome layer, as 0xRRGGBB. */
uint32_t ws_biome_colour(ws_biome biome);

static inline bool ws_planet_width_valid(int32_t width)
{
    return width >= 16 && width <= WS_PLANET_MAX_WIDTH && width % 2 == 0;
}

/* An equirectangular map, half as tall as it is wide. */
ws_status ws_planet_map(ws_arena *arena, const ws_planet *planet, ws_planet_layer layer,
                        int32_t width, ws_raster *out);

/*
 * A Web Mercator tile. With overlap it is one sample wider and taller, and its outermost samples
 * lie on its edges, so that they equal its neighbours'.
 */
ws_status ws_planet_tile(ws_arena *arena, const ws_planet *planet, ws_planet_layer layer,
                         const ws_tile *tile, bool overlap, ws_raster *out);

/* The same tile's heights in metres, as WS_PIXEL_FLOAT. */
ws_status ws_planet_tile_metres(ws_arena *arena, const ws_planet *planet, const ws_tile *tile,
                                bool overlap, ws_raster *out);

typedef struct ws_globe_params {
    int32_t size; /* Of one frame's side, in pixels; may be WS_AUTO. */
    double latitude,
        longitude;      /* The point that faces the viewer, in degrees; longitude may be WS_AUTO. */
    double sun_degrees; /* How far the sun stands to the viewer's left. */
    bool clouds;
} ws_globe_params;

extern const ws_schema ws_globe_schema;

/* One turn of the lit globe as RGBA8: 1 to 256 frames, in rows of ws_globe_columns(frames). */
ws_status ws_planet_globe(ws_arena *arena, const ws_planet *planet, const ws_globe_params *params,
                          int32_t frames, ws_raster *out);
int32_t ws_globe_columns(int32_t frames);
int32_t ws_globe_size(const ws_globe_params *params, int32_t frames);

/* A textured sphere of radius 1 with its clouds and rings. width is that of its maps. */
ws_status ws_planet_model(ws_arena *arena, const ws_planet *planet, int32_t width, ws_mesh *out);

WS_END_API

#endif
