/*
 * The templates that missions and stories are cast from. docs/stories.md says how each is written.
 * The members that hold prose are the names of grammar rules.
 */
#ifndef WORLDSEED_PLOTS_H
#define WORLDSEED_PLOTS_H

#include <worldseed/params.h>
#include <worldseed/tags.h>

WS_BEGIN_API

/* What the player is asked to do, for a game to hang its rules on. */
typedef enum ws_task {
    WS_TASK_DELIVERY,
    WS_TASK_SMUGGLING,
    WS_TASK_PROCUREMENT,
    WS_TASK_COURIER,
    WS_TASK_PASSENGER,
    WS_TASK_CONVOY,
    WS_TASK_BOUNTY,
    WS_TASK_DEFENCE,
    WS_TASK_RESCUE,
    WS_TASK_SALVAGE,
    WS_TASK_HEIST,
    WS_TASK_SABOTAGE,
    WS_TASK_SURVEY,
    WS_TASK_INVESTIGATION,
    WS_TASK_COUNT
} ws_task;

/* Whether a place must have people. */
typedef enum ws_peopling {
    WS_PLACE_SETTLED,
    WS_PLACE_EMPTY,
    WS_PLACE_ANY
} ws_peopling;

/* Whether a place with these tags is peopled as asked, has one of any_of, and has none of none_of.
 */
static inline bool ws_tags_fit(ws_tags tags, int32_t peopling, ws_tags any_of, ws_tags none_of)
{
    int32_t actual = tags & WS_TAG(UNINHABITED) ? WS_PLACE_EMPTY : WS_PLACE_SETTLED;
    return (peopling == WS_PLACE_ANY || peopling == actual) && (any_of == 0 || (tags & any_of)) &&
           !(tags & none_of);
}

typedef enum ws_site_kind {
    WS_SITE_NONE,
    WS_SITE_STATION,
    WS_SITE_DERELICT
} ws_site_kind;

typedef enum ws_cargo_kind {
    WS_CARGO_NONE,
    WS_CARGO_EXPORT,     /* Bought at the origin, and legal at both ends. */
    WS_CARGO_CONTRABAND, /* Bought at the origin, and banned at the destination. */
    WS_CARGO_IMPORT      /* Bought at the destination, and legal at both ends. */
} ws_cargo_kind;

/* What a mission and an episode share: a task, where it can happen, and how often it is picked. */
typedef struct ws_setting {
    int32_t kind;       /* A ws_task. */
    int32_t place;      /* A ws_peopling. */
    ws_tags place_tags; /* The place needs one of these, if any are given, */
    ws_tags place_not;  /* and none of these. */
    int32_t site;       /* A ws_site_kind. */
    int32_t objective;  /* The site's ws_objective. */
    const char *goal;   /* The objective's name; may be NULL. */
    double weight;
} ws_setting;

typedef struct ws_mission_plot {
    const char *id;
    ws_setting setting;
    int32_t origin; /* A ws_peopling. */
    ws_tags origin_tags, origin_not;
    int32_t cargo;    /* A ws_cargo_kind. */
    const char *good; /* The id of the one good that will do; may be NULL. */
    bool returns;     /* It ends back at the origin. */
    double pay, haste;
    const char *title, *text, *says, *thanks;
} ws_mission_plot;

/* What a story remembers about the player. A set of them is a mask: bit n is state n. */
typedef enum ws_story_state {
    WS_STATE_MET_ALLY,
    WS_STATE_ALLY,
    WS_STATE_FLEET,
    WS_STATE_PROOF,
    WS_STATE_WEAKNESS,
    WS_STATE_INSIDER,
    WS_STATE_FUNDS,
    WS_STATE_FAMOUS,
    WS_STATE_MERCY,
    WS_STATE_GRUDGE,
    WS_STATE_WANTED,
    WS_STATE_IN_DEBT,
    WS_STATE_DAMAGED,
    WS_STATE_COUNT
} ws_story_state;

typedef enum ws_stage {
    WS_ACT_OPENING,
    WS_ACT_TRAIL,
    WS_ACT_ENCOUNTER, /* With the antagonist. */
    WS_ACT_TWIST,
    WS_ACT_CLIMAX,
    WS_ACT_COUNT
} ws_stage;

/* What a story is about. */
typedef struct ws_premise {
    const char *id;
    double weight;
    const char *title, *background, *rank, *motive, *prize, *goons, *companion, *rumour;
} ws_premise;

enum {
    WS_MAX_CHOICES = 4,
    WS_MAX_PLOTS = 1024 /* Of each of the three kinds. */
};

typedef struct ws_choice_plot {
    uint32_t needs, gains, loses; /* Masks of ws_story_state. */
    const char *text, *outcome;
    const char *failure; /* What comes of trying and failing; NULL if it cannot fail. */
    uint32_t failure_gains, failure_loses;
} ws_choice_plot;

/* Some of a content's mission plots: bit n % 64 of word n / 64 is ws_content.missions[n]. */
typedef struct ws_plot_set {
    uint64_t bits[WS_MAX_PLOTS / 64];
} ws_plot_set;

static inline void ws_plot_set_add(ws_plot_set *set, int32_t index)
{
    set->bits[index / 64] |= UINT64_C(1) << index % 64;
}

static inline bool ws_plot_set_has(const ws_plot_set *set, int32_t index)
{
    return set->bits[index / 64] >> index % 64 & 1;
}

typedef struct ws_episode_plot {
    const char *id;
    ws_setting setting;
    int32_t stage;           /* A ws_stage. */
    const char *premise;     /* The id of the one premise that it belongs to; may be NULL. */
    uint32_t needs, forbids; /* Masks of ws_story_state. */
    const char *title, *text, *dialogue;
    ws_choice_plot choices[WS_MAX_CHOICES];
    int32_t choice_count;
} ws_episode_plot;

/* As packs and JSON spell them. Each ends with NULL. */
extern const char *const ws_task_names[], *const ws_site_names[], *const ws_state_names[],
                                                                      *const ws_stage_names[];

/* The members that a pack may set. */
extern const ws_schema ws_mission_plot_schema, ws_premise_schema, ws_episode_plot_schema,
    ws_choice_plot_schema;

WS_END_API

#endif
