#include "support/support.h"

#include <worldseed/seed.h>

#include "core/heap.h"

static void pops_the_least_key_and_then_the_least_item(void **state)
{
    (void)state;
    enum {
        COUNT = 2000
    };
    static int32_t keys[COUNT];
    ws_heap heap = ws_heap_make(test_arena(), 0);
    ws_rng rng = ws_rng_make(1);
    int32_t pushed = 0;
    while (pushed < COUNT || heap.count > 0) {
        if (pushed < COUNT && (heap.count == 0 || ws_rng_chance(&rng, 0.6))) {
            keys[pushed] = ws_rng_below(&rng, 50);
            ws_heap_push(&heap, keys[pushed], pushed);
            pushed++;
            continue;
        }
        int32_t least = 0;
        for (int32_t i = 1; i < pushed; i++)
            least = keys[i] < keys[least] ? i : least;
        assert_int_equal(ws_heap_pop(&heap).item, least);
        keys[least] = INT32_MAX;
    }
    assert_int_equal(ws_heap_status(&heap), WS_OK);
}

static void reports_a_full_arena(void **state)
{
    (void)state;
    ws_arena arena = ws_arena_make(1 << 20);
    ws_heap heap = ws_heap_make(&arena, 0);
    for (int32_t i = 0; i < 100000; i++)
        ws_heap_push(&heap, i, i);
    assert_int_equal(ws_heap_status(&heap), WS_ERR_MEMORY);
    ws_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pops_the_least_key_and_then_the_least_item),
        cmocka_unit_test(reports_a_full_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
