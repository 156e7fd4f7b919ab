/* Planets and moons: drifting plates on a sphere, and the weather, rivers and towns that follow. */
#ifndef WORLDSEED_PLANET_H
#define WORLDSEED_PLANET_H

#include <worldseed/params.h>
#include <worldseed/tags.h>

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
    ws_tags tags;
    double population;
    int32_t tech_level;
    const char *name;
    int32_t cells;
} ws_planet_params;

extern const ws_schema ws_planet_schema;

#endif
