/*
 * Parameter tables. Each generator describes its parameter struct once; defaults, validation, URL
 * parsing, cache keys and the API's documents all read that table.
 */
#ifndef WORLDSEED_PARAMS_H
#define WORLDSEED_PARAMS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <worldseed/linkage.h>

WS_BEGIN_API

/* The value of an `automatic` integer, choice or real that is left for the seed to pick. */
#define WS_AUTO INT32_MIN

/* A seed that may be absent. Zero is a seed like any other. */
typedef struct ws_optional_seed {
    bool given;
    uint64_t value;
} ws_optional_seed;

/* Each type's comment names the C type of its member. */
typedef enum ws_param_type {
    WS_PARAM_SEED,          /* uint64_t */
    WS_PARAM_OPTIONAL_SEED, /* ws_optional_seed */
    WS_PARAM_INT,           /* int32_t, from min to max */
    WS_PARAM_INTS,          /* int32_t[count], each from min to max, written with commas */
    WS_PARAM_REAL,          /* double, from min to max */
    WS_PARAM_BOOL,          /* bool */
    WS_PARAM_CHOICE,        /* int32_t, an index into options */
    WS_PARAM_FLAGS,         /* uint32_t or uint64_t, bit n for option n, written with commas */
    WS_PARAM_TEXT           /* const char *, UTF-8 of up to max bytes; NULL when absent */
} ws_param_type;

typedef struct ws_param {
    const char *name;
    ws_param_type type;
    size_t offset;
    double min, max;
    double initial;             /* The default: a number, an option's index or a mask. */
    const char *const *options; /* Ends with NULL. */
    int32_t count;
    bool automatic; /* The default is WS_AUTO. */
    bool required;  /* There is no default. */
    bool world;     /* It selects the world, so links within that world carry it on. */
    bool wide;      /* The member has 64 bits. Flags that do may hold options that a pack adds. */
    const char *description;
} ws_param;

typedef struct ws_schema {
    const ws_param *params;
    int32_t count;
} ws_schema;

#define WS_COUNT(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

/* The C type of each kind's member. A row whose member has another type does not compile. */
#define WS_PARAM_C_SEED uint64_t
#define WS_PARAM_C_OPTIONAL_SEED ws_optional_seed
#define WS_PARAM_C_INT int32_t
#define WS_PARAM_C_INTS int32_t *
#define WS_PARAM_C_REAL double
#define WS_PARAM_C_BOOL bool
#define WS_PARAM_C_CHOICE int32_t
#define WS_PARAM_C_FLAGS                                                                           \
    uint32_t:                                                                                      \
    0, uint64_t
#define WS_PARAM_C_TEXT const char *

/* Opens a table row: {WS_PARAM(ws_ship_params, size, INT), .min = 1, ...}. */
#define WS_PARAM(owner, member, kind) WS_PARAM_AS(#member, owner, member, kind)
#define WS_PARAM_AS(label, owner, member, kind)                                                    \
    .name = (label), .type = WS_PARAM_##kind,                                                      \
    .wide = sizeof(((owner *)0)->member) == sizeof(uint64_t),                                      \
    .offset = offsetof(owner, member) + _Generic(((owner *)0)->member, WS_PARAM_C_##kind : 0)

/* The whole row of a struct's `seed` member. */
#define WS_SEED_PARAM(owner)                                                                       \
    WS_PARAM(owner, seed, SEED), .description = "A 64-bit number, or any text of up to 256 bytes."

/* The options of an `automatic` choice between no and yes: "false", "true" and NULL. */
extern const char *const ws_truth_names[];

/* Sets every member that the schema names to its default. */
void ws_params_default(const ws_schema *schema, void *params);

/* Whether every member is within its range. */
bool ws_params_valid(const ws_schema *schema, const void *params);

/* Whether one member is within its range. */
bool ws_param_valid(const ws_param *param, const void *params);

/* Whether one member holds its default. A required one never does. */
bool ws_param_is_default(const ws_param *param, const void *params);

/* The length of a list of options that ends with NULL. */
int32_t ws_options_count(const char *const *options);

/* The mask in a member of flags, of either width. */
static inline uint64_t ws_param_mask(const ws_param *param, const void *member)
{
    return param->wide ? *(const uint64_t *)member : *(const uint32_t *)member;
}

static inline void ws_param_set_mask(const ws_param *param, void *member, uint64_t mask)
{
    if (param->wide)
        *(uint64_t *)member = mask;
    else
        *(uint32_t *)member = (uint32_t)mask;
}

/* A built-in list of options, and the longer one that takes its place under a content pack. */
typedef struct ws_option_list {
    const char *const *built_in, *const *extended;
} ws_option_list;

/* The options as lists extend them. lists is NULL, or ends with a NULL built_in. */
static inline const char *const *ws_options_extended(const ws_option_list *lists,
                                                     const char *const *options)
{
    for (; lists && lists->built_in; lists++)
        if (lists->built_in == options)
            return lists->extended;
    return options;
}

WS_END_API

#endif
