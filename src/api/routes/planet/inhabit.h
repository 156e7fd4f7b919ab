/* A planet with what its people have built, for any route. All of it is memoised. */
#ifndef WS_API_ROUTES_PLANET_INHABIT_H
#define WS_API_ROUTES_PLANET_INHABIT_H

#include "api/call.h"
#include "gen/settlement/region.h"

/* The planet alone: its parameters' check, its cost, and the planet. pack may be NULL. */
ws_status ws_planet_check(ws_call *call, const ws_planet_params *params);
ws_cost ws_planet_cost(const ws_planet_params *params);
ws_status ws_call_planet(ws_call *call, const ws_planet_params *params, const char *pack,
                         const ws_planet **out);

/* The planet, and the roads between its towns. */
typedef struct ws_settled_planet {
    const ws_planet_params *params;
    const ws_content *content;
    const ws_planet *planet;
    const ws_road_network *network;
} ws_settled_planet;

/* For a giant it fails with WS_ERR_NOT_FOUND, and says why. params must outlive *out. */
ws_status ws_call_settled_planet(ws_call *call, const ws_planet_params *params, const char *pack,
                                 ws_settled_planet *out);

ws_status ws_call_town(ws_call *call, const ws_settled_planet *world, const ws_town_spec *spec,
                       const ws_town **out);

/*
 * Replaces *planet, which is from ws_call_planet, with a copy whose overlay grades and draws all
 * that people have made within the query's disc, unless nothing can show. If region is not NULL it
 * gets what was found, with each town's lots and roads; or NULL.
 */
ws_status ws_planet_inhabit(ws_call *call, const ws_planet_params *params,
                            const ws_region_query *query, const ws_planet **planet,
                            const ws_settled_region **region);

/* The query for a Web Mercator tile. Heights are graded only beyond zoom 12. */
ws_region_query ws_region_of_tile(const ws_planet *planet, const ws_tile *tile, bool drawn);

/* The planet and its roads, and so much more. */
ws_cost ws_settled_planet_cost(const ws_planet_params *params, double cpu_ms, double megabytes);

/* The most that it takes to make the planet, its roads and one town. */
ws_cost ws_town_cost(const ws_planet_params *params, int32_t id);

/* The most that ws_planet_inhabit adds to the planet's own cost, for a square of side_m. */
ws_cost ws_inhabit_cost(const ws_planet_params *params, double side_m, double spacing_m);

/* The same for a tile. */
ws_cost ws_inhabit_tile_cost(const ws_planet_params *params, const ws_tile *tile);

#endif
