/*
 * Loops whose iterations other threads may share. Generators start no threads: the program that
 * owns an arena may give it an executor, and otherwise the loop runs in order on the calling
 * thread.
 */
#ifndef WS_CORE_PARALLEL_H
#define WS_CORE_PARALLEL_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include <worldseed/arena.h>
#include <worldseed/status.h>

/*
 * One iteration, such as a band of a picture. It must write only its own part of the result, give
 * the same result in any order, and be safe to run again. What it allocates lasts until it returns.
 */
typedef ws_status ws_loop_body(const void *context, int32_t index, ws_arena *scratch);

/* Runs body for each index below count, and returns the first failure. */
ws_status ws_parallel_for(ws_arena *arena, int32_t count, ws_loop_body *body, const void *context);

/* The rest is for executors. */

typedef struct ws_loop {
    ws_loop_body *body;
    const void *context;
    int32_t count;
    atomic_int next;
    atomic_bool failed;
} ws_loop;

typedef struct ws_executor {
    /* Calls ws_loop_step here until it is false, and on any other threads. Returns when all have.
     */
    void (*run)(const struct ws_executor *executor, ws_loop *loop, ws_arena *arena);
} ws_executor;

static inline bool ws_loop_has_work(ws_loop *loop)
{
    return !loop->failed && loop->next < loop->count;
}

/* Runs the next iteration that no thread has taken; false if there is none. */
bool ws_loop_step(ws_loop *loop, ws_arena *scratch);

#endif
