/*
 * Where the cells' streams touch, they must have one level. Streams weave as they near a junction,
 * so from where they first come close they all lie at its level. A few touch somewhere else, and
 * there the higher is lowered to the other.
 */
#ifndef WS_GEN_PLANET_GROUND_JUNCTIONS_H
#define WS_GEN_PLANET_GROUND_JUNCTIONS_H

#include "gen/planet/ground/network.h"

/* The profiles must run downhill already, and they still do afterwards. It leaves scratch. */
ws_status ws_level_junctions(ws_arena *arena, const ws_stream_network *net);

#endif
