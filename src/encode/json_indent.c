#include "encode/json.h"

/* The index just past the string that opens at start. */
static size_t skip_string(const char *json, size_t start)
{
    size_t i = start + 1;
    while (json[i] != '"')
        i += json[i] == '\\' ? 2 : 1;
    return i + 1;
}

/* Whether the object that opens at start is empty, or the list there holds only plain values. */
static bool fits_one_line(const char *json, size_t start)
{
    if (json[start] == '{')
        return json[start + 1] == '}';
    size_t i = start + 1;
    while (json[i] != ']' && json[i] != '[' && json[i] != '{')
        i = json[i] == '"' ? skip_string(json, i) : i + 1;
    return json[i] == ']';
}

static bool is_structure(char c)
{
    return c == '"' || c == ',' || c == ':' || c == '{' || c == '}' || c == '[' || c == ']';
}

/* The index just past the string, number or word at start. */
static size_t skip_value(const char *json, size_t start, size_t size)
{
    if (json[start] == '"')
        return skip_string(json, start);
    while (start < size && !is_structure(json[start]))
        start++;
    return start;
}

static char *new_line(char *at, size_t depth)
{
    *at = '\n';
    memset(at + 1, ' ', 2 * depth);
    return at + 1 + 2 * depth;
}

void ws_json_indent(ws_buffer *out, const char *json, size_t size)
{
    size_t depth = 0;
    bool one_line = false;
    for (size_t i = 0; i < size; i++) {
        /* Each turn copies a value, if there is one, and the mark that follows it. */
        size_t length = skip_value(json, i, size) - i;
        char *start = ws_buffer_reserve(out, length + 2 * depth + 4), *at = start;
        if (!start)
            return;
        memcpy(at, json + i, length);
        at += length;
        i += length;
        if (i < size) {
            char c = json[i];
            if (c == '}' || c == ']') {
                at = one_line ? at : new_line(at, --depth);
                one_line = false;
            }
            *at++ = c;
            if (c == '{' || c == '[') {
                one_line = fits_one_line(json, i);
                at = one_line ? at : new_line(at, ++depth);
            } else if (c == ':' || (c == ',' && one_line)) {
                *at++ = ' ';
            } else if (c == ',') {
                at = new_line(at, depth);
            }
        }
        out->size += (size_t)(at - start);
    }
}
