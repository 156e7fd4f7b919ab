#include "host/native.h"

#include <malloc.h>
#include <time.h>

#include "host/maps.h"
#include "host/packs/load.h"
#include "host/png.h"
#include "host/secrets.h"
#include "host/unicode.h"

static int64_t now(void)
{
    return (int64_t)time(NULL);
}

ws_status ws_native_open(ws_native *native, const ws_flag *flags, int32_t flag_count,
                         ws_problem *problem)
{
    /* Reuse a tile's scratch memory instead of faulting in new pages, but give large blocks back.
     */
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);

    *native = (ws_native){.arena = ws_arena_make(SIZE_MAX)};
    const ws_settings *settings = &native->settings;
    ws_status status =
        ws_settings_load(&native->arena, flags, flag_count, &native->settings, problem);
    native->ledger.limit = status == WS_OK ? (size_t)settings->memory_mb << 20 : 0;
    native->ledger.trim = malloc_trim;
    ws_memo_init(&native->memo, &native->ledger, native->ledger.limit / 4);
    native->host = (ws_host){
        .write_png = ws_png_write,
        .read_png = ws_png_read,
        .normalise = ws_unicode_normalise,
        .now = now,
        .memo = &native->memo,
        .memo_get = ws_memo_get,
        .memo_release = ws_memo_release,
        .public_url = settings->public_url,
    };
    if (status == WS_OK)
        status = ws_secrets_load(&native->arena, settings, &native->host, problem);
    if (status == WS_OK && settings->maps)
        status = ws_maps_load(&native->arena, settings->maps, &native->host, problem);
    if (status == WS_OK && settings->packs)
        status = ws_packs_load(&native->arena, settings->packs, &native->host, problem);
    if (status == WS_OK && !ws_ledger_take(&native->ledger, native->arena.held))
        return ws_fail(problem, WS_ERR_PARAM,
                       "'memory_mb' is %d, but the maps and packs alone take %zu MB.",
                       settings->memory_mb, native->arena.held >> 20);
    return status;
}

void ws_native_close(ws_native *native)
{
    ws_memo_destroy(&native->memo);
    ws_arena_free(&native->arena);
}
