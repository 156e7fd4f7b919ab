#include "api/router.h"

enum {
    MAX_NEIGHBOURS = 48
};

/* Counts the leading segments that fit the pattern, and leaves *rest at what they did not reach. */
static inline int32_t match(const char *pattern, const ws_url *url, const char **rest)
{
    int32_t matched = 0;
    for (; *pattern && matched < url->segment_count; matched++) {
        const char *at = pattern + 1, *segment = url->segments[matched];
        if (*at == '{') {
            while (*at++ != '}')
                ;
        } else {
            for (; *segment && *at == *segment && *at != '/'; segment++)
                at++;
            if (*segment || (*at && *at != '/'))
                break;
        }
        pattern = at;
    }
    *rest = pattern;
    return matched;
}

static void add_name(const char **names, int32_t *count, const char *name)
{
    for (int32_t i = 0; i < *count; i++)
        if (strcmp(names[i], name) == 0)
            return;
    if (*count < MAX_NEIGHBOURS)
        names[(*count)++] = name;
}

/* Names the routes that share most of the path. */
static ws_status explain_no_route(ws_call *call, const ws_url *url)
{
    const char *words[MAX_NEIGHBOURS + 1], *paths[MAX_NEIGHBOURS + 1];
    int32_t most = 0, word_count = 0, path_count = 0;
    for (const ws_generator *const *generator = ws_generators; *generator; generator++) {
        for (int32_t i = 0; i < (*generator)->route_count; i++) {
            const char *path = (*generator)->routes[i].path, *rest;
            int32_t matched = match(path, url, &rest);
            if (matched > most) {
                most = matched;
                word_count = path_count = 0;
            }
            if (matched < most)
                continue;
            add_name(paths, &path_count, path);
            const char *word =
                *rest ? ws_arena_text(call->arena, rest + 1, strcspn(rest + 1, "/")) : NULL;
            if (word && *word != '{')
                add_name(words, &word_count, word);
        }
    }
    words[word_count] = NULL;
    paths[path_count < 3 ? path_count : 3] = NULL;
    ws_fail(&call->problem, WS_ERR_NOT_FOUND, "No route has the path ");
    for (int32_t i = 0; i < url->segment_count; i++)
        ws_problem_add(&call->problem, "/%.24s", url->segments[i]);
    if (url->extension)
        ws_problem_add(&call->problem, ".%s", url->extension);
    if (most < url->segment_count && word_count > 0) {
        ws_problem_add(&call->problem, ". In place of '%.24s' there can be ", url->segments[most]);
        ws_problem_list(&call->problem, words);
        ws_problem_add(&call->problem, ".");
        ws_problem_suggest(&call->problem, url->segments[most], words);
    } else {
        ws_problem_add(&call->problem, ". The nearest: ");
        ws_problem_list(&call->problem, paths);
        ws_problem_add(&call->problem, ".");
    }
    ws_problem_add(&call->problem, " /catalog lists every route.");
    return WS_ERR_NOT_FOUND;
}

static ws_status find_view(ws_call *call, const ws_url *url)
{
    const ws_route *route = call->route;
    const char *names[WS_FORMAT_COUNT + 1] = {NULL};
    ws_route_format formats[WS_FORMAT_COUNT];
    for (int32_t i = 0, count = ws_route_formats(route, formats); i < count; i++) {
        if (!url->extension || formats[i].format == url->format) {
            call->view = formats[i].view;
            call->format = formats[i].format;
            return WS_OK;
        }
        names[i] = ws_formats[formats[i].format].extension;
    }
    ws_fail(&call->problem, WS_ERR_NOT_FOUND, "%s does not come as .%s. Its formats: ", route->path,
            url->extension);
    ws_problem_list(&call->problem, names);
    ws_problem_add(&call->problem, ".");
    for (int32_t i = 0; url->format == WS_FORMAT_JPEG && i < WS_MAX_VIEWS; i++)
        if (route->views[i].png_only)
            ws_problem_add(&call->problem, " JPEG cannot hold its transparency or exact values.");
    return WS_ERR_NOT_FOUND;
}

ws_status ws_router_find(ws_call *call, const ws_url *url)
{
    for (const ws_generator *const *generator = ws_generators; *generator; generator++) {
        const ws_route *route = (*generator)->routes;
        for (const ws_route *last = route + (*generator)->route_count; route < last; route++) {
            const char *rest;
            if (route->path[1] == url->segments[0][0] &&
                match(route->path, url, &rest) == url->segment_count && !*rest) {
                call->generator = *generator;
                call->route = route;
                return find_view(call, url);
            }
        }
    }
    return explain_no_route(call, url);
}
