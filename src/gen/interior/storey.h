/*
 * Floor plans for the storeys of a building. Rooms are rectangles whose walls lie on whole metres
 * of the building's outline, and the tile at (x, y) is centred WS_FLOOR_MARGIN tiles from the metre
 * (x, y), so a wall's tiles lie along the middle of that wall.
 *
 * 1. The stairs take one place that every storey has room for (storey.c).
 * 2. Each storey is cut into a hall around them, perhaps a corridor, and then rooms by repeated
 *    halving, with walls kept away from windows and the front door (storey.c).
 *    In a round building, the outer rooms then grow to its wall (round.c).
 * 3. Doors come from the same spanning tree as a station's (locks.c).
 * 4. Rooms get their uses and people (household.c), and then furniture (furnish.c).
 */
#ifndef WS_GEN_INTERIOR_STOREY_H
#define WS_GEN_INTERIOR_STOREY_H

#include "gen/building/shell.h"
#include "gen/interior/deck.h"

/* How a storey's rooms are laid around the stairs. */
typedef enum ws_layout {
    WS_LAYOUT_HALL,     /* A hall from front to back, with rooms beside it. */
    WS_LAYOUT_CORRIDOR, /* A corridor from end to end, with rooms in front and behind. */
    WS_LAYOUT_OPEN      /* One great room, with a row of small ones behind it. */
} ws_layout;

/* What all the storeys of one building share. */
typedef struct ws_floor_planner {
    const ws_model *model;
    ws_front_door door;
    int32_t floor_count;
    ws_layout layout;
    ws_area well; /* The stairwell and its landing, between the middles of walls. */
    bool ladder;  /* There is no room for stairs. */
} ws_floor_planner;

ws_floor_planner ws_floor_planner_make(const ws_model *model);

/* Everything but names, descriptions and people. The storey is below floor_count. */
ws_status ws_storey_plan(ws_arena *arena, const ws_floor_planner *planner, int32_t storey,
                         ws_shell *shell, ws_interior *out);

/* household.c */

ws_layout ws_building_layout(const ws_building *building);

/* The floor area in square metres above which a room is halved. */
int32_t ws_room_size_limit(const ws_building *building);

/* parents gives the room that each is entered from, or -1. */
ws_status ws_storey_assign_rooms(ws_arena *arena, const ws_building *building,
                                 const int32_t *parents, ws_interior *plan);

#endif
