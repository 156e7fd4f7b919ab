#include "cli/export/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/file.h"

#ifdef _WIN32
#define SEPARATORS "/\\"
#define mkdir(path, mode) mkdir(path)
#else
#define SEPARATORS "/"
#endif

enum {
    MAX_STAMP_BYTES = 1 << 16
};

/* A failure shows when the folder is next used. */
static void make_folders(char *path)
{
    for (char *slash = path; (slash = strpbrk(slash + 1, SEPARATORS));) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
}

static ws_status write_unless_there(const char *path, const void *bytes, size_t size,
                                    ws_problem *problem)
{
    return access(path, F_OK) == 0 ? WS_OK : ws_file_write(path, bytes, size, problem);
}

#ifdef _WIN32

static ws_status create_in(char *parent, const char *path, const void *bytes, size_t size,
                           ws_problem *problem)
{
    if (access(parent, F_OK) != 0)
        make_folders(parent);
    return write_unless_there(path, bytes, size, problem);
}

#else

/* The file has no name until it is whole, so not even SIGKILL can leave part of one. */
static bool fill_and_name(int file, const char *path, const char *bytes, size_t size)
{
    for (ssize_t written; size > 0; bytes += written, size -= (size_t)written)
        if ((written = write(file, bytes, size)) < 0)
            return false;
    char handle[32];
    (void)snprintf(handle, sizeof handle, "/proc/self/fd/%d", file);
    return linkat(AT_FDCWD, handle, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0 || errno == EEXIST;
}

static ws_status create_in(char *parent, const char *path, const void *bytes, size_t size,
                           ws_problem *problem)
{
    int file = open(parent, O_TMPFILE | O_WRONLY, 0666);
    if (file < 0 && errno == ENOENT) {
        make_folders(parent);
        file = open(parent, O_TMPFILE | O_WRONLY, 0666);
    }
    /* NFS, FAT and folders shared with a virtual machine have no nameless files. */
    if (file < 0 && errno == EOPNOTSUPP)
        return write_unless_there(path, bytes, size, problem);
    ws_status status = WS_OK;
    if (file < 0 || !fill_and_name(file, path, bytes, size))
        status = ws_file_fail(problem, "write", path);
    if (file >= 0)
        close(file);
    return status;
}

#endif

ws_status ws_export_create(ws_arena *arena, const char *path, const void *bytes, size_t size,
                           ws_problem *problem)
{
    char *parent = ws_arena_text(arena, path, (size_t)(strrchr(path, '/') + 1 - path));
    return parent ? create_in(parent, path, bytes, size, problem) : WS_ERR_MEMORY;
}

/* The start of the first line of text that other lacks and that holds word; NULL for none. */
static const char *missing_line(const char *text, const char *other, const char *word)
{
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        size_t size = (size_t)(end + 1 - text);
        const char *found = strstr(text, word), *same = other;
        while (*same && strncmp(same, text, size) != 0)
            same++;
        if (found && found <= end && !*same)
            return text;
    }
    return NULL;
}

static ws_status compare_stamps(const char *folder, const char *found, const char *wanted,
                                ws_problem *problem)
{
    if (strcmp(found, wanted) == 0)
        return WS_OK;
    /* Revisions are tested first, since a new release also changes the built-in pack's digest. */
    const char *old = missing_line(found, wanted, " revision ");
    if (old)
        return ws_fail(
            problem, WS_ERR_REVISION,
            "%.200s was exported by another release, with '%.*s'. It is unchanged and still works, "
            "but cannot be added to. Export to a new folder, or finish it with that release.",
            folder, (int)strcspn(old, "\n"), old);
    size_t line = 0;
    for (size_t i = 0; found[i] == wanted[i]; i++)
        if (found[i] == '\n')
            line = i + 1;
    return ws_fail(problem, WS_ERR_REVISION,
                   "%.200s holds an export with '%.*s', but this one has '%.*s'. Use another "
                   "folder, so that the two are not mixed.",
                   folder, (int)strcspn(found + line, "\n"), found + line,
                   (int)strcspn(wanted + line, "\n"), wanted + line);
}

ws_status ws_export_claim(ws_arena *arena, const char *folder, const char *stamp,
                          ws_problem *problem)
{
    ws_buffer path = ws_buffer_make(arena), files = path, found = path;
    ws_buffer_printf(&path, "%s/worldseed-export.txt", folder);
    ws_buffer_printf(&files, "%s/galaxy", folder);
    if (!ws_buffer_string(&path) || !ws_buffer_string(&files))
        return WS_ERR_MEMORY;
    if (access(files.data, F_OK) == 0 && access(path.data, F_OK) != 0)
        return ws_fail(problem, WS_ERR_REVISION,
                       "%.200s is there, but no %.200s says which world it holds. Use another "
                       "folder.",
                       files.data, path.data);

    /* Of two exports that start at once, one makes the stamp and both read it. */
    ws_status status = ws_export_create(arena, path.data, stamp, strlen(stamp), problem);
    if (status == WS_OK)
        status = ws_file_read(path.data, MAX_STAMP_BYTES, &found, problem);
    return status == WS_OK ? compare_stamps(folder, found.data, stamp, problem) : status;
}
