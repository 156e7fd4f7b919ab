#include "api/links.h"

#include "core/assert.h"

/* The one parameter that follows a link into another world. */
static const char PACK[] = "pack";

static const void *values_of(const ws_call *call, const ws_route_param *param)
{
    return (const uint8_t *)call->args + param->base;
}

ws_status ws_linker_start(ws_linker *linker, ws_call *call)
{
    *linker = (ws_linker){.call = call, .values = ws_buffer_make(call->arena)};
    ws_route_param params[WS_MAX_PARAMS];
    int32_t count = ws_route_params(call->route, params);
    ws_buffer path = ws_buffer_make(call->arena), query = ws_buffer_make(call->arena);

    /* A world's path runs through its first slot, and through any later one that is `world`. */
    const char *pattern = call->route->path, *copied = pattern;
    uint64_t in_path = 0;
    for (const char *slot = pattern; (slot = strchr(slot, '{')); slot++) {
        int32_t i = ws_route_param_find(params, count, slot + 1, strcspn(slot + 1, "}"));
        if (i < 0 || (in_path && !params[i].param->world))
            break;
        in_path |= UINT64_C(1) << i;
        ws_buffer_write(&path, copied, (size_t)(slot - copied));
        ws_url_value(&path, params[i].param, values_of(call, &params[i]));
        copied = strchr(slot, '}') + 1;
    }
    linker->pattern_size = (size_t)(copied - pattern);

    ws_link link = {.out = &query, .separator = '&', .option_lists = call->option_lists};
    for (int32_t i = 0; i < count; i++)
        if (params[i].param->world && !(in_path >> i & 1) &&
            !ws_param_is_default(params[i].param, values_of(call, &params[i])))
            ws_link_param(&link, params[i].param, values_of(call, &params[i]));
    linker->path = ws_buffer_string(&path);
    linker->query = ws_buffer_string(&query);
    return linker->path && linker->query ? WS_OK : WS_ERR_MEMORY;
}

/* Whether a target, up to its extension or query, fits a route's path. A slot fits anything. */
static bool fits(const char *pattern, const char *target)
{
    while (*pattern) {
        if (*pattern == '{') {
            pattern = strchr(pattern, '}') + 1;
            target += strcspn(target, "/.?");
        } else if (*pattern++ != *target++) {
            return false;
        }
    }
    return !*target || *target == '.' || *target == '?';
}

/* The route that a target names, from an answer of the linker's route; NULL if there is none. */
static const ws_route *route_of_target(const ws_linker *linker, const char *target)
{
    const char *world = linker->call->route->path;
    size_t shared = *target == '~' ? linker->pattern_size : 0;
    for (const ws_generator *const *generator = ws_generators; *generator; generator++)
        for (int32_t i = 0; i < (*generator)->route_count; i++) {
            const ws_route *route = &(*generator)->routes[i];
            if (strncmp(route->path, world, shared) == 0 &&
                fits(route->path + shared, target + (*target == '~')))
                return route;
        }
    return NULL;
}

/* The request's parameters that this link takes along, as &name=value pairs. */
static const char *find_carried(const ws_linker *linker, const ws_field *field, const char *target,
                                bool same_world)
{
    const ws_call *call = linker->call;
    const ws_route *route = route_of_target(linker, target);
    WS_ASSERT(route);
    ws_route_param ours[WS_MAX_PARAMS], theirs[WS_MAX_PARAMS];
    int32_t our_count = ws_route_params(call->route, ours);
    int32_t their_count = route ? ws_route_params(route, theirs) : 0;
    ws_buffer query = ws_buffer_make(call->arena);
    ws_link link = {.out = &query, .separator = '&', .option_lists = call->option_lists};
    for (const ws_route_param *our = ours; our < ours + our_count; our++) {
        const ws_param *param = our->param;
        bool follows =
            same_world ? param->world || field->same_request : !strcmp(param->name, PACK);
        if (!follows || ws_param_is_default(param, values_of(call, our)))
            continue;
        int32_t i = ws_route_param_find(theirs, their_count, param->name, strlen(param->name));
        if (i >= 0 && !ws_route_in_path(route, theirs[i].param))
            ws_link_param(&link, param, values_of(call, our));
    }
    return ws_buffer_string(&query);
}

static const char *carried(ws_linker *linker, const ws_field *field, const char *target,
                           bool same_world)
{
    if (!*linker->query && !field->same_request)
        return "";
    struct ws_carried *known =
        &linker->carried[(uintptr_t)field / sizeof *field % WS_REMEMBERED_TARGETS];
    if (known->field != field || known->target != target)
        *known =
            (struct ws_carried){field, target, find_carried(linker, field, target, same_world)};
    return known->query;
}

static const char *pair_end(const char *pair)
{
    do
        pair++;
    while (*pair && *pair != '&');
    return pair;
}

/* The pair of that name among &name=value pairs, or NULL. A query's leading ? counts as an &. */
static const char *find_pair(const char *pairs, const char *name, size_t size)
{
    for (; *pairs; pairs = pair_end(pairs))
        if (pairs[1] == *name && strncmp(pairs + 1, name, size) == 0 && pairs[1 + size] == '=')
            return pairs;
    return NULL;
}

/* Moves a value from the pairs into the path. Returns false if the link gave none of that name. */
static bool take_value(char *pairs, const char *name, size_t size, ws_buffer *out)
{
    const char *pair = find_pair(pairs, name, size);
    if (!pair)
        return false;
    const char *value = pair + size + 2, *end = pair_end(pair);
    ws_buffer_write(out, value, (size_t)(end - value));
    memmove(pairs + (pair - pairs), end, strlen(end) + 1);
    return true;
}

/* A slot with no value takes the one in the request's path, or stays as it is, for a template. */
static void copy_slot(const ws_call *call, const char *slot, size_t size, ws_buffer *out)
{
    ws_route_param params[WS_MAX_PARAMS];
    int32_t count = ws_route_params(call->route, params);
    int32_t i = ws_route_param_find(params, count, slot + 1, size);
    if (i >= 0 && ws_route_in_path(call->route, params[i].param))
        ws_url_value(out, params[i].param, values_of(call, &params[i]));
    else
        ws_buffer_write(out, slot, size + 2);
}

/* Writes the path, and returns the target's own query. */
static const char *write_path(const ws_linker *linker, const char *target, char *pairs,
                              bool *same_world, ws_buffer *out)
{
    *same_world = *target == '~';
    if (*same_world)
        ws_buffer_text(out, linker->path);
    bool first = !*same_world;
    for (const char *at = target + *same_world;; first = false) {
        const char *slot = at;
        while (*slot && *slot != '{' && *slot != '?')
            slot++;
        ws_buffer_write(out, at, (size_t)(slot - at));
        if (*slot != '{')
            return slot;
        for (at = slot; *at++ != '}';)
            ;
        size_t size = (size_t)(at - slot) - 2;
        if (!take_value(pairs, slot + 1, size, out)) {
            copy_slot(linker->call, slot, size, out);
            *same_world |= first;
        }
    }
}

/* What a link says for itself overrides what it would carry. */
static void write_carried(const char *pairs, const char *fixed, const char *given, ws_buffer *out)
{
    for (; *pairs; pairs = pair_end(pairs)) {
        size_t size = strcspn(pairs + 1, "=");
        if (!find_pair(fixed, pairs + 1, size) && !find_pair(given, pairs + 1, size))
            ws_buffer_write(out, pairs, (size_t)(pair_end(pairs) - pairs));
    }
}

static bool is_refused(const ws_call *from, const char *url)
{
    ws_arena_mark mark = ws_arena_save(from->arena);
    ws_call call;
    ws_call_start(&call, from->host, from->arena);
    call.posted = from->posted;
    ws_status status = ws_call_parse(&call, url);
    ws_call_finish(&call);
    ws_arena_release(from->arena, mark);
    return status != WS_OK && status != WS_ERR_MEMORY;
}

void ws_linker_write(void *context, const ws_field *field, const void *owner, const void *root,
                     ws_buffer *out)
{
    ws_linker *linker = context;
    linker->values.size = 0;
    ws_link link = {&linker->values, root, field->target, '&', linker->call->option_lists};
    for (const ws_link_value *value = field->values; value && value->name; value++)
        ws_link_pass(&link, value, value->of_root ? root : owner);
    if (field->fill)
        field->fill(owner, &link);
    if (!ws_buffer_string(&linker->values)) {
        out->failed = true;
        return;
    }
    if (!link.target)
        return;

    size_t start = out->size;
    bool same_world;
    char *given = linker->values.data;
    const char *fixed = write_path(linker, link.target, given, &same_world, out);
    const char *pairs = carried(linker, field, link.target, same_world);
    size_t query = out->size;
    out->failed |= !pairs;
    if (pairs && same_world)
        write_carried(pairs, fixed, given, out);
    if (*fixed) {
        ws_buffer_put(out, '&');
        ws_buffer_text(out, fixed + 1);
    }
    ws_buffer_text(out, given);
    if (pairs && !same_world)
        write_carried(pairs, fixed, given, out);
    if (!out->failed && out->size > query)
        out->data[query] = '?';
    if (field->if_affordable && ws_buffer_string(out) &&
        is_refused(linker->call, out->data + start))
        out->size = start;
}
