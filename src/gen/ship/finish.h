/* Turns the builder's half into a whole ship. */
#ifndef WS_GEN_SHIP_FINISH_H
#define WS_GEN_SHIP_FINISH_H

#include "gen/ship/builder.h"

/*
 * Drops whatever does not touch the ship, mirrors the rest into its voxels, and turns its places
 * into metres from its centre of mass. An upright ship has the builder's z as its y.
 */
ws_status ws_ship_finish(ws_ship_builder *builder, double voxel_m, bool upright);

#endif
