/*
 * The small places and minor roads about a point. Finding them takes some milliseconds, so all the
 * close tiles and patches within a few kilometres share one locality, which a server can keep.
 */
#ifndef WS_GEN_SETTLEMENT_LOCALITY_H
#define WS_GEN_SETTLEMENT_LOCALITY_H

#include "gen/settlement/places.h"

typedef struct ws_locality {
    ws_place_list places;  /* All that may reach into its disc. */
    ws_road_network lanes; /* Lanes and byways, or at least their parts near the disc. */
} ws_locality;

/*
 * Sets *shared to a disc that holds the given one and is the same for its neighbours, and *key to a
 * number for it. Returns false if the given disc is too large to share.
 */
bool ws_locality_shared_disc(const ws_planet *planet, ws_ground_disc disc, ws_ground_disc *shared,
                             uint64_t *key);

/* Fills *out from the arena, and leaves its working memory there too. */
ws_status ws_locality_find(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                           ws_ground_disc disc, bool with_lanes, ws_locality *out);

/* The same with lanes, for keeping: it is compact, and its roads are quicker to trace. */
ws_status ws_locality_generate(ws_arena *arena, const ws_planet *planet,
                               const ws_road_network *network, ws_ground_disc disc,
                               ws_locality *out);

#endif
