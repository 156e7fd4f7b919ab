/*
 * Stories: a premise, a cast and a graph of episodes in real systems. Every path through the
 * choices meets each episode's requirements and reaches the climax.
 */
#ifndef WORLDSEED_STORY_H
#define WORLDSEED_STORY_H

#include <worldseed/faction.h>
#include <worldseed/mission.h>

WS_BEGIN_API

enum {
    WS_MIN_ACTS = 3,
    WS_MAX_ACTS = 9,
    WS_MAX_BRANCHES = 3, /* Episodes in one act. */
    WS_MAX_EPISODES = WS_MAX_ACTS * WS_MAX_BRANCHES
};

typedef struct ws_story_params {
    uint64_t seed;
    int32_t acts;
} ws_story_params;

extern const ws_schema ws_story_schema;

typedef enum ws_cast_role {
    WS_CAST_ANTAGONIST,
    WS_CAST_COMPANION,
    WS_CAST_ALLY,
    WS_CAST_CONTACT
} ws_cast_role;

/* Ends with NULL. */
extern const char *const ws_cast_roles[];

typedef struct ws_character {
    int32_t role; /* A ws_cast_role. */
    const char *name, *description;
} ws_character;

typedef struct ws_line {
    const char *speaker, *text;
} ws_line;

typedef struct ws_choice {
    const ws_choice_plot *plot;
    const char *text, *outcome;
    int32_t next;         /* The index of an episode of the next act; -1 in the climax. */
    const char *failure;  /* The outcome for a player who fails; NULL if none can. */
    int32_t failure_next; /* As next, for that player. */
} ws_choice;

typedef struct ws_episode {
    int32_t id;  /* Its index. */
    int32_t act; /* From 1. */
    const ws_episode_plot *plot;
    uint32_t certain, possible; /* The states that a player has here, by every path and by any. */
    ws_place place;
    ws_venue site;
    const char *title, *text;
    ws_line *dialogue;
    int32_t line_count;
    ws_choice choices[WS_MAX_CHOICES]; /* At least one needs nothing. */
    int32_t choice_count;
} ws_episode;

typedef struct ws_story {
    uint64_t seed;
    const ws_premise *premise;
    const char *title, *background, *prize;
    ws_place home, lair;
    bool has_faction;
    ws_faction faction; /* That holds the lair, and builds the antagonist's ship. */
    uint64_t ship_seed;
    ws_character characters[WS_CAST_CONTACT + WS_MAX_EPISODES]; /* The antagonist is first. */
    int32_t character_count;
    ws_episode *episodes; /* By act. */
    int32_t episode_count;
    bool incomplete; /* Some text lacked a variable, or was cut short. */
} ws_story;

/*
 * home is where it starts, or NULL for the seed to pick. WS_ERR_PARAM if nobody lives there, and
 * WS_ERR_NOT_FOUND if a bounded search finds nowhere that anybody does.
 */
ws_status ws_story_generate(ws_arena *arena, const ws_galaxy *galaxy, const ws_story_params *params,
                            const ws_star *home, ws_story *out);

WS_END_API

#endif
