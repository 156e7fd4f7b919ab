/*
 * The workers that answer costly requests. Clients take turns by the work they have asked for,
 * equal requests are done once, and the queue is bounded in length and in expected time. A
 * worker with no job takes iterations of the parallel loops of those that are running.
 */
#ifndef WS_HTTP_POOL_H
#define WS_HTTP_POOL_H

#include "http/address.h"
#include "http/cache.h"

/* A request's place in the pool. What it points to must last until it is completed. */
typedef struct ws_job {
    const char *target, *origin;
    bool posted, gzip;
    const uint8_t *body;
    size_t body_size;
    ws_key key; /* Equal keys share one answer, unless they are posted. */
    ws_cost cost;
    uint64_t world; /* A hash of the world whose memoised work is in the cost, or 0. */
    int32_t client; /* From ws_address_client. */

    /* Called under the pool's lock as it accepts the job, so always before complete. */
    void (*suspend)(struct ws_job *job);
    /* Asked when its turn comes. If true, it gets a 503 and is not run. May be NULL. */
    bool (*cancelled)(const struct ws_job *job);
    /* Hands over a reference to the reply, or NULL if none could be made. */
    void (*complete)(struct ws_job *job, ws_reply *reply);

    /* The pool's own. */
    struct ws_job *next, *followers;
    double start, finish;
    bool running;
} ws_job;

typedef struct ws_pool ws_pool;

ws_pool *ws_pool_create(ws_native *native, ws_cache *cache);

/* False if the pool is full or closed, in which case neither callback is called. */
bool ws_pool_submit(ws_pool *pool, ws_job *job);

/* Refuses new jobs, and returns once the accepted ones are answered. */
void ws_pool_close(ws_pool *pool);
void ws_pool_destroy(ws_pool *pool);

void ws_pool_load(ws_pool *pool, int32_t *waiting, int32_t *running);

#endif
