#include "support/support.h"

static void the_cap_holds_and_overflow_is_refused(void **state)
{
    (void)state;
    ws_arena arena = ws_arena_make(1 << 20);
    assert_null(ws_arena_alloc(&arena, 1, 1 << 20));
    assert_null(ws_arena_alloc(&arena, SIZE_MAX / 2, 4));
    assert_null(WS_NEW(&arena, char, -1));
    int count = 0;
    for (void *data; (data = ws_arena_alloc(&arena, 1, 1001)); count++)
        assert_int_equal((uintptr_t)data % 16, 0);
    assert_in_range(count, 950, 1047);
    ws_arena_free(&arena);
    assert_int_equal(arena.held, 0);
}

static void a_small_arena_gives_most_of_its_limit(void **state)
{
    (void)state;
    for (size_t limit = 1024; limit < 2 << 20; limit += limit / 2) {
        ws_arena arena = ws_arena_make(limit);
        size_t given = 0;
        while (ws_arena_zeroed(&arena, 1, 256))
            given += 256;
        assert_in_range(given, limit * 2 / 3, limit);
        ws_arena_reset(&arena);
        assert_non_null(ws_arena_zeroed(&arena, 1, 16));
        assert_non_null(ws_arena_zeroed(&arena, 1, limit / 2));
        assert_true(arena.held <= limit);
        ws_arena_free(&arena);
    }
}

static void release_drops_only_what_came_after_the_mark(void **state)
{
    (void)state;
    ws_arena arena = ws_arena_make(SIZE_MAX);
    const char *kept = ws_arena_text(&arena, "kept", 4);
    size_t held = arena.held;
    ws_arena_mark mark = ws_arena_save(&arena);
    for (size_t size = 1; size < 1 << 20; size += size / 8 + 1)
        assert_non_null(ws_arena_zeroed(&arena, 1, size));
    ws_arena_release(&arena, mark);
    assert_int_equal(arena.held, held);
    assert_non_null(ws_arena_zeroed(&arena, 1, 100));
    assert_string_equal(kept, "kept");
    ws_arena_free(&arena);
}

static void a_buffer_keeps_its_bytes_as_it_grows_and_fails_once(void **state)
{
    (void)state;
    ws_arena arena = ws_arena_make(4 << 20);
    ws_buffer buffer = ws_buffer_make(&arena);
    for (int i = 0; i < 100000; i++)
        ws_buffer_printf(&buffer, "%09d,", i);
    assert_int_equal(buffer.size, 1000000);
    assert_memory_equal(buffer.data + 123450, "000012345,", 10);
    assert_null(ws_buffer_reserve(&buffer, 4 << 20));
    ws_buffer_put(&buffer, 'x');
    assert_int_equal(buffer.size, 1000000);
    assert_int_equal(ws_buffer_status(&buffer), WS_ERR_MEMORY);
    ws_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cap_holds_and_overflow_is_refused),
        cmocka_unit_test(a_small_arena_gives_most_of_its_limit),
        cmocka_unit_test(release_drops_only_what_came_after_the_mark),
        cmocka_unit_test(a_buffer_keeps_its_bytes_as_it_grows_and_fails_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
