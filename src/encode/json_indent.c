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

static void new_line(ws_buffer *out, int32_t depth)
{
    ws_buffer_put(out, '\n');
    for (int32_t i = 0; i < depth; i++)
        ws_buffer_write(out, "  ", 2);
}

void ws_json_indent(ws_buffer *out, const char *json, size_t size)
{
    int32_t depth = 0;
    bool one_line = false;
    for (size_t i = 0, next; i < size; i = next) {
        char c = json[i];
        next = c == '"' ? skip_string(json, i) : i + 1;
        if (c == '}' || c == ']') {
            if (!one_line)
                new_line(out, --depth);
            one_line = false;
        }
        ws_buffer_write(out, json + i, next - i);
        if (c == '{' || c == '[') {
            one_line = fits_one_line(json, i);
            if (!one_line)
                new_line(out, ++depth);
        } else if (c == ':' || (c == ',' && one_line)) {
            ws_buffer_put(out, ' ');
        } else if (c == ',') {
            new_line(out, depth);
        }
    }
}
