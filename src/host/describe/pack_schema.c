/*
 * The JSON Schema of a content pack, for editors. It is built from the tables that read packs, so
 * the two cannot drift apart. What only `worldseed check` can know, such as whether a rule exists,
 * is left to that.
 */
#include "host/content/table.h"
#include "host/content/vocabulary.h"
#include "host/describe/describe.h"
#include "host/packs/palettes.h"

#define OPTION_PATTERN "^[a-z][a-z0-9_]{0,30}$"
#define COLOUR_PATTERN "^#[0-9a-fA-F]{6}$"

static json_t *described(json_t *schema, const char *description)
{
    json_object_set_new(schema, "description", json_string(description));
    return schema;
}

static json_t *matching(const char *pattern)
{
    return json_pack("{ss ss}", "type", "string", "pattern", pattern);
}

static json_t *list_of(json_t *items)
{
    return json_pack("{ss so}", "type", "array", "items", items);
}

static json_t *either(json_t *a, json_t *b)
{
    return json_pack("{s[oo]}", "anyOf", a, b);
}

static json_t *refer(const char *name)
{
    return json_pack("{ss+}", "$ref", "#/definitions/", name);
}

/* others is the schema of members that are not listed; json_false() forbids them. */
static json_t *object_of(json_t *properties, json_t *others)
{
    return json_pack("{ss so so}", "type", "object", "properties", properties,
                     "additionalProperties", others);
}

static void add_member(json_t *object, const char *name, json_t *schema)
{
    json_object_set_new(json_object_get(object, "properties"), name, schema);
}

static bool may_be_extended(const char *const *options)
{
    for (const ws_vocabulary_section *list = ws_vocabulary_sections; list->section; list++)
        if (list->built_in == options && list->most > 0)
            return true;
    return false;
}

static json_t *describe_member(const ws_param *param)
{
    json_t *schema;
    if (ws_param_is_prose(param)) {
        schema = json_pack("{s[o]}", "allOf", refer("prose"));
    } else if (ws_param_is_seed_text(param)) {
        schema = either(ws_describe_param(param), json_pack("{ss}", "type", "integer"));
    } else if (may_be_extended(param->options)) {
        /* The enum is there to be offered; the pattern admits the pack's own names. */
        ws_param choice = {.type = WS_PARAM_CHOICE, .options = param->options, .required = true};
        schema = either(ws_describe_param(&choice), matching(OPTION_PATTERN));
        schema = param->type == WS_PARAM_FLAGS ? list_of(schema) : schema;
    } else {
        schema = ws_describe_param(param);
    }
    return described(schema, param->description);
}

/* Adds the names of its required members to `required`, if that is not NULL. */
static json_t *describe_row(const ws_schema *schema, json_t *required)
{
    json_t *row = object_of(json_object(), json_false());
    for (const ws_param *param = schema->params; param < schema->params + schema->count; param++) {
        add_member(row, param->name, describe_member(param));
        if (param->required && required)
            json_array_append_new(required, json_string(param->name));
    }
    return row;
}

static json_t *describe_choices(void)
{
    json_t *required = json_array(), *choice = describe_row(&ws_choice_plot_schema, required);
    json_object_set_new(choice, "required", required);
    return json_pack("{ss so si si}", "type", "array", "items", choice, "minItems", 1, "maxItems",
                     WS_MAX_CHOICES);
}

/* A row that exists already may be changed in part, or removed. */
static void add_existing_rows(const ws_content_table *table, const ws_content *content,
                              json_t *section)
{
    const uint8_t *rows;
    int32_t count;
    memcpy(&rows, (const uint8_t *)content + table->rows_offset, sizeof rows);
    memcpy(&count, (const uint8_t *)content + table->count_offset, sizeof count);
    for (; count > 0; count--, rows += table->row_size)
        add_member(section, *(const char *const *)rows, refer(table->noun));
}

static json_t *describe_table(const ws_content_table *table, json_t *definitions)
{
    json_t *required = json_array(), *row = describe_row(table->schema, required);
    json_object_set_new(row, "type", json_pack("[ss]", "object", "null"));
    if (table->has_choices) {
        add_member(row, "choices", describe_choices());
        json_array_append_new(required, json_string("choices"));
    }
    if (table->schema == &ws_pin_schema)
        add_member(row, "planets",
                   json_pack("{ss so so ss}", "type", "object", "propertyNames",
                             matching("^(main|[0-9])$"), "additionalProperties",
                             describe_row(&ws_planet_pin_schema, NULL), "description",
                             "Facts about its planets, under `main` or an index."));
    json_object_set_new(definitions, table->noun, row);
    json_t *section = object_of(json_object(), json_pack("{ss s[o] so}", "type", "object", "allOf",
                                                         refer(table->noun), "required", required));
    add_existing_rows(table, &ws_builtin_content, section);
    add_existing_rows(table, &ws_plain_content, section);
    return section;
}

static json_t *describe_style(bool has_kinds)
{
    static const char *const lists[] = {"starts", "+starts", "middles", "+middles",
                                        "ends",   "+ends",   "kinds",   "+kinds"};
    json_t *style = object_of(json_object(), json_false());
    for (int32_t i = 0; i < WS_COUNT(lists) - (has_kinds ? 0 : 2); i++)
        add_member(
            style, lists[i],
            list_of(matching(strstr(lists[i], "kinds") ? "^[A-Za-z]{1,15}$" : "^[A-Za-z]{1,7}$")));
    return style;
}

static json_t *describe_vocabulary(const ws_vocabulary_section *list)
{
    if (list->most > 0)
        return list_of(matching(OPTION_PATTERN));
    json_t *labels = object_of(json_object(), json_false());
    for (const char *const *id = list->built_in; *id; id++)
        add_member(labels, *id,
                   ws_describe_param(&(ws_param){.type = WS_PARAM_TEXT, .max = WS_MAX_LABEL_SIZE}));
    return labels;
}

static json_t *describe_palettes(json_t *definitions)
{
    json_t *palette = describe_row(&ws_palette_schema, NULL);
    add_member(palette, "colours",
               json_pack("{ss so si si}", "type", "array", "items", matching(COLOUR_PATTERN),
                         "minItems", 2, "maxItems", WS_MAX_PALETTE_COLOURS));
    json_object_set_new(palette, "required", json_pack("[s]", "colours"));
    json_object_set_new(definitions, "palette", palette);
    json_t *section = object_of(json_object(), json_false());
    for (const char *const *subject = ws_palette_subjects; *subject; subject++)
        add_member(section, *subject, refer("palette"));
    return described(section, "Colours for the pictures and models under each path.");
}

static json_t *describe_grammar(void)
{
    json_t *section = object_of(json_object(), refer("prose"));
    json_object_set_new(section, "propertyNames", matching("^\\+?\\$?[a-z][a-z0-9_.]{0,62}$"));
    return described(section, "Rules by name. A + before a name adds to that rule.");
}

json_t *ws_describe_pack_schema(void)
{
    json_t *text = json_pack("{ss}", "type", "string");
    json_t *definitions = json_pack("{s{s[O{ss sO si}]}}", "prose", "anyOf", text, "type", "array",
                                    "items", text, "minItems", 1);
    json_t *pack = object_of(json_object(), json_false());
    json_t *replaceable = json_pack("[sss]", "star_names", "avoid", "blocked");
    add_member(pack, "$schema", text);
    add_member(pack, "about", described(json_object(), "A note for people."));
    add_member(pack, "base",
               described(json_pack("{s[s]}", "enum", "plain"), "The pack to build on."));
    add_member(pack, "grammar", describe_grammar());
    add_member(pack, "variables", list_of(json_pack("{ss}", "type", "string")));
    add_member(
        pack, "star_names",
        object_of(json_object(), either(describe_style(false), json_pack("{ss}", "type", "null"))));
    add_member(pack, "region_names", describe_style(true));
    add_member(pack, "avoid",
               described(list_of(matching("^[a-z]{2,24}$")), "Fragments that no name may hold."));
    add_member(pack, "blocked",
               described(list_of(matching("^[A-Za-z]{2,24}$")), "Whole words that are respelt."));
    add_member(pack, "palettes", describe_palettes(definitions));
    for (const ws_vocabulary_section *list = ws_vocabulary_sections; list->section; list++)
        add_member(pack, list->section, described(describe_vocabulary(list), list->description));
    /* `tags` is in both lists, and its table takes the place of its list of names. */
    for (const ws_content_table *table = ws_content_tables; table->section; table++) {
        add_member(pack, table->section, describe_table(table, definitions));
        json_array_append_new(replaceable, json_string(table->section));
    }
    add_member(pack, "replace",
               described(list_of(json_pack("{so}", "enum", replaceable)),
                         "Sections whose built-in part is dropped."));
    json_t *root = json_pack("{ss ss}", "$schema", "http://json-schema.org/draft-07/schema#",
                             "title", "A worldseed content pack");
    json_object_update_new(root, pack);
    json_object_set_new(root, "definitions", definitions);
    return root;
}
