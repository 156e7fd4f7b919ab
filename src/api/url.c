#include "api/url.h"

#include "core/ascii.h"

typedef struct decoder {
    const ws_host *host;
    ws_arena *arena;
    ws_problem *problem;
} decoder;

static int hex_digit(char c)
{
    c = ws_ascii_lower(c);
    if (c >= 'a' && c <= 'f')
        return c - 'a' + 10;
    return ws_ascii_digit(c) ? c - '0' : -1;
}

/* Decodes one part in place. what names it in an error. */
static ws_status decode(const decoder *d, char *text, bool plus_is_space, const char *what,
                        const char **out)
{
    char *end = text;
    uint8_t seen = 0;
    for (const char *at = text; *at; at++) {
        char c = *at;
        if (c == '%') {
            int high = hex_digit(at[1]), low = high < 0 ? -1 : hex_digit(at[2]);
            if (low < 0)
                return ws_fail(
                    d->problem, WS_ERR_PARAM,
                    "There is a %% without two hex digits in %.60s. Write a per cent sign as %%25.",
                    what);
            if (high == 0 && low == 0)
                return ws_fail(d->problem, WS_ERR_PARAM, "There is a NUL (%%00) in %.60s.", what);
            c = (char)(high * 16 + low);
            at += 2;
        } else if (c == '+' && plus_is_space) {
            c = ' ';
        }
        seen |= (uint8_t)c;
        *end++ = c;
    }
    while (end > text && ws_ascii_space(end[-1]))
        end--;
    *end = '\0';
    while (ws_ascii_space(*text))
        text++;
    *out = text;
    ws_status status = seen & 0x80 ? d->host->normalise(d->arena, text, out) : WS_OK;
    if (status == WS_ERR_PARAM)
        return ws_fail(d->problem, status, "There are bytes that are not UTF-8 in %.60s.", what);
    return status;
}

/* Ends text at the first separator, and returns what follows it, or NULL. */
static char *cut(char *text, char separator)
{
    while (*text && *text != separator)
        text++;
    if (!*text)
        return NULL;
    *text = '\0';
    return text + 1;
}

static ws_status parse_path(const decoder *d, char *path, ws_url *url)
{
    size_t size = strlen(path);
    if (size > 0 && path[size - 1] == '/')
        path[size - 1] = '\0';
    char *dot = strrchr(path, '.');
    if (dot && ws_format_find(dot + 1, &url->format)) {
        url->extension = dot + 1;
        *dot = '\0';
    }
    for (char *rest; path; path = rest) {
        if (url->segment_count == WS_MAX_SEGMENTS)
            return ws_fail(d->problem, WS_ERR_NOT_FOUND,
                           "No route has so long a path. /catalog lists them.");
        rest = cut(path, '/');
        ws_status status = decode(d, path, false, "the path", &url->segments[url->segment_count++]);
        if (status != WS_OK)
            return status;
    }
    return WS_OK;
}

static ws_status parse_query(const decoder *d, char *query, ws_url *url)
{
    for (char *rest; query; query = rest) {
        rest = cut(query, '&');
        if (*query == '\0' || *query == '_')
            continue;
        if (url->pair_count == WS_MAX_PAIRS)
            return ws_fail(d->problem, WS_ERR_PARAM, "The query has more than %d parameters.",
                           WS_MAX_PAIRS);
        char *value = cut(query, '=');
        ws_url_pair *pair = &url->pairs[url->pair_count++];
        pair->value = "";
        ws_status status = decode(d, query, true, "a parameter's name", &pair->name);
        if (status == WS_OK && value)
            status = decode(d, value, true, pair->name, &pair->value);
        if (status != WS_OK)
            return status;
    }
    return WS_OK;
}

ws_status ws_url_parse(const ws_host *host, ws_arena *arena, const char *target, ws_url *url,
                       ws_problem *problem)
{
    size_t size = strlen(target);
    if (size > WS_MAX_URL)
        return ws_fail(problem, WS_ERR_PARAM, "The URL has %zu bytes; the limit is %d.", size,
                       WS_MAX_URL);
    if (*target != '/')
        return ws_fail(problem, WS_ERR_PARAM,
                       "The path must start with a slash, as in /galaxy/42.");
    char *path = ws_arena_text(arena, target + 1, size - 1);
    if (!path)
        return WS_ERR_MEMORY;
    url->segment_count = url->pair_count = 0;
    url->extension = NULL;
    url->format = WS_FORMAT_NONE;
    decoder d = {host, arena, problem};
    char *query = cut(path, '?');
    ws_status status = parse_path(&d, path, url);
    return status == WS_OK ? parse_query(&d, query, url) : status;
}
