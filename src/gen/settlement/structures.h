/* What stands in a region's towns and along its roads, listed for models of the ground. */
#ifndef WS_GEN_SETTLEMENT_STRUCTURES_H
#define WS_GEN_SETTLEMENT_STRUCTURES_H

#include "gen/city/nearby.h"
#include "gen/settlement/landmarks.h"
#include "gen/settlement/region.h"

typedef enum ws_structure_kind {
    WS_STRUCTURE_LOT,
    WS_STRUCTURE_FACILITY,
    WS_STRUCTURE_WALL,
    WS_STRUCTURE_PIER,
    WS_STRUCTURE_BRIDGE,
    WS_STRUCTURE_ROAD_BRIDGE, /* One piece of a road between towns. */
    WS_STRUCTURE_LANDMARK,    /* One piece of a ruin, a cave or a wreck. */
    WS_STRUCTURE_LAMPS,       /* All those along one of a town's roads. */
    WS_STRUCTURE_MARKET,
    WS_STRUCTURE_TREE /* Planted in a garden, park or square. */
} ws_structure_kind;

/* No structure is larger than this. */
#define WS_STRUCTURE_MAX_HEIGHT_M 500.0
#define WS_STRUCTURE_MAX_RADIUS_M 400.0

typedef struct ws_structure {
    ws_structure_kind kind;
    const ws_town *town;        /* NULL for a road bridge or a landmark. */
    const ws_region_road *road; /* For a road bridge. */
    int32_t index; /* Of its lot, facility, wall, pier, road or block, or a road bridge's end. */
    ws_city_tree tree;
    struct {
        const ws_region_site *site;
        const ws_landmark_piece *piece;
        const ws_ground_sample *ground; /* At its middle. */
        double slope;                   /* Of the ground, along the piece. */
    } landmark;
    ws_vec3 middle;  /* A unit vector. It belongs to the tile or patch that holds it. */
    double radius_m; /* It stays within this of the middle. */
    double elevation_m, height_m; /* Roughly, of the ground there, and of its top above that. */
} ws_structure;

typedef void ws_structure_visitor(void *context, const ws_structure *structure);

/*
 * Visits each structure whose middle is within the region's disc, and some beyond. Lamps, markets
 * and trees are passed over unless `small` is set.
 */
ws_status ws_region_structures(ws_arena *arena, const ws_settled_region *region, bool small,
                               ws_structure_visitor *visit, void *context);

/* The height of a town's ground, with its earthworks, from the town alone. */
double ws_town_elevation_m(const ws_town *town, ws_vec2 place);

#endif
