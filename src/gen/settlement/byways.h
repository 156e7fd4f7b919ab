/*
 * Byways: the minor roads that lead from each settled cell of the planet's mesh to a trunk road or
 * a town. They form trees, which are planned with the network and traced only where they are seen.
 */
#ifndef WS_GEN_SETTLEMENT_BYWAYS_H
#define WS_GEN_SETTLEMENT_BYWAYS_H

#include "core/heap.h"
#include "gen/settlement/network.h"

/* How well a place suits people, from 0 to 1. Sealed habitats can stand anywhere. */
double ws_habitability(const ws_planet *planet, float temperature_k, float rain_mm,
                       float elevation_m);

/* A cell's habitability times its area of land, in square metres. */
double ws_cell_habitable_m2(const ws_planet *planet, int32_t cell);

/* The planet's people who are not in its listed towns. */
double ws_rural_population(const ws_planet *planet);

/* The people that an average village or outpost has, where people are few. */
static inline double ws_typical_place_population(const ws_planet *planet)
{
    return ws_planet_is_breathable(&planet->traits) ? 500 : 60;
}

/*
 * Sets every cell's `next` and `hub`. roots holds the cells of the towns and trunk roads, keyed by
 * how remote each is. Returns false if scratch runs out.
 */
bool ws_byways_plan(ws_arena *scratch, const ws_planet *planet, ws_heap *roots,
                    ws_byway_cell *cells);

/* Where the roads of a hub meet. For a town, it is the gate nearest to `from`. */
ws_status ws_hub_point(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                       int32_t hub, ws_vec3 from, ws_vec3 *out);

/* The town that a road to this hub must keep out of; or a disc of no size. */
ws_ground_disc ws_hub_town(const ws_planet *planet, const ws_road_network *network, int32_t hub);

/* The byways that may pass through a disc. Their `from` and `to` are cells. */
ws_status ws_byways_near(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                         ws_ground_disc disc, ws_road_network *out);

#endif
