#include "lock/fingerprint.h"

#include <stdio.h>
#include <string.h>

#include "core/hash.h"

enum {
    PATH_SIZE = 256,
    MAX_COLUMNS = 128
};

/* Links may gain parameters or lead elsewhere, and a tile set may gain zooms. */
static bool is_free_to_change(const char *key)
{
    return !strcmp(key, "links") || !strcmp(key, "image") || !strcmp(key, "maxzoom");
}

static bool is_url(const char *text)
{
    return text[0] == '/' || strncmp(text, "http://", strlen("http://")) == 0;
}

static bool counts(field_set *fields, const char *name)
{
    if (fields->learning)
        json_object_set_new(fields->names, name, json_true());
    return json_object_get(fields->names, name);
}

static uint64_t hash_value(json_t *value, char *path, size_t length, field_set *fields);

/* Members are summed, so their order does not matter. */
static uint64_t hash_object(json_t *object, char *path, size_t length, field_set *fields)
{
    uint64_t sum = 0;
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        size_t end = length + (size_t)snprintf(path + length, PATH_SIZE - length, ".%s", key);
        if (!is_free_to_change(key) && counts(fields, path))
            sum += ws_hash(key, strlen(key),
                           hash_value(json_object_iter_value(at), path, end, fields));
    }
    return sum;
}

static uint64_t hash_value(json_t *value, char *path, size_t length, field_set *fields)
{
    uint64_t hash = json_typeof(value);
    if (json_is_object(value))
        return hash_object(value, path, length, fields);
    if (json_is_string(value) && !is_url(json_string_value(value)))
        return ws_hash(json_string_value(value), json_string_length(value), hash);
    if (json_is_number(value)) {
        double number = json_number_value(value);
        memcpy(&hash, &number, sizeof hash);
    }
    for (size_t i = 0; i < json_array_size(value); i++)
        hash =
            ws_hash("", 0, hash * 31 + hash_value(json_array_get(value, i), path, length, fields));
    return hash;
}

static uint64_t hash_json(const char *body, size_t size, field_set *fields)
{
    char path[PATH_SIZE] = "";
    json_t *root = json_loadb(body, size, JSON_DECODE_INT_AS_REAL, NULL);
    uint64_t hash = root ? hash_value(root, path, 0, fields) : 0;
    json_decref(root);
    return hash;
}

static uint64_t hash_csv(const char *body, size_t size, field_set *fields)
{
    bool counted[MAX_COLUMNS] = {false}, quoted = false, header = true;
    uint64_t hash = 0;
    for (size_t start = 0, at = 0, column = 0; at < size && column < MAX_COLUMNS; at++) {
        quoted ^= body[at] == '"';
        if (quoted || !strchr(",\r\n", body[at]))
            continue;
        if (header) {
            char name[PATH_SIZE];
            (void)snprintf(name, sizeof name, "%.*s", (int)(at - start), body + start);
            counted[column] = counts(fields, name);
        }
        if (counted[column])
            hash = ws_hash(body + start, at - start, hash);
        at += body[at] == '\r';
        header &= body[at] == ',';
        column = body[at] == ',' ? column + 1 : 0;
        start = at + 1;
    }
    return hash;
}

uint64_t fingerprint(ws_format format, const char *body, size_t size, field_set *fields)
{
    if (format == WS_FORMAT_CSV)
        return hash_csv(body, size, fields);
    return ws_formats[format].is_text ? hash_json(body, size, fields) : ws_hash(body, size, 0);
}
