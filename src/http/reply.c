#include "http/reply.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "core/hash.h"
#include "host/deflate.h"

enum {
    SMALLEST_GZIPPED = 512,         /* Below this, gzip saves less than a packet. */
    SMALLEST_DETACHED = 256 * 1024, /* From here, a body is taken from its arena, not copied. */
    HEADER_BYTES = 1024             /* About what libmicrohttpd allocates for a reply's headers. */
};

/* libmicrohttpd calls this once the last connection has sent the body. */
static void free_reply(void *context)
{
    ws_reply *reply = context;
    if (reply->ledger)
        ws_ledger_give(reply->ledger, reply->own_size + reply->block_size);
    free(reply->block);
    free(reply);
}

void ws_reply_release(ws_reply *reply)
{
    if (reply && atomic_fetch_sub_explicit(&reply->references, 1, memory_order_acq_rel) == 1)
        MHD_destroy_response(reply->response);
}

/* A NULL ledger counts nothing, so that running out of memory can still be reported. */
static ws_reply *wrap_body(ws_ledger *ledger, ws_buffer *body)
{
    size_t block_size = 0;
    bool detach = body->size >= SMALLEST_DETACHED && body->capacity / 2 < body->size;
    size_t copied = detach ? 0 : body->size, own_size = sizeof(ws_reply) + copied + HEADER_BYTES;
    if (ledger && !ws_ledger_take(ledger, own_size))
        return NULL;
    ws_reply *reply = malloc(sizeof *reply + copied);
    if (!reply) {
        if (ledger)
            ws_ledger_give(ledger, own_size);
        return NULL;
    }
    void *block = detach ? ws_arena_detach(body->arena, body->data, &block_size) : NULL;
    *reply = (ws_reply){.references = 1,
                        .size = body->size,
                        .ledger = ledger,
                        .own_size = own_size,
                        .block = block,
                        .block_size = block_size};
    if (copied > 0)
        memcpy(reply + 1, body->data, copied);
    reply->response = MHD_create_response_from_buffer_with_free_callback_cls(
        body->size, detach ? body->data : (char *)(reply + 1), free_reply, reply);
    if (reply->response)
        return reply;
    free_reply(reply);
    return NULL;
}

static bool add(ws_reply *reply, const char *name, const char *value)
{
    return MHD_add_response_header(reply->response, name, value) == MHD_YES;
}

static bool add_expiry(ws_reply *reply, int64_t expires_at)
{
    char text[64];
    struct tm parts;
    time_t moment = (time_t)expires_at;
    (void)strftime(text, sizeof text, "%a, %d %b %Y %H:%M:%S GMT", gmtime_r(&moment, &parts));
    return add(reply, "Expires", text);
}

static const char *cache_control(const ws_reply_spec *spec)
{
    if (spec->caching == WS_CACHE_NEVER)
        return "no-store";
    /* No max-age: it would beat Expires, and nginx's cache replays it without an Age. */
    if (spec->caching == WS_CACHE_UNTIL)
        return "public, must-revalidate";
    if (spec->caching == WS_CACHE_PRIVATE)
        return "private, max-age=86400";
    /* The explorer's files and the API's documents change with the server's version. */
    if (spec->revision == 0)
        return "no-cache";
    return spec->caching == WS_CACHE_STABLE && spec->pinned ? "public, max-age=31536000, immutable"
                                                            : "public, max-age=86400";
}

static bool add_headers(ws_reply *reply, const ws_native *native, const ws_reply_spec *spec,
                        bool gzipped)
{
    char revision[WS_DECIMAL_SIZE];
    *ws_decimal_signed(revision, spec->revision) = '\0';
    const char *origin = native->settings.cors_origin;
    bool cors = !spec->same_origin && strcmp(origin, "none") != 0;
    const char *const headers[][2] = {
        {"Content-Type", spec->media_type},
        {"Content-Encoding", gzipped ? "gzip" : NULL},
        {"Vary", spec->compressible ? "Accept-Encoding" : NULL},
        {"ETag", reply->etag[0] ? reply->etag : NULL},
        {"Cache-Control", cache_control(spec)},
        {"World-Revision", spec->revision ? revision : NULL},
        {"X-Content-Type-Options", "nosniff"},
        {"Access-Control-Allow-Origin", cors ? origin : NULL},
        {"Access-Control-Expose-Headers", !cors                ? NULL
                                          : spec->status < 400 ? "ETag, World-Revision"
                                                               : "Retry-After"},
    };
    for (int32_t i = 0; i < WS_COUNT(headers); i++)
        if (headers[i][1] && !add(reply, headers[i][0], headers[i][1]))
            return false;
    for (const char *const *extra = spec->headers; extra && *extra; extra += 2)
        if (extra[1] && !add(reply, extra[0], extra[1]))
            return false;
    return spec->caching != WS_CACHE_UNTIL || add_expiry(reply, spec->expires_at);
}

static void write_etag(char *etag, uint64_t hash)
{
    etag[0] = etag[17] = '"';
    for (int i = 0; i < 16; i++)
        etag[16 - i] = "0123456789abcdef"[hash >> (4 * i) & 15];
}

ws_reply *ws_reply_make(ws_native *native, const ws_reply_spec *spec, ws_buffer *body)
{
    ws_buffer packed = ws_buffer_make(body->arena);
    if (body->failed)
        return NULL;
    /* With no memory for a second copy, the answer goes as it is. */
    bool gzipped = spec->compressible && spec->gzip && body->size >= SMALLEST_GZIPPED &&
                   ws_deflate_gzip(&packed, body->data, body->size, WS_EFFORT_FAST) == WS_OK;
    if (gzipped)
        body = &packed;
    ws_reply *reply = wrap_body(spec->status < 400 ? &native->engine.ledger : NULL, body);
    if (!reply)
        return NULL;
    reply->status = spec->status;
    reply->storable = spec->caching <= WS_CACHE_OPERATOR;
    if (spec->caching != WS_CACHE_NEVER)
        write_etag(reply->etag, ws_hash(body->data, body->size, 0));
    if (add_headers(reply, native, spec, gzipped))
        return reply;
    ws_reply_release(reply);
    return NULL;
}

ws_reply *ws_reply_problem(ws_native *native, ws_status status, const ws_problem *problem,
                           const char *allow)
{
    /* Room for a detail of nothing but escapes, so that the buffer never needs an arena. */
    char text[7 * sizeof problem->detail];
    ws_buffer body = {.data = text, .capacity = sizeof text};
    ws_problem_write(&body, status, problem);
    bool temporary = status == WS_ERR_BUSY || status == WS_ERR_MEMORY;
    const char *const headers[] = {"Retry-After", temporary ? "1" : NULL, "Allow",
                                   status == WS_ERR_METHOD ? allow : NULL, NULL};
    ws_reply_spec spec = {.status = (unsigned)ws_status_describe(status)->http,
                          .media_type = "application/problem+json",
                          .caching = WS_CACHE_NEVER,
                          .headers = headers};
    return ws_reply_make(native, &spec, &body);
}

ws_reply *ws_reply_from_call(ws_native *native, ws_call *call, bool gzip)
{
    ws_buffer body = ws_buffer_make(call->arena);
    ws_status status = ws_call_run(call, &body);
    ws_call_finish(call);
    if (status != WS_OK)
        return ws_reply_problem(native, status, &call->problem, NULL);
    const ws_format_info *format = &ws_formats[call->format];
    ws_reply_spec spec = {.status = MHD_HTTP_OK,
                          .media_type = format->media_type,
                          .compressible = ws_view_compressible(call->view),
                          .gzip = gzip,
                          .caching = call->caching,
                          .expires_at = call->expires_at,
                          .pinned = call->common.revision != WS_AUTO,
                          .revision = call->generator->revision};
    ws_reply *reply = ws_reply_make(native, &spec, &body);
    return reply ? reply : ws_reply_problem(native, WS_ERR_MEMORY, &call->problem, NULL);
}
