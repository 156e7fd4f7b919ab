/* Writing a plot for a stand-in cast, to find the variables that it uses but will not be given. */
#ifndef WS_GEN_STORY_DRY_RUN_H
#define WS_GEN_STORY_DRY_RUN_H

#include <worldseed/story.h>

/* Each sets *missing to the name of such a variable, if it meets one. */
ws_status ws_mission_dry_run(ws_arena *arena, const ws_content *content,
                             const ws_mission_plot *plot, uint64_t seed, const char **missing);

/* With a NULL plot, it is the premise's own texts that are tried. */
ws_status ws_episode_dry_run(ws_arena *arena, const ws_content *content, const ws_premise *premise,
                             const ws_episode_plot *plot, uint64_t seed, const char **missing);

#endif
