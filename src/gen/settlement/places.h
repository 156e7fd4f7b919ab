/* The small places between a planet's listed towns. */
#ifndef WS_GEN_SETTLEMENT_PLACES_H
#define WS_GEN_SETTLEMENT_PLACES_H

#include <worldseed/content.h>

#include "gen/settlement/lane_tree.h"

typedef enum ws_place_kind {
    WS_PLACE_TOWN, /* Larger than a village, but smaller than any listed town. */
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

/* Nothing of a place is farther than this from its centre. */
#define WS_PLACE_REACH_M 2000.0

/* No place is nearer than this to a coarse trace of a road, so the final course passes it by. */
#define WS_PLACE_ROAD_GAP_M 2600.0

/* A place that is nearer than this to a road has a lane straight to it. */
#define WS_LONGEST_SPUR_M 6000.0

typedef struct ws_surface_place {
    int32_t id, kind, population;
    uint64_t seed;
    double latitude, longitude, elevation_m;
    int32_t biome, terrain;
    const char *name; /* NULL until ws_place_name. */
    bool has_spur;
    ws_vec3 spur_end; /* A point of the road's own course. */
} ws_surface_place;

typedef struct ws_place_list {
    ws_surface_place *places; /* In order of id. */
    int32_t count;
} ws_place_list;

/* How well a spot suits people, or 0 if it is wet, steep or cut off from the roads. */
double ws_spot_habitability(ws_lane_tree *tree, const ws_lattice_spot *spot);

/* The most people that the best land holds in a square, on average. */
double ws_most_people_per_square(const ws_planet *planet);

/*
 * Sets the network's people_per_square, so that the places hold about as many people as the planet
 * has outside its listed towns. Until then nobody lives in them. The arena is for scratch.
 */
ws_status ws_places_share_out_people(ws_arena *arena, const ws_planet *planet,
                                     ws_road_network *network);

/* The places within a box. WS_ERR_LIMIT if that takes more than WS_MAX_PLACE_CELLS. */
ws_status ws_places_within(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                           ws_degree_box box, ws_place_list *out);

/* The place with an id: a list of one, or of none. */
ws_status ws_places_find(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                         int32_t id, ws_place_list *out);

/*
 * Fills a place for each spot, unless it sets tree->failed. Where nothing stands, the kind is
 * WS_PLACE_KIND_COUNT. With only_people, so may be that of a ruin, cave or wreck.
 */
void ws_places_at_spots(ws_lane_tree *tree, ws_spot_list list, bool only_people,
                        ws_surface_place *out);

static inline ws_lattice_spot ws_place_spot(const ws_surface_place *place)
{
    return (ws_lattice_spot){place->id, place->seed, place->latitude, place->longitude,
                             ws_sphere_from_degrees(place->latitude, place->longitude)};
}

/* Sets its name. content may be NULL. Returns false when memory runs out. */
bool ws_place_name(ws_arena *arena, const ws_content *content, const ws_planet *planet,
                   ws_surface_place *place);

/* Its ws_interior_kind, or WS_AUTO if it has no interior. */
int32_t ws_place_interior_kind(const ws_surface_place *place);

/* For a place with people. */
ws_town_spec ws_place_town(const ws_planet *planet, const ws_surface_place *place);

#endif
