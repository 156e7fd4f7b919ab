/* Any text as the conditions of a search. The first byte picks the summary that they test. */
#include "api/routes/choose/conditions.h"
#include "support/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char *const SUMMARIES[] = {
    "/galaxy/42",        "/ship/42", "/interior/42", "/building/42", "/galaxy/42/system/e0s0-0",
    "/island/42?size=32"};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static ws_call calls[WS_COUNT(SUMMARIES)];
    static ws_output summaries[WS_COUNT(SUMMARIES)];
    if (size == 0)
        return 0;
    int32_t which = data[0] % WS_COUNT(SUMMARIES);
    ws_call *call = &calls[which];
    if (!call->route) {
        ws_call_start(call, test_host(), test_arena());
        if (ws_call_parse(call, SUMMARIES[which]) != WS_OK ||
            ws_call_make(call, &summaries[which]) != WS_OK)
            __builtin_trap();
    }

    ws_arena arena = ws_arena_make(SIZE_MAX);
    const char *text = ws_arena_text(&arena, (const char *)data + 1, size - 1);
    ws_conditions conditions;
    ws_problem problem = {""};
    if (ws_conditions_parse(&arena, ws_view_record(call->route, call->view), text, &conditions,
                            &problem) == WS_OK) {
        ws_buffer values = ws_buffer_make(&arena);
        (void)ws_conditions_test(&conditions, summaries[which].root);
        for (int32_t i = 0; i < conditions.count; i++)
            ws_probe_write(&conditions.items[i].probe, summaries[which].root, &values);
    } else if (!problem.detail[0]) {
        __builtin_trap();
    }
    ws_arena_free(&arena);
    return 0;
}
