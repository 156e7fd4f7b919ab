#include "wasm/host.h"

#include <stdlib.h>

#include "host/memo.h"

struct ws_request {
    ws_arena arena;
    ws_call call;
    ws_output output;
    ws_status status;
};

static ws_status write_png(ws_buffer *out, const ws_raster *raster)
{
    ws_raster rgba = *raster;
    if (raster->format != WS_PIXEL_RGBA8 && ws_raster_to_rgba(out->arena, raster, &rgba) != WS_OK)
        return WS_ERR_MEMORY;
    js_png(out, rgba.width, rgba.height, rgba.pixels,
           raster->format == WS_PIXEL_GREY16 ? raster->pixels : NULL);
    return ws_buffer_status(out);
}

static ws_status normalise(ws_arena *arena, const char *text, const char **out)
{
    ws_buffer normal = ws_buffer_make(arena);
    if (!js_normalise(&normal, text))
        return WS_ERR_PARAM;
    *out = ws_buffer_string(&normal);
    return *out ? WS_OK : WS_ERR_MEMORY;
}

static int64_t now(void)
{
    return (int64_t)js_now_s();
}

static ws_ledger ledger = {.limit = SIZE_MAX};
static ws_memo memo;
static const ws_host host = {
    .write_png = write_png,
    .normalise = normalise,
    .now = now,
    .memo = &memo,
    .memo_get = ws_memo_get,
    .memo_release = ws_memo_release,
};

void ws_wasm_start(int32_t memo_mb)
{
    ws_memo_init(&memo, &ledger, (size_t)memo_mb << 20);
}

char *ws_wasm_append(ws_buffer *out, size_t size)
{
    char *end = ws_buffer_reserve(out, size);
    if (end)
        out->size += size;
    return end;
}

ws_request *ws_request_make(void)
{
    ws_request *request = malloc(sizeof *request);
    if (!request)
        return NULL;
    /* Pictures are also held as RGBA, which a route's cost does not allow for. */
    request->arena = ws_arena_make(2 * WS_ARENA_CAP);
    ws_call *call = &request->call;
    ws_call_start(call, &host, &request->arena);
    call->origin = "";
    ws_buffer url = ws_buffer_make(call->arena);
    js_url(&url);
    request->status = ws_buffer_string(&url) ? ws_call_parse(call, url.data) : WS_ERR_MEMORY;
    if (request->status == WS_OK)
        request->status = ws_call_make(call, &request->output);
    return request;
}

static void answer_problem(ws_status status, const ws_problem *problem)
{
    ws_arena arena = ws_arena_make(WS_ARENA_CAP);
    ws_buffer body = ws_buffer_make(&arena);
    ws_problem_write(&body, status, problem);
    js_answer(ws_status_describe(status)->http, "application/problem+json", 0, body.data,
              body.size);
    ws_arena_free(&arena);
}

void ws_request_encode(ws_request *request)
{
    ws_call *call = &request->call;
    ws_buffer body = ws_buffer_make(call->arena);
    ws_status status = request->status;
    if (status == WS_OK)
        status = ws_call_encode(call, &request->output, &body);
    if (status == WS_OK)
        js_answer(200, ws_formats[call->view->format].media_type, call->generator->revision,
                  body.data, body.size);
    else
        answer_problem(status, &call->problem);
}

void ws_request_free(ws_request *request)
{
    ws_call_finish(&request->call);
    ws_arena_free(&request->arena);
    free(request);
}
