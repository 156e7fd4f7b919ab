/*
 * The eight galaxies of Elite (Ian Bell and David Braben, Acornsoft, 1984), computed as the BBC
 * Micro's disc version computes them.
 */
#ifndef WORLDSEED_ELITE_H
#define WORLDSEED_ELITE_H

#include <worldseed/content.h>
#include <worldseed/params.h>
#include <worldseed/raster.h>

WS_BEGIN_API

enum {
    WS_ELITE_GALAXIES = 8,
    WS_ELITE_SYSTEMS = 256,
    WS_ELITE_GOODS = 17,
    WS_ELITE_FULL_TANK_TENTHS = 70,
    WS_ELITE_DESCRIPTION_SIZE = 320
};

typedef struct ws_elite_params {
    int32_t galaxy; /* 1 to 8. */
} ws_elite_params;

extern const ws_schema ws_elite_schema;

/* The labels of the game's codes. Each list ends with NULL. */
extern const char *const ws_elite_economy_names[], *const ws_elite_government_names[];

typedef struct ws_elite_system {
    int32_t galaxy, index;
    uint16_t seed[3];
    char name[9];
    int32_t x, y; /* 0 to 255. A unit of x is 0.4 light years, and a unit of y half that. */
    int32_t economy, government;
    int32_t tech_level; /* As the game shows it: 1 to 15. */
    double population_billions;
    int32_t productivity_mcr, radius_km;
    char species[40];
} ws_elite_system;

typedef struct ws_elite_galaxy {
    int32_t number;
    ws_elite_system systems[WS_ELITE_SYSTEMS];
} ws_elite_galaxy;

/* Fills *out. On failure *out is unchanged. */
ws_status ws_elite_generate(const ws_elite_params *params, ws_elite_galaxy *out);

/* The first system from index `from` on with that name, in any letter case; -1 if there is none. */
int32_t ws_elite_find(const ws_elite_galaxy *galaxy, const char *name, int32_t from);

/* From our own grammar, not the game's, and true to the system's facts. content may be NULL. */
void ws_elite_describe(const ws_content *content, const ws_elite_system *system,
                       char out[WS_ELITE_DESCRIPTION_SIZE]);

/* In tenths of a light year, rounded as the game does, but without its 16-bit overflow. */
int32_t ws_elite_distance_tenths(const ws_elite_system *a, const ws_elite_system *b);

typedef struct ws_elite_good {
    const char *name, *unit;
    double price; /* Credits. */
    int32_t quantity;
} ws_elite_good;

/* The game draws the fluctuation at random on each arrival. */
void ws_elite_market(const ws_elite_system *system, uint8_t fluctuation,
                     ws_elite_good out[WS_ELITE_GOODS]);

typedef struct ws_elite_jump {
    const ws_elite_system *system;
    double distance_ly;
} ws_elite_jump;

/* The other systems within range, nearest first, and their count. */
int32_t ws_elite_neighbours(const ws_elite_galaxy *galaxy, int32_t index, int32_t range_tenths,
                            ws_elite_jump out[WS_ELITE_SYSTEMS]);

typedef struct ws_elite_trip {
    int32_t from, to; /* Indexes. */
    int32_t range_tenths;
    bool fewest_jumps; /* Otherwise the least fuel. The other measure breaks ties. */
} ws_elite_trip;

typedef struct ws_elite_route {
    ws_elite_jump hops[WS_ELITE_SYSTEMS]; /* Ends included, each with the jump that reaches it. */
    int32_t hop_count;                    /* 0 if there is no way. */
    double distance_ly;
} ws_elite_route;

/* The best route. As in the game, there is no jump between two systems at distance 0. */
ws_status ws_elite_find_route(ws_arena *arena, const ws_elite_galaxy *galaxy,
                              const ws_elite_trip *trip, ws_elite_route *out);

/* The whole galaxy and the jumps that a full tank allows. route may be NULL. */
ws_status ws_elite_render_chart(ws_arena *arena, const ws_elite_galaxy *galaxy,
                                const ws_elite_route *route, ws_raster *out);

/* The surroundings of one system, with a circle at the range. */
ws_status ws_elite_render_short_range(ws_arena *arena, const ws_elite_galaxy *galaxy, int32_t index,
                                      int32_t range_tenths, ws_raster *out);

WS_END_API

#endif
