/* Cities: a road network grown over a site, with its blocks, lots and buildings. */
#ifndef WORLDSEED_CITY_H
#define WORLDSEED_CITY_H

#include <worldseed/building.h>

enum {
    WS_CITY_MIN_POPULATION = 20,
    WS_CITY_MAX_POPULATION = 50000000,
    WS_CITY_MAX_NAME = 64 /* In bytes. */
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

/* As URLs and JSON spell them. Each ends with NULL. */
extern const char *const ws_coast_names[], *const ws_city_river_names[];
extern const char *const ws_terrain_names[], *const ws_street_pattern_names[];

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
} ws_city_params;

extern const ws_schema ws_city_schema;

#endif
