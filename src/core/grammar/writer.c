/*
 * The grammar engine: it expands a rule of a compiled grammar (tables.h) into text.
 *
 * A rule is a weighted list of options, and an option is a list of steps. Each step appends some
 * literal text and then fills one slot with another rule, a variable or a number. Modifiers such as
 * |plural then rewrite the slot's text in place (english.c). Expansion is recursive and writes
 * straight into the caller's buffer, so it needs no memory.
 *
 * The tags and the variables that are set decide which options are open. Every choice takes one
 * number from a stream that is seeded by the caller's seed and the rule's name. So the order of the
 * draws is part of every released text, and [fix] options exist to correct words without changing
 * it.
 */
#include <worldseed/seed.h>

#include "core/decimal.h"
#include "core/grammar/english.h"
#include "core/grammar/name_filter.h"

enum {
    MAX_DEPTH = 64,
    MAX_RULES = 4 * WS_CUTOFF_RULES,
    REDRAWS = 3,       /* For an option that the writer has not used. */
    NAME_ATTEMPTS = 16 /* For a name with nothing indecent in it. */
};

typedef struct expansion {
    ws_writer *writer;
    const ws_grammar *grammar;
    char *text;
    size_t size, capacity;
    uint64_t random;
    int32_t depth, rules;
    bool in_name;
} expansion;

/* SplitMix64, which has no state to set up for a text of three draws. */
static uint32_t draw_below(expansion *run, uint32_t count)
{
    run->random += WS_GOLDEN_GAMMA;
    return (uint32_t)((ws_seed_mix(run->random) >> 32) * count >> 32);
}

static bool is_set(const ws_writer *writer, uint32_t variable)
{
    return writer->set[variable / 64] >> variable % 64 & 1;
}

static void set_variable(ws_writer *writer, uint32_t variable, const char *value)
{
    uint64_t bit = UINT64_C(1) << variable % 64, *word = &writer->set[variable / 64];
    *word = value ? *word | bit : *word & ~bit;
    writer->values[variable] = value;
}

static void append(expansion *run, const char *text, size_t size)
{
    if (size > run->capacity - run->size) {
        size = run->capacity - run->size;
        while (size > 0 && ((uint8_t)text[size] & 0xC0) == 0x80)
            size--;
        run->capacity = run->size + size;
        run->writer->incomplete = true;
    }
    memcpy(run->text + run->size, text, size);
    run->size += size;
}

/* Most literals are short, and a copy of a fixed size needs no call and no guess at the length. */
static void append_literal(expansion *run, const ws_step *step)
{
    const char *text = run->grammar->text + step->text;
    if (step->size <= WS_TEXT_SLACK && run->capacity - run->size >= WS_TEXT_SLACK) {
        memcpy(run->text + run->size, text, WS_TEXT_SLACK);
        run->size += step->size;
    } else {
        append(run, text, step->size);
    }
}

/* What holds now: the tags, and a bit for each of the variables that one rule tests. */
typedef struct situation {
    ws_tags tags;
    uint32_t variables;
} situation;

static uint32_t open_weight(const ws_option_group *group, situation facts)
{
    bool open = (((facts.tags & group->tested_tags) ^ group->needed_tags) |
                 ((facts.variables & group->tested_variables) ^ group->needed_variables)) == 0;
    return open ? (uint32_t)group->weight * group->count : 0;
}

/*
 * Marks an option as used, and says whether it was before. Marks go by the rule's name rather than
 * its index, so that one rule's text does not depend on which others exist.
 */
static bool mark_used(ws_writer *writer, const ws_rule *rule, uint32_t option)
{
    uint32_t bit = (rule->salt + option) % (64 * WS_COUNT(writer->used));
    bool used = writer->used[bit / 64] >> bit % 64 & 1;
    writer->used[bit / 64] |= UINT64_C(1) << bit % 64;
    return used;
}

/* The first step of one of the options that the tags and variables allow. */
static uint32_t choose(expansion *run, const ws_rule *rule)
{
    const ws_grammar *grammar = run->grammar;
    const ws_option_group *groups = grammar->groups + rule->first_group;
    situation facts = {run->writer->tags, 0};
    /* With one group there is nothing to weigh. The draws are those of the loop below. */
    if (rule->group_count == 1 && (groups->tested_tags | groups->needed_tags |
                                   groups->tested_variables | groups->needed_variables) == 0) {
        for (int32_t redraws = 0;; redraws++) {
            uint32_t option = draw_below(run, groups->count);
            if (rule->salt == 0 || !mark_used(run->writer, rule, option) || redraws == REDRAWS)
                return grammar->options[groups->first + option];
        }
    }
    for (uint32_t i = 0; i < rule->test_count; i++)
        facts.variables |= (uint32_t)is_set(run->writer, grammar->tests[rule->first_test + i]) << i;
    uint32_t total = 0;
    for (uint32_t i = 0; i < rule->group_count; i++)
        total += open_weight(&groups[i], facts);
    if (total == 0)
        return rule->shortest;
    for (int32_t redraws = 0;; redraws++) {
        const ws_option_group *group = groups;
        uint32_t left = draw_below(run, total);
        for (uint32_t weight; left >= (weight = open_weight(group, facts)); group++)
            left -= weight;
        uint32_t option = group->first + left / group->weight;
        if (rule->salt == 0 || !mark_used(run->writer, rule, option - groups->first) ||
            redraws == REDRAWS)
            return grammar->options[option];
    }
}

static void remember(expansion *run, uint32_t variable, size_t start)
{
    ws_writer *writer = run->writer;
    size_t size = run->size - start;
    if (size >= sizeof writer->remembered - writer->remembered_size) {
        writer->incomplete = true;
        return;
    }
    char *value = memcpy(writer->remembered + writer->remembered_size, run->text + start, size);
    value[size] = '\0';
    writer->remembered_size += size + 1;
    set_variable(writer, variable, value);
}

static void modify(expansion *run, const ws_step *step, size_t start)
{
    ws_phrase phrase = {run->text + start, run->size - start, run->capacity - start};
    if (step->modifiers & WS_MODIFY_QUIET)
        phrase.size = 0;
    else if (!ws_phrase_modify(&phrase, step->modifiers))
        run->writer->incomplete = true;
    run->size = start + phrase.size;
    /* Revision 1 wrote the article whatever the name. */
    if (phrase.refused_the)
        ws_watch_report(run->writer->watch, WS_CORRECTED_LINE, phrase.text);
}

static void write_variable(expansion *run, uint32_t variable)
{
    ws_writer *writer = run->writer;
    if (is_set(writer, variable)) {
        append(run, writer->values[variable], strlen(writer->values[variable]));
    } else {
        writer->incomplete = true;
        writer->missing = run->grammar->text + run->grammar->variable_names.names[variable];
    }
}

static void expand_rule(expansion *run, const ws_rule *rule);

static void fill_slot(expansion *run, const ws_step *step)
{
    size_t start = run->size;
    if (step->modifiers & WS_MODIFY_RECALL && is_set(run->writer, step->remember_as)) {
        write_variable(run, step->remember_as);
        return;
    }
    if (step->kind == WS_STEP_RULE) {
        expand_rule(run, &run->grammar->rules[step->target]);
    } else if (step->kind == WS_STEP_VARIABLE) {
        write_variable(run, step->target);
    } else {
        char digits[WS_DECIMAL_SIZE];
        char *end = ws_decimal_unsigned(digits, step->target + draw_below(run, step->numbers));
        append(run, digits, (size_t)(end - digits));
    }
    if (step->modifiers & WS_MODIFY_REMEMBER)
        remember(run, step->remember_as, start);
}

static void expand_steps(expansion *run, uint32_t first)
{
    for (const ws_step *step = run->grammar->steps + first;; step++) {
        append_literal(run, step);
        if (step->kind == WS_STEP_END)
            return;
        size_t start = run->size;
        fill_slot(run, step);
        if (step->modifiers)
            modify(run, step, start);
    }
}

static bool is_past_cutoff(const expansion *run)
{
    return run->depth > WS_CUTOFF_DEPTH || run->rules > WS_CUTOFF_RULES;
}

static void expand_option(expansion *run, const ws_rule *rule)
{
    expand_steps(run, is_past_cutoff(run) ? rule->shortest : choose(run, rule));
}

/* Whether a variable is set or, for one named ?fact, whether the writer's subject has that fact. */
static bool holds(const expansion *run, uint32_t variable)
{
    const ws_writer *writer = run->writer;
    const char *name = run->grammar->text + run->grammar->variable_names.names[variable];
    return name[0] == '?' ? writer->ask && writer->ask(writer->subject, name + 1)
                          : is_set(writer, variable);
}

/* The first step of the first open option. The last option is always open. */
static uint32_t first_open(const expansion *run, const ws_rule *rule)
{
    if (is_past_cutoff(run))
        return rule->shortest;
    const ws_grammar *grammar = run->grammar;
    situation facts = {run->writer->tags, 0};
    for (uint32_t i = 0; i < rule->test_count; i++)
        facts.variables |= (uint32_t)holds(run, grammar->tests[rule->first_test + i]) << i;
    const ws_option_group *groups = grammar->groups + rule->first_group;
    for (uint32_t i = 0; i < rule->group_count; i++)
        if (open_weight(&groups[i], facts) > 0)
            return grammar->options[groups[i].first];
    return rule->shortest;
}

/* Writes the usual words, and then overwrites them, so that the text after them is unchanged. */
static void expand_fix(expansion *run, const ws_rule *rule)
{
    size_t start = run->size;
    expand_steps(run, rule->shortest);
    uint32_t replacement = first_open(run, rule);
    if (replacement == rule->shortest)
        return;
    size_t usual_size = run->size - start;
    uint64_t random = run->random;
    expand_steps(run, replacement);
    run->random = random;
    char *text = run->text + start;
    size_t size = run->size - start - usual_size;
    bool differs = size != usual_size || memcmp(text, text + size, size) != 0;
    memmove(text, text + usual_size, size);
    run->size = start + size;
    if (differs && size > 0)
        ws_watch_report(run->writer->watch, WS_CORRECTED_LINE, text);
}

/* Only the outermost name is checked, since its parts are within it. */
static void expand_name(expansion *run, const ws_rule *rule)
{
    size_t start = run->size;
    uint64_t set[WS_MAX_VARIABLES / 64];
    memcpy(set, run->writer->set, sizeof set);
    run->in_name = true;
    for (int32_t attempt = 0; attempt < NAME_ATTEMPTS; attempt++) {
        run->size = start;
        memcpy(run->writer->set, set, sizeof set);
        expand_option(run, rule);
        if (ws_grammar_decent(run->grammar, run->text + start, run->size - start))
            break;
    }
    run->in_name = false;
    ws_grammar_respell(run->grammar, run->text + start, run->size - start, run->writer->watch);
}

static void expand_rule(expansion *run, const ws_rule *rule)
{
    if (run->depth == MAX_DEPTH || run->rules == MAX_RULES) {
        run->writer->incomplete = true;
        return;
    }
    run->depth++;
    run->rules++;
    if (rule->kind == WS_RULE_NAME && !run->in_name)
        expand_name(run, rule);
    else if (rule->kind <= WS_RULE_NAME)
        expand_option(run, rule);
    else if (rule->kind == WS_RULE_IF)
        expand_steps(run, first_open(run, rule));
    else
        expand_fix(run, rule);
    run->depth--;
}

void ws_writer_start(ws_writer *writer, const ws_content *content, ws_tags tags)
{
    /* The values and the remembered text come last, and need no clearing. */
    memset(writer, 0, offsetof(ws_writer, values));
    content = ws_content_or_builtin(content);
    writer->grammar = content->grammar;
    writer->watch = content->watch;
    writer->tags = tags;
}

void ws_writer_set(ws_writer *writer, const char *name, const char *value)
{
    const ws_grammar *grammar = writer->grammar;
    int32_t variable = ws_symbol_find(&grammar->variable_names, grammar->text, name);
    if (variable >= 0)
        set_variable(writer, (uint32_t)variable, value);
}

void ws_writer_forget(ws_writer *writer)
{
    memset(writer->set, 0, sizeof writer->set);
    writer->remembered_size = 0;
}

size_t ws_writer_write(ws_writer *writer, const char *rule, uint64_t seed, char *out,
                       size_t capacity)
{
    const ws_grammar *grammar = writer->grammar;
    if (capacity == 0) {
        writer->incomplete = true;
        return 0;
    }
    expansion run = {writer, grammar, out, .capacity = capacity - 1};
    int32_t index = ws_symbol_find(&grammar->rule_names, grammar->text, rule);
    if (index >= 0) {
        /* One seed serves many rules, and their draws are unrelated. */
        run.random = ws_seed_nth(seed, grammar->rules[index].salt);
        expand_rule(&run, &grammar->rules[index]);
    } else {
        writer->incomplete = true;
    }
    out[run.size] = '\0';
    return run.size;
}

const char *ws_writer_text(ws_writer *writer, ws_arena *arena, const char *rule, uint64_t seed)
{
    char text[WS_TEXT_SIZE];
    size_t size = ws_writer_write(writer, rule, seed, text, sizeof text);
    return ws_arena_text(arena, text, size);
}

size_t ws_text_write(const ws_content *content, const char *rule, uint64_t seed, ws_tags tags,
                     const char *const *variables, char *out, size_t capacity)
{
    ws_writer writer;
    ws_writer_start(&writer, content, tags);
    for (; variables && *variables; variables += 2)
        ws_writer_set(&writer, variables[0], variables[1]);
    return ws_writer_write(&writer, rule, seed, out, capacity);
}

const char *ws_rule_name(const ws_content *content, int32_t index)
{
    const ws_grammar *grammar = ws_content_or_builtin(content)->grammar;
    const ws_symbols *rules = &grammar->rule_names;
    return (uint32_t)index < rules->count ? grammar->text + rules->names[index] : NULL;
}

bool ws_text_decent(const ws_content *content, const char *text, size_t size)
{
    return ws_grammar_decent(ws_content_or_builtin(content)->grammar, text, size);
}
