/* The small places between a planet's listed towns. */
#ifndef WS_GEN_SETTLEMENT_PLACES_H
#define WS_GEN_SETTLEMENT_PLACES_H

#include <worldseed/content.h>

#include "gen/settlement/network.h"

typedef enum ws_place_kind {
    WS_PLACE_VILLAGE,
    WS_PLACE_FARM,
    WS_PLACE_MINE,
    WS_PLACE_OUTPOST,
    WS_PLACE_RUIN, /* Nobody lives in this or the next two. */
    WS_PLACE_CAVE,
    WS_PLACE_WRECK,
    WS_PLACE_KIND_COUNT
} ws_place_kind;

extern const char *const ws_place_kind_names[WS_PLACE_KIND_COUNT + 1];

enum {
    WS_MAX_PLACE_CELLS = 4096 /* In one search. */
};

#define WS_PLACE_CELL_M 12000.0

/* Nothing of a place is farther than this from its centre. */
#define WS_PLACE_REACH_M 1700.0

typedef struct ws_surface_place {
    int32_t id, kind, population;
    uint64_t seed;
    double latitude, longitude, elevation_m;
    int32_t biome, terrain;
    const char *name; /* NULL until ws_place_name. */
} ws_surface_place;

typedef struct ws_place_list {
    ws_surface_place *places; /* In order of id. */
    int32_t count;
} ws_place_list;

/* In degrees. If west is greater than east, it crosses the date line. */
typedef struct ws_degree_box {
    double west, south, east, north;
} ws_degree_box;

/* A box that holds a disc. */
ws_degree_box ws_degree_box_around(const ws_planet *planet, ws_ground_disc disc);

/* How many cells of the lattice a search of the box would visit. */
int64_t ws_places_cell_count(double radius_km, ws_degree_box box);

/* The places within a box. WS_ERR_LIMIT if that takes more than WS_MAX_PLACE_CELLS. */
ws_status ws_places_within(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                           ws_degree_box box, ws_place_list *out);

/* The place with an id: a list of one, or of none. */
ws_status ws_places_find(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                         int32_t id, ws_place_list *out);

/* A cell's spot is a ws_surface_place with only its id, seed and position. This lists those in a
 * box. */
ws_status ws_place_spots_within(ws_arena *arena, const ws_planet *planet, ws_degree_box box,
                                ws_place_list *out);

/* The spot of the next cell to the east or south; at the south pole, its own. */
ws_surface_place ws_place_spot_beside(const ws_planet *planet, const ws_surface_place *spot,
                                      bool south);

/* Turns spots into places. Where nothing stands, the kind becomes WS_PLACE_KIND_COUNT. */
ws_status ws_places_found(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                          ws_place_list spots);

/* Whether a place at this point could overlap a listed town. */
bool ws_place_is_near_town(const ws_planet *planet, ws_vec3 point);

/* Sets its name. content may be NULL. Returns false when memory runs out. */
bool ws_place_name(ws_arena *arena, const ws_content *content, const ws_planet *planet,
                   ws_surface_place *place);

/* Its ws_interior_kind, or WS_AUTO if it has no interior. */
int32_t ws_place_interior_kind(const ws_surface_place *place);

/* For a place with people. */
ws_town_spec ws_place_town(const ws_planet *planet, const ws_surface_place *place);

#endif
