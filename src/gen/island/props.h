/* The shapes of trees, rocks, falls and veins. */
#ifndef WS_GEN_ISLAND_PROPS_H
#define WS_GEN_ISLAND_PROPS_H

#include "gen/island/plan.h"

/* Paints whatever part of a prop is within voxels, whose origin is the island's. */
void ws_island_prop_paint(const ws_island_prop *prop, ws_voxels *voxels);

/* The levels that a prop may fill, from low up to but not including high. */
void ws_island_prop_levels(const ws_island_prop *prop, int32_t *low, int32_t *high);

#endif
