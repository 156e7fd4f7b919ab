#include "api/pack.h"

#include "core/ascii.h"
#include "render/colour_grade.h"

static const ws_param palette_param = {WS_PACK_PARAM(ws_palette_args)};
const ws_schema ws_palette_args_schema = {&palette_param, 1};

static const ws_param tileset_params[] = {{WS_SEED_PARAM(ws_tileset_args)},
                                          {WS_PACK_PARAM(ws_tileset_args)}};
const ws_schema ws_tileset_args_schema = {tileset_params, WS_COUNT(tileset_params)};

static ws_status refuse(ws_call *call, const char *pack)
{
    const ws_host *host = call->host;
    ws_fail(&call->problem, WS_ERR_PARAM, "'pack' is '%.60s', but ", pack);
    const char **names = WS_ZEROED(call->arena, const char *, host->pack_count + 2);
    if (!names)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < host->pack_count; i++)
        names[i] = host->packs[i].name;
    if (ws_pack_find(host, ws_plain_content.name) == &ws_plain_content)
        names[host->pack_count] = ws_plain_content.name;
    ws_problem_add(&call->problem, "this server's packs are: ");
    ws_problem_list(&call->problem, names);
    ws_problem_add(&call->problem, ".");
    ws_problem_suggest(&call->problem, pack, names);
    if (host->pack_count == 0)
        ws_problem_add(&call->problem, " Its 'packs' setting names a folder of others.");
    return WS_ERR_PARAM;
}

const ws_content *ws_pack_find(const ws_host *host, const char *name)
{
    for (int32_t i = 0; i < host->pack_count; i++)
        if (ws_ascii_same(name, strlen(name), host->packs[i].name))
            return &host->packs[i];
    return ws_ascii_same(name, strlen(name), ws_plain_content.name) ? &ws_plain_content : NULL;
}

static const char *pack_named_in(const ws_url_pair *pairs, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (pairs[i].name && strcmp(pairs[i].name, "pack") == 0)
            return pairs[i].value;
    return NULL;
}

const ws_content *ws_pack_of_query(const ws_host *host, const ws_url_pair *pairs, int32_t count)
{
    const char *name = host->pack_count > 0 ? pack_named_in(pairs, count) : NULL;
    return name ? ws_pack_find(host, name) : NULL;
}

const ws_colour_grade *ws_pack_grade(const ws_content *pack, const ws_route *route)
{
    const char *subject = route->path + 1;
    const ws_colour_grade *found = NULL;
    for (int32_t i = 0; i < pack->palette_count; i++) {
        const ws_colour_grade *grade = &pack->palettes[i];
        if (ws_ascii_same(subject, strcspn(subject, "/"), grade->subject))
            return grade;
        if (strcmp(grade->subject, "default") == 0)
            found = grade;
    }
    return found;
}

static ws_status find_content(ws_call *call, const char *pack, const ws_content **out)
{
    *out = pack ? ws_pack_find(call->host, pack) : &ws_builtin_content;
    if (pack && *out != &ws_plain_content)
        ws_call_limit_caching(call, WS_CACHE_OPERATOR);
    return *out ? WS_OK : refuse(call, pack);
}

ws_status ws_call_check_pack(ws_call *call, const ws_url_pair *pairs, int32_t count)
{
    const ws_content *content;
    return find_content(call, pack_named_in(pairs, count), &content);
}

ws_status ws_call_content(ws_call *call, const char *pack, const ws_content **out)
{
    ws_status status = find_content(call, pack, out);
    if (status != WS_OK || !call->watch)
        return status;
    ws_content *watched = WS_NEW(call->arena, ws_content, 1);
    if (!watched)
        return WS_ERR_MEMORY;
    *watched = **out;
    watched->watch = call->watch;
    *out = watched;
    return WS_OK;
}
