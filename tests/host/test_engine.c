#include "support/support.h"

#include <fenv.h>
#include <malloc.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include <worldseed/engine.h>

#include "core/hash.h"
#include "host/file.h"

#define PACK "{\"grammar\": {\"proverb\": \"Well met\"}}"

static ws_buffer heart(void)
{
    ws_buffer file = ws_buffer_make(test_arena());
    ws_problem problem;
    assert_int_equal(ws_file_read("config/maps/heart.png", SIZE_MAX, &file, &problem), WS_OK);
    return file;
}

/* Checks a response's status and that its body holds some text, and frees it. */
static void expect(ws_response *response, int32_t status, const char *text)
{
    const char *body = (const char *)ws_response_body(response);
    if (ws_response_status(response) != status || !strstr(body, text))
        fail_msg("Expected %d and '%s' in: %.600s", status, text, body);
    if (status >= 400) {
        assert_string_equal(ws_response_type(response), "application/problem+json");
        json_t *problem = json_loadb(body, ws_response_size(response), 0, NULL);
        assert_int_equal(json_integer_value(json_object_get(problem, "status")), status);
        json_decref(problem);
    }
    ws_response_free(response);
}

static uint64_t hash_and_free(ws_response *response)
{
    uint64_t hash = ws_hash(ws_response_body(response), ws_response_size(response),
                            (uint64_t)ws_response_status(response));
    ws_response_free(response);
    return hash;
}

static void answers_are_those_of_dispatch_and_outlive_the_engine(void **state)
{
    (void)state;
    static const char *const urls[][2] = {
        {"/galaxy/42/sector/0/0", "application/json"},
        {"/elite/1.csv", "text/csv; charset=utf-8"},
        {"/galaxy/42/tiles/3/4/3.png", "image/png"},
        {"/ship/1.glb", "model/gltf-binary"},
        {"/noise/1.f32?width=512&height=512", "application/octet-stream"},
    };
    for (int32_t i = 0; i < WS_COUNT(urls); i++) {
        ws_engine *engine = ws_engine_open();
        ws_response *response = ws_engine_get(engine, urls[i][0]);
        ws_engine_close(engine);
        test_answer wanted = test_get("%s", urls[i][0]);
        assert_int_equal(ws_response_status(response), 200);
        assert_true(ws_response_revision(response) > 0);
        assert_string_equal(ws_response_type(response), urls[i][1]);
        assert_int_equal(ws_response_size(response), wanted.size);
        assert_memory_equal(ws_response_body(response), wanted.body, wanted.size);
        assert_int_equal(ws_response_body(response)[wanted.size], 0);
        ws_response_free(response);
    }
}

static void documents_and_whole_urls_are_served(void **state)
{
    (void)state;
    ws_engine *engine = ws_engine_open();
    expect(ws_engine_get(engine, "/catalog"), 200, "\"routes\"");
    expect(ws_engine_get(engine, "/galaxy/1/tiles.json"), 200, "[\"/galaxy/1/tiles/");
    expect(ws_engine_get(engine, "game://worlds/galaxy/1/tiles.json"), 200,
           "[\"game://worlds/galaxy/1/tiles/");
    ws_engine_close(engine);
}

static void bad_arguments_get_problems(void **state)
{
    (void)state;
    ws_engine *engine = ws_engine_open();
    expect(ws_engine_get(NULL, "/seed/1"), 400, "engine is NULL");
    expect(ws_engine_get(engine, NULL), 400, "URL is NULL");
    expect(ws_engine_get(engine, ""), 400, "must start with a slash");
    expect(ws_engine_get(engine, "/seed/\xFF"), 400, "UTF-8");
    expect(ws_engine_get(engine, "/nothing"), 404, "not_found");
    expect(ws_engine_get(engine, "/daily/game"), 503, "not_configured");
    expect(ws_engine_post(engine, "/galaxy/1", NULL, 9), 400, "PNG is NULL");
    expect(ws_engine_post(engine, "/galaxy/1", "GIF89a", 6), 415, "not a PNG");
    expect(ws_engine_post(engine, "/catalog", "", 0), 405, "use GET");
    expect(ws_engine_add_pack(NULL, "a", "{}", 2), 400, "engine is NULL");
    expect(ws_engine_add_pack(engine, NULL, "{}", 2), 400, "name is NULL");
    expect(ws_engine_add_pack(engine, "a", NULL, 2), 400, "JSON is NULL");
    expect(ws_engine_add_pack(engine, " ", "{}", 2), 400, "1 to 255 bytes");
    expect(ws_engine_add_pack(engine, "\xFF", "{}", 2), 400, "of UTF-8");
    expect(ws_engine_add_pack(engine, "a", "{\xFF", 2), 415, "a:1:");
    expect(ws_engine_add_pack(engine, "a", "{}", SIZE_MAX), 413, "limit");
    expect(ws_engine_add_map(engine, "a", heart().data, 900), 415, "cut off");
    expect(ws_engine_add_map(engine, "Ring", heart().data, heart().size), 400, "built-in shape");
    expect(NULL, 503, "out_of_memory");
    ws_engine_set_memo_limit(NULL, 0);
    ws_engine_close(NULL);
    ws_engine_close(engine);
}

static void packs_and_maps_load_from_memory(void **state)
{
    (void)state;
    ws_engine *engine = ws_engine_open();
    static const char wrong[] = "{\"grammar\": {\"a\": 7}, \"colours\": 1}";
    expect(ws_engine_add_pack(engine, "mine", wrong, strlen(wrong)), 400, "\"mistakes\":[\"mine: ");
    expect(ws_engine_get(engine, "/text/1?pack=mine"), 400, "'pack' is 'mine'");
    expect(ws_engine_add_pack(engine, "mine", PACK, strlen(PACK)), 200, "\"digest\"");
    expect(ws_engine_add_pack(engine, "MINE", PACK, strlen(PACK)), 400, "already been added");
    expect(ws_engine_get(engine, "/text/1?pack=Mine&kind=proverb&count=200"), 200, "Well met");

    ws_buffer png = heart();
    uint64_t posted =
        hash_and_free(ws_engine_post(engine, "/galaxy/1/tiles/2/1/1.png", png.data, png.size));
    for (char name[] = "a"; *name <= 'f'; ++*name)
        expect(ws_engine_add_map(engine, name, png.data, png.size), 200, "\"digest\"");
    assert_true(hash_and_free(ws_engine_get(engine, "/galaxy/1/tiles/2/1/1.png?shape=a")) ==
                posted);
    assert_true(hash_and_free(ws_engine_get(engine, "/galaxy/1/tiles/2/1/1.png?shape=f")) ==
                posted);
    assert_true(hash_and_free(ws_engine_get(engine, "/galaxy/1/tiles/2/1/1.png")) != posted);
    ws_engine_close(engine);
}

static void the_callers_rounding_mode_changes_nothing_and_is_kept(void **state)
{
    (void)state;
    ws_engine *engine = ws_engine_open();
    uint64_t wanted = hash_and_free(ws_engine_get(engine, "/noise/1.f32?width=64&height=64"));
    fesetround(FE_UPWARD);
    uint64_t found = hash_and_free(ws_engine_get(engine, "/noise/1.f32?width=64&height=64"));
    volatile double tiny = 1e-30;
    volatile bool kept = 1 + tiny > 1;
    fesetround(FE_TONEAREST);
    assert_true(found == wanted && kept);
    ws_engine_close(engine);
}

/* Each takes a seed. The costlier ones come last, and are asked for less often. */
static const char *const MIXED_URLS[] = {
    "/galaxy/%d/sector/3/-2",
    "/seed/caf%%C3%%A9%d",
    "/text/%d?pack=shared&kind=proverb",
    "/nothing/%d",
    "/seed/%d?cuont=1",
    "/noise/%d.png?width=16&height=16",
    "/planet/%d/at?cells=1000&lat=1&lon=2",
    "/ship/%d.glb",
    "/city/%d?population=200",
};

enum {
    THREADS = 4,
    SEEDS = 4,
    CHEAP_URLS = 6,
    COSTLY_EVERY = 100,
    ADD_EVERY = 2500
};

static struct {
    ws_engine *engine;
    ws_buffer png;
    long calls;
    atomic_long next, wrong;
    uint64_t hashes[WS_COUNT(MIXED_URLS)][SEEDS];
} mix;

static uint64_t mixed_answer(long kind, long seed)
{
    char url[100];
    (void)snprintf(url, sizeof url, MIXED_URLS[kind], (int)seed);
    return hash_and_free(ws_engine_get(mix.engine, url));
}

static void change_the_engine(long n)
{
    char name[24];
    (void)snprintf(name, sizeof name, "%ld", n % 5);
    ws_engine_set_memo_limit(mix.engine, n % 2 ? 0 : 4 << 20);
    ws_response_free(ws_engine_add_pack(mix.engine, name, PACK, strlen(PACK) - (size_t)(n % 2)));
    ws_response_free(
        ws_engine_add_map(mix.engine, name, mix.png.data, mix.png.size / (size_t)(1 + n % 3)));
    ws_response_free(ws_engine_post(mix.engine, "/galaxy/1", mix.png.data, mix.png.size));
}

static void *make_mixed_calls(void *unused)
{
    for (long n; (n = mix.next++) < mix.calls;) {
        uint64_t draw = ws_hash(&n, sizeof n, 0) >> 1;
        long seed = (long)(draw % SEEDS);
        long kind = (long)(draw / SEEDS) % (n % COSTLY_EVERY ? CHEAP_URLS : WS_COUNT(MIXED_URLS));
        mix.wrong += mixed_answer(kind, seed) != mix.hashes[kind][seed];
        if (n % ADD_EVERY == 0)
            change_the_engine(n / ADD_EVERY);
    }
    return unused;
}

/* The bytes that malloc has out once an engine has served this many calls and closed. */
static size_t bytes_in_use_after(long calls)
{
    mix.engine = ws_engine_open();
    mix.calls = calls;
    mix.next = 0;
    expect(ws_engine_add_pack(mix.engine, "shared", PACK, strlen(PACK)), 200, "shared");
    for (long i = 0; i < WS_COUNT(MIXED_URLS) * (long)SEEDS; i++)
        mix.hashes[i / SEEDS][i % SEEDS] = mixed_answer(i / SEEDS, i % SEEDS);
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, make_mixed_calls, NULL), 0);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    ws_engine_close(mix.engine);
    assert_int_equal(mix.wrong, 0);
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* `make test-soak` sets ENGINE_CALLS to a million. Under ASan, its leak check is exact. */
static void mixed_calls_on_four_threads_agree_and_leak_nothing(void **state)
{
    (void)state;
    enum {
        MALLOC_CACHES = 32 * 1024
    };
    const char *calls = getenv("ENGINE_CALLS");
    mix.png = heart();
    size_t before = bytes_in_use_after(500);
    size_t after = bytes_in_use_after(calls ? strtol(calls, NULL, 10) : 10000);
    assert_in_range(after, 0, before + MALLOC_CACHES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_are_those_of_dispatch_and_outlive_the_engine),
        cmocka_unit_test(documents_and_whole_urls_are_served),
        cmocka_unit_test(bad_arguments_get_problems),
        cmocka_unit_test(packs_and_maps_load_from_memory),
        cmocka_unit_test(the_callers_rounding_mode_changes_nothing_and_is_kept),
        cmocka_unit_test(mixed_calls_on_four_threads_agree_and_leak_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
