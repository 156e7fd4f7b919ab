/* worldseed get: the server's bytes, with no server. */
#include <unistd.h>

#include "cli/command.h"
#include "cli/threads.h"
#include "host/fetch.h"
#include "host/file.h"
#include "host/pages.h"
#include "host/png.h"

typedef struct get_options {
    const char *output, *picture;
} get_options;

static const ws_param params[] = {
    {WS_PARAM(get_options, output, TEXT), .max = 4096,
     .description = "Write to this file, not to standard output."},
    {WS_PARAM(get_options, picture, TEXT), .max = 4096,
     .description = "A PNG to give the route, as POST does; - reads standard input."},
};
static const ws_schema schema = {params, WS_COUNT(params)};

static ws_status write_answer(const get_options *options, const ws_fetched *answer,
                              ws_problem *problem)
{
    if (options->output && strcmp(options->output, "-") != 0)
        return ws_file_write(options->output, answer->body.data, answer->body.size, problem);
    if (!options->output && !answer->format->is_text && isatty(STDOUT_FILENO))
        return ws_fail(problem, WS_ERR_PARAM,
                       "The answer is binary, and would garble the terminal. Add -o FILE.");
    (void)fwrite(answer->body.data, 1, answer->body.size, stdout);
    return WS_OK;
}

static ws_status run(const ws_invocation *invocation)
{
    const get_options *options = invocation->options;
    ws_problem *problem = invocation->problem;
    ws_arena arena = ws_pages_arena(WS_ARENA_CAP + WS_PNG_MAX_BYTES);
    ws_thread_executor threads = ws_thread_executor_make(invocation->native->settings.threads);
    arena.executor = &threads.executor;
    ws_buffer picture = ws_buffer_make(&arena);
    ws_status status = options->picture
                           ? ws_file_read(options->picture, WS_PNG_MAX_BYTES, &picture, problem)
                           : WS_OK;
    ws_fetch fetch = {.url = invocation->operands[0],
                      .posted = options->picture != NULL,
                      .picture = (const uint8_t *)picture.data,
                      .picture_size = picture.size};
    ws_fetched answer;
    if (status == WS_OK)
        status = ws_fetch_run(&invocation->native->host, &fetch, &arena, &answer, problem);
    if (status == WS_OK)
        status = write_answer(options, &answer, problem);
    ws_arena_free(&arena);
    return status;
}

const ws_command ws_get_command = {
    .name = "get",
    .operands = "'/path?query'",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Print what the server would answer, with no server.",
    .help =
        "  worldseed get '/galaxy/42/sector/0/0?pretty'\n"
        "  worldseed get /galaxy/42.png -o galaxy.png\n"
        "  worldseed get /galaxy/42.png --picture logo.png -o logo-galaxy.png\n"
        "  worldseed get '/catalog?pretty'    # every route, with examples\n\n"
        "Exits with 2 for a bad request, 3 for nothing there, 4 for a revision conflict, else 1.",
    .schema = &schema,
    .options_size = sizeof(get_options),
    .run = run,
};
