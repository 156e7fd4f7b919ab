#include "http/headers.h"

#include <stdlib.h>
#include <string.h>

#include <worldseed/params.h>

#include "core/ascii.h"

static const struct known_header {
    const char *name;
    size_t offset;
    bool is_list;
} KNOWN[] = {
    {"host", offsetof(ws_headers, host), false},
    {"accept", offsetof(ws_headers, accept), true},
    {"accept-encoding", offsetof(ws_headers, accept_encoding), true},
    {"if-none-match", offsetof(ws_headers, if_none_match), true},
    {"x-forwarded-for", offsetof(ws_headers, forwarded_for), true},
    {"forwarded", offsetof(ws_headers, forwarded), false},
    {"content-length", offsetof(ws_headers, content_length), false},
};

typedef struct reading {
    ws_headers *headers;
    bool repeated;     /* Some list has more than one line. */
    size_t list_bytes; /* Enough for every list, joined. */
    const struct known_header *joining;
    char *end; /* Of the list being joined. */
} reading;

static const char **member(ws_headers *headers, const struct known_header *header)
{
    return (const char **)((char *)headers + header->offset);
}

static enum MHD_Result keep_first_line(void *context, enum MHD_ValueKind kind, const char *name,
                                       size_t size, const char *value, size_t value_size)
{
    (void)kind;
    reading *r = context;
    for (const struct known_header *header = KNOWN; header < KNOWN + WS_COUNT(KNOWN); header++) {
        if (!ws_ascii_same(name, size, header->name))
            continue;
        const char **kept = member(r->headers, header);
        r->repeated |= header->is_list && *kept;
        r->list_bytes += header->is_list ? value_size + 1 : 0;
        if (!*kept)
            *kept = value;
        break;
    }
    return MHD_YES;
}

static enum MHD_Result join_line(void *context, enum MHD_ValueKind kind, const char *name,
                                 size_t size, const char *value, size_t value_size)
{
    (void)kind;
    reading *r = context;
    if (ws_ascii_same(name, size, r->joining->name)) {
        r->end = mempcpy(r->end, value, value_size);
        *r->end++ = ',';
    }
    return MHD_YES;
}

bool ws_headers_read(struct MHD_Connection *handle, ws_headers *out)
{
    *out = (ws_headers){NULL};
    reading r = {.headers = out};
    MHD_get_connection_values_n(handle, MHD_HEADER_KIND, keep_first_line, &r);
    if (!r.repeated)
        return true;
    r.end = out->joined = malloc(r.list_bytes);
    for (r.joining = KNOWN; r.end && r.joining < KNOWN + WS_COUNT(KNOWN); r.joining++) {
        const char **list = member(out, r.joining);
        if (r.joining->is_list && *list) {
            *list = r.end;
            MHD_get_connection_values_n(handle, MHD_HEADER_KIND, join_line, &r);
            r.end[-1] = '\0';
        }
    }
    return out->joined != NULL;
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
