#include "http/pool.h"

#include <stdlib.h>
#include <sys/queue.h>

#include "core/maths.h"
#include "core/parallel.h"
#include "host/machine.h"
#include "http/time_slices.h"

enum {
    MAX_WAIT_MS = 8000, /* Of expected work in the queue, for each worker. */
    SPARE_SHARE = 16 /* Of the ledger, which costly work leaves for connections and cheap work. */
};

/* A shorter job would gain less from other workers than it costs to wake them. */
static const double SHORTEST_SHARED_MS = 10;

/* A running job's loop, whose iterations idle workers may take. */
typedef struct shared_loop {
    LIST_ENTRY(shared_loop) link;
    ws_loop *loop;
    int32_t helpers; /* Workers that are in one of its iterations. */
} shared_loop;

/*
 * Jobs are ordered by weighted fair queueing. Each client has a virtual clock, which every job that
 * it submits advances by the job's estimated time. Workers take the job with the earliest virtual
 * finish, so a client that asks for little overtakes one that has asked for much.
 */
struct ws_pool {
    ws_executor executor; /* First, so that share_loop can find the pool. */
    ws_native *native;
    ws_cache *cache;
    pthread_mutex_t lock;
    pthread_cond_t work, memory, helped;
    ws_job *jobs; /* Waiting and running. */
    LIST_HEAD(, shared_loop) loops;
    int32_t waiting, running, reserving;
    double waiting_ms, clock, client_clocks[WS_CLIENT_SLOTS];
    bool closed;
    ws_awake_workers awake;
    int32_t thread_count;
    pthread_t threads[];
};

typedef enum queue_end {
    FRONT = 1,
    BACK = -1
} queue_end;

/* The waiting job with the earliest or the latest virtual finish. */
static ws_job *waiting_job_at(const ws_pool *pool, queue_end end)
{
    ws_job *best = NULL;
    for (ws_job *t = pool->jobs; t; t = t->next)
        if (!t->running && (!best || end * t->finish <= end * best->finish))
            best = t;
    return best;
}

static void stop_waiting(ws_pool *pool, const ws_job *job)
{
    pool->waiting--;
    pool->waiting_ms = pool->waiting ? pool->waiting_ms - job->cost.cpu_ms : 0;
}

static void unlink_job(ws_pool *pool, const ws_job *job)
{
    ws_job **link = &pool->jobs;
    while (*link != job)
        link = &(*link)->next;
    *link = job->next;
}

/* Completes a job and its followers, and drops the caller's reference. */
static void answer(ws_job *job, ws_reply *reply)
{
    for (ws_job *follower; job; job = follower) {
        follower = job->followers;
        job->complete(job, reply ? ws_reply_retain(reply) : NULL);
    }
    ws_reply_release(reply);
}

static ws_reply *refusal(const ws_pool *pool, ws_status status)
{
    return ws_reply_problem(pool->native, status, &(ws_problem){""}, NULL);
}

static void reject(ws_pool *pool, ws_job *waiting)
{
    stop_waiting(pool, waiting);
    unlink_job(pool, waiting);
    answer(waiting, refusal(pool, WS_ERR_BUSY));
}

static bool try_reserving(ws_ledger *ledger, size_t bytes)
{
    return atomic_load(&ledger->used) + bytes <= ledger->limit - ledger->limit / SPARE_SHARE &&
           ws_ledger_reserve(ledger, bytes);
}

/* Waits for other work to give memory back; when there is none to wait for, empties the caches. */
static bool reserve(ws_pool *pool, const ws_job *job)
{
    ws_ledger *ledger = &pool->native->engine.ledger;
    size_t bytes = (size_t)(job->cost.megabytes * (1 << 20));
    bool reserved = try_reserving(ledger, bytes);
    if (reserved || bytes > ledger->limit)
        return reserved;
    pthread_mutex_lock(&pool->lock);
    pool->reserving++;
    while (!(reserved = try_reserving(ledger, bytes)) && pool->running > pool->reserving)
        pthread_cond_wait(&pool->memory, &pool->lock);
    pool->reserving--;
    pthread_mutex_unlock(&pool->lock);
    if (reserved)
        return true;
    ws_memo_empty(&pool->native->engine.memo);
    if (try_reserving(ledger, bytes))
        return true;
    ws_cache_empty(pool->cache);
    return try_reserving(ledger, bytes);
}

static ws_reply *perform(ws_pool *pool, ws_arena *arena, const ws_job *job)
{
    if (!reserve(pool, job))
        return refusal(pool, WS_ERR_MEMORY);
    bool shared = pool->thread_count > 1 && job->cost.cpu_ms >= SHORTEST_SHARED_MS;
    arena->executor = shared ? &pool->executor : NULL;
    ws_call call;
    ws_call_start(&call, &pool->native->host, arena);
    call.origin = job->origin;
    call.posted = job->posted;
    call.body = job->body;
    call.body_size = job->body_size;
    ws_status status = ws_call_parse(&call, job->target);
    ws_reply *reply = status == WS_OK ? ws_reply_from_call(pool->native, &call, job->gzip)
                                      : refusal(pool, status);
    if (reply)
        ws_cache_put(pool->cache, &job->key, reply);
    arena->executor = NULL;
    ws_arena_reset(arena);
    ws_ledger_settle(&pool->native->engine.ledger);
    return reply;
}

static void share_loop(const ws_executor *executor, ws_loop *loop, ws_arena *arena)
{
    ws_pool *pool = (ws_pool *)executor;
    shared_loop shared = {.loop = loop};
    pthread_mutex_lock(&pool->lock);
    LIST_INSERT_HEAD(&pool->loops, &shared, link);
    pthread_cond_broadcast(&pool->work);
    pthread_mutex_unlock(&pool->lock);
    while (ws_loop_step(loop, arena))
        continue;
    pthread_mutex_lock(&pool->lock);
    LIST_REMOVE(&shared, link);
    while (shared.helpers > 0)
        pthread_cond_wait(&pool->helped, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

/* Runs one iteration of any shared loop, so that a new job waits for no more. Holds the lock. */
static bool help(ws_pool *pool, ws_arena *arena)
{
    shared_loop *shared = LIST_FIRST(&pool->loops);
    while (shared && !ws_loop_has_work(shared->loop))
        shared = LIST_NEXT(shared, link);
    if (!shared)
        return false;
    shared->helpers++;
    pthread_mutex_unlock(&pool->lock);
    ws_loop_step(shared->loop, arena);
    pthread_mutex_lock(&pool->lock);
    if (--shared->helpers == 0)
        pthread_cond_broadcast(&pool->helped);
    return true;
}

static bool is_wanted(const ws_job *job)
{
    for (; job; job = job->followers)
        if (!job->cancelled || !job->cancelled(job))
            return true;
    return false;
}

static void wait_for_work(ws_pool *pool, ws_slice_timer *timer)
{
    ws_worker_sleeps(&pool->awake, timer);
    pthread_cond_wait(&pool->work, &pool->lock);
    ws_worker_wakes(&pool->awake, timer);
}

static void *run_worker(void *context)
{
    ws_pool *pool = context;
    ws_arena arena = ws_ledger_arena(&pool->native->engine.ledger);
    ws_slice_timer timer = ws_slice_timer_make();
    pthread_mutex_lock(&pool->lock);
    ws_worker_wakes(&pool->awake, &timer);
    for (;;) {
        while (pool->waiting == 0 && !pool->closed)
            if (!help(pool, &arena))
                wait_for_work(pool, &timer);
        ws_job *job = waiting_job_at(pool, FRONT);
        if (!job)
            break;
        if (!is_wanted(job)) {
            reject(pool, job);
            continue;
        }
        stop_waiting(pool, job);
        job->running = true;
        pool->running++;
        pool->clock = ws_max(pool->clock, job->finish - job->cost.cpu_ms);
        pthread_mutex_unlock(&pool->lock);

        ws_reply *reply = perform(pool, &arena, job);

        pthread_mutex_lock(&pool->lock);
        unlink_job(pool, job);
        pool->running--;
        pthread_cond_broadcast(&pool->memory);
        pthread_mutex_unlock(&pool->lock);
        answer(job, reply);
        pthread_mutex_lock(&pool->lock);
    }
    ws_worker_sleeps(&pool->awake, &timer);
    pthread_mutex_unlock(&pool->lock);
    ws_slice_timer_free(&timer);
    ws_arena_free(&arena);
    return NULL;
}

/* An answer may hold absolute URLs, so it is shared only within one origin. */
static bool is_equal(const ws_job *a, const ws_job *b)
{
    return !a->posted && !b->posted && ws_key_equal(&a->key, &b->key) &&
           strcmp(a->origin ? a->origin : "", b->origin ? b->origin : "") == 0;
}

static bool follow_equal(ws_pool *pool, ws_job *job)
{
    for (ws_job *t = pool->jobs; t; t = t->next) {
        if (is_equal(t, job)) {
            /* The shared work takes the sooner of the two turns. */
            t->finish = ws_min(t->finish, job->finish);
            job->followers = t->followers;
            t->followers = job;
            return true;
        }
    }
    return false;
}

/* A full queue turns away whoever has asked for most, who need not be the newcomer. */
static bool make_room(ws_pool *pool, const ws_job *job)
{
    while (pool->waiting >= pool->native->settings.queue ||
           pool->waiting_ms > (double)MAX_WAIT_MS * pool->thread_count) {
        ws_job *last = waiting_job_at(pool, BACK);
        if (last->finish <= job->finish)
            return false;
        pool->client_clocks[last->client] = last->start;
        reject(pool, last);
    }
    return true;
}

static bool enqueue(ws_pool *pool, ws_job *job)
{
    if (!make_room(pool, job))
        return false;
    pool->client_clocks[job->client] = job->finish;
    job->next = pool->jobs;
    pool->jobs = job;
    pool->waiting++;
    pool->waiting_ms += job->cost.cpu_ms;
    return true;
}

/* Whether a job in the pool has been charged for making this world. */
static bool is_making(const ws_pool *pool, uint64_t world)
{
    for (const ws_job *other = pool->jobs; other; other = other->next)
        if (other->world == world)
            return true;
    return false;
}

bool ws_pool_submit(ws_pool *pool, ws_job *job)
{
    job->followers = NULL;
    job->running = false;
    pthread_mutex_lock(&pool->lock);
    if (job->world && is_making(pool, job->world))
        job->cost.cpu_ms -= job->cost.memoised_ms;
    job->start = ws_max(pool->clock, pool->client_clocks[job->client]);
    job->finish = job->start + job->cost.cpu_ms;
    bool accepted = !pool->closed && (follow_equal(pool, job) || enqueue(pool, job));
    if (accepted)
        job->suspend(job);
    pthread_mutex_unlock(&pool->lock);
    if (accepted)
        pthread_cond_signal(&pool->work);
    return accepted;
}

ws_pool *ws_pool_create(ws_native *native, ws_cache *cache)
{
    int32_t count = native->settings.workers;
    ws_pool *pool = calloc(1, sizeof *pool + (size_t)count * sizeof(pthread_t));
    if (!pool)
        return NULL;
    pool->executor.run = share_loop;
    pool->native = native;
    pool->cache = cache;
    pool->awake.cores = ws_machine_cpus();
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->work, NULL);
    pthread_cond_init(&pool->memory, NULL);
    pthread_cond_init(&pool->helped, NULL);
    while (pool->thread_count < count &&
           pthread_create(&pool->threads[pool->thread_count], NULL, run_worker, pool) == 0)
        pool->thread_count++;
    if (pool->thread_count == count)
        return pool;
    ws_pool_destroy(pool);
    return NULL;
}

void ws_pool_close(ws_pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    bool was_closed = pool->closed;
    pool->closed = true;
    pthread_cond_broadcast(&pool->work);
    pthread_mutex_unlock(&pool->lock);
    for (int32_t i = 0; !was_closed && i < pool->thread_count; i++)
        pthread_join(pool->threads[i], NULL);
}

void ws_pool_destroy(ws_pool *pool)
{
    if (!pool)
        return;
    ws_pool_close(pool);
    pthread_cond_destroy(&pool->work);
    pthread_cond_destroy(&pool->memory);
    pthread_cond_destroy(&pool->helped);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

void ws_pool_load(ws_pool *pool, int32_t *waiting, int32_t *running)
{
    pthread_mutex_lock(&pool->lock);
    *waiting = pool->waiting;
    *running = pool->running;
    pthread_mutex_unlock(&pool->lock);
}
