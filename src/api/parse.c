/* From a request target to a route's checked arguments. */
#include "api/pack.h"
#include "api/revisions.h"
#include "api/router.h"
#include "api/value.h"
#include "core/maths.h"

static const ws_param common_params[] = {
    {WS_PARAM(ws_common_params, pretty, BOOL), .description = "Indent JSON."},
    {WS_PARAM(ws_common_params, revision, INT), .min = 0, .max = INT32_MAX, .automatic = true,
     .description = "The generator revision that you expect. If it cannot be served the answer is "
                    "a 409, never another world; if it can, the answer may be cached for a year."},
};
const ws_schema ws_common_schema = {common_params, WS_COUNT(common_params)};

/* A POSTed picture is read before the route runs: up to 8,192 pixels a side, in rows. */
static const ws_cost PICTURE_COST = {1, 16};

/* The copy that indenting, compressing or grading makes, as a share of the memory that the answer
 * needs. */
static const double INDENTED_SHARE = 1, GZIPPED_SHARE = 0.25, GRADED_SHARE = 0.75;

typedef struct binder {
    ws_call *call;
    ws_route_param params[WS_MAX_PARAMS];
    int32_t count;
    uint32_t common_given;
} binder;

static int32_t find_param(const binder *b, const char *name, size_t size)
{
    return ws_route_param_find(b->params, b->count, name, size);
}

static ws_status refuse_repeat(ws_call *call, const ws_param *param)
{
    return ws_fail(&call->problem, WS_ERR_PARAM, "'%s' is given more than once.", param->name);
}

static ws_status bind(binder *b, int32_t index, const char *text)
{
    ws_call *call = b->call;
    if (index < 0) /* A path that names a parameter which its route lacks. */
        return WS_ERR_NOT_FOUND;
    const ws_route_param *slot = &b->params[index];
    if (call->given >> index & 1)
        return refuse_repeat(call, slot->param);
    call->given |= UINT64_C(1) << index;
    ws_param param = *slot->param;
    param.options = ws_options_extended(call->option_lists, param.options);
    return ws_value_parse(&param, text, (uint8_t *)call->args + slot->base, &call->problem);
}

/* Takes a suffix such as @2x off the last segment, on a route that has a pixel ratio. */
static ws_status bind_pixel_ratio(binder *b, ws_url *url)
{
    const char **last = &url->segments[url->segment_count - 1], *at = strrchr(*last, '@');
    int32_t index = at ? find_param(b, "pixel_ratio", strlen("pixel_ratio")) : -1;
    if (index < 0 || !at[1] || strcmp(at + 2, "x") != 0)
        return WS_OK;
    *last = ws_arena_text(b->call->arena, *last, (size_t)(at - *last));
    return *last ? bind(b, index, (char[]){at[1], '\0'}) : WS_ERR_MEMORY;
}

static ws_status bind_path(binder *b, ws_url *url)
{
    ws_status status = bind_pixel_ratio(b, url);
    const char *pattern = b->call->route->path + 1;
    for (int32_t i = 0; i < url->segment_count && status == WS_OK; i++) {
        size_t size = 0;
        while (pattern[size] && pattern[size] != '/')
            size++;
        if (*pattern == '{')
            status = bind(b, find_param(b, pattern + 1, size - 2), url->segments[i]);
        pattern += size + 1;
    }
    return status;
}

static ws_status refuse_unknown(const binder *b, const char *name)
{
    const char *names[WS_MAX_PARAMS + WS_COUNT(common_params) + 1];
    int32_t count = 0;
    for (int32_t i = 0; i < b->count; i++)
        if (!ws_route_in_path(b->call->route, b->params[i].param))
            names[count++] = b->params[i].param->name;
    for (int32_t i = 0; i < WS_COUNT(common_params); i++)
        names[count++] = common_params[i].name;
    names[count] = NULL;
    ws_problem *problem = &b->call->problem;
    ws_fail(problem, WS_ERR_PARAM, "%s has no parameter '%.60s'.", b->call->route->path, name);
    ws_problem_suggest(problem, name, names);
    ws_problem_add(problem, " It takes ");
    ws_problem_list(problem, names);
    ws_problem_add(problem, ".");
    return WS_ERR_PARAM;
}

static ws_status bind_pair(binder *b, const ws_url_pair *pair)
{
    int32_t index = find_param(b, pair->name, strlen(pair->name));
    if (index >= 0)
        return bind(b, index, pair->value);
    for (int32_t i = 0; i < WS_COUNT(common_params); i++) {
        if (strcmp(pair->name, common_params[i].name) != 0)
            continue;
        if (b->common_given >> i & 1)
            return refuse_repeat(b->call, &common_params[i]);
        b->common_given |= 1U << i;
        return ws_value_parse(&common_params[i], pair->value, &b->call->common, &b->call->problem);
    }
    return refuse_unknown(b, pair->name);
}

static ws_status check_required(const binder *b)
{
    for (int32_t i = 0; i < b->count; i++) {
        const ws_param *param = b->params[i].param;
        if (param->required && !(b->call->given >> i & 1)) {
            ws_fail(&b->call->problem, WS_ERR_PARAM, "'%s' is missing. It must be ", param->name);
            ws_value_explain(param, &b->call->problem);
            ws_problem_add(&b->call->problem, ". %s", param->description);
            return WS_ERR_PARAM;
        }
    }
    return WS_OK;
}

static ws_status bind_arguments(ws_call *call, ws_url *url)
{
    const ws_route *route = call->route;
    call->args = ws_arena_zeroed(call->arena, 1, route->args_size);
    if (!call->args)
        return WS_ERR_MEMORY;
    ws_params_default(&ws_common_schema, &call->common);
    for (int32_t g = 0; g < WS_MAX_GROUPS && route->groups[g].schema; g++)
        ws_params_default(route->groups[g].schema, (uint8_t *)call->args + route->groups[g].offset);

    const ws_content *pack = ws_pack_of_query(call->host, url->pairs, url->pair_count);
    call->option_lists = pack ? pack->option_lists : NULL;
    ws_format format = call->view->format;
    if (pack && (format == WS_FORMAT_PNG || format == WS_FORMAT_GLB || format == WS_FORMAT_VOX))
        call->grade = ws_pack_grade(pack, route);
    binder b;
    b.call = call;
    b.common_given = 0;
    b.count = ws_route_params(route, b.params);
    ws_status status = bind_path(&b, url);
    for (int32_t i = 0; i < url->pair_count && status == WS_OK; i++)
        status = bind_pair(&b, &url->pairs[i]);
    if (status == WS_OK)
        status = ws_call_check_pack(call, url->pairs, url->pair_count);
    return status == WS_OK ? check_required(&b) : status;
}

/* The text's length is not known yet, but the time and the memory to make it each bound it. */
static void add_copy(ws_cost *cost, double memory_share)
{
    const double time_share = 0.5, ms_per_megabyte = 1;
    cost->cpu_ms +=
        ws_min((cost->cpu_ms - cost->memoised_ms) * time_share, cost->megabytes * ms_per_megabyte);
    cost->megabytes += cost->megabytes * memory_share;
}

void ws_call_price_gzip(ws_call *call)
{
    add_copy(&call->cost, GZIPPED_SHARE);
    call->cost.megabytes = ws_min(call->cost.megabytes, WS_MAX_MEGABYTES);
}

static ws_status judge_cost(ws_call *call)
{
    const ws_format_info *format = &ws_formats[call->format];
    if (call->route->cost)
        call->cost = call->route->cost(call->args, call->view->format);
    else
        call->cost = format->is_text ? (ws_cost){0, 0} : (ws_cost){3, 8};
    bool indented = call->common.pretty && (call->view->format == WS_FORMAT_JSON ||
                                            call->view->format == WS_FORMAT_GEOJSON);
    if (call->grade)
        add_copy(&call->cost, GRADED_SHARE);
    if (indented)
        add_copy(&call->cost, INDENTED_SHARE);
    if (call->generator->world_cost) {
        ws_cost world = call->generator->world_cost(call->args);
        call->cost.cpu_ms += world.cpu_ms;
        call->cost.megabytes += world.megabytes;
    }
    if (call->cost.cpu_ms > WS_MAX_CPU_MS || call->cost.megabytes > WS_MAX_MEGABYTES)
        return ws_fail(&call->problem, WS_ERR_LIMIT,
                       "Together these parameters need about %.0f ms and %.0f MB as %s; the limits "
                       "are %d ms and %d MB. Ask for a smaller size or count, or %s.",
                       call->cost.cpu_ms, call->cost.megabytes, format->extension, WS_MAX_CPU_MS,
                       WS_MAX_MEGABYTES, indented ? "leave out 'pretty'" : "a leaner format");
    if (call->posted) {
        call->cost.cpu_ms += PICTURE_COST.cpu_ms;
        call->cost.megabytes += PICTURE_COST.megabytes;
    }
    return WS_OK;
}

ws_status ws_call_parse(ws_call *call, const char *target)
{
    ws_url url;
    ws_status status = ws_url_parse(call->host, call->arena, target, &url, &call->problem);
    if (status == WS_OK)
        status = ws_router_find(call, &url);
    if (status != WS_OK)
        return status;
    if (call->posted && !call->route->takes_picture)
        return ws_fail(&call->problem, WS_ERR_METHOD, "%s takes no picture; use GET.",
                       call->route->path);
    if (call->posted)
        call->caching = WS_CACHE_NEVER;
    status = bind_arguments(call, &url);
    if (status == WS_OK)
        status = ws_call_check_revision(call);
    if (status == WS_OK && call->route->check)
        status = call->route->check(call, call->args);
    return status == WS_OK ? judge_cost(call) : status;
}
