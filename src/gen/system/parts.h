/* The steps that finish a system once its planets and society are known. */
#ifndef WS_GEN_SYSTEM_PARTS_H
#define WS_GEN_SYSTEM_PARTS_H

#include <worldseed/system.h>

void ws_system_add_suns(ws_system *system);

/* Shares the population between the main world and any colonies. */
void ws_system_add_people(ws_system *system);

void ws_system_add_stations(const ws_galaxy *galaxy, ws_system *system);

void ws_system_add_ship(ws_system *system);

void ws_system_name_bodies(ws_system *system);

ws_status ws_system_describe(ws_arena *arena, const ws_galaxy *galaxy, ws_system *system);

ws_sky_params ws_system_sky(const ws_galaxy *galaxy, const ws_star *star);

#endif
