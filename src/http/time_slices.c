#include "http/time_slices.h"

#include <sched.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    WORKER_NICENESS = 5,
    SHORTEST_SLICE_NS = 100000, /* A waking thread with the shorter slice preempts at once. */
    WORKER_SLICE_NS = 300000,
    TIMER_PERIOD_NS = 1000000,
    TIMER_SIGNAL = SIGURG /* It is ignored by default, and debuggers pass it on in silence. */
};

static void ask_for_slice(uint64_t slice_ns)
{
    /* glibc has sched_setattr and its struct only from 2.41. */
    struct {
        uint32_t size, policy;
        uint64_t flags;
        int32_t nice;
        uint32_t priority;
        uint64_t runtime_ns, deadline_ns, period_ns;
    } attributes = {.size = sizeof attributes,
                    .policy = SCHED_OTHER,
                    .nice = getpriority(PRIO_PROCESS, 0),
                    .runtime_ns = slice_ns};
    if (sched_getscheduler(0) == SCHED_OTHER)
        syscall(SYS_sched_setattr, 0, &attributes, 0);
}

void ws_ask_for_shortest_slices(void)
{
    ask_for_slice(SHORTEST_SLICE_NS);
}

/* Reading this clock makes the kernel add up the thread's time, and end a slice that is over. */
static void read_cpu_clock(int signal_number)
{
    (void)signal_number;
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
}

ws_slice_timer ws_slice_timer_make(void)
{
    /* On Linux, niceness belongs to the thread. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + WORKER_NICENESS);
    ask_for_slice(WORKER_SLICE_NS);
    struct sigaction action = {.sa_handler = read_cpu_clock, .sa_flags = SA_RESTART};
    sigaction(TIMER_SIGNAL, &action, NULL);
    struct sigevent event = {
        .sigev_notify = SIGEV_THREAD_ID, .sigev_signo = TIMER_SIGNAL, ._sigev_un._tid = gettid()};
    ws_slice_timer timer = {.running = false};
    timer.made = timer_create(CLOCK_MONOTONIC, &event, &timer.id) == 0;
    return timer;
}

static void set_running(ws_slice_timer *timer, bool running)
{
    if (!timer->made || timer->running == running)
        return;
    struct timespec period = {.tv_nsec = running ? TIMER_PERIOD_NS : 0};
    timer_settime(timer->id, 0, &(struct itimerspec){period, period}, NULL);
    timer->running = running;
}

static void set_all(ws_awake_workers *awake)
{
    for (ws_slice_timer *timer = LIST_FIRST(&awake->timers); timer; timer = LIST_NEXT(timer, link))
        set_running(timer, awake->count >= awake->cores);
}

void ws_worker_wakes(ws_awake_workers *awake, ws_slice_timer *timer)
{
    LIST_INSERT_HEAD(&awake->timers, timer, link);
    awake->count++;
    set_all(awake);
}

void ws_worker_sleeps(ws_awake_workers *awake, ws_slice_timer *timer)
{
    set_running(timer, false);
    LIST_REMOVE(timer, link);
    awake->count--;
    set_all(awake);
}

void ws_slice_timer_free(ws_slice_timer *timer)
{
    if (timer->made)
        timer_delete(timer->id);
}
