#include "api/route.h"

#define GENERATOR(name) extern const ws_generator ws_##name##_generator;
#include "api/generators.def"
#undef GENERATOR

const ws_generator *const ws_generators[] = {
#define GENERATOR(name) &ws_##name##_generator,
#include "api/generators.def"
#undef GENERATOR
    NULL};

int32_t ws_route_params(const ws_route *route, ws_route_param out[WS_MAX_PARAMS])
{
    int32_t count = 0;
    for (int32_t g = 0; g < WS_MAX_GROUPS && route->groups[g].schema; g++) {
        const ws_param_group *group = &route->groups[g];
        for (int32_t i = 0; i < group->schema->count && count < WS_MAX_PARAMS; i++)
            out[count++] = (ws_route_param){&group->schema->params[i], group->offset};
    }
    return count;
}

bool ws_route_in_path(const ws_route *route, const ws_param *param)
{
    size_t size = strlen(param->name);
    for (const char *at = route->path; (at = strchr(at, '{')); at++)
        if (strncmp(at + 1, param->name, size) == 0 && at[size + 1] == '}')
            return true;
    return false;
}

int32_t ws_route_view_count(const ws_route *route)
{
    int32_t count = 0;
    while (count < WS_MAX_VIEWS && route->views[count].format != WS_FORMAT_NONE)
        count++;
    return count;
}

void ws_route_link(const ws_route *route, const void *args, const char *suffix, ws_link *link)
{
    ws_route_param params[WS_MAX_PARAMS];
    int32_t count = ws_route_params(route, params);
    for (const char *at = route->path; *at; at++) {
        if (*at != '{') {
            ws_buffer_put(link->out, *at);
            continue;
        }
        size_t size = strcspn(++at, "}");
        int32_t i = ws_route_param_find(params, count, at, size);
        if (i >= 0)
            ws_url_value(link->out, params[i].param, (const uint8_t *)args + params[i].base);
        at += size;
    }
    ws_buffer_text(link->out, suffix);
    link->separator = '?';
    for (int32_t i = 0; i < count; i++) {
        const void *values = (const uint8_t *)args + params[i].base;
        if (!ws_route_in_path(route, params[i].param) &&
            !ws_param_is_default(params[i].param, values))
            ws_link_param(link, params[i].param, values);
    }
}

int32_t ws_route_formats(const ws_route *route, ws_route_format out[WS_FORMAT_COUNT])
{
    int32_t count = 0;
    for (int32_t i = 0, views = ws_route_view_count(route); i < views; i++) {
        const ws_view *view = &route->views[i];
        out[count++] = (ws_route_format){view->format, view};
        if (ws_view_serves(view, WS_FORMAT_JPEG))
            out[count++] = (ws_route_format){WS_FORMAT_JPEG, view};
    }
    return count;
}
