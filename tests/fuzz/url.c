/* Any URL given to ws_engine_get gives an answer or a problem, and JSON that is valid. */
#include "fuzz/fuzz.h"

#include <worldseed/engine.h>

#include "host/document.h"

/* Costlier requests are parsed but not run, to keep the fuzzer moving. */
static const double AFFORDABLE_MS = 5;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static ws_engine *engine;
    engine = engine ? engine : ws_engine_open();
    test_reset();
    ws_call call;
    ws_call_start(&call, test_host(), test_arena());
    const char *url = ws_arena_text(call.arena, (const char *)data, size);
    if (ws_call_parse(&call, ws_target_path(url)) == WS_OK && call.cost.cpu_ms > AFFORDABLE_MS)
        return 0;
    ws_response *response = ws_engine_get(engine, url);
    if (strstr(ws_response_type(response), "json"))
        fuzz_require_json(&(ws_buffer){.data = (char *)ws_response_body(response),
                                       .size = ws_response_size(response)});
    ws_response_free(response);
    return 0;
}
