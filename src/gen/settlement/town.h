/*
 * People on a planet's ground. Start reading here.
 *
 *   network.c  Which listed towns are joined by roads, through which cells, and by which gates.
 *   trace.c    A road's course between two cells, refined only where and as far as it is wanted.
 *   byways.c   Which other cells are settled, and the minor roads from them to those roads.
 *   lattice.c  One spot to each square of 12 km, where a small place may stand.
 *   lane_tree.c  The way from each spot, through others, to a byway, a road or a town.
 *   places.c   Villages, mines, ruins and the like.
 *   census.c   How the planet's other people are shared out among those.
 *   lanes.c    The parts of the lane tree that those people use.
 *   locality.c  The places, lanes and byways that neighbouring tiles share.
 *   town.c     A listed town or a village: the ground is sampled, and gen/city grows on it.
 *   grade.c    What roads and buildings do to the ground's height.
 *   structures.c  The buildings, bridges and so on of a region, for 3D models.
 *   region.c   All of these that one tile or patch can show, as an overlay for the ground sampler.
 *
 * Everything here reads the natural ground, so nothing depends on the order in which it is made.
 */
#ifndef WS_GEN_SETTLEMENT_TOWN_H
#define WS_GEN_SETTLEMENT_TOWN_H

#include "gen/planet/ground/ground.h"
#include "gen/settlement/grade.h"

enum {
    WS_MAX_GATES = 16,
    WS_FIRST_PLACE_ID = 1000000,       /* Well clear of the settlements' indices. */
    WS_WIDEST_PLACE_POPULATION = 12000 /* A place with more people has no more streets. */
};

/* All that a town is grown from, besides its planet. */
typedef struct ws_town_spec {
    int32_t id; /* An index into the planet's settlements, or a place's id. */
    double latitude, longitude;
    ws_city_params city;       /* As the planet reports them. */
    const ws_content *content; /* For its streets' names; may be NULL. */
    bool capital;
    int32_t gate_count;
    ws_vec2 gates[WS_MAX_GATES]; /* In metres east and south. */
} ws_town_spec;

/* Each from 0 to 1. */
typedef struct ws_land_mask {
    float developed; /* Built on, so the ground takes the town's smoother heights. */
    float cleared;   /* Without wild plants. */
} ws_land_mask;

typedef struct ws_town {
    ws_city city;
    ws_flat_map map; /* In metres, as the city has them. */
    ws_earthworks earthworks;
    ws_land_mask *masks; /* A grid like the site's. */
} ws_town;

/* The most segments that the town with an id may have, from its planet's parameters alone. */
int32_t ws_town_most_segments(const ws_planet_params *params, int32_t id);

int32_t ws_widest_place_segments(void);

/* Whether a small place at this point could overlap a listed town. */
bool ws_is_near_town(const ws_planet *planet, ws_vec3 point);

/* The size of a town's site, with no grids. */
ws_city_site ws_town_site(const ws_planet *planet, const ws_city_params *city);

/* About how far a town's streets reach. */
double ws_town_radius_m(const ws_planet *planet, const ws_city_params *city);

/* Fills *out from the arena. It does not point into planet or spec. */
ws_status ws_town_generate(ws_arena *arena, const ws_planet *planet, const ws_town_spec *spec,
                           ws_town *out);

static inline double ws_planet_radius_m(const ws_planet *planet)
{
    return 1000 * planet->traits.radius_km;
}

#endif
