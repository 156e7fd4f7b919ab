/* Choosing what a mission carries from the real markets at its two ends. */
#ifndef WS_GEN_STORY_CARGO_H
#define WS_GEN_STORY_CARGO_H

#include "gen/story/casting.h"

/*
 * Sets the mission's cargo, which needs its plot, destination and days. Its good stays NULL if the
 * markets have nothing that will do.
 */
ws_status ws_cargo_cast(ws_arena *arena, const ws_galaxy *galaxy, const ws_place *origin,
                        ws_rng *rng, ws_mission *mission);

/* The most that the cargo can cost on any day that the mission can run. */
double ws_cargo_worst_cost(const ws_cargo *cargo);

#endif
