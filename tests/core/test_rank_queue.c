/* Sorting keys and queueing their ranks, against a heap of the keys themselves. */
#include "support/support.h"

#include <worldseed/seed.h>

#include "core/heap.h"
#include "core/rank_queue.h"
#include "core/sort.h"

static void check_against_heap(int32_t count, int key_bits)
{
    ws_arena *arena = test_arena();
    uint64_t *keys = WS_NEW(arena, uint64_t, count), *entries = WS_NEW(arena, uint64_t, 2 * count);
    int32_t *ranked = WS_NEW(arena, int32_t, count), *ranks = WS_NEW(arena, int32_t, count);
    ws_rng rng = ws_rng_make((uint64_t)count);
    for (int32_t i = 0; i < count; i++) {
        keys[i] = ws_rng_next(&rng) >> (64 - key_bits);
        entries[i] = ws_sort_entry(keys[i], i);
    }
    ws_sort_items(entries, count, ranked);
    for (int32_t rank = 0; rank < count; rank++)
        ranks[ranked[rank]] = rank;

    ws_heap heap = ws_heap_make(arena, count);
    ws_rank_queue queue;
    assert_true(ws_rank_queue_make(arena, count, &queue));
    for (int32_t pushed = 0; pushed < count || heap.count > 0;) {
        if (pushed < count && (heap.count == 0 || ws_rng_chance(&rng, 0.51))) {
            ws_heap_push(&heap, (double)keys[pushed], pushed);
            ws_rank_queue_push(&queue, ranks[pushed++]);
        } else {
            assert_int_equal(ranked[ws_rank_queue_pop(&queue)], ws_heap_pop(&heap).item);
        }
        assert_int_equal(queue.count, heap.count);
    }
}

static void pops_in_the_order_of_a_heap(void **state)
{
    (void)state;
    /* The last fills more than one word of the top level. */
    static const int32_t counts[] = {1, 64, 65, 4096, 4097, 270000};
    for (int32_t i = 0; i < WS_COUNT(counts); i++)
        check_against_heap(counts[i], 33);
}

static void equal_keys_come_out_in_the_order_of_their_items(void **state)
{
    (void)state;
    check_against_heap(5000, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pops_in_the_order_of_a_heap),
        cmocka_unit_test(equal_keys_come_out_in_the_order_of_their_items),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
