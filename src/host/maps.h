/* The operator's folder of density maps. */
#ifndef WS_HOST_MAPS_H
#define WS_HOST_MAPS_H

#include "api/host.h"

/* Reads every PNG in folder into the host's maps, named after its file. */
ws_status ws_maps_load(ws_arena *arena, const char *folder, ws_host *host, ws_problem *problem);

#endif
