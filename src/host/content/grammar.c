/* Merges the rules of every file, and has each option parsed. */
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
    if (!kept || !ws_content_check_key(reader, place, name))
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

/* Gives every rule an index, since any may refer to any other. */
static void declare_rules(ws_grammar_builder *builder, const ws_content_file *file)
{
    ws_content_reader *reader = builder->reader;
    json_t *section = ws_content_section(reader, file, "grammar", JSON_OBJECT), *options;
    const char *key;
    json_object_foreach(section, key, options)
    {
        ws_content_place place = {file, "grammar", key};
        if (key[0] == '+' || !ws_content_check_key(reader, place, key))
            continue;
        const json_t *index = json_object_get(builder->rule_indices, key);
        if (index && file->is_pack) {
            ws_builder_rule(builder, (uint32_t)json_integer_value(index))->place = place;
        } else if (index) {
            ws_content_mistake(reader, place, "Another file has this rule. Write +%s to add to it.",
                               key);
        } else {
            json_t *next = json_integer(WS_ITEM_COUNT(builder->rules, ws_draft_rule));
            ws_draft_rule rule = {key, place, ws_buffer_make(reader->scratch)};
            ws_buffer_write(&builder->rules, &rule, sizeof rule);
            if (builder->rules.failed || json_object_set_new(builder->rule_indices, key, next) != 0)
                reader->out_of_memory = true;
        }
    }
}

static void add_options(ws_grammar_builder *builder, ws_content_place place, uint32_t rule,
                        const json_t *options)
{
    bool listed = json_is_array(options);
    size_t count = listed ? json_array_size(options) : 1;
    if (count == 0 || !(listed || json_is_string(options))) {
        ws_content_mistake(builder->reader, place,
                           "A rule must be a text, or a list of one or more texts.");
        ws_builder_rule(builder, rule)->damaged = true;
        return;
    }
    for (size_t i = 0; i < count; i++) {
        ws_option option = {place};
        option.place.number = listed ? (int32_t)i + 1 : 0;
        const char *text = ws_content_string(builder->reader, option.place,
                                             listed ? json_array_get(options, i) : options);
        if (text && ws_builder_parse(builder, text, &option))
            ws_buffer_write(&ws_builder_rule(builder, rule)->options, &option, sizeof option);
        else
            ws_builder_rule(builder, rule)->damaged = true;
    }
}

static void parse_rules(ws_grammar_builder *builder, const ws_content_file *file)
{
    json_t *section = json_object_get(file->root, "grammar"), *options;
    const char *key;
    json_object_foreach(section, key, options)
    {
        ws_content_place place = {file, "grammar", key};
        bool extends = key[0] == '+';
        const json_t *found = json_object_get(builder->rule_indices, key + extends);
        if (!found && extends)
            ws_content_unknown(builder->reader, place, "rule", key + 1, builder->rule_names);
        if (!found)
            continue;
        uint32_t index = (uint32_t)json_integer_value(found);
        const ws_content_file *owner = ws_builder_rule(builder, index)->place.file;
        if (owner == file || (extends && !owner->is_pack))
            add_options(builder, place, index, options);
    }
}

static void read_rules(ws_grammar_builder *builder)
{
    ws_content_reader *reader = builder->reader;
    for (int32_t i = 0; i < reader->file_count; i++) {
        declare_variables(builder, &reader->files[i]);
        declare_rules(builder, &reader->files[i]);
    }
    uint32_t count = WS_ITEM_COUNT(builder->rules, ws_draft_rule);
    builder->rule_names =
        ws_content_need(reader, WS_ZEROED(reader->scratch, const char *, count + 1));
    if (reader->out_of_memory)
        return;
    for (uint32_t i = 0; i < count; i++)
        builder->rule_names[i] = ws_builder_rule(builder, i)->name;
    for (int32_t i = 0; i < reader->file_count; i++)
        parse_rules(builder, &reader->files[i]);
    check_variables(builder);
    for (uint32_t i = 0; i < WS_ITEM_COUNT(builder->rules, ws_draft_rule); i++)
        reader->out_of_memory |= ws_builder_rule(builder, i)->options.failed;
    reader->out_of_memory |= builder->rules.failed || builder->steps.failed;
}

const ws_grammar *ws_content_read_grammar(ws_content_reader *reader)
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
    const ws_grammar *grammar = reader->out_of_memory ? NULL : ws_builder_finish(&builder);
    json_decref(builder.rule_indices);
    return reader->mistake_count == earlier_mistakes && !reader->out_of_memory ? grammar : NULL;
}
