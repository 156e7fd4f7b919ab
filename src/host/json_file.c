#include "host/json_file.h"

#include "host/file.h"

enum {
    MAX_JSON_BYTES = 4 << 20
};

ws_status ws_json_bytes_read(const char *name, const char *bytes, size_t size, json_t **root,
                             ws_problem *problem)
{
    /* Windows editors write a byte order mark, which jansson rejects. */
    size_t mark = size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    json_error_t error;
    *root = json_loadb(bytes + mark, size - mark, JSON_REJECT_DUPLICATES, &error);
    if (!*root)
        return ws_fail(problem, WS_ERR_MEDIA,
                       "%.400s:%d:%d: %s. The file must be plain JSON, saved as UTF-8.", name,
                       error.line, error.column, error.text);
    if (json_is_object(*root))
        return WS_OK;
    json_decref(*root);
    *root = NULL;
    return ws_fail(problem, WS_ERR_MEDIA, "%.400s: the file must hold one JSON object, in braces.",
                   name);
}

ws_status ws_json_file_read(const char *path, json_t **root, ws_problem *problem)
{
    ws_arena arena = ws_arena_make(SIZE_MAX);
    ws_buffer text = ws_buffer_make(&arena);
    ws_status status = ws_file_read(path, MAX_JSON_BYTES, &text, problem);
    if (status == WS_OK)
        status = ws_json_bytes_read(path, text.data, text.size, root, problem);
    ws_arena_free(&arena);
    return status;
}
