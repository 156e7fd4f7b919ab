/*
 * A compiled grammar. A rule has groups of options, an option is a run of steps, and all text lies
 * in one block. Indices stand in for pointers, so the built-in tables need no relocation.
 */
#ifndef WS_CORE_GRAMMAR_TABLES_H
#define WS_CORE_GRAMMAR_TABLES_H

#include <string.h>

#include <worldseed/grammar.h>
#include <worldseed/seed.h>

typedef enum ws_step_kind {
    WS_STEP_END,
    WS_STEP_RULE,
    WS_STEP_VARIABLE,
    WS_STEP_NUMBER
} ws_step_kind;

/* Modifiers apply in this order, however they are written. */
enum {
    WS_MODIFY_REMEMBER = 1 << 0,
    WS_MODIFY_QUIET = 1 << 1,
    WS_MODIFY_WORDS = 1 << 2,
    WS_MODIFY_PLURAL = 1 << 3,
    WS_MODIFY_POSSESSIVE = 1 << 4,
    WS_MODIFY_LOWER = 1 << 5,
    WS_MODIFY_TITLE = 1 << 6,
    WS_MODIFY_ARTICLE = 1 << 7,
    WS_MODIFY_THE = 1 << 8,
    WS_MODIFY_UPPER = 1 << 9,
    WS_MODIFY_CAPITAL = 1 << 10,
    WS_MODIFY_RECALL = 1 << 11 /* If remember_as is set already, it stands in for the rule. */
};

/* Some literal text, and then one slot. */
typedef struct ws_step {
    uint32_t text;
    uint16_t size;
    uint16_t target;  /* A rule, a variable, or the least number. */
    uint16_t numbers; /* How many to choose among. */
    uint16_t modifiers;
    uint8_t kind;
    uint8_t remember_as;
} ws_step;

/* Options of equal weight and conditions. They are open if what is tested matches what is needed.
 */
typedef struct ws_option_group {
    ws_tags tested_tags, needed_tags;
    uint32_t tested_variables, needed_variables;
    uint32_t first;
    uint16_t count;
    uint16_t weight;
} ws_option_group;

typedef enum ws_rule_kind {
    WS_RULE_RANDOM,
    WS_RULE_NAME, /* Random, and checked against the lists of what names may not be. */
    WS_RULE_IF,   /* <[if hot] this|that> takes the first open option, and draws nothing. */
    WS_RULE_FIX   /* <[fix hot] this|that> is the same, but always makes the draws of `that`. */
} ws_rule_kind;

typedef struct ws_rule {
    uint32_t first_group, first_test;
    uint32_t shortest; /* The first step of its shortest option with no conditions. */
    uint32_t salt;     /* The hash of its name; 0 for a choice written inline. */
    uint16_t group_count;
    uint8_t test_count;
    uint8_t kind; /* A ws_rule_kind. */
} ws_rule;

/* Names, and an open hash table of their indices plus one. */
typedef struct ws_symbols {
    const uint32_t *names;
    const uint16_t *slots;
    uint32_t count, slot_count;
} ws_symbols;

enum {
    WS_LETTERS = 26,
    WS_LETTER_PAIRS = 32 * 32
};

/* Lower-case fragments, sorted. Letters count from 0, and WS_LETTERS is any other character. */
typedef struct ws_fragments {
    const uint32_t *texts;
    uint32_t count;
    const uint32_t *thirds; /* By 32 * first + second letter: the third letters of fragments. */
    const uint32_t *firsts; /* By first letter: where its fragments start. */
} ws_fragments;

/*
 * The block list. Each word lies in the text block in lower case, and its respelling, which is as
 * long, follows its terminator. slots is an open hash table of their offsets, with 0 for none.
 */
typedef struct ws_blocked_words {
    const char *text;
    const uint32_t *slots;
    uint32_t text_size, slot_count; /* The count is a power of two. */
} ws_blocked_words;

typedef struct ws_grammar {
    const char *text;
    const ws_step *steps;
    const uint32_t *options; /* The first step of each. */
    const ws_option_group *groups;
    const ws_rule *rules; /* The named ones come first. */
    const uint8_t *tests; /* Variables. */
    uint32_t text_size, step_count, option_count, group_count, rule_count, test_count;
    ws_symbols rule_names, variable_names;
    ws_fragments avoided;
    ws_blocked_words blocked;
} ws_grammar;

/* The condition [origin.mining] tests a variable of that name, which a mission sets from a tag. */
#define WS_ORIGIN_TAG_PREFIX "origin."

/* The text block can be read this far past the start of any literal. */
enum {
    WS_TEXT_SLACK = 64
};

/* Past this depth, or this many rules in one text, each rule takes its shortest option. */
enum {
    WS_CUTOFF_DEPTH = 24,
    WS_CUTOFF_RULES = 500
};

static inline uint32_t ws_four_letters(const char *text)
{
    const uint8_t *bytes = (const uint8_t *)text;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/* Where to start looking for a name. The last four letters may overlap those before them. */
static inline uint32_t ws_symbol_hash(const char *name)
{
    size_t size = strlen(name);
    uint64_t hash = size < 4 ? (uint8_t)name[0] : ws_four_letters(name + size - 4);
    for (size_t at = 0; at + 4 < size; at += 4)
        hash = (hash << 11 | hash >> 53) + ws_four_letters(name + at);
    return (uint32_t)(ws_seed_mix(hash + size) >> 32);
}

/* The name's index, or -1. */
static inline int32_t ws_symbol_find(const ws_symbols *symbols, const char *text, const char *name)
{
    for (uint32_t at = ws_symbol_hash(name);; at++) {
        int32_t index = (int32_t)symbols->slots[at & (symbols->slot_count - 1)] - 1;
        if (index < 0 || strcmp(text + symbols->names[index], name) == 0)
            return index;
    }
}

#endif
