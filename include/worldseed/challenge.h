/*
 * A ready game in the galaxy of a seed: where to start, where to go, a par and some twists; and a
 * referee that scores a run of it.
 */
#ifndef WORLDSEED_CHALLENGE_H
#define WORLDSEED_CHALLENGE_H

#include <worldseed/market.h>

WS_BEGIN_API

/* A week's challenge is a longer trip than a day's, with one more hardship. */
typedef enum ws_period {
    WS_PERIOD_DAY,
    WS_PERIOD_WEEK
} ws_period;

typedef enum ws_challenge_kind {
    WS_CHALLENGE_ROUTE, /* Fly to the goal in the fewest light years. */
    WS_CHALLENGE_TRADE, /* Arrive there with the most credits, within a number of jumps. */
    WS_CHALLENGE_SURVEY /* Visit every target on the way, in the fewest light years. */
} ws_challenge_kind;

/* Each ends with NULL. */
extern const char *const ws_period_names[], *const ws_challenge_kinds[];

typedef struct ws_challenge_params {
    uint64_t seed;  /* The galaxy's too. */
    int32_t period; /* A ws_period. */
    int32_t kind;   /* A ws_challenge_kind. */
} ws_challenge_params;

extern const ws_schema ws_challenge_schema;

/* A rule for the game to apply: it multiplies one of its own numbers. */
typedef struct ws_modifier {
    const char *id;
    char name[64], description[256];
    const char *affects; /* No two of a challenge's modifiers affect the same number. */
    double factor;
    bool helps;
} ws_modifier;

enum {
    WS_MAX_MODIFIERS = 3,
    WS_MAX_TARGETS = 12,
    WS_MAX_VOYAGE_JUMPS = 21,
    WS_MAX_PATH_SYSTEMS = 400,
    WS_MAX_ORDERS = 200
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

    uint64_t seed;
    int32_t kind; /* A ws_challenge_kind. */
    double par;   /* The score to match. Only a trade's can be beaten. */

    /* For a trade, with the modifiers already applied. */
    double capital;
    int32_t cargo, max_jumps;

    ws_landfall targets[WS_MAX_TARGETS]; /* For a survey. */
    int32_t target_count;
} ws_challenge;

/* Every seed has one. The arena is used for scratch alone. */
ws_status ws_challenge_generate(ws_arena *arena, const ws_challenge_params *params,
                                ws_challenge *out);

/* The same in a galaxy that uses a pack. content may be NULL. */
ws_status ws_challenge_generate_with(ws_arena *arena, const struct ws_content *content,
                                     const ws_challenge_params *params, ws_challenge *out);

/* A deal that a player makes at a step of their path. The start is step 0, on day 0. */
typedef struct ws_order {
    int32_t step;
    int32_t good;     /* An index into the content's goods. */
    int32_t quantity; /* Negative to sell. */
} ws_order;

/*
 * A run. Orders are only for a trade, and those of one step are made in their order. With none, the
 * ship carries the best single cargo from each market on its path to the next.
 */
typedef struct ws_play {
    const ws_star_key *path;
    const ws_order *orders;
    int32_t path_count, order_count;
} ws_play;

typedef enum ws_fault {
    WS_FAULT_NONE,
    WS_FAULT_WRONG_START,
    WS_FAULT_NO_SYSTEM,
    WS_FAULT_NO_LANE,
    WS_FAULT_TOO_MANY_JUMPS,
    WS_FAULT_WRONG_END,
    WS_FAULT_MISSED_TARGET,
    WS_FAULT_NO_MARKET,
    WS_FAULT_BANNED,
    WS_FAULT_OUT_OF_STOCK,
    WS_FAULT_CANNOT_AFFORD,
    WS_FAULT_HOLD_FULL,
    WS_FAULT_NOT_ABOARD,
    WS_FAULT_COUNT
} ws_fault;

/* Ends with NULL. */
extern const char *const ws_fault_names[WS_FAULT_COUNT + 1];

typedef struct ws_ruling {
    bool valid, makes_par;
    double score; /* Credits for a trade, and otherwise light years. 0 unless it is valid. */
    double distance_ly;
    int32_t step;  /* The first illegal one, or the last. */
    int32_t fault; /* A ws_fault. */
    char reason[192];
    ws_deal *deals; /* The legal ones. Each one's day is its step. */
    int32_t deal_count;
} ws_ruling;

/*
 * content is what the challenge was made with. An illegal run is WS_OK with a ruling against it;
 * WS_ERR_PARAM is for one past the limits above, or an order for a step or good that does not
 * exist.
 */
ws_status ws_challenge_verify(ws_arena *arena, const struct ws_content *content,
                              const ws_challenge *challenge, const ws_play *play, ws_ruling *out);

WS_END_API

#endif
