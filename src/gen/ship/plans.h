/*
 * How each class is laid out. The plans are drawings in code, so they read best with parts.h open:
 * a pod's end is {z, half width, half height}, and a wing's is {x, y, trailing edge, leading edge}.
 * Bare numbers there are voxels. A range or a chance is named by the label beside it.
 */
#ifndef WS_GEN_SHIP_PLANS_H
#define WS_GEN_SHIP_PLANS_H

#include "gen/ship/fittings.h"

void ws_plan_fighter(ws_ship_builder *builder);
void ws_plan_shuttle(ws_ship_builder *builder);
void ws_plan_corvette(ws_ship_builder *builder);
void ws_plan_freighter(ws_ship_builder *builder);
void ws_plan_cruiser(ws_ship_builder *builder);
void ws_plan_capital(ws_ship_builder *builder);

/* Built lying along z like the others, and stood on its engines by ws_ship_finish. */
void ws_plan_station(ws_ship_builder *builder);

#endif
