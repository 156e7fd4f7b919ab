/* Any text as the conditions of a search, against summaries with every kind of field. */
#include "api/routes/choose/conditions.h"
#include "support/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char *const SUMMARIES[] = {
    "/galaxy/42",        "/ship/42", "/interior/42", "/building/42", "/galaxy/42/system/e0s0-0",
    "/island/42?size=32"};

static void try_conditions(ws_arena *arena, const char *text, const ws_record *record,
                           const void *root)
{
    ws_conditions conditions;
    ws_problem problem = {""};
    if (ws_conditions_parse(arena, record, NULL, text, &conditions, &problem) != WS_OK) {
        if (!problem.detail[0])
            __builtin_trap();
        return;
    }
    ws_buffer values = ws_buffer_make(arena);
    (void)ws_conditions_test(&conditions, root);
    for (int32_t i = 0; i < conditions.count; i++)
        ws_probe_write(&conditions.items[i].probe, root, &values);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static ws_call calls[WS_COUNT(SUMMARIES)];
    static ws_output summaries[WS_COUNT(SUMMARIES)];
    ws_arena arena = ws_arena_make(SIZE_MAX);
    const char *text = ws_arena_text(&arena, (const char *)data, size);
    for (int32_t i = 0; i < WS_COUNT(SUMMARIES); i++) {
        ws_call *call = &calls[i];
        if (!call->route) {
            ws_call_start(call, test_host(), test_arena());
            if (ws_call_parse(call, SUMMARIES[i]) != WS_OK ||
                ws_call_make(call, &summaries[i]) != WS_OK)
                __builtin_trap();
        }
        try_conditions(&arena, text, ws_view_record(call->route, call->view), summaries[i].root);
    }
    ws_arena_free(&arena);
    return 0;
}
