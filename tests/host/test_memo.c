#include "support/support.h"

#include <unistd.h>

#include "host/memo.h"

enum {
    THREADS = 6,
    RESULT_SIZE = 1 << 20
};

static ws_ledger ledger = {.limit = 64 << 20};
static ws_memo memo;
static atomic_int builds;

static ws_status build(ws_arena *arena, const void *params, const void **out)
{
    builds++;
    usleep(2000);
    char *result = ws_arena_alloc(arena, 1, RESULT_SIZE);
    *result = *(const char *)params;
    *out = result;
    return *result == '!' ? WS_ERR_PARAM : WS_OK;
}

static void *use(void *name)
{
    const void *result;
    void *hold;
    ws_buffer key = {.data = name, .size = 1};
    if (ws_memo_get(&memo, &key, build, name, &result, &hold) != WS_OK)
        return NULL;
    bool right = *(const char *)result == *(const char *)name;
    ws_memo_release(&memo, hold);
    return right ? name : NULL;
}

static int start(void **state)
{
    (void)state;
    builds = 0;
    ws_memo_init(&memo, &ledger, 5 * RESULT_SIZE / 2);
    return 0;
}

static int finish(void **state)
{
    (void)state;
    ws_memo_destroy(&memo);
    return ledger.used != 0;
}

static void equal_requests_in_flight_build_once(void **state)
{
    (void)state;
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        pthread_create(&threads[i], NULL, use, "a");
    for (int i = 0; i < THREADS; i++) {
        void *outcome;
        pthread_join(threads[i], &outcome);
        assert_non_null(outcome);
    }
    assert_int_equal(builds, 1);
}

static void the_least_recently_used_goes_first(void **state)
{
    (void)state;
    for (const char *name = "abaca"; *name; name++)
        assert_non_null(use((void *)name));
    assert_int_equal(builds, 3);
    assert_non_null(use("b"));
    assert_int_equal(builds, 4);
    assert_true(ledger.used <= memo.limit);
}

static void a_failure_is_not_remembered(void **state)
{
    (void)state;
    assert_null(use("!"));
    assert_null(use("!"));
    assert_int_equal(builds, 2);
}

static void a_reservation_is_spent_before_the_ledger(void **state)
{
    (void)state;
    ws_ledger small = {.limit = 100};
    assert_true(ws_ledger_reserve(&small, 80));
    assert_true(ws_ledger_take(&small, 70));
    assert_int_equal(small.used, 80);
    assert_false(ws_ledger_take(&small, 31));
    assert_true(ws_ledger_take(&small, 30));
    ws_ledger_give(&small, 95);
    ws_ledger_settle(&small);
    assert_int_equal(small.used, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(equal_requests_in_flight_build_once, start, finish),
        cmocka_unit_test_setup_teardown(the_least_recently_used_goes_first, start, finish),
        cmocka_unit_test_setup_teardown(a_failure_is_not_remembered, start, finish),
        cmocka_unit_test(a_reservation_is_spent_before_the_ledger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
