#include "http/service.h"

#include "core/hash.h"
#include "host/document.h"

static const char CONTENT_POLICY[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "
    "connect-src 'self' blob:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

static ws_status make(ws_server *server, const ws_reply_spec *spec, ws_buffer *body,
                      ws_reply **reply)
{
    *reply = ws_reply_make(server->native, spec, body);
    return *reply ? WS_OK : WS_ERR_MEMORY;
}

static ws_status answer_options(ws_server *server, ws_buffer *body, ws_reply **reply)
{
    // clang-format off
    static const char *const headers[] = {
        "Allow", "GET, HEAD, OPTIONS, POST",
        "Access-Control-Allow-Methods", "GET, HEAD, OPTIONS, POST",
        "Access-Control-Allow-Headers", "*",
        "Access-Control-Max-Age", "86400",
        NULL};
    // clang-format on
    ws_reply_spec spec = {
        .status = MHD_HTTP_NO_CONTENT, .caching = WS_CACHE_NEVER, .headers = headers};
    return make(server, &spec, body, reply);
}

static void write_metrics(ws_server *server, ws_buffer *out)
{
    int32_t waiting, running;
    ws_pool_load(server->pool, &waiting, &running);
    const ws_ledger *ledger = &server->native->engine.ledger;
    ws_metrics_write(server->metrics, out);
    ws_metrics_write_one(out, "connections", "gauge", "Open connections.",
                         (uint64_t)server->connections.count);
    ws_metrics_write_one(out, "connections_expired_total", "counter",
                         "Connections closed at a deadline.", server->connections.dropped);
    ws_metrics_write_one(out, "jobs_waiting", "gauge", "Costly requests in the queue.",
                         (uint64_t)waiting);
    ws_metrics_write_one(out, "jobs_running", "gauge", "Costly requests being worked on.",
                         (uint64_t)running);
    ws_metrics_write_one(out, "memory_bytes", "gauge", "Memory held or reserved.", ledger->used);
    ws_metrics_write_one(out, "memory_limit_bytes", "gauge", "The bound on that memory.",
                         ledger->limit);
    ws_metrics_write_one(out, "cache_bytes", "gauge", "Memory in the response cache.",
                         ws_cache_bytes(server->cache));
    if (server->log)
        ws_metrics_write_one(out, "access_log_dropped_total", "counter",
                             "Lines that standard output did not take.",
                             ws_access_log_dropped(server->log));
}

/* A proxy has a private address too, so by default nothing that came through one is let in. */
static bool may_read_metrics(const ws_server *server, const ws_request *request)
{
    bool proxied = request->headers.forwarded_for || request->headers.forwarded;
    return ws_networks_contain(&server->metrics_readers, &request->client) &&
           (!proxied || server->native->settings.metrics_from);
}

static ws_status answer_document(ws_server *server, ws_request *request,
                                 const ws_document *document, ws_buffer *body, ws_reply **reply,
                                 ws_problem *problem)
{
    bool pretty = false, gzip = ws_header_accepts(request->headers.accept_encoding, "gzip");
    ws_status status = document->describe ? ws_document_options(&server->native->host, body->arena,
                                                                request->target, &pretty, problem)
                                          : WS_OK;
    if (status != WS_OK)
        return status;
    const uintptr_t identity[] = {(uintptr_t)document, pretty, gzip};
    ws_key key = {(const char *)identity, sizeof identity, ws_hash(identity, sizeof identity, 0)};
    *reply = ws_cache_get(server->cache, &key);
    request->cached = *reply != NULL;
    if (*reply)
        return WS_OK;
    /* Accept chooses between the two documents at the root. */
    static const char *const headers[] = {"Content-Security-Policy", CONTENT_POLICY, "Vary",
                                          "Accept", NULL};
    ws_reply_spec spec = {.status = MHD_HTTP_OK,
                          .media_type = document->media_type,
                          .compressible = true,
                          .gzip = gzip,
                          .headers = headers};
    status = ws_document_write(document, pretty, body);
    if (status == WS_OK)
        status = make(server, &spec, body, reply);
    if (status == WS_OK)
        ws_cache_put(server->cache, &key, *reply);
    return status;
}

/* The root is the explorer for a browser, and the API's index for anything else. */
static const ws_document *find_document(const ws_request *request)
{
    const char *target = request->target;
    if (ws_target_is(target, "/") && ws_header_accepts(request->headers.accept, "text/html"))
        target = "/web/index.html";
    if (strncmp(target, "/web/", strlen("/web/")) != 0)
        return ws_document_find(target);
    for (const ws_document *file = ws_web_files; file->path; file++)
        if (ws_target_is(target, file->path))
            return file;
    return NULL;
}

ws_status ws_service_answer(ws_server *server, ws_request *request, ws_arena *arena,
                            ws_reply **reply, ws_problem *problem)
{
    const char *target = request->target;
    ws_buffer body = ws_buffer_make(arena);
    if (request->method == WS_METHOD_OPTIONS)
        return answer_options(server, &body, reply);
    const ws_document *document = find_document(request);
    bool ready = ws_target_is(target, "/readyz"), metrics = ws_target_is(target, "/metrics");
    if (!document && !ready && !metrics && !ws_target_is(target, "/healthz"))
        return WS_OK;
    if (request->method == WS_METHOD_POST)
        return ws_document_refuse_post(problem);
    if (document)
        return answer_document(server, request, document, &body, reply, problem);
    if (metrics && !may_read_metrics(server, request))
        return ws_fail(problem, WS_ERR_NOT_FOUND,
                       "Metrics are served only to the addresses in the 'metrics_from' setting.");
    if (ready && server->draining)
        return ws_fail(problem, WS_ERR_BUSY, "The server is stopping.");
    ws_reply_spec spec = {.status = MHD_HTTP_OK,
                          .media_type = "application/json",
                          .compressible = true,
                          .gzip = ws_header_accepts(request->headers.accept_encoding, "gzip"),
                          .caching = WS_CACHE_NEVER};
    if (metrics) {
        spec.media_type = "text/plain; version=0.0.4; charset=utf-8";
        spec.same_origin = true;
        write_metrics(server, &body);
    } else {
        ws_buffer_text(&body, "{\"status\":\"ok\"}\n");
    }
    return make(server, &spec, &body, reply);
}
