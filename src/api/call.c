#include "api/call.h"

#include "api/corrected_text.h"
#include "api/value.h"
#include "render/colour_grade.h"

typedef struct ws_hold {
    struct ws_hold *next;
    void *entry;
} ws_hold;

void ws_call_start(ws_call *call, const ws_host *host, ws_arena *arena)
{
    /* The problem is last, and too large to clear for every request. */
    memset(call, 0, offsetof(ws_call, problem) + 1);
    call->host = host;
    call->arena = arena;
}

void ws_call_key(const ws_call *call, ws_buffer *key)
{
    const ws_route *route = call->route;
    uintptr_t view = (uintptr_t)call->view;
    ws_buffer_write(key, &view, sizeof view);
    ws_buffer_put(key, (char)call->format);
    ws_buffer_write(key, &call->given, sizeof call->given);
    ws_values_key(key, &ws_common_schema, &call->common);
    for (int32_t g = 0; g < WS_MAX_GROUPS && route->groups[g].schema; g++)
        ws_values_key(key, route->groups[g].schema,
                      (uint8_t *)call->args + route->groups[g].offset);
}

ws_status ws_call_make(ws_call *call, ws_output *out)
{
    const void *facts = NULL;
    ws_status status = ws_call_check_corrected_text(call);
    if (status == WS_OK && call->route->generate && !call->view->direct)
        status = call->route->generate(call, call->args, &facts);
    if (status != WS_OK)
        return status;
    *out = (ws_output){.root = facts};
    if (call->view->make)
        status = call->view->make(call, call->args, facts, out);
    if (status != WS_OK || !call->grade)
        return status;
    if (call->view->format == WS_FORMAT_VOX)
        return ws_colour_grade_voxels(call->arena, call->grade, &out->voxels);
    return call->view->format == WS_FORMAT_GLB
               ? ws_colour_grade_mesh(call->arena, call->grade, &out->mesh)
               : ws_colour_grade_raster(call->arena, call->grade, &out->raster);
}

ws_status ws_call_run(ws_call *call, ws_buffer *body)
{
    ws_output output;
    ws_status status = ws_call_make(call, &output);
    return status == WS_OK ? ws_call_encode(call, &output, body) : status;
}

void ws_call_finish(ws_call *call)
{
    for (; call->holds; call->holds = call->holds->next)
        call->host->memo_release(call->host->memo, call->holds->entry);
}

bool ws_call_given(const ws_call *call, const char *name)
{
    ws_route_param params[WS_MAX_PARAMS];
    int32_t count = ws_route_params(call->route, params);
    int32_t index = ws_route_param_find(params, count, name, strlen(name));
    return index >= 0 && call->given >> index & 1;
}

ws_status ws_call_picture(ws_call *call, const ws_picture **out)
{
    *out = NULL;
    if (!call->posted)
        return WS_OK;
    if (!call->host->read_png)
        return ws_fail(&call->problem, WS_ERR_UNAVAILABLE, "This build cannot read pictures.");
    ws_picture *picture = WS_NEW(call->arena, ws_picture, 1);
    if (!picture)
        return WS_ERR_MEMORY;
    *out = picture;
    return call->host->read_png(call->arena, call->body, call->body_size, picture, &call->problem);
}

ws_status ws_call_memo(ws_call *call, ws_memo_builder *build, const ws_schema *schema,
                       const void *params, const void **out)
{
    return ws_call_memo_variant(call, build, schema, params, 0, out);
}

ws_status ws_call_memo_variant(ws_call *call, ws_memo_builder *build, const ws_schema *schema,
                               const void *params, uint64_t variant, const void **out)
{
    const ws_host *host = call->host;
    /* A watched result must really be written, and may be defaced, so it is never shared. */
    if (!host->memo || call->watch)
        return build(call->arena, params, out);
    ws_buffer key = ws_buffer_make(call->arena);
    ws_buffer_write(&key, &build, sizeof build);
    ws_buffer_write(&key, &variant, sizeof variant);
    ws_values_key(&key, schema, params);
    ws_hold *hold = WS_NEW(call->arena, ws_hold, 1);
    if (!hold || key.failed)
        return WS_ERR_MEMORY;
    ws_status status = host->memo_get(host->memo, &key, build, params, out, &hold->entry);
    if (status == WS_OK) {
        hold->next = call->holds;
        call->holds = hold;
    }
    return status;
}

const char *ws_call_origin(ws_call *call)
{
    ws_call_limit_caching(call, call->host->public_url ? WS_CACHE_OPERATOR : WS_CACHE_PRIVATE);
    if (call->host->public_url)
        return call->host->public_url;
    return call->origin ? call->origin : "http://localhost:8080";
}
