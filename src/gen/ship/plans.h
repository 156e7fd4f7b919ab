/* How each class is laid out. */
#ifndef WS_GEN_SHIP_PLANS_H
#define WS_GEN_SHIP_PLANS_H

#include "gen/ship/fittings.h"

void ws_plan_fighter(ws_yard *yard);
void ws_plan_shuttle(ws_yard *yard);
void ws_plan_corvette(ws_yard *yard);
void ws_plan_freighter(ws_yard *yard);
void ws_plan_cruiser(ws_yard *yard);
void ws_plan_capital(ws_yard *yard);

/* Built lying along z like the others, and stood on its engines at the launch. */
void ws_plan_station(ws_yard *yard);

#endif
