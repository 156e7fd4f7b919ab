/*
 * Grading lowers each stream's water until it lies in the ground, and never lets it rise again.
 *
 * The ground is probed at WS_PROFILE_STEPS places along a stream (probe.h), and more closely where
 * a river nears the sea. A running minimum of those heights is carried down the network. It stops
 * at the level of the next lake; and where it falls below 0, the sea has drowned the rest of the
 * valley, which is the mouth.
 *
 * Last, streams that touch are brought to one level (junctions.h), and lakes draw back from streams
 * that pass them at another (shores.h).
 */
#ifndef WS_GEN_PLANET_GROUND_GRADING_H
#define WS_GEN_PLANET_GROUND_GRADING_H

#include "gen/planet/ground/streams.h"

/* Fills atlas->profiles, unless no stream has water. atlas is the planet's own. */
ws_status ws_grade_streams(ws_arena *arena, const ws_planet *planet, ws_planet_atlas *atlas);

/* Scratch for ws_grade_tributary, which remembers recent results; NULL without memory. */
typedef struct ws_tributary_grader ws_tributary_grader;
ws_tributary_grader *ws_tributary_grader_make(ws_arena *arena, const ws_planet *planet);

/*
 * Tributaries are too many to keep, so each is graded as it is drawn, into profile. cell is the one
 * whose stream it feeds, and parent the reach whose middle it joins. Returns false if it has no
 * water: it would have to climb out of a hollow to reach its mouth, cross another stream, or meet
 * a lake at another level.
 */
bool ws_grade_tributary(ws_tributary_grader *grader, int32_t cell, const ws_reach *parent,
                        ws_reach *tributary, float profile[WS_PROFILE_STEPS]);

#endif
