/* The public calls of <worldseed/engine.h>. They check their arguments and wrap results as
 * responses. */
#include "host/library.h"

#include <stdlib.h>

#include "encode/json.h"
#include "host/caller_state.h"

enum {
    DEFAULT_MEMO_BYTES = 128 << 20,
    HTTP_OK = 200
};

struct ws_response {
    int32_t status, revision;
    const char *type, *body;
    size_t size;
    void *block; /* Holds a large body. A small one follows this struct. */
};

static const char PROBLEM_TYPE[] = "application/problem+json";
static const char NO_MEMORY_BODY[] =
    "{\"type\":\"about:blank\",\"title\":\"Service Unavailable\",\"status\":503,"
    "\"code\":\"out_of_memory\",\"detail\":\"There is not enough free memory for this "
    "request.\"}\n";

/* The one response that needs no memory. */
static const ws_response NO_MEMORY = {
    .status = 503, .type = PROBLEM_TYPE, .body = NO_MEMORY_BODY, .size = sizeof NO_MEMORY_BODY - 1};

/* The body's arena must allocate with malloc, since a large body is taken from it and not copied.
 */
static ws_response *respond(int32_t status, const char *type, int32_t revision, ws_buffer *body)
{
    if (!ws_buffer_string(body))
        return (ws_response *)&NO_MEMORY;
    size_t block_size;
    void *block = body->size > body->capacity / 2
                      ? ws_arena_detach(body->arena, body->data, &block_size)
                      : NULL;
    ws_response *response = malloc(sizeof *response + (block ? 0 : body->size + 1));
    if (!response) {
        free(block);
        return (ws_response *)&NO_MEMORY;
    }
    *response =
        (ws_response){.status = status,
                      .revision = revision,
                      .type = type,
                      .body = block ? body->data : memcpy(response + 1, body->data, body->size + 1),
                      .size = body->size,
                      .block = block};
    return response;
}

/* mistakes is NULL, or lines to list in a further member. */
static ws_response *respond_with_problem(ws_status status, const ws_problem *problem,
                                         char *mistakes)
{
    ws_arena arena = ws_arena_make(SIZE_MAX);
    ws_buffer body = ws_buffer_make(&arena);
    ws_problem_write(&body, status, problem);
    if (mistakes && !body.failed) {
        body.size -= strlen("}\n");
        ws_buffer_text(&body, ",\"mistakes\":[");
        for (char *end; (end = strchr(mistakes, '\n')); mistakes = end + 1) {
            *end = '\0';
            ws_json_string(&body, mistakes);
            ws_buffer_put(&body, ',');
        }
        ws_json_close(&body, ']');
        ws_buffer_text(&body, "}\n");
    }
    ws_response *response = respond(ws_status_describe(status)->http, PROBLEM_TYPE, 0, &body);
    ws_arena_free(&arena);
    return response;
}

static ws_response *refuse_null(const char *argument)
{
    ws_problem problem;
    return respond_with_problem(ws_fail(&problem, WS_ERR_PARAM, "The %s is NULL.", argument),
                                &problem, NULL);
}

ws_engine *ws_engine_open(void)
{
    ws_engine *engine = malloc(sizeof *engine);
    if (engine)
        ws_engine_init(engine, SIZE_MAX, DEFAULT_MEMO_BYTES);
    return engine;
}

void ws_engine_close(ws_engine *engine)
{
    if (engine)
        ws_engine_destroy(engine);
    free(engine);
}

void ws_engine_set_memo_limit(ws_engine *engine, size_t bytes)
{
    if (engine)
        ws_memo_set_limit(&engine->memo, bytes);
}

static ws_response *respond_with_digest(ws_arena *arena, const char *name, uint64_t digest)
{
    ws_buffer body = ws_buffer_make(arena);
    ws_buffer_text(&body, "{\"name\":");
    ws_json_string(&body, name);
    ws_buffer_printf(&body, ",\"digest\":\"%016" PRIx64 "\"}\n", digest);
    return respond(HTTP_OK, ws_formats[WS_FORMAT_JSON].media_type, 0, &body);
}

static ws_response *add_asset(ws_engine *engine, const char *name, const void *bytes, size_t size,
                              bool is_pack)
{
    if (!engine || !name || !bytes)
        return refuse_null(!engine ? "engine" : !name ? "name" : is_pack ? "JSON" : "PNG");
    ws_caller_state caller = ws_caller_state_save();
    ws_arena arena = ws_arena_make(SIZE_MAX);
    ws_buffer mistakes = ws_buffer_make(&arena);
    ws_problem problem = {""};
    ws_asset asset = {.name = name, .source = name, .bytes = bytes, .size = size};
    uint64_t digest;
    ws_status status = is_pack ? ws_engine_load_pack(engine, &asset, &digest, &mistakes, &problem)
                               : ws_engine_load_map(engine, &asset, &digest, &problem);
    bool listed = mistakes.size > 0 && ws_buffer_string(&mistakes);
    if (listed)
        ws_problem_add(&problem, "\n%.*s", (int)mistakes.size - 1, mistakes.data);
    ws_response *response =
        status == WS_OK ? respond_with_digest(&arena, name, digest)
                        : respond_with_problem(status, &problem, listed ? mistakes.data : NULL);
    ws_arena_free(&arena);
    ws_caller_state_restore(&caller);
    return response;
}

ws_response *ws_engine_add_pack(ws_engine *engine, const char *name, const void *json, size_t size)
{
    return add_asset(engine, name, json, size, true);
}

ws_response *ws_engine_add_map(ws_engine *engine, const char *name, const void *png, size_t size)
{
    return add_asset(engine, name, png, size, false);
}

ws_response *ws_engine_fetch(ws_engine *engine, const ws_fetch *fetch)
{
    if (!engine || !fetch->url || (fetch->posted && !fetch->picture))
        return refuse_null(!engine ? "engine" : !fetch->url ? "URL" : "PNG");
    ws_caller_state caller = ws_caller_state_save();
    /* An encoder of the caller's may need more than a route's cost allows for. */
    ws_arena arena = ws_arena_make(fetch->encode ? 2 * WS_ARENA_CAP : WS_ARENA_CAP);
    arena.allocator = ws_block_cache_allocator(&engine->blocks);
    ws_fetched answer;
    ws_problem problem;
    problem.detail[0] = '\0';
    ws_status status = ws_fetch_run(engine->host, fetch, &arena, &answer, &problem);
    ws_response *response =
        status == WS_OK ? respond(HTTP_OK, answer.format->media_type, answer.revision, &answer.body)
                        : respond_with_problem(status, &problem, NULL);
    ws_arena_free(&arena);
    ws_caller_state_restore(&caller);
    return response;
}

ws_response *ws_engine_get(ws_engine *engine, const char *url)
{
    return ws_engine_fetch(engine, &(ws_fetch){.url = url, .origin = ""});
}

ws_response *ws_engine_post(ws_engine *engine, const char *url, const void *png, size_t size)
{
    return ws_engine_fetch(
        engine,
        &(ws_fetch){
            .url = url, .origin = "", .posted = true, .picture = png, .picture_size = size});
}

static const ws_response *or_failure(const ws_response *response)
{
    return response ? response : &NO_MEMORY;
}

int32_t ws_response_status(const ws_response *response)
{
    return or_failure(response)->status;
}

const char *ws_response_type(const ws_response *response)
{
    return or_failure(response)->type;
}

const uint8_t *ws_response_body(const ws_response *response)
{
    return (const uint8_t *)or_failure(response)->body;
}

size_t ws_response_size(const ws_response *response)
{
    return or_failure(response)->size;
}

int32_t ws_response_revision(const ws_response *response)
{
    return or_failure(response)->revision;
}

void ws_response_free(ws_response *response)
{
    if (!response || response == &NO_MEMORY)
        return;
    free(response->block);
    free(response);
}
