#include "http/request.h"

#include <stdlib.h>

#include "api/url.h"
#include "core/maths.h"
#include "host/document.h"
#include "host/png.h"
#include "http/answer.h"
#include "http/last_reply.h"

/* A client that moves less than this is dropped, once its request_timeout_s is spent. */
static const double SLOWEST_BYTES_PER_SECOND = 64 * 1024;

/*
 * libmicrohttpd keeps a record of each query field in the connection's buffer, and 0.9.75 never
 * answers if they overflow it. This many fit beside the longest URL and ordinary headers.
 */
enum {
    MAX_QUERY_FIELDS = WS_MAX_PAIRS + 32
};

static void answer_directly(ws_server *server, ws_request *request, unsigned status,
                            const ws_buffer *problem)
{
    const char *origin = server->native->settings.cors_origin;
    request->connection->receiving = false;
    ws_last_reply(request->connection->socket, status, strcmp(origin, "none") != 0 ? origin : NULL,
                  problem);
    ws_connection_expire_at(request->connection, 0);
    request->status = status;
    request->answered_directly = true;
}

/* Answers a target that libmicrohttpd might not have room to parse. */
static void refuse_if_oversized(ws_server *server, ws_request *request, const char *target)
{
    size_t size = strlen(request->target), fields = 1;
    for (const char *c = strchr(target, '?'); c && (c = strchr(c + 1, '&'));)
        fields++;
    if (size <= WS_MAX_URL && fields <= MAX_QUERY_FIELDS)
        return;
    ws_problem problem;
    if (size > WS_MAX_URL)
        ws_fail(&problem, WS_ERR_PARAM, "The URL has %zu bytes; the limit is %d.", size,
                WS_MAX_URL);
    else
        ws_fail(&problem, WS_ERR_PARAM, "The query has more than %d parameters.", WS_MAX_PAIRS);
    char text[512];
    ws_buffer body = {.data = text, .capacity = sizeof text};
    ws_problem_write(&body, WS_ERR_PARAM, &problem);
    answer_directly(server, request, MHD_HTTP_BAD_REQUEST, &body);
}

void *ws_request_begin(void *context, const char *target, struct MHD_Connection *handle)
{
    ws_server *server = context;
    ws_connection *connection = ws_connection_of(handle);
    if (!connection)
        return NULL;
    target = target ? target : "";
    const char *path = ws_target_path(target);
    size_t size = strlen(path);
    ws_request *request =
        ws_ledger_resize(&server->native->engine.ledger, NULL, 0, sizeof *request + size + 1);
    if (!request) {
        ws_last_reply(connection->socket, MHD_HTTP_SERVICE_UNAVAILABLE, NULL, NULL);
        return NULL;
    }
    *request = (ws_request){.handle = handle,
                            .connection = connection,
                            .client = connection->peer,
                            .memory_limit = server->native->engine.ledger.limit,
                            .method = WS_METHOD_OTHER,
                            .began = ws_monotonic_seconds()};
    memcpy(request->target, path, size + 1);
    connection->request = request;
    /* libmicrohttpd copies and splits the first Cookie line. We read none, so give it an empty one.
     */
    MHD_set_connection_value(handle, MHD_HEADER_KIND, MHD_HTTP_HEADER_COOKIE, "");
    /* Counted first, so that a server that is stopping either waits for it or refuses it. */
    server->unfinished++;
    request->late = server->stopping;
    if (request->late)
        server->unfinished--;
    atomic_store_explicit(&connection->receiving, true, memory_order_relaxed);
    ws_connection_expire_at(connection,
                            request->began + server->native->settings.request_timeout_s);
    refuse_if_oversized(server, request, target);
    return request;
}

static ws_method method_of(const char *name)
{
    static const char *const names[] = {"GET", "HEAD", "POST", "OPTIONS"};
    ws_method method = WS_METHOD_GET;
    while (method < WS_METHOD_OTHER && strcmp(name, names[method]) != 0)
        method++;
    return method;
}

static void drop_upload(ws_server *server, ws_request *request)
{
    if (!request->upload)
        return;
    ws_ledger_resize(&server->native->engine.ledger, request->upload, request->upload_capacity, 0);
    server->upload_bytes -= request->upload_capacity;
    request->usage->bytes -= request->upload_capacity;
    request->upload = NULL;
    request->upload_capacity = 0;
}

static ws_status keep_upload(ws_server *server, ws_request *request, const char *bytes, size_t size)
{
    ws_ledger *ledger = &server->native->engine.ledger;
    size_t needed = request->upload_size + size;
    if (needed > WS_PNG_MAX_BYTES)
        return WS_ERR_TOO_LARGE;
    if (needed > request->upload_capacity) {
        /* Uploads take at most half of the ledger, so that they cannot crowd out other work. */
        size_t capacity = needed + needed / 4;
        uint8_t *grown =
            server->upload_bytes + size > ledger->limit / 2 || ws_request_over_memory_share(request)
                ? NULL
                : ws_ledger_resize(ledger, request->upload, request->upload_capacity, capacity);
        if (!grown)
            return WS_ERR_MEMORY;
        server->upload_bytes += capacity - request->upload_capacity;
        request->usage->bytes += capacity - request->upload_capacity;
        request->upload = grown;
        request->upload_capacity = capacity;
    }
    memcpy(request->upload + request->upload_size, bytes, size);
    request->upload_size = needed;
    double earned = request->began + (double)needed / SLOWEST_BYTES_PER_SECOND;
    ws_connection_expire_at(request->connection, ws_min(earned, ws_monotonic_seconds()) +
                                                     server->native->settings.request_timeout_s);
    return WS_OK;
}

/* A reply cannot be queued in the middle of an upload, so a refused one is read and thrown away. */
static void receive(ws_server *server, ws_request *request, const char *bytes, size_t size)
{
    if (request->method == WS_METHOD_POST && request->upload_status == WS_OK)
        request->upload_status = keep_upload(server, request, bytes, size);
    if (request->upload_status != WS_OK)
        drop_upload(server, request);
}

static enum MHD_Result send_reply(ws_server *server, ws_request *request, ws_reply *reply)
{
    drop_upload(server, request);
    if (!reply) {
        answer_directly(server, request, MHD_HTTP_SERVICE_UNAVAILABLE, NULL);
        return MHD_NO;
    }
    bool unchanged = ws_header_matches_etag(request->headers.if_none_match, reply->etag);
    request->status = unchanged ? MHD_HTTP_NOT_MODIFIED : reply->status;
    request->sent = unchanged || request->method == WS_METHOD_HEAD ? 0 : reply->size;
    request->usage->bytes += request->sent;
    int32_t timeout_s = server->native->settings.request_timeout_s;
    double now =
        request->completed || request->upload_size ? ws_monotonic_seconds() : request->began;
    ws_connection_expire_at(request->connection,
                            now + timeout_s + (double)request->sent / SLOWEST_BYTES_PER_SECOND);
    /* A large reply has a long deadline, so also drop a client that stops reading altogether. */
    if ((double)request->sent > SLOWEST_BYTES_PER_SECOND * timeout_s)
        MHD_set_connection_option(request->handle, MHD_CONNECTION_OPTION_TIMEOUT,
                                  (unsigned)timeout_s);
    enum MHD_Result result = MHD_queue_response(request->handle, request->status, reply->response);
    ws_reply_release(reply);
    return result;
}

static ws_reply *refuse_upload(ws_server *server, ws_status status)
{
    ws_problem problem = {""};
    if (status == WS_ERR_TOO_LARGE)
        ws_fail(&problem, status, "The body is larger than the limit of 32 MB.");
    return ws_reply_problem(server->native, status, &problem, NULL);
}

/* False if the reaper has already answered, with a 408. */
static bool claim_answer(ws_request *request)
{
    return atomic_exchange(&request->connection->receiving, false);
}

enum MHD_Result ws_request_handle(void *context, struct MHD_Connection *handle, const char *path,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_size, void **slot)
{
    (void)path;
    (void)version;
    ws_server *server = context;
    ws_request *request = *slot;
    if (!request || request->answered_directly)
        return MHD_NO;
    if (!request->headers_seen) {
        /* Answering on this first call closes the connection, which suits only a refused body. */
        request->headers_seen = true;
        request->method = method_of(method);
        if (!ws_headers_read(handle, &request->headers))
            return send_reply(server, request, NULL);
        request->client = ws_address_behind(&server->proxies, request->connection->peer,
                                            request->headers.forwarded_for);
        request->usage = ws_usage_of(&server->connections.clients, request->client);
        const char *length = request->headers.content_length;
        if (length && strtoull(length, NULL, 10) > WS_PNG_MAX_BYTES)
            return claim_answer(request)
                       ? send_reply(server, request, refuse_upload(server, WS_ERR_TOO_LARGE))
                       : MHD_NO;
        return MHD_YES;
    }
    if (*upload_size > 0) {
        receive(server, request, upload, *upload_size);
        *upload_size = 0;
        return MHD_YES;
    }
    if (!request->completed && !claim_answer(request))
        return MHD_NO;
    ws_reply *reply = NULL;
    if (request->completed) {
        reply = request->reply;
        request->reply = NULL;
    } else if (request->upload_status != WS_OK) {
        reply = refuse_upload(server, request->upload_status);
    } else if (!ws_answer(server, request, &reply)) {
        return MHD_YES;
    }
    return send_reply(server, request, reply);
}

/* Records a request, and frees all that it holds. */
static void finish(ws_server *server, ws_request *request, double now)
{
    size_t sent = request->answered_directly ? 0 : request->sent;
    if (request->sent)
        request->usage->bytes -= request->sent;
    request->sent = sent;
    if (request->status)
        ws_metrics_count(server->metrics, request->route, request->status, request->cached, sent,
                         now - request->began);
    if (request->status && server->log)
        ws_access_log_add(server->log, request, now - request->began);
    drop_upload(server, request);
    ws_reply_release(request->reply);
    free(request->job_storage);
    free(request->headers.joined);
    server->unfinished -= !request->late;
    atomic_store_explicit(&request->connection->receiving, false, memory_order_relaxed);
    request->connection->request = NULL;
    ws_ledger_resize(&server->native->engine.ledger, request,
                     sizeof *request + strlen(request->target) + 1, 0);
}

/* Whether a send would succeed: the socket has not been reset or shut. */
static bool is_writable(const ws_connection *connection)
{
    return send(connection->socket, "", 0, MSG_DONTWAIT | MSG_NOSIGNAL) == 0;
}

void ws_request_end(void *context, struct MHD_Connection *handle, void **slot,
                    enum MHD_RequestTerminationCode reason)
{
    ws_server *server = context;
    ws_request *request = *slot;
    if (!request)
        return;
    double now = ws_monotonic_seconds();
    ws_connection_expire_at(request->connection, now + server->native->settings.idle_timeout_s);
    if (reason == MHD_REQUEST_TERMINATED_COMPLETED_OK &&
        (double)request->sent > SLOWEST_BYTES_PER_SECOND)
        MHD_set_connection_option(handle, MHD_CONNECTION_OPTION_TIMEOUT, 0U);
    /* A queued reply fails on a sound socket when the request left no room for the reply's headers.
     */
    if (reason == MHD_REQUEST_TERMINATED_WITH_ERROR && request->status &&
        is_writable(request->connection))
        answer_directly(server, request, MHD_HTTP_REQUEST_HEADER_FIELDS_TOO_LARGE, NULL);
    finish(server, request, now);
    *slot = NULL;
}

void ws_request_notify_connection(void *context, struct MHD_Connection *handle, void **slot,
                                  enum MHD_ConnectionNotificationCode event)
{
    ws_server *server = context;
    ws_connection *connection = *slot;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *slot = ws_connection_open(&server->connections, handle);
        return;
    }
    if (!connection)
        return;
    /* When its buffer overflows, libmicrohttpd 0.9.75 may close without ending the request. */
    if (connection->request) {
        if (!connection->request->status)
            answer_directly(server, connection->request, MHD_HTTP_REQUEST_HEADER_FIELDS_TOO_LARGE,
                            NULL);
        finish(server, connection->request, ws_monotonic_seconds());
    }
    ws_connection_close(&server->connections, connection);
}
