/* Parses an option: "[frozen !rich 2] The {animal|plural} of {$system} are <cold|very cold>." */
#include <stdlib.h>

#include "core/ascii.h"
#include "host/content/builder.h"

enum {
    MAX_STEPS = 64,
    MAX_NESTING = 8,
    MAX_NUMBER = 65534,
    WORD_SIZE = 80,
    WEIGHT_UNIT = 100,
    MAX_WEIGHT = 100
};

typedef struct parser {
    ws_grammar_builder *builder;
    ws_content_place place;
    const char *at;
    int32_t nesting;
    ws_variable_set assured; /* Tested or remembered by the text so far. */
    ws_variable_set needed;  /* Supplied variables that the text uses without that assurance. */
} parser;

#define MISTAKE(p, ...) ws_content_mistake((p)->builder->reader, (p)->place, __VA_ARGS__)

static bool unknown(parser *p, const char *what, const char *typed, const char *const *names)
{
    return ws_content_unknown(p->builder->reader, p->place, what, typed, names);
}

/* Reads up to a space or one of stops, passing over the spaces on either side. */
static void read_word(parser *p, const char *stops, char word[WORD_SIZE])
{
    p->at += strspn(p->at, " ");
    size_t size = 0;
    while (*p->at != ' ' && !strchr(stops, *p->at) && size < WORD_SIZE - 1)
        word[size++] = *p->at++;
    word[size] = '\0';
    p->at += strspn(p->at, " ");
}

static bool parse_weight(parser *p, const char *word, ws_option *option)
{
    char *end;
    double weight = strtod(word, &end);
    if (*end || weight > MAX_WEIGHT || (weight > 0 && weight * WEIGHT_UNIT < 1))
        return MISTAKE(p, "The weight '%s' must be 0, or from 0.01 to %d.", word, MAX_WEIGHT);
    option->weight = (uint16_t)(weight * WEIGHT_UNIT + 0.5);
    return true;
}

static bool parse_condition(parser *p, const char *word, ws_option *option)
{
    option->plain = false;
    if (strcmp(word, "if") == 0 || strcmp(word, "fix") == 0) {
        option->kind = word[0] == 'i' ? WS_RULE_IF : WS_RULE_FIX;
        return p->nesting > 0 ||
               MISTAKE(p, "'%s' belongs in a choice, as in <[%s hot] this|that>.", word, word);
    }
    bool negated = word[0] == '!';
    word += negated;
    if (word[0] == '?' && option->kind == WS_RULE_RANDOM)
        return MISTAKE(p, "A fact is tested in a choice, as in <[if %s] this|that>.", word);
    if (word[0] == '$' || word[0] == '?') {
        int32_t variable = ws_builder_variable(p->builder, p->place, word + (word[0] == '$'));
        if (variable < 0)
            return false;
        ws_variable_add(negated ? &option->forbidden : &option->needed, variable);
        if (!negated)
            ws_variable_add(&p->assured, variable);
        return true;
    }
    const char *const *tags = ws_options_extended(p->builder->reader->option_lists, ws_tag_names);
    size_t prefix = strlen(WS_ORIGIN_TAG_PREFIX);
    const char *name = strncmp(word, WS_ORIGIN_TAG_PREFIX, prefix) == 0 ? word + prefix : word;
    int32_t tag = ws_name_index(tags, name);
    if (tag < 0)
        return unknown(p, "tag", name, tags);
    if (name != word) {
        int32_t variable = ws_builder_variable(p->builder, p->place, word);
        if (variable >= 0) {
            ws_variable_add(&p->builder->remembered, variable);
            ws_variable_add(negated ? &option->forbidden : &option->needed, variable);
        }
        return variable >= 0;
    }
    *(negated ? &option->forbidden_tags : &option->needed_tags) |= UINT64_C(1) << tag;
    return true;
}

static bool parse_conditions(parser *p, ws_option *option)
{
    if (*p->at != '[')
        return true;
    for (p->at++; *p->at != ']';) {
        char word[WORD_SIZE];
        read_word(p, "]", word);
        if (!*p->at)
            return MISTAKE(p, "A '[' is never closed. Write \\\\[ for the character itself.");
        if (!(ws_ascii_digit(word[0]) ? parse_weight(p, word, option)
                                      : parse_condition(p, word, option)))
            return false;
    }
    p->at += p->at[1] == ' ' ? 2 : 1;
    return true;
}

static bool parse_numbers(parser *p, const char *word, ws_step *step)
{
    char *end;
    unsigned long least = strtoul(word, &end, 10), most = 0;
    bool ranged = strncmp(end, "..", 2) == 0 && ws_ascii_digit(end[2]);
    if (ranged)
        most = strtoul(end + 2, &end, 10);
    if (!ranged || *end || most < least || most > MAX_NUMBER)
        return MISTAKE(p, "'%s' is not a range such as 2..12, within 0 to %d.", word, MAX_NUMBER);
    step->kind = WS_STEP_NUMBER;
    step->target = (uint16_t)least;
    step->numbers = (uint16_t)(most - least + 1);
    return true;
}

static bool parse_variable(parser *p, const char *word, ws_step *step)
{
    ws_grammar_builder *builder = p->builder;
    int32_t variable = ws_builder_variable(builder, p->place, word + 1);
    if (variable < 0)
        return false;
    const json_t *inventor = json_object_get(builder->rule_indices, word);
    if (inventor) {
        ws_variable_add(&builder->remembered, variable);
        step->kind = WS_STEP_RULE;
        step->target = (uint16_t)json_integer_value(inventor);
        step->modifiers = WS_MODIFY_RECALL | WS_MODIFY_REMEMBER;
        step->remember_as = (uint8_t)variable;
        return true;
    }
    if (variable < builder->supplied_count && !ws_variable_in(&p->assured, variable))
        ws_variable_add(&p->needed, variable);
    step->kind = WS_STEP_VARIABLE;
    step->target = (uint16_t)variable;
    return true;
}

static bool parse_target(parser *p, const char *word, ws_step *step)
{
    ws_grammar_builder *builder = p->builder;
    if (ws_ascii_digit(word[0]))
        return parse_numbers(p, word, step);
    if (word[0] == '$')
        return parse_variable(p, word, step);
    const json_t *index = json_object_get(builder->rule_indices, word);
    if (!index && ws_name_index(builder->variables, word) >= 0)
        return MISTAKE(p, "There is no rule '%s'. For the variable, write {$%s}.", word, word);
    if (!index)
        return unknown(p, "rule", word, builder->rule_names);
    step->kind = WS_STEP_RULE;
    step->target = (uint16_t)json_integer_value(index);
    return true;
}

/* The part of a slot after its brace: [variable=]target[|modifier]...} */
static bool parse_slot(parser *p, ws_step *step)
{
    /* In the order of their flags, from WS_MODIFY_QUIET. */
    static const char *const modifiers[] = {"quiet", "words", "plural", "possessive",
                                            "lower", "title", "a",      "the",
                                            "upper", "cap",   NULL};
    if (!strchr(p->at, '}'))
        return MISTAKE(p, "A '{' is never closed. Write \\\\{ for the character itself.");
    char word[WORD_SIZE];
    read_word(p, "=|}", word);
    int32_t remember_as = -1;
    if (*p->at == '=') {
        remember_as = ws_builder_variable(p->builder, p->place, word);
        if (remember_as < 0)
            return false;
        ws_variable_add(&p->builder->remembered, remember_as);
        p->at++;
        read_word(p, "|}", word);
    }
    if (!parse_target(p, word, step))
        return false;
    if (remember_as >= 0) {
        if (step->modifiers)
            return MISTAKE(p, "%s is remembered already, and cannot be given a second name.", word);
        ws_variable_add(&p->assured, remember_as);
        step->modifiers = WS_MODIFY_REMEMBER;
        step->remember_as = (uint8_t)remember_as;
    }
    while (*p->at == '|') {
        p->at++;
        read_word(p, "|}", word);
        int32_t modifier = ws_name_index(modifiers, word);
        if (modifier < 0)
            return unknown(p, "modifier", word, modifiers);
        step->modifiers |= (uint16_t)(WS_MODIFY_QUIET << modifier);
    }
    return *p->at++ == '}' || MISTAKE(p, "Expected '|' or '}' after '%s'.", word);
}

static bool parse_option(parser *p, ws_option *option);

/* In a choice that has [if ...] options, all but the last must be such, and the last plain. */
static bool check_branches(parser *p, ws_draft_rule *rule)
{
    const ws_option *options = (const ws_option *)rule->options.data;
    uint32_t count = WS_ITEM_COUNT(rule->options, ws_option);
    for (uint32_t i = 0; i < count; i++)
        if (options[i].kind != WS_RULE_RANDOM)
            rule->kind = options[i].kind;
    for (uint32_t i = 0; i < count && rule->kind != WS_RULE_RANDOM; i++)
        if (i + 1 < count ? options[i].kind != rule->kind : !options[i].plain)
            return MISTAKE(p, "In a choice with 'if', each option but the last must start with "
                              "'if', and the last must have no conditions.");
    return true;
}

/* The part of <one|two> after its bracket, which becomes a rule with no name. */
static bool parse_choice(parser *p, ws_step *step)
{
    ws_grammar_builder *builder = p->builder;
    if (++p->nesting > MAX_NESTING)
        return MISTAKE(p, "Choices are nested more than %d deep.", MAX_NESTING);
    ws_draft_rule rule = {NULL, p->place, ws_buffer_make(builder->reader->scratch)};
    ws_variable_set assured = p->assured;
    do {
        ws_option option = {p->place};
        if (!parse_option(p, &option))
            return false;
        if (!*p->at)
            return MISTAKE(p, "A '<' is never closed. Write \\\\< for the character itself.");
        ws_buffer_write(&rule.options, &option, sizeof option);
        p->assured = assured;
    } while (*p->at++ == '|');
    p->nesting--;
    if (WS_ITEM_COUNT(rule.options, ws_option) == 1)
        return MISTAKE(p, "A choice needs a '|', as in <this|that> or <this|>. Write \\\\< for "
                          "the character itself.");
    if (!check_branches(p, &rule))
        return false;
    step->kind = WS_STEP_RULE;
    step->target = (uint16_t)WS_ITEM_COUNT(builder->rules, ws_draft_rule);
    ws_buffer_write(&builder->rules, &rule, sizeof rule);
    return true;
}

static bool parse_literal(parser *p, ws_step *step)
{
    ws_buffer *text = &p->builder->text;
    size_t start = text->size;
    for (const char *stops = p->nesting > 0 ? "{}<|>" : "{}<"; !strchr(stops, *p->at); p->at++) {
        if (*p->at == '\\' && p->at[1] && strchr("{}<|>[]\\", p->at[1]))
            p->at++;
        ws_buffer_put(text, *p->at);
    }
    *step = (ws_step){(uint32_t)start, (uint16_t)(text->size - start)};
    if (text->size - start >= WS_TEXT_SIZE)
        return MISTAKE(p, "The text is longer than %d bytes.", WS_TEXT_SIZE - 1);
    return *p->at != '}' ||
           MISTAKE(p, "A '}' was never opened. Write \\\\} for the character itself.");
}

static bool parse_option(parser *p, ws_option *option)
{
    option->plain = true;
    option->weight = WEIGHT_UNIT;
    if (!parse_conditions(p, option))
        return false;
    ws_step steps[MAX_STEPS];
    for (size_t count = 1; count <= MAX_STEPS; count++) {
        ws_step *step = &steps[count - 1];
        if (!parse_literal(p, step))
            return false;
        if (*p->at != '{' && *p->at != '<') {
            option->first_step = WS_ITEM_COUNT(p->builder->steps, ws_step);
            ws_buffer_write(&p->builder->steps, steps, count * sizeof *steps);
            return true;
        }
        if (!(*p->at++ == '{' ? parse_slot(p, step) : parse_choice(p, step)))
            return false;
    }
    return MISTAKE(p, "The text has more than %d slots. Move some into a rule.", MAX_STEPS - 1);
}

bool ws_builder_parse(ws_grammar_builder *builder, const char *text, ws_option *option)
{
    parser p = {builder, option->place, text};
    if (!parse_option(&p, option))
        return false;
    for (int32_t i = 0; i < WS_COUNT(p.needed.bits); i++)
        option->needed.bits[i] |= p.needed.bits[i];
    return true;
}
