/* Voxel spaceships and stations, built from extruded font glyphs. */
#ifndef WORLDSEED_SHIP_H
#define WORLDSEED_SHIP_H

#include <worldseed/params.h>

typedef enum ws_ship_class {
    WS_SHIP_FIGHTER,
    WS_SHIP_SHUTTLE,
    WS_SHIP_CORVETTE,
    WS_SHIP_FREIGHTER,
    WS_SHIP_CRUISER,
    WS_SHIP_CAPITAL,
    WS_SHIP_STATION,
    WS_SHIP_CLASS_COUNT
} ws_ship_class;

/* As URLs and JSON spell them. Ends with NULL. */
extern const char *const ws_ship_classes[WS_SHIP_CLASS_COUNT + 1];

typedef struct ws_ship_params {
    uint64_t seed;
    ws_optional_seed faction; /* Fixes palette, glyphs and habits of form. */
    int32_t ship_class;       /* A ws_ship_class, or WS_AUTO for any but a station. */
} ws_ship_params;

extern const ws_schema ws_ship_schema;

/* A faction's colours, each 0xRRGGBB. */
typedef struct ws_ship_livery {
    uint32_t primary;   /* Its own colour: bright and saturated, so fit for a map or a flag. */
    uint32_t secondary; /* Its trim. */
    uint32_t hull;
    uint32_t glow; /* Its engines. */
} ws_ship_livery;

ws_ship_livery ws_ship_faction_livery(uint64_t faction);

#endif
