#include "host/json_text.h"

ws_status ws_json_bytes_read(const char *name, const char *bytes, size_t size, json_t **root,
                             ws_problem *problem)
{
    if (size > WS_MAX_JSON_BYTES)
        return ws_fail(problem, WS_ERR_TOO_LARGE, "%.400s is larger than the limit of %d bytes.",
                       name, WS_MAX_JSON_BYTES);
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
