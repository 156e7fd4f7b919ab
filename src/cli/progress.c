#include "cli/progress.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#include "api/route.h"
#include "cli/threads.h"
#include "host/machine.h"
#include "host/pages.h"

static const double BAR_EVERY_S = 0.1, LINE_EVERY_S = 5;
static const char BAR[] = "########################";

typedef struct shared_state {
    const ws_work *work;
    ws_problem *problem;
    bool terminal;
    double started_s;
    pthread_mutex_t lock; /* Guards the rest. */
    int64_t begun, done;
    double shown_s;
    ws_status status;
} shared_state;

static void show(const shared_state *c, bool last)
{
    const ws_work *work = c->work;
    double share = (double)c->done / (double)work->count, spent_s = c->shown_s - c->started_s;
    int width = (int)sizeof BAR - 1;
    if (c->terminal)
        (void)fprintf(stderr, "\r[%-*.*s] ", width, (int)(share * width), BAR);
    (void)fprintf(stderr, "%" PRId64 " of %" PRId64 " %s (%d%%), ", c->done, work->count,
                  work->label, (int)(share * 100));
    if (last)
        (void)fprintf(stderr, "in %.1f s", spent_s);
    else
        (void)fprintf(stderr, "%.0f s to go", spent_s / share - spent_s);
    (void)fprintf(stderr, "%s%s", c->terminal ? "\033[K" : "", last || !c->terminal ? "\n" : "");
}

static void count_step(shared_state *c, ws_status status, const ws_problem *problem)
{
    if (status != WS_OK) {
        if (c->status == WS_OK)
            c->status = ws_fail(c->problem, status, "%s", problem->detail);
        return;
    }
    c->done++;
    double now_s = ws_monotonic_seconds();
    if (!c->work->quiet && now_s - c->shown_s >= (c->terminal ? BAR_EVERY_S : LINE_EVERY_S)) {
        c->shown_s = now_s;
        show(c, false);
    }
}

static void *take_steps(void *argument)
{
    shared_state *c = argument;
    const ws_work *work = c->work;
    ws_arena arena = ws_pages_arena(WS_ARENA_CAP);
    pthread_mutex_lock(&c->lock);
    while (c->status == WS_OK && c->begun < work->count &&
           !(work->enough && work->enough(work->context))) {
        int64_t index = c->begun++;
        pthread_mutex_unlock(&c->lock);
        ws_problem problem;
        problem.detail[0] = '\0';
        ws_status status = work->step(work->context, index, &arena, &problem);
        ws_arena_reset(&arena);
        pthread_mutex_lock(&c->lock);
        count_step(c, status, &problem);
    }
    pthread_mutex_unlock(&c->lock);
    ws_arena_free(&arena);
    return NULL;
}

ws_status ws_work_run(const ws_work *work, ws_problem *problem)
{
    shared_state c = {work, problem, isatty(STDERR_FILENO), ws_monotonic_seconds(),
                      PTHREAD_MUTEX_INITIALIZER};
    c.shown_s = c.started_s;

    ws_run_on_threads(work->threads, take_steps, &c);
    c.shown_s = ws_monotonic_seconds();
    if (!work->quiet && c.done > 0)
        show(&c, true);
    return c.status;
}
