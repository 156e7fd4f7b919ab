/*
 * core/grammar/watch.h explains the method. It needs nothing from a route, in any format, except
 * that the route takes a `pack` and gets its content from ws_call_content.
 */
#include "api/corrected_text.h"

#include "api/revisions.h"
#include "core/grammar/watch.h"
#include "core/hash.h"

static const struct {
    ws_corrected_text kind;
    ws_correction correction;
} KINDS[] = {{WS_CORRECTED_NAME, WS_CORRECTION_NAMES}, {WS_CORRECTED_LINE, WS_CORRECTION_PROSE}};

static bool writes_text(const ws_route *route)
{
    ws_route_param params[WS_MAX_PARAMS];
    int32_t count = ws_route_params(route, params);
    for (int32_t i = 0; i < count; i++)
        if (strcmp(params[i].param->name, "pack") == 0)
            return true;
    return false;
}

/* Makes the answer under a watch, in a copy of the call, and keeps only its hash. */
static ws_status hash_answer(ws_call *call, ws_correction_watch *watch, uint64_t *hash)
{
    ws_arena_mark mark = ws_arena_save(call->arena);
    ws_call trial = *call;
    trial.watch = watch;
    trial.holds = NULL;
    /* Generating may rewrite the arguments. */
    trial.args = ws_arena_alloc(call->arena, 1, call->route->args_size);
    if (!trial.args)
        return WS_ERR_MEMORY;
    memcpy(trial.args, call->args, call->route->args_size);
    ws_buffer body = ws_buffer_make(call->arena);
    ws_status status = ws_call_run(&trial, &body);
    if (status == WS_OK)
        *hash = ws_hash(body.data, body.size, 0);
    else
        call->problem = trial.problem;
    ws_call_finish(&trial);
    ws_arena_release(call->arena, mark);
    return status;
}

ws_status ws_call_check_corrected_text(ws_call *call)
{
    uint32_t pinned = 0;
    for (int32_t i = 0; i < WS_COUNT(KINDS); i++)
        pinned |= ws_call_pins_before(call, KINDS[i].correction) ? KINDS[i].kind : 0;
    if (!pinned || call->watch || !writes_text(call->route))
        return WS_OK;
    ws_correction_watch watch = {0};
    uint64_t hash = 0;
    ws_status status = hash_answer(call, &watch, &hash);
    for (int32_t i = 0; i < WS_COUNT(KINDS) && status == WS_OK; i++) {
        if (!(watch.written & pinned & KINDS[i].kind))
            continue;
        uint64_t defaced_hash = 0;
        status = hash_answer(call, &(ws_correction_watch){.defaced = KINDS[i].kind}, &defaced_hash);
        /* Any other failure means that defacing changed the answer, so it does depend on the text.
         */
        if (status != WS_ERR_MEMORY && (status != WS_OK || defaced_hash != hash))
            status = ws_call_corrected(call, KINDS[i].correction);
    }
    return status;
}
