#include "support/pack.h"

#include "host/packs/load.h"

static ws_status load(const char *json, ws_content *out, const char **report)
{
    size_t size = strlen(json);
    char *text = ws_arena_text(test_arena(), json, size);
    for (char *at = text; *at; at++)
        *at = (char)(*at == '\'' ? '"' : *at == '`' ? '\'' : *at);
    ws_buffer mistakes = ws_buffer_make(test_arena());
    ws_problem problem = {""};
    ws_status status =
        ws_pack_load(test_arena(), "/tmp/pack-test", text, size, out, &mistakes, &problem);
    ws_buffer_text(&mistakes, problem.detail);
    *report = ws_buffer_string(&mistakes);
    return status;
}

const ws_content *test_pack(const char *json)
{
    ws_content *pack = WS_NEW(test_arena(), ws_content, 1);
    const char *report;
    if (load(json, pack, &report) != WS_OK)
        fail_msg("%s", report);
    pack->name = "test";
    test_host()->packs = pack;
    test_host()->pack_count = 1;
    return pack;
}

const char *test_pack_mistakes(const char *json)
{
    ws_content pack;
    const char *report;
    if (load(json, &pack, &report) == WS_OK)
        fail_msg("This was accepted: %s", json);
    return report;
}
