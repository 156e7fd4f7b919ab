/* Single buildings, as facts, as isometric pixel art and as 3D models. */
#ifndef WORLDSEED_BUILDING_H
#define WORLDSEED_BUILDING_H

#include <worldseed/mesh.h>
#include <worldseed/params.h>
#include <worldseed/raster.h>
#include <worldseed/tags.h>
#include <worldseed/vector.h>

WS_BEGIN_API

#define WS_MAX_TECH_LEVEL 15
#define WS_STOREY_M 3.5

enum {
    WS_BUILDING_MIN_SIDE_M = 5,
    WS_BUILDING_MAX_SIDE_M = 64,
    WS_BUILDING_MAX_STOREYS = 80,
    WS_BUILDING_MAX_CORNERS = 12,
    WS_BUILDING_COLOURS = 48, /* The most in a sprite's palette. */
    WS_BUILDING_TILE_M = 16,  /* The side of the ground tile that is drawn 64 px wide. */
    WS_BUILDING_TILE_PX = 64
};

typedef enum ws_climate {
    WS_CLIMATE_TEMPERATE,
    WS_CLIMATE_TROPICAL,
    WS_CLIMATE_ARID,
    WS_CLIMATE_COLD,
    WS_CLIMATE_BARREN /* Nothing grows in the open. */
} ws_climate;

typedef enum ws_land_use {
    WS_ZONE_RESIDENTIAL,
    WS_ZONE_COMMERCIAL,
    WS_ZONE_INDUSTRIAL,
    WS_ZONE_CIVIC,
    WS_ZONE_FARM,
    WS_ZONE_PARK, /* This and the next hold no buildings. */
    WS_ZONE_PLAZA
} ws_land_use;

typedef enum ws_building_type {
    WS_BUILDING_HOUSE,
    WS_BUILDING_APARTMENTS,
    WS_BUILDING_SHOP,
    WS_BUILDING_OFFICE,
    WS_BUILDING_FACTORY,
    WS_BUILDING_WAREHOUSE,
    WS_BUILDING_TEMPLE,
    WS_BUILDING_HALL,
    WS_BUILDING_KEEP,
    WS_BUILDING_BARN,
    WS_BUILDING_WINDMILL
} ws_building_type;

typedef enum ws_building_style {
    WS_STYLE_TIMBER,
    WS_STYLE_LOG,
    WS_STYLE_ADOBE,
    WS_STYLE_BAMBOO,
    WS_STYLE_BRICK,
    WS_STYLE_STUCCO,
    WS_STYLE_CLAPBOARD,
    WS_STYLE_CONCRETE,
    WS_STYLE_GLASS,
    WS_STYLE_FUTURE,
    WS_STYLE_HABITAT
} ws_building_style;

/* The wings of L, T and U shapes reach back from the street. */
typedef enum ws_footprint {
    WS_FOOTPRINT_BOX,
    WS_FOOTPRINT_L,
    WS_FOOTPRINT_T,
    WS_FOOTPRINT_U,
    WS_FOOTPRINT_ROUND
} ws_footprint;

typedef enum ws_roof {
    WS_ROOF_FLAT,
    WS_ROOF_GABLE,
    WS_ROOF_HIP,
    WS_ROOF_MANSARD,
    WS_ROOF_SAWTOOTH,
    WS_ROOF_DOME
} ws_roof;

/* As URLs and JSON spell them. Each ends with NULL. */
extern const char *const ws_climate_names[], *const ws_land_use_names[];
extern const char *const ws_building_type_names[], *const ws_building_style_names[];
extern const char *const ws_footprint_names[], *const ws_roof_names[];

/* Start from ws_params_default. Each int32_t may be WS_AUTO. */
typedef struct ws_building_params {
    uint64_t seed;
    int32_t zone;    /* ws_land_use, up to WS_ZONE_FARM */
    int32_t type;    /* ws_building_type, which must belong to the zone */
    int32_t style;   /* ws_building_style */
    int32_t climate; /* ws_climate */
    int32_t tech_level;
    int32_t width_m, depth_m; /* Along the street, and back from it. */
    int32_t storeys;
} ws_building_params;

extern const ws_schema ws_building_schema;

/* Small, since a city holds a great many. */
typedef struct ws_building {
    uint64_t seed;
    uint8_t zone, type, style, climate, tech_level;
    uint8_t width_m, depth_m, storeys;
    uint8_t footprint; /* ws_footprint */
    uint8_t roof;      /* ws_roof */
    uint8_t setbacks;
    float height_m;                    /* Of the walls. */
    uint32_t wall_colour, roof_colour; /* 0xRRGGBB */
} ws_building;

ws_land_use ws_building_zone(ws_building_type type);

/* On failure *out is unchanged. */
ws_status ws_building_generate(const ws_building_params *params, ws_building *out);

/* The parameters that make this very building. */
ws_building_params ws_building_to_params(const ws_building *building);

/* The footprint's corners in metres, x along the street and y back from it. Returns their count. */
int32_t ws_building_outline(const ws_building *building, ws_vec2 out[WS_BUILDING_MAX_CORNERS]);

typedef struct ws_building_view {
    int32_t rotation; /* Quarter turns, 0 to 3. At 0 the front faces the lower left. */
    bool night;
    bool ground;   /* Draw the tiles that it stands on. */
    int32_t scale; /* Whole pixels to a pixel of the art. */
} ws_building_view;

extern const ws_schema ws_building_view_schema;

/* A sprite's size and place on an isometric grid, before it is scaled. All rotations share them. */
typedef struct ws_building_frame {
    int32_t width_px, height_px;
    int32_t tiles_wide, tiles_deep;
    int32_t anchor_px[2]; /* The centre of its ground. */
} ws_building_frame;

ws_building_frame ws_building_measure(const ws_building *building);

/* Indexed pixel art on a clear background. */
ws_status ws_building_draw(ws_arena *arena, const ws_building *building,
                           const ws_building_view *view, ws_raster *out);

/* Zeros give the finest model, by day. */
typedef struct ws_building_mesh_params {
    ws_model_detail detail;
    bool night;    /* Its windows and signs shine. */
    bool interior; /* It has its rooms, stairs and furniture, and an open front door. */
} ws_building_mesh_params;

/*
 * The building of the sprite as a low-poly model, in the coordinates of its outline: x along the
 * street and z back from it. A marker named "door" is on the ground just outside the way in.
 */
ws_status ws_building_mesh(ws_arena *arena, const ws_building *building,
                           const ws_building_mesh_params *params, ws_mesh *out);

WS_END_API

#endif
