/*
 * What a world is written from: grammars, goods and the rest. The built-in content is compiled from
 * the JSON files of src/content; a pack is that, with one more file laid over it.
 */
#ifndef WORLDSEED_CONTENT_H
#define WORLDSEED_CONTENT_H

#include <worldseed/goods.h>
#include <worldseed/names.h>
#include <worldseed/plots.h>

WS_BEGIN_API

/* Hand-made facts about one planet. What is left to the generator is NULL or WS_AUTO. */
typedef struct ws_planet_pin {
    int32_t index; /* In the system's planets, or WS_MAIN_WORLD. */
    const char *name;
    const char *seed; /* As the pack wrote it. */
    int32_t type;     /* A ws_planet_type other than a giant. */
    double temperature_k, water;
    uint64_t seed_value; /* Worked out when the pack is loaded. */
} ws_planet_pin;

#define WS_MAIN_WORLD (-1)

/* Hand-made facts about one system. What is left to the generator is NULL or WS_AUTO. */
typedef struct ws_pin {
    const char *id;
    const char *galaxy; /* The seed of the one galaxy that it applies to, as the pack wrote it. */
    const char *shape;  /* The galaxy's, if not the one that its seed picks. */
    const char *name, *description;
    int32_t economy, government; /* A ws_economy and a ws_government. */
    int32_t tech_level;
    double population, danger;
    ws_tags tags;  /* The pack's own, which it has whatever their rules say. */
    int32_t stars; /* Of the small galaxy that it is meant for, or WS_AUTO. */
    const ws_planet_pin *planets;
    int32_t planet_count;

    /* Worked out when the pack is loaded. */
    uint64_t galaxy_seed;
    int32_t x, y, slot;
} ws_pin;

/* Hand-made facts about one faction. What is left to the generator is NULL or WS_AUTO. */
typedef struct ws_faction_pin {
    const char *id;
    const char *galaxy, *shape; /* These three are as in ws_pin. */
    int32_t stars;
    const char *name, *ruler, *motto, *description;
    const char *colour;  /* As #rrggbb. */
    int32_t government;  /* A ws_government. */
    uint32_t contraband; /* A mask of ws_vice, or WS_USUAL_CONTRABAND. */

    /* Worked out when the pack is loaded. */
    uint64_t galaxy_seed, style_seed;
    int32_t x, y, slot;
    uint32_t rgb;
} ws_faction_pin;

#define WS_USUAL_CONTRABAND (UINT32_C(1) << 31)

/* The members that a pack may set. */
extern const ws_schema ws_pin_schema, ws_planet_pin_schema, ws_faction_pin_schema;

enum {
    WS_MAX_OPTION_LETTERS = 31 /* Of a tag, category, task or state that a pack adds. */
};

/* How widely one draw decides a pack's tag. */
typedef enum ws_tag_spread {
    WS_SPREAD_SYSTEM,
    WS_SPREAD_SECTOR,
    WS_SPREAD_REGION
} ws_tag_spread;

/* A tag that a pack adds, and the systems that get it. The nth is bit WS_TAG_COUNT + n. */
typedef struct ws_tag_rule {
    const char *id;
    double chance;
    int32_t spread;     /* A ws_tag_spread. */
    int32_t place;      /* A ws_peopling. */
    ws_tags place_tags; /* The system needs one of these, if any are given, */
    ws_tags place_not;  /* and none of these. */
} ws_tag_rule;

extern const ws_schema ws_tag_rule_schema;

typedef struct ws_content {
    const char *name; /* The pack's; NULL for the built-in content. */
    uint64_t digest;  /* Of the pack's JSON, whatever its spacing; 0 for the built-in content. */
    const struct ws_grammar *grammar;
    const ws_name_tables *names;
    const ws_good *goods;
    int32_t good_count;
    const ws_mission_plot *missions;
    int32_t mission_count;
    const ws_premise *premises;
    int32_t premise_count;
    const ws_episode_plot *episodes;
    int32_t episode_count;
    const ws_pin *pins; /* By galaxy, sector and slot. */
    int32_t pin_count;
    const ws_faction_pin *factions;
    int32_t faction_count;
    const struct ws_colour_grade *palettes;
    int32_t palette_count;
    const ws_tag_rule *tags;
    int32_t tag_count;
    /* The names of all tags, categories, tasks and states, where a pack adds any; else NULL. */
    const ws_option_list *option_lists;
    /* By ws_economy and ws_government; NULL unless a pack names them. */
    const char *const *economy_names, *const *government_names;
    struct ws_correction_watch *watch; /* NULL, except while the API checks a pinned revision. */
} ws_content;

extern const ws_content ws_builtin_content;

/* The built-in pack `plain`: the same universe, with every text in a sober voice. */
extern const ws_content ws_plain_content;

/* Wherever content is asked for, NULL stands for the built-in content. */
static inline const ws_content *ws_content_or_builtin(const ws_content *content)
{
    return content ? content : &ws_builtin_content;
}

WS_END_API

#endif
