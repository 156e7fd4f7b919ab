/* From the yard's half to a whole ship. */
#ifndef WS_GEN_SHIP_LAUNCH_H
#define WS_GEN_SHIP_LAUNCH_H

#include "gen/ship/yard.h"

/*
 * Drops whatever does not touch the ship, mirrors the rest into its voxels, and turns its places
 * into metres from its centre of mass. An upright ship has the yard's z as its y.
 */
ws_status ws_ship_launch(ws_yard *yard, double voxel_m, bool upright);

#endif
