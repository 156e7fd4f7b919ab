/* Where a system's planets and belts go, and how heavy the planets are. */
#ifndef WS_GEN_SYSTEM_LAYOUT_H
#define WS_GEN_SYSTEM_LAYOUT_H

#include <worldseed/system.h>

#include "gen/system/outline.h"

/* Fills the system's planets, main_world, belts, habitable zone and frost line. */
ws_status ws_layout_planets(ws_arena *arena, const ws_star_body *star, const ws_outline *outline,
                            ws_system *system);

#endif
