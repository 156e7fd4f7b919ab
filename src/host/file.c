#include "host/file.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static ws_status fail_with_errno(ws_problem *problem, const char *action, const char *path)
{
    return ws_fail(problem, WS_ERR_UNAVAILABLE, "Cannot %s %.400s: %s.", action, path,
                   strerror(errno));
}

ws_status ws_file_read(const char *path, size_t limit, ws_buffer *out, ws_problem *problem)
{
    enum {
        STEP = 64 * 1024
    };
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file)
        return fail_with_errno(problem, "read", path);
    for (char *end; out->size <= limit && !feof(file) && !ferror(file) &&
                    (end = ws_buffer_reserve(out, STEP));)
        out->size += fread(end, 1, STEP, file);
    ws_status status = ferror(file) ? fail_with_errno(problem, "read", path) : WS_OK;
    if (file != stdin)
        (void)fclose(file);
    if (status == WS_OK && out->size > limit)
        return ws_fail(problem, WS_ERR_TOO_LARGE, "%.400s is larger than the limit of %zu bytes.",
                       path, limit);
    return status == WS_OK && !ws_buffer_string(out) ? WS_ERR_MEMORY : status;
}

static bool write_all(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written = fwrite(bytes, 1, size, file) == size;
    return fclose(file) == 0 && written;
}

ws_status ws_file_write(const char *path, const void *bytes, size_t size, ws_problem *problem)
{
    /* Renaming would replace a link, a pipe or a device such as /dev/null with a plain file. */
    struct stat existing;
    if (lstat(path, &existing) == 0 && !S_ISREG(existing.st_mode))
        return write_all(path, bytes, size) ? WS_OK : fail_with_errno(problem, "write", path);
    char partial[PATH_MAX + 32];
    (void)snprintf(partial, sizeof partial, "%s.%d.partial", path, (int)getpid());
    if (write_all(partial, bytes, size) && rename(partial, path) == 0)
        return WS_OK;
    ws_status status = fail_with_errno(problem, "write", path);
    unlink(partial);
    return status;
}

ws_status ws_folder_list(ws_arena *arena, const char *folder, const char *extension,
                         ws_folder_entry **entries, int32_t *count, ws_problem *problem)
{
    struct dirent **files;
    int total = scandir(folder, &files, NULL, alphasort);
    if (total < 0)
        return fail_with_errno(problem, "read the folder", folder);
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
    return enough ? WS_OK : WS_ERR_MEMORY;
}
