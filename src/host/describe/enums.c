/*
 * Gives each list of options in the OpenAPI document one named schema. Code generators make a new
 * type for every inline `enum`, so a star's class would otherwise be a dozen types that do not mix.
 * A list is named after the first place that uses it, such as StarClass, with records before
 * parameters.
 */
#include "host/describe/describe.h"

#include <stdio.h>

#include "core/ascii.h"

enum {
    NAME_SIZE = 128
};

typedef struct namer {
    json_t *records; /* The other schemas, whose names are taken. */
    json_t *enums;
} namer;

/* The owner's and the member's words in PascalCase, with a number after them if that is taken. */
static void choose_name(const namer *n, const char *owner, const char *member, char name[NAME_SIZE])
{
    char words[NAME_SIZE / 2];
    (void)snprintf(words, sizeof words, "%s_%s", owner, member);
    size_t size = 0;
    for (const char *at = words; *at; at++)
        if (*at != '_')
            name[size++] = (char)(at == words || at[-1] == '_' ? ws_ascii_upper(*at) : *at);
    name[size] = '\0';
    for (int suffix = 2; json_object_get(n->records, name) || json_object_get(n->enums, name);
         suffix++)
        (void)snprintf(name + size, NAME_SIZE - size, "%d", suffix);
}

static const char *find_name(const namer *n, const json_t *options)
{
    const char *name;
    json_t *schema;
    json_object_foreach(n->enums, name, schema) if (json_equal(json_object_get(schema, "enum"),
                                                               options)) return name;
    return NULL;
}

static void replace_enum(const namer *n, json_t *schema, const char *owner, const char *member)
{
    json_t *options = json_object_get(schema, "enum");
    char new_name[NAME_SIZE];
    const char *name = find_name(n, options);
    if (!name) {
        choose_name(n, owner, member, new_name);
        name = new_name;
        json_object_set_new(n->enums, name,
                            json_pack("{ss sO}", "type", "string", "enum", options));
    }
    json_object_del(schema, "enum");
    json_object_del(schema, "type");
    json_object_update_new(schema, ws_describe_reference("schemas", name));
}

/* member is the name of the nearest property or parameter above node. */
static void walk(const namer *n, json_t *node, const char *owner, const char *member)
{
    if (json_is_array(json_object_get(node, "enum"))) {
        replace_enum(n, node, owner, member);
        return;
    }
    const char *parameter = json_string_value(json_object_get(node, "name")), *key;
    size_t index;
    json_t *child;
    json_array_foreach(node, index, child) walk(n, child, owner, member);
    json_object_foreach(node, key, child)
    {
        bool keyword = strcmp(key, "items") == 0 && !json_object_get(child, "description");
        walk(n, child, owner, parameter ? parameter : keyword ? member : key);
    }
}

void ws_describe_name_enums(json_t *schemas, json_t *paths)
{
    namer n = {.records = schemas, .enums = json_object()};
    const char *key;
    json_t *value;
    json_object_foreach(schemas, key, value) walk(&n, value, key, "");
    json_object_foreach(paths, key, value)
    {
        json_t *tags = json_object_get(json_object_get(value, "get"), "tags");
        walk(&n, value, json_string_value(json_array_get(tags, 0)), "");
    }
    json_object_update_new(schemas, n.enums);
}
