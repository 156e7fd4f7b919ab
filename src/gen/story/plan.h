/* A story's graph: which episodes happen where, and which choices lead to them. */
#ifndef WS_GEN_STORY_PLAN_H
#define WS_GEN_STORY_PLAN_H

#include <worldseed/story.h>

#include "gen/story/premise.h"

/* Fills in the episodes, without their words or sites. The story has its premise, home and lair. */
void ws_story_plan(ws_place_finder *finder, uint64_t seed, int32_t acts, ws_story *story);

/* Whether an episode can be cast in any place, for any player, in a story of this premise. */
bool ws_episode_always_fits(const ws_episode_plot *plot, const ws_premise *premise);

/* A system near a point, with people in it if `settled` and a few tries find any. */
void ws_place_near(ws_place_finder *finder, ws_vec2 point_ly, ws_rng *rng, bool settled,
                   ws_place *out);

/* Names the cast, and writes every text of a planned story. */
ws_status ws_story_write(ws_arena *arena, const ws_galaxy *galaxy, const ws_story_outline *outline,
                         ws_story *story, const char **missing);

#endif
