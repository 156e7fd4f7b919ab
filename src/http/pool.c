#include "http/pool.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/maths.h"

enum {
    ALWAYS_QUEUED = 48,  /* Whatever their cost, since a search is priced at its rare worst. */
    MAX_WAIT_MS = 8000,  /* Of expected work in the queue, for each worker. */
    WORKER_NICENESS = 5, /* So that a cached answer need not wait for a planet's time slice. */
    SPARE_SHARE = 16 /* Of the ledger, which costly work leaves for connections and cheap work. */
};

/* Start-time fair queueing: each client has a clock that runs on by the cost of what it asks. */
struct ws_pool {
    ws_native *native;
    ws_cache *cache;
    pthread_mutex_t lock;
    pthread_cond_t work, memory;
    ws_ticket *tickets; /* Waiting and running. */
    int32_t waiting, running, reserving;
    double waiting_ms, clock, client_clocks[WS_CLIENT_SLOTS];
    bool closed;
    int32_t thread_count;
    pthread_t threads[];
};

/* The waiting ticket whose turn is soonest, or with a sign of -1, furthest off. */
static ws_ticket *extreme(const ws_pool *pool, double sign)
{
    ws_ticket *best = NULL;
    for (ws_ticket *t = pool->tickets; t; t = t->next)
        if (!t->running && (!best || sign * t->finish <= sign * best->finish))
            best = t;
    return best;
}

static void stop_waiting(ws_pool *pool, const ws_ticket *ticket)
{
    pool->waiting--;
    pool->waiting_ms = pool->waiting ? pool->waiting_ms - ticket->cost.cpu_ms : 0;
}

static void unlink_ticket(ws_pool *pool, const ws_ticket *ticket)
{
    ws_ticket **link = &pool->tickets;
    while (*link != ticket)
        link = &(*link)->next;
    *link = ticket->next;
}

/* Wakes a ticket and its followers, and drops the caller's reference. */
static void answer(ws_ticket *ticket, ws_reply *reply)
{
    for (ws_ticket *follower; ticket; ticket = follower) {
        follower = ticket->followers;
        ticket->wake(ticket, reply ? ws_reply_retain(reply) : NULL);
    }
    ws_reply_release(reply);
}

static ws_reply *refusal(const ws_pool *pool, ws_status status)
{
    return ws_reply_problem(pool->native, status, &(ws_problem){""}, NULL);
}

static void turn_away(ws_pool *pool, ws_ticket *waiting)
{
    stop_waiting(pool, waiting);
    unlink_ticket(pool, waiting);
    answer(waiting, refusal(pool, WS_ERR_BUSY));
}

static bool try_reserving(ws_ledger *ledger, size_t bytes)
{
    return atomic_load(&ledger->used) + bytes <= ledger->limit - ledger->limit / SPARE_SHARE &&
           ws_ledger_reserve(ledger, bytes);
}

/* Waits for other work to give memory back; when there is none to wait for, empties the caches. */
static bool reserve(ws_pool *pool, const ws_ticket *ticket)
{
    ws_ledger *ledger = &pool->native->ledger;
    size_t bytes = (size_t)(ticket->cost.megabytes * (1 << 20));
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
    ws_memo_empty(&pool->native->memo);
    if (try_reserving(ledger, bytes))
        return true;
    ws_cache_empty(pool->cache);
    return try_reserving(ledger, bytes);
}

static ws_reply *perform(ws_pool *pool, ws_arena *arena, const ws_ticket *ticket)
{
    if (!reserve(pool, ticket))
        return refusal(pool, WS_ERR_MEMORY);
    ws_call call;
    ws_call_start(&call, &pool->native->host, arena);
    call.origin = ticket->origin;
    call.posted = ticket->posted;
    call.body = ticket->body;
    call.body_size = ticket->body_size;
    ws_status status = ws_call_parse(&call, ticket->target);
    ws_reply *reply = status == WS_OK ? ws_reply_from_call(pool->native, &call, ticket->gzip)
                                      : refusal(pool, status);
    if (reply)
        ws_cache_put(pool->cache, &ticket->key, reply);
    ws_arena_reset(arena);
    ws_ledger_settle(&pool->native->ledger);
    return reply;
}

static bool is_wanted(const ws_ticket *ticket)
{
    for (; ticket; ticket = ticket->followers)
        if (!ticket->forfeited || !ticket->forfeited(ticket))
            return true;
    return false;
}

static void *work(void *context)
{
    ws_pool *pool = context;
    ws_arena arena = ws_ledger_arena(&pool->native->ledger);
    id_t self = (id_t)gettid();
    setpriority(PRIO_PROCESS, self, getpriority(PRIO_PROCESS, self) + WORKER_NICENESS);
    pthread_mutex_lock(&pool->lock);
    for (;;) {
        while (pool->waiting == 0 && !pool->closed)
            pthread_cond_wait(&pool->work, &pool->lock);
        ws_ticket *ticket = extreme(pool, 1);
        if (!ticket)
            break;
        if (!is_wanted(ticket)) {
            turn_away(pool, ticket);
            continue;
        }
        stop_waiting(pool, ticket);
        ticket->running = true;
        pool->running++;
        pool->clock = ws_max(pool->clock, ticket->finish - ticket->cost.cpu_ms);
        pthread_mutex_unlock(&pool->lock);

        ws_reply *reply = perform(pool, &arena, ticket);

        pthread_mutex_lock(&pool->lock);
        unlink_ticket(pool, ticket);
        pool->running--;
        pthread_cond_broadcast(&pool->memory);
        pthread_mutex_unlock(&pool->lock);
        answer(ticket, reply);
        pthread_mutex_lock(&pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    ws_arena_free(&arena);
    return NULL;
}

/* An answer may hold absolute URLs, so it is shared only within one origin. */
static bool is_equal(const ws_ticket *a, const ws_ticket *b)
{
    return !a->posted && !b->posted && ws_key_equal(&a->key, &b->key) &&
           strcmp(a->origin ? a->origin : "", b->origin ? b->origin : "") == 0;
}

static bool follow_equal(ws_pool *pool, ws_ticket *ticket)
{
    for (ws_ticket *t = pool->tickets; t; t = t->next) {
        if (is_equal(t, ticket)) {
            /* The shared work takes the sooner of the two turns. */
            t->finish = ws_min(t->finish, ticket->finish);
            ticket->followers = t->followers;
            t->followers = ticket;
            return true;
        }
    }
    return false;
}

/* A full queue turns away whoever has asked for most, who need not be the newcomer. */
static bool make_room(ws_pool *pool, const ws_ticket *ticket)
{
    while (pool->waiting >= pool->native->settings.queue ||
           (pool->waiting >= ALWAYS_QUEUED &&
            pool->waiting_ms > (double)MAX_WAIT_MS * pool->thread_count)) {
        ws_ticket *last = extreme(pool, -1);
        if (last->finish <= ticket->finish)
            return false;
        pool->client_clocks[last->client] = last->start;
        turn_away(pool, last);
    }
    return true;
}

static bool enqueue(ws_pool *pool, ws_ticket *ticket)
{
    if (!make_room(pool, ticket))
        return false;
    pool->client_clocks[ticket->client] = ticket->finish;
    ticket->next = pool->tickets;
    pool->tickets = ticket;
    pool->waiting++;
    pool->waiting_ms += ticket->cost.cpu_ms;
    return true;
}

bool ws_pool_submit(ws_pool *pool, ws_ticket *ticket)
{
    ticket->followers = NULL;
    ticket->running = false;
    pthread_mutex_lock(&pool->lock);
    ticket->start = ws_max(pool->clock, pool->client_clocks[ticket->client]);
    ticket->finish = ticket->start + ticket->cost.cpu_ms;
    bool accepted = !pool->closed && (follow_equal(pool, ticket) || enqueue(pool, ticket));
    if (accepted)
        ticket->sleep(ticket);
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
    pool->native = native;
    pool->cache = cache;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->work, NULL);
    pthread_cond_init(&pool->memory, NULL);
    while (pool->thread_count < count &&
           pthread_create(&pool->threads[pool->thread_count], NULL, work, pool) == 0)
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
