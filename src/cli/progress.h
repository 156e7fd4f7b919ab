/* Long work for a command: numbered steps shared between threads, with a progress bar. */
#ifndef WS_CLI_PROGRESS_H
#define WS_CLI_PROGRESS_H

#include "api/problem.h"

typedef struct ws_work {
    const char *label; /* What is counted, such as "tiles". */
    int64_t count;
    int32_t threads;
    bool quiet;

    /* Called on several threads at once. Each has its own arena, which is reset between steps. */
    ws_status (*step)(void *context, int64_t index, ws_arena *arena, ws_problem *problem);

    /* May be NULL. Asked before a step is begun; true ends the work early, with WS_OK. */
    bool (*enough)(void *context);
    void *context;
} ws_work;

/*
 * Begins the steps in rising order, and finishes each that it began. The first failure ends the
 * work. Progress goes to standard error: a bar on a terminal, or else a line every few seconds.
 */
ws_status ws_work_run(const ws_work *work, ws_problem *problem);

#endif
