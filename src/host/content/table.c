#include "host/content/table.h"

#include <math.h>

#include "core/ascii.h"

#define TABLE_OF(section, noun, type)                                                              \
#section, #noun, #type, &type##_schema, sizeof(type), offsetof(ws_content, section),           \
        offsetof(ws_content, noun##_count)
#define TABLE(section, noun) TABLE_OF(section, noun, ws_##noun)

const ws_content_table ws_content_tables[] = {
    {TABLE(goods, good), .least = 1, .most = 64},
    {TABLE_OF(missions, mission, ws_mission_plot), .most = WS_MAX_PLOTS},
    {TABLE(premises, premise), .least = 1, .most = WS_MAX_PLOTS},
    {TABLE_OF(episodes, episode, ws_episode_plot), .most = WS_MAX_PLOTS, .has_choices = true},
    {TABLE_OF(tags, tag, ws_tag_rule), .most = WS_MAX_TAGS - WS_TAG_COUNT},
    {TABLE_OF(factions, faction, ws_faction_pin), .most = 256},
    {TABLE(pins, pin), .most = 4096},
    {NULL},
};

/* The index of the option that value names, or -1. */
static int32_t read_option(ws_content_reader *reader, ws_content_place place, const ws_param *param,
                           const json_t *value)
{
    const char *text = ws_content_string(reader, place, value);
    if (!text)
        return -1;
    const char *const *options = ws_options_extended(reader->option_lists, param->options);
    for (int32_t i = 0; options[i]; i++)
        if (ws_ascii_same(text, strlen(text), options[i]))
            return i;
    ws_content_unknown(reader, place, "option", text, options);
    return -1;
}

static uint64_t read_flags(ws_content_reader *reader, ws_content_place place, const ws_param *param,
                           const json_t *list)
{
    if (!json_is_array(list))
        ws_content_mistake(reader, place, "This must be a list, such as [\"%s\"].",
                           param->options[0]);
    uint64_t flags = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        int32_t option = read_option(reader, place, param, json_array_get(list, i));
        flags |= option < 0 ? 0 : UINT64_C(1) << option;
    }
    return flags;
}

static double read_number(ws_content_reader *reader, ws_content_place place, const ws_param *param,
                          const json_t *value)
{
    bool whole = param->type == WS_PARAM_INT;
    double number = json_number_value(value);
    if (json_is_number(value) && number >= param->min && number <= param->max &&
        (!whole || number == floor(number)))
        return number;
    ws_content_mistake(reader, place,
                       "This must be a %snumber from %.15g to %.15g, without quotes.",
                       whole ? "whole " : "", param->min, param->max);
    return param->min;
}

static const char *read_text(ws_content_reader *reader, ws_content_place place,
                             const ws_param *param, const json_t *value)
{
    if (json_is_integer(value) && ws_param_is_seed_text(param)) {
        ws_buffer digits = ws_buffer_make(reader->scratch);
        ws_buffer_printf(&digits, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
        return ws_content_keep(reader, &digits);
    }
    const char *text = ws_content_string(reader, place, value);
    size_t size = text ? strlen(text) : 0;
    if (text && (size == 0 || (double)size > param->max))
        ws_content_mistake(reader, place, "The text is %zu bytes long; it must be 1 to %.0f.", size,
                           param->max);
    return ws_content_need(reader, ws_arena_text(reader->arena, text ? text : "", size));
}

/* Hands prose to the grammar, and returns the name of its rule, such as missions.ashes.title. */
static const char *read_prose(ws_content_reader *reader, ws_content_place place,
                              const json_t *value)
{
    ws_buffer name = ws_buffer_make(reader->scratch);
    ws_buffer_printf(&name, "%s.%s.", place.section, place.key);
    if (place.choice > 0)
        ws_buffer_printf(&name, "choice%d.", place.choice);
    ws_buffer_text(&name, place.member);
    ws_rule_source source = {ws_content_keep(reader, &name), place, value,
                             strcmp(place.member, "dialogue") == 0};
    ws_buffer_write(&reader->rules, &source, sizeof source);
    return source.name;
}

static void read_member(ws_content_reader *reader, ws_content_place place, const ws_param *param,
                        const json_t *value, void *member)
{
    if (ws_param_is_prose(param))
        *(const char **)member = read_prose(reader, place, value);
    else if (param->type == WS_PARAM_TEXT)
        *(const char **)member = read_text(reader, place, param, value);
    else if (param->type == WS_PARAM_CHOICE)
        *(int32_t *)member = read_option(reader, place, param, value);
    else if (param->type == WS_PARAM_FLAGS)
        ws_param_set_mask(param, member, read_flags(reader, place, param, value));
    else if (param->type == WS_PARAM_INT)
        *(int32_t *)member = (int32_t)read_number(reader, place, param, value);
    else if (param->type == WS_PARAM_REAL)
        *(double *)member = read_number(reader, place, param, value);
    else if (json_is_boolean(value))
        *(bool *)member = json_is_true(value);
    else
        ws_content_mistake(reader, place, "This must be true or false, without quotes.");
}

/* Members that are read separately: here for choices, and in host/packs for planets. */
static bool is_nested(const ws_schema *schema, const char *name)
{
    return (schema == &ws_episode_plot_schema && strcmp(name, "choices") == 0) ||
           (schema == &ws_pin_schema && strcmp(name, "planets") == 0);
}

static bool is_position(const char *name)
{
    return strcmp(name, "position") == 0 || (name[0] && !name[1] && strchr("xyz", name[0]));
}

static void read_choices(ws_content_reader *reader, ws_content_place place, const json_t *list,
                         ws_episode_plot *episode)
{
    size_t count = json_array_size(list);
    if (count < 1 || count > WS_MAX_CHOICES) {
        ws_content_mistake(reader, place, "'choices' must be a list of 1 to %d objects.",
                           WS_MAX_CHOICES);
        return;
    }
    episode->choice_count = (int32_t)count;
    for (place.choice = 1; place.choice <= episode->choice_count; place.choice++) {
        ws_choice_plot *choice = &episode->choices[place.choice - 1];
        *choice = (ws_choice_plot){0};
        ws_content_read_row(reader, place, &ws_choice_plot_schema,
                            json_array_get(list, (size_t)place.choice - 1), true,
                            (uint8_t *)choice);
    }
}

void ws_content_read_row(ws_content_reader *reader, ws_content_place place, const ws_schema *schema,
                         json_t *members, bool is_new, uint8_t *row)
{
    const char **names =
        ws_content_need(reader, WS_ZEROED(reader->scratch, const char *, schema->count + 1));
    if (!names)
        return;
    for (int32_t i = 0; i < schema->count; i++) {
        names[i] = schema->params[i].name;
        if (is_new && schema->params[i].required && !json_object_get(members, names[i]))
            ws_content_mistake(reader, place, "'%s' is missing. %s", names[i],
                               schema->params[i].description);
    }
    const char *name;
    json_t *value;
    json_object_foreach(members, name, value)
    {
        int32_t i = 0;
        while (names[i] && strcmp(names[i], name) != 0)
            i++;
        ws_content_place within = place;
        within.member = name;
        if (names[i])
            read_member(reader, within, &schema->params[i], value, row + schema->params[i].offset);
        else if (is_nested(schema, name))
            continue;
        else if (schema == &ws_pin_schema && is_position(name))
            ws_content_mistake(
                reader, within,
                "Positions cannot be pinned: lanes and routes would change for the neighbours.");
        else
            ws_content_unknown(reader, place, "field", name, names);
    }
}

static char *find_row(const ws_content_table *table, const ws_buffer *rows, const char *key)
{
    for (size_t at = 0; at < rows->size; at += table->row_size)
        if (strcmp(*(const char **)(rows->data + at), key) == 0)
            return rows->data + at;
    return NULL;
}

static char *add_row(ws_content_reader *reader, const ws_content_table *table, ws_buffer *rows,
                     const char *key)
{
    char *row = ws_content_need(reader, ws_buffer_reserve(rows, table->row_size));
    const char *kept = ws_content_need(reader, ws_arena_text(reader->arena, key, strlen(key)));
    if (!row || !kept)
        return NULL;
    memset(row, 0, table->row_size);
    ws_params_default(table->schema, row);
    *(const char **)row = kept;
    rows->size += table->row_size;
    return row;
}

static void merge_row(ws_content_reader *reader, ws_content_place place,
                      const ws_content_table *table, json_t *members, ws_buffer *rows)
{
    char *row = find_row(table, rows, place.key);
    bool is_new = !row;
    if (row && !place.file->is_pack) {
        ws_content_mistake(reader, place, "Another file has this %s.", table->noun);
    } else if (json_is_null(members) && row) {
        rows->size -= table->row_size;
        memmove(row, row + table->row_size, (size_t)(rows->data + rows->size - row));
    } else if (json_is_null(members)) {
        ws_content_mistake(reader, place, "There is no such %s to remove.", table->noun);
    } else if (!json_is_object(members)) {
        ws_content_mistake(reader, place, "This must be an object, or null to remove it.");
    } else if (row || (row = add_row(reader, table, rows, place.key))) {
        ws_content_read_row(reader, place, table->schema, members, is_new, (uint8_t *)row);
        const json_t *choices = json_object_get(members, "choices");
        if (table->has_choices && (is_new || choices))
            read_choices(reader, place, choices, (ws_episode_plot *)row);
    }
}

ws_content_place ws_content_row_place(const ws_content_reader *reader, const char *section,
                                      const char *key)
{
    const ws_content_file *file = reader->files + reader->file_count - 1;
    for (; file > reader->files && !ws_content_replaces(file, section); file--) {
        const json_t *rows = json_object_get(file->root, section);
        if (key ? json_object_get(rows, key) : rows)
            break;
    }
    return (ws_content_place){file, section, key};
}

void ws_content_read_table(ws_content_reader *reader, const ws_content_table *table,
                           ws_content *content)
{
    ws_buffer rows = ws_buffer_make(reader->scratch);
    for (int32_t i = ws_content_first_file(reader, table->section); i < reader->file_count; i++) {
        const ws_content_file *file = &reader->files[i];
        json_t *section = ws_content_section(reader, file, table->section, JSON_OBJECT), *members;
        const char *key;
        json_object_foreach(section, key, members)
            merge_row(reader, (ws_content_place){file, table->section, key}, table, members, &rows);
    }
    int32_t count = (int32_t)(rows.size / table->row_size);
    if (count < table->least || count > table->most)
        ws_content_mistake(reader, ws_content_row_place(reader, table->section, NULL),
                           "There would be %d in all; there must be %d to %d.", count, table->least,
                           table->most);
    const void *kept = ws_content_keep(reader, &rows);
    memcpy((uint8_t *)content + table->rows_offset, &kept, sizeof kept);
    memcpy((uint8_t *)content + table->count_offset, &count, sizeof count);
}
