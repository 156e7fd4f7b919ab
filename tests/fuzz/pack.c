/* Any pack is refused, or else serves every route that reads content. */
#include "fuzz/fuzz.h"

#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "host/packs/load.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const urls[] = {"/galaxy/42/sector/0/0",
                                       "/galaxy/42/system/e4s7-10",
                                       "/galaxy/42/system/e4s7-10/market",
                                       "/galaxy/42/system/e4s7-10/missions",
                                       "/galaxy/42/story/1",
                                       "/text/1"};
    test_reset();
    char path[32];
    int file = memfd_create("pack", 0);
    (void)snprintf(path, sizeof path, "/dev/fd/%d", file);
    if (write(file, data, size) != (ssize_t)size)
        abort();
    ws_content content;
    ws_problem problem;
    ws_buffer mistakes = ws_buffer_make(test_arena());
    ws_status status = ws_pack_load(test_arena(), path, &content, &mistakes, &problem);
    close(file);
    if (status != WS_OK)
        return 0;
    content.name = "fuzz";
    test_host()->packs = &content;
    test_host()->pack_count = 1;
    for (int32_t i = 0; i < WS_COUNT(urls); i++) {
        test_answer answer = test_get("%s?pack=fuzz", urls[i]);
        if (answer.status == WS_OK)
            fuzz_require_json(&(ws_buffer){.data = (char *)answer.body, .size = answer.size});
    }
    test_host()->pack_count = 0;
    return 0;
}
