/* Any request target gives an answer or a problem, and JSON that is valid. */
#include "fuzz/fuzz.h"

/* Costlier requests are parsed but not run, to keep the fuzzer moving. */
static const double AFFORDABLE_MS = 5;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    test_reset();
    ws_call call;
    ws_call_start(&call, test_host(), test_arena());
    ws_buffer body = ws_buffer_make(call.arena);
    ws_status status = ws_call_parse(&call, ws_arena_text(call.arena, (const char *)data, size));
    if (status == WS_OK && call.cost.cpu_ms > AFFORDABLE_MS)
        return 0;
    if (status == WS_OK)
        status = ws_call_run(&call, &body);
    ws_call_finish(&call);
    if (status != WS_OK) {
        body = ws_buffer_make(call.arena);
        ws_problem_write(&body, status, &call.problem);
    }
    if (status != WS_OK || strstr(ws_formats[call.view->format].media_type, "json"))
        fuzz_require_json(&body);
    return 0;
}
