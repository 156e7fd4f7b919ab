#include "http/answer.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/value.h"
#include "core/hash.h"
#include "host/png.h"
#include "http/service.h"

/* Work up to this is done on the connection's thread, where handing it over would cost more. */
static const double CHEAP_MS = 0.25;
static const double NO_DEADLINE = 1e12, PROMPT_SECONDS = 0.1;

static ws_arena *thread_arena(ws_server *server)
{
    ws_arena *arena = pthread_getspecific(server->arena_key);
    if (!arena && (arena = malloc(sizeof *arena))) {
        *arena = ws_ledger_arena(&server->native->engine.ledger);
        pthread_setspecific(server->arena_key, arena);
    }
    return arena;
}

static void suspend(ws_job *job)
{
    ws_request *request = (ws_request *)job;
    ws_connection_expire_at(request->connection, NO_DEADLINE);
    MHD_suspend_connection(request->handle);
}

/* A client that shuts only its sending half looks gone too, so a prompt request is not dropped. */
static bool is_cancelled(const ws_job *job)
{
    const ws_request *request = (const ws_request *)job;
    return ws_request_over_memory_share(request) ||
           (ws_monotonic_seconds() - request->began > PROMPT_SECONDS &&
            ws_connection_hung_up(request->connection));
}

static void resume(ws_job *job, ws_reply *reply)
{
    ws_request *request = (ws_request *)job;
    request->reply = reply;
    request->completed = true;
    MHD_resume_connection(request->handle);
}

static uint64_t world_hash(const ws_call *call)
{
    const ws_param_group *world = &call->route->groups[0];
    ws_buffer key = ws_buffer_make(call->arena);
    ws_values_key(&key, world->schema, (const uint8_t *)call->args + world->offset);
    return ws_hash(key.data, key.size, 0);
}

static ws_status hand_to_worker(ws_server *server, ws_request *request, const ws_call *call,
                                ws_key key, bool gzip)
{
    const char *origin = call->origin ? call->origin : "";
    request->job_storage = malloc(key.size + strlen(origin) + 1);
    if (!request->job_storage)
        return WS_ERR_MEMORY;
    key.bytes = memcpy(request->job_storage, key.bytes, key.size);
    memcpy(request->job_storage + key.size, origin, strlen(origin) + 1);
    request->job = (ws_job){
        .target = request->target,
        .origin = call->origin ? request->job_storage + key.size : NULL,
        .posted = call->posted,
        .gzip = gzip,
        .body = request->upload,
        .body_size = request->upload_size,
        .key = key,
        .cost = call->cost,
        .world = call->cost.memoised_ms > 0 ? world_hash(call) : 0,
        .client = ws_address_client(request->client),
        .suspend = suspend,
        .cancelled = is_cancelled,
        .complete = resume,
    };
    request->job.cost.cpu_ms += ws_png_read_ms(request->upload, request->upload_size);
    return ws_pool_submit(server->pool, &request->job) ? WS_OK : WS_ERR_BUSY;
}

/* NULL, which stands for localhost, unless the Host header is well formed. */
static const char *origin_of(const ws_request *request, char text[WS_MAX_HOST + sizeof "http://"])
{
    const char *host = request->headers.host;
    if (!host || !ws_header_is_host(host))
        return NULL;
    memcpy(stpcpy(text, "http://"), host, strlen(host) + 1);
    return text;
}

/* On success *reply is set, unless a worker has the request. */
static ws_status answer_call(ws_server *server, ws_request *request, ws_call *call,
                             ws_reply **reply)
{
    bool gzip = ws_view_compressible(call->view) &&
                ws_header_accepts(request->headers.accept_encoding, "gzip");
    ws_buffer bytes = ws_buffer_make(call->arena);
    ws_call_key(call, &bytes);
    ws_buffer_put(&bytes, (char)gzip);
    if (!ws_buffer_string(&bytes))
        return WS_ERR_MEMORY;
    ws_key key = {bytes.data, bytes.size, ws_hash(bytes.data, bytes.size, 0)};
    *reply = call->posted ? NULL : ws_cache_get(server->cache, &key);
    request->cached = *reply != NULL;
    if (*reply)
        return WS_OK;
    if (ws_request_over_memory_share(request))
        return ws_fail(&call->problem, WS_ERR_BUSY,
                       "Your address has large replies unread or uploads unfinished.");
    char origin[WS_MAX_HOST + sizeof "http://"];
    call->origin = origin_of(request, origin);
    ws_status status;
    if (gzip)
        ws_call_price_gzip(call);
    if (call->cost.cpu_ms > CHEAP_MS) {
        status = hand_to_worker(server, request, call, key, gzip);
    } else {
        *reply = ws_reply_from_call(server->native, call, gzip);
        if (*reply && ws_cache_seen_before(server->cache, &key))
            ws_cache_put(server->cache, &key, *reply);
        status = *reply ? WS_OK : WS_ERR_MEMORY;
    }
    call->origin = NULL;
    return status;
}

static ws_status dispatch(ws_server *server, ws_request *request, ws_call *call, ws_reply **reply)
{
    if (request->late)
        return ws_fail(&call->problem, WS_ERR_BUSY, "The server is stopping.");
    if (request->method == WS_METHOD_OTHER) {
        (void)ws_call_parse(call, request->target);
        return ws_fail(&call->problem, WS_ERR_METHOD,
                       "Only GET, HEAD, OPTIONS and, where a picture is input, POST are served.");
    }
    ws_status status = ws_service_answer(server, request, call->arena, reply, &call->problem);
    if (status != WS_OK || *reply)
        return status;
    call->posted = request->method == WS_METHOD_POST;
    status = ws_call_parse(call, request->target);
    request->route = call->route;
    return status == WS_OK ? answer_call(server, request, call, reply) : status;
}

bool ws_answer(ws_server *server, ws_request *request, ws_reply **reply)
{
    ws_arena *arena = thread_arena(server);
    ws_call call;
    ws_call_start(&call, &server->native->host, arena);
    *reply = NULL;
    ws_status status = arena ? dispatch(server, request, &call, reply) : WS_ERR_MEMORY;
    if (arena)
        ws_arena_reset(arena);
    if (status == WS_OK)
        return *reply != NULL;
    bool postable = call.route && call.route->takes_picture;
    *reply = ws_reply_problem(server->native, status, &call.problem,
                              postable ? "GET, HEAD, OPTIONS, POST" : "GET, HEAD, OPTIONS");
    return true;
}
