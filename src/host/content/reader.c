#include "host/content/reader.h"

enum {
    MAX_KEY_SIZE = 63
};

bool ws_content_mistake(ws_content_reader *reader, ws_content_place place, const char *format, ...)
{
    ws_buffer *out = reader->mistakes;
    size_t start = out->size;
    ws_buffer_printf(out, "%s: ", place.file->path);
    if (place.section) {
        ws_buffer_text(out, place.section);
        if (place.key)
            ws_buffer_printf(out, " > %s", place.key);
        if (place.choice > 0)
            ws_buffer_printf(out, " > choice %d", place.choice);
        if (place.planet)
            ws_buffer_printf(out, " > planets > %s", place.planet);
        if (place.member)
            ws_buffer_printf(out, " > %s", place.member);
        if (place.number > 0)
            ws_buffer_printf(out, " > item %d", place.number);
        ws_buffer_text(out, ": ");
    }
    va_list arguments;
    va_start(arguments, format);
    ws_buffer_vprintf(out, format, arguments);
    va_end(arguments);
    /* The file's own text is quoted, and must not drive a terminal. */
    for (size_t i = start; i < out->size; i++)
        if ((uint8_t)out->data[i] < ' ')
            out->data[i] = '?';
    ws_buffer_put(out, '\n');
    reader->mistake_count++;
    return false;
}

int32_t ws_name_index(const char *const *names, const char *name)
{
    for (int32_t i = 0; names[i]; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    return -1;
}

bool ws_content_unknown(ws_content_reader *reader, ws_content_place place, const char *what,
                        const char *typed, const char *const *names)
{
    enum {
        MAX_LISTED = 32
    };
    ws_problem problem;
    ws_fail(&problem, WS_ERR_PARAM, "There is no %s '%.64s'.", what, typed);
    size_t size = strlen(problem.detail);
    ws_problem_suggest(&problem, typed, names);
    if (!problem.detail[size] && *names && ws_options_count(names) <= MAX_LISTED) {
        ws_problem_add(&problem, " Choose from: ");
        ws_problem_list(&problem, names);
        ws_problem_add(&problem, ".");
    }
    return ws_content_mistake(reader, place, "%s", problem.detail);
}

json_t *ws_content_section(ws_content_reader *reader, const ws_content_file *file, const char *name,
                           json_type type)
{
    json_t *section = json_object_get(file->root, name);
    if (!section || json_typeof(section) == type)
        return section;
    ws_content_mistake(reader, (ws_content_place){file, name}, "This must be %s.",
                       type == JSON_OBJECT ? "an object, in braces" : "a list, in square brackets");
    return NULL;
}

bool ws_content_replaces(const ws_content_file *file, const char *section)
{
    const json_t *list = json_object_get(file->root, "replace");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *name = json_string_value(json_array_get(list, i));
        if (name && strcmp(name, section) == 0)
            return true;
    }
    return false;
}

int32_t ws_content_first_file(const ws_content_reader *reader, const char *section)
{
    int32_t first = reader->file_count - 1;
    while (first > 0 && !ws_content_replaces(&reader->files[first], section))
        first--;
    return first;
}

bool ws_content_check_key(ws_content_reader *reader, ws_content_place place, const char *key)
{
    size_t size = strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789_.");
    if (key[0] >= 'a' && key[0] <= 'z' && !key[size] && size <= MAX_KEY_SIZE)
        return true;
    return ws_content_mistake(reader, place,
                              "'%s' is not a valid name. Use up to %d lower-case letters, digits, "
                              "underscores and dots, with a letter first.",
                              key, MAX_KEY_SIZE);
}

const char *ws_content_string(ws_content_reader *reader, ws_content_place place,
                              const json_t *value)
{
    const char *text = json_string_value(value);
    if (!text) {
        ws_content_mistake(reader, place, "This must be text, in double quotes.");
        return NULL;
    }
    for (const char *at = text; *at; at++) {
        if ((uint8_t)*at < ' ' && *at != '\n') {
            ws_content_mistake(reader, place, "The text holds the control character U+%04X.",
                               (unsigned)*at);
            return NULL;
        }
    }
    return text;
}

void *ws_content_keep(ws_content_reader *reader, const ws_buffer *buffer)
{
    reader->out_of_memory |= buffer->failed;
    return ws_content_need(
        reader, ws_arena_text(reader->arena, buffer->size ? buffer->data : "", buffer->size));
}
