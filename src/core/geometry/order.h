/* The order in which points join a triangulation. */
#ifndef WS_CORE_GEOMETRY_ORDER_H
#define WS_CORE_GEOMETRY_ORDER_H

#include <stdint.h>

#include <worldseed/arena.h>
#include <worldseed/vector.h>

/*
 * The points' indices, in rounds of growing size that each follow a Hilbert curve: each point is
 * near the last, yet no input is a bad case. Equal points keep their order. NULL past the cap.
 */
int32_t *ws_insertion_order(ws_arena *arena, const ws_vec2 *points, int32_t count);

#endif
