/*
 * The plan of a round storey. Its rooms are laid out in the largest rectangle that fits, and those
 * at that rectangle's edge then grow out to the curved wall.
 */
#ifndef WS_GEN_INTERIOR_ROUND_H
#define WS_GEN_INTERIOR_ROUND_H

#include "gen/building/shell.h"

/* Grows the rooms, on the map and in their `floor`, and marks the windows. */
void ws_rooms_grow_round(const ws_shell *shell, ws_interior *plan);

#endif
