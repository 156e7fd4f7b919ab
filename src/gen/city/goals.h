/* Global goals: where each kind of road would like to go next, and what follows from it. */
#ifndef WS_GEN_CITY_GOALS_H
#define WS_GEN_CITY_GOALS_H

#include "gen/city/proposals.h"

/* The first proposals, from the corners of the central square. */
void ws_goals_start(ws_growth *growth);

/* Fills in the road that the proposal asks for; false if it has nowhere to go. */
bool ws_goals_aim(const ws_growth *growth, ws_proposal *proposal, ws_graph_request *out);

/* Proposes what follows from a road that was built as far as node. */
void ws_goals_follow(ws_growth *growth, const ws_proposal *built, int32_t node);

/* Proposes what follows from a road that has come to the water at node. */
void ws_goals_meet_water(ws_growth *growth, const ws_proposal *built, int32_t node);

#endif
