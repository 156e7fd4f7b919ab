#include "host/assets.h"

#include <stdio.h>

#include "host/file.h"
#include "host/folder.h"
#include "host/png.h"

ws_status ws_asset_load_file(ws_engine *engine, ws_asset_kind kind, const char *name,
                             const char *path, uint64_t *digest, ws_problem *problem)
{
    ws_arena scratch = ws_arena_make(SIZE_MAX);
    ws_buffer file = ws_buffer_make(&scratch), mistakes = ws_buffer_make(&scratch);
    ws_status status = ws_file_read(
        path, kind == WS_ASSET_MAP ? WS_PNG_MAX_BYTES : WS_MAX_JSON_BYTES, &file, problem);
    ws_asset asset = {.name = name, .source = path, .bytes = file.data, .size = file.size};
    if (status == WS_OK)
        status = kind == WS_ASSET_MAP
                     ? ws_engine_load_map(engine, &asset, digest, problem)
                     : ws_engine_load_pack(engine, &asset, digest, &mistakes, problem);
    if (mistakes.size > 0)
        (void)fwrite(mistakes.data, 1, mistakes.size, stderr);
    ws_arena_free(&scratch);
    return status;
}

ws_status ws_asset_load_folder(ws_engine *engine, ws_asset_kind kind, const char *folder,
                               ws_problem *problem)
{
    ws_arena scratch = ws_arena_make(SIZE_MAX);
    ws_folder_entry *files;
    int32_t count;
    uint64_t digest;
    ws_status status = ws_folder_list(&scratch, folder, kind == WS_ASSET_MAP ? ".png" : ".json",
                                      &files, &count, problem);
    for (int32_t i = 0; status == WS_OK && i < count; i++)
        status = ws_asset_load_file(engine, kind, files[i].name, files[i].path, &digest, problem);
    ws_arena_free(&scratch);
    return status;
}
