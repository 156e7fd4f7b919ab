/* A ship's figures for a game, measured from its voxels and mounts. */
#ifndef WS_GEN_SHIP_STATISTICS_H
#define WS_GEN_SHIP_STATISTICS_H

#include <worldseed/ship.h>

void ws_ship_measure(ws_ship *ship);

#endif
