#include "host/engine.h"

#include <jansson.h>
#include <time.h>

#include <worldseed/galaxy.h>

#include "core/ascii.h"
#include "core/hash.h"
#include "host/deflate.h"
#include "host/jpeg.h"
#include "host/packs/load.h"
#include "host/png.h"
#include "host/unicode.h"

enum {
    LONGEST_NAME = 255
};

static int64_t now(void)
{
    return (int64_t)time(NULL);
}

void ws_engine_init(ws_engine *engine, size_t memory_limit, size_t memo_limit)
{
    *engine = (ws_engine){
        .ledger = {.limit = memory_limit},
        .first_host =
            {
                .write_png = ws_png_write,
                .write_jpeg = ws_jpeg_write,
                .read_png = ws_png_read,
                .normalise = ws_unicode_normalise,
                .now = now,
                .memo = &engine->memo,
                .memo_get = ws_memo_get,
                .memo_release = ws_memo_release,
            },
        .assets = ws_arena_make(SIZE_MAX),
    };
    engine->host = &engine->first_host;
    ws_memo_init(&engine->memo, &engine->ledger, memo_limit);
    ws_block_cache_init(&engine->blocks);
    pthread_mutex_init(&engine->adding, NULL);

    /* Unless it is given a seed for its hash tables, jansson reads /dev/urandom for one. */
    uintptr_t address = (uintptr_t)engine;
    json_object_seed((size_t)ws_hash(&address, sizeof address, (uint64_t)now()) | 1);
}

void ws_engine_destroy(ws_engine *engine)
{
    pthread_mutex_destroy(&engine->adding);
    ws_block_cache_destroy(&engine->blocks);
    ws_memo_destroy(&engine->memo);
    ws_arena_free(&engine->assets);
    ws_deflate_free_idle();
}

/* Spells the name as a URL's parameter will be spelt. */
static ws_status read_name(ws_arena *arena, const ws_asset *asset, const char **name,
                           ws_problem *problem)
{
    ws_status status = ws_unicode_normalise(arena, asset->name, name);
    if (status == WS_ERR_PARAM || (status == WS_OK && (!**name || strlen(*name) > LONGEST_NAME)))
        return ws_fail(problem, WS_ERR_PARAM, "A name must be 1 to %d bytes of UTF-8.",
                       LONGEST_NAME);
    return status;
}

static ws_status refuse_repeat(const ws_asset *asset, const char *earlier, ws_problem *problem)
{
    return ws_fail(problem, WS_ERR_PARAM,
                   "%.400s: '%.255s' has already been added, and names ignore case.", asset->source,
                   earlier);
}

/*
 * The list, with room for one more item. Its capacity is the next power of two, and older hosts
 * share it safely because they have a smaller count.
 */
static void *with_room(ws_arena *arena, const void *list, int32_t count, size_t item_size)
{
    if (count & (count - 1))
        return (void *)list;
    void *larger = ws_arena_alloc(arena, count ? 2 * (size_t)count : 1, item_size);
    return larger && count ? memcpy(larger, list, (size_t)count * item_size) : larger;
}

/* Adds to a host that is not yet published. */
typedef ws_status asset_adder(ws_arena *arena, ws_host *host, const char *name,
                              const ws_asset *asset, uint64_t *digest, ws_buffer *mistakes,
                              ws_problem *problem);

static ws_status add_map(ws_arena *arena, ws_host *host, const char *name, const ws_asset *asset,
                         uint64_t *digest, ws_buffer *mistakes, ws_problem *problem)
{
    (void)mistakes;
    for (int32_t i = 0; i < WS_GALAXY_SHAPE_COUNT; i++)
        if (ws_ascii_same(name, strlen(name), ws_galaxy_shapes[i]))
            return ws_fail(
                problem, WS_ERR_PARAM,
                "%.400s: '%s' is a built-in shape, so no URL could choose this map. Rename it.",
                asset->source, ws_galaxy_shapes[i]);
    for (int32_t i = 0; i < host->map_count; i++)
        if (ws_ascii_same(name, strlen(name), host->maps[i].name))
            return refuse_repeat(asset, host->maps[i].name, problem);
    ws_named_picture *maps = with_room(arena, host->maps, host->map_count, sizeof *maps);
    if (!maps)
        return WS_ERR_MEMORY;
    ws_named_picture *map = &maps[host->map_count++];
    host->maps = maps;
    map->name = name;
    ws_problem cause = {""};
    ws_status status = ws_png_read(arena, asset->bytes, asset->size, &map->picture, &cause);
    if (status != WS_OK)
        return ws_fail(problem, status, "%.400s: %.300s", asset->source,
                       ws_problem_detail(&cause, status));
    *digest = map->picture.digest;
    return WS_OK;
}

static ws_status add_pack(ws_arena *arena, ws_host *host, const char *name, const ws_asset *asset,
                          uint64_t *digest, ws_buffer *mistakes, ws_problem *problem)
{
    for (int32_t i = 0; i < host->pack_count; i++)
        if (ws_ascii_same(name, strlen(name), host->packs[i].name))
            return refuse_repeat(asset, host->packs[i].name, problem);
    ws_content *packs = with_room(arena, host->packs, host->pack_count, sizeof *packs);
    if (!packs)
        return WS_ERR_MEMORY;
    ws_content *pack = &packs[host->pack_count++];
    host->packs = packs;
    ws_status status =
        ws_pack_load(arena, asset->source, asset->bytes, asset->size, pack, mistakes, problem);
    if (status != WS_OK)
        return status;
    pack->name = name;
    *digest = pack->digest;
    return WS_OK;
}

/* A failure leaves the engine as it was. */
static ws_status load(ws_engine *engine, asset_adder *add, const ws_asset *asset, uint64_t *digest,
                      ws_buffer *mistakes, ws_problem *problem)
{
    pthread_mutex_lock(&engine->adding);
    ws_arena *arena = &engine->assets;
    ws_arena_mark before = ws_arena_save(arena);
    const char *name;
    ws_host *host = WS_NEW(arena, ws_host, 1);
    ws_status status = host ? read_name(arena, asset, &name, problem) : WS_ERR_MEMORY;
    if (status == WS_OK) {
        *host = *engine->host;
        status = add(arena, host, name, asset, digest, mistakes, problem);
    }
    if (status == WS_OK)
        engine->host = host;
    else
        ws_arena_release(arena, before);
    pthread_mutex_unlock(&engine->adding);
    return status;
}

ws_status ws_engine_load_map(ws_engine *engine, const ws_asset *asset, uint64_t *digest,
                             ws_problem *problem)
{
    return load(engine, add_map, asset, digest, NULL, problem);
}

ws_status ws_engine_load_pack(ws_engine *engine, const ws_asset *asset, uint64_t *digest,
                              ws_buffer *mistakes, ws_problem *problem)
{
    return load(engine, add_pack, asset, digest, mistakes, problem);
}
