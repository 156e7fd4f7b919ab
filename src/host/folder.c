#include "host/folder.h"

#include <dirent.h>
#include <stdlib.h>

#include "core/ascii.h"
#include "host/file.h"
#include "host/unicode.h"

static ws_status normalise_names(ws_arena *arena, ws_folder_entry *files, int32_t count,
                                 ws_problem *problem)
{
    for (ws_folder_entry *file = files; file < files + count; file++) {
        ws_status status = ws_unicode_normalise(arena, file->name, &file->name);
        if (status == WS_ERR_PARAM)
            return ws_fail(problem, status, "%.400s: the file's name is not UTF-8.", file->path);
        if (status != WS_OK)
            return status;
        for (const ws_folder_entry *other = files; other < file; other++)
            if (ws_ascii_same(file->name, strlen(file->name), other->name))
                return ws_fail(problem, WS_ERR_PARAM,
                               "%.300s and %.300s would have the same name, since names ignore "
                               "case. Rename one.",
                               other->path, file->path);
    }
    return WS_OK;
}

static int compare_paths(const void *left, const void *right)
{
    return strcmp(((const ws_folder_entry *)left)->path, ((const ws_folder_entry *)right)->path);
}

ws_status ws_folder_list(ws_arena *arena, const char *folder, const char *extension,
                         ws_folder_entry **entries, int32_t *count, ws_problem *problem)
{
    DIR *directory = opendir(folder);
    if (!directory)
        return ws_file_fail(problem, "read the folder", folder);
    ws_buffer list = ws_buffer_make(arena);
    for (const struct dirent *file; (file = readdir(directory));) {
        const char *name = file->d_name, *dot = strrchr(name, '.');
        if (name[0] == '.' || !dot || !ws_ascii_same(dot, strlen(dot), extension))
            continue;
        ws_buffer path = ws_buffer_make(arena);
        ws_buffer_printf(&path, "%s/%s", folder, name);
        ws_folder_entry entry = {.path = ws_buffer_string(&path),
                                 .name = ws_arena_text(arena, name, (size_t)(dot - name))};
        ws_buffer_write(&list, &entry, sizeof entry);
        list.failed |= !entry.path || !entry.name;
    }
    closedir(directory);
    if (list.failed)
        return WS_ERR_MEMORY;
    *entries = (ws_folder_entry *)list.data;
    *count = (int32_t)(list.size / sizeof **entries);
    if (*count == 0)
        return WS_OK;
    qsort(*entries, (size_t)*count, sizeof **entries, compare_paths);
    return normalise_names(arena, *entries, *count, problem);
}
