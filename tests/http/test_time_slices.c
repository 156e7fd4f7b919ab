/* Which workers' timers are armed, as the kernel reports them. */
#include "support/support.h"

#include "http/time_slices.h"

static bool is_armed(const ws_slice_timer *timer)
{
    struct itimerspec setting;
    assert_int_equal(timer_gettime(timer->id, &setting), 0);
    return setting.it_interval.tv_nsec > 0;
}

static void timers_run_only_while_no_core_is_free(void **state)
{
    (void)state;
    ws_awake_workers awake = {.cores = 2};
    ws_slice_timer first = ws_slice_timer_make(), second = ws_slice_timer_make(),
                   third = ws_slice_timer_make();
    ws_worker_wakes(&awake, &first);
    assert_false(is_armed(&first));
    ws_worker_wakes(&awake, &second);
    assert_true(is_armed(&first) && is_armed(&second) && !is_armed(&third));
    ws_worker_wakes(&awake, &third);
    ws_worker_sleeps(&awake, &first);
    assert_true(!is_armed(&first) && is_armed(&second) && is_armed(&third));
    ws_worker_sleeps(&awake, &second);
    assert_false(is_armed(&second) || is_armed(&third));
    ws_slice_timer_free(&first);
    ws_slice_timer_free(&second);
    ws_slice_timer_free(&third);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(timers_run_only_while_no_core_is_free)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
