/*
 * Runs every example once for each place that allocates, with that allocation refused. A place is
 * a call stack. The answer must be an out-of-memory error, or else the right bytes, with no leak.
 * Then it does the same to malloc itself, through the whole life of an engine.
 */
#include <execinfo.h>
#include <stdio.h>
#include <stdlib.h>

#include <worldseed/engine.h>

#include "api/call.h"
#include "core/hash.h"
#include "host/file.h"
#include "host/native.h"
#include "host/png.h"

enum {
    STACK_DEPTH = 7,
    SEEN_SLOTS = 1 << 18
};

typedef struct injector {
    bool armed, fired, in_malloc;
    size_t held;
    uint64_t seen[SEEN_SLOTS];
} injector;

static injector faults;
static ws_native native;

static bool is_new_place(void)
{
    void *stack[STACK_DEPTH];
    uint64_t place = ws_hash(stack, (size_t)backtrace(stack, STACK_DEPTH) * sizeof(void *), 0);
    size_t slot = place % SEEN_SLOTS;
    while (faults.seen[slot] && faults.seen[slot] != place)
        slot = (slot + 1) % SEEN_SLOTS;
    bool fresh = !faults.seen[slot];
    faults.seen[slot] = place;
    return fresh;
}

static bool refuses(void)
{
    if (!faults.armed || faults.fired || !is_new_place())
        return false;
    faults.fired = true;
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap gives these names. */
void *__real_malloc(size_t size), *__real_realloc(void *block, size_t size);
void *__wrap_malloc(size_t size), *__wrap_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size)
{
    return faults.in_malloc && refuses() ? NULL : __real_malloc(size);
}

void *__wrap_realloc(void *block, size_t size)
{
    return faults.in_malloc && refuses() ? NULL : __real_realloc(block, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void *resize(void *context, void *block, size_t old_size, size_t new_size)
{
    (void)context;
    if (new_size > 0 && refuses())
        return NULL;
    faults.held += new_size - old_size;
    if (new_size > 0)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

static ws_status ask(const char *url, const ws_buffer *picture, uint64_t *hash)
{
    ws_arena arena = ws_arena_make(WS_ARENA_CAP);
    arena.allocator.resize = resize;
    arena.shared_limit = 0;
    ws_buffer body = ws_buffer_make(&arena);
    ws_call call;
    ws_call_start(&call, &native.host, &arena);
    call.posted = picture != NULL;
    call.body = picture ? (const uint8_t *)picture->data : NULL;
    call.body_size = picture ? picture->size : 0;
    ws_status status = ws_call_parse(&call, url);
    if (status == WS_OK)
        status = ws_call_run(&call, &body);
    *hash = status == WS_OK ? ws_hash(body.data, body.size, 0) : 0;
    ws_arena_free(&arena);
    return status;
}

/* Returns the number of wrong outcomes. */
static int exhaust(const char *url, const ws_buffer *picture, int *places)
{
    uint64_t right, hash;
    faults.armed = false;
    ws_status expected = ask(url, picture, &right);
    int wrong = 0;
    for (faults.armed = faults.fired = true; faults.fired; *places += faults.fired) {
        faults.fired = false;
        ws_status status = ask(url, picture, &hash);
        if (faults.held != 0 ||
            (status != WS_ERR_MEMORY && (status != expected || hash != right))) {
            printf("%s: %s with other bytes, or a leak, when an allocation failed\n", url,
                   ws_status_describe(status)->code);
            wrong++;
        }
    }
    return wrong;
}

/* Adds a response to a hash, and frees it. False if it says that memory ran out. */
static bool fold(ws_response *response, uint64_t *hash)
{
    bool served = ws_response_status(response) != 503;
    *hash = ws_hash(ws_response_body(response), ws_response_size(response), *hash);
    ws_response_free(response);
    return served;
}

/* False if a call reported that memory ran out. */
static bool use_an_engine(const ws_buffer *pack, const ws_buffer *picture, uint64_t *hash)
{
    static const char *const urls[] = {"/planet/1/tiles/0/0/0.jpg?cells=1000&pack=night",
                                       "/galaxy/1?shape=blot", "/no/such/route", "/catalog"};
    *hash = 0;
    ws_engine *engine = ws_engine_open();
    bool served =
        engine && fold(ws_engine_add_pack(engine, "night", pack->data, pack->size), hash) &&
        fold(ws_engine_add_pack(engine, "wrong", "{\"a\":1}", strlen("{\"a\":1}")), hash) &&
        fold(ws_engine_add_map(engine, "blot", picture->data, picture->size), hash);
    for (int32_t i = 0; served && i < WS_COUNT(urls); i++)
        served = fold(ws_engine_get(engine, urls[i]), hash);
    ws_engine_close(engine);
    return served;
}

/* Returns the number of wrong outcomes. The leak sanitizer finds what was not freed. */
static int exhaust_an_engine(const ws_buffer *pack, const ws_buffer *picture, int *places)
{
    uint64_t right, hash;
    faults.armed = false;
    int wrong = !use_an_engine(pack, picture, &right);
    faults.in_malloc = true;
    for (faults.armed = faults.fired = true; faults.fired; *places += faults.fired) {
        faults.fired = false;
        if (use_an_engine(pack, picture, &hash) && hash != right) {
            puts("An engine gave other bytes when malloc failed.");
            wrong++;
        }
    }
    faults.in_malloc = false;
    return wrong;
}

int main(void)
{
    ws_problem problem;
    uint8_t pixels[] = {0, 255, 255, 90};
    ws_arena arena = ws_arena_make(SIZE_MAX);
    ws_buffer picture = ws_buffer_make(&arena), pack = ws_buffer_make(&arena);
    if (setenv("WORLDSEED_DAILY_SECRET", "a secret that only tests use", 1) != 0 ||
        ws_native_open(&native, NULL, 0, &problem) != WS_OK ||
        ws_file_read("docs/examples/packs/long-night.json", SIZE_MAX, &pack, &problem) != WS_OK ||
        ws_png_write(&picture, &(ws_raster){2, 2, WS_PIXEL_GREY8, .pixels = pixels}) != WS_OK)
        return 1;
    native.host.memo = NULL;
    int places = 0, wrong = exhaust_an_engine(&pack, &picture, &places);
    wrong += exhaust("/seed/caf%C3%A9?pretty", NULL, &places);
    for (const ws_generator *const *generator = ws_generators; *generator; generator++) {
        for (int32_t r = 0; r < (*generator)->route_count; r++) {
            const ws_route *route = &(*generator)->routes[r];
            for (int32_t i = 0; i < WS_MAX_EXAMPLES && route->examples[i]; i++)
                wrong += exhaust(route->examples[i], NULL, &places);
            if (route->takes_picture)
                wrong += exhaust(route->examples[0], &picture, &places);
        }
    }
    printf("Refused an allocation at %d places: %d went wrong.\n", places, wrong);
    ws_native_close(&native);
    ws_arena_free(&arena);
    return wrong > 0 || places == 0;
}
