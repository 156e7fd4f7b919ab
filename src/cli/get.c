/* worldseed get: the server's bytes, with no server. */
#include <unistd.h>

#include "api/call.h"
#include "cli/command.h"
#include "host/document.h"
#include "host/file.h"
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

static ws_status answer(ws_call *call, const get_options *options, const char *target,
                        ws_buffer *body)
{
    const ws_document *document = options->picture ? NULL : ws_document_find(target, false);
    if (document) {
        bool pretty;
        ws_status status =
            ws_document_options(call->host, call->arena, target, &pretty, &call->problem);
        return status == WS_OK ? ws_document_write(document, pretty, body) : status;
    }
    call->posted = options->picture != NULL;
    ws_status status = ws_call_parse(call, target);
    if (status != WS_OK)
        return status;
    if (!options->output && !ws_formats[call->view->format].is_text && isatty(STDOUT_FILENO))
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "The answer is binary, and would garble the terminal. Add -o FILE.");
    if (call->posted) {
        ws_buffer picture = ws_buffer_make(call->arena);
        status = ws_file_read(options->picture, WS_PNG_MAX_BYTES, &picture, &call->problem);
        call->body = (const uint8_t *)picture.data;
        call->body_size = picture.size;
    }
    return status == WS_OK ? ws_call_run(call, body) : status;
}

static ws_status run(const ws_invocation *invocation)
{
    const get_options *options = invocation->options;
    ws_arena arena = ws_arena_make(WS_ARENA_CAP + WS_PNG_MAX_BYTES);
    ws_buffer body = ws_buffer_make(&arena);
    ws_call call;
    ws_call_start(&call, &invocation->native->host, &arena);
    ws_status status = answer(&call, options, invocation->operands[0], &body);
    if (status == WS_OK && options->output && strcmp(options->output, "-") != 0)
        status = ws_file_write(options->output, body.data, body.size, &call.problem);
    else if (status == WS_OK)
        (void)fwrite(body.data, 1, body.size, stdout);
    if (status != WS_OK)
        ws_fail(invocation->problem, status, "%s", call.problem.detail);
    ws_call_finish(&call);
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
