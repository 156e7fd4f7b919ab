/* Merges the rules of every file, and has each option parsed. */
#include <stdio.h>

#include "host/content/builder.h"

int32_t ws_builder_variable(ws_grammar_builder *builder, ws_content_place place, const char *name)
{
    ws_content_reader *reader = builder->reader;
    for (int32_t i = 0; i < builder->variable_count; i++)
        if (strcmp(builder->variables[i], name) == 0)
            return i;
    if (builder->variable_count == WS_MAX_VARIABLES) {
        ws_content_mistake(reader, place, "There are more than %d variables.", WS_MAX_VARIABLES);
        return -1;
    }
    const char *kept = ws_content_need(reader, ws_arena_text(reader->scratch, name, strlen(name)));
    if (!kept || !ws_content_check_key(reader, place, name + (name[0] == '?')))
        return -1;
    builder->variables[builder->variable_count] = kept;
    builder->first_uses[builder->variable_count] = place;
    return builder->variable_count++;
}

static void declare_variables(ws_grammar_builder *builder, const ws_content_file *file)
{
    json_t *names = ws_content_section(builder->reader, file, "variables", JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(names); i++) {
        ws_content_place place = {file, "variables", .number = (int32_t)i + 1};
        const char *name = ws_content_string(builder->reader, place, json_array_get(names, i));
        if (name)
            ws_builder_variable(builder, place, name);
    }
    builder->supplied_count = builder->variable_count;
}

/* A rumour of a mission sets job_KIND, for a pack's own kinds too. */
static void declare_job_variables(ws_grammar_builder *builder)
{
    ws_content_reader *reader = builder->reader;
    ws_content_place place = {&reader->files[reader->file_count - 1], "mission_kinds"};
    const char *const *kinds = ws_options_extended(reader->option_lists, ws_task_names);
    for (kinds += WS_TASK_COUNT; *kinds; kinds++) {
        char name[sizeof "job_" + WS_MAX_OPTION_LETTERS];
        (void)snprintf(name, sizeof name, "job_%s", *kinds);
        ws_builder_variable(builder, place, name);
    }
}

static void check_variables(ws_grammar_builder *builder)
{
    const char *known[WS_MAX_VARIABLES + 1] = {NULL};
    for (int32_t i = 0, count = 0; i < builder->variable_count; i++)
        if (i < builder->supplied_count || ws_variable_in(&builder->remembered, i))
            known[count++] = builder->variables[i];
    for (int32_t i = builder->supplied_count; i < builder->variable_count; i++)
        if (!ws_variable_in(&builder->remembered, i))
            ws_content_unknown(builder->reader, builder->first_uses[i], "variable",
                               builder->variables[i], known);
}

static void gather_rules(ws_content_reader *reader, const ws_content_file *file)
{
    json_t *section = ws_content_section(reader, file, "grammar", JSON_OBJECT), *options;
    const char *key;
    json_object_foreach(section, key, options)
    {
        ws_rule_source source = {key, {file, "grammar", key}, options};
        const char *name = key + (key[0] == '+');
        if (ws_content_check_key(reader, source.place, name + (name[0] == '$')))
            ws_buffer_write(&reader->rules, &source, sizeof source);
    }
}

/* Every rule gets an index first, since any may refer to any other. */
static void declare_rule(ws_grammar_builder *builder, const ws_rule_source *source)
{
    ws_content_reader *reader = builder->reader;
    const json_t *index = json_object_get(builder->rule_indices, source->name);
    if (index && source->place.file->is_pack) {
        ws_builder_rule(builder, (uint32_t)json_integer_value(index))->place = source->place;
    } else if (index) {
        ws_content_mistake(reader, source->place,
                           "Another file has this rule. Write +%s to add to it.", source->name);
    } else {
        json_t *next = json_integer(WS_ITEM_COUNT(builder->rules, ws_draft_rule));
        ws_draft_rule rule = {source->name, source->place, ws_buffer_make(reader->scratch)};
        ws_buffer_write(&builder->rules, &rule, sizeof rule);
        reader->out_of_memory |=
            json_object_set_new(builder->rule_indices, source->name, next) != 0 ||
            builder->rules.failed;
    }
}

static void add_option(ws_grammar_builder *builder, ws_content_place place, uint32_t rule,
                       const char *text)
{
    ws_option option = {place};
    if (text && ws_builder_parse(builder, text, &option))
        ws_buffer_write(&ws_builder_rule(builder, rule)->options, &option, sizeof option);
    else
        ws_builder_rule(builder, rule)->damaged = true;
}

static void add_options(ws_grammar_builder *builder, const ws_rule_source *source, uint32_t rule)
{
    ws_content_reader *reader = builder->reader;
    size_t count = json_array_size(source->options);
    if (count == 0) {
        const char *text = NULL;
        if (json_is_string(source->options))
            text = ws_content_string(reader, source->place, source->options);
        else
            ws_content_mistake(reader, source->place,
                               "This must be a text, or a list of one or more.");
        add_option(builder, source->place, rule, text);
        return;
    }
    ws_buffer lines = ws_buffer_make(reader->scratch);
    for (size_t i = 0; i < count; i++) {
        ws_content_place place = source->place;
        place.number = (int32_t)i + 1;
        const char *text = ws_content_string(reader, place, json_array_get(source->options, i));
        if (source->lines)
            ws_buffer_printf(&lines, "%s%s", i > 0 ? "\n" : "", text ? text : "");
        else
            add_option(builder, place, rule, text);
    }
    if (source->lines)
        add_option(builder, source->place, rule,
                   ws_content_need(reader, (void *)ws_buffer_string(&lines)));
}

/* A pack's rule takes the place of the built-in one, and of what other files added to that. */
static void parse_rule(ws_grammar_builder *builder, const ws_rule_source *source)
{
    bool extends = source->name[0] == '+';
    const json_t *found = json_object_get(builder->rule_indices, source->name + extends);
    if (!found) {
        ws_content_unknown(builder->reader, source->place, "rule", source->name + 1,
                           builder->rule_names);
        return;
    }
    uint32_t index = (uint32_t)json_integer_value(found);
    const ws_content_file *owner = ws_builder_rule(builder, index)->place.file;
    if (owner == source->place.file || (extends && (!owner->is_pack || source->place.file > owner)))
        add_options(builder, source, index);
}

static void read_rules(ws_grammar_builder *builder)
{
    ws_content_reader *reader = builder->reader;
    declare_job_variables(builder);
    for (int32_t i = 0; i < reader->file_count; i++) {
        declare_variables(builder, &reader->files[i]);
        gather_rules(reader, &reader->files[i]);
    }
    reader->out_of_memory |= reader->rules.failed;
    const ws_rule_source *sources = (const ws_rule_source *)reader->rules.data;
    uint32_t source_count = WS_ITEM_COUNT(reader->rules, ws_rule_source);
    for (uint32_t i = 0; i < source_count && !reader->out_of_memory; i++)
        if (sources[i].name[0] != '+')
            declare_rule(builder, &sources[i]);
    uint32_t count = WS_ITEM_COUNT(builder->rules, ws_draft_rule);
    builder->rule_names =
        ws_content_need(reader, WS_ZEROED(reader->scratch, const char *, count + 1));
    if (reader->out_of_memory)
        return;
    for (uint32_t i = 0; i < count; i++)
        builder->rule_names[i] = ws_builder_rule(builder, i)->name;
    for (uint32_t i = 0; i < source_count; i++)
        parse_rule(builder, &sources[i]);
    check_variables(builder);
    for (uint32_t i = 0; i < WS_ITEM_COUNT(builder->rules, ws_draft_rule); i++)
        reader->out_of_memory |= ws_builder_rule(builder, i)->options.failed;
    reader->out_of_memory |= builder->rules.failed || builder->steps.failed;
}

ws_grammar *ws_content_read_grammar(ws_content_reader *reader)
{
    ws_grammar_builder builder = {
        .reader = reader,
        .text = ws_buffer_make(reader->scratch),
        .steps = ws_buffer_make(reader->scratch),
        .rules = ws_buffer_make(reader->scratch),
        .rule_indices = ws_content_need(reader, json_object()),
    };
    int32_t earlier_mistakes = reader->mistake_count;
    read_rules(&builder);
    ws_grammar *grammar = reader->out_of_memory ? NULL : ws_builder_finish(&builder);
    json_decref(builder.rule_indices);
    return reader->mistake_count == earlier_mistakes && !reader->out_of_memory ? grammar : NULL;
}
