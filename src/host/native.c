#include "host/native.h"

#include "host/assets.h"
#include "host/pages.h"
#include "host/secrets.h"

enum {
    MEMO_SHARE = 4 /* Of memory_mb. */
};

ws_status ws_native_open(ws_native *native, const ws_flag *flags, int32_t flag_count,
                         ws_problem *problem)
{
    *native = (ws_native){.arena = ws_arena_make(SIZE_MAX)};
    const ws_settings *settings = &native->settings;
    ws_engine *engine = &native->engine;
    ws_status status =
        ws_settings_load(&native->arena, flags, flag_count, &native->settings, problem);
    size_t memory = status == WS_OK ? (size_t)settings->memory_mb << 20 : 0;
    ws_engine_init(engine, memory, memory / MEMO_SHARE);
    ws_pages_tune(&engine->ledger);
    if (status == WS_OK && settings->maps)
        status = ws_asset_load_folder(engine, WS_ASSET_MAP, settings->maps, problem);
    if (status == WS_OK && settings->packs)
        status = ws_asset_load_folder(engine, WS_ASSET_PACK, settings->packs, problem);

    native->host = *engine->host;
    native->host.public_url = settings->public_url;
    if (status == WS_OK)
        status = ws_secrets_load(&native->arena, settings, &native->host, problem);
    if (status == WS_OK && !ws_ledger_take(&engine->ledger, engine->assets.held))
        return ws_fail(problem, WS_ERR_PARAM,
                       "'memory_mb' is %d, but the maps and packs alone take %zu MB.",
                       settings->memory_mb, engine->assets.held >> 20);
    return status;
}

void ws_native_close(ws_native *native)
{
    ws_engine_destroy(&native->engine);
    ws_arena_free(&native->arena);
}
