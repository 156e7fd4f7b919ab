/*
 * Keeps cached answers from waiting for a worker's turn on a core to end.
 *
 * Linux notices that a thread's time slice is over only at its next tick, which is 4 ms away on
 * most kernels, or when it has some other reason to add up the thread's CPU time. So threads ask
 * for short slices, and while no core is free a worker's timer supplies that reason every
 * millisecond, at a cost of about 1%. Nobody's share of the CPU changes, only the length of the
 * turns. Kernels before 6.12 ignore the request for a slice.
 */
#ifndef WS_HTTP_TIME_SLICES_H
#define WS_HTTP_TIME_SLICES_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/queue.h>
#include <time.h>

/* For connections' threads, which start after this call and inherit it. */
void ws_ask_for_shortest_slices(void);

/* A worker's timer. If it could not be made, the worker merely has longer turns. */
typedef struct ws_slice_timer {
    LIST_ENTRY(ws_slice_timer) link;
    timer_t id;
    bool made, running;
} ws_slice_timer;

/* The timers of the workers that are awake. They run while there is one for every core. */
typedef struct ws_awake_workers {
    LIST_HEAD(, ws_slice_timer) timers;
    int32_t count, cores;
} ws_awake_workers;

/* Lowers the calling thread's priority, shortens its slices, and makes its timer, stopped. */
ws_slice_timer ws_slice_timer_make(void);
void ws_slice_timer_free(ws_slice_timer *timer);

/* The caller holds a lock on `awake`. */
void ws_worker_wakes(ws_awake_workers *awake, ws_slice_timer *timer);
void ws_worker_sleeps(ws_awake_workers *awake, ws_slice_timer *timer);

#endif
