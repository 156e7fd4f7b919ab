/* What the city's routes share. */
#ifndef WS_API_ROUTES_CITY_ROUTES_H
#define WS_API_ROUTES_CITY_ROUTES_H

#include <worldseed/city.h>

#include "api/call.h"

/* A building's facts, without links. */
extern const ws_record ws_building_facts_record;

/* Gives a link to /building/{seed} the values that make this building. */
void ws_link_building(ws_link *link, const ws_building *building);

/* Longitude and latitude of a place, as the tiles have it, and back. */
ws_vec2 ws_city_to_degrees(const ws_city *city, ws_vec2 place);
ws_vec2 ws_city_from_degrees(const ws_city *city, ws_vec2 degrees);

/* Longitude and latitude on its planet, for a town that is on one. */
ws_vec2 ws_city_to_planet(const ws_city *city, ws_vec2 place);

/* Of a city's making_cost, the megabytes for each thousand segments that it does not keep. */
#define WS_CITY_SCRATCH_MB 1.1

static inline ws_cost ws_city_making_cost(double thousands_of_segments)
{
    return (ws_cost){2 + 8 * thousands_of_segments,
                     2 + (0.85 + WS_CITY_SCRATCH_MB) * thousands_of_segments};
}

typedef enum ws_city_layer {
    WS_LAYER_WATER,
    WS_LAYER_WOOD,
    WS_LAYER_FIELD,
    WS_LAYER_BLOCK,
    WS_LAYER_LOT,
    WS_LAYER_ROAD,
    WS_LAYER_PIER,
    WS_LAYER_WALL,
    WS_LAYER_BUILDING,
    WS_LAYER_DISTRICT,
    WS_LAYER_BROOK,
    WS_LAYER_FACILITY,
    WS_LAYER_COUNT
} ws_city_layer;

typedef enum ws_city_units {
    WS_CITY_METRES,        /* For JSON, in which each feature lists its own points. */
    WS_CITY_TILE_DEGREES,  /* For GeoJSON over the city's tiles, */
    WS_CITY_PLANET_DEGREES /* or over its planet's. */
} ws_city_units;

/* Everything in the city as lists. */
extern const ws_record ws_city_features_record;
#define WS_CITY_FEATURE_ROWS                                                                       \
    "waters,woods,fields,blocks,lots,roads,piers,walls,buildings,districts,brooks,facilities"
ws_status ws_city_list_features(ws_arena *arena, const ws_city *city, uint32_t layers,
                                ws_city_units units, const void **out);

extern const ws_record ws_city_summary_record;
ws_status ws_city_summarise(ws_arena *arena, const ws_city *city, const void **out);

/* A Tiled map of side by side cells. */
ws_status ws_city_tiled(ws_call *call, const ws_city *city, int32_t side, ws_output *out);

/* What lies at a place. */
extern const ws_record ws_city_spot_record;
ws_status ws_city_describe_spot(ws_arena *arena, const ws_city *city, ws_vec2 place,
                                const void **out);

#endif
