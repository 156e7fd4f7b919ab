#include "host/file.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>

/* Windows has no lstat, and its rename will not replace a file. */
#define lstat stat
#define rename replace_file
static int replace_file(const char *from, const char *to)
{
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) ? 0 : -1;
}
#endif

ws_status ws_file_fail(ws_problem *problem, const char *action, const char *path)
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
        return ws_file_fail(problem, "read", path);
    for (char *end; out->size <= limit && !feof(file) && !ferror(file) &&
                    (end = ws_buffer_reserve(out, STEP));)
        out->size += fread(end, 1, STEP, file);
    ws_status status = ferror(file) ? ws_file_fail(problem, "read", path) : WS_OK;
    if (file != stdin)
        (void)fclose(file);
    if (status == WS_OK && out->size > limit)
        return ws_fail(problem, WS_ERR_TOO_LARGE, "%.400s is larger than the limit of %zu bytes.",
                       path, limit);
    return status == WS_OK && !ws_buffer_string(out) ? WS_ERR_MEMORY : status;
}

ws_status ws_json_file_read(const char *path, json_t **root, ws_problem *problem)
{
    ws_arena arena = ws_arena_make(SIZE_MAX);
    ws_buffer text = ws_buffer_make(&arena);
    ws_status status = ws_file_read(path, WS_MAX_JSON_BYTES, &text, problem);
    if (status == WS_OK)
        status = ws_json_bytes_read(path, text.data, text.size, root, problem);
    ws_arena_free(&arena);
    return status;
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
        return write_all(path, bytes, size) ? WS_OK : ws_file_fail(problem, "write", path);
    char partial[PATH_MAX + 32];
    (void)snprintf(partial, sizeof partial, "%s.%d.partial", path, (int)getpid());
    if (write_all(partial, bytes, size) && rename(partial, path) == 0)
        return WS_OK;
    ws_status status = ws_file_fail(problem, "write", path);
    unlink(partial);
    return status;
}
