#include "api/pack.h"

#include "core/ascii.h"

static ws_status refuse(ws_call *call, const char *pack)
{
    const ws_host *host = call->host;
    ws_fail(&call->problem, WS_ERR_PARAM, "'pack' is '%.60s', but ", pack);
    if (host->pack_count == 0) {
        ws_problem_add(&call->problem,
                       "this server has no packs. Its 'packs' setting names their folder.");
        return WS_ERR_PARAM;
    }
    const char **names = WS_ZEROED(call->arena, const char *, host->pack_count + 1);
    if (!names)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < host->pack_count; i++)
        names[i] = host->packs[i].name;
    ws_problem_add(&call->problem, "this server's packs are: ");
    ws_problem_list(&call->problem, names);
    ws_problem_add(&call->problem, ".");
    ws_problem_suggest(&call->problem, pack, names);
    return WS_ERR_PARAM;
}

static ws_status find_content(ws_call *call, const char *pack, const ws_content **out)
{
    *out = &ws_builtin_content;
    if (!pack)
        return WS_OK;
    for (int32_t i = 0; i < call->host->pack_count; i++) {
        if (ws_ascii_same(pack, strlen(pack), call->host->packs[i].name)) {
            *out = &call->host->packs[i];
            ws_call_limit_caching(call, WS_CACHE_OPERATOR);
            return WS_OK;
        }
    }
    return refuse(call, pack);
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
