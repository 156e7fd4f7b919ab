#include "http/headers.h"

#include <stdlib.h>
#include <string.h>

#include "core/ascii.h"

static enum MHD_Result note(void *context, enum MHD_ValueKind kind, const char *name, size_t size,
                            const char *value, size_t value_size)
{
    (void)kind;
    (void)value_size;
    ws_headers *headers = context;
    if (ws_ascii_same(name, size, "host"))
        headers->host = value;
    else if (ws_ascii_same(name, size, "accept"))
        headers->accept = value;
    else if (ws_ascii_same(name, size, "accept-encoding"))
        headers->accept_encoding = value;
    else if (ws_ascii_same(name, size, "if-none-match"))
        headers->if_none_match = value;
    else if (ws_ascii_same(name, size, "x-forwarded-for"))
        headers->forwarded_for = value; /* The last one is the nearest proxy's. */
    else if (ws_ascii_same(name, size, "content-length"))
        headers->content_length = value;
    return MHD_YES;
}

ws_headers ws_headers_read(struct MHD_Connection *handle)
{
    ws_headers headers = {NULL};
    MHD_get_connection_values_n(handle, MHD_HEADER_KIND, note, &headers);
    return headers;
}

bool ws_header_accepts(const char *list, const char *token)
{
    while (list && *(list += strspn(list, ", \t"))) {
        size_t size = strcspn(list, ",");
        if (ws_ascii_same(list, strcspn(list, ",; \t"), token)) {
            const char *weight = strcasestr(list, "q=");
            return !weight || weight > list + size || strtod(weight + 2, NULL) > 0;
        }
        list += size;
    }
    return false;
}

bool ws_header_matches_etag(const char *if_none_match, const char *etag)
{
    return if_none_match && *etag &&
           (strcmp(if_none_match, "*") == 0 || strstr(if_none_match, etag));
}

bool ws_header_is_host(const char *host)
{
    size_t size = 0;
    for (char c; (c = ws_ascii_lower(host[size])); size++)
        if ((c < 'a' || c > 'z') && !ws_ascii_digit(c) && !strchr(".-_:[]", c))
            return false;
    return size > 0 && size <= WS_MAX_HOST;
}
