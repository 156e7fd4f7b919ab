/* How each class is laid out. */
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
