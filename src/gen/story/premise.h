/* The little of a story that a rumour needs, which is the same wherever the story starts. */
#ifndef WS_GEN_STORY_PREMISE_H
#define WS_GEN_STORY_PREMISE_H

#include "gen/story/casting.h"

typedef struct ws_story_outline {
    uint64_t seed; /* For all of the story's draws. */
    const ws_premise *premise;
    char villain[WS_BODY_NAME_SIZE]; /* A family name. */
} ws_story_outline;

void ws_story_outline_make(const ws_galaxy *galaxy, uint64_t story_seed, ws_story_outline *out);

#endif
