/* Running one function on several threads, and an executor that shares loops that way. */
#ifndef WS_CLI_THREADS_H
#define WS_CLI_THREADS_H

#include "core/parallel.h"

/* Calls body on up to count threads, this one included, and waits. Fewer only take longer. */
void ws_run_on_threads(int32_t count, void *(*body)(void *context), void *context);

typedef struct ws_thread_executor {
    ws_executor executor;
    int32_t threads;
} ws_thread_executor;

ws_thread_executor ws_thread_executor_make(int32_t threads);

#endif
