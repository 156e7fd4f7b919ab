/*
 * A galaxy of an exact number of stars, for a game that shows its whole map.
 *
 *     ws_small_galaxy_params params = ws_small_galaxy_params_default();
 *     params.stars = 200;
 *     ws_catalogue_make(arena, &galaxy, &params, &galaxy.catalogue);
 *
 * From then on every function that takes the galaxy keeps to the catalogue's stars, lanes and
 * factions. Sectors, ids and names work as before, but most sectors are empty.
 */
#ifndef WORLDSEED_SMALL_GALAXY_H
#define WORLDSEED_SMALL_GALAXY_H

#include <worldseed/galaxy.h>

WS_BEGIN_API

enum {
    WS_SMALL_GALAXY_MIN_STARS = 20,
    WS_SMALL_GALAXY_MAX_STARS = 100000,
    WS_SMALL_GALAXY_MAX_FACTIONS = 100,
    WS_MAX_PLAYERS = 32,
    WS_NO_FACTION = -1
};

typedef struct ws_small_galaxy_params {
    int32_t stars;    /* It must be set. */
    int32_t factions; /* At most stars, or WS_AUTO. */
    double settled;   /* The share of systems with people, or WS_AUTO. Capitals always have some. */
} ws_small_galaxy_params;

extern const ws_schema ws_small_galaxy_schema;

typedef struct ws_catalogue_star {
    ws_vec2 position;
    ws_star_key key;
    float influence; /* As in a ws_claim. */
    int16_t faction; /* An index into the capitals, or WS_NO_FACTION. */
    bool inhabited;
    bool habitable; /* Its main world has air that can be breathed. */
} ws_catalogue_star;

/* Stars are known by their index, in order of sector row, then column, then slot. */
typedef struct ws_catalogue {
    const ws_catalogue_star *stars;
    int32_t star_count, inhabited_count;

    /* Star i has lanes to neighbours[n], for n from first_lane[i] up to first_lane[i + 1]. */
    const int32_t *first_lane, *neighbours;
    int32_t lane_count;
    double longest_lane_ly; /* One that bridges a gap may be over WS_LANE_MAX_LY. */

    const int32_t *capitals;
    int32_t faction_count;

    ws_vec2 least_ly, most_ly; /* The corners of a box around every star. */
    double half_ly;            /* The density map is shrunk to reach this far from the centre. */

    /* The first star of each sector from -half_sectors up to half_sectors, row by row. */
    const int32_t *first_star;
    int32_t half_sectors;
} ws_catalogue;

/*
 * It depends on the galaxy's seed, shape, mix and map, but not on its content, and points into
 * none of them. WS_ERR_MEDIA if the map has too little bright area to hold the stars.
 */
ws_status ws_catalogue_make(ws_arena *arena, const ws_galaxy *galaxy,
                            const ws_small_galaxy_params *params, const ws_catalogue **out);

/* A star's index, or -1 if there is no such star. */
int32_t ws_catalogue_index(const ws_catalogue *catalogue, ws_star_key key);

/* The index of the star nearest to a point. */
int32_t ws_catalogue_nearest(const ws_catalogue *catalogue, ws_vec2 point_ly);

/* One player's home. Its sphere is the systems within the horizon that no rival reaches first. */
typedef struct ws_home {
    int32_t star;
    /*
     * A system is worth 1, and 1 more each if it is habitable or inhabited. This adds up the
     * sphere, with less weight for each jump from home. Ties between players are shared.
     */
    double score;
    double systems;  /* In the sphere. */
    double rival_ly; /* To the nearest other home in a straight line; 0 if there is none. */
} ws_home;

typedef struct ws_homes {
    ws_home homes[WS_MAX_PLAYERS];
    int32_t count;
    int32_t horizon_jumps;
    double fairness; /* The least score over the greatest. */
} ws_homes;

/* The most players that ws_homes_find will place. */
int32_t ws_homes_limit(int32_t star_count);

/* Homes that are far apart and of nearly equal score. Each seed gives another set. */
ws_status ws_homes_find(ws_arena *scratch, const ws_galaxy *galaxy, int32_t players, uint64_t seed,
                        ws_homes *out);

WS_END_API

#endif
