/* JSON Schema for parameters and records. */
#include "host/describe/describe.h"

#include "core/maths.h"

static json_t *number(double value)
{
    return value == floor(value) ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *typed(const char *type)
{
    return json_pack("{ss}", "type", type);
}

json_t *ws_describe_reference(const char *section, const char *name)
{
    return json_pack("{ss+++}", "$ref", "#/components/", section, "/", name);
}

static json_t *list_of(json_t *items, int32_t fixed_count)
{
    json_t *schema = json_pack("{ss so}", "type", "array", "items", items);
    if (fixed_count > 0) {
        json_object_set_new(schema, "minItems", json_integer(fixed_count));
        json_object_set_new(schema, "maxItems", json_integer(fixed_count));
    }
    return schema;
}

static json_t *names_in(const char *const *options, uint64_t mask)
{
    json_t *names = json_array();
    for (size_t i = 0; options[i]; i++)
        if (i >= 64 || mask >> i & 1)
            json_array_append_new(names, json_string(options[i]));
    return names;
}

static json_t *one_of(const char *const *options)
{
    return json_pack("{ss so}", "type", "string", "enum", names_in(options, UINT64_MAX));
}

static json_t *ranged(const char *type, const ws_param *param)
{
    return json_pack("{ss so so}", "type", type, "minimum", number(param->min), "maximum",
                     number(param->max));
}

json_t *ws_describe_param(const ws_param *param)
{
    json_t *schema, *initial = NULL;
    switch (param->type) {
    case WS_PARAM_INT:
    case WS_PARAM_REAL:
        schema = ranged(param->type == WS_PARAM_INT ? "integer" : "number", param);
        initial = number(param->initial);
        break;
    case WS_PARAM_INTS:
        return list_of(ranged("integer", param), param->count);
    case WS_PARAM_BOOL:
        schema = typed("boolean");
        initial = json_boolean(param->initial != 0);
        break;
    case WS_PARAM_CHOICE:
        schema = one_of(param->options);
        initial = json_string(param->options[(size_t)param->initial]);
        break;
    case WS_PARAM_FLAGS:
        schema = list_of(one_of(param->options), 0);
        initial = names_in(param->options, (uint64_t)param->initial);
        break;
    case WS_PARAM_TEXT:
        return json_pack("{ss si so}", "type", "string", "minLength", 1, "maxLength",
                         number(param->max));
    default:
        return json_pack("{ss ss si si}", "type", "string", "format", "seed", "minLength", 1,
                         "maxLength", 256);
    }
    if (!param->automatic && !param->required)
        json_object_set(schema, "default", initial);
    json_decref(initial);
    return schema;
}

static json_t *describe_value(const ws_field *field, json_t *components)
{
    if (field->record)
        return ws_describe_record(field->record, components);
    if (field->options)
        return field->flags ? list_of(one_of(field->options), 0) : one_of(field->options);
    if (field->colour)
        return json_pack("{ss ss}", "type", "string", "pattern", "^#[0-9a-f]{6}$");
    switch (field->type) {
    case WS_VALUE_BOOL:
        return typed("boolean");
    case WS_VALUE_FLOAT:
    case WS_VALUE_DOUBLE:
        return typed("number");
    case WS_VALUE_SEED:
        return json_pack("{ss ss}", "type", "string", "pattern", "^[0-9]{1,20}$");
    case WS_VALUE_LINK:
        return json_pack("{ss ss}", "type", "string", "pattern", "^/");
    case WS_VALUE_TEXT:
    case WS_VALUE_CHARS:
        return typed("string");
    case WS_VALUE_U32:
    case WS_VALUE_I64:
        return json_pack("{ss ss}", "type", "integer", "format", "int64");
    default:
        return typed("integer");
    }
}

static json_t *describe_field(const ws_field *field, json_t *components)
{
    json_t *schema = describe_value(field, components);
    if (ws_field_is_list(field))
        schema = list_of(schema, field->shape == WS_SHAPE_VECTOR ? (int32_t)field->count : 0);
    json_object_set_new(schema, "description", json_string(field->description));
    return schema;
}

static void add_properties(const ws_record *record, bool always, json_t *schema, json_t *components)
{
    for (int32_t i = 0; i < record->count; i++) {
        const ws_field *field = &record->fields[i];
        bool required = always && !field->optional && !field->when;
        if (field->flatten) {
            add_properties(field->record, required, schema, components);
            continue;
        }
        json_object_set_new(json_object_get(schema, "properties"), field->name,
                            describe_field(field, components));
        if (required)
            json_array_append_new(json_object_get(schema, "required"), json_string(field->name));
    }
}

static json_t *describe_object(const ws_record *record, json_t *components)
{
    json_t *schema = json_pack("{ss s{} s[]}", "type", "object", "properties", "required");
    add_properties(record, true, schema, components);
    return schema;
}

static json_t *describe_fields(const ws_record *record, json_t *components)
{
    if (record->tuple) {
        json_t *members = json_array();
        bool same_type = true;
        for (int32_t i = 0; i < record->count; i++) {
            json_array_append_new(members, describe_field(&record->fields[i], components));
            same_type &= json_equal(json_object_get(json_array_get(members, (size_t)i), "type"),
                                    json_object_get(json_array_get(members, 0), "type"));
        }
        /* Generators that do not know prefixItems take the members' type from items. */
        json_t *items = same_type ? describe_value(&record->fields[0], components) : json_object();
        json_t *schema = list_of(items, record->count);
        json_object_set_new(schema, "prefixItems", members);
        return schema;
    }
    return describe_object(record, components);
}

json_t *ws_describe_record(const ws_record *record, json_t *components)
{
    if (!json_object_get(components, record->name)) {
        /* The placeholder ends the recursion of a record that holds its own kind. */
        json_object_set_new(components, record->name, json_null());
        json_object_set_new(components, record->name, describe_fields(record, components));
    }
    return ws_describe_reference("schemas", record->name);
}

json_t *ws_describe_features(const ws_record *record, const char *paths, json_t *components)
{
    json_t *kinds = json_array();
    do {
        const ws_record *rows = ws_rows_record(record, paths);
        /* Properties are an object, even for a record that is otherwise a tuple. */
        json_t *kind =
            rows->tuple ? describe_object(rows, components) : ws_describe_record(rows, components);
        if (rows->kind)
            kind = json_pack("{s[o{ss s{s{ss}} s[s]}]}", "allOf", kind, "type", "object",
                             "properties", "kind", "const", rows->kind, "required", "kind");
        json_array_append_new(kinds, kind);
        paths += strcspn(paths, ",");
    } while (*paths++ == ',');
    json_t *geometry =
        json_pack("{ss s{so so} s[ss]}", "type", "object", "properties", "type", typed("string"),
                  "coordinates", list_of(json_object(), 0), "required", "type", "coordinates");
    json_t *feature = json_pack("{ss s{s{ss} so s{so}} s[sss]}", "type", "object", "properties",
                                "type", "const", "Feature", "geometry", geometry, "properties",
                                "anyOf", kinds, "required", "type", "geometry", "properties");
    return json_pack("{ss s{s{ss} so} s[ss]}", "type", "object", "properties", "type", "const",
                     "FeatureCollection", "features", list_of(feature, 0), "required", "type",
                     "features");
}
