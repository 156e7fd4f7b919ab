/* The stages of ws_planet_generate, in order, and what passes between them. */
#ifndef WS_GEN_PLANET_STAGES_H
#define WS_GEN_PLANET_STAGES_H

#include "gen/planet/sphere.h"

/* What the atlas needs to know of a cell, beyond what the cell itself keeps. */
typedef struct ws_cell_extras {
    float ruggedness_m;
    float tint, mineral; /* Slow noises that vary the ground's colour. */
    float people;        /* How thickly it is settled, from 0 to about 1. */
} ws_cell_extras;

/* A cell's stream, which runs from its site to the site downstream. */
typedef struct ws_stream_head {
    bool flows;
    int32_t next; /* The cell downstream; or, from a mouth, the deepest sea beside it. */
    ws_planet_site heading;
    float catchment; /* The share of the planet that drains through it. */
    /* The flow that leaves and the largest that enters, as a year's depth over the whole planet. */
    float runoff_mm, inflow_mm;
} ws_stream_head;

/* Whether a cell's stream has water and starts on land, so that it has a profile of its own. */
static inline bool ws_stream_is_graded(const ws_planet *planet, const ws_stream_head *streams,
                                       int32_t cell)
{
    return streams[cell].runoff_mm > 0 && planet->cells[cell].downstream >= 0;
}

/* Settles every parameter that was left to the seed, but for the name. */
void ws_planet_choose_traits(const ws_planet_params *params, ws_planet *planet);

ws_status ws_planet_build_mesh(ws_arena *arena, ws_planet *planet);
ws_status ws_planet_simulate_tectonics(ws_arena *arena, ws_planet *planet, ws_cell_extras *extras);
ws_status ws_planet_simulate_climate(ws_arena *arena, ws_planet *planet);
ws_status ws_planet_drain(ws_arena *arena, ws_planet *planet, ws_stream_head *streams);
void ws_planet_spread_people(const ws_planet *planet, ws_cell_extras *extras);

/* Places the settlements and grades the streams, which depend on each other. */
struct ws_planet_atlas;
ws_status ws_planet_settle(ws_arena *arena, const ws_content *content, ws_planet *planet,
                           struct ws_planet_atlas *atlas, const ws_cell_extras *extras);

/* The ground and the climate, as cities name them. */
ws_terrain ws_planet_terrain(double hills_m);
ws_climate ws_biome_climate(ws_biome biome);

/* The most people that a planet's capital may have, unless that is only a hamlet. */
double ws_planet_largest_town(double people);

/* The cell that holds a point. */
int32_t ws_planet_find_cell(const ws_planet *planet, ws_vec3 point);

/* The cells from *first up to *end include all between two latitudes, in radians. */
void ws_planet_cell_band(const ws_planet *planet, double south, double north, int32_t *first,
                         int32_t *end);

/* The rain that neither dries nor stays as ice. A lava world's ranges leak instead. */
float ws_planet_runoff_mm(const ws_planet_params *traits, const ws_planet_cell *cell);

/* How much colder it is for each metre above the sea. */
float ws_planet_lapse_k_per_m(const ws_planet_params *traits);

/* Whether there is air enough for wind, rain and clouds. */
static inline bool ws_planet_has_weather(const ws_planet_params *traits)
{
    return traits->pressure_bar >= 0.005;
}

/* Deserts and shrubland are drier than the first two, and forests are wetter than the last. */
#define WS_DESERT_WETNESS 0.2F
#define WS_SHRUB_WETNESS 0.36F
#define WS_FOREST_WETNESS 0.75F

/* Rain over what the heat can dry. */
static inline float ws_planet_wetness(float temperature_k, float rain_mm)
{
    return rain_mm / ws_clampf((temperature_k - 262) * 40, 350, 1600);
}

ws_biome ws_planet_biome(const ws_planet_params *traits, ws_planet_surface surface,
                         float elevation_m, float temperature_k, float rain_mm);

/* Below these mean temperatures, the land and the sea are under ice all the year. */
float ws_planet_glacier_k(const ws_planet_params *traits);
float ws_planet_sea_ice_k(const ws_planet_params *traits);

#endif
