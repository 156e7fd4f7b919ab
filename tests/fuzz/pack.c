/* Any pack is refused, or else serves every route that reads content. */
#include "fuzz/fuzz.h"

#include "host/packs/load.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const urls[] = {
        "/galaxy/42/sector/0/0?",
        "/galaxy/42/system/e4s7-10?",
        "/galaxy/42/system/e100s0-0?",
        "/galaxy/42/system/e4s7-10/market?",
        "/galaxy/42/system/e4s7-10/missions?",
        "/galaxy/42/faction/f-e100s1?",
        "/galaxy/42/story/1?",
        "/galaxy/42/chart?stars=20&",
        "/planet/42/settlements?cells=1000&",
        "/city/42?population=50&",
        "/building/42/floor/0?",
        "/text/1?",
    };
    test_reset();
    ws_content content;
    ws_problem problem;
    ws_buffer mistakes = ws_buffer_make(test_arena());
    ws_status status =
        ws_pack_load(test_arena(), "fuzz", (const char *)data, size, &content, &mistakes, &problem);
    if (status != WS_OK)
        return 0;
    content.name = "fuzz";
    test_host()->packs = &content;
    test_host()->pack_count = 1;
    for (int32_t i = 0; i < WS_COUNT(urls); i++) {
        test_answer answer = test_get("%spack=fuzz", urls[i]);
        if (answer.status == WS_OK)
            fuzz_require_json(&(ws_buffer){.data = (char *)answer.body, .size = answer.size});
    }
    test_host()->pack_count = 0;
    return 0;
}
