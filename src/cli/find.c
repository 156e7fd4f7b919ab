/* worldseed find: a seed search on every core, for as long as it takes. */
#include <pthread.h>
#include <stdlib.h>

#include "api/routes/choose/search.h"
#include "cli/command.h"
#include "cli/progress.h"
#include "core/maths.h"

typedef struct find_options {
    const char *with;
    uint64_t cursor;
    int32_t limit, tries;
    bool quiet;
} find_options;

static const ws_param params[] = {
    {WS_WITH_PARAM(find_options)},
    {WS_PARAM(find_options, cursor, SEED), .description = "The first seed to try; 0 unless set."},
    {WS_PARAM(find_options, limit, INT), .min = 1, .max = 1000000, .initial = 10,
     .description = "Stop at this many matches."},
    {WS_PARAM(find_options, tries, INT), .min = 1, .max = INT32_MAX, .initial = 100000,
     .description = "Stop after this many seeds."},
    {WS_PARAM(find_options, quiet, BOOL), .description = "Show no progress."},
};
static const ws_schema schema = {params, WS_COUNT(params)};

typedef struct match {
    int64_t offset; /* How far past the cursor. */
    const char *line;
} match;

typedef struct search_state {
    const find_options *options;
    ws_seed_search search;
    pthread_mutex_t lock; /* Guards the rest. */
    ws_buffer matches;    /* In the order that threads came upon them. */
} search_state;

static size_t match_count(const search_state *h)
{
    return h->matches.size / sizeof(match);
}

static ws_status keep(search_state *h, ws_arena *scratch, int64_t offset, const char *values)
{
    ws_buffer line = ws_buffer_make(scratch);
    ws_buffer_printf(&line, "%" PRIu64, h->options->cursor + (uint64_t)offset);
    const ws_conditions *conditions = &h->search.conditions;
    for (int32_t i = 0; i < conditions->count; i++, values += strlen(values) + 1)
        ws_buffer_printf(&line, "\t%s=%s", conditions->items[i].probe.path, values);
    pthread_mutex_lock(&h->lock);
    match found = {offset, ws_arena_text(h->matches.arena, line.data, line.size)};
    ws_buffer_write(&h->matches, &found, sizeof found);
    bool failed = line.failed || !found.line || h->matches.failed;
    pthread_mutex_unlock(&h->lock);
    return failed ? WS_ERR_MEMORY : WS_OK;
}

static ws_status try_seed(void *context, int64_t offset, ws_arena *arena, ws_problem *problem)
{
    search_state *h = context;
    ws_call call;
    ws_call_start(&call, &h->search.subject.host, arena);
    ws_trial trial;
    ws_status status = ws_seed_search_try(&h->search, &call, h->options->cursor + (uint64_t)offset,
                                          INFINITY, &trial);
    if (status == WS_OK && trial.values)
        status = keep(h, arena, offset, trial.values);
    return status == WS_OK ? WS_OK : ws_fail(problem, status, "%s", call.problem.detail);
}

/* Trials begin in order and all that begin end, so the earliest matches are among those kept. */
static bool has_enough(void *context)
{
    search_state *h = context;
    pthread_mutex_lock(&h->lock);
    bool enough = match_count(h) >= (size_t)h->options->limit;
    pthread_mutex_unlock(&h->lock);
    return enough;
}

static int compare_offsets(const void *left, const void *right)
{
    int64_t a = ((const match *)left)->offset, b = ((const match *)right)->offset;
    return (a > b) - (a < b);
}

static ws_status print_matches(const search_state *h, ws_problem *problem)
{
    const find_options *options = h->options;
    uint64_t next = options->cursor + (uint64_t)options->tries;
    if (match_count(h) == 0)
        return ws_fail(problem, WS_ERR_NOT_FOUND,
                       "None of %d seeds matched. Go on with --cursor %" PRIu64
                       ", or raise --tries.",
                       options->tries, next);
    match *matches = (match *)h->matches.data;
    qsort(matches, match_count(h), sizeof *matches, compare_offsets);
    int32_t count = ws_mini((int32_t)match_count(h), options->limit);
    for (int32_t i = 0; i < count; i++)
        puts(matches[i].line);
    if (count == options->limit)
        next = options->cursor + (uint64_t)matches[count - 1].offset + 1;
    if (!options->quiet && fflush(stdout) == 0)
        (void)fprintf(stderr, "Found %d. Go on with --cursor %" PRIu64 ".\n", count, next);
    return WS_OK;
}

static ws_status search(const ws_invocation *invocation, ws_arena *arena)
{
    const find_options *options = invocation->options;
    search_state h = {options, .lock = PTHREAD_MUTEX_INITIALIZER, .matches = ws_buffer_make(arena)};
    ws_call call;
    ws_call_start(&call, &invocation->native->host, arena);
    ws_status status = ws_seed_search_open(&call, invocation->operands[0], invocation->operands[1],
                                           options->with, options->cursor, &h.search);
    if (status != WS_OK)
        return ws_fail(invocation->problem, status, "%s", call.problem.detail);
    ws_work work = {
        .label = "seeds",
        .count = options->tries,
        .threads = invocation->native->settings.threads,
        .quiet = options->quiet,
        .step = try_seed,
        .enough = has_enough,
        .context = &h,
    };
    status = ws_work_run(&work, invocation->problem);
    return status == WS_OK ? print_matches(&h, invocation->problem) : status;
}

static ws_status run(const ws_invocation *invocation)
{
    ws_arena arena = ws_arena_make(SIZE_MAX);
    ws_status status = search(invocation, &arena);
    ws_arena_free(&arena);
    return status;
}

const ws_command ws_find_command = {
    .name = "find",
    .operands = "GENERATOR 'CONDITIONS'",
    .min_operands = 2,
    .max_operands = 2,
    .summary = "Search for seeds whose worlds meet conditions, on every core.",
    .help = "  worldseed find galaxy 'shape=spiral,arms>=4'\n"
            "  worldseed find island 'pond_count>=2,landmark=tower' --with 'size=64' --limit 3\n\n"
            "Conditions name the fields of the generator's JSON, with = != < <= > >= ~ or !~.\n"
            "Prints the first matches in order, one to a line: the seed, then the values tested.\n"
            "Exits with 3 if there are none. --threads sets how many cores are used.",
    .schema = &schema,
    .options_size = sizeof(find_options),
    .run = run,
};
