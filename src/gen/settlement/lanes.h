/* Country lanes, which join each inhabited place to the planet's roads. */
#ifndef WS_GEN_SETTLEMENT_LANES_H
#define WS_GEN_SETTLEMENT_LANES_H

#include "gen/settlement/places.h"

/*
 * The lanes that may pass through a disc. Their `from` and `to` are the ids of spots, and `to` is
 * -1 for one that ends on a road or at a listed town's gate.
 */
ws_status ws_lanes_near(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                        ws_ground_disc disc, ws_road_network *out);

/* Gives a place's town a gate for each of its lanes. The arena is for scratch. */
ws_status ws_lanes_add_gates(ws_arena *arena, const ws_planet *planet,
                             const ws_road_network *network, ws_town_spec *town);

#endif
