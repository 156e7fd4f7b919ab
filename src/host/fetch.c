#include "host/fetch.h"

#include "host/document.h"

static ws_status fetch_document(ws_call *call, const ws_document *document, const char *target,
                                ws_fetched *out)
{
    bool pretty = false;
    ws_status status = call->posted ? ws_document_refuse_post(&call->problem)
                                    : ws_document_options(call->host, call->arena, target, &pretty,
                                                          &call->problem);
    out->format = &ws_formats[WS_FORMAT_JSON];
    return status == WS_OK ? ws_document_write(document, pretty, &out->body) : status;
}

static ws_status fetch_route(ws_call *call, const ws_fetch *fetch, const char *target,
                             ws_fetched *out)
{
    ws_output output;
    ws_status status = ws_call_parse(call, target);
    if (status == WS_OK)
        status = ws_call_make(call, &output);
    if (status != WS_OK)
        return status;
    out->format = &ws_formats[call->format];
    out->revision = call->generator->revision;
    return (fetch->encode ? fetch->encode : ws_call_encode)(call, &output, &out->body);
}

ws_status ws_fetch_run(const ws_host *host, const ws_fetch *fetch, ws_arena *arena, ws_fetched *out,
                       ws_problem *problem)
{
    ws_call call;
    ws_call_start(&call, host, arena);
    call.posted = fetch->posted;
    call.body = fetch->picture;
    call.body_size = fetch->picture_size;
    const char *target = ws_target_path(fetch->url);
    call.origin = target == fetch->url
                      ? fetch->origin
                      : ws_arena_text(arena, fetch->url, (size_t)(target - fetch->url));
    if (target != fetch->url && !call.origin)
        return WS_ERR_MEMORY;

    *out = (ws_fetched){.body = ws_buffer_make(arena)};
    const ws_document *document = ws_document_find(target);
    ws_status status = document ? fetch_document(&call, document, target, out)
                                : fetch_route(&call, fetch, target, out);
    ws_call_finish(&call);
    return status == WS_OK ? WS_OK : ws_fail(problem, status, "%s", call.problem.detail);
}
