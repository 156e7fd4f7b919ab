/* worldseed check: every mistake in a content pack, before a server is asked to load it. */
#include <inttypes.h>

#include "cli/command.h"
#include "host/assets.h"

static ws_status run(const ws_invocation *invocation)
{
    ws_status worst = WS_OK;
    for (int32_t i = 0; i < invocation->operand_count; i++) {
        const char *path = invocation->operands[i];
        ws_engine engine;
        ws_engine_init(&engine, SIZE_MAX, 0);
        uint64_t digest;
        ws_problem problem = {""};
        ws_status status =
            ws_asset_load_file(&engine, WS_ASSET_PACK, "checked", path, &digest, &problem);
        if (status == WS_OK) {
            printf("%s: no mistakes. Its digest is %016" PRIx64 ".\n", path, digest);
        } else {
            ws_problem_add(invocation->problem, "%s%s", worst == WS_OK ? "" : "\n",
                           ws_problem_detail(&problem, status));
            worst = status;
        }
        ws_engine_destroy(&engine);
    }
    return worst;
}

const ws_command ws_check_command = {
    .name = "check",
    .operands = "PACK.json...",
    .min_operands = 1,
    .max_operands = INT32_MAX,
    .summary = "Name the file, place and cause of each mistake in a content pack.",
    .help = "  worldseed check config/packs/*.json\n\n"
            "Exits with 2 if a pack has mistakes, and with 1 if it cannot be read.",
    .run = run,
};
