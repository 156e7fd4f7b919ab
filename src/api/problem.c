#include "api/problem.h"

#include <stdio.h>

#include "core/ascii.h"
#include "core/maths.h"
#include "encode/json.h"

const ws_status_info *ws_status_describe(ws_status status)
{
    static const ws_status_info table[WS_STATUS_COUNT] = {
        [WS_OK] = {200, 0, "ok", "OK", ""},
        [WS_ERR_PARAM] = {400, 2, "bad_parameter", "Bad Request", "A parameter is out of range."},
        [WS_ERR_LIMIT] = {400, 2, "too_much_work", "Bad Request",
                          "The request asks for too much work."},
        [WS_ERR_NOT_FOUND] = {404, 3, "not_found", "Not Found",
                              "There is no such thing in this world."},
        [WS_ERR_METHOD] = {405, 2, "bad_method", "Method Not Allowed",
                           "The route does not take this method."},
        [WS_ERR_REVISION] = {409, 4, "revision_conflict", "Conflict",
                             "That revision cannot be served."},
        [WS_ERR_TOO_LARGE] = {413, 2, "too_large", "Content Too Large", "The input is too large."},
        [WS_ERR_MEDIA] = {415, 2, "bad_input", "Unsupported Media Type",
                          "The input cannot be read."},
        [WS_ERR_MEMORY] = {503, 1, "out_of_memory", "Service Unavailable",
                           "There is not enough free memory for this request."},
        [WS_ERR_BUSY] = {503, 1, "busy", "Service Unavailable",
                         "The server is busy. Try again shortly."},
        [WS_ERR_UNAVAILABLE] = {503, 1, "not_configured", "Service Unavailable",
                                "The server is not set up for this."},
    };
    return &table[status];
}

/* Removes any UTF-8 sequence that a precision or the detail's end cut short. */
static void drop_broken_characters(char *text)
{
    char *kept = text;
    while (*text) {
        uint8_t lead = (uint8_t)*text;
        size_t wanted = (size_t)1 + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0), size = 1;
        while (((uint8_t)text[size] & 0xC0) == 0x80)
            size++;
        if (size == wanted && (lead & 0xC0) != 0x80) {
            memmove(kept, text, size);
            kept += size;
        }
        text += size;
    }
    *kept = '\0';
}

__attribute__((format(printf, 2, 0))) static void append(ws_problem *problem, const char *format,
                                                         va_list arguments)
{
    size_t used = strlen(problem->detail);
    (void)vsnprintf(problem->detail + used, sizeof problem->detail - used, format, arguments);
    drop_broken_characters(problem->detail + used);
}

ws_status ws_fail(ws_problem *problem, ws_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problem->detail[0] = '\0';
    append(problem, format, arguments);
    va_end(arguments);
    return status;
}

void ws_problem_add(ws_problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append(problem, format, arguments);
    va_end(arguments);
}

void ws_problem_list(ws_problem *problem, const char *const *names)
{
    for (size_t i = 0; names[i]; i++)
        ws_problem_add(problem, "%s%s", i ? ", " : "", names[i]);
}

/* Levenshtein's distance over the first LONGEST bytes, ignoring case. */
static int32_t edit_distance(const char *a, const char *b)
{
    enum {
        LONGEST = 64
    };
    int32_t row[LONGEST + 1], size = 0;
    for (row[0] = 0; size < LONGEST && b[size]; size++)
        row[size + 1] = size + 1;
    for (int32_t i = 0; i < LONGEST && a[i]; i++) {
        int32_t diagonal = row[0]++;
        for (int32_t k = 0; k < size; k++) {
            int32_t swapped = diagonal + (ws_ascii_lower(a[i]) != ws_ascii_lower(b[k]));
            diagonal = row[k + 1];
            row[k + 1] = ws_mini(swapped, ws_mini(row[k], diagonal) + 1);
        }
    }
    return row[size];
}

void ws_problem_suggest(ws_problem *problem, const char *typed, const char *const *names)
{
    const char *nearest = NULL;
    int32_t least = (int32_t)strlen(typed) / 2 + 2;
    for (; *names; names++) {
        int32_t distance = edit_distance(typed, *names);
        if (distance < least && distance < (int32_t)strlen(*names)) {
            least = distance;
            nearest = *names;
        }
    }
    if (nearest)
        ws_problem_add(problem, " Did you mean '%s'?", nearest);
}

const char *ws_problem_detail(const ws_problem *problem, ws_status status)
{
    return problem->detail[0] ? problem->detail : ws_status_describe(status)->detail;
}

typedef struct document {
    const char *type, *title, *code, *detail;
    int32_t status;
} document;

static const ws_field document_fields[] = {
    {WS_FIELD(document, type), .description = "Always about:blank; see `code`."},
    {WS_FIELD(document, title), .description = "The name of the HTTP status."},
    {WS_FIELD(document, status), .description = "The HTTP status."},
    {WS_FIELD(document, code), .description = "The kind of failure, for programs."},
    {WS_FIELD(document, detail), .description = "The cause, for people."},
};
const ws_record ws_problem_record = {"Problem", WS_FIELDS(document_fields)};

void ws_problem_write(ws_buffer *out, ws_status status, const ws_problem *problem)
{
    const ws_status_info *info = ws_status_describe(status);
    document doc = {"about:blank", info->title, info->code, ws_problem_detail(problem, status),
                    info->http};
    ws_json_record(&(ws_json){.out = out}, &ws_problem_record, &doc);
    ws_buffer_put(out, '\n');
}
