/* The worker pool's order of service, with its one worker held still while the queue fills. */
#include "support/support.h"

#include <semaphore.h>
#include <stdio.h>

#include "core/hash.h"
#include "http/pool.h"

enum {
    TICKETS = 12
};

static ws_native native;
static ws_cache *cache;
static ws_pool *pool;
static sem_t held, released;
static ws_job jobs[TICKETS];
static char targets[TICKETS][32];
static struct {
    int turn;
    unsigned status;
    const ws_reply *reply;
} outcomes[TICKETS];
static atomic_int turns;

static void do_nothing(ws_job *job)
{
    (void)job;
}

static void note(ws_job *job, ws_reply *reply)
{
    outcomes[job - jobs].turn = turns++;
    outcomes[job - jobs].status = reply->status;
    outcomes[job - jobs].reply = reply;
    ws_reply_release(reply);
    if (job == jobs) {
        sem_post(&held);
        sem_wait(&released);
    }
}

static bool submit(int index, int32_t client, int seed)
{
    size_t size = (size_t)snprintf(targets[index], sizeof targets[index], "/seed/%d", seed);
    jobs[index] = (ws_job){.target = targets[index],
                           .key = {targets[index], size, ws_hash(targets[index], size, 0)},
                           .cost = {10, 1},
                           .client = client,
                           .suspend = do_nothing,
                           .complete = note};
    return ws_pool_submit(pool, &jobs[index]);
}

static int hold_the_worker(void **state)
{
    (void)state;
    ws_problem problem;
    assert_int_equal(ws_native_open(&native, NULL, 0, &problem), WS_OK);
    native.settings.workers = 1;
    native.settings.queue = 5;
    cache = ws_cache_create(&native.engine.ledger, 1 << 20);
    pool = ws_pool_create(&native, cache);
    turns = 0;
    sem_init(&held, 0, 0);
    sem_init(&released, 0, 0);
    submit(0, 99, 0);
    return sem_wait(&held);
}

static void drain(void)
{
    sem_post(&released);
    ws_pool_close(pool);
}

static int check_nothing_is_held(void **state)
{
    (void)state;
    ws_pool_destroy(pool);
    ws_cache_destroy(cache);
    ws_native_close(&native);
    return native.engine.ledger.used != 0;
}

static void a_newcomer_does_not_wait_behind_a_greedy_client(void **state)
{
    (void)state;
    for (int i = 1; i <= 4; i++)
        assert_true(submit(i, 1, i));
    assert_true(submit(5, 2, 5));
    drain();
    assert_in_range(outcomes[5].turn, 1, 2);
    assert_int_equal(outcomes[4].turn, 5);
}

static void a_full_queue_refuses_the_greediest(void **state)
{
    (void)state;
    for (int i = 1; i <= 5; i++)
        assert_true(submit(i, 1, i));
    assert_false(submit(6, 1, 6));
    assert_true(submit(7, 2, 7));
    drain();
    assert_int_equal(outcomes[5].status, 503);
    assert_int_equal(outcomes[4].status, 200);
    assert_int_equal(outcomes[7].status, 200);
    assert_false(submit(8, 3, 8));
}

static void equal_requests_share_one_reply(void **state)
{
    (void)state;
    for (int i = 1; i < TICKETS; i++)
        assert_true(submit(i, (uint64_t)i, 7));
    drain();
    for (int i = 2; i < TICKETS; i++)
        assert_ptr_equal(outcomes[i].reply, outcomes[1].reply);
    assert_int_equal(turns, TICKETS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_newcomer_does_not_wait_behind_a_greedy_client,
                                        hold_the_worker, check_nothing_is_held),
        cmocka_unit_test_setup_teardown(a_full_queue_refuses_the_greediest, hold_the_worker,
                                        check_nothing_is_held),
        cmocka_unit_test_setup_teardown(equal_requests_share_one_reply, hold_the_worker,
                                        check_nothing_is_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
