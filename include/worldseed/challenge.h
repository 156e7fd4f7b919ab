/* A ready game in the galaxy of a seed: where to start, where to go, a par, and some twists. */
#ifndef WORLDSEED_CHALLENGE_H
#define WORLDSEED_CHALLENGE_H

#include <worldseed/galaxy.h>

WS_BEGIN_API

/* A week's challenge is a longer trip than a day's, with one more hardship. */
typedef enum ws_period {
    WS_PERIOD_DAY,
    WS_PERIOD_WEEK
} ws_period;

/* Ends with NULL. */
extern const char *const ws_period_names[];

typedef struct ws_challenge_params {
    uint64_t seed;  /* The galaxy's too. */
    int32_t period; /* A ws_period. */
} ws_challenge_params;

extern const ws_schema ws_challenge_schema;

/* A rule for the game to apply: it multiplies one of its own numbers. */
typedef struct ws_modifier {
    const char *id, *name, *description;
    const char *affects; /* No two of a challenge's modifiers affect the same number. */
    double factor;
    bool helps;
} ws_modifier;

enum {
    WS_MAX_MODIFIERS = 3
};

typedef struct ws_landfall {
    ws_star star;
    char full_name[WS_FULL_NAME_SIZE];
} ws_landfall;

typedef struct ws_challenge {
    ws_landfall start, goal;
    double par_ly;     /* The shortest way between them over the lanes. */
    int32_t par_jumps; /* The lanes on that way. */
    ws_modifier modifiers[WS_MAX_MODIFIERS];
    int32_t modifier_count;
} ws_challenge;

/* Every seed has one. The arena is used for scratch alone. */
ws_status ws_challenge_generate(ws_arena *arena, const ws_challenge_params *params,
                                ws_challenge *out);

WS_END_API

#endif
