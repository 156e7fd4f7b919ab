/* The highways by which roads from other towns enter a city on imported ground. */
#ifndef WS_GEN_CITY_GATES_H
#define WS_GEN_CITY_GATES_H

#include "gen/city/goals.h"

/* How many edges the graph must have to spare for them. */
int32_t ws_gates_edge_allowance(const ws_draft *draft);

/* Joins each gate to the highways that there are. False when memory runs out. */
bool ws_gates_connect(ws_growth *growth);

#endif
