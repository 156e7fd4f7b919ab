/*
 * Grading lowers each stream's water until it lies in the ground, and never lets it rise again.
 *
 * The ground is probed at WS_PROFILE_STEPS places along a stream, as it is without narrow valleys.
 * A running minimum of those heights is carried down the network. It stops at the level of the next
 * lake; and where it falls below 0, the sea has drowned the rest of the valley, which is the mouth.
 */
#ifndef WS_GEN_PLANET_GROUND_GRADING_H
#define WS_GEN_PLANET_GROUND_GRADING_H

#include "gen/planet/ground/streams.h"

/* Fills atlas->profiles, unless no stream has water. atlas is the planet's own. */
ws_status ws_grade_streams(ws_arena *arena, const ws_planet *planet, ws_planet_atlas *atlas);

/* Scratch for ws_grade_tributary; NULL without memory. */
typedef struct ws_grading_probe ws_grading_probe;
ws_grading_probe *ws_grading_probe_make(ws_arena *arena, const ws_planet *planet);

/*
 * Tributaries are too many to keep, so each is graded as it is drawn, into profile. Returns false
 * if it would have to climb out of a hollow to reach its mouth, and so has no water.
 */
bool ws_grade_tributary(ws_grading_probe *probe, ws_reach *tributary,
                        float profile[WS_PROFILE_STEPS]);

#endif
