#include "support/support.h"

#include "core/parallel.h"

enum {
    COUNT = 20
};

static int32_t squares[COUNT];

static ws_status square(const void *context, int32_t index, ws_arena *scratch)
{
    (void)context;
    if (!WS_NEW(scratch, char, 100000))
        return WS_ERR_MEMORY;
    squares[index] = index * index;
    return WS_OK;
}

/* Every other iteration goes to a helper that has no memory. */
static void run_with_a_poor_helper(const ws_executor *executor, ws_loop *loop, ws_arena *arena)
{
    (void)executor;
    ws_arena empty = ws_arena_make(0);
    while (ws_loop_step(loop, arena) && ws_loop_step(loop, &empty))
        continue;
}

static void a_helper_that_runs_out_of_memory_does_not_fail_the_loop(void **state)
{
    (void)state;
    ws_arena arena = ws_arena_make(200000);
    arena.executor = &(ws_executor){run_with_a_poor_helper};
    assert_int_equal(ws_parallel_for(&arena, COUNT, square, NULL), WS_OK);
    for (int32_t i = 0; i < COUNT; i++)
        assert_int_equal(squares[i], i * i);
    assert_int_equal(arena.held, 0);
    arena.limit = 0;
    assert_int_equal(ws_parallel_for(&arena, COUNT, square, NULL), WS_ERR_MEMORY);
    ws_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_helper_that_runs_out_of_memory_does_not_fail_the_loop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
