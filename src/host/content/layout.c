/* Lays parsed rules out as the tables that the writer reads. */
#include <stdlib.h>

#include "host/content/builder.h"

enum {
    MAX_TESTS = 32,
    MAX_ITEMS = UINT16_MAX - 1,
    MAX_FRAGMENT = 24
};

typedef struct layout {
    ws_grammar_builder *builder;
    ws_buffer options, groups, tests;
} layout;

/* Lists the variables that any of the rule's options depend on. */
static void lay_out_tests(layout *out, const ws_draft_rule *draft, ws_rule *rule,
                          uint8_t tests[MAX_TESTS])
{
    const ws_option *options = (const ws_option *)draft->options.data;
    ws_variable_set tested = {{0}};
    for (uint32_t i = 0; i < WS_ITEM_COUNT(draft->options, ws_option); i++)
        for (int32_t k = 0; k < WS_COUNT(tested.bits); k++)
            tested.bits[k] |= options[i].needed.bits[k] | options[i].forbidden.bits[k];
    for (int32_t variable = 0; variable < out->builder->variable_count; variable++) {
        if (!ws_variable_in(&tested, variable))
            continue;
        if (rule->test_count == MAX_TESTS) {
            ws_content_mistake(out->builder->reader, draft->place,
                               "Its options depend on more than %d variables.", MAX_TESTS);
            break;
        }
        tests[rule->test_count++] = (uint8_t)variable;
    }
    rule->first_test = (uint32_t)out->tests.size;
    ws_buffer_write(&out->tests, tests, rule->test_count);
}

static ws_option_group group_of(const ws_option *option, const uint8_t *tests, uint32_t test_count)
{
    uint32_t needed = 0, forbidden = 0;
    for (uint32_t i = 0; i < test_count; i++) {
        needed |= (uint32_t)ws_variable_in(&option->needed, tests[i]) << i;
        forbidden |= (uint32_t)ws_variable_in(&option->forbidden, tests[i]) << i;
    }
    /* What is both needed and forbidden is needed but not tested, which nothing can match. */
    return (ws_option_group){.tested_tags = option->needed_tags ^ option->forbidden_tags,
                             .needed_tags = option->needed_tags,
                             .tested_variables = needed ^ forbidden,
                             .needed_variables = needed,
                             .weight = option->weight};
}

static bool same_conditions(const ws_option_group *a, const ws_option_group *b)
{
    return a->weight == b->weight && a->tested_tags == b->tested_tags &&
           a->needed_tags == b->needed_tags && a->tested_variables == b->tested_variables &&
           a->needed_variables == b->needed_variables;
}

static void lay_out_groups(layout *out, const ws_draft_rule *draft, ws_rule *rule)
{
    ws_content_reader *reader = out->builder->reader;
    const ws_option *options = (const ws_option *)draft->options.data;
    uint32_t count = WS_ITEM_COUNT(draft->options, ws_option);
    if (count > MAX_ITEMS)
        ws_content_mistake(reader, draft->place, "It has more than %d options.", MAX_ITEMS);
    ws_option_group *own = ws_content_need(reader, WS_NEW(reader->scratch, ws_option_group, count));
    if (!own || count > MAX_ITEMS)
        return;
    uint8_t tests[MAX_TESTS];
    lay_out_tests(out, draft, rule, tests);
    for (uint32_t i = 0; i < count; i++)
        own[i] = group_of(&options[i], tests, rule->test_count);
    rule->first_group = WS_ITEM_COUNT(out->groups, ws_option_group);
    for (uint32_t i = 0; i < count; i++) {
        ws_option_group group = own[i];
        if (group.weight == 0)
            continue;
        group.first = WS_ITEM_COUNT(out->options, uint32_t);
        for (uint32_t k = i; k < count; k++) {
            if (same_conditions(&own[k], &group)) {
                ws_buffer_write(&out->options, &options[k].first_step, sizeof(uint32_t));
                own[k].weight = 0;
                group.count++;
            }
        }
        ws_buffer_write(&out->groups, &group, sizeof group);
        rule->group_count++;
    }
}

static uint32_t add_word(ws_grammar_builder *builder, const char *word)
{
    uint32_t start = (uint32_t)builder->text.size;
    ws_buffer_write(&builder->text, word, strlen(word) + 1);
    return start;
}

static ws_symbols lay_out_symbols(ws_grammar_builder *builder, const char *const *words)
{
    ws_content_reader *reader = builder->reader;
    uint32_t count = (uint32_t)ws_options_count(words), slot_count = 4;
    while (slot_count < 3 * count)
        slot_count *= 2;
    uint32_t *names = ws_content_need(reader, WS_NEW(reader->arena, uint32_t, count));
    uint16_t *slots = ws_content_need(reader, WS_ZEROED(reader->arena, uint16_t, slot_count));
    for (uint32_t i = 0; names && slots && i < count; i++) {
        names[i] = add_word(builder, words[i]);
        uint32_t at = ws_symbol_hash(words[i]);
        while (slots[at % slot_count])
            at++;
        slots[at % slot_count] = (uint16_t)(i + 1);
    }
    return (ws_symbols){names, slots, count, slot_count};
}

static int compare_words(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void gather_fragments(ws_content_reader *reader, const ws_content_file *file,
                             ws_buffer *words)
{
    json_t *list = ws_content_section(reader, file, "avoid", JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(list); i++) {
        ws_content_place place = {file, "avoid", .number = (int32_t)i + 1};
        const char *word = ws_content_string(reader, place, json_array_get(list, i));
        size_t size = word ? strspn(word, "abcdefghijklmnopqrstuvwxyz") : 0;
        if (size >= 2 && size <= MAX_FRAGMENT && !word[size])
            ws_buffer_write(words, &word, sizeof word);
        else if (word)
            ws_content_mistake(reader, place, "A fragment must be 2 to %d letters from a to z.",
                               MAX_FRAGMENT);
    }
}

static ws_fragments lay_out_fragments(ws_grammar_builder *builder)
{
    ws_content_reader *reader = builder->reader;
    ws_buffer gathered = ws_buffer_make(reader->scratch);
    for (int32_t i = ws_content_first_file(reader, "avoid"); i < reader->file_count; i++)
        gather_fragments(reader, &reader->files[i], &gathered);
    reader->out_of_memory |= gathered.failed;
    const char **words = (const char **)gathered.data;
    uint32_t count = WS_ITEM_COUNT(gathered, const char *);
    uint32_t *texts = ws_content_need(reader, WS_NEW(reader->arena, uint32_t, count));
    uint32_t *thirds = ws_content_need(reader, WS_ZEROED(reader->arena, uint32_t, WS_LETTER_PAIRS));
    uint32_t *firsts = ws_content_need(reader, WS_ZEROED(reader->arena, uint32_t, WS_LETTERS));
    if (count > 0)
        qsort(words, count, sizeof *words, compare_words);
    for (uint32_t i = count; !reader->out_of_memory && i-- > 0;) {
        const char *word = words[i];
        texts[i] = add_word(builder, word);
        thirds[32 * (word[0] - 'a') + word[1] - 'a'] |=
            word[2] ? UINT32_C(1) << (word[2] - 'a') : UINT32_MAX;
        firsts[word[0] - 'a'] = i;
    }
    return (ws_fragments){texts, count, thirds, firsts};
}

/* FNV-1a, and never 0. Every text depends on it. */
static uint32_t salt_of(const char *rule)
{
    uint32_t hash = 2166136261U;
    for (; *rule; rule++)
        hash = (hash ^ (uint8_t)*rule) * 16777619U;
    return hash | 1;
}

static bool names_a_name(const char *rule)
{
    size_t size = strlen(rule);
    return size > 5 && strchr("._", rule[size - 5]) && strcmp(rule + size - 4, "name") == 0;
}

ws_grammar *ws_builder_finish(ws_grammar_builder *builder)
{
    ws_content_reader *reader = builder->reader;
    uint32_t count = WS_ITEM_COUNT(builder->rules, ws_draft_rule);
    if (count > MAX_ITEMS) {
        ws_content_mistake(reader, ws_builder_rule(builder, count - 1)->place,
                           "There are more than %d rules and choices in all.", MAX_ITEMS);
        return NULL;
    }
    ws_grammar *grammar = ws_content_need(reader, WS_ZEROED(reader->arena, ws_grammar, 1));
    ws_rule *rules = ws_content_need(reader, WS_ZEROED(reader->arena, ws_rule, count));
    if (!grammar || !rules)
        return NULL;
    ws_buffer empty = ws_buffer_make(reader->scratch);
    layout out = {builder, empty, empty, empty};
    for (uint32_t i = 0; i < count; i++) {
        const ws_draft_rule *draft = ws_builder_rule(builder, i);
        rules[i].salt = draft->name ? salt_of(draft->name) : 0;
        rules[i].kind = draft->name && names_a_name(draft->name) ? WS_RULE_NAME : draft->kind;
        lay_out_groups(&out, draft, &rules[i]);
    }
    ws_builder_check_termination(builder, rules);

    grammar->rule_names = lay_out_symbols(builder, builder->rule_names);
    grammar->variable_names = lay_out_symbols(builder, builder->variables);
    grammar->avoided = lay_out_fragments(builder);
    ws_buffer_write(&builder->text, (const char[WS_TEXT_SLACK]){0}, WS_TEXT_SLACK);
    grammar->rules = rules;
    grammar->rule_count = count;
    grammar->text = ws_content_keep(reader, &builder->text);
    grammar->text_size = (uint32_t)builder->text.size;
    grammar->steps = ws_content_keep(reader, &builder->steps);
    grammar->step_count = WS_ITEM_COUNT(builder->steps, ws_step);
    grammar->options = ws_content_keep(reader, &out.options);
    grammar->option_count = WS_ITEM_COUNT(out.options, uint32_t);
    grammar->groups = ws_content_keep(reader, &out.groups);
    grammar->group_count = WS_ITEM_COUNT(out.groups, ws_option_group);
    grammar->tests = ws_content_keep(reader, &out.tests);
    grammar->test_count = (uint32_t)out.tests.size;
    return grammar;
}
