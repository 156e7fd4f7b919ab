/* The table of what rooms are for. */
#ifndef WS_GEN_INTERIOR_USES_H
#define WS_GEN_INTERIOR_USES_H

#include "gen/interior/deck.h"

enum {
    WS_NO_PROP = WS_PROP_KIND_COUNT
};

typedef struct ws_room_use {
    int32_t walls[3], middle; /* The props along its walls, and in its middle. */
    double fullness;          /* The chance that a place along a wall has a prop. */
    int32_t needs[2];         /* Props that are placed before the rest; 0 for none. */
    /* Its weight when uses are drawn; 0 if only the frame or a building's type places it. */
    double in_station, in_ship, in_cave, in_ruin;
    int32_t min_cells, max_cells; /* The sizes of room that it suits. */
    ws_tags favoured_by;
} ws_room_use;

extern const ws_room_use ws_room_uses[WS_ROOM_KIND_COUNT];

#endif
