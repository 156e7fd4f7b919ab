#include "api/routes/choose/subject.h"

#include "api/pack.h"
#include "core/ascii.h"

enum {
    MAX_GENERATORS = 64
};

/* A star that every galaxy has, for a path that needs one. */
static const char CENTRAL_STAR[] = "e0s0-0";

typedef struct pairs {
    ws_url_pair items[WS_MAX_PAIRS]; /* A name is NULL once the path has taken its value. */
    int32_t count;
} pairs;

bool ws_route_has_format(const ws_route *route, ws_format format)
{
    for (int32_t i = 0; i < ws_route_view_count(route); i++)
        if (route->views[i].format == format)
            return true;
    return false;
}

static const ws_route *marked_route(const ws_generator *generator, ws_format format)
{
    for (int32_t i = 0; i < generator->route_count; i++)
        if (format == WS_FORMAT_PNG ? generator->routes[i].in_gallery
                                    : generator->routes[i].searched)
            return &generator->routes[i];
    return NULL;
}

static ws_status find_route(ws_call *call, const char *name, ws_format format, ws_subject *out)
{
    const char *names[MAX_GENERATORS + 1];
    int32_t count = 0;
    for (const ws_generator *const *at = ws_generators; *at && count < MAX_GENERATORS; at++) {
        out->generator = *at;
        out->route = marked_route(*at, format);
        if (out->route && ws_ascii_same(name, strlen(name), (*at)->name))
            return WS_OK;
        if (out->route)
            names[count++] = (*at)->name;
    }
    names[count] = NULL;
    ws_fail(&call->problem, WS_ERR_NOT_FOUND, "'generator' is '%.60s', but must be one of ", name);
    ws_problem_list(&call->problem, names);
    ws_problem_add(&call->problem, ".");
    ws_problem_suggest(&call->problem, name, names);
    return WS_ERR_NOT_FOUND;
}

static ws_status split_pairs(ws_call *call, const char *with, pairs *out)
{
    out->count = 0;
    while (*(with += strspn(with, ";& "))) {
        if (out->count == WS_MAX_PAIRS)
            return ws_fail(&call->problem, WS_ERR_PARAM, "'with' has more than %d parameters.",
                           WS_MAX_PAIRS);
        size_t size = strcspn(with, ";&"), name_size = strcspn(with, "=;&");
        size_t skipped = name_size + (name_size < size);
        ws_url_pair *pair = &out->items[out->count++];
        pair->name = ws_ascii_trimmed(call->arena, with, name_size);
        pair->value = ws_ascii_trimmed(call->arena, with + skipped, size - skipped);
        if (!pair->name || !pair->value)
            return WS_ERR_MEMORY;
        with += size;
    }
    return WS_OK;
}

static const char *take_value(pairs *given, const char *name, size_t size)
{
    for (ws_url_pair *pair = given->items; pair < given->items + given->count; pair++)
        if (pair->name && ws_ascii_same(name, size, pair->name)) {
            pair->name = NULL;
            return pair->value;
        }
    return ws_ascii_same(name, size, "id") ? CENTRAL_STAR : "0";
}

/* The path after its seed, with its other parameters filled in. */
static const char *write_tail(ws_arena *arena, const char *pattern, pairs *given)
{
    ws_buffer tail = ws_buffer_make(arena);
    for (; *pattern; pattern++) {
        if (*pattern != '{') {
            ws_buffer_put(&tail, *pattern);
            continue;
        }
        size_t size = strcspn(++pattern, "}");
        ws_url_encode(&tail, take_value(given, pattern, size));
        pattern += size;
    }
    return ws_buffer_string(&tail);
}

static void write_pair(ws_buffer *query, const char *name, const char *value)
{
    ws_buffer_put(query, query->size ? '&' : '?');
    ws_url_encode(query, name);
    ws_buffer_put(query, '=');
    ws_url_encode(query, value);
}

ws_status ws_subject_open(ws_call *call, const char *name, ws_format format, const char *with,
                          ws_subject *out)
{
    /* No revision of the caller's pins another generator's pictures or estimates. */
    ws_call_limit_caching(call, WS_CACHE_OPERATOR);
    out->host = *call->host;
    out->host.memo = NULL;
    pairs given;
    ws_status status = find_route(call, name, format, out);
    if (status == WS_OK)
        status = split_pairs(call, with ? with : "", &given);
    if (status != WS_OK)
        return status;
    const ws_content *pack = ws_pack_of_query(call->host, given.items, given.count);
    out->option_lists = pack ? pack->option_lists : NULL;
    const char *path = out->route->path, *seed = strstr(path, "{seed}");
    out->head = ws_arena_text(call->arena, path, (size_t)(seed - path));
    out->tail = write_tail(call->arena, seed + strlen("{seed}"), &given);
    ws_buffer query = ws_buffer_make(call->arena);
    for (int32_t i = 0; i < given.count; i++)
        if (given.items[i].name)
            write_pair(&query, given.items[i].name, given.items[i].value);
    out->query = ws_buffer_string(&query);
    return out->head && out->tail && out->query ? WS_OK : WS_ERR_MEMORY;
}

ws_status ws_subject_suggest(ws_subject *subject, ws_arena *arena, const char *name,
                             const char *value)
{
    size_t size = strlen(name);
    for (const char *at = subject->query; *at; at += 1 + strcspn(at + 1, "&"))
        if (strncmp(at + 1, name, size) == 0 && at[1 + size] == '=')
            return WS_OK;
    ws_buffer query = ws_buffer_make(arena);
    ws_buffer_text(&query, subject->query);
    write_pair(&query, name, value);
    subject->query = ws_buffer_string(&query);
    return subject->query ? WS_OK : WS_ERR_MEMORY;
}

void ws_subject_url(const ws_subject *subject, uint64_t seed, ws_format format, ws_buffer *out)
{
    /* Only a path that ends in the user's own text needs .json, lest that end in an extension. */
    bool plain = format == WS_FORMAT_JSON && !strchr(subject->tail, '.');
    ws_buffer_printf(out, "%s%" PRIu64 "%s%s%s%s", subject->head, seed, subject->tail,
                     plain ? "" : ".", plain ? "" : ws_formats[format].extension, subject->query);
}

ws_status ws_subject_parse(const ws_subject *subject, ws_arena *arena, uint64_t seed,
                           ws_format format, ws_call *inner)
{
    ws_call_start(inner, &subject->host, arena);
    ws_buffer url = ws_buffer_make(arena);
    ws_subject_url(subject, seed, format, &url);
    const char *target = ws_buffer_string(&url);
    ws_status status = target ? ws_call_parse(inner, target) : WS_ERR_MEMORY;
    if (status == WS_OK && inner->route != subject->route)
        return ws_fail(&inner->problem, WS_ERR_PARAM, "%.200s is not a URL of %s.", target,
                       subject->route->path);
    return status;
}

ws_status ws_subject_report(ws_call *call, const ws_call *inner, ws_status status)
{
    if (status == WS_OK || status == WS_ERR_MEMORY)
        return status;
    return ws_fail(&call->problem, status, "%s%s", status == WS_ERR_PARAM ? "In 'with': " : "",
                   inner->problem.detail);
}
