#include "encode/json.h"

/* Room for a key, any number or short string, and the punctuation around them. */
enum {
    SHORT_STRING = 48,
    VALUE_ROOM = SHORT_STRING + 8,
    MEMBER_ROOM = WS_KEY_SIZE + VALUE_ROOM
};

static inline bool needs_no_escape(uint8_t byte)
{
    return byte >= ' ' && byte != '"' && byte != '\\';
}

void ws_json_string(ws_buffer *out, const char *text)
{
    ws_buffer_put(out, '"');
    while (*text) {
        size_t run = 0;
        while (needs_no_escape((uint8_t)text[run]))
            run++;
        ws_buffer_write(out, text, run);
        text += run;
        if (*text == '"' || *text == '\\')
            ws_buffer_printf(out, "\\%c", *text++);
        else if (*text)
            ws_buffer_printf(out, "\\u%04x", (uint8_t)*text++);
    }
    ws_buffer_put(out, '"');
}

void ws_json_close(ws_buffer *out, char bracket)
{
    if (!out->failed && out->data[out->size - 1] == ',')
        out->size--;
    ws_buffer_put(out, bracket);
}

/* Returns the end, or NULL for a string that is long or needs escapes. */
static inline char *write_short_string(char *at, const char *text)
{
    *at++ = '"';
    int i = 0;
    for (; i < SHORT_STRING && needs_no_escape((uint8_t)text[i]); i++)
        at[i] = text[i];
    at[i] = '"';
    return text[i] ? NULL : at + i + 1;
}

static inline char *write_real(char *at, const ws_field *field, double real)
{
    return ws_decimal_fixed(at, real,
                            field->digits ? ws_decimals_for(real, field->digits) : field->decimals);
}

/* Writes the common values straight into VALUE_ROOM bytes. Returns the end, or NULL for others. */
static inline char *write_quickly(char *at, const ws_field *field, const void *value)
{
    if (field->record || field->flags)
        return NULL;
    switch (field->type) {
    case WS_VALUE_DOUBLE:
        return write_real(at, field, *(const double *)value);
    case WS_VALUE_FLOAT:
        return write_real(at, field, *(const float *)value);
    case WS_VALUE_CHARS:
        return write_short_string(at, value);
    case WS_VALUE_LINK:
        return NULL;
    default:
        break;
    }
    if (field->type == WS_VALUE_I32 && !field->options && !field->colour)
        return ws_decimal_signed(at, *(const int32_t *)value);
    char scratch[WS_DECIMAL_SIZE];
    bool is_string;
    const char *text = ws_value_text(field, value, scratch, &is_string);
    if (is_string)
        return write_short_string(at, text);
    while (*text)
        *at++ = *text++;
    return at;
}

static void write_flags(ws_buffer *out, const ws_field *field, uint64_t mask)
{
    ws_buffer_put(out, '[');
    for (; mask; mask &= mask - 1) {
        ws_json_string(out, field->options[__builtin_ctzll(mask)]);
        ws_buffer_put(out, ',');
    }
    ws_json_close(out, ']');
}

/* One value and its comma. */
static void write_value(const ws_json *json, const ws_field *field, const void *value)
{
    ws_buffer *out = json->out;
    char *at = ws_buffer_reserve(out, VALUE_ROOM);
    if (!at)
        return;
    char *end = write_quickly(at, field, value);
    if (end) {
        *end++ = ',';
        out->size += (size_t)(end - at);
        return;
    }
    char scratch[WS_DECIMAL_SIZE];
    bool is_string;
    if (field->record)
        ws_json_record(json, field->record, value);
    else if (field->flags)
        write_flags(out, field, (uint64_t)ws_value_integer(field, value));
    else
        ws_json_string(out, ws_value_text(field, value, scratch, &is_string));
    ws_buffer_put(out, ',');
}

static void write_values(const ws_json *json, const ws_field *field, const void *owner)
{
    int32_t count;
    const uint8_t *values = ws_field_values(field, owner, &count);
    if (!ws_field_is_list(field)) {
        write_value(json, field, values);
        return;
    }
    ws_buffer_put(json->out, '[');
    for (int32_t i = 0; i < count; i++)
        write_value(json, field, values + (size_t)i * field->stride);
    ws_json_close(json->out, ']');
    ws_buffer_put(json->out, ',');
}

static void write_link(const ws_json *json, const ws_field *field, const void *owner)
{
    ws_buffer *out = json->out;
    size_t before = out->size;
    ws_buffer_write(out, field->key, field->key_size);
    ws_buffer_put(out, '"');
    size_t start = out->size;
    field->link(owner, &(ws_link){out, json->base, json->root, '?'});
    if (out->size > start)
        ws_buffer_text(out, "\",");
    else if (!out->failed)
        out->size = before;
}

static void write_member(const ws_json *json, const ws_field *field, const void *owner)
{
    int32_t count;
    if (field->link) {
        write_link(json, field, owner);
    } else if (field->flatten) {
        ws_json_members(json, field->record, ws_field_values(field, owner, &count));
    } else {
        ws_buffer_write(json->out, field->key, field->key_size);
        write_values(json, field, owner);
    }
}

void ws_json_members(const ws_json *json, const ws_record *record, const void *owner)
{
    ws_buffer *out = json->out;
    for (const ws_field *field = record->fields, *last = field + record->count; field < last;
         field++) {
        if ((field->optional || field->when) && !ws_field_present(field, owner))
            continue;
        char *at = ws_buffer_reserve(out, MEMBER_ROOM), *end = NULL;
        if (!at)
            return;
        if (field->shape == WS_SHAPE_ONE) {
            memcpy(at, field->key, WS_KEY_SIZE);
            end =
                write_quickly(at + field->key_size, field, (const uint8_t *)owner + field->offset);
        }
        if (end) {
            *end++ = ',';
            out->size += (size_t)(end - at);
        } else {
            write_member(json, field, owner);
        }
    }
}

void ws_json_record(const ws_json *json, const ws_record *record, const void *owner)
{
    ws_buffer_put(json->out, record->tuple ? '[' : '{');
    if (record->tuple)
        for (int32_t i = 0; i < record->count; i++)
            write_values(json, &record->fields[i], owner);
    else
        ws_json_members(json, record, owner);
    ws_json_close(json->out, record->tuple ? ']' : '}');
}
