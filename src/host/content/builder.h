/* A grammar while it is being compiled. */
#ifndef WS_HOST_CONTENT_BUILDER_H
#define WS_HOST_CONTENT_BUILDER_H

#include "core/grammar/tables.h"
#include "host/content/reader.h"

typedef struct ws_variable_set {
    uint64_t bits[WS_MAX_VARIABLES / 64];
} ws_variable_set;

typedef struct ws_option {
    ws_content_place place;
    ws_tags needed_tags, forbidden_tags;
    ws_variable_set needed, forbidden;
    bool plain;   /* It has no conditions in square brackets. */
    uint8_t kind; /* WS_RULE_IF or WS_RULE_FIX if its conditions start with that word. */
    uint16_t weight;
    uint32_t first_step;
} ws_option;

typedef struct ws_draft_rule {
    const char *name; /* NULL for a choice written inline. */
    ws_content_place place;
    ws_buffer options; /* Of ws_option. */
    uint8_t kind;      /* A ws_rule_kind. */
    bool damaged;      /* One of its options had a mistake, and was left out. */
} ws_draft_rule;

typedef struct ws_grammar_builder {
    ws_content_reader *reader;
    ws_buffer text, steps;
    ws_buffer rules;         /* Of ws_draft_rule. */
    json_t *rule_indices;    /* By name. */
    const char **rule_names; /* Ends with NULL. */
    const char *variables[WS_MAX_VARIABLES + 1];
    ws_content_place first_uses[WS_MAX_VARIABLES];
    int32_t variable_count;
    int32_t supplied_count; /* The variables that generators supply come first. */
    ws_variable_set remembered;
} ws_grammar_builder;

#define WS_ITEM_COUNT(buffer, type) ((uint32_t)((buffer).size / sizeof(type)))

static inline ws_draft_rule *ws_builder_rule(const ws_grammar_builder *builder, uint32_t index)
{
    return (ws_draft_rule *)builder->rules.data + index;
}

static inline bool ws_variable_in(const ws_variable_set *set, int32_t variable)
{
    return set->bits[variable / 64] >> variable % 64 & 1;
}

static inline void ws_variable_add(ws_variable_set *set, int32_t variable)
{
    set->bits[variable / 64] |= UINT64_C(1) << variable % 64;
}

/* A variable's index, added if it is new; -1 after reporting a mistake. */
int32_t ws_builder_variable(ws_grammar_builder *builder, ws_content_place place, const char *name);

/* Parses one option's text into steps, or reports its first mistake. */
bool ws_builder_parse(ws_grammar_builder *builder, const char *text, ws_option *option);

/* Finds each rule's shortest option, and reports the rules that can never end. */
void ws_builder_check_termination(ws_grammar_builder *builder, ws_rule *rules);

/* Lays the parsed rules out as tables. */
ws_grammar *ws_builder_finish(ws_grammar_builder *builder);

/* Merges and compiles the grammar, variables and avoid sections. NULL after any mistake in them. */
ws_grammar *ws_content_read_grammar(ws_content_reader *reader);

#endif
