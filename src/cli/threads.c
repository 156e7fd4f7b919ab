#include "cli/threads.h"

#include <pthread.h>
#include <stdlib.h>

#include "api/route.h"
#include "core/maths.h"
#include "host/pages.h"

void ws_run_on_threads(int32_t count, void *(*body)(void *context), void *context)
{
    pthread_t *others = calloc((size_t)count, sizeof *others);
    int32_t started = 0;
    while (others && started < count - 1 && !pthread_create(&others[started], NULL, body, context))
        started++;
    body(context);
    while (started > 0)
        pthread_join(others[--started], NULL);
    free(others);
}

static void *take_iterations(void *loop)
{
    ws_arena scratch = ws_pages_arena(WS_ARENA_CAP);
    while (ws_loop_step(loop, &scratch))
        continue;
    ws_arena_free(&scratch);
    return NULL;
}

static void run_loop(const ws_executor *executor, ws_loop *loop, ws_arena *arena)
{
    (void)arena;
    int32_t threads = ((const ws_thread_executor *)executor)->threads;
    ws_run_on_threads(ws_mini(threads, loop->count), take_iterations, loop);
}

ws_thread_executor ws_thread_executor_make(int32_t threads)
{
    return (ws_thread_executor){.executor = {run_loop}, .threads = threads};
}
