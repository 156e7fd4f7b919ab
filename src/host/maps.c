#include "host/maps.h"

#include <worldseed/galaxy.h>

#include "core/ascii.h"
#include "host/file.h"
#include "host/folder.h"
#include "host/png.h"

static ws_status load_map(ws_arena *arena, const ws_folder_entry *file, ws_named_picture *map,
                          ws_problem *problem)
{
    for (int32_t i = 0; i < WS_GALAXY_SHAPE_COUNT; i++)
        if (ws_ascii_same(file->name, strlen(file->name), ws_galaxy_shapes[i]))
            return ws_fail(
                problem, WS_ERR_PARAM,
                "%.400s: '%s' is a built-in shape, so no URL could choose this map. Rename it.",
                file->path, ws_galaxy_shapes[i]);
    map->name = file->name;
    ws_arena scratch = ws_arena_make(SIZE_MAX);
    ws_buffer bytes = ws_buffer_make(&scratch);
    ws_status status = ws_file_read(file->path, WS_PNG_MAX_BYTES, &bytes, problem);
    if (status == WS_OK) {
        ws_problem cause = {""};
        status = ws_png_read(arena, (const uint8_t *)bytes.data, bytes.size, &map->picture, &cause);
        if (status != WS_OK)
            ws_fail(problem, status, "%.400s: %.300s", file->path,
                    ws_problem_detail(&cause, status));
    }
    ws_arena_free(&scratch);
    return status;
}

ws_status ws_maps_load(ws_arena *arena, const char *folder, ws_host *host, ws_problem *problem)
{
    ws_folder_entry *files;
    int32_t count;
    ws_status status = ws_folder_list(arena, folder, ".png", &files, &count, problem);
    if (status != WS_OK)
        return status;
    ws_named_picture *maps = WS_NEW(arena, ws_named_picture, count);
    if (!maps)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < count; i++) {
        status = load_map(arena, &files[i], &maps[i], problem);
        if (status != WS_OK)
            return status;
    }
    host->maps = maps;
    host->map_count = count;
    return WS_OK;
}
