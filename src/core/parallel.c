#include "core/parallel.h"

static ws_status run_iteration(const ws_loop *loop, int32_t index, ws_arena *scratch)
{
    ws_arena_mark mark = ws_arena_save(scratch);
    ws_status status = loop->body(loop->context, index, scratch);
    ws_arena_release(scratch, mark);
    return status;
}

bool ws_loop_step(ws_loop *loop, ws_arena *scratch)
{
    int32_t index = ws_loop_has_work(loop) ? loop->next++ : loop->count;
    if (index >= loop->count)
        return false;
    if (run_iteration(loop, index, scratch) != WS_OK)
        loop->failed = true;
    return true;
}

ws_status ws_parallel_for(ws_arena *arena, int32_t count, ws_loop_body *body, const void *context)
{
    ws_loop loop = {.body = body, .context = context, .count = count};
    const ws_executor *executor = arena->executor;
    if (executor && count > 1) {
        arena->executor = NULL; /* A loop within an iteration stays on its thread. */
        executor->run(executor, &loop, arena);
        arena->executor = executor;
        if (!loop.failed)
            return WS_OK;
        /* Another thread may lack memory that this one has reserved, so try again alone. */
    }
    ws_status status = WS_OK;
    for (int32_t i = 0; i < count && status == WS_OK; i++)
        status = run_iteration(&loop, i, arena);
    return status;
}
