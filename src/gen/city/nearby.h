/* Finding what lies within bounds of a finished city. */
#ifndef WS_GEN_CITY_NEARBY_H
#define WS_GEN_CITY_NEARBY_H

#include <worldseed/city.h>

#include "core/geometry/plane.h"

/* No part of a lot is farther than this from its road. */
#define WS_LOT_REACH_M 64.0

typedef struct ws_road_list {
    int32_t *roads; /* Indices, the greatest roads first. */
    int32_t count;
} ws_road_list;

/* The roads of at least that class whose middle lines meet the bounds; roads is NULL if memory ran
 * out. */
ws_road_list ws_city_roads_within(ws_arena *arena, const ws_city *city, ws_bounds bounds,
                                  ws_road_class least);

/* How many gaps of spacing_m there are across a field's furrows. */
int32_t ws_field_furrow_count(const ws_city_field *field, double spacing_m);

/* The ends of the furrow that lies a share of the way across; false if it is too short. */
bool ws_field_furrow(const ws_city_field *field, double share, ws_vec2 ends[2]);

typedef struct ws_city_tree {
    ws_vec2 at;
    double radius_m;
    uint64_t seed;
} ws_city_tree;

typedef void ws_city_tree_visitor(void *context, const ws_city_tree *tree);

/* The trees of woods, in rows from the north, spacing_m apart. */
void ws_city_wood_trees(const ws_city *city, ws_bounds bounds, double spacing_m,
                        ws_city_tree_visitor *visit, void *context);

/* The trees of parks and squares, and those in the gardens along the listed roads. */
void ws_city_town_trees(const ws_city *city, ws_bounds bounds, ws_road_list roads,
                        ws_city_tree_visitor *visit, void *context);

#endif
