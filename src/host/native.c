#include "host/native.h"

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#ifndef MADV_POPULATE_WRITE /* Before glibc 2.35. Kernels before 5.14 refuse it, harmlessly. */
#define MADV_POPULATE_WRITE 23
#endif
#endif

#include "host/assets.h"
#include "host/secrets.h"

enum {
    MEMO_SHARE = 4, /* Of memory_mb. */
    SMALLEST_PREFAULTED = 1 << 20,
    /* From here, malloc maps a block afresh and unmaps it when it is freed. */
    SMALLEST_MAPPED = 4 << 20
};

#ifdef __GLIBC__
/*
 * Faulting a picture or a planet in, a small page at a time, would take an eighth of its time. A
 * block with its own mapping can have huge pages, and one on the heap can get all its pages at
 * once.
 */
static void avoid_page_faults(void *block, size_t size)
{
    if (size < SMALLEST_PREFAULTED)
        return;
    size_t into_page = (uintptr_t)block % (size_t)getpagesize();
    (void)madvise((char *)block - into_page, size + into_page,
                  size < SMALLEST_MAPPED ? MADV_POPULATE_WRITE : MADV_HUGEPAGE);
}
#endif

/* Reuses a tile's scratch memory instead of faulting in new pages, but gives large blocks back. */
static void tune_allocator(ws_ledger *ledger)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, SMALLEST_MAPPED);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
    ledger->trim = malloc_trim;
    ledger->advise = avoid_page_faults;
#else
    (void)ledger;
#endif
}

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
    tune_allocator(&engine->ledger);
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
