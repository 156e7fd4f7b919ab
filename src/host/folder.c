#include "host/folder.h"

#include <dirent.h>
#include <stdlib.h>
#include <strings.h>

#include "core/ascii.h"
#include "host/file.h"
#include "host/unicode.h"

static ws_status settle_names(ws_arena *arena, ws_folder_entry *files, int32_t count,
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

ws_status ws_folder_list(ws_arena *arena, const char *folder, const char *extension,
                         ws_folder_entry **entries, int32_t *count, ws_problem *problem)
{
    struct dirent **files;
    int total = scandir(folder, &files, NULL, alphasort);
    if (total < 0)
        return ws_file_fail(problem, "read the folder", folder);
    *entries = WS_NEW(arena, ws_folder_entry, total);
    *count = 0;
    bool enough = *entries != NULL;
    for (int i = 0; i < total; i++) {
        const char *name = files[i]->d_name, *dot = strrchr(name, '.');
        if (enough && name[0] != '.' && dot && strcasecmp(dot, extension) == 0) {
            ws_buffer path = ws_buffer_make(arena);
            ws_buffer_printf(&path, "%s/%s", folder, name);
            ws_folder_entry entry = {ws_buffer_string(&path),
                                     ws_arena_text(arena, name, (size_t)(dot - name))};
            enough = entry.path && entry.name;
            (*entries)[(*count)++] = entry;
        }
        free(files[i]);
    }
    free(files);
    return enough ? settle_names(arena, *entries, *count, problem) : WS_ERR_MEMORY;
}
